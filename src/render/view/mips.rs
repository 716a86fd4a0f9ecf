//! Which sizes of a picture are kept, and which of them suits a size on screen.
//!
//! Level `n` suits a picture drawn about `2^n` pixels across. A wall seen at a slant loses its
//! width long before its height, so walls also have narrowed levels, which keep their rows.

use std::borrow::Cow;

use crate::texture::Picture;
use crate::world::{MaterialId, Shape, World};

const LEVELS: usize = 12;

/// How many times a level's width may be halved, from none.
const NARROWINGS: usize = 5;

/// One table for each level of width, at each narrowing.
pub const MIP_TABLES: usize = LEVELS * NARROWINGS;

/// Larger levels are not narrowed: it would take much memory, and hardly show.
const LARGEST_NARROWED: usize = 8;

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
    /// For each material of a world.
    pub fn of_materials(world: &World) -> Vec<Self> {
        let mut fits = vec![Self::Proportional; world.materials.iter().count()];
        let mut set = |material: MaterialId, fit: Self| {
            let slot = &mut fits[material.index()];
            *slot = if *slot == Self::Upright { *slot } else { fit };
        };
        for level in &world.levels {
            for tile in level.tiles.palette() {
                set(tile.ceiling, Self::Level);
                if level.appearance.floor_repeat.is_none() {
                    set(tile.floor, Self::Level);
                }
                match tile.shape {
                    Shape::Wall(faces) => faces.into_iter().for_each(|it| set(it, Self::Upright)),
                    Shape::Masked(face) | Shape::Low(face) => set(face, Self::Upright),
                    _ => {}
                }
            }
            level.segments.iter().for_each(|segment| set(segment.material, Self::Upright));
        }
        fits
    }
}

/// The table for a picture drawn `width` pixels across, and at least as many high.
pub fn table(width: f64, height: f64) -> usize {
    let level = |pixels: f64| (((pixels * 1.4) as u32 | 1).ilog2() as usize).min(LEVELS - 1);
    let across = level(width);
    let narrowing = level(height).min(LARGEST_NARROWED).saturating_sub(across).min(NARROWINGS - 1);
    across * NARROWINGS + narrowing
}

/// Gives `keep` each table that [`table`] can choose, with the picture at that table's size.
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

/// Halves a picture until its width and height suit these levels.
fn shrink(mip: &mut Cow<'_, Picture>, levels: [usize; 2], fit: Fit) {
    let [width, height] = levels.map(|level| ((3 << level) / 2).min(MAX_SIDE));
    while mip.width() > width || mip.height() > height {
        let too_long = [mip.width() > width, mip.height() > height];
        *mip = Cow::Owned(mip.halved_along(too_long.map(|it| it || fit == Fit::Proportional)));
    }
}
