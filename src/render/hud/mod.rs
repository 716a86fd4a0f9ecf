//! Words and signs over the view.

mod aiming;
mod captions;
mod flash;
mod maps;
mod markers;
mod minimap;
mod page;
mod page_art;
mod page_layout;
mod palette;
mod signs;
mod style;
mod vitals;
mod weapon;

pub use aiming::draw_crosshair;
pub use captions::{Caption, Captions, TOP, TOP_LEFT, Tone};
pub use flash::Flash;
pub use maps::MapOverlay;
pub use minimap::Minimap;
pub use page::{Label, Page, Row};
pub use page_layout::{PageLayout, Target};
pub use palette::{Icon, PaletteLayout, PaletteTarget};
pub use signs::Signs;
pub use style::{Style, wrap};
pub use vitals::{Count, Vitals};
pub use weapon::{Held, draw_threat};
