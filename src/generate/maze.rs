//! A perfect maze: there is exactly one way between any two cells.

use glam::IVec2;

use super::blueprint::{self, Blueprint, FLOOR, WALL};
use super::spanning_tree::spanning_tree;
use crate::random::Random;
use crate::world::Side;

pub fn maze(size: IVec2, random: &mut Random) -> Blueprint {
    // Nodes and walls take turns, which fills an odd side. On an even one, the middle wall is thicker.
    let nodes = (size - 1) / 2;
    let spare = (size - 1) % 2;
    let cell_of =
        |node: IVec2| node * 2 + 1 + IVec2::select(node.cmpge(nodes / 2), spare, IVec2::ZERO);

    let mut blueprint = Blueprint::filled(size, WALL);
    spanning_tree(nodes, random, |a, b| blueprint::dig(&mut blueprint, cell_of(a), cell_of(b)));

    let start = cell_of(IVec2::ZERO);
    let facing = if blueprint[start + IVec2::X] == FLOOR { Side::East } else { Side::South };
    blueprint[start] = blueprint::player(facing);
    blueprint
}
