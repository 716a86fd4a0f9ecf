//! Words and signs over the view.

mod aiming;
mod captions;
mod flash;
mod maps;
mod markers;
mod page;
mod page_art;
mod palette;
mod signs;
mod style;
mod vitals;
mod weapon;

pub use aiming::draw_crosshair;
pub use captions::{Caption, Captions, Tone};
pub use flash::Flash;
pub use maps::{MapOverlay, Minimap};
pub use page::{Label, Page, PageLayout, Row, Target};
pub use palette::{Icon, PaletteLayout, PaletteTarget};
pub use signs::Signs;
pub use style::{Style, wrap};
pub use vitals::{Count, Vitals};
pub use weapon::{Held, draw_threat};
