//! Words and signs over the view.

mod captions;
mod flash;
mod key_list;
mod maps;
mod signs;
mod style;
mod vitals;

pub use captions::{Caption, Captions, Tone};
pub use flash::Flash;
pub use key_list::{KeyLine, draw_key_list};
pub use maps::{MapOverlay, Minimap};
pub use signs::Signs;
pub use style::{Style, wrap};
pub use vitals::Vitals;
