//! Finds the character, the picture and the lines that made something in a `.cub` map.

use glam::IVec2;

use super::entry::Entry;
use super::header::Header;
use super::styles::GROUND_REACH;
use super::{Identifier, Layout, Meaning, Property};
use crate::formats::Identity;
use crate::text::Text;
use crate::world::{Grid, Hit, Part, Side, World, cell_of, neighbourhood};

/// What a hit is on, for a map that was read from `text`.
pub fn identify(
    header: &Header,
    layout: &Layout,
    world: &World,
    hit: &Hit,
    text: &Text,
) -> Identity {
    if !layout.cells.contains(hit.cell) {
        return Identity { name: "Void, beyond the grid".into(), ..Identity::default() };
    }
    let placed = header.placed.iter().find(|it| cell_of(it.position) == hit.cell);
    if let (Some(placed), Part::Prop(_)) = (placed, hit.part) {
        let (name, picture) = ("A sprite, placed by its coordinates".into(), &placed.picture);
        return Identity {
            name,
            picture: Some(picture.value.clone()),
            lines: vec![placed.span.line],
        };
    }
    let characters = layout.characters(text);
    let (character, meaning) = (characters[hit.cell], layout.meaning_or_player(hit.cell));
    let picture = match meaning {
        Meaning::Void | Meaning::Unknown => None,
        _ => picture_of(header, &characters, world, hit),
    };
    let definition = header.definitions.get(&character).and_then(|it| it.line());
    let mut lines = vec![layout.names.span(hit.cell).line];
    lines.extend(definition.into_iter().chain(picture.map(|entry| entry.span.line)));
    lines.dedup();
    let name = format!("`{character}`: {}", meaning.name());
    Identity { name, picture: picture.map(|entry| entry.value.clone()), lines }
}

/// The value in the header that gives a hit its picture or its colour.
fn picture_of<'a>(
    header: &'a Header,
    characters: &Grid<char>,
    world: &World,
    hit: &Hit,
) -> Option<&'a Entry> {
    let defined = |cell: IVec2, properties: &[Property]| {
        let definition = header.definitions.get(characters.get(cell)?)?;
        properties.iter().find_map(|property| definition.0.get(property))
    };
    // What stands on the ground has the floor and the ceiling of the ground around it.
    let shared = |property: Property| {
        let tiles = &world.levels[0].tiles;
        let is_alike = |&near: &IVec2| match property {
            Property::Floor => tiles.get(near).floor == hit.material,
            _ => tiles.get(near).ceiling == hit.material,
        };
        let near = [hit.cell].into_iter().chain(neighbourhood(hit.cell, GROUND_REACH));
        near.filter(is_alike).find_map(|near| defined(near, &[property]))
    };
    let key = |keys: &[Identifier]| keys.iter().find_map(|&key| header.get(key));
    let is_defined = header.definitions.contains_key(&characters[hit.cell]);
    match hit.part {
        Part::Wall => defined(hit.cell, &[Property::Wall, Property::Fence, Property::Low])
            .or(key(&[Identifier::Wall(side_faced(hit))])),
        Part::Segment(_) if is_defined => defined(hit.cell, &[Property::Door, Property::Wall]),
        Part::Segment(_) => key(&[Identifier::Door]),
        Part::Prop(_) if !is_defined => key(&[Identifier::Sprite]),
        Part::Prop(_) | Part::Actor(_) => defined(hit.cell, &[Property::Sprite]),
        Part::Floor => {
            shared(Property::Floor).or(key(&[Identifier::FloorPicture, Identifier::Floor]))
        }
        Part::Ceiling => {
            shared(Property::Ceiling).or(key(&[Identifier::CeilingPicture, Identifier::Ceiling]))
        }
    }
}

/// The way that someone faces to see the side of a block. Its top has the picture for north.
fn side_faced(hit: &Hit) -> Side {
    Side::ALL.into_iter().find(|side| hit.before + side.step() == hit.cell).unwrap_or(Side::North)
}
