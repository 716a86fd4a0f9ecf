//! The first-person view: cast by column, paint by row.
//!
//! The textbook raycaster draws each column as soon as its ray lands, and so writes the frame
//! downwards at a cache miss a pixel. Here a frame is made in three passes, each on every core:
//!
//! 1. [`cast`] follows one ray per column. It draws nothing, and only notes which rows of its
//!    [`column`] show which floor, ceiling or wall. Each [`group`] of eight columns then lays its
//!    notes side by side in [`packet`]s, one column to each lane of a vector register.
//! 2. [`sprites`] adds the billboards in view to those groups, in order of depth.
//! 3. [`paint`] fills bands of rows, eight columns at a time: floors and ceilings, then walls, then
//!    fences and sprites from far to near.
//!
//! Whatever does not change from frame to frame is prepared once: the [`atlas`] of all pictures, and
//! for each level a [`level_cache`]. Buffers are kept, so once they have grown a frame allocates
//! nothing. `docs/raycasting.md` teaches the method.

mod atlas;
mod camera;
mod cast;
mod column;
mod context;
mod distances;
mod face;
mod floor_map;
mod group;
mod level_cache;
mod light_baker;
mod light_map;
mod mips;
mod packet;
mod paint;
mod scene;
mod sectors;
mod shade;
mod shortcuts;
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
use self::group::ColumnGroup;
use self::level_cache::LevelCache;
use self::light_map::LightMap;
use self::packet::LANES;
use self::paint::Painter;
use self::sprites::Billboard;
use super::Canvas;
use crate::world::{Atmosphere, Grid, World};

/// Column groups per task: enough to outweigh the cost of handing work to another thread.
const GROUPS_PER_TASK: usize = 8;

/// Room for this many billboards besides the props is made at the start, so that frames need not
/// allocate as enemies and missiles come into view.
const SPARE_BILLBOARDS: usize = 64;

/// Draws views of one world, on the current rayon thread pool.
#[derive(Debug)]
pub struct Renderer {
    world: Arc<World>,
    look: Look,
    atlas: Atlas,
    /// The most samples of light that a level may have.
    light_samples: usize,
    /// After [`Self::revise`], the light of the version before, until a level's cache takes it.
    earlier_light: Option<LightMap>,
    /// Whether a cache has that light, and so is still to be baked.
    is_light_stale: bool,
    /// By level, each prepared when it is first seen.
    caches: Vec<Option<LevelCache>>,
    buffers: Buffers,
    /// Whether the last frame may have shown an animated picture.
    is_animated: bool,
}

/// What each of the three passes writes.
#[derive(Debug)]
struct Buffers {
    groups: Vec<ColumnGroup>,
    billboards: Vec<Billboard>,
    painter: Painter,
}

impl Renderer {
    /// Prepares to draw `world` with the fastest kernel that this processor has.
    pub fn new(world: Arc<World>, look: Look) -> Self {
        let props = world.levels.iter().map(|level| level.props.len()).max().unwrap_or(0);
        let mut atlas = Atlas::default();
        atlas.load(&world, look);
        Self {
            look,
            atlas,
            light_samples: LightMap::FINE,
            earlier_light: None,
            is_light_stale: false,
            caches: world.levels.iter().map(|_| None).collect(),
            buffers: Buffers {
                groups: Vec::new(),
                billboards: Vec::with_capacity(props + SPARE_BILLBOARDS),
                painter: Painter::new(Kernel::fastest()),
            },
            is_animated: false,
            world,
        }
    }

