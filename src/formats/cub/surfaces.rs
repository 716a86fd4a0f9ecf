//! Chooses the look of each surface and character, from the header's values.

use std::collections::BTreeMap;
use std::slice;

use glam::Vec3;

use super::Meaning;
use super::cast::Cast;
use super::definition::{Definition, Property};
use super::entry::Entry;
use super::guess::{Guess, Guesses, likeness};
use super::header::Header;
use super::identifier::Identifier;
use super::materials::{Look, MaterialLoader, Wanted};
use super::placed::Placed;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::formats::ReadContext;
use crate::texture::{Art, colour, marks};
use crate::world::{Atmosphere, Height, Material, MaterialId, Materials, Shape, Side};

/// Stands in for a floor or ceiling colour that could not be read.
const GREY: u32 = 0x60_60_68;

/// How the cells of one character look. What is not set comes from the header or a neighbour.
#[derive(Clone, Copy, Debug)]
pub struct CellStyle {
    pub shape: Option<Shape>,
    /// Whether the shape is a wall to be seen over.
    pub is_low: bool,
    /// The shape's height above the floor.
    pub height: Option<Height>,
    pub floor_height: Option<Height>,
    pub ceiling_height: Option<Height>,
    /// The height of the ceiling of the room that a step is in.
    pub shared_ceiling: Option<Height>,
    pub door: Option<MaterialId>,
    pub sprite: Option<Look>,
    /// The sprite's height, in wall heights.
    pub size: Option<f64>,
    pub floor: Option<MaterialId>,
    pub ceiling: Option<MaterialId>,
    pub light: Option<Vec3>,
    pub cast: Cast,
}

impl CellStyle {
    /// Nothing of its own.
    pub const PLAIN: Self = Self {
        shape: None,
        is_low: false,
        height: None,
        floor_height: None,
        ceiling_height: None,
        shared_ceiling: None,
        door: None,
        sprite: None,
        size: None,
        floor: None,
        ceiling: None,
        light: None,
        cast: Cast::NONE,
    };

    pub fn has_heights(&self) -> bool {
        self.height.or(self.floor_height).or(self.ceiling_height).is_some()
    }
}

/// The looks that the header chooses.
pub struct Surfaces {
    pub materials: Materials,
    /// Indexed by the side that the player faces.
    pub walls: [MaterialId; 4],
    pub floor: MaterialId,
    pub ceiling: MaterialId,
    /// The pictures for doors and sprites that have no style, where the file names them.
    pub door: Option<MaterialId>,
    pub sprite: Option<Look>,
    pub styles: BTreeMap<char, CellStyle>,
    pub placed: Vec<(Placed, Option<Look>)>,
    pub atmosphere: Atmosphere,
}

impl Surfaces {
    pub fn load(header: &Header, guesses: &Guesses, context: &mut ReadContext<'_>) -> Self {
        let mut chooser = Chooser { header, loader: MaterialLoader::new(context) };
        let walls = Side::ALL.map(|side| chooser.wall(Identifier::Wall(side)));
        let floor = chooser.plane([Identifier::Floor, Identifier::FloorPicture], Art::Flagstone);
        let ceiling = chooser.plane([Identifier::Ceiling, Identifier::CeilingPicture], Art::Beams);
        let door = chooser.surface(&header.pictures(Identifier::Door), false);
        let sprite = chooser.sprite(&header.pictures(Identifier::Sprite));

        let mut styles: BTreeMap<char, CellStyle> = BTreeMap::new();
        styles.extend(header.definitions.iter().map(|(&key, it)| (key, chooser.defined(it))));
        styles.extend(guesses.iter().map(|(&key, guess)| (key, chooser.guessed(guess))));
        let mut placed = Vec::new();
        for group in header.placed.chunk_by(Placed::looks_like) {
            let is_usual =
                header.get(Identifier::Sprite).is_some_and(|it| it.span == group[0].picture.span);
            let look =
                if is_usual { sprite } else { chooser.sprite(slice::from_ref(&*group[0].picture)) };
            placed.extend(group.iter().map(|sprite| (sprite.clone(), look)));
        }
        let has_courtyard = styles.values().any(|style| style.ceiling == Some(MaterialId::SKY));
        // In other programs, a sky is over the whole map.
        let is_roofless = header.is_guessing
            && !has_courtyard
            && header.get(Identifier::Sky).is_some()
            && header.get(Identifier::CeilingPicture).is_none();
        let ceiling = if is_roofless { MaterialId::SKY } else { ceiling };
        let atmosphere = chooser.atmosphere(has_courtyard || is_roofless);
        let materials = chooser.loader.materials;
        Self { materials, walls, floor, ceiling, door, sprite, styles, placed, atmosphere }
    }
}

