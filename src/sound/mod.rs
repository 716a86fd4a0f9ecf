//! What the player hears. Nothing here touches a device, so all of it can be tested offline.
//!
//! ```text
//! game -> Soundscape -> Command -> Mixer -> stereo samples
//!                                   ^
//!             recipes -> layers -> bank
//! ```
//!
//! There are no recordings: each sound is a recipe of a few layers, synthesised once from a fixed
//! seed. On the game's thread, a [`Soundscape`] picks a cue for each event and works out how it
//! reaches the two ears. On the device's thread, a [`Mixer`] plays what it is told.

mod bank;
mod command;
mod cue;
mod events;
mod filter;
mod layer;
mod listener;
mod mixer;
mod recipe;
mod recipes;
mod soundscape;
mod surroundings;
mod voice;

pub use command::Command;
pub use mixer::Mixer;
pub use soundscape::Soundscape;
#[cfg(feature = "internals")]
pub use {
    command::Placement,
    cue::{Cry, Cue, Effect, Ground, Loop},
};
