//! Rooms and corridors: a room in each plot, joined by a spanning tree and a few more corridors.

use glam::IVec2;

use super::blueprint::{self, Blueprint, WALL};
use super::plots::{Plots, Rectangle};
use super::spanning_tree::spanning_tree;
use crate::random::Random;
use crate::world::{Grid, Side};

/// The side of a plot, in cells. A small grid has small plots, so as to have more than one room.
const USUAL_PLOT: i32 = 10;
const SMALL_PLOT: i32 = 5;

/// The shortest side of a room, where there is space for it.
const MIN_ROOM: i32 = 3;

/// One in so many pairs of neighbours is joined whatever the tree says, which makes loops.
const LOOP_ODDS: usize = 4;

pub fn dungeon(size: IVec2, random: &mut Random) -> Blueprint {
    let count = size.map(plots_along);
    let plots = Plots { size, count };
    let rooms = Grid::from_fn(count, |plot| room_in(plots.space(plot), random));

    let mut blueprint = Blueprint::filled(size, WALL);
    for room in rooms.values() {
        blueprint::dig(&mut blueprint, room.first, room.last);
    }
    let mut join = |a: IVec2, b: IVec2| {
        plots.dig_corridor(&mut blueprint, [a, b], [rooms[a].centre(), rooms[b].centre()]);
    };
    spanning_tree(count, random, &mut join);
    for plot in rooms.cells() {
        for next in [plot + IVec2::X, plot + IVec2::Y] {
            if rooms.contains(next) && random.one_in(LOOP_ODDS) {
                join(plot, next);
            }
        }
    }

    // With their back to a wall, the player sees the whole of the first room.
    let first = rooms[IVec2::ZERO];
    blueprint[first.centre().with_x(first.first.x)] = blueprint::player(Side::East);
    blueprint
}

/// How many plots a side has: as many usual ones as fit, but two if there is space for two small ones.
fn plots_along(side: i32) -> i32 {
    // Each plot includes the line after it, which the last one does not need.
    let length = side + 1;
    let least = if length >= 2 * SMALL_PLOT { 2 } else { 1 };
    (length / USUAL_PLOT).max(least)
}

fn room_in(space: Rectangle, random: &mut Random) -> Rectangle {
    let mut side = |most: i32| random.within(MIN_ROOM.min(most), most);
    let size = IVec2::new(side(space.size().x), side(space.size().y));
    space.part(size, random)
}
