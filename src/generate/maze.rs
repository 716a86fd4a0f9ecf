//! A perfect maze: there is exactly one way between any two cells.

use glam::IVec2;

use super::Random;
use super::sketch::{self, FLOOR, Sketch, WALL};
use super::spanning_tree::spanning_tree;
use crate::world::Side;

pub fn maze(size: IVec2, random: &mut Random) -> Sketch {
    // Nodes and walls take turns, which fills an odd side. On an even one, the middle wall is thicker.
    let nodes = (size - 1) / 2;
    let spare = (size - 1) % 2;
    let cell_of =
        |node: IVec2| node * 2 + 1 + IVec2::select(node.cmpge(nodes / 2), spare, IVec2::ZERO);

    let mut sketch = Sketch::filled(size, WALL);
    spanning_tree(nodes, random, |a, b| sketch::dig(&mut sketch, cell_of(a), cell_of(b)));

    let start = cell_of(IVec2::ZERO);
    let facing = if sketch[start + IVec2::X] == FLOOR { Side::East } else { Side::South };
    sketch[start] = sketch::player(facing);
    sketch
}
