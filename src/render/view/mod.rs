//! The first-person view: cast by column, paint by row.
//!
//! The textbook raycaster draws each column as soon as its ray lands, and so writes the frame
//! downwards at a cache miss a pixel. Here a frame is made in three passes, each on every core:
//!
//! 1. [`cast`] follows one ray per column. It draws nothing, and only notes a [`span`] for the wall
//!    that ends the ray and for each thing that the ray passed on the way.
//! 2. [`sprites`] adds the billboards in view to those columns, in order of depth.
//! 3. [`paint`] fills bands of rows, eight columns at a time: floor and ceiling, then the walls,
//!    then the rest from far to near.
//!
//! Whatever does not change from frame to frame is prepared once: the [`atlas`] of all pictures, and
//! for each level a [`stage`]. Drawing a frame allocates nothing.

mod atlas;
mod bakery;
mod camera;
mod cast;
mod light_map;
mod paint;
mod shade;
mod span;
mod sprites;
mod stage;

use std::sync::Arc;

use rayon::prelude::*;

pub use camera::{Camera, Projection};
pub use paint::Kernel;

use self::atlas::Atlas;
use self::span::{ColumnGroup, LANES};
use self::sprites::Billboard;
use self::stage::Stage;
use super::Canvas;
use crate::world::{Atmosphere, Grid, Level, Sprite, World};

/// Column groups per task: enough to outweigh the cost of handing work to another thread.
const GROUPS_PER_TASK: usize = 8;

/// How the world is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// With light, shade, fog and mip-mapped textures.
    #[default]
    Lit,
    /// The reference picture: each pixel is the nearest texel of the file, or the stated colour.
    Flat,
}

/// What changes from one frame to the next.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The point of view.
    pub camera: Camera,
    /// The time, for animations.
    pub seconds: f64,
    /// How far open each door of the level is, by segment index. Missing ones are shut.
    pub slides: &'a [f64],
    /// Billboards besides the level's props.
    pub sprites: &'a [Sprite],
}

impl From<Camera> for Scene<'_> {
    fn from(camera: Camera) -> Self {
        Self { camera, seconds: 0.0, slides: &[], sprites: &[] }
    }
}

/// Everything that the passes of one frame read.
struct Shot<'a> {
    projection: Projection,
    scene: &'a Scene<'a>,
    world: &'a World,
    level: &'a Level,
    stage: &'a Stage,
    atlas: &'a Atlas,
    look: Look,
}

/// Draws views of one world, on the current rayon thread pool.
#[derive(Debug)]
pub struct Renderer {
    world: Arc<World>,
    look: Look,
    kernel: Kernel,
    atlas: Atlas,
    /// By level, each prepared when it is first seen.
    stages: Vec<Option<Stage>>,
    columns: Vec<ColumnGroup>,
    billboards: Vec<Billboard>,
    moved: bool,
}

impl Renderer {
    /// Prepares to draw `world` with the fastest kernel that this processor has.
    pub fn new(world: Arc<World>, look: Look) -> Self {
        let props = world.levels.iter().map(|level| level.props.len()).max().unwrap_or(0);
        Self {
            look,
            kernel: Kernel::fastest(),
            atlas: Atlas::new(&world.materials, look),
            stages: world.levels.iter().map(|_| None).collect(),
            columns: Vec::new(),
            billboards: Vec::with_capacity(props + 64),
            moved: false,
            world,
        }
    }

    /// The same renderer with another kernel. All kernels give the same pixels.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Changes a level's light and air, as the time of day does.
    pub fn set_atmosphere(&mut self, level: usize, atmosphere: Atmosphere) {
        let stage = self.stage(level);
        if std::mem::replace(&mut stage.atmosphere, atmosphere) != atmosphere {
            stage.light.mix(&atmosphere, None);
        }
    }

    /// Tints the marked cells of a level and dims the rest, in the lit look.
    pub fn highlight(&mut self, level: usize, cells: Option<&Grid<bool>>) {
        let stage = self.stage(level);
        stage.light.mix(&stage.atmosphere, cells);
    }

    fn stage(&mut self, level: usize) -> &mut Stage {
        self.stages[level]
            .get_or_insert_with(|| Stage::new(&self.world, &self.world.levels[level], self.look))
    }

    /// Fills the canvas with the view.
    pub fn draw(&mut self, scene: &Scene<'_>, canvas: &mut Canvas<'_>) {
        let (world, index) = (&*self.world, scene.camera.pose.level);
        let level = &world.levels[index];
        self.atlas.animate(scene.seconds);
        self.columns.resize_with(canvas.width().div_ceil(LANES), ColumnGroup::new);
        let shot = Shot {
            projection: Projection::new(scene.camera, level.scale, canvas.size()),
            scene,
            world,
            level,
            stage: self.stages[index].get_or_insert_with(|| Stage::new(world, level, self.look)),
            atlas: &self.atlas,
            look: self.look,
        };

        each_group(&mut self.columns, |left, group| cast::cast(&shot, left, group));
        sprites::collect(&shot, &self.columns, &mut self.billboards);
        if !self.billboards.is_empty() || self.columns.iter().any(ColumnGroup::has_pieces) {
            each_group(&mut self.columns, |left, group| {
                sprites::stack(shot.atlas, &self.billboards, left, group)
            });
        }
        paint::paint(self.kernel, &shot, &self.columns, canvas);

        self.moved =
            shot.stage.has_animated_surfaces || self.billboards.iter().any(Billboard::is_animated);
    }

    /// Whether the last frame may have shown an animation, and so goes out of date by itself.
    pub fn is_animated(&self) -> bool {
        self.moved
    }

    /// The distance, along the view's axis, to the wall in a column of the last frame.
    pub fn depth(&self, column: usize) -> f64 {
        self.columns.get(column / LANES).map_or(0.0, |group| group.depth[column % LANES].into())
    }
}

/// Runs `work` on every group in parallel, with the group's leftmost column.
fn each_group(columns: &mut [ColumnGroup], work: impl Fn(usize, &mut ColumnGroup) + Sync) {
    let groups = columns.par_iter_mut().enumerate().with_min_len(GROUPS_PER_TASK);
    groups.for_each(|(index, group)| work(index * LANES, group));
}
