//! What the characters of the grid mean.

use std::collections::BTreeMap;
use std::str::FromStr;

/// What a grid character stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Outside the map.
    Void,
    /// Open floor, the player's included.
    Floor,
    /// A block.
    Wall,
    /// Floor with a door across it.
    Door,
    /// Floor with something standing on it.
    Sprite,
    /// Nobody has said. It is built as a wall, so that no leak is reported on a guess.
    Unknown,
}

impl Meaning {
    /// Whether the flood passes through it.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::Sprite)
    }
}

/// Meanings that the user gives to a file's own characters, as in `K=sprite,5=wall`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GridLegend(BTreeMap<char, Meaning>);

impl GridLegend {
    /// The meaning that the user gave to `character`.
    pub fn get(&self, character: char) -> Option<Meaning> {
        self.0.get(&character).copied()
    }
}

impl FromStr for GridLegend {
    type Err = String;

    fn from_str(mut rest: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        loop {
            // The character comes off first, because it may itself be a comma or an equals sign.
            let mut characters =
                if rest.starts_with(" =") { rest.chars() } else { rest.trim_start().chars() };
            let (Some(character), Some('=')) = (characters.next(), characters.next()) else {
                return Err(
                    "write one character, `=` and its meaning, as in `K=sprite,5=wall`".into()
                );
            };
            let (word, tail) =
                characters.as_str().split_once(',').unwrap_or((characters.as_str(), ""));
            let meaning = match word.trim().to_lowercase().as_str() {
                "wall" => Meaning::Wall,
                "floor" => Meaning::Floor,
                "door" => Meaning::Door,
                "sprite" => Meaning::Sprite,
                "void" => Meaning::Void,
                _ => {
                    return Err(format!(
                        "`{word}` is not one of wall, floor, door, sprite and void"
                    ));
                }
            };
            legend.0.insert(character, meaning);
            if tail.is_empty() {
                return Ok(legend);
            }
            rest = tail;
        }
    }
}
