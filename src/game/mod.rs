//! The rules: how input changes the state of play, one fixed step at a time.
//!
//! A [`Game`] is a [`Player`] and, for each level, its doors, [`Actor`]s and [`Missile`]s. Everything
//! that the player does arrives as an [`Input`] and nothing is left to chance, so the same inputs
//! give the same game at any frame rate. Each step leaves [`Event`]s, which say what happened and where.

mod actor;
mod animation;
mod attack;
mod combat;
mod difficulty;
mod doors;
mod enemy;
mod event;
mod exploring;
mod fight;
mod input;
mod inventory;
mod level_state;
mod missile;
mod motion;
mod pathfinding;
mod player;
mod progress;
mod state;
mod usable;
mod weapon;
mod wound;

pub use actor::{Actor, ActorState};
pub use animation::{actor_sprite, missile_sprite};
pub use difficulty::Difficulty;
pub use event::{Event, EventKind};
pub use input::{Input, TICK};
pub use inventory::Inventory;
pub use missile::Missile;
pub use player::Player;
pub use progress::{Progress, Tally, Totals};
pub use state::Game;
pub use usable::Usable;
pub use weapon::{Hands, Weapon};
