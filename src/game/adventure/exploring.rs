//! Remembers what the player has seen.

use glam::DVec2;

use crate::world::{Grid, Level, Pose, Walk, World, neighbourhood};

/// How far the player takes in, in wall heights.
const SIGHT: f64 = 12.0;

/// The rays in a fan of about a right angle. Each step casts a few, and the next step the next few.
const RAYS: u32 = 160;
const RAYS_PER_STEP: u32 = 16;

#[derive(Debug)]
pub struct Explored {
    levels: Vec<Grid<bool>>,
    next_ray: u32,
}

impl Explored {
    pub const STEPS_PER_SWEEP: u32 = RAYS / RAYS_PER_STEP;

    pub fn new(world: &World) -> Self {
        Self {
            levels: world
                .levels
                .iter()
                .map(|level| Grid::filled(level.tiles.size(), false))
                .collect(),
            next_ray: 0,
        }
    }

    pub fn level(&self, level: usize) -> &Grid<bool> {
        &self.levels[level]
    }

    pub fn look_around(&mut self, level: &Level, pose: Pose) {
        let seen = &mut self.levels[pose.level];
        let mut mark = |cell: glam::IVec2| seen.get_mut(cell).map(|cell| *cell = true).is_some();
        neighbourhood(pose.spot().cell, 1).for_each(|cell| _ = mark(cell));
        for ray in self.next_ray..self.next_ray + RAYS_PER_STEP {
            let angle = pose.heading + 1.5 * (f64::from(ray) / f64::from(RAYS) - 0.5);
            let mut walk = Walk::new(pose.position, DVec2::from_angle(angle));
            while walk.entry < SIGHT * level.scale
                && mark(walk.cell)
                && !level.tiles.get(walk.cell).is_opaque()
            {
                walk.step();
            }
        }
        self.next_ray = (self.next_ray + RAYS_PER_STEP) % RAYS;
    }
}
