//! Cells that do something to the player.

use std::path::PathBuf;

use glam::IVec2;

use super::Spot;

/// Some cells of a level, and what they do.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// Moving from one of them to another does not set it off again.
    pub cells: Vec<IVec2>,
    /// What happens.
    pub effect: Effect,
}

/// What a [`Trigger`] does.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Tells the player this when they arrive.
    Message(String),
    /// Takes the player somewhere else.
    Travel {
        /// Where they arrive.
        to: Spot,
        /// What sets it off.
        kind: LinkKind,
    },
    /// Finishes the map.
    Exit(Exit),
    /// Leads to another map of the same place, from which the player can come back.
    Passage(Passage),
}

/// A way to another map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// That map's file.
    pub map: PathBuf,
    /// The number of the entrance to arrive at, if not at the start.
    pub entrance: Option<i32>,
    /// What the use key offers, if the passage is used and not walked into.
    pub prompt: Option<String>,
}

/// A way out of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    /// The next map; nothing if the game ends here.
    pub to: Option<PathBuf>,
    /// What the player is told there. It may be empty.
    pub words: String,
}

/// How a link is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// By using it.
    Stairs,
    /// By stepping onto it, or by using it.
    Teleporter,
}

/// A way from one cell of a level to a cell that is not its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it is taken.
    pub from: IVec2,
    /// Where it leads.
    pub to: Spot,
    /// How it is taken.
    pub kind: LinkKind,
}

impl Trigger {
    /// Stairs or a teleporter on one cell.
    pub fn travel(from: IVec2, to: Spot, kind: LinkKind) -> Self {
        Self { cells: vec![from], effect: Effect::Travel { to, kind } }
    }

    /// Where it leads, if it finishes the map.
    pub fn exit(&self) -> Option<&Exit> {
        if let Effect::Exit(exit) = &self.effect { Some(exit) } else { None }
    }

    /// Where it leads, if that is to another map of the same place.
    pub fn passage(&self) -> Option<&Passage> {
        if let Effect::Passage(passage) = &self.effect { Some(passage) } else { None }
    }

    /// A link from each of its cells, if it takes the player anywhere.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        let links = match self.effect {
            Effect::Travel { to, kind } => {
                Some(self.cells.iter().map(move |&from| Link { from, to, kind }))
            }
            Effect::Message(_) | Effect::Exit(_) | Effect::Passage(_) => None,
        };
        links.into_iter().flatten()
    }
}
