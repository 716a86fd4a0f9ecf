//! Chooses the look of each surface and character, from the header's values.

use std::collections::BTreeMap;
use std::slice;

use glam::Vec3;

use super::Meaning;
use super::definition::{Definition, Property};
use super::entry::Entry;
use super::guess::{Guess, Guesses, likeness};
use super::header::Header;
use super::identifier::Identifier;
use super::materials::{Look, MaterialLoader, Wanted};
use super::placed::Placed;
use super::role::Role;
use super::styles::CellStyle;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::formats::ReadContext;
use crate::texture::{Art, colour, marks};
use crate::world::{Atmosphere, Height, Material, MaterialId, Materials, Shape, Side};

/// Stands in for a floor or ceiling colour that could not be read.
const GREY: u32 = 0x60_60_68;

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
    /// Loads every picture that the header or a guess names, and reports those that are amiss.
    pub fn load(header: &Header, guesses: &Guesses, context: &mut ReadContext<'_>) -> Self {
        let mut chooser = Chooser { header, loader: MaterialLoader::new(context) };
        let walls = Side::ALL.map(|side| chooser.wall(Identifier::Wall(side)));
        let floor = chooser.plane(Identifier::Floor, Identifier::FloorPicture, Art::Flagstone);
        let ceiling = chooser.plane(Identifier::Ceiling, Identifier::CeilingPicture, Art::Beams);
        let door = chooser.optional(Identifier::Door);
        let sprite = chooser.sprite(&header.pictures(Identifier::Sprite));

        let mut styles: BTreeMap<char, CellStyle> = BTreeMap::new();
        styles.extend(header.definitions.iter().map(|(&key, it)| (key, chooser.defined(it))));
        styles.extend(guesses.iter().map(|(&key, guess)| (key, chooser.guessed(guess))));
        let placed = chooser.placed(sprite);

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

/// Turns the header's values into materials and styles.
struct Chooser<'a, 'b> {
    header: &'a Header,
    loader: MaterialLoader<'a, 'b>,
}

impl Chooser<'_, '_> {
    /// A picture, or when guessing a colour.
    fn surface(&mut self, wanted: Wanted<'_>) -> Option<MaterialId> {
        match wanted.pictures.first()?.loose_colour().filter(|_| self.header.is_guessing) {
            Some(colour) => {
                self.loader.context.report.fail_if_strict(Code::TextureExtension);
                Some(self.loader.materials.add(Material::colour(colour)))
            }
            None => self.loader.material(wanted),
        }
    }

    /// The surface of a key that a map can do without.
    fn optional(&mut self, key: Identifier) -> Option<MaterialId> {
        self.surface(Wanted { pictures: &self.header.pictures(key), ..Wanted::default() })
    }

    /// When guessing, a sprite whose picture is missing gets the built-in one that its name suggests.
    fn sprite(&mut self, pictures: &[Entry]) -> Option<Look> {
        let look = self.loader.look(Wanted { pictures, is_sprite: true, ..Wanted::default() });
        if look.is_some() || !self.header.is_guessing {
            return look;
        }
        likeness(&pictures.first()?.value, Meaning::Sprite).map(Look::BuiltIn)
    }

    /// Each sprite that has coordinates, with its look. The `usual` one is loaded already.
    fn placed(&mut self, usual: Option<Look>) -> Vec<(Placed, Option<Look>)> {
        let usual_line = self.header.get(Identifier::Sprite).map(|entry| entry.span);
        let mut placed = Vec::new();
        for group in self.header.placed.chunk_by(Placed::looks_like) {
            let picture: &Entry = &group[0].picture;
            let is_usual = usual_line == Some(picture.span);
            let look = if is_usual { usual } else { self.sprite(slice::from_ref(picture)) };
            placed.extend(group.iter().map(|sprite| (sprite.clone(), look)));
        }
        placed
    }

    /// One of the four classic walls. If it has no picture, it gets a stand-in.
    fn wall(&mut self, key: Identifier) -> MaterialId {
        let path = self.header.get(key).map_or("", |entry| &entry.value);
        let pictures = self.header.pictures(key);
        // A guess may have found a path in a value that holds more.
        if pictures.first().is_some_and(|first| first.value != path) {
            self.loader.context.report.fail_if_strict(Code::TextureExtension);
        }
        let wanted = Wanted { pictures: &pictures, is_classic: true, ..Wanted::default() };
        self.surface(wanted).unwrap_or_else(|| {
            let materials = &mut self.loader.materials;
            match self.header.is_guessing {
                true => materials.art(likeness(path, Meaning::Wall).unwrap_or(Art::Ashlar)),
                false => materials.add(marks::placeholder(key.name(), "no texture", path)),
            }
        })
    }

    /// The floor or the ceiling, from its classic key and its optional picture key.
    fn plane(&mut self, key: Identifier, picture_key: Identifier, fallback: Art) -> MaterialId {
        let stated = match self.header.get(key) {
            Some(entry) if entry.is_picture() => {
                let message = format!("{} must be a colour in the classic format", key.name());
                let fault = Diagnostic::error(Code::FloorCeilingTexture, message).at(entry.span);
                let fault = fault.help("write red, green and blue, like `220,100,0`");
                self.loader.context.report.if_forbidden(fault);
                self.optional(key)
            }
            None if self.header.is_guessing => None,
            entry => {
                let colour = entry.and_then(|entry| self.plane_colour(entry));
                Some(self.loader.materials.add(Material::colour(colour.unwrap_or(GREY))))
            }
        };
        let picture = self.optional(picture_key);
        picture.or(stated).unwrap_or_else(|| self.loader.materials.art(fallback))
    }

    fn plane_colour(&mut self, entry: &Entry) -> Option<u32> {
        let fault = match entry.colour() {
            Ok(colour) => return Some(colour),
            Err(fault) => *fault,
        };
        let loose = entry.loose_colour().filter(|_| self.header.is_guessing);
        let severity = if loose.is_some() { Severity::Warning } else { Severity::Error };
        self.loader.context.report.warn(Diagnostic { severity, ..fault });
        loose
    }

    /// The style that a `DEF` line gives.
    fn defined(&mut self, definition: &Definition) -> CellStyle {
        let mut style = self.measured(definition);
        style.role = Role::of(definition, &mut self.loader.context.report);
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
        if let (None, Some(lock)) = (style.door, style.role.lock) {
            style.door = Some(self.loader.materials.art(lock.door()));
        }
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

    /// The style that a guess gives.
    fn guessed(&mut self, guess: &Guess) -> CellStyle {
        let mut style = CellStyle::PLAIN;
        if guess.meaning == Meaning::Sprite {
            style.sprite = self.sprite(&guess.pictures).or(guess.stand_in.map(Look::BuiltIn));
            return style;
        }
        let material = self.surface(Wanted { pictures: &guess.pictures, ..Wanted::default() });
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
            let sky = self.optional(Identifier::Sky);
            let sky = sky.unwrap_or_else(|| self.loader.materials.art(Art::DaySky));
            atmosphere = Atmosphere::outdoors(sky, &self.loader.materials);
        }
        let ambient = self.header.get(Identifier::Ambient).and_then(|entry| self.light(entry));
        Atmosphere { ambient: ambient.unwrap_or(atmosphere.ambient), ..atmosphere }
    }

    /// The colour of a light. The line is optional, so a fault in it is only a warning.
    fn light(&mut self, entry: &Entry) -> Option<Vec3> {
        let demoted =
            |fault: Box<Diagnostic>| Box::new(Diagnostic { severity: Severity::Warning, ..*fault });
        self.loader.context.or_report(entry.colour().map_err(demoted)).map(colour::to_vector)
    }
}
