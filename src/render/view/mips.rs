//! Which sizes of a picture are kept, and which of them suits a size on screen.
//!
//! Level `n` suits a picture drawn about `2^n` pixels across, so a higher level is finer. A floor or
//! a sprite takes the nearest level. A wall is a blend of the two that its size lies between, so no
//! edge shows where they change.
//!
//! A wall seen at a slant loses its width long before its height, so walls also have *narrowed*
//! levels. Table `n * NARROWINGS + k` has them about `2^n` texels wide and `2^(n + k)` high.

use std::borrow::Cow;
use std::ops::Range;

use crate::texture::Picture;
use crate::world::{MaterialId, Shape, World};

/// From 1 pixel across to [`MAX_SIDE`].
const LEVELS: usize = 12;

/// A level's width is halved from 0 to one less than this many times.
const NARROWINGS: usize = 5;

/// One table for each level of width, at each narrowing.
pub const MIP_TABLES: usize = LEVELS * NARROWINGS;

/// Larger levels are not narrowed: it would take much memory, and hardly show.
const LARGEST_NARROWED: usize = 8;

/// A wall fades from one level to the next finer while a texel grows through this many pixels. Only
/// then does it cost two gathers.
const FADE: Range<f64> = 1.15..1.75;

/// About the square root of 2. Multiplying by it makes [`log2`] round to the nearest.
const HALF_LEVEL: f64 = 1.4;

/// The longest side that is kept.
const MAX_SIDE: u32 = 2048;

/// How a material is laid on the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// In its own proportions, as a sprite or the sky is.
    Proportional,
    /// Stretched over a square of floor or ceiling.
    Level,
    /// Stretched over a square of wall.
    Upright,
}

impl Fit {
    /// For each material of a world. One that is on both walls and floors is upright.
    pub fn of_materials(world: &World) -> Vec<Self> {
        let mut fits = vec![Self::Proportional; world.materials.iter().count()];
        let mut set = |material: MaterialId, fit: Self| {
            let slot = &mut fits[material.index()];
            if *slot != Self::Upright {
                *slot = fit;
            }
        };
        for level in &world.levels {
            for tile in level.tiles.palette() {
                set(tile.ceiling, Self::Level);
                if level.appearance.floor_repeat.is_none() {
                    set(tile.floor, Self::Level);
                }
                match tile.shape {
                    Shape::Wall(faces) => faces.into_iter().for_each(|it| set(it, Self::Upright)),
                    Shape::Masked(face) => set(face, Self::Upright),
                    _ => {}
                }
                let sides = tile.riser.into_iter().chain(tile.lintel);
                for side in sides.filter(|&side| side != tile.floor && side != tile.ceiling) {
                    set(side, Self::Upright);
                }
            }
            level.segments.iter().for_each(|segment| set(segment.material, Self::Upright));
        }
        fits
    }
}

/// The table that is nearest to one texel for each pixel, for a picture drawn `pixels` across.
pub fn table(pixels: f64) -> usize {
    log2(pixels * HALF_LEVEL).min(LEVELS - 1) * NARROWINGS
}

/// The two tables between which lies a wall drawn `width` pixels across and `height` high, the finer
/// first, and how near it is to the coarser, 0 to 1.
#[inline]
pub fn upright_tables(width: f64, height: f64) -> ([usize; 2], f64) {
    let coarse = log2(width).min(LEVELS - 2);
    let narrowing = log2(HALF_LEVEL * height / width).min(NARROWINGS - 1);
    let table =
        |level: usize| level * NARROWINGS + narrowing.min(LARGEST_NARROWED.saturating_sub(level));
    let pixels_per_texel = width / f64::from(1 << coarse);
    let nearness = (FADE.end - pixels_per_texel) * (FADE.end - FADE.start).recip();
    ([table(coarse + 1), table(coarse)], nearness.clamp(0.0, 1.0))
}

/// Rounded down, and at least 0.
fn log2(value: f64) -> usize {
    (value as u32 | 1).ilog2() as usize
}

/// Gives `keep` each table that can be chosen, with the picture at that table's size.
pub fn for_each(picture: &Picture, fit: Fit, mut keep: impl FnMut(usize, &Picture)) {
    let mut mip = Cow::Borrowed(picture);
    for level in (0..LEVELS).rev() {
        shrink(&mut mip, [level, level], fit);
        if fit != Fit::Upright {
            (0..NARROWINGS).for_each(|narrowing| keep(level * NARROWINGS + narrowing, &mip));
            continue;
        }
        let mut narrow = Cow::Borrowed(&*mip);
        let most = if level > LARGEST_NARROWED { 0 } else { level.min(NARROWINGS - 1) };
        for narrowing in 0..=most {
            shrink(&mut narrow, [level - narrowing, level], fit);
            keep((level - narrowing) * NARROWINGS + narrowing, &narrow);
        }
    }
}

/// Halves a picture until its width and height suit these levels. Level `n` takes up to one and a
/// half times `2^n` texels, since a picture's sides need not be powers of two.
fn shrink(mip: &mut Cow<'_, Picture>, levels: [usize; 2], fit: Fit) {
    let [width, height] = levels.map(|level| ((3 << level) / 2).min(MAX_SIDE));
    while mip.width() > width || mip.height() > height {
        let too_long = [mip.width() > width, mip.height() > height];
        *mip = Cow::Owned(mip.halved_along(too_long.map(|it| it || fit == Fit::Proportional)));
    }
}
