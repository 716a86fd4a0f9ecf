//! One floor of a world, and the questions that its geometry answers.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::fmt::Debug;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::{
    Atmosphere, CellIndex, Lamp, MaterialId, PLAYER_RADIUS, Pose, Prop, Segment, SegmentKind,
    Sprite, TileMap, Walk, cell_of, centre_of, neighbourhood,
};
use crate::texture::Picture;

/// A wall may run exactly through the middle of a cell. This puts the middle on one side of it.
const NUDGE: DVec2 = DVec2::new(1e-4, -1e-7);

/// An edge of the plan, along which a ruler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Along x.
    Columns,
    /// Along y.
    Rows,
}

/// How a file refers to the cells of a level.
pub trait Names: Debug + Send + Sync {
    /// The cell in the form that `--at` takes, such as `line:22:11`.
    fn place(&self, cell: IVec2) -> String;

    /// The cell that [`Names::place`] gives this name.
    fn find(&self, place: &str) -> Option<IVec2>;

    /// The cell for people, with whatever the file says about it.
    fn describe(&self, cell: IVec2) -> String;

    /// What the file calls positions along an axis, such as "line".
    fn unit(&self, axis: Axis) -> &'static str;

    /// The file's own number for a column or row of cells.
    fn number(&self, axis: Axis, index: i32) -> i32;

    /// That number as the file writes it.
    fn numeral(&self, _axis: Axis, number: i32) -> String {
        number.to_string()
    }

    /// Where the level's first cell lies in the file's whole grid, if the level is cropped from it.
    fn origin(&self) -> IVec2 {
        IVec2::ZERO
    }
}

/// Somewhere worth getting to.
#[derive(Clone, Debug)]
pub struct Goal {
    /// What the player is told on stepping into it.
    pub announcement: String,
    /// Its cells.
    pub cells: HashSet<IVec2>,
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

/// A grid of tiles and what stands on it.
#[derive(Debug)]
pub struct Level {
    /// What tells it from the world's other levels; empty if there are none.
    pub name: String,
    /// Its number, where the ground floor is 0.
    pub storey: i32,
    /// The cells.
    pub tiles: TileMap,
    /// Thin walls, lintels and doors.
    pub segments: CellIndex<Segment>,
    /// The doors that stand open at first, by segment index.
    pub open_doors: Vec<usize>,
    /// Scenery.
    pub props: CellIndex<Prop>,
    /// The outlines of the solid bodies that segments enclose, which a plan fills in.
    pub bodies: Vec<Vec<DVec2>>,
    /// Places whose reaching is announced.
    pub goals: Vec<Goal>,
    /// Icons for the maps. A level that has any shows these there instead of its props.
    pub landmarks: Vec<Sprite>,
    /// The file's own picture of the level, where that is not what the cells were made from.
    pub sketch: Option<Sketch>,
    /// Point lights.
    pub lamps: Vec<Lamp>,
    /// Cells per wall height. Speed, reach, fog and the size of pictures all follow it.
    pub scale: f64,
    /// The cells that one floor picture covers, if not a wall height each way.
    pub floor_repeat: Option<DVec2>,
    /// What hangs from the edge of a roof, where it meets open sky.
    pub eaves: Option<MaterialId>,
    /// Ambient light, fog and sky.
    pub atmosphere: Atmosphere,
    /// The file's names for the cells.
    pub names: Box<dyn Names>,
}

impl Level {
    /// A bare level whose cells are cubes.
    pub fn new(tiles: TileMap, names: impl Names + 'static) -> Self {
        Self {
            name: String::new(),
            storey: 0,
            tiles,
            segments: CellIndex::default(),
            open_doors: Vec::new(),
            props: CellIndex::default(),
            bodies: Vec::new(),
            goals: Vec::new(),
            landmarks: Vec::new(),
            sketch: None,
            lamps: Vec::new(),
            scale: 1.0,
            floor_repeat: None,
            eaves: None,
            atmosphere: Atmosphere::default(),
            names: Box::new(names),
        }
    }

    /// The number of cells that can be stood on.
    pub fn walkable_count(&self) -> usize {
        self.tiles.cells().filter(|&cell| self.tiles.get(cell).is_walkable()).count()
    }

    /// Whether a segment other than a door parts the middles of two neighbouring cells.
    pub fn is_parted(&self, from: IVec2, to: IVec2) -> bool {
        if self.segments.is_empty() {
            return false;
        }
        let origin = centre_of(from) + NUDGE;
        self.segments.at(from).chain(self.segments.at(to)).any(|(_, segment)| {
            let crossing = segment.crossing(origin, (to - from).as_dvec2());
            segment.blocks()
                && segment.kind != SegmentKind::Door
                && crossing.is_some_and(|(t, _)| (0.0..=1.0).contains(&t))
        })
    }