struct Chooser<'a, 'b> {
    header: &'a Header,
    loader: MaterialLoader<'a, 'b>,
}

impl Chooser<'_, '_> {
    /// A picture, or when guessing a colour.
    fn surface(&mut self, pictures: &[Entry], is_classic: bool) -> Option<MaterialId> {
        match pictures.first()?.loose_colour().filter(|_| self.header.is_guessing) {
            Some(colour) => {
                self.loader.context.report.fail_if_strict(Code::TextureExtension);
                Some(self.loader.materials.add(Material::colour(colour)))
            }
            None => self.loader.material(Wanted { pictures, is_classic, ..Wanted::default() }),
        }
    }

    fn sprite(&mut self, pictures: &[Entry]) -> Option<Look> {
        let alike = || likeness(&pictures.first()?.value, Meaning::Sprite).map(Look::BuiltIn);
        let look = self.loader.look(Wanted { pictures, is_sprite: true, ..Wanted::default() });
        look.or_else(|| alike().filter(|_| self.header.is_guessing))
    }

    fn wall(&mut self, key: Identifier) -> MaterialId {
        let path = self.header.get(key).map_or("", |entry| &entry.value);
        let pictures = self.header.pictures(key);
        if pictures.first().is_some_and(|first| first.value != path) {
            self.loader.context.report.fail_if_strict(Code::TextureExtension);
        }
        self.surface(&pictures, true).unwrap_or_else(|| {
            let materials = &mut self.loader.materials;
            match self.header.is_guessing {
                true => materials.art(likeness(path, Meaning::Wall).unwrap_or(Art::Ashlar)),
                false => materials.add(marks::placeholder(key.name(), "no texture", path)),
            }
        })
    }

    /// The floor or the ceiling, from its classic key and its optional picture key.
    fn plane(&mut self, [key, picture_key]: [Identifier; 2], fallback: Art) -> MaterialId {
        let stated = match self.header.get(key) {
            Some(entry) if entry.is_picture() => {
                let message = format!("{} must be a colour in the classic format", key.name());
                let fault = Diagnostic::error(Code::FloorCeilingTexture, message).at(entry.span);
                let fault = fault.help("write red, green and blue, like `220,100,0`");
                self.loader.context.report.if_forbidden(fault);
                self.surface(&self.header.pictures(key), false)
            }
            None if self.header.is_guessing => None,
            entry => {
                let colour = entry.and_then(|entry| self.plane_colour(entry));
                Some(self.loader.materials.add(Material::colour(colour.unwrap_or(GREY))))
            }
        };
        let picture = self.surface(&self.header.pictures(picture_key), false);
        picture.or(stated).unwrap_or_else(|| self.loader.materials.art(fallback))
    }

    fn plane_colour(&mut self, entry: &Entry) -> Option<u32> {
        let loose = entry.loose_colour().filter(|_| self.header.is_guessing);
        let severity = if loose.is_some() { Severity::Warning } else { Severity::Error };
        let report = &mut self.loader.context.report;
        entry
            .colour()
            .map_err(|fault| report.warn(Diagnostic { severity, ..*fault }))
            .ok()
            .or(loose)
    }

