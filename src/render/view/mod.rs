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
//! for each level a [`level_cache`]. Drawing a frame allocates nothing.

mod atlas;
mod camera;
mod cast;
mod context;
mod level_cache;
mod light_baker;
mod light_map;
mod mips;
mod paint;
mod scene;
mod shade;
mod span;
mod sprites;

use std::sync::Arc;

use glam::IVec2;
use rayon::prelude::*;

pub use camera::{Camera, Projection, ScreenPoint};
pub use paint::Kernel;
pub use scene::{Look, Scene};

use self::atlas::Atlas;
use self::context::FrameContext;
use self::level_cache::LevelCache;
use self::span::{ColumnGroup, LANES};
use self::sprites::Billboard;
use super::Canvas;
use crate::world::{Atmosphere, Grid, World};

/// Column groups per task: enough to outweigh the cost of handing work to another thread.
const GROUPS_PER_TASK: usize = 8;

/// Draws views of one world, on the current rayon thread pool.
#[derive(Debug)]
pub struct Renderer {
    world: Arc<World>,
    look: Look,
    kernel: Kernel,
    atlas: Atlas,
    /// By level, each prepared when it is first seen.
    caches: Vec<Option<LevelCache>>,
    columns: Vec<ColumnGroup>,
    billboards: Vec<Billboard>,
    is_animated: bool,
}

impl Renderer {
    /// Prepares to draw `world` with the fastest kernel that this processor has.
    pub fn new(world: Arc<World>, look: Look) -> Self {
        let props = world.levels.iter().map(|level| level.props.len()).max().unwrap_or(0);
        Self {
            look,
            kernel: Kernel::fastest(),
            atlas: Atlas::new(&world, look),
            caches: world.levels.iter().map(|_| None).collect(),
            columns: Vec::new(),
            billboards: Vec::with_capacity(props + 64),
            is_animated: false,
            world,
        }
    }

    /// The same renderer with another kernel. All kernels give the same pixels.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Changes a level's light and air, as the time of day does.
    pub fn set_atmosphere(&mut self, level: usize, atmosphere: Atmosphere) {
        let cache = self.level_cache(level);
        if std::mem::replace(&mut cache.atmosphere, atmosphere) != atmosphere {
            cache.light.mix(&atmosphere, None);
        }
    }

    /// Tints the marked cells of a level and dims the rest, in the lit look.
    pub fn highlight(&mut self, level: usize, cells: Option<&Grid<bool>>) {
        let cache = self.level_cache(level);
        cache.light.mix(&cache.atmosphere, cells);
    }

    fn level_cache(&mut self, level: usize) -> &mut LevelCache {
        self.caches[level].get_or_insert_with(|| {
            LevelCache::new(&self.world, &self.world.levels[level], self.look)
        })
    }

    /// Fills the canvas with the view.
    pub fn draw(&mut self, scene: &Scene<'_>, canvas: &mut Canvas<'_>) {
        self.atlas.animate(scene.seconds);
        let kernel = self.kernel;
        let (context, columns, billboards) = self.begin_frame(scene, canvas.size());

        each_group(columns, |left, group| cast::cast(&context, left, group));
        sprites::collect(&context, columns, billboards);
        if !billboards.is_empty() || columns.iter().any(ColumnGroup::has_fragments) {
            each_group(columns, |left, group| {
                sprites::stack(context.atlas, billboards, left, group)
            });
        }
        paint::paint(kernel, &context, columns, canvas);

        self.is_animated =
            context.cache.has_animated_surfaces || billboards.iter().any(Billboard::is_animated);
    }

    /// Runs only the first pass, for a caller that needs [`Self::depth`] and no picture.
    pub fn cast(&mut self, scene: &Scene<'_>, size: IVec2) {
        let (context, columns, _) = self.begin_frame(scene, size);
        each_group(columns, |left, group| cast::cast(&context, left, group));
    }

    /// What the passes read, and the two buffers that they write.
    fn begin_frame<'a>(
        &'a mut self,
        scene: &'a Scene<'a>,
        size: IVec2,
    ) -> (FrameContext<'a>, &'a mut [ColumnGroup], &'a mut Vec<Billboard>) {
        let (world, index) = (&*self.world, scene.camera.pose.level);
        let level = &world.levels[index];
        self.columns.resize_with((size.x as usize).div_ceil(LANES), ColumnGroup::new);
        let context = FrameContext {
            projection: Projection::new(scene.camera, level.scale, size),
            scene,
            world,
            level,
            cache: self.caches[index]
                .get_or_insert_with(|| LevelCache::new(world, level, self.look)),
            atlas: &self.atlas,
            look: self.look,
        };
        (context, &mut self.columns, &mut self.billboards)
    }

    /// Whether the last frame may have shown an animation, and so goes out of date by itself.
    pub fn is_animated(&self) -> bool {
        self.is_animated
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
