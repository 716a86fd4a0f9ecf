//! What surfaces look like.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use super::Paint;
use crate::texture::colour::OPAQUE;
use crate::texture::{Art, Picture, marks};

/// An entry in a world's [`Materials`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaterialId(u16);

impl MaterialId {
    /// As a ceiling: none, so the level's sky shows.
    pub const SKY: Self = Self(0);
    /// The floor and ceiling of void.
    pub const VOID: Self = Self(1);
    /// The shimmer of a boundary.
    pub const BOUNDARY: Self = Self(2);

    /// The position in [`Materials::iter`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The look of a surface or a sprite.
#[derive(Clone, Debug)]
pub struct Material {
    /// One picture, or the frames of an animation, all of one size.
    pub frames: Vec<Arc<Picture>>,
    /// Whether it is a single colour that the file stated.
    pub plain: bool,
    /// Whether it shines by its own light.
    pub glows: bool,
    /// The built-in picture that it was made from, if any.
    pub art: Option<Art>,
}

impl Material {
    /// A single `0xRRGGBB` colour.
    pub fn colour(rgb: u32) -> Self {
        Self { plain: true, ..Picture::new(1, 1, vec![rgb | OPAQUE]).into() }
    }

    /// From at least one frame.
    pub fn animated(frames: Vec<Arc<Picture>>) -> Self {
        Self { frames, plain: false, glows: false, art: None }
    }

    /// The same material, shining by its own light.
    pub fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }
}

impl From<Arc<Picture>> for Material {
    fn from(picture: Arc<Picture>) -> Self {
        Self::animated(vec![picture])
    }
}

impl From<Picture> for Material {
    fn from(picture: Picture) -> Self {
        Arc::new(picture).into()
    }
}

impl From<Art> for Material {
    fn from(art: Art) -> Self {
        Self { glows: art.glows(), art: Some(art), ..Self::animated(art.frames().to_vec()) }
    }
}

/// The materials of a world, beginning with the constants of [`MaterialId`].
#[derive(Clone, Debug)]
pub struct Materials {
    list: Vec<Material>,
    built_in: HashMap<Paint, MaterialId>,
    /// The first frame of each sheet. The others follow it.
    sheets: HashMap<Art, MaterialId>,
}

impl Default for Materials {
    fn default() -> Self {
        let list = vec![
            Material::colour(0),
            Material::from(marks::void()).glowing(),
            Material::from(marks::boundary()).glowing(),
        ];
        Self { list, built_in: HashMap::new(), sheets: HashMap::new() }
    }
}

impl Materials {
    /// Adds a material. No reader comes near the 65,536 that there is room for.
    pub fn add(&mut self, material: impl Into<Material>) -> MaterialId {
        let Ok(index) = u16::try_from(self.list.len()) else { return MaterialId::VOID };
        self.list.push(material.into());
        MaterialId(index)
    }

    /// The material of a built-in picture, added on first use.
    pub fn art(&mut self, art: Art) -> MaterialId {
        self.paint(art.into())
    }

    /// The same, for one that may be in another colour.
    pub fn paint(&mut self, paint: Paint) -> MaterialId {
        if let Some(&id) = self.built_in.get(&paint) {
            return id;
        }
        let id = self.add(paint);
        self.built_in.insert(paint, id);
        id
    }

    /// Adds each frame of a built-in picture as a still of its own, for the game to choose among.
    /// After the last comes the first again, without its margins, as an icon.
    pub(super) fn add_sheet(&mut self, sheet: Art) {
        if !self.sheets.contains_key(&sheet) {
            self.sheets.insert(sheet, MaterialId(self.list.len() as u16));
            self.list.extend(sheet.frames().iter().cloned().map(Material::from));
            self.list.push(sheet.picture().trimmed().into());
        }
    }

    /// The material that [`Self::art`] has added. If it never was, this is void, so that the
    /// mistake is visible.
    pub fn find(&self, art: Art) -> MaterialId {
        self.built_in.get(&art.into()).copied().unwrap_or(MaterialId::VOID)
    }

    /// The same for a frame that [`Self::add_sheet`] has added.
    pub(super) fn find_frame(&self, sheet: Art, frame: usize) -> MaterialId {
        self.sheets.get(&sheet).map_or(MaterialId::VOID, |first| MaterialId(first.0 + frame as u16))
    }

    /// Every material, in the order of [`MaterialId::index`].
    pub fn iter(&self) -> impl Iterator<Item = (MaterialId, &Material)> {
        (0..=u16::MAX).map(MaterialId).zip(&self.list)
    }
}

impl Index<MaterialId> for Materials {
    type Output = Material;

    fn index(&self, id: MaterialId) -> &Material {
        &self.list[id.index()]
    }
}
