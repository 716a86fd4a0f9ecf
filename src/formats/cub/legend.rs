//! What the characters of the grid mean.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::text::{self, nearest, shell_word};

/// What a grid character stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// A block.
    Wall,
    /// Open floor.
    Floor,
    /// Floor with a door across it.
    Door,
    /// Floor with something standing on it.
    Sprite,
    /// Outside the map.
    Void,
    /// Where the player starts. Its cell is plain floor.
    Player,
    /// A character that nothing explains. It is built as a wall, so that it causes no false leak.
    Unknown,
}

impl Meaning {
    /// Those that a legend can give.
    const NAMED: [Self; 6] =
        [Self::Wall, Self::Floor, Self::Door, Self::Sprite, Self::Void, Self::Player];

    /// Its word in a legend.
    pub fn name(self) -> &'static str {
        ["wall", "floor", "door", "sprite", "void", "player", "unknown"][self as usize]
    }

    /// Whether it can be walked on, and so must not touch the void.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::Sprite)
    }
}

impl FromStr for Meaning {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let names = Self::NAMED.map(Self::name);
        Self::NAMED.into_iter().find(|it| it.name().eq_ignore_ascii_case(word)).ok_or_else(|| {
            match nearest(word, names) {
                Some(name) => format!("`{word}` is not a meaning: did you mean `{name}`?"),
                None => format!("`{word}` is not one of {}", text::list(names.map(String::from))),
            }
        })
    }
}

/// Meanings of a file's own characters, written as in `K=sprite,5=wall`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GridLegend(pub(super) BTreeMap<char, Meaning>);

impl GridLegend {
    /// The meaning that it gives to `character`.
    pub fn get(&self, character: char) -> Option<Meaning> {
        self.0.get(&character).copied()
    }

    /// The flag that gives it, ready for a shell.
    pub(super) fn as_flag(&self) -> String {
        format!("--legend {}", shell_word(&self.to_string()))
    }
}

impl fmt::Display for GridLegend {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.0.iter().map(|(character, it)| format!("{character}={}", it.name()));
        formatter.write_str(&Vec::from_iter(pairs).join(","))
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
            legend.0.insert(character, word.trim().parse()?);
            if tail.is_empty() {
                return Ok(legend);
            }
            rest = tail;
        }
    }
}
