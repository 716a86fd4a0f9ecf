//! Where the player begins on a board.

use glam::IVec2;

use super::board::Board;
use super::feature::{Feature, Team, Zone};
use crate::world::{Flood, Footing, Level, Pose, Shape, Spot};

/// A free square of the player's start area, or failing that of the largest open region, with the
/// best view of the board.
pub fn choose(board: &Board, level: &mut Level, player: Team) -> Pose {
    let start_area = board.squares_with(Feature::Zone(Zone::Start, player));
    let best =
        best_of(start_area, board, level).or_else(|| best_of(largest_region(level), board, level));
    best.unwrap_or_else(|| {
        // A board with no floor at all is reported, and needs one square to be inspected from.
        let cell = board.size() / 2;
        level.tiles.edit(cell, |tile| (tile.shape, tile.footing) = (Shape::Open, Footing::Firm));
        Pose::at(Spot { level: 0, cell }, 0.0)
    })
}

/// A square of firm ground with nothing on it comes before any other, and then the view decides.
fn best_of(cells: impl Iterator<Item = IVec2>, board: &Board, level: &Level) -> Option<Pose> {
    let middle = board.size().as_dvec2() / 2.0;
    let views = cells.filter_map(|cell| {
        let view = level.best_view(0, level.standing_room(cell)?, middle);
        let is_cluttered = board.features[cell].iter().any(|feature| feature.sprite().is_some());
        let is_plain = !is_cluttered && level.tiles.get(cell).footing == Footing::Firm;
        Some((is_plain, view))
    });
    let (_, view) = views.max_by(|(a_is_plain, a), (b_is_plain, b)| {
        a_is_plain.cmp(b_is_plain).then(a.score.total_cmp(&b.score))
    })?;
    Some(view.pose)
}

fn largest_region(level: &Level) -> impl Iterator<Item = IVec2> {
    // To a flood that starts nowhere, every region is a pocket.
    let regions = Flood::new(level, []).pockets(level);
    let largest = regions.into_iter().max_by_key(|region| region.size);
    let flood = Flood::new(level, largest.map(|region| region.cell));
    level.tiles.cells().filter(move |&cell| flood.reaches(cell))
}
