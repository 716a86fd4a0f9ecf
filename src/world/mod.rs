//! What a place is, whichever file it came from.
//!
//! A [`World`] is one or more [`Level`]s: grids of tiles, with thin walls and props on top.
//! Positions are in cells, x to the east and y to the south. Heights are in wall heights: the floor
//! is 0, the eye [`EYE_HEIGHT`] and the top of a wall 1. Headings are radians, clockwise from east.
//!
//! Rays and collision read the same tiles and segments, so what looks solid is solid.

mod cell_index;
mod closure;
mod daylight;
mod flood;
mod grid;
mod level;
mod light;
mod link;
mod material;
mod prop;
pub mod quest;
mod scenery;
mod segment;
pub mod sight;
mod tile;
mod walk;

use glam::{DVec2, IVec2};

pub use cell_index::CellIndex;
pub use closure::{Closure, Leak};
pub use daylight::Daylight;
pub use flood::Flood;
pub use grid::{
    Grid, MAX_CELLS, MAX_SIDE, Side, cell_of, cells_between, centre_of, check_size, neighbourhood,
    scatter,
};
pub use level::{Axis, Goal, Level, Names, Sketch};
pub use light::{Atmosphere, Lamp};
pub use link::{Link, LinkKind};
pub use material::{Material, MaterialId, Materials};
pub use prop::{Prop, Sprite};
pub use scenery::Scenery;
pub use segment::{Segment, SegmentKind};
pub use tile::{Footing, Shape, Tile, TileId, TileMap};
pub use walk::Walk;

use crate::diagnostic::Site;

/// The eye's height, in wall heights.
pub const EYE_HEIGHT: f64 = 0.5;

/// The player's radius in cells, at any scale, so that a one-cell opening always lets them through.
pub const PLAYER_RADIUS: f64 = 0.22;

/// A cell of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// The index in [`World::levels`].
    pub level: usize,
    /// The cell of that level.
    pub cell: IVec2,
}

/// Where someone stands and which way they face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The index in [`World::levels`].
    pub level: usize,
    /// In cells.
    pub position: DVec2,
    /// Radians, clockwise from east.
    pub heading: f64,
}

impl Pose {
    /// In the middle of a cell.
    pub fn at(spot: Spot, heading: f64) -> Self {
        Self { level: spot.level, position: centre_of(spot.cell), heading }
    }

    /// The cell stood on.
    pub fn spot(self) -> Spot {
        Spot { level: self.level, cell: cell_of(self.position) }
    }

    /// The unit vector straight ahead.
    pub fn forward(self) -> DVec2 {
        DVec2::from_angle(self.heading)
    }
}

/// A way into a world.
#[derive(Clone, Debug)]
pub struct Entrance {
    /// What the file calls it.
    pub name: String,
    /// Where it puts the player.
    pub pose: Pose,
}

/// Something to be seen on the plan, and what it means.
#[derive(Clone, Debug)]
pub struct KeyEntry {
    /// Its meaning.
    pub name: String,
    /// The floor that shows it.
    pub floor: Option<MaterialId>,
    /// The sprite that shows it.
    pub sprite: Option<MaterialId>,
}

/// Everything that a map describes.
#[derive(Debug)]
pub struct World {
    /// The map's title.
    pub name: String,
    /// At least one.
    pub levels: Vec<Level>,
    /// What the tiles, segments and props are made of.
    pub materials: Materials,
    /// Where the player begins.
    pub start: Pose,
    /// Stairs and teleporters.
    pub links: Vec<Link>,
    /// Other places to begin, which a key jumps between.
    pub entrances: Vec<Entrance>,
    /// How the light changes with the time of day, if it does.
    pub daylight: Option<Daylight>,
    /// What there is to win, if anything.
    pub quest: Option<quest::Quest>,
    /// What the plan's legend explains, besides the kinds of cell.
    pub key: Vec<KeyEntry>,
    /// The rules of sight on the first level, if it is a game board.
    pub sight: Option<sight::Sight>,
}

impl World {
    /// A world with nothing but its levels.
    pub fn new(name: String, levels: Vec<Level>, materials: Materials, start: Pose) -> Self {
        Self {
            name,
            levels,
            materials,
            start,
            links: Vec::new(),
            entrances: Vec::new(),
            daylight: None,
            quest: None,
            key: Vec::new(),
            sight: None,
        }
    }

    /// Floods every level from the start.
    pub fn reach(&self) -> Vec<Flood> {
        Flood::across(&self.levels, &self.links, &[self.start.spot()])
    }

    /// Where to begin on some level: at the start if it is there, and otherwise where a link arrives.
    pub fn start_on(&self, level: usize) -> Pose {
        let arrival =
            self.links.iter().find(|link| link.to.level == level && level != self.start.level);
        arrival.map_or(self.start, |link| {
            self.levels[level].facing_open_space(Pose::at(link.to, self.start.heading))
        })
    }

    /// The cell that the file calls `place`.
    pub fn find(&self, place: &str) -> Option<Spot> {
        let first = std::iter::once(self.start.level);
        first.chain(0..self.levels.len()).find_map(|index| {
            let level = &self.levels[index];
            let cell = level.names.find(place).filter(|&cell| level.tiles.contains(cell))?;
            Some(Spot { level: index, cell })
        })
    }

    /// A spot as a diagnostic refers to it.
    pub fn site(&self, Spot { level, cell }: Spot) -> Site {
        Site { level, cell, place: self.levels[level].names.place(cell) }
    }
}
