//! A random way to join the nodes of a lattice, with exactly one path between any two.

use glam::IVec2;

use crate::random::Random;
use crate::world::{Grid, beside};

/// Calls `join` for each edge of the tree. This is a depth-first search, "the backtracker", with a
/// stack of its own, since the path may be millions of nodes long.
pub fn spanning_tree(size: IVec2, random: &mut Random, mut join: impl FnMut(IVec2, IVec2)) {
    let mut is_new = Grid::filled(size, true);
    is_new[IVec2::ZERO] = false;
    let mut path = vec![IVec2::ZERO];
    let mut choices: Vec<IVec2> = Vec::new();
    while let Some(&node) = path.last() {
        choices.clear();
        choices.extend(beside(node).into_iter().filter(|&near| is_new.get(near) == Some(&true)));
        if let Some(next) = random.choose(&choices) {
            is_new[next] = false;
            join(node, next);
            path.push(next);
        } else {
            path.pop();
        }
    }
}
