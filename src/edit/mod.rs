//! Changes a `.cub` map, a stroke at a time.
//!
//! The file's bytes are all that is kept. A [`Brush`] says what some cells are to become, those few
//! characters are rewritten, and the ordinary reader reads the result. So what is shown is always
//! what would be saved, and nothing that the editor does not understand can be lost.

mod brush;
mod changes;
mod definitions;
mod draft;
mod heights;
mod history;
mod seal;
mod snapshot;

pub use brush::Brush;
pub use draft::{Draft, OnDisk, Reader};
pub use heights::Surface;
pub use seal::nearest_leak;
pub use snapshot::{Refusal, Snapshot};