    fn defined(&mut self, definition: &Definition) -> CellStyle {
        let mut style = self.measured(definition);
        style.cast = Cast::of(definition, &mut self.loader.context.report);
        let is_door = definition.meaning() == Meaning::Door;
        // `frames=` is for the first picture.
        let mut strip = definition.0.get(&Property::Frames);
        for (&property, entry) in &definition.0 {
            let is_sprite = property == Property::Sprite;
            let pictures = slice::from_ref(entry);
            let wanted = Wanted { pictures, strip: strip.take(), is_sprite, is_classic: false };
            let mut material = || self.loader.material(wanted);
            match property {
                // A door that is to look like a wall may be given one.
                Property::Wall | Property::Fence | Property::Low if is_door => {
                    style.door = material()
                }
                Property::Wall => style.shape = material().map(Shape::wall),
                Property::Fence => style.shape = material().map(Shape::Masked),
                Property::Low => (style.shape, style.is_low) = (material().map(Shape::wall), true),
                Property::Door => style.door = material(),
                Property::Floor => style.floor = material(),
                Property::Ceiling if entry.value == "sky" => style.ceiling = Some(MaterialId::SKY),
                Property::Ceiling => style.ceiling = material(),
                Property::Sprite => style.sprite = self.loader.look(wanted),
                Property::Light => style.light = self.light(entry),
                _ => {}
            }
        }
        style.door =
            style.door.or_else(|| Some(self.loader.materials.art(style.cast.lock?.door())));
        style
    }

    /// A style with a definition's lengths, and no pictures yet.
    fn measured(&mut self, definition: &Definition) -> CellStyle {
        let report = &mut self.loader.context.report;
        let size = definition.length(Property::Size, report);
        let [height, floor_height, mut ceiling_height] =
            [Property::Height, Property::FloorHeight, Property::CeilingHeight]
                .map(|property| definition.length(property, report).map(Height::new));
        if ceiling_height.take_if(|it| *it <= floor_height.unwrap_or(Height::ZERO)).is_some() {
            let fault = Diagnostic::warning(Code::Definition, "The ceiling is not above the floor")
                .at(definition.0[&Property::CeilingHeight].span);
            report.add(fault.help("both heights count from the usual floor, which is at 0"));
        }
        CellStyle { size, height, floor_height, ceiling_height, ..CellStyle::PLAIN }
    }

    fn guessed(&mut self, guess: &Guess) -> CellStyle {
        let mut style = CellStyle::PLAIN;
        if guess.meaning == Meaning::Sprite {
            style.sprite = self.sprite(&guess.pictures).or(guess.stand_in.map(Look::BuiltIn));
            return style;
        }
        let material = self.surface(&guess.pictures, false);
        let material = material.or_else(|| Some(self.loader.materials.art(guess.stand_in?)));
        match guess.meaning {
            Meaning::Wall => style.shape = material.map(Shape::wall),
            Meaning::Door => style.door = material,
            Meaning::Floor => style.floor = material,
            _ => {}
        }
        style
    }

    fn atmosphere(&mut self, has_sky: bool) -> Atmosphere {
        let mut atmosphere = Atmosphere::default();
        if has_sky {
            let sky = self.surface(&self.header.pictures(Identifier::Sky), false);
            let sky = sky.unwrap_or_else(|| self.loader.materials.art(Art::DaySky));
            atmosphere = Atmosphere::outdoors(sky, &self.loader.materials);
        }
        let ambient = self.header.get(Identifier::Ambient).and_then(|entry| self.light(entry));
        Atmosphere { ambient: ambient.unwrap_or(atmosphere.ambient), ..atmosphere }
    }

    fn light(&mut self, entry: &Entry) -> Option<Vec3> {
        let demoted =
            |fault: Box<Diagnostic>| Box::new(Diagnostic { severity: Severity::Warning, ..*fault });
        self.loader.context.or_report(entry.colour().map_err(demoted)).map(colour::to_vector)
    }
}
