//! The library's promise: a few types that stay the same while the modules behind them change.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use glam::DVec2;

use crate::diagnostic::Diagnostic;
use crate::disk::Disk;
use crate::formats::{Loader, Options};
use crate::render::{self, Camera, Canvas, Look};
use crate::world::{Pose, World, cell_of};

/// Every fault of the map at `path`, errors first. It is valid if none is an error.
pub fn check(path: impl AsRef<Path>, options: &Options) -> Vec<Diagnostic> {
    Loader::new(&Disk).load(path.as_ref(), options).diagnostics
}

/// Why a map could not be loaded or drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The map has errors. These are all its faults, errors first.
    Rejected(Vec<Diagnostic>),
    /// The viewpoint is outside the map, or one of its numbers is out of range.
    Viewpoint,
    /// The pixels are not a whole number of rows, or a side is over 16,384.
    FrameSize,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rejected(faults) => {
                faults.first().map_or("the map is not valid", Diagnostic::message)
            }
            Self::Viewpoint => "the viewpoint is outside the map or out of range",
            Self::FrameSize => "the pixels do not make a frame of that width",
        })
    }
}

impl std::error::Error for Error {}

/// A map with no errors.
#[derive(Clone, Debug)]
pub struct Map {
    world: Arc<World>,
    diagnostics: Vec<Diagnostic>,
}

impl Map {
    /// Reads a map of any supported format, and the pictures that it names.
    pub fn load(path: impl AsRef<Path>, options: &Options) -> Result<Self, Error> {
        let loaded = Loader::new(&Disk).load(path.as_ref(), options);
        match (loaded.is_ok(), loaded.map) {
            (true, Some(map)) => Ok(Self { world: map.world, diagnostics: loaded.diagnostics }),
            _ => Err(Error::Rejected(loaded.diagnostics)),
        }
    }

    /// The map's own title, or else its file's name without the extension.
    pub fn name(&self) -> &str {
        &self.world.name
    }

    /// Its warnings and notes.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// What the player sees first.
    pub fn start(&self) -> Viewpoint {
        let Pose { level, position, heading } = self.world.start;
        Viewpoint {
            level,
            x: position.x,
            y: position.y,
            heading: heading.to_degrees(),
            fov: Camera::DEFAULT_FOV,
        }
    }
}

/// Where a frame is seen from. Take [`Map::start`] and change it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The level, counted from 0.
    pub level: usize,
    /// Cells east of the map's west edge.
    pub x: f64,
    /// Cells south of the map's north edge.
    pub y: f64,
    /// Degrees: east 0, south 90, west 180, north 270.
    pub heading: f64,
    /// The horizontal field of view: 10 to 170 degrees.
    pub fov: f64,
}

/// Draws first-person frames of one map, on the current `rayon` thread pool.
#[derive(Debug)]
pub struct Renderer {
    world: Arc<World>,
    inner: render::Renderer,
}

impl Renderer {
    /// Prepares a map's pictures for drawing. Keep the renderer from frame to frame.
    pub fn new(map: &Map, look: Look) -> Self {
        Self {
            world: Arc::clone(&map.world),
            inner: render::Renderer::new(Arc::clone(&map.world), look),
        }
    }

    /// Fills `pixels` with `0x00RRGGBB` values, in rows of `width` from the top left.
    pub fn draw(
        &mut self,
        viewpoint: &Viewpoint,
        width: usize,
        pixels: &mut [u32],
    ) -> Result<(), Error> {
        let &Viewpoint { level, x, y, heading, fov } = viewpoint;
        let pose = Pose { level, position: DVec2::new(x, y), heading: heading.to_radians() };
        let inside = self
            .world
            .levels
            .get(level)
            .is_some_and(|level| level.tiles.contains(cell_of(pose.position)));
        if !inside || !(x + y + heading).is_finite() || !Camera::FOV_RANGE.contains(&fov) {
            return Err(Error::Viewpoint);
        }
        let mut canvas = Canvas::new(pixels, width).ok_or(Error::FrameSize)?;
        self.inner.draw(&Camera { fov: fov.to_radians(), ..Camera::new(pose) }.into(), &mut canvas);
        Ok(())
    }
}
