//! The cells that say something or lead out of the map, and the proof that each exit can be taken.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::IVec2;

use super::definition::Property;
use super::entry::Entry;
use super::header::Header;
use super::{Layout, goal};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::formats::{Loader, ReadContext, is_map};
use crate::text::{excerpt, printable};
use crate::world::{Effect, Exit, KeyedReach, Trigger, World};

/// Gives the world a trigger for each character that has `exit=` or `say=`, and checks the exits.
pub fn add_triggers(
    world: &mut World,
    header: &Header,
    layout: &Layout,
    context: &mut ReadContext<'_>,
) {
    let triggers = triggers(header, layout, context);
    let exits = Vec::from_iter(triggers.iter().filter(|trigger| trigger.exit().is_some()));
    if exits.is_empty() {
        check_none_is_defined(header, &mut context.report);
    } else if !layout.players.is_empty() {
        check_reachable(world, layout, &exits, &mut context.report);
    }
    world.levels[0].set_triggers(triggers);
}

fn triggers(header: &Header, layout: &Layout, context: &mut ReadContext<'_>) -> Vec<Trigger> {
    let mut by_character: BTreeMap<char, Vec<IVec2>> = BTreeMap::new();
    for &(cell, character) in &layout.styled {
        by_character.entry(character).or_default().push(cell);
    }
    let mut triggers = Vec::new();
    for (character, cells) in by_character {
        let Some(definition) = header.definitions.get(&character) else { continue };
        let words =
            definition.0.get(&Property::Say).map(|entry| printable(&entry.value).into_owned());
        let effect = match (definition.0.get(&Property::Exit), words) {
            (Some(exit), words) => {
                Effect::Exit(Exit { to: next_map(exit, context), words: words.unwrap_or_default() })
            }
            (None, Some(words)) => Effect::Message(words),
            (None, None) => continue,
        };
        triggers.push(Trigger { cells, effect });
    }
    triggers
}

/// For a grid with no exit: reports a `DEF` line that shows that it was meant to have one.
fn check_none_is_defined(header: &Header, report: &mut Report) {
    if let Some(entry) = header.definitions.values().find_map(|it| it.0.get(&Property::Exit)) {
        let fault = Diagnostic::warning(Code::GoalUnreachable, "The grid has no exit");
        report.warn(fault.at(entry.key_span).help("put this line's character in the grid"));
    }
}

/// Reports each exit that the player cannot get to, with every key that can be found on the way.
fn check_reachable(world: &World, layout: &Layout, exits: &[&Trigger], report: &mut Report) {
    let reach = KeyedReach::of(&world.levels[0], world.start.spot().cell);
    for exit in exits {
        if !exit.cells.iter().any(|&cell| reach.flood.reaches(cell)) {
            report.warn(goal::unreachable(world, layout, &exit.cells, &reach));
        }
    }
}

/// The path of the map that an exit names, which is reported if there is no such map.
fn next_map(entry: &Entry, context: &mut ReadContext<'_>) -> Option<PathBuf> {
    if entry.value.eq_ignore_ascii_case("end") {
        return None;
    }
    let (name, files) = (entry.value.trim_matches('"').replace('\\', "/"), context.files);
    let path = context.path.with_file_name(&name);
    let exists = files.is_file(&path) || files.list(&path).is_ok();
    if (files.is_file(&path) && is_map(&path)) || Loader::new(files).map_inside(&path).is_some() {
        return Some(path);
    }
    let trouble = if exists { "is not a map" } else { "does not exist" };
    let message = format!("The next map, `{}`, {trouble}", excerpt(&name));
    let help = match files.is_file(&path.with_added_extension("cub")) {
        true => format!("did you mean `{}.cub`?", excerpt(&name)),
        false => "its path begins in this map's folder; `exit=end` ends the game".into(),
    };
    context.report.warn(Diagnostic::warning(Code::ExitBroken, message).at(entry.span).help(help));
    Some(path)
}
