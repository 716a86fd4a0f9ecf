//! Raising and lowering one cell.

use glam::IVec2;

use super::Snapshot;
use super::changes::Content;
use crate::formats::cub::{HIGHEST, Identifier, Meaning, Properties, Property, SHORTEST};
use crate::world::{Height, Side, neighbourhood};

/// What can be raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The floor, or the top of a wall.
    Ground,
    /// The ceiling.
    Ceiling,
}

/// A cell with a surface moved by some steps, if that stays in range. Nothing if the cell cannot
/// have heights of its own.
pub(super) fn raised(map: &Snapshot, cell: IVec2, surface: Surface, steps: i32) -> Option<Content> {
    let (tile, character) = (map.world().levels[0].tiles.get(cell), map.character(cell));
    let classic = classic_characters(map);
    let of_classic = classic.iter().find(|(own, _)| *own == character).map(|(_, it)| it.clone());
    let mut properties = map.properties(character).or(of_classic)?;

    let (property, now, least) = match (surface, map.meaning(cell)) {
        (_, Meaning::Wall) => {
            (Property::Height, tile.top - tile.floor_height, Height::new(SHORTEST))
        }
        (Surface::Ground, _) => (Property::FloorHeight, tile.floor_height, Height::new(-HIGHEST)),
        (Surface::Ceiling, _) => {
            (Property::CeilingHeight, tile.ceiling_height, tile.floor_height + Height::HEADROOM)
        }
    };
    let new = now + Height::new(Height::STEP.walls() * f64::from(steps));
    if !(least..=Height::new(HIGHEST)).contains(&new) {
        return Some(Content::Character(character));
    }
    // A ceiling that is stated rises with its floor, once the cell would have no room.
    if property == Property::FloorHeight && tile.ceiling_height - new < Height::HEADROOM {
        let ceiling = (tile.ceiling_height + Height::STEP).walls().min(HIGHEST);
        properties.0.entry(Property::CeilingHeight).and_modify(|it| *it = ceiling.to_string());
    }
    properties = properties.with(property, new.walls());
    // Back at its usual height, a cell is written as it was before, and may be `0` or `1` again.
    if unstated(map, cell, property, &properties) == Some(new) {
        properties.0.remove(&property);
    }
    Some(match classic.into_iter().find(|(_, own)| *own == properties) {
        Some((character, _)) => Content::Character(character),
        None => Content::Defined(properties),
    })
}

/// `0` and `1` as they would be defined. A defined wall has one picture, so it gets the north one.
fn classic_characters(map: &Snapshot) -> [(char, Properties); 2] {
    let north =
        map.model().value_of(Identifier::Wall(Side::North)).map_or("@doom", |(path, _)| path);
    let north =
        if north.contains(' ') { format!("\"{}\"", north.trim_matches('"')) } else { north.into() };
    [('0', Properties::default()), ('1', Properties::default().with(Property::Wall, north))]
}

/// The height that a cell has if it does not state it, unless that depends on its neighbours.
fn unstated(
    map: &Snapshot,
    cell: IVec2,
    height: Property,
    properties: &Properties,
) -> Option<Height> {
    let mut around = neighbourhood(cell, 1).map(|near| map.world().levels[0].tiles.get(near));
    match (height, map.meaning(cell)) {
        (Property::FloorHeight, Meaning::Floor) => Some(Height::ZERO),
        (Property::CeilingHeight, Meaning::Floor) if !properties.has(Property::FloorHeight) => {
            Some(Height::WALL)
        }
        (Property::Height, _) if properties.has(Property::Low) => Some(Height::LOW),
        (Property::Height, _) if around.all(|it| it.ceiling_height <= Height::WALL) => {
            Some(Height::WALL)
        }
        _ => None,
    }
}
