//! Every picture of a world in one array, so that eight pixels of different materials can be
//! fetched by one gather.
//!
//! Each picture is stored at several sizes, its [mip levels](super::mips). There is a [`MipTable`]
//! for each size on screen, which says where every material's level for that size is. An animation
//! is played by pointing the tables at another frame.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::Look;
use super::mips::{self, Fit, MIP_TABLES};
use crate::texture::{Art, Picture};
use crate::world::{MaterialId, World};

/// Animation frames per second.
const FRAME_RATE: f64 = 8.0;

/// One mip level of one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct MipLevel {
    /// The index in the atlas of its top left texel.
    pub base: u32,
    /// The height in the upper 16 bits and the width in the lower, as the kernel multiplies them.
    pub size: u32,
}

impl MipLevel {
    pub fn width(self) -> u32 {
        self.size & 0xffff
    }

    pub fn height(self) -> u32 {
        self.size >> 16
    }
}

/// One frame's entry for each mip table.
type MipChain = [MipLevel; MIP_TABLES];

/// Two mip levels to be blended.
#[derive(Clone, Copy, Debug)]
pub struct MipPair {
    pub fine: MipLevel,
    pub coarse: MipLevel,
    /// How much of the coarse one shows, 0 to 256.
    pub coarse_weight: u32,
}

impl From<MipLevel> for MipPair {
    fn from(level: MipLevel) -> Self {
        Self { fine: level, coarse: level, coarse_weight: 0 }
    }
}

/// Each material's mip level for one size on screen, as two arrays to gather from.
#[derive(Clone, Debug, Default)]
pub struct MipTable {
    pub bases: Vec<u32>,
    pub sizes: Vec<u32>,
}

impl MipTable {
    pub fn get(&self, material: usize) -> MipLevel {
        MipLevel { base: self.bases[material], size: self.sizes[material] }
    }
}

#[derive(Debug, Default)]
pub struct Atlas {
    texels: Vec<u32>,
    /// For the current frame of each material.
    mip_tables: Vec<MipTable>,
    animations: Vec<Animation>,
    /// What is in the texels, for the next version of the world to use again.
    stored: Vec<Stored>,
}

/// One frame of a material, and where its mip levels are.
#[derive(Debug)]
struct Stored {
    picture: Arc<Picture>,
    usage: Usage,
    levels: MipChain,
}

/// What decides a picture's mip levels, besides its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Usage {
    fit: Fit,
    /// Whether it is a plain colour, which the lit look shows as paving.
    is_paved: bool,
}

/// A material that has several frames.
#[derive(Debug)]
struct Animation {
    material: usize,
    frames: Vec<MipChain>,
}

impl Atlas {
    /// Fills the tables with a world's materials. Pictures that are here already, from an earlier
    /// version of that world, are not stored again.
    pub fn load(&mut self, world: &World, look: Look) {
        (self.mip_tables, self.animations) = (vec![MipTable::default(); MIP_TABLES], Vec::new());
        let earlier = self.stored.len();
        for ((id, material), fit) in world.materials.iter().zip(Fit::of_materials(world)) {
            let usage = Usage { fit, is_paved: material.plain && id != MaterialId::SKY };
            let levels = |picture: &Arc<Picture>| {
                self.find(picture, usage, earlier).unwrap_or_else(|| self.add(picture, usage, look))
            };
            let frames: Vec<_> = material.frames.iter().map(levels).collect();
            for (table, mip) in self.mip_tables.iter_mut().zip(frames[0]) {
                table.bases.push(mip.base);
                table.sizes.push(mip.size);
            }
            if frames.len() > 1 {
                self.animations.push(Animation { material: id.index(), frames });
            }
        }
    }

    /// Looks for a picture among the first `count` that were stored. Most versions of a world share
    /// their pictures, so addresses are compared before any pixels are.
    fn find(&self, picture: &Arc<Picture>, usage: Usage, count: usize) -> Option<MipChain> {
        let candidates = || self.stored[..count].iter().filter(|it| it.usage == usage);
        let shared = candidates().find(|it| Arc::ptr_eq(&it.picture, picture));
        shared.or_else(|| candidates().find(|it| it.picture == *picture)).map(|it| it.levels)
    }

