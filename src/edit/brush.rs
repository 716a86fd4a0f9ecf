//! What a stroke makes of the cells that it covers.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{Refusal, Snapshot};
use crate::formats::cub::{HIGHEST, Identifier, Meaning, Properties, Property};
use crate::texture::Art;
use crate::world::{Height, Side, neighbourhood};

/// The properties that a cell keeps when it is given another picture.
const KEPT: [Property; 3] = [Property::Height, Property::FloorHeight, Property::CeilingHeight];

/// What to paint with.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// One of the map's characters. It is defined again, if its `DEF` line has gone since.
    Character(char, Option<Properties>),
    /// Something that needs a `DEF` line. A floor or a ceiling is laid only on the ground.
    Picture(Properties),
    /// Opens the ground to this sky.
    Sky(Art),
    /// Moves the start, and turns it to face this way.
    Start(Side),
    /// Takes away what stands in a cell, and leaves the ground around it.
    Clear,
    /// Raises a surface by this many steps, or lowers it.
    Raise(Surface, i32),
}

/// What can be raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The floor, or the top of a wall.
    Ground,
    /// The ceiling.
    Ceiling,
}

/// What a cell is to become.
#[derive(Clone, Debug)]
pub(super) enum Content {
    Character(char),
    Defined(Properties),
}

/// What a stroke asks for.
#[derive(Debug, Default)]
pub(super) struct Changes {
    /// By row, and then by column.
    pub cells: BTreeMap<(i32, i32), Content>,
    /// The value for the `SKY` line.
    pub sky: Option<String>,
}

impl Changes {
    pub fn set(&mut self, cell: IVec2, content: Content) {
        self.cells.insert((cell.y, cell.x), content);
    }

    /// Makes a cell a plain wall, unless it is to be something else.
    fn wall(&mut self, cell: IVec2) {
        self.cells.entry((cell.y, cell.x)).or_insert(Content::Character('1'));
    }
}

impl Brush {
    /// What it makes of a cell that was void.
    pub fn meaning(&self, map: &Snapshot) -> Meaning {
        match self {
            Self::Character(_, Some(properties)) | Self::Picture(properties) => {
                properties.meaning()
            }
            Self::Character('1', _) => Meaning::Wall,
            Self::Character('D', _) => Meaning::Door,
            Self::Character(' ', _) => Meaning::Void,
            Self::Character(character, _) => {
                let own = map.model().layout.own_characters().find(|(own, _)| own == character);
                own.map_or(Meaning::Floor, |(_, cell)| map.meaning(cell))
            }
            Self::Start(_) => Meaning::Player,
            Self::Sky(_) | Self::Clear | Self::Raise(..) => Meaning::Floor,
        }
    }

    pub(super) fn changes(&self, map: &Snapshot, cells: &[IVec2]) -> Result<Changes, Refusal> {
        let mut changes = Changes::default();
        let has = |meaning: Meaning| cells.iter().any(|&cell| map.meaning(cell) == meaning);
        match self {
            Self::Start(side) => {
                for start in &map.model().layout.players {
                    changes.set(start.cell, ground_around(map, start.cell));
                }
                let letter = Content::Character(b"NESW"[*side as usize].into());
                cells.last().into_iter().for_each(|&cell| changes.set(cell, letter.clone()));
            }
            // A stroke over a room raises its floor, and leaves its walls alone.
            Self::Raise(surface, steps) => {
                let has_ground = has(Meaning::Floor);
                for &cell in
                    cells.iter().filter(|&&it| map.meaning(it) == Meaning::Floor || !has_ground)
                {
                    raised(map, cell, *surface, *steps)
                        .into_iter()
                        .for_each(|it| changes.set(cell, it));
                }
                if changes.cells.is_empty() && !has(Meaning::Void) {
                    return Err(
                        "That follows the ground around it: raise or lower the ground.".into()
                    );
                }
                return Ok(changes);
            }
            // Only a click of its own takes the start away.
            _ => {
                let is_inside = has(Meaning::Floor) && !has(Meaning::Void);
                for &cell in cells
                    .iter()
                    .filter(|&&it| map.meaning(it) != Meaning::Player || cells.len() == 1)
                {
                    self.content(map, cell, is_inside)
                        .into_iter()
                        .for_each(|it| changes.set(cell, it));
                }
            }
        }
        if let Self::Sky(art) = self {
            changes.sky = Some(format!("@{}", art.name()));
        }
        if !matches!(self.meaning(map), Meaning::Wall | Meaning::Void) && has(Meaning::Void) {
            wall_in(map, &mut changes);
        }
        fill_empty_rows(map, &mut changes);
        Ok(changes)
    }

    /// What one cell becomes. A stroke that `is_inside` the map lays floors around its walls.
    fn content(&self, map: &Snapshot, cell: IVec2, is_inside: bool) -> Option<Content> {
        let (meaning, mut old) =
            (map.meaning(cell), map.properties(map.character(cell)).unwrap_or_default());
        let picture = match self {
            Self::Character(character, properties) if map.properties(*character) == *properties => {
                return Some(Content::Character(*character));
            }
            Self::Character(_, properties) => return properties.clone().map(Content::Defined),
            Self::Picture(properties) => properties.clone(),
            Self::Sky(_) => Properties::default().with(Property::Ceiling, "sky"),
            _ => return (meaning != Meaning::Floor).then(|| ground_around(map, cell)),
        };
        match (picture.meaning(), meaning) {
            (Meaning::Floor, Meaning::Floor) => {}
            (Meaning::Floor, Meaning::Wall) if is_inside => return None,
            (Meaning::Floor, Meaning::Sprite | Meaning::Door | Meaning::Player) => return None,
            (Meaning::Wall, Meaning::Wall) => old.0.retain(|key, _| KEPT.contains(key)),
            _ => old.0.clear(),
        }
        old.0.extend(picture.0);
        Some(Content::Defined(old))
    }
}

