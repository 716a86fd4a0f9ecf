//! The keys of the header, and how they are spelt.

use crate::text;
use crate::world::Side;

/// What a header line sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the table spells them")]
pub enum Identifier {
    /// The texture seen by a player who faces this way.
    Wall(Side),
    Floor,
    Ceiling,
    Resolution,
    Sprite,
    Door,
    FloorPicture,
    CeilingPicture,
    Sky,
    Ambient,
    Define,
}

/// Every spelling; a key's first is its name. The first six keys are the classic format's.
const SPELLINGS: [(Identifier, &[&str]); 14] = [
    (Identifier::Wall(Side::North), &["NO"]),
    (Identifier::Wall(Side::South), &["SO"]),
    (Identifier::Wall(Side::West), &["WE"]),
    (Identifier::Wall(Side::East), &["EA"]),
    (Identifier::Floor, &["F"]),
    (Identifier::Ceiling, &["C"]),
    (Identifier::Resolution, &["R"]),
    (Identifier::Sprite, &["S", "SP", "SPR", "SPRITE"]),
    (Identifier::Door, &["D", "DO", "DR", "DT", "DOOR", "DOOR_CLOSED", "DOOR_TEXTURE"]),
    (Identifier::FloorPicture, &["FT", "FL", "FLOOR", "FLOOR_TEXTURE"]),
    (Identifier::CeilingPicture, &["CT", "CE", "CL", "CEIL", "CEILING", "CEILING_TEXTURE"]),
    (Identifier::Sky, &["SKY"]),
    (Identifier::Ambient, &["AMBIENT"]),
    (Identifier::Define, &["DEF"]),
];

impl Identifier {
    /// The six that every map must have.
    pub(super) fn classic() -> impl Iterator<Item = Self> {
        SPELLINGS.iter().map(|&(key, _)| key).filter(|key| key.is_classic())
    }

    /// The key that `word` spells, in any letter case.
    pub(super) fn named(word: &str) -> Option<Self> {
        let spells = |name: &&str| name.eq_ignore_ascii_case(word);
        SPELLINGS.iter().find(|(_, names)| names.iter().any(spells)).map(|&(key, _)| key)
    }

    /// The key that `word` may be a misspelling of, such as `NO` for `N0` or `ON`.
    pub(super) fn nearest(word: &str) -> Option<&'static str> {
        let spellings = SPELLINGS.iter().flat_map(|(_, names)| names.iter().copied());
        let word = word.replace('0', "O");
        let reversed: String = word.chars().rev().collect();
        let classic = Self::named(&reversed).filter(|key| key.is_classic());
        text::nearest(&word, spellings).or(classic.map(Self::name))
    }

    /// Its usual spelling.
    pub(super) fn name(self) -> &'static str {
        SPELLINGS.iter().find(|&&(key, _)| key == self).map_or("", |(_, names)| names[0])
    }

    /// Whether every map must have it.
    pub(super) fn is_classic(self) -> bool {
        matches!(self, Self::Wall(_) | Self::Floor | Self::Ceiling)
    }

    /// A valid line with this key.
    pub(super) fn example(self) -> String {
        let value = match self {
            Self::Floor | Self::Ceiling | Self::Ambient => "220,100,0",
            Self::Resolution => "1280 720",
            _ => "./textures/greystone.xpm",
        };
        format!("{} {value}", self.name())
    }
}
