//! The ways through a dungeon: its entrance, its stairs, and teleporters to whatever those miss.

use std::collections::HashSet;

use glam::IVec2;

use super::floor::{Arrow, Floor};
use crate::world::{Pose, Side, Spot, neighbourhood};

/// How far apart, on each axis, the two ends of a staircase may be drawn.
const STAIR_DRIFT: i32 = 6;

/// The largest area that is a closet, in square wall heights.
const LARGEST_CLOSET: f64 = 16.0;

/// A connected area.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Room {
    level: usize,
    /// Among that level's rooms.
    index: usize,
}

/// How far apart two rooms are. Floors count before cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    floors: usize,
    cells_squared: i32,
}

/// A room that has not been reached yet.
struct Unreached {
    room: Room,
    middle: IVec2,
    /// The reached room that is nearest to it.
    nearest: Room,
    distance: Distance,
}

/// The lowest arrow of the floor nearest the ground; with none, the foot of that floor's largest room.
pub fn entrance(floors: &[Floor]) -> Pose {
    let mut levels: Vec<usize> = (0..floors.len()).collect();
    levels.sort_by_key(|&level| (floors[level].number.abs(), floors[level].number < 0));
    let arrow = levels.iter().find_map(|&level| {
        Some((level, *floors[level].arrows.iter().max_by_key(|arrow| arrow.cell.y)?))
    });
    let (level, Arrow { cell, facing }) = arrow.unwrap_or_else(|| {
        let room = floors[levels[0]]
            .rooms
            .iter()
            .max_by_key(|room| room.len())
            .map_or(&[][..], Vec::as_slice);
        let bottom = room.iter().map(|cell| cell.y).max();
        let mut row: Vec<IVec2> =
            room.iter().copied().filter(|cell| Some(cell.y) == bottom).collect();
        row.sort_by_key(|cell| cell.x);
        (levels[0], Arrow { cell: row[row.len() / 2], facing: Side::North })
    });
    Pose::at(Spot { level, cell: floors[level].nearest_walkable(cell) }, facing.heading())
}

/// Pairs the stair marks of consecutive floors, nearest first, each mark once.
pub fn stairs(floors: &[Floor]) -> Vec<[Spot; 2]> {
    let marks =
        |level: usize| floors[level].stair_marks.iter().map(move |&cell| Spot { level, cell });
    let lower_levels = (1..floors.len())
        .filter(|&level| floors[level].number == floors[level - 1].number + 1)
        .map(|level| level - 1);
    let pairs = lower_levels
        .flat_map(marks)
        .flat_map(|lower| marks(lower.level + 1).map(move |upper| [lower, upper]));
    let mut pairs: Vec<_> = pairs
        .filter(|[lower, upper]| (lower.cell - upper.cell).abs().max_element() <= STAIR_DRIFT)
        .collect();
    pairs.sort_by_key(|[lower, upper]| lower.cell.distance_squared(upper.cell));
    let mut used = HashSet::new();
    pairs.retain(|&[lower, upper]| {
        !used.contains(&lower) && !used.contains(&upper) && used.insert(lower) && used.insert(upper)
    });
    pairs
}

/// Adds teleporters until every room can be reached from `start`, keeping away from `taken` spots.
pub fn teleporters(
    floors: &[Floor],
    start: Spot,
    stairs: &[[Spot; 2]],
    mut taken: HashSet<Spot>,
) -> Vec<[Spot; 2]> {
    let room_of = |spot: Spot| Room {
        level: spot.level,
        index: floors[spot.level].room_at(spot.cell).unwrap_or(0),
    };
    let middle = |Room { level, index }: Room| {
        let cells = &floors[level].rooms[index];
        cells.iter().sum::<IVec2>() / cells.len() as i32
    };
    let rooms = floors
        .iter()
        .enumerate()
        .flat_map(|(level, floor)| (0..floor.rooms.len()).map(move |index| Room { level, index }));
    let distance = Distance { floors: usize::MAX, cells_squared: 0 };
    let mut unreached: Vec<_> = rooms
        .map(|room| Unreached { room, middle: middle(room), nearest: room, distance })
        .collect();
    let (mut arrivals, mut added) = (vec![room_of(start)], Vec::new());
    loop {
        while let Some(room) = arrivals.pop() {
            let Some(index) = unreached.iter().position(|other| other.room == room) else {
                continue;
            };
            let here = unreached.remove(index).middle;
            for other in &mut unreached {
                let distance = Distance {
                    floors: other.room.level.abs_diff(room.level),
                    cells_squared: here.distance_squared(other.middle),
                };
                (other.distance, other.nearest) =
                    (other.distance, other.nearest).min((distance, room));
            }
            let ends = stairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            arrivals
                .extend(ends.filter(|&(from, _)| room_of(from) == room).map(|(_, to)| room_of(to)));
        }
        let Some(&Unreached { room, middle: there, nearest: from, .. }) =
            unreached.iter().min_by_key(|other| other.distance)
        else {
            return added;
        };
        let mut pad_in = |Room { level, index }: Room, target: IVec2| {
            let floor = &floors[level];
            let spots = floor.rooms[index].iter().map(|&cell| Spot { level, cell });
            let spot = spots.min_by_key(|spot| {
                (
                    taken.contains(spot),
                    !floor.is_roomy(spot.cell),
                    spot.cell.distance_squared(target),
                )
            });
            let spot = spot.unwrap_or(start);
            taken.extend(surroundings(spot));
            spot
        };
        let near = pad_in(from, there);
        added.push([near, pad_in(room, near.cell)]);
        arrivals.push(room);
    }
}

/// Takes out each teleporter to a small room that has no `wanted` spot and leads on to nothing, and
/// returns their number. A floor's largest room is no closet, so every floor can still be visited.
pub fn leave_out_closets(
    floors: &[Floor],
    teleporters: &mut Vec<[Spot; 2]>,
    mut wanted: Vec<Spot>,
) -> usize {
    let before = teleporters.len();
    // Each leads on from a room that an earlier one may have led to.
    for index in (0..before).rev() {
        let [from, to] = teleporters[index];
        let floor = &floors[to.level];
        let room = floor.room_at(to.cell);
        let size = room.map_or(0, |room| floor.rooms[room].len());
        let is_closet = size as f64 <= LARGEST_CLOSET * floor.scale().powi(2)
            && floor.rooms.iter().any(|other| other.len() > size)
            && !wanted.iter().any(|it| it.level == to.level && floor.room_at(it.cell) == room);
        if is_closet {
            teleporters.remove(index);
        } else {
            wanted.push(from);
        }
    }
    before - teleporters.len()
}

/// The spots that are too near to something for a teleporter to go on them.
pub fn surroundings(spot: Spot) -> impl Iterator<Item = Spot> {
    neighbourhood(spot.cell, 3).map(move |cell| Spot { cell, ..spot })
}