    /// How much of the way from one point to another, 0 to 1, is free of opaque walls.
    pub fn clear_fraction(&self, from: DVec2, to: DVec2) -> f64 {
        let mut walk = Walk::new(from, to - from);
        let mut nearest: f64 = 1.0;
        while walk.entry < nearest {
            if self.tiles.get(walk.cell).is_opaque() {
                return walk.entry;
            }
            let opaque = self.segments.at(walk.cell).filter(|(_, segment)| segment.is_opaque());
            let crossings = opaque.filter_map(|(_, segment)| segment.crossing(from, to - from));
            nearest = crossings.map(|(t, _)| t).filter(|&t| t >= 0.0).fold(nearest, f64::min);
            walk.step();
        }
        nearest
    }

    /// How far one could walk straight ahead from a pose, up to `limit` cells.
    pub fn room_ahead(&self, pose: Pose, limit: f64) -> f64 {
        let mut walk = Walk::new(pose.position, pose.forward());
        while walk.entry < limit && self.tiles.get(walk.cell).is_walkable() {
            walk.step();
        }
        walk.entry
            .min(limit * self.clear_fraction(pose.position, pose.position + pose.forward() * limit))
    }

    /// The pose at `position` that faces the most open space, by preference towards `interest`, and
    /// a measure of that space. `level` is this level's index.
    pub fn best_view(&self, level: usize, position: DVec2, interest: DVec2) -> (Pose, f64) {
        let pose = |step: i32| Pose {
            level,
            position,
            heading: f64::from(step.rem_euclid(16)) * TAU / 16.0,
        };
        let room: [f64; 16] =
            std::array::from_fn(|step| self.room_ahead(pose(step as i32), 8.0 * self.scale));
        let view = |step: i32| {
            let width: f64 = [-1, 0, 0, 1]
                .map(|aside| room[(step + aside).rem_euclid(16) as usize].sqrt())
                .iter()
                .sum();
            (
                pose(step),
                width * (2.0 + pose(step).forward().dot((interest - position).normalize_or_zero())),
            )
        };
        (1..16).map(view).fold(view(0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// The same pose, turned towards open space if it has its nose to a wall.
    pub fn facing_open_space(&self, pose: Pose) -> Pose {
        let middle = self.tiles.size().as_dvec2() / 2.0;
        let has_room = self.room_ahead(pose, 1.5 * self.scale) >= 1.5 * self.scale;
        if has_room { pose } else { self.best_view(pose.level, pose.position, middle).0 }
    }

    /// Each obstacle near `position`, as its nearest point and the distance that the player's centre
    /// must keep from that point. `slides` says how far open each door is, by segment index.
    pub fn obstacles<'a>(
        &'a self,
        position: DVec2,
        slides: &'a [f64],
    ) -> impl Iterator<Item = (DVec2, f64)> + 'a {
        let here = cell_of(position);
        let blocks = neighbourhood(here, 1).filter(|&cell| self.tiles.get(cell).blocks());
        let blocks = blocks.map(move |cell| position.clamp(cell.as_dvec2(), cell.as_dvec2() + 1.0));
        let segments = self.segments.near(here, 1).filter_map(move |(index, segment)| {
            let extent = 1.0 - slides.get(index).unwrap_or(&0.0);
            (segment.blocks() && extent > 0.0).then(|| segment.nearest(position, extent))
        });
        let props = self.props.near(here, 1).filter(|(_, prop)| prop.radius > 0.0);
        let props = props.map(|(_, prop)| (prop.sprite.position, PLAYER_RADIUS + prop.radius));
        blocks.chain(segments).map(|point| (point, PLAYER_RADIUS)).chain(props)
    }

    /// Whether the player fits at `position`.
    pub fn has_room(&self, position: DVec2, slides: &[f64]) -> bool {
        self.obstacles(position, slides)
            .all(|(point, keep)| position.distance(point) >= keep - 1e-9)
    }

    /// Where the player can stand in `cell`, or else in the nearest cell that has room.
    pub fn nearest_room(&self, cell: IVec2) -> Option<DVec2> {
        [0, 1, 4, 16, 64].into_iter().find_map(|reach| {
            let mut near: Vec<_> = neighbourhood(cell, reach)
                .filter(|&near| self.tiles.get(near).is_walkable())
                .collect();
            near.sort_by_key(|near| near.distance_squared(cell));
            near.into_iter().find_map(|near| self.standing_room(near))
        })
    }

    /// Where the player can stand in a walkable cell: its middle, or as near to it as there is room.
    pub fn standing_room(&self, cell: IVec2) -> Option<DVec2> {
        let offsets = (0..=4).flat_map(|ring| neighbourhood(IVec2::ZERO, ring));
        let mut candidates = offsets.map(|offset| centre_of(cell) + offset.as_dvec2() * 0.12);
        let is_free = |&position: &DVec2| {
            self.has_room(position, &[])
                && self.clear_fraction(centre_of(cell) + NUDGE, position) >= 1.0
        };
        self.tiles.get(cell).is_walkable().then(|| candidates.find(is_free))?
    }
}
