//! Turns the header's values into materials.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use glam::Vec3;

use super::definition::{Definition, Property};
use super::entry::Entry;
use super::header::{Header, Identifier};
use super::lookup::{self, Found};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::formats::ReadContext;
use crate::texture::{Art, Picture, colour, marks};
use crate::world::{Atmosphere, Material, MaterialId, Materials, Shape, Side};

/// Stands in for a floor or ceiling colour that could not be read.
const GREY: u32 = 0x60_60_68;

/// A sprite's picture.
#[derive(Clone, Copy, Debug)]
pub enum SpriteArt {
    /// At its natural size.
    BuiltIn(Art),
    /// A wall high, as the 2020 edition draws them.
    Own(MaterialId),
}

/// How the cells of a defined character look. What is not set comes from the header or a neighbour.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellStyle {
    pub shape: Option<Shape>,
    pub door: Option<MaterialId>,
    pub sprite: Option<SpriteArt>,
    pub floor: Option<MaterialId>,
    pub ceiling: Option<MaterialId>,
    pub light: Option<Vec3>,
}

/// The looks that the header chooses.
pub struct Surfaces {
    pub materials: Materials,
    /// Indexed by the side that the player faces.
    pub walls: [MaterialId; 4],
    pub floor: MaterialId,
    pub ceiling: MaterialId,
    /// The pictures for `D` and `2`, where the file names them.
    pub door: Option<MaterialId>,
    pub sprite: Option<SpriteArt>,
    pub styles: BTreeMap<char, CellStyle>,
    pub atmosphere: Atmosphere,
}

impl Surfaces {
    pub fn load(header: &Header, context: &mut ReadContext<'_>) -> Self {
        let mut loader =
            MaterialLoader { context, materials: Materials::default(), files: HashMap::new() };
        let walls = Side::ALL.map(|side| loader.wall(Identifier::Wall(side), header));
        let floor =
            loader.plane(header, [Identifier::Floor, Identifier::FloorPicture], Art::Flagstone);
        let ceiling =
            loader.plane(header, [Identifier::Ceiling, Identifier::CeilingPicture], Art::Beams);
        let door = header.get(Identifier::Door).and_then(|entry| loader.optional(entry));
        let sprite = header.get(Identifier::Sprite).and_then(|entry| loader.sprite_art(entry));
        let styles: BTreeMap<_, _> =
            header.definitions.iter().map(|(&key, it)| (key, loader.style(it))).collect();

        let mut atmosphere = Atmosphere::default();
        if styles.values().any(|style| style.ceiling == Some(MaterialId::SKY)) {
            let sky = header.get(Identifier::Sky).and_then(|entry| loader.optional(entry));
            atmosphere = Atmosphere::outdoors(
                sky.unwrap_or_else(|| loader.materials.art(Art::DaySky)),
                &loader.materials,
            );
        }
        if let Some(ambient) = header.get(Identifier::Ambient).and_then(|entry| loader.light(entry))
        {
            atmosphere.ambient = ambient;
        }
        Self {
            materials: loader.materials,
            walls,
            floor,
            ceiling,
            door,
            sprite,
            styles,
            atmosphere,
        }
    }
}

struct MaterialLoader<'a, 'b> {
    context: &'a mut ReadContext<'b>,
    materials: Materials,
    /// The material of each picture file, by its address and whether it is a sprite. Many lines may
    /// name one large file, and each material takes memory of its own.
    files: HashMap<(*const Picture, bool), MaterialId>,
}

impl MaterialLoader<'_, '_> {
    fn wall(&mut self, key: Identifier, header: &Header) -> MaterialId {
        let entry = header.get(key);
        match entry.and_then(|entry| lookup::picture(entry, Severity::Error, self.context)) {
            Some(found) => self.add(found),
            None => self.materials.add(marks::placeholder(
                key.name(),
                "no texture",
                entry.map_or("", |entry| &entry.value),
            )),
        }
    }

