//! The catalogue. Each theme module paints some related pictures and lists them in its `PICTURES`.

mod castle;
mod cavern;
mod crypt;
mod desert;
mod doors;
mod dungeon;
mod forest;
mod glacier;
mod hall;
mod keep;
mod paving;
mod skies;
mod temple;
mod town;
mod volcano;

use image::RgbaImage;

/// A file name below `textures/`, ending in `.xpm` or `.png`, and the function that paints it.
pub type Entry = (&'static str, fn() -> RgbaImage);

const THEMES: &[&[Entry]] = &[
    castle::PICTURES,
    cavern::PICTURES,
    crypt::PICTURES,
    desert::PICTURES,
    doors::PICTURES,
    dungeon::PICTURES,
    forest::PICTURES,
    glacier::PICTURES,
    hall::PICTURES,
    keep::PICTURES,
    paving::PICTURES,
    skies::PICTURES,
    temple::PICTURES,
    town::PICTURES,
    volcano::PICTURES,
];

/// Every picture of every theme.
pub fn catalogue() -> impl Iterator<Item = Entry> {
    THEMES.iter().copied().flatten().copied()
}
