//! How each kind of cell looks from above.

use glam::IVec2;

use crate::texture::colour::{self, Ink};
use crate::texture::marks::{VOID_DARK, VOID_GLOW};
use crate::world::{Footing, Shape, Tile};

/// Floor that has no picture of its own.
pub const PAPER: u32 = 0xec_e4_cf;

/// Walls, thick or thin.
pub const STONE: u32 = 0x46_50_6b;

/// Fences, thick or thin.
pub const FENCE: u32 = 0x2f_7f_c4;

/// The cell of a secret door.
pub const SECRET: u32 = 0x8f_84_c8;

/// Lines are ruled between cells that are at least this many pixels wide.
const RULED_FROM: f64 = 7.0;

/// The ink of those lines, where a cell is `scale` pixels wide.
pub fn grid_line(scale: f64) -> Ink {
    Ink::new(0, if scale >= RULED_FROM { 30 } else { 0 })
}

/// A kind of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Reached,
    Unreached,
    Impassable,
    Wall,
    Fence,
    Low,
    Boundary,
    Void,
}

impl Mark {
    pub const ALL: [Self; 8] = [
        Self::Reached,
        Self::Unreached,
        Self::Impassable,
        Self::Wall,
        Self::Fence,
        Self::Low,
        Self::Boundary,
        Self::Void,
    ];

    pub fn of(tile: &Tile, reached: bool) -> Self {
        match (tile.shape, tile.footing) {
            (Shape::Void, _) => Self::Void,
            (Shape::Wall(_), _) if tile.is_opaque() => Self::Wall,
            // Drawn as floor here. The polygon that covers it is filled in afterwards.
            (_, Footing::Covered) => Self::Reached,
            (Shape::Masked(_), _) => Self::Fence,
            (Shape::Wall(_), _) => Self::Low,
            (Shape::Boundary, _) => Self::Boundary,
            (Shape::Open, Footing::Impassable) => Self::Impassable,
            (Shape::Open, _) if reached => Self::Reached,
            (Shape::Open, _) => Self::Unreached,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Reached => "reached",
            Self::Unreached => "unreachable",
            Self::Impassable => "impassable",
            Self::Wall => "wall",
            Self::Fence => "fence",
            Self::Low => "obstacle",
            Self::Boundary => "boundary",
            Self::Void => "void",
        }
    }

    /// The colour at `pixel`, over a floor of colour `floor`. Patterns repeat every `pitch` pixels,
    /// which is a power of two.
    pub fn colour(self, floor: u32, pixel: IVec2, pitch: i32) -> u32 {
        let phase = |at: i32| at & (pitch - 1);
        let thin = (pitch / 8).max(1);
        // An ink over the floor, with one opacity on the pattern and another between.
        let shaded = |ink: u32, on: bool, strong: u32, weak: u32| {
            colour::mix(floor, ink, if on { strong } else { weak })
        };
        match self {
            Self::Reached => floor,
            // Hatching.
            Self::Unreached => shaded(0x55_5a_68, phase(pixel.x + pixel.y) < 2 * thin, 215, 120),
            // Dots.
            Self::Impassable => {
                shaded(0x20_18_18, phase(pixel.x) < 2 * thin && phase(pixel.y) < 2 * thin, 190, 0)
            }
            Self::Wall => STONE,
            // Upright, level and slanted stripes.
            Self::Fence => shaded(FENCE, phase(pixel.x * 2) < pitch / 2, 255, 130),
            Self::Low => shaded(0x7a_55_36, phase(pixel.y * 2) < pitch / 2, 240, 170),
            Self::Boundary => shaded(0x19_b8_c9, phase(pixel.x - pixel.y) < pitch / 2, 255, 110),
            // Small crosses, far apart.
            Self::Void => {
                let (x, y) = (pixel.x & (2 * pitch - 1), pixel.y & (2 * pitch - 1));
                let arm = |along: i32, across: i32| {
                    along < 5 * thin && (2 * thin..3 * thin).contains(&across)
                };
                colour::mix(VOID_DARK, VOID_GLOW, if arm(x, y) || arm(y, x) { 120 } else { 14 })
            }
        }
    }
}