/// The commonest plain ground beside a cell.
fn ground_around(map: &Snapshot, cell: IVec2) -> Content {
    let is_plain = |character: &char| {
        let is_special = |key: &Property| matches!(key, Property::Say | Property::Light);
        map.properties(*character).is_none_or(|it| !it.0.keys().any(is_special))
    };
    let ground = neighbourhood(cell, 1).filter(|&near| map.meaning(near) == Meaning::Floor);
    let around = Vec::from_iter(ground.map(|near| map.character(near)).filter(is_plain));
    let likes = |character: &&char| around.iter().filter(|other| other == character).count();
    Content::Character(*around.iter().max_by_key(likes).unwrap_or(&'0'))
}

/// A cell with one of its heights changed. Nothing if the cell has no heights of its own.
fn raised(map: &Snapshot, cell: IVec2, surface: Surface, steps: i32) -> Option<Content> {
    let (tile, character) = (map.world().levels[0].tiles.get(cell), map.character(cell));
    // A defined wall has one picture, so a plain one keeps that of its north side.
    let north = map.model().value_of(Identifier::Wall(Side::North)).map_or("", |(path, _)| path);
    let north =
        if north.contains(' ') { format!("\"{}\"", north.trim_matches('"')) } else { north.into() };
    let plain =
        [('0', Properties::default()), ('1', Properties::default().with(Property::Wall, north))];
    let of_plain = plain.iter().find(|(own, _)| *own == character).map(|(_, it)| it.clone());
    let mut properties = map.properties(character).or(of_plain)?;

    let least_ceiling = (tile.floor_height + Height::HEADROOM).walls();
    let (property, now, usual, least) = match (surface, map.meaning(cell)) {
        (_, Meaning::Wall) => (Property::Height, tile.top - tile.floor_height, 1.0, 0.01),
        (Surface::Ground, _) => (Property::FloorHeight, tile.floor_height, 0.0, -HIGHEST),
        (Surface::Ceiling, _) => (Property::CeilingHeight, tile.ceiling_height, 1.0, least_ceiling),
    };
    let new = (now + Height::new(Height::STEP.walls() * f64::from(steps))).walls();
    let new = if (least..=HIGHEST).contains(&new) { new } else { now.walls() };
    // A ceiling that is stated rises with its floor, or the cell would soon have no room.
    if property == Property::FloorHeight
        && (tile.ceiling_height - Height::new(new)) < Height::HEADROOM
    {
        let ceiling = (tile.ceiling_height + Height::STEP).walls().min(HIGHEST);
        properties.0.entry(Property::CeilingHeight).and_modify(|it| *it = ceiling.to_string());
    }
    properties = properties.with(property, new);
    // What stands on the ground has no usual height, and nor has a wall beside a tall room.
    let has_usual = map.meaning(cell) == Meaning::Floor || !has_tall_room_beside(map, cell);
    if new == usual && has_usual && map.meaning(cell) != Meaning::Sprite {
        properties.0.remove(&property);
    }
    let as_plain = plain.into_iter().find(|(_, own)| *own == properties);
    Some(
        as_plain
            .map_or(Content::Defined(properties), |(character, _)| Content::Character(character)),
    )
}

fn has_tall_room_beside(map: &Snapshot, cell: IVec2) -> bool {
    let mut tiles = neighbourhood(cell, 1).map(|near| map.world().levels[0].tiles.get(near));
    tiles.any(|tile| !tile.blocks() && tile.ceiling_height > Height::WALL)
}

/// Puts walls in the void around a stroke, so that building outwards does not open the map.
fn wall_in(map: &Snapshot, changes: &mut Changes) {
    let cells = Vec::from_iter(changes.cells.keys().map(|&(y, x)| IVec2::new(x, y)));
    let around = cells.into_iter().flat_map(|cell| neighbourhood(cell, 1));
    around.filter(|&near| map.meaning(near) == Meaning::Void).for_each(|near| changes.wall(near));
}

/// A blank line does not count as a row. So each row that would be empty, and lies between two that
/// are not, keeps one wall.
fn fill_empty_rows(map: &Snapshot, changes: &mut Changes) {
    let (Some((&(top, x), _)), Some((&(bottom, _), _))) =
        (changes.cells.first_key_value(), changes.cells.last_key_value())
    else {
        return;
    };
    let (size, is_void) =
        (map.characters().size(), |it: &Content| matches!(it, Content::Character(' ')));
    let is_filled = |&y: &i32| {
        let stays =
            |x: i32| map.character(IVec2::new(x, y)) != ' ' && !changes.cells.contains_key(&(y, x));
        (0..size.x).any(stays)
            || changes.cells.range((y, i32::MIN)..=(y, i32::MAX)).any(|(_, it)| !is_void(it))
    };
    let filled = Vec::from_iter((top.min(0)..=bottom.max(size.y - 1)).filter(is_filled));
    for y in filled.windows(2).flat_map(|pair| pair[0] + 1..pair[1]) {
        changes.set(IVec2::new(x, y), Content::Character('1'));
    }
}