    /// The same renderer with another kernel. All kernels give the same pixels.
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        self.buffers.painter = Painter::new(kernel);
        self
    }

    /// Moves to another version of a world that is being edited, which has one level.
    ///
    /// This must be quick. So pictures that are in the atlas stay there, a large level gets coarser
    /// light, and the first frame is drawn in the earlier version's light if the grid's size allows.
    pub fn revise(&mut self, world: Arc<World>) {
        self.atlas.load(&world, self.look);
        let is_same_size = world.levels[0].tiles.size() == self.world.levels[0].tiles.size();
        let light = self.caches[0].take().map(|cache| cache.light).or(self.earlier_light.take());
        self.caches = world.levels.iter().map(|_| None).collect();
        self.earlier_light = light.filter(|_| is_same_size);
        self.light_samples = LightMap::COARSE;
        self.world = world;
    }

    /// Changes a level's light and air, as the time of day does.
    pub fn set_atmosphere(&mut self, level: usize, atmosphere: Atmosphere) {
        let cache = self.level_cache(level);
        if cache.atmosphere != atmosphere {
            cache.atmosphere = atmosphere;
            cache.light.mix(&atmosphere, None);
        }
    }

    /// Shades all but the marked cells of a level, in the lit look.
    pub fn highlight(&mut self, level: usize, cells: Option<&Grid<bool>>) {
        let cache = self.level_cache(level);
        cache.light.mix(&cache.atmosphere, cells);
    }

    /// Makes a level's cache if there is none, and otherwise bakes its light if that is stale.
    fn level_cache(&mut self, index: usize) -> &mut LevelCache {
        let (world, level) = (&*self.world, &self.world.levels[index]);
        let bake = || match self.look {
            Look::Lit => LightMap::bake(world, level, self.light_samples),
            Look::Flat => LightMap::uniform(),
        };
        match &mut self.caches[index] {
            Some(cache) => {
                if std::mem::take(&mut self.is_light_stale) {
                    cache.light = bake();
                }
                cache
            }
            empty @ None => {
                let earlier = self.earlier_light.take();
                self.is_light_stale = earlier.is_some();
                empty.insert(LevelCache::new(world, level, || earlier.unwrap_or_else(bake)))
            }
        }
    }

    /// Fills the canvas with the view.
    pub fn draw(&mut self, scene: &Scene<'_>, canvas: &mut Canvas<'_>) {
        self.atlas.animate(scene.seconds);
        let (context, Buffers { groups, billboards, painter }) =
            self.begin_frame(scene, canvas.size());

        each_group(groups, |left, group| group.cast(&context, left));
        sprites::collect(&context, groups, billboards);
        if !billboards.is_empty() || groups.iter().any(ColumnGroup::has_masked) {
            each_group(groups, |left, group| sprites::stack(&context, billboards, left, group));
        }
        painter.paint(&context, groups, canvas);

        self.is_animated =
            context.cache.has_animated_surfaces || billboards.iter().any(|it| it.is_animated);
    }

    /// Runs only the first pass, for a caller that needs [`Self::depth`] and no picture.
    pub fn cast(&mut self, scene: &Scene<'_>, size: IVec2) {
        let (context, buffers) = self.begin_frame(scene, size);
        each_group(&mut buffers.groups, |left, group| group.cast(&context, left));
    }

    /// What the passes read, and what they write.
    fn begin_frame<'a>(
        &'a mut self,
        scene: &'a Scene<'a>,
        size: IVec2,
    ) -> (FrameContext<'a>, &'a mut Buffers) {
        let index = scene.camera.pose.level;
        self.level_cache(index);
        let (world, level) = (&*self.world, &self.world.levels[index]);
        self.buffers.groups.resize_with((size.x as usize).div_ceil(LANES), ColumnGroup::new);
        let context = FrameContext {
            projection: Projection::new(scene.camera, level, size),
            scene,
            world,
            level,
            cache: self.caches[index].as_ref().expect("it has just been prepared"),
            atlas: &self.atlas,
            look: self.look,
        };
        (context, &mut self.buffers)
    }

    /// Whether the next frame may differ from the last even if nothing moves.
    pub fn is_animated(&self) -> bool {
        self.is_animated || self.is_light_stale
    }

    /// How far a column of the last frame sees at eye level, along the view's axis.
    pub fn depth(&self, column: usize) -> f64 {
        let group = self.buffers.groups.get(column / LANES);
        group.map_or(0.0, |group| group.depth[column % LANES].into())
    }

    /// Whether something at a depth would show at a pixel of the last frame.
    pub fn shows(&self, pixel: IVec2, depth: f64) -> bool {
        let x = pixel.x as usize;
        let column = self.buffers.groups.get(x / LANES).map(|group| &group.columns[x % LANES]);
        column.is_some_and(|column| depth < column.depth_at(pixel.y).into())
    }
}

/// Runs `work` on every group in parallel, with the group's leftmost column.
fn each_group(groups: &mut [ColumnGroup], work: impl Fn(usize, &mut ColumnGroup) + Sync) {
    let groups = groups.par_iter_mut().enumerate().with_min_len(GROUPS_PER_TASK);
    groups.for_each(|(index, group)| work(index * LANES, group));
}
