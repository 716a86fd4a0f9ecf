//! Explains why an exit cannot be reached, by following doors to their keys until the real cause.

use glam::IVec2;

use super::{Layout, Meaning};
use crate::diagnostic::{Code, Diagnostic};
use crate::world::{Item, KeyColour, KeyedReach, Lock, World, beside};

/// The fault of an exit, none of whose `cells` is in `reach`.
pub fn unreachable(
    world: &World,
    layout: &Layout,
    cells: &[IVec2],
    reach: &KeyedReach,
) -> Diagnostic {
    // The world's own flood goes through every lock.
    let (level, unlocked) = (&world.levels[0], &world.reach()[0]);
    let nearest = |cells: &[IVec2]| {
        cells.iter().copied().min_by_key(|&it| unlocked.steps(it).unwrap_or(u32::MAX))
    };
    let mut goal = nearest(cells).unwrap_or_default();
    let mut fault = layout
        .locate(Diagnostic::warning(Code::GoalUnreachable, "The exit cannot be reached"), goal);
    let mut sought = Vec::new();
    while let Some((door, colour)) = first_lock(world, layout, goal, reach) {
        let name = colour.name();
        if sought.contains(&colour) {
            let help = format!("the {name} key lies behind its own door: move it to this side");
            return fault.help(help);
        }
        sought.push(colour);
        fault = fault.also(layout.names.span(door), format!("the {name} door on the way"));
        let holders = level.spawns.iter().filter(|spawn| spawn.item == Some(Item::Key(colour)));
        let Some(key) = nearest(&Vec::from_iter(holders.map(|spawn| spawn.cell))) else {
            let help = format!("the map has no {name} key: add one, like `DEF k item=key:{name}`");
            return fault.help(help);
        };
        fault = fault.also(layout.names.span(key), "its key, which cannot be reached first");
        goal = key;
    }
    let what = if sought.is_empty() { "the exit" } else { "that key" };
    fault.help(obstacle(world, goal, what))
}

/// What keeps the player from `what` is at `goal`, when no lock does, and how to mend it.
fn obstacle(world: &World, goal: IVec2, what: &str) -> String {
    let tiles = &world.levels[0].tiles;
    if !tiles.get(goal).is_walkable() {
        return "the exit is part of a wall: make it floor, or a door with a wall behind it".into();
    }
    let Some(near) = beside(goal).into_iter().find(|&near| world.reach()[0].reaches(near)) else {
        return format!("walls or ledges shut {what} off: open a way to it");
    };
    let [own, height] = [goal, near].map(|cell| tiles.get(cell).floor_height.walls());
    format!("{what} has a floor at {own}, across a ledge: try `floor-height={height}` in its DEF")
}

/// The first door on the shortest way to `goal` that the player has no key for.
fn first_lock(
    world: &World,
    layout: &Layout,
    goal: IVec2,
    reach: &KeyedReach,
) -> Option<(IVec2, KeyColour)> {
    let level = &world.levels[0];
    let way = Vec::from_iter(world.reach()[0].way_back(level, goal));
    // The way runs backwards, so this is the step out of the last cell that can be reached.
    let step = way.windows(2).find(|step| reach.flood.reaches(step[1]))?;
    step.iter().filter(|&&cell| layout.meaning(cell) == Meaning::Door).find_map(|&cell| {
        level.segments.at(cell).find_map(|(_, door)| match door.lock {
            Lock::Key(colour) if !reach.keys.contains(&colour) => Some((cell, colour)),
            _ => None,
        })
    })
}
