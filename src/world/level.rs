//! One floor of a world.

use std::ops::Range;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::sight::Sight;
use super::{
    Atmosphere, CellIndex, Daylight, Lamp, Link, Marker, MarkerKind, MaterialId, Names, Prop,
    Segment, Spawn, Sprite, TileMap, Trigger, cell_of,
};
use crate::texture::Picture;

/// A grid of tiles and what stands on it.
#[derive(Debug)]
pub struct Level {
    /// The cells.
    pub tiles: TileMap,
    /// Thin walls, lintels and doors.
    pub segments: CellIndex<Segment>,
    /// Scenery.
    pub props: CellIndex<Prop>,
    /// Cells per wall height. Speed, reach, fog and the size of pictures all follow it.
    pub scale: f64,
    /// Where chests, items and enemies begin. [`World::add_spawn`](super::World::add_spawn) adds one.
    pub spawns: Vec<Spawn>,
    /// The cells of each secret door.
    pub secrets: Vec<Vec<IVec2>>,
    /// Cells that do something to the player.
    pub triggers: CellIndex<Trigger>,
    /// What the author placed that is not drawn, in the order of their kinds.
    pub markers: Vec<Marker>,
    /// Which squares see which, if the level is a game board.
    pub sight: Option<Sight>,
    /// What only the first-person view needs.
    pub appearance: Appearance,
    /// What only the plan and the maps need.
    pub plan: PlanArt,
    /// What the file calls the level and its cells.
    pub names: Box<dyn Names>,
}

/// The light of a level, and how its pictures are laid.
#[derive(Debug, Default)]
pub struct Appearance {
    /// Ambient light, fog and sky, at the start.
    pub atmosphere: Atmosphere,
    /// How they change with the time of day, if they do.
    pub daylight: Option<Daylight>,
    /// Point lights.
    pub lamps: Vec<Lamp>,
    /// The cells that one floor picture covers, if not a wall height each way.
    pub floor_repeat: Option<DVec2>,
    /// What roofs are covered with, if not with the floor that lies under them.
    pub roofing: Option<MaterialId>,
}

/// What is drawn over a level's cells when it is seen from above.
#[derive(Debug, Default)]
pub struct PlanArt {
    /// The outlines of the solid bodies that segments enclose, which are filled in.
    pub bodies: Vec<Vec<DVec2>>,
    /// Icons. A level that has any shows these instead of its props.
    pub landmarks: Vec<Sprite>,
    /// The file's own picture of the level, where that is not what the cells were made from.
    pub sketch: Option<Sketch>,
}

/// A picture that a map shows over a level's cells.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The picture.
    pub picture: Arc<Picture>,
    /// Where its top left corner lies, in cells.
    pub corner: DVec2,
    /// Its size in cells.
    pub size: DVec2,
}

impl Level {
    /// A bare level whose cells are cubes.
    pub fn new(tiles: TileMap, names: impl Names + 'static) -> Self {
        Self {
            tiles,
            segments: CellIndex::default(),
            props: CellIndex::default(),
            scale: 1.0,
            spawns: Vec::new(),
            secrets: Vec::new(),
            triggers: CellIndex::default(),
            markers: Vec::new(),
            sight: None,
            appearance: Appearance::default(),
            plan: PlanArt::default(),
            names: Box::new(names),
        }
    }

    /// The height of the floor at a position, in wall heights.
    pub fn floor_height(&self, position: DVec2) -> f64 {
        self.tiles.get(cell_of(position)).floor_height.walls()
    }

    /// The heights of a sprite's lower and upper edges.
    pub fn heights_of(&self, sprite: &Sprite) -> Range<f64> {
        let bottom = self.floor_height(sprite.position) + sprite.lift;
        bottom..bottom + sprite.height
    }

    /// Replaces the triggers.
    pub fn set_triggers(&mut self, triggers: impl IntoIterator<Item = Trigger>) {
        self.triggers = CellIndex::new(Vec::from_iter(triggers), |trigger| trigger.cells.clone());
    }

    /// The stairs and teleporters that lead from this level.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.triggers.iter().flat_map(Trigger::links)
    }

    /// Whether it has any marker of a kind.
    pub fn has_marker(&self, kind: MarkerKind) -> bool {
        self.markers.binary_search_by_key(&kind, |marker| marker.kind).is_ok()
    }

    /// The number of cells that can be stood on.
    pub fn walkable_count(&self) -> usize {
        self.tiles.cells().filter(|&cell| self.tiles.get(cell).is_walkable()).count()
    }
}
