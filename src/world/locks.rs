//! Where the player can get to if each locked door needs its key.

use glam::IVec2;

use super::{DoorOpenness, Flood, Item, KeyColour, Level, Lock, Segment, SegmentKind};

/// The floor that can be reached by finding keys, and the keys that are found on it.
#[derive(Debug)]
pub struct KeyedReach {
    /// Through every door that those keys open.
    pub flood: Flood,
    /// In an order in which they can be found.
    pub keys: Vec<KeyColour>,
}

impl KeyedReach {
    /// Floods with no keys, takes those in reach, and floods again until no more turn up. A key is
    /// never used up and every step can be taken back, so no choice of the player's can do worse.
    pub fn of(level: &Level, start: IVec2) -> Self {
        let mut keys = Vec::new();
        loop {
            let opens = |door: &Segment| match door.lock {
                Lock::Key(colour) => keys.contains(&colour),
                Lock::None | Lock::Secret(_) => door.kind == SegmentKind::Door,
            };
            let openness: Vec<f64> = level.segments.iter().map(|it| opens(it).into()).collect();
            let flood = Flood::with_doors(level, DoorOpenness::BySegment(&openness), [start]);
            let found = level.spawns.iter().find_map(|spawn| match spawn.item {
                Some(Item::Key(key)) if flood.reaches(spawn.cell) && !keys.contains(&key) => {
                    Some(key)
                }
                _ => None,
            });
            match found {
                Some(key) => keys.push(key),
                None => return Self { flood, keys },
            }
        }
    }
}
