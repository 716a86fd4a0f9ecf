//! The ways through a dungeon: its entrance, its stairs, and teleporters to whatever those miss.

use std::collections::HashSet;

use glam::IVec2;

use super::floor::{Arrow, Floor, Taken};
use crate::world::{Pose, Side, Spot};

/// How far apart, on each axis, the two ends of a staircase may be drawn.
const STAIR_DRIFT: i32 = 6;

/// How many cells a teleporter keeps from anything else, where there is room.
const TELEPORTER_GAP: i32 = 3;

/// The largest area that is a closet, in square wall heights.
const LARGEST_CLOSET: f64 = 16.0;

/// A connected area.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Room {
    level: usize,
    /// Among that level's rooms.
    index: usize,
}

impl Room {
    fn at(floors: &[Floor], Spot { level, cell }: Spot) -> Self {
        Self { level, index: floors[level].room_at(cell).unwrap_or(0) }
    }

    fn cells(self, floors: &[Floor]) -> &[IVec2] {
        &floors[self.level].rooms[self.index]
    }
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
        (levels[0], Arrow { cell: foot_of_largest_room(&floors[levels[0]]), facing: Side::North })
    });
    let nearest_walkable = floors[level].walkable_finder();
    Pose::at(Spot { level, cell: nearest_walkable(cell) }, facing.heading())
}

/// The middle of its southernmost row.
fn foot_of_largest_room(floor: &Floor) -> IVec2 {
    let room = floor.rooms.iter().max_by_key(|room| room.len()).expect("a floor has a room");
    let bottom = room.iter().map(|cell| cell.y).max();
    let mut row: Vec<IVec2> = room.iter().copied().filter(|cell| Some(cell.y) == bottom).collect();
    row.sort_by_key(|cell| cell.x);
    row[row.len() / 2]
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
    pairs.retain(|pair| {
        let is_free = pair.iter().all(|end| !used.contains(end));
        if is_free {
            used.extend(*pair);
        }
        is_free
    });
    pairs
}

/// Adds teleporters until every room can be reached from `start`, keeping away from `busy` spots.
///
/// This is Prim's algorithm. Stairs are free, and each teleporter goes to the unreached room that
/// is nearest to a reached one.
pub fn teleporters(
    floors: &[Floor],
    start: Spot,
    stairs: &[[Spot; 2]],
    busy: &[Spot],
) -> Vec<[Spot; 2]> {
    let mut taken: Vec<Taken> = floors.iter().map(Taken::new).collect();
    for spot in busy.iter().chain([&start]) {
        taken[spot.level].claim(spot.cell, TELEPORTER_GAP);
    }
    let stairs: Vec<[Room; 2]> =
        stairs.iter().map(|ends| ends.map(|end| Room::at(floors, end))).collect();
    let (mut unreached, mut added) = (all_rooms(floors), Vec::new());
    reach(Room::at(floors, start), &stairs, &mut unreached);
    while let Some(&Unreached { room, middle, nearest, .. }) =
        unreached.iter().min_by_key(|other| other.distance)
    {
        let from = place_pad(floors, nearest, middle, &mut taken[nearest.level]);
        let to = place_pad(floors, room, from.cell, &mut taken[room.level]);
        added.push([from, to]);
        reach(room, &stairs, &mut unreached);
    }
    added
}

fn all_rooms(floors: &[Floor]) -> Vec<Unreached> {
    let distance = Distance { floors: usize::MAX, cells_squared: 0 };
    let mut rooms = Vec::new();
    for (level, floor) in floors.iter().enumerate() {
        for (index, cells) in floor.rooms.iter().enumerate() {
            let room = Room { level, index };
            let middle = cells.iter().sum::<IVec2>() / cells.len() as i32;
            rooms.push(Unreached { room, middle, nearest: room, distance });
        }
    }
    rooms
}

/// Strikes off a room and all that stairs lead to from it, and updates the others' distances.
fn reach(first: Room, stairs: &[[Room; 2]], unreached: &mut Vec<Unreached>) {
    let mut arrivals = vec![first];
    while let Some(room) = arrivals.pop() {
        let Some(index) = unreached.iter().position(|other| other.room == room) else { continue };
        let middle = unreached.remove(index).middle;
        for other in unreached.iter_mut() {
            let distance = Distance {
                floors: other.room.level.abs_diff(room.level),
                cells_squared: middle.distance_squared(other.middle),
            };
            (other.distance, other.nearest) = (other.distance, other.nearest).min((distance, room));
        }
        let ways = stairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        arrivals.extend(ways.filter(|&(from, _)| from == room).map(|(_, to)| to));
    }
}

/// Takes a cell of a room for one end of a teleporter: if possible one that is not taken, then one
/// that is clear of the walls, and of those the nearest to `target`.
fn place_pad(floors: &[Floor], room: Room, target: IVec2, taken: &mut Taken) -> Spot {
    let (floor, cells) = (&floors[room.level], room.cells(floors));
    let rank =
        |cell: IVec2| (taken.contains(cell), !floor.is_roomy(cell), cell.distance_squared(target));
    let (mut best, mut best_rank) = (cells[0], rank(cells[0]));
    for &cell in cells {
        // In a large room, most cells are too far away to win even if they are free and clear.
        let could_win = (false, false, cell.distance_squared(target)) < best_rank;
        if could_win && rank(cell) < best_rank {
            (best, best_rank) = (cell, rank(cell));
        }
    }
    taken.claim(best, TELEPORTER_GAP);
    Spot { level: room.level, cell: best }
}

/// Takes out each teleporter to a small room that has no `wanted` spot and leads on to nothing, and
/// returns their number. A floor's largest room is no closet, so every floor can still be visited.
pub fn leave_out_closets(
    floors: &[Floor],
    teleporters: &mut Vec<[Spot; 2]>,
    mut wanted: Vec<Spot>,
) -> usize {
    let before = teleporters.len();
    // The last comes first, since a room is wanted if a teleporter that is kept leads on from it.
    for index in (0..before).rev() {
        let [from, to] = teleporters[index];
        let (floor, room) = (&floors[to.level], Room::at(floors, to));
        let size = room.cells(floors).len();
        let is_closet = size as f64 <= LARGEST_CLOSET * floor.scale().powi(2)
            && floor.rooms.iter().any(|other| other.len() > size)
            && !wanted.iter().any(|&spot| Room::at(floors, spot) == room);
        if is_closet {
            teleporters.remove(index);
        } else {
            wanted.push(from);
        }
    }
    before - teleporters.len()
}
