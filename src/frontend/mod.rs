//! Events in, pixels out. A frontend runs a [`Session`](crate::play::Session) and holds no rules.
//! Between frames, a [`Host`] answers what the session asks of the disk.

mod audio;
mod drafts;
mod host;
mod maps;
mod pacer;
mod saves;
mod screenshot;
mod seed;
mod settings_file;
#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod signals;
pub mod terminal;
mod watcher;
pub mod window;

pub use audio::Speaker;
pub use host::Host;
pub use maps::Maps;
pub use saves::SaveFile;
pub use seed::fresh_seed;
pub use settings_file::SettingsFile;
