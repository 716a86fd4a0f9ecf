//! Words and signs over the view.

mod captions;
mod style;

pub use captions::{Caption, Captions, Tone};
pub use style::Style;
