//! Worlds built in code from small pictures, so that no test depends on a format or on built-in art.

use std::sync::Arc;

use cub3d::internals::texture::Picture;
use cub3d::internals::texture::colour::OPAQUE;
use cub3d::internals::world::*;
use glam::{DVec2, IVec2};

pub const RED: u32 = 0xd0_40_30;
pub const GREEN: u32 = 0x40_b0_50;
pub const BLUE: u32 = 0x40_70_e0;
pub const YELLOW: u32 = 0xe0_c0_40;

/// One colour. The lit look would lay built-in paving over a [`Material::colour`].
pub fn solid(colour: u32) -> Picture {
    Picture::new(1, 1, vec![OPAQUE | colour])
}

/// Four by four checks of a colour and its shade. The top left one is white, so a flip shows.
pub fn checks(colour: u32) -> Picture {
    Picture::from_fn(8, 8, |x, y| match (x / 2, y / 2) {
        (0, 0) => OPAQUE | 0xff_ff_ff,
        (x, y) if (x + y) % 2 == 0 => OPAQUE | colour,
        _ => OPAQUE | (colour >> 1 & 0x7f_7f_7f),
    })
}

/// A frame of some colour around a transparent hole.
pub fn hoop(colour: u32) -> Picture {
    let is_hole = |at: u32| (1..7).contains(&at);
    Picture::from_fn(8, 8, |x, y| if is_hole(x) && is_hole(y) { 0 } else { OPAQUE | colour })
}

/// A walled room under construction. Its floor runs from 1 to 8 each way.
pub struct Workshop {
    pub level: Level,
    pub materials: Materials,
    pub scenery: Scenery,
    /// By the south wall, facing north, and a little askew so that no ray grazes a corner.
    pub start: Pose,
}

impl Workshop {
    pub fn new() -> Self {
        let mut materials = Materials::default();
        let [floor, ceiling] = [0x50_48_40, 0x28_30_38].map(|it| materials.add(solid(it)));
        let open = Tile::open(floor, ceiling);
        let wall = open.with(Shape::wall(materials.add(checks(0xa0_a0_a0))));
        let mut tiles = TileMap::new(IVec2::splat(9), wall);
        cells_between(IVec2::ONE, IVec2::splat(7)).for_each(|cell| tiles.set(cell, open));
        let start = Pose { level: 0, position: DVec2::new(4.47, 7.41), heading: -1.55 };
        Self { level: Level::new(tiles, Nameless), materials, scenery: Scenery::default(), start }
    }

    /// Changes the tiles of a rectangle, given its first and last cells.
    pub fn edit(&mut self, first: [i32; 2], last: [i32; 2], change: impl Fn(&mut Tile)) {
        for cell in cells_between(first.into(), last.into()) {
            self.level.tiles.edit(cell, &change);
        }
    }

    pub fn segment(
        &mut self,
        [a, b]: [[f64; 2]; 2],
        kind: SegmentKind,
        picture: Picture,
    ) -> &mut Segment {
        let material = self.materials.add(picture);
        self.scenery.segments.push_mut(Segment::new(a.into(), b.into(), kind, material))
    }

    pub fn sprite(&mut self, position: [f64; 2], picture: Picture, height: f64) -> &mut Prop {
        self.scenery.add(Sprite::new(position.into(), self.materials.add(picture), height))
    }

    pub fn into_world(mut self) -> World {
        self.scenery.furnish(&mut self.level);
        World::new("Workshop".into(), vec![self.level], self.materials, self.start)
    }

    pub fn finish(self) -> Arc<World> {
        Arc::new(self.into_world())
    }
}

/// The names of cells that come from no file.
#[derive(Debug)]
struct Nameless;

impl Names for Nameless {
    fn place(&self, cell: IVec2) -> String {
        cell.to_string()
    }

    fn find(&self, _place: &str) -> Option<IVec2> {
        None
    }

    fn describe(&self, cell: IVec2) -> String {
        self.place(cell)
    }

    fn unit(&self, _axis: Axis) -> &'static str {
        ""
    }

    fn number(&self, _axis: Axis, index: i32) -> i32 {
        index
    }
}
