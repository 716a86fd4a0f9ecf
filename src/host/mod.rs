//! Loads and saves for a [`Session`](crate::play::Session), in whichever
//! [`Storage`](crate::files::Storage) its frontend has.

mod answers;
mod drafts;
mod maps;
mod progress;
mod saves;
mod screenshot;
mod seed;
mod settings_file;
mod watcher;

pub use answers::Host;
pub use maps::Maps;
#[cfg(feature = "internals")]
pub use saves::SaveFile;
pub use seed::fresh_seed;
pub use settings_file::SettingsFile;
