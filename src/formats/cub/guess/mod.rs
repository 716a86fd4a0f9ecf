//! Guesses what a map's own characters mean, from the file alone.
//!
//! The header is believed first ([`hints`]), and then where the cells stand ([`census`]). With no
//! evidence a character is a sprite, which can neither hide a leak nor bar the way. [`verdicts`]
//! weighs the two, and [`notices`] tells the user.

mod census;
mod hints;
mod keys;
mod notices;
mod verdicts;
mod words;

use std::collections::BTreeMap;

pub use keys::adopt_keys;
pub use notices::{announce, close};
pub use words::likeness;

use self::hints::{Hint, Hints};
use self::verdicts::{Claim, Reason, Verdict};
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
    let mut undefined: Vec<char> = own
        .filter(|it| !header.definitions.contains_key(it) && !is_unprintable(*it) && *it != ' ')
        .take(MAX_DEFINITIONS)
        .collect();
    if header.is_guessing {
        undefined.extend(false_players(layout, &hints, stated));
    }
    let named = match_hints(&undefined, &mut hints, header);
    let claim = |&character: &char| Claim::new(character, named.get(&character), header, stated);
    let claims = Vec::from_iter(undefined.iter().map(claim));
    with_pictures(verdicts::judge(&claims, layout, rows, header), named, hints, header)
}

/// Takes a hint for each character that has one: first those that name it, and then by its initial.
fn match_hints(characters: &[char], hints: &mut Hints, header: &Header) -> BTreeMap<char, Hint> {
    let mut named: BTreeMap<char, Hint> =
        characters.iter().filter_map(|&it| Some((it, hints.take_named(it)?))).collect();
    let has_door_key = header.get(Identifier::Door).is_some();
    for &letter in characters {
        let has_picture = named.contains_key(&letter) || (letter == 'D' && has_door_key);
        if !has_picture && let Some(hint) = hints.take_by_initial(letter) {
            named.insert(letter, hint);
        }
    }
    named
}

/// Gives each character its look: from the hint that is `named` for it, or from one that is left.
fn with_pictures(
    verdicts: Vec<(char, Verdict)>,
    mut named: BTreeMap<char, Hint>,
    hints: Hints,
    header: &Header,
) -> Guesses {
    let (mut guesses, mut spare_sprites) = (Guesses::new(), hints.into_spare_sprites());
    let mut is_usual_sprite_free = header.get(Identifier::Sprite).is_some();
    let (mut sprites, mut walls) = (SPRITES.into_iter().cycle(), WALLS.into_iter().cycle());
    for (character, (meaning, reason)) in verdicts {
        let mut hint = named.remove(&character);
        let mut stand_in = None;
        if meaning == Meaning::Sprite && hint.is_none() && is_usual_sprite_free {
            // The first sprite with no picture of its own has the header's.
            is_usual_sprite_free = false;
        } else if meaning == Meaning::Sprite {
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

/// Where several of N, S, E and W appear, those that are something else, such as `E` for an enemy.
/// The player is the first of N, S, W and E that appears once and that no header line is about.
fn false_players(layout: &Layout, hints: &Hints, stated: &GridLegend) -> Vec<char> {
    let count = |letter: char| layout.players.iter().filter(|it| it.letter == letter).count();
    let letters = || "NSWE".chars().filter(|&it| count(it) > 0 && stated.get(it).is_none());
    let player = letters().filter(|&it| count(it) == 1).min_by_key(|&it| hints.any_names(it));
    letters().filter(|&it| player.is_some_and(|player| it != player)).collect()
}
