//! Lays the walls, floors and ceilings of one floor.

use glam::IVec2;

use super::chambers::{Chamber, Chambers};
use super::floor::Floor;
use super::looks::Look;
use crate::world::{Height, Materials, Shape, Tile, TileMap, beside};

/// From the middle of a rug or an aisle to its edge, in wall heights.
const INLAY_REACH: f64 = 0.9;

/// A narrower chamber, in wall heights, has no rug.
const NARROWEST_WITH_RUG: f64 = 4.5;

pub fn lay(floor: &Floor, chambers: &Chambers, look: &Look, materials: &mut Materials) -> TileMap {
    let [lower, upper] = look.walls(floor.number).map(|paint| materials.paint(paint));
    let [ground, inlay, ceiling] =
        [look.ground(floor.number), look.inlay, look.ceiling].map(|it| materials.paint(it));
    let open = Tile { lintel: [upper; 4], ..Tile::open(ground, ceiling) };
    // A wall is one high, and its lintel carries on from there to any ceiling.
    let rock = Tile { top: Height::WALL, ..open.with(Shape::wall(lower)) };

    let mut tiles = TileMap::new(floor.cells.size(), rock);
    let tile_of = |cell: IVec2| Tile { ceiling_height: chambers.ceilings[cell], ..open };
    for &cell in floor.rooms.iter().flatten() {
        tiles.set(cell, tile_of(cell));
        // A passage is lined like the ceiling, so that its doorways stand out from the walls.
        if !chambers.contains(cell) {
            for side in beside(cell).into_iter().filter(|&side| !floor.is_walkable(side)) {
                tiles.set(side, rock.with(Shape::wall(ceiling)));
            }
        }
    }
    for cell in chambers.list.iter().flat_map(|it| inlaid(it, floor.cells_in(INLAY_REACH))) {
        tiles.set(cell, Tile { floor: inlay, ..tile_of(cell) });
    }
    tiles
}

/// The cells of the aisle down a hall, or of a rug in a smaller chamber.
fn inlaid(chamber: &Chamber, reach: i32) -> impl Iterator<Item = IVec2> {
    chamber.core.iter().copied().filter(move |&cell| {
        let offset = (cell - chamber.centre).abs();
        match chamber.is_hall() {
            true => offset.perp_dot(chamber.axis).abs() <= reach,
            false => offset.max_element() <= reach && chamber.width >= NARROWEST_WITH_RUG,
        }
    })
}
