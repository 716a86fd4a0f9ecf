//! Which rooms there are, and how they are joined.
//!
//! Rooms come in zones. A zone is entered only by a locked door from the zone before, which also
//! holds that door's key. So the keys are found in order, and the exit can always be reached.

use std::ops::Range;

use glam::IVec2;

use crate::random::Random;
use crate::world::{KeyColour, Side};

/// The plots across and down. About two in three get a room.
pub const PLOTS: IVec2 = IVec2::splat(5);

/// The rooms in all the zones together.
const ZONE_ROOMS: usize = 15;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Ordinary,
    Key(KeyColour),
    /// The guardian's, who has the yellow key.
    Lair,
    Exit,
    /// Treasure, behind a secret door.
    Vault,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub plot: IVec2,
    pub role: Role,
    /// The rooms that are passed on the way from the start, not counting short cuts.
    depth: usize,
}

/// What closes a corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Plain,
    Locked(KeyColour),
    Secret,
}

/// A corridor between neighbouring rooms, with a door at its beginning.
#[derive(Clone, Copy, Debug)]
pub struct Corridor {
    pub from: usize,
    pub to: usize,
    /// The side of `from` by which it leaves.
    pub side: Side,
    pub door: Door,
}

#[derive(Debug)]
pub struct Plan {
    /// Zone by zone, from the start.
    pub rooms: Vec<Room>,
    /// The first leaves the start.
    pub corridors: Vec<Corridor>,
}

/// A plan with one or two keys besides the guardian's. A zone may be hemmed in before it has all its
/// rooms, and the simplest cure is to start again.
pub fn plan(random: &mut Random) -> Plan {
    let mut keys = vec![KeyColour::Red, KeyColour::Green, KeyColour::Blue];
    random.shuffle(&mut keys);
    keys.truncate(if random.one_in(4) { 1 } else { 2 });
    loop {
        if let Some(plan) = attempt(&keys, random) {
            return plan;
        }
    }
}

fn attempt(keys: &[KeyColour], random: &mut Random) -> Option<Plan> {
    let plot = IVec2::new(random.within(0, PLOTS.x - 1), random.within(0, PLOTS.y - 1));
    let start = Room { plot, role: Role::Start, depth: 0 };
    let mut plan = Plan { rooms: vec![start], corridors: Vec::new() };
    let zone_size = ZONE_ROOMS / (keys.len() + 1);
    for &key in keys {
        let zone = plan.grow_zone(zone_size, random)?;
        let deepest = zone.clone().max_by_key(|&room| plan.rooms[room].depth)?;
        plan.rooms[deepest].role = Role::Key(key);
        let others = zone.filter(|&room| room != deepest);
        plan.branch(others, Door::Locked(key), Role::Ordinary, random)?;
    }
    // The lair comes after the loops, so that it has only one way in.
    let zone = plan.grow_zone(zone_size - 1, random)?;
    let lair = plan.branch(zone.skip(1), Door::Plain, Role::Lair, random)?;
    plan.branch([lair], Door::Locked(KeyColour::Yellow), Role::Exit, random)?;
    for _ in 0..random.within(1, 2) {
        plan.branch(1..lair, Door::Secret, Role::Vault, random)?;
    }
    Some(plan)
}

impl Plan {
    /// Makes the newest room the first of a zone, and gives that zone's rooms.
    fn grow_zone(&mut self, size: usize, random: &mut Random) -> Option<Range<usize>> {
        let first = self.rooms.len() - 1;
        for _ in 1..size {
            self.branch(first..self.rooms.len(), Door::Plain, Role::Ordinary, random)?;
        }
        let zone = first..self.rooms.len();
        self.add_loops(zone.clone());
        Some(zone)
    }

    /// Adds a room beside one of the `parents`, and gives its number.
    fn branch(
        &mut self,
        parents: impl IntoIterator<Item = usize>,
        door: Door,
        role: Role,
        random: &mut Random,
    ) -> Option<usize> {
        let ways = parents.into_iter().flat_map(|from| Side::ALL.map(|side| (from, side)));
        let ways: Vec<(usize, Side)> = ways
            .filter(|&(from, side)| self.is_free(self.rooms[from].plot + side.step()))
            .collect();
        let (from, side) = random.choose(&ways)?;
        let (parent, to) = (self.rooms[from], self.rooms.len());
        self.rooms.push(Room { plot: parent.plot + side.step(), role, depth: parent.depth + 1 });
        self.corridors.push(Corridor { from, to, side, door });
        Some(to)
    }

    /// Joins all the neighbours within a zone.
    fn add_loops(&mut self, zone: Range<usize>) {
        for from in zone.clone() {
            for side in Side::ALL {
                let neighbour = self.room_at(self.rooms[from].plot + side.step());
                if let Some(to) = neighbour.filter(|&to| to > from && zone.contains(&to))
                    && !self.corridors.iter().any(|it| (it.from, it.to) == (from, to))
                {
                    self.corridors.push(Corridor { from, to, side, door: Door::Plain });
                }
            }
        }
    }

    fn room_at(&self, plot: IVec2) -> Option<usize> {
        self.rooms.iter().position(|room| room.plot == plot)
    }

    fn is_free(&self, plot: IVec2) -> bool {
        plot.min_element() >= 0 && plot.cmplt(PLOTS).all() && self.room_at(plot).is_none()
    }
}