    /// The floor or the ceiling, from its classic key and its optional picture key.
    fn plane(
        &mut self,
        header: &Header,
        [key, picture_key]: [Identifier; 2],
        fallback: Art,
    ) -> MaterialId {
        let stated = match header.get(key) {
            Some(entry) if entry.is_picture() => {
                let message = format!("{} must be a colour in the classic format", key.name());
                let fault = Diagnostic::error(Code::FloorCeilingTexture, message).at(entry.span);
                self.context
                    .report
                    .if_forbidden(fault.help("write red, green and blue, like `220,100,0`"));
                self.optional(entry).unwrap_or_else(|| self.materials.art(fallback))
            }
            entry => {
                let colour = entry.and_then(|entry| self.context.or_report(entry.colour()));
                self.materials.add(Material::colour(colour.unwrap_or(GREY)))
            }
        };
        header.get(picture_key).and_then(|entry| self.optional(entry)).unwrap_or(stated)
    }

    fn style(&mut self, definition: &Definition) -> CellStyle {
        let mut style = CellStyle::default();
        for (property, entry) in &definition.0 {
            match property {
                Property::Wall => style.shape = self.optional(entry).map(Shape::wall),
                Property::Fence => style.shape = self.optional(entry).map(Shape::Masked),
                Property::Low => style.shape = self.optional(entry).map(Shape::Low),
                Property::Door => style.door = self.optional(entry),
                Property::Sprite => style.sprite = self.sprite_art(entry),
                Property::Floor => style.floor = self.optional(entry),
                Property::Ceiling if entry.value == "sky" => style.ceiling = Some(MaterialId::SKY),
                Property::Ceiling => style.ceiling = self.optional(entry),
                Property::Light => style.light = self.light(entry),
            }
        }
        style
    }

    /// A picture whose absence is only a warning.
    fn optional(&mut self, entry: &Entry) -> Option<MaterialId> {
        lookup::picture(entry, Severity::Warning, self.context).map(|found| self.add(found))
    }

    fn sprite_art(&mut self, entry: &Entry) -> Option<SpriteArt> {
        Some(match lookup::picture(entry, Severity::Warning, self.context)? {
            Found::BuiltIn(art) => SpriteArt::BuiltIn(art),
            Found::File(picture) => SpriteArt::Own(self.add_file(picture, true)),
        })
    }

    fn light(&mut self, entry: &Entry) -> Option<Vec3> {
        let demoted =
            |fault: Box<Diagnostic>| Box::new(Diagnostic { severity: Severity::Warning, ..*fault });
        self.context.or_report(entry.colour().map_err(demoted)).map(colour::to_vector)
    }

    fn add(&mut self, found: Found) -> MaterialId {
        match found {
            Found::BuiltIn(art) => self.materials.art(art),
            Found::File(picture) => self.add_file(picture, false),
        }
    }

    fn add_file(&mut self, picture: Arc<Picture>, is_sprite: bool) -> MaterialId {
        *self.files.entry((Arc::as_ptr(&picture), is_sprite)).or_insert_with(|| {
            let cut_out = is_sprite.then(|| without_background(&picture)).flatten();
            self.materials.add(cut_out.map_or(picture, Arc::new))
        })
    }
}

/// MiniLibX has no transparency, so its sprites stand on a plain colour that programs skip. If a
/// wholly opaque picture has one colour in its upper corners, this is the picture without it.
fn without_background(picture: &Picture) -> Option<Picture> {
    let (background, pixels) = (picture.get(0, 0), picture.pixels());
    let is_keyed = background == picture.get(u32::MAX, 0)
        && pixels.iter().all(|&pixel| pixel >= colour::OPAQUE)
        && pixels.iter().any(|&pixel| pixel != background);
    let cut = |&pixel: &u32| if pixel == background { 0 } else { pixel };
    is_keyed
        .then(|| Picture::new(picture.width(), picture.height(), pixels.iter().map(cut).collect()))
}
