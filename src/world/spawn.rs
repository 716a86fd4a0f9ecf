//! Where actors begin, and what they hold.

use glam::IVec2;

use super::{ActorKind, Materials, Sprite, centre_of};

/// Something that the player can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Shows every floor.
    Map,
    /// Shows the chests and enemies that remain.
    Compass,
    /// Fills the player's hearts.
    Potion,
    /// Counts towards the total.
    Treasure,
}

/// One actor as a map places it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// What it is.
    pub kind: ActorKind,
    /// It begins in the middle of this cell.
    pub cell: IVec2,
    /// What a chest holds.
    pub item: Option<Item>,
    /// Whether the player can walk through it, as they must where it would close a passage.
    pub is_passable: bool,
    /// The game is won when every objective has been dealt with.
    pub is_objective: bool,
    /// The name under which a save records that it has been dealt with, if it does.
    pub save_flag: Option<String>,
}

impl Spawn {
    /// An actor that holds nothing, is not needed to win, and is not saved.
    pub fn new(kind: ActorKind, cell: IVec2) -> Self {
        Self { kind, cell, item: None, is_passable: false, is_objective: false, save_flag: None }
    }

    /// What marks it on a plan.
    pub fn icon(&self, materials: &Materials) -> Sprite {
        let art = self.kind.icon();
        Sprite::sized_for(art, centre_of(self.cell), materials.find(art, None))
    }
}
