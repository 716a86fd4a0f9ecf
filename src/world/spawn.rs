//! Where actors begin, and what they hold.

use glam::IVec2;

use super::{ActorKind, Item, Materials, Role, Sprite, centre_of};

/// One actor as a map places it.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    /// What it is.
    pub kind: ActorKind,
    /// It begins in the middle of this cell.
    pub cell: IVec2,
    /// What a pickup is, a chest holds, or an enemy drops.
    pub item: Option<Item>,
    /// The map's own picture for it, in place of its kind's.
    pub look: Option<Sprite>,
    /// Whether the player can walk through it, as they must where it would close a passage.
    pub is_passable: bool,
    /// The game is won when every objective has been dealt with.
    pub is_objective: bool,
    /// Whether it stays opened or beaten when the player dies.
    pub is_lasting: bool,
    /// Whether plans and the Compass show it.
    pub is_on_maps: bool,
    /// The name under which a save records that it has been dealt with, if it does.
    pub save_flag: Option<String>,
}

impl Spawn {
    /// An actor that holds nothing, is not needed to win, and is not saved.
    pub fn new(kind: ActorKind, cell: IVec2) -> Self {
        Self {
            kind,
            cell,
            item: None,
            look: None,
            is_passable: false,
            is_objective: false,
            is_lasting: false,
            is_on_maps: true,
            save_flag: None,
        }
    }

    /// An item on the floor.
    pub fn pickup(item: Item, cell: IVec2) -> Self {
        Self { item: Some(item), ..Self::new(ActorKind::Pickup, cell) }
    }

    /// What a plan's legend calls it.
    pub fn name(&self) -> &'static str {
        match (self.kind, self.item) {
            (ActorKind::Pickup, Some(item)) => item.name(),
            _ => self.kind.info().name,
        }
    }

    /// What marks it on a map. Unless it has a sheet of frames, it looks so in play too.
    pub fn icon(&self, materials: &Materials) -> Sprite {
        if let Some(look) = self.look {
            return look;
        }
        let position = centre_of(self.cell);
        let art = match self.kind.info().role {
            Role::Enemy(traits) => {
                // `Materials::add_sheet` puts the icon after the last frame.
                let icon = traits.sheet.frames().len();
                return Sprite::of_frame(traits.sheet, icon, position, materials);
            }
            Role::Chest { shut, .. } => shut,
            Role::Pickup => self.item.unwrap_or(Item::Treasure).art(),
        };
        Sprite::sized_for(art, position, materials.find(art))
    }
}
