//! Events in, pixels out. A frontend runs a [`Session`](crate::play::Session) and holds no rules.
//! Between frames, a [`Host`] answers what the session asks of the disk.

mod host;
mod pacer;
mod saves;
mod screenshot;
pub mod terminal;
mod watcher;
pub mod window;

pub use host::Host;
pub use saves::SaveFile;
