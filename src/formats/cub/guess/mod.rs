//! Guesses what a map's own characters mean, from the file alone.
//!
//! The header is believed first ([`hints`]), and then where the cells stand ([`census`]). With no
//! evidence a character is a sprite, which can neither hide a leak nor bar the way.

mod census;
mod hints;
mod keys;
mod notices;
mod words;

use std::collections::BTreeMap;

pub use keys::adopt_keys;
pub use notices::{announce, close};
pub use words::likeness;

use self::census::Census;
use self::hints::{Hint, Hints};
use super::entry::Entry;
use super::header::{Header, MAX_DEFINITIONS};
use super::identifier::Identifier;
use super::{GridLegend, Layout, Meaning};
use crate::text::{Line, is_unprintable};
use crate::texture::Art;

/// For sprites that have no picture, in turn, so that different things look different.
const SPRITES: [Art; 8] = [
    Art::Barrel,
    Art::Urn,
    Art::Brazier,
    Art::Crate,
    Art::Armour,
    Art::Crystal,
    Art::Statue,
    Art::Mushroom,
];

/// The same for walls whose pictures are missing.
const WALLS: [Art; 5] = [Art::Brick, Art::Planks, Art::ConcreteWall, Art::CaveWall, Art::Adobe];

/// Why a character is taken to mean what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// `--legend` says so, which is no guess.
    Stated,
    Key,
    PictureName,
    Custom,
    AgainstVoid,
    InDoorways,
    InRuns,
    LikeOtherDigits,
    Default,
}

/// What one character is taken to be.
#[derive(Debug)]
pub struct Guess {
    pub meaning: Meaning,
    pub reason: Reason,
    /// The author's picture or colour for it, or the frames of an animation.
    pub pictures: Vec<Entry>,
    /// The built-in picture for it, if the author's is not to be had.
    pub stand_in: Option<Art>,
}

impl Guess {
    /// Whether it is not to look like the map's usual wall, door or sprite.
    pub fn has_look(&self) -> bool {
        !self.pictures.is_empty() || self.stand_in.is_some()
    }
}

pub type Guesses = BTreeMap<char, Guess>;

