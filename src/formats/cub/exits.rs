//! The cells that say something or lead out of the map, and the proof that each exit can be taken.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::IVec2;

use super::Layout;
use super::definition::Property;
use super::entry::Entry;
use super::header::Header;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{ReadContext, is_map};
use crate::text::{excerpt, printable};
use crate::world::{Effect, Exit, Item, KeyedReach, Lock, Trigger, World};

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
    let mut reach = None;
    for exit in triggers.iter().filter(|it| it.exit().is_some() && !layout.players.is_empty()) {
        let reach =
            reach.get_or_insert_with(|| KeyedReach::of(&world.levels[0], world.start.spot().cell));
        if !exit.cells.iter().any(|&cell| reach.flood.reaches(cell)) {
            context.report.warn(unreachable(world, layout, &exit.cells, reach));
        }
    }
    world.levels[0].set_triggers(triggers);
}

/// The path of the map that an exit names, which is reported if there is no such map.
fn next_map(entry: &Entry, context: &mut ReadContext<'_>) -> Option<PathBuf> {
    if entry.value.eq_ignore_ascii_case("end") {
        return None;
    }
    let path = context.path.with_file_name(entry.value.trim_matches('"').replace('\\', "/"));
    let trouble = match (context.files.is_file(&path), is_map(&path)) {
        (true, true) => return Some(path),
        (true, false) => "is not a map",
        (false, _) => "does not exist",
    };
    let message = format!("The next map, `{}`, {trouble}", excerpt(&entry.value));
    let fault = Diagnostic::warning(Code::ExitBroken, message).at(entry.span);
    context
        .report
        .warn(fault.help("its path begins in this map's folder; `exit=end` ends the game"));
    Some(path)
}

/// Says what keeps the player from an exit: the first locked door on the way, or else the walls.
fn unreachable(world: &World, layout: &Layout, cells: &[IVec2], reach: &KeyedReach) -> Diagnostic {
    let (level, unlocked) = (&world.levels[0], &world.reach()[0]);
    let exit = cells.iter().copied().find(|&cell| unlocked.reaches(cell)).unwrap_or(cells[0]);
    let fault = layout
        .locate(Diagnostic::warning(Code::GoalUnreachable, "The exit cannot be reached"), exit);
    let locked_at = |cell: IVec2| {
        level.segments.at(cell).find_map(|(_, door)| match door.lock {
            Lock::Key(colour) if !reach.keys.contains(&colour) => Some((door.middle(), colour)),
            _ => None,
        })
    };
    let Some((door, colour)) = unlocked.way_back(level, exit).filter_map(locked_at).last() else {
        return match level.tiles.get(exit).is_walkable() {
            true => fault.label("walls or ledges shut it off").help("open a way to it"),
            false => fault.label("this is a wall").help("an exit is floor, or a door"),
        };
    };
    let name = colour.name();
    let fault = fault
        .label("the exit")
        .also(layout.names.span(door.as_ivec2()), format!("the {name} door on the way"));
    match level.spawns.iter().find(|spawn| spawn.item == Some(Item::Key(colour))) {
        Some(key) => fault
            .also(layout.names.span(key.cell), "its key, which cannot be reached first")
            .help("move the key to this side of the door"),
        None => {
            fault.help(format!("the map has no {name} key: add one, like `DEF k item=key:{name}`"))
        }
    }
}
