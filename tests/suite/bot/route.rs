//! The bot's way: round chests and props, through the doors that it can open, and by links.

use std::collections::{HashMap, VecDeque};

use cub3d::internals::game::Game;
use cub3d::internals::world::{
    DoorOpenness, LinkKind, Lock, Segment, SegmentKind, Spawn, Spot, beside,
};
use glam::IVec2;

/// What to do in a cell.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    Towards(IVec2),
    TakeLink,
}

/// For each spot of a way, the move to make and the number of moves after it.
type Way = HashMap<Spot, (Move, usize)>;

/// Remembers the last few ways, by their goals.
#[derive(Default)]
pub struct Route {
    ways: HashMap<Vec<Spot>, Option<Way>>,
    /// The keys with which they were worked out.
    keys: [bool; 4],
}

impl Route {
    /// The next move towards the nearest goal, and the moves after it, if any can be reached.
    pub fn next(&mut self, game: &Game, goals: &[Spot]) -> Option<(Move, usize)> {
        let (here, keys) = (game.pose().spot(), game.inventory().keys);
        if std::mem::replace(&mut self.keys, keys) != keys || self.ways.len() > 4 {
            self.ways.clear();
        }
        let way = self.ways.entry(goals.to_vec()).or_insert_with(|| search(game, goals));
        if way.as_ref().is_some_and(|way| !way.contains_key(&here)) {
            *way = search(game, goals);
        }
        Some(way.as_ref()?[&here])
    }
}

fn search(game: &Game, goals: &[Spot]) -> Option<Way> {
    let (world, start) = (game.world(), game.pose().spot());
    let opens = |door: &Segment| match door.lock {
        Lock::Key(colour) => game.inventory().has_key(colour),
        _ => door.kind == SegmentKind::Door,
    };
    let doors: Vec<Vec<f64>> = world
        .levels
        .iter()
        .map(|level| level.segments.iter().map(|it| opens(it).into()).collect())
        .collect();
    let is_free = |from: Spot, to: Spot| {
        let level = &world.levels[to.level];
        let blocks = |it: &Spawn| it.cell == to.cell && it.kind.is_chest() && !it.is_passable;
        let is_in_the_way = || {
            level.spawns.iter().any(blocks)
                || level.props.at(to.cell).any(|(_, prop)| prop.radius > 0.0)
                || level.triggers.at(to.cell).any(|(_, trigger)| trigger.exit().is_some())
        };
        level.tiles.get(to.cell).is_walkable()
            && !level.is_parted(from.cell, to.cell, DoorOpenness::BySegment(&doors[to.level]))
            && (goals.contains(&to) || !is_in_the_way())
    };
    let link_at = |spot: Spot| {
        world.levels[spot.level].triggers.at(spot.cell).find_map(|(_, it)| it.links().next())
    };
    let step_onto = |spot: Spot| {
        let teleporter = link_at(spot)
            .filter(|link| link.kind == LinkKind::Teleporter && !goals.contains(&spot));
        (teleporter.map_or(spot, |link| link.to), Move::Towards(spot.cell))
    };

    let (mut came_by, mut queue) = (HashMap::from([(start, None)]), VecDeque::from([start]));
    let goal = loop {
        let here = queue.pop_front()?;
        if goals.contains(&here) {
            break here;
        }
        let sides = beside(here.cell).map(|cell| Spot { cell, ..here });
        let steps = sides.into_iter().filter(|&next| is_free(here, next)).map(step_onto);
        for (next, how) in steps.chain(link_at(here).map(|link| (link.to, Move::TakeLink))) {
            came_by.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some((here, how))
            });
        }
    };
    let way = std::iter::successors(came_by[&goal], |(spot, _)| came_by[spot]);
    let way = [(goal, Move::Towards(goal.cell))].into_iter().chain(way);
    Some(way.enumerate().map(|(left, (spot, how))| (spot, (how, left))).collect())
}