    fn add(&mut self, picture: &Arc<Picture>, usage: Usage, look: Look) -> MipChain {
        let levels = match look {
            Look::Flat => [self.store(picture); MIP_TABLES],
            Look::Lit if usage.is_paved => self.store_mips(&paved(picture), usage.fit),
            Look::Lit => self.store_mips(picture, usage.fit),
        };
        self.stored.push(Stored { picture: Arc::clone(picture), usage, levels });
        levels
    }

    /// Stores a picture, and under it one more row for [`Self::opaque_rows`]. For each column, that
    /// has the first row that shows in its upper 16 bits, and the row after the last in its lower.
    fn store(&mut self, picture: &Picture) -> MipLevel {
        let base = self.texels.len() as u32;
        self.texels.extend_from_slice(picture.pixels());
        self.texels.extend((0..picture.width()).map(|x| {
            let is_opaque = |&y: &u32| picture.get(x, y) >> 24 != 0;
            let first = (0..picture.height()).find(is_opaque).unwrap_or(0);
            let end = (0..picture.height()).rfind(is_opaque).map_or(0, |last| last + 1);
            first << 16 | end
        }));
        MipLevel { base, size: picture.height() << 16 | picture.width() }
    }

    /// Stores each size of a picture once, and gives the level for each table.
    fn store_mips(&mut self, picture: &Picture, fit: Fit) -> MipChain {
        let mut by_size = HashMap::new();
        let mut chosen = [MipLevel::default(); MIP_TABLES];
        mips::for_each(picture, fit, |table, mip| {
            let size = (mip.width(), mip.height());
            chosen[table] = *by_size.entry(size).or_insert_with(|| self.store(mip));
        });
        chosen
    }

    /// Turns every animation to its frame for a time.
    pub fn animate(&mut self, seconds: f64) {
        for Animation { material, frames } in &self.animations {
            let frame = frames[(seconds * FRAME_RATE) as usize % frames.len()];
            for (table, mip) in self.mip_tables.iter_mut().zip(frame) {
                table.bases[*material] = mip.base;
            }
        }
    }

    /// The rows outside which one column of a picture is transparent. `column.base` is its top texel.
    pub fn opaque_rows(&self, column: MipLevel) -> Range<u32> {
        let rows = self.texels[(column.base + column.width() * column.height()) as usize];
        rows >> 16..rows & 0xffff
    }

    pub fn texels(&self) -> &[u32] {
        &self.texels
    }

    /// The mip levels for a picture drawn `pixels` across: about one texel to a pixel, so that
    /// nothing shimmers.
    pub fn mip_table(&self, pixels: f64) -> &MipTable {
        &self.mip_tables[mips::table(pixels)]
    }

    pub fn get(&self, material: MaterialId, pixels: f64) -> MipLevel {
        self.mip_table(pixels).get(material.index())
    }

    /// The levels for a wall, which is narrower than it is high when it is seen at a slant.
    #[inline]
    pub fn get_upright(&self, material: MaterialId, width: f64, height: f64) -> MipPair {
        let ([fine, coarse], nearness) = mips::upright_tables(width, height);
        let level = |table: usize| self.mip_tables[table].get(material.index());
        match (level(fine), level(coarse), (nearness * 256.0) as u32) {
            (fine, coarse, weight) if weight == 256 || fine.base == coarse.base => coarse.into(),
            (fine, _, 0) => fine.into(),
            (fine, coarse, coarse_weight) => MipPair { fine, coarse, coarse_weight },
        }
    }
}

/// A plain colour gives no sense of speed or distance, so the lit look shows it as faint slabs.
fn paved(colour: &Picture) -> Picture {
    Art::Paving.picture().recoloured(colour.get(0, 0))
}