/// A guess for each of the grid's own characters that has no `DEF` line.
pub fn characters(
    layout: &Layout,
    rows: &[Line<'_>],
    header: &Header,
    stated: &GridLegend,
) -> Guesses {
    let mut hints = Hints::read(&header.own_lines);
    let own = layout.own_characters.keys().copied();
    let mut open: Vec<char> = own
        .filter(|it| !header.definitions.contains_key(it) && !is_unprintable(*it) && *it != ' ')
        .take(MAX_DEFINITIONS)
        .collect();
    if header.is_guessing {
        open.extend(false_players(layout, &hints, stated));
    }

    let mut named: BTreeMap<char, Hint> =
        open.iter().filter_map(|&it| Some((it, hints.take_named(it)?))).collect();
    let has_door_key = header.get(Identifier::Door).is_some();
    for &letter in open.iter().filter(|&&it| !(it == 'D' && has_door_key)) {
        if !named.contains_key(&letter) {
            named.extend(hints.take_by_initial(letter).map(|hint| (letter, hint)));
        }
    }
    let told = |character: char| {
        let by_key = || named.get(&character)?.by_key();
        let by_s_line = (character == '2' && header.has_s_line).then_some(Meaning::Sprite);
        (stated.get(character).map(|it| (it, Reason::Stated)))
            .or(by_key().or(by_s_line).map(|it| (it, Reason::Key)))
            .or((character == 'D').then_some((Meaning::Door, Reason::Custom)))
    };
    let pictured = |character: char| named.get(&character)?.by_picture();
    if let Some(verdicts) = open.iter().map(|&it| Some((it, told(it)?))).collect() {
        // With nothing left to judge, the grid need not be studied.
        return with_pictures(verdicts, named, hints, header);
    }

    let by_header = |it: char| told(it).unzip().0.or(pictured(it));
    let is_wall = open.iter().map(|&it| (it, by_header(it) == Some(Meaning::Wall))).collect();
    let census = census::take(layout, rows, &is_wall);
    let has_door = open.iter().any(|&it| by_header(it) == Some(Meaning::Door));
    let untold = || open.iter().copied().filter(|&it| by_header(it).is_none());
    let evidence = Evidence {
        has_door,
        likeliest_door: likeliest_door(untold(), &census).filter(|_| has_door_key && !has_door),
        player: likeliest_player(layout).filter(|it| untold().any(|other| other == *it)),
        has_numbered_walls: untold().any(|it| it.is_ascii_digit() && census[&it].is_against_void),
    };
    let verdicts: Vec<(char, (Meaning, Reason))> = (open.iter())
        .map(|&it| (it, told(it).unwrap_or_else(|| evidence.judge(it, census[&it], pictured(it)))))
        .collect();
    with_pictures(verdicts, named, hints, header)
}

/// Gives each character its look: from the hint that is `named` for it, or from one that is left.
fn with_pictures(
    verdicts: Vec<(char, (Meaning, Reason))>,
    mut named: BTreeMap<char, Hint>,
    hints: Hints,
    header: &Header,
) -> Guesses {
    let (mut guesses, mut spare_sprites) = (Guesses::new(), hints.into_spare_sprites());
    let mut has_usual_sprite = header.get(Identifier::Sprite).is_some();
    let (mut sprites, mut walls) = (SPRITES.into_iter().cycle(), WALLS.into_iter().cycle());
    for (character, (meaning, reason)) in verdicts {
        let mut hint = named.remove(&character);
        let mut stand_in = None;
        // The first sprite with no picture of its own has the header's.
        if meaning == Meaning::Sprite && (hint.is_some() || !std::mem::take(&mut has_usual_sprite))
        {
            hint = hint.or_else(|| spare_sprites.next());
            stand_in = sprites.next();
        } else if meaning == Meaning::Wall && hint.is_some() {
            stand_in = walls.next();
        }
        let alike =
            |hint: &Hint| likeness(&format!("{} {}", hint.pictures[0].value, hint.key), meaning);
        let stand_in = hint.as_ref().and_then(alike).or(stand_in);
        let pictures = hint.map(|hint| hint.pictures).unwrap_or_default();
        guesses.insert(character, Guess { meaning, reason, pictures, stand_in });
    }
    guesses
}

/// What the map as a whole says, for judging each character.
struct Evidence {
    /// Whether some character is known to be a door.
    has_door: bool,
    /// The character that the header's door picture must be for.
    likeliest_door: Option<char>,
    player: Option<char>,
    has_numbered_walls: bool,
}

impl Evidence {
    fn judge(
        &self,
        character: char,
        census: Census,
        pictured: Option<Meaning>,
    ) -> (Meaning, Reason) {
        let Census { cells, is_against_void, in_doorways, in_corridors, in_runs, buried, .. } =
            census;
        let seen = (cells - buried).max(1);
        // Things that are picked up stand in corridors too, so that alone does not make a door.
        let is_door = if character == 'd' || (character == '2' && !self.has_door) {
            2 * (in_doorways + in_corridors) >= seen
        } else if self.has_door {
            3 * in_doorways >= 2 * seen
        } else {
            2 * in_doorways + in_corridors > seen
        };
        match pictured {
            // A wall may have a torch painted on it.
            Some(Meaning::Sprite | Meaning::Floor) if is_against_void => {
                (Meaning::Wall, Reason::AgainstVoid)
            }
            Some(meaning) => (meaning, Reason::PictureName),
            None if self.player == Some(character) => (Meaning::Player, Reason::Custom),
            None if census.is_outer_wall => (Meaning::Wall, Reason::AgainstVoid),
            None if is_door || self.likeliest_door == Some(character) => {
                (Meaning::Door, Reason::InDoorways)
            }
            None if is_against_void => (Meaning::Wall, Reason::AgainstVoid),
            None if character == '.' => (Meaning::Floor, Reason::Custom),
            None if 2 * (in_runs + buried) >= cells => (Meaning::Wall, Reason::InRuns),
            None if self.has_numbered_walls && character.is_ascii_digit() => {
                (Meaning::Wall, Reason::LikeOtherDigits)
            }
            None => (Meaning::Sprite, Reason::Default),
        }
    }
}

/// Where several of N, S, E and W appear, those that are something else, such as `E` for an enemy.
/// The player is the first of N, S, W and E that appears once and that no header line is about.
fn false_players(layout: &Layout, hints: &Hints, stated: &GridLegend) -> Vec<char> {
    let count = |letter: char| layout.players.iter().filter(|it| it.letter == letter).count();
    let letters = || "NSWE".chars().filter(|&it| count(it) > 0 && stated.get(it).is_none());
    let player = letters().filter(|&it| count(it) == 1).min_by_key(|&it| hints.name(it));
    letters().filter(|&it| player.is_some_and(|player| it != player)).collect()
}

/// In a grid with no player, a character that is often used for one and appears once.
fn likeliest_player(layout: &Layout) -> Option<char> {
    let is_single = |it: &char| layout.own_characters.get(it).is_some_and(|own| own.count == 1);
    "Pnsew^>v<p".chars().find(is_single).filter(|_| layout.players.is_empty())
}

/// The character that most often stands between two walls, if any ever does.
fn likeliest_door(
    characters: impl Iterator<Item = char>,
    census: &BTreeMap<char, Census>,
) -> Option<char> {
    let percentage = |character: &char| {
        let Census { cells, in_doorways, in_corridors, .. } = census[character];
        100 * (in_doorways + in_corridors) / cells
    };
    characters.max_by_key(percentage).filter(|best| percentage(best) >= 20)
}
