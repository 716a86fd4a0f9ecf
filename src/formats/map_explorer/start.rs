//! Where the player begins on a board.

use glam::IVec2;

use super::board::Board;

use super::feature::{Feature, Team, Zone};
use crate::world::{Flood, Footing, Level, Pose, Shape, Spot};

/// A free square of the player's start area, or failing that of the largest open region, with the
/// best view of the board.
pub fn choose(board: &Board, level: &mut Level, player: Team) -> Pose {
    let in_zone: Vec<IVec2> = board.squares_with(Feature::Zone(Zone::Start, player)).collect();
    let middle = board.size().as_dvec2() / 2.0;
    let best_of = |level: &Level, cells: &mut dyn Iterator<Item = IVec2>| {
        let views = cells.filter_map(|cell| {
            let view = level.best_view(0, level.standing_room(cell)?, middle);
            let is_cluttered =
                board.features[cell].iter().any(|feature| feature.sprite().is_some());
            let is_plain = !is_cluttered && level.tiles.get(cell).footing == Footing::Firm;
            Some((is_plain, view))
        });
        views
            .max_by(|(a_is_plain, a), (b_is_plain, b)| {
                a_is_plain.cmp(b_is_plain).then(a.score.total_cmp(&b.score))
            })
            .map(|(_, view)| view.pose)
    };
    let anywhere = |level: &Level| {
        let pockets = Flood::new(level, []).pockets(level);
        let largest = pockets.into_iter().max_by_key(|pocket| pocket.size);
        let region = Flood::new(level, largest.map(|pocket| pocket.cell));
        best_of(level, &mut level.tiles.cells().filter(|&cell| region.reaches(cell)))
    };
    best_of(level, &mut in_zone.into_iter()).or_else(|| anywhere(level)).unwrap_or_else(|| {
        // A board with no floor at all is reported, and needs one square to be inspected from.
        let cell = board.size() / 2;
        level.tiles.edit(cell, |tile| (tile.shape, tile.footing) = (Shape::Open, Footing::Firm));
        Pose::at(Spot { level: 0, cell }, 0.0)
    })
}
