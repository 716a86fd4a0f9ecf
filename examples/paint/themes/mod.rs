//! The catalogue. Each theme module paints some related pictures and lists them in its `PICTURES`.

mod castle;
mod keep;
mod paving;
mod town;

use image::RgbaImage;

/// A file name below `textures/`, ending in `.xpm` or `.png`, and the function that paints it.
pub type Entry = (&'static str, fn() -> RgbaImage);

const THEMES: &[&[Entry]] = &[castle::PICTURES, keep::PICTURES, paving::PICTURES, town::PICTURES];

/// Every picture of every theme.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    THEMES.iter().copied().flatten().copied()
}
