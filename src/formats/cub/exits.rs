//! The cells that say something or lead out of the map, and the proof that each exit can be taken.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::IVec2;

use super::definition::Property;
use super::entry::Entry;
use super::header::Header;
use super::{Layout, goal};
use crate::diagnostic::{Code, Diagnostic};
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
    let mut cells: BTreeMap<char, Vec<IVec2>> = BTreeMap::new();
    layout
        .styled
        .iter()
        .for_each(|&(cell, character)| cells.entry(character).or_default().push(cell));
    let mut triggers = Vec::new();
    for (character, cells) in cells {
        let Some(definition) = header.definitions.get(&character) else { continue };
        let words =
            definition.0.get(&Property::Say).map(|entry| printable(&entry.value).into_owned());
        let exit = definition.0.get(&Property::Exit).map(|entry| Exit {
            to: next_map(entry, context),
            words: words.clone().unwrap_or_default(),
        });
        let effect = exit.map(Effect::Exit).or(words.map(Effect::Message));
        triggers.extend(effect.map(|effect| Trigger { cells, effect }));
    }
    let defined = header.definitions.values().find_map(|it| it.0.get(&Property::Exit));
    if let Some(entry) = defined.filter(|_| triggers.iter().all(|it| it.exit().is_none())) {
        let fault = Diagnostic::warning(Code::GoalUnreachable, "The grid has no exit");
        context.report.warn(fault.at(entry.key_span).help("put this line's character in the grid"));
    }
    let mut reach = None;
    for exit in triggers.iter().filter(|it| it.exit().is_some() && !layout.players.is_empty()) {
        let reach =
            reach.get_or_insert_with(|| KeyedReach::of(&world.levels[0], world.start.spot().cell));
        if !exit.cells.iter().any(|&cell| reach.flood.reaches(cell)) {
            context.report.warn(goal::unreachable(world, layout, &exit.cells, reach));
        }
    }
    world.levels[0].set_triggers(triggers);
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
