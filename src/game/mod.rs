//! The rules: how input changes the state of play, one fixed step at a time.
//!
//! A [`Game`] is a [`Player`] and, for each level, its doors and [`Actor`]s. Everything that the
//! player does arrives as an [`Input`], so the same inputs give the same game at any frame rate.
//! Each step leaves [`Event`]s, which say what happened and where.

mod actor;
mod doors;
mod enemy;
mod event;
mod exploring;
mod input;
mod level_state;
mod motion;
mod pathfinding;
mod player;
mod progress;
mod state;

pub use actor::Actor;
pub use event::{Event, EventKind};
pub use input::{Input, TICK};
pub use level_state::Usable;
pub use player::{Inventory, Player};
pub use progress::{Progress, Tally, Totals};
pub use state::Game;
