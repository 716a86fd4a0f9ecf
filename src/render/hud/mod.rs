//! Words and signs over the view.

mod captions;
mod flash;
mod gear;
mod maps;
mod signs;
mod style;

pub use captions::{Caption, Captions, Tone};
pub use flash::Flash;
pub use gear::Gear;
pub use maps::{Minimap, Survey};
pub use signs::Signs;
pub use style::{Style, wrap};
