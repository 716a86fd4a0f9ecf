//! What a stroke makes of the cells that it covers.

use glam::IVec2;

use super::changes::{Changes, Content};
use super::heights::raised;
use super::{Refusal, Snapshot, Surface};
use crate::formats::cub::{Meaning, Properties, Property};
use crate::texture::Art;
use crate::world::{Side, neighbourhood};

/// The properties that a wall keeps when it is given another picture.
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
                let cell = map.model().layout.first_with(*character);
                cell.map_or(Meaning::Floor, |cell| map.meaning(cell))
            }
            Self::Start(_) => Meaning::Player,
            Self::Sky(_) | Self::Clear | Self::Raise(..) => Meaning::Floor,
        }
    }

    /// What a stroke over some cells asks for.
    pub(super) fn changes(&self, map: &Snapshot, cells: &[IVec2]) -> Result<Changes, Refusal> {
        let covers = |meaning: Meaning| cells.iter().any(|&cell| map.meaning(cell) == meaning);
        let (has_ground, has_void) = (covers(Meaning::Floor), covers(Meaning::Void));
        let mut changes = Changes::default();
        match *self {
            Self::Start(side) => {
                let starts = map.model().layout.players.iter().map(|start| start.cell);
                changes.fill(starts, |cell| Some(ground_around(map, cell)));
                if let Some(&cell) = cells.last() {
                    changes.set(cell, Content::Character(char::from(b"NESW"[side as usize])));
                }
            }
            // A stroke over a room raises its floor, and leaves its walls alone.
            Self::Raise(surface, steps) => {
                let is_raised = |&cell: &IVec2| map.meaning(cell) == Meaning::Floor || !has_ground;
                changes.fill(cells.iter().copied().filter(is_raised), |cell| {
                    raised(map, cell, surface, steps)
                });
                if changes.cells.is_empty() && !has_void {
                    return Err("That follows the ground around it, so raise that.".into());
                }
                return Ok(changes);
            }
            // Only a click of its own takes the start away.
            _ => {
                let is_painted =
                    |&cell: &IVec2| map.meaning(cell) != Meaning::Player || cells.len() == 1;
                changes.fill(cells.iter().copied().filter(is_painted), |cell| {
                    self.content(map, cell, has_ground && !has_void)
                });
            }
        }
        if let Self::Sky(art) = self {
            changes.sky = Some(format!("@{}", art.name()));
        }
        if has_void && !matches!(self.meaning(map), Meaning::Wall | Meaning::Void) {
            changes.wall_in(map);
        }
        changes.fill_empty_rows(map);
        Ok(changes)
    }

    /// What one cell becomes, if it changes. A stroke that `is_inside` the map covers ground and no
    /// void: a floor is then laid around the walls, and does not replace them.
    fn content(&self, map: &Snapshot, cell: IVec2, is_inside: bool) -> Option<Content> {
        let meaning = map.meaning(cell);
        let picture = match self {
            Self::Character(character, properties) if map.properties(*character) == *properties => {
                return Some(Content::Character(*character));
            }
            Self::Character(_, properties) => return properties.clone().map(Content::Defined),
            Self::Picture(properties) => properties.clone(),
            Self::Sky(_) => Properties::default().with(Property::Ceiling, "sky"),
            _ => return (meaning != Meaning::Floor).then(|| ground_around(map, cell)),
        };
        let mut kept = map.properties(map.character(cell)).unwrap_or_default();
        // What is painted, and what it is painted on.
        match (picture.meaning(), meaning) {
            (Meaning::Floor, Meaning::Floor) => {}
            (Meaning::Floor, Meaning::Wall) if is_inside => return None,
            (Meaning::Floor, Meaning::Sprite | Meaning::Door | Meaning::Player) => return None,
            (Meaning::Wall, Meaning::Wall) => kept.0.retain(|key, _| KEPT.contains(key)),
            _ => kept.0.clear(),
        }
        kept.0.extend(picture.0);
        Some(Content::Defined(kept))
    }
}

/// The commonest ground around a cell, leaving out any that speaks or gives light.
fn ground_around(map: &Snapshot, cell: IVec2) -> Content {
    let is_plain = |character: &char| {
        map.properties(*character)
            .is_none_or(|it| !it.has(Property::Say) && !it.has(Property::Light))
    };
    let ground = neighbourhood(cell, 1).filter(|&near| map.meaning(near) == Meaning::Floor);
    let around = Vec::from_iter(ground.map(|near| map.character(near)).filter(is_plain));
    let votes = |character: &&char| around.iter().filter(|other| other == character).count();
    Content::Character(*around.iter().max_by_key(votes).unwrap_or(&'0'))
}
