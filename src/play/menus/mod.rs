//! The pages that open over the game. Each is a [`Menu`], which says only what is on it and what
//! choosing a row does. Scrolling, the keys and the mouse are the same for all.

mod campaign;
mod help;
mod keys;
mod main;
mod maps;
mod menu;
mod restart;
mod settings;
mod tally;
mod unsaved;

pub use campaign::CampaignMenu;
pub use help::HelpMenu;
pub use main::MainMenu;
pub use maps::MapMenu;
pub use menu::Menu;
pub use tally::TallyMenu;
pub use unsaved::UnsavedMenu;
