//! Builds the world of a `.cub` grid.

use glam::IVec2;

use super::surfaces::Surfaces;
use super::{Layout, Meaning};
use crate::texture::marks;
use crate::world::{Level, MaterialId, Materials, Pose, Shape, Side, Spot, Tile, TileMap, World};

pub fn world(
    name: String,
    layout: &Layout,
    surfaces: &Surfaces,
    mut materials: Materials,
) -> World {
    let void = Tile::open(MaterialId::VOID, MaterialId::VOID).with(Shape::Void);
    let open = Tile::open(surfaces.floor, surfaces.ceiling);
    let mut tiles = TileMap::new(layout.cells.size(), void);
    let (floor, wall) = (tiles.intern(open), tiles.intern(open.with(Shape::Wall(surfaces.walls))));
    let mut unknown = None;
    for (cell, meaning) in layout.cells.cells().zip(layout.cells.values()) {
        let id =
            match meaning {
                Meaning::Void => continue,
                Meaning::Floor | Meaning::Door | Meaning::Sprite => floor,
                Meaning::Wall => wall,
                Meaning::Unknown => *unknown.get_or_insert_with(|| {
                    tiles.intern(open.with(Shape::wall(
                        materials.add(marks::placeholder("?", "unknown character")),
                    )))
                }),
            };
        tiles.put(cell, id);
    }
    let (cell, side) =
        layout.players.first().copied().unwrap_or_else(|| (somewhere(layout), Side::East));
    // A grid with no floor at all still needs somewhere to be inspected from.
    tiles.put(cell, floor);
    let level = Level::new(tiles, layout.names.clone());
    World {
        name,
        levels: vec![level],
        materials,
        start: Pose::at(Spot { level: 0, cell }, side.heading()),
    }
}

/// Where to stand in a map that has no player.
fn somewhere(layout: &Layout) -> IVec2 {
    let first = |meaning: Meaning| layout.cells.cells().find(|&cell| layout.cells[cell] == meaning);
    first(Meaning::Floor).or_else(|| first(Meaning::Unknown)).unwrap_or(layout.cells.size() / 2)
}
