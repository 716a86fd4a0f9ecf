//! What a place is, whichever file it came from.
//!
//! A [`World`] is one or more [`Level`]s: grids of tiles, with thin walls and props on top.
//! Positions are in cells, x to the east and y to the south. Heights are in wall heights: the usual
//! floor is at 0 and the usual ceiling at 1, and the eye is [`EYE_HEIGHT`] above the floor. Headings
//! are radians, clockwise from east.
//!
//! Rays and collision read the same tiles and segments, so what looks solid is solid. A world never
//! changes during play: it says where actors spawn and which doors start open, and `game` keeps the rest.

mod actor_kind;
mod cell_index;
mod closure;
mod collision;
mod daylight;
mod enemy_traits;
mod flood;
mod grid;
mod grid_ray;
mod height;
mod item;
mod level;
mod light;
mod locks;
mod marker;
mod material;
mod names;
mod open_space;
mod paint;
mod picking;
mod pose;
mod prop;
mod scenery;
mod segment;
pub mod sight;
mod spawn;
mod tile;
mod tile_map;
mod trace;
mod trigger;

use std::path::PathBuf;
use std::sync::OnceLock;

pub use actor_kind::{ActorKind, Role};
pub use cell_index::CellIndex;
pub use closure::{Closure, DiagonalGap, Leak};
pub use collision::Obstacle;
pub use daylight::Daylight;
pub use enemy_traits::{Attack, AttackForm, EnemyTraits, MissileKind};
pub use flood::{Flood, Pocket};
pub use grid::{
    Grid, MAX_CELLS, MAX_SIDE, Side, beside, cell_of, cells_between, centre_of, check_size,
    connected_cells, flood_fill, neighbourhood, scatter,
};
pub use grid_ray::GridRay;
pub use height::Height;
pub use item::{Item, KeyColour};
pub use level::{Level, Sketch};
pub use light::{Atmosphere, Lamp};
pub use locks::KeyedReach;
pub use marker::{Marker, MarkerKind};
pub use material::{Material, MaterialId, Materials};
pub use names::{Axis, Names};
pub use paint::{Paint, dyed, own};
pub use picking::{Gaze, Hit, Part};
pub use pose::{EYE_HEIGHT, PLAYER_RADIUS, Pose, Spot};
pub use prop::{Prop, Sprite};
pub use scenery::Scenery;
pub use segment::{DoorOpenness, Lock, Segment, SegmentKind};
pub use spawn::Spawn;
pub use tile::{Faces, Footing, Shape, Tile};
pub use tile_map::{TileId, TileMap};
pub use trigger::{Effect, Exit, Link, LinkKind, Passage, Trigger};

use crate::diagnostic::Site;

/// A way into a world.
#[derive(Clone, Debug)]
pub struct Entrance {
    /// What exits to it call it. Several may have one number, and the first of them is meant.
    pub number: i32,
    /// Where it puts the player.
    pub pose: Pose,
}

/// Where a map comes among the several that make up one place, such as a town and its cellars.
#[derive(Clone, Debug)]
pub struct Tour {
    /// The place's name.
    pub name: String,
    /// Which of its maps this is, from 1.
    pub number: usize,
    /// How many it has.
    pub count: usize,
    /// The next one, or after the last the first.
    pub next: PathBuf,
}

/// Something to be seen on the plan, and what it means.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    /// Its meaning.
    pub name: String,
    /// The floor that shows it.
    pub floor: Option<MaterialId>,
    /// The sprite that shows it.
    pub sprite: Option<MaterialId>,
}

/// One of several games that a file holds, such as a dungeon. Progress is saved under its number.
#[derive(Clone, Copy, Debug)]
pub struct Episode {
    /// What the file numbers it.
    pub number: i32,
    /// The number of the next, if the file has others.
    pub next: Option<i32>,
}

/// Everything that a map describes.
#[derive(Debug)]
pub struct World {
    /// The map's title.
    pub name: String,
    /// At least one. Do not change walls or links after calling [`Self::reach`], which keeps its result.
    pub levels: Vec<Level>,
    /// What the tiles, segments, props and actors are made of.
    pub materials: Materials,
    /// Where the player begins.
    pub start: Pose,
    /// Other places to begin, which a key jumps between.
    pub entrances: Vec<Entrance>,
    /// The other maps of the same place, which a key cycles through.
    pub tour: Option<Tour>,
    /// What the player has from the start.
    pub starting_items: Vec<Item>,
    /// Which of its file's games this is, if its progress is saved.
    pub episode: Option<Episode>,
    /// What the plan's legend explains, besides the kinds of cell.
    pub legend: Vec<LegendEntry>,
    reach: OnceLock<Vec<Flood>>,
    closure: OnceLock<Vec<Closure>>,
}

impl World {
    /// A world with nothing but its levels, in which the maps show everything.
    pub fn new(name: String, levels: Vec<Level>, materials: Materials, start: Pose) -> Self {
        Self {
            name,
            levels,
            materials,
            start,
            entrances: Vec::new(),
            tour: None,
            starting_items: vec![Item::Map, Item::Compass],
            episode: None,
            legend: Vec::new(),
            reach: OnceLock::new(),
            closure: OnceLock::new(),
        }
    }

    /// Puts an actor on a level, and its pictures among the materials.
    pub fn add_spawn(&mut self, level: usize, spawn: Spawn) {
        spawn.kind.add_materials(&mut self.materials);
        if let Some(item) = spawn.item {
            self.materials.art(item.art());
        }
        self.levels[level].spawns.push(spawn);
    }

    /// The spawns of every level.
    pub fn spawns(&self) -> impl Iterator<Item = &Spawn> {
        self.levels.iter().flat_map(|level| &level.spawns)
    }

    /// Whether it has no enemies, and so no need of weapons or hearts.
    pub fn is_peaceful(&self) -> bool {
        self.spawns().all(|spawn| !spawn.kind.is_enemy())
    }

    /// The ways out to other maps, or to the game's end.
    pub fn exits(&self) -> impl Iterator<Item = &Exit> {
        self.levels.iter().flat_map(|level| level.triggers.iter()).filter_map(Trigger::exit)
    }

    /// The number of the episode that follows this one, if its file has others.
    pub fn next_episode(&self) -> Option<i32> {
        self.episode?.next
    }

    /// The flood from the start, by level. It is worked out once.
    pub fn reach(&self) -> &[Flood] {
        self.reach.get_or_init(|| Flood::across(&self.levels, &[self.start.spot()]))
    }

    /// Where each level leaks. It is worked out once. A ledge does not close a level, as a wall does.
    pub fn closure(&self) -> &[Closure] {
        self.closure.get_or_init(|| {
            let examine = |(index, level)| Closure::of(level, || self.reach_over_ledges(index));
            self.levels.iter().enumerate().map(examine).collect()
        })
    }

    /// The flood from the start on one level, as it would be if ledges did not stop it.
    fn reach_over_ledges(&self, index: usize) -> Flood {
        let (level, reach) = (&self.levels[index], &self.reach()[index]);
        if level.tiles.may_have_ledges() {
            Flood::over_ledges(level, reach.seeds())
        } else {
            reach.clone()
        }
    }

    /// Where to begin on some level: at the start if it is there, and otherwise at its first link.
    pub fn start_on(&self, level: usize) -> Pose {
        match self.levels[level].links().next() {
            Some(link) if level != self.start.level => {
                let spot = Spot { level, cell: link.from };
                self.levels[level].facing_open_space(Pose::at(spot, self.start.heading))
            }
            _ => self.start,
        }
    }

    /// The cell that the file calls `place`. The start's level is searched first.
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
