//! A level to be won: rooms behind locked doors, enemies, a guardian and an exit.
//!
//! `plan` decides which rooms there are and how they are joined, `build` draws them from the
//! `prefabs`, and `stock` puts enemies and items in them. A theme says how each character looks.

mod build;
mod plan;
mod prefabs;
mod stock;

use super::blueprint;
use crate::random::Random;

/// Headers that each define the characters of the prefabs.
const THEMES: [&str; 5] = [
    include_str!("themes/castle.txt"),
    include_str!("themes/crypt.txt"),
    include_str!("themes/forge.txt"),
    include_str!("themes/glacier.txt"),
    include_str!("themes/temple.txt"),
];

/// The enemies, items and locks, which are the same in every theme.
const PIECES: &str = include_str!("pieces.txt");

/// The text of a `.cub` file that needs no other file, and can always be won.
pub fn adventure(seed: u64) -> String {
    let mut random = Random::new(seed);
    let theme = THEMES[random.below(THEMES.len())];
    let plan = plan::plan(&mut random);
    let grid = blueprint::to_text(&build::build(&plan, &mut random));
    // Git may have given the included files other line endings.
    format!("# Made from seed {seed}.\n{theme}\n{PIECES}\n{grid}").replace('\r', "")
}
