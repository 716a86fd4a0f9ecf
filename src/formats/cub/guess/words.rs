//! What the words in a key or in a picture's name say that a thing is.

use crate::formats::cub::Meaning::{self, Door, Floor, Sprite, Wall};
use crate::texture::Art;

/// Words, what they mean, and the built-in picture that is most like it. The authors write
/// English, and some French, Spanish and Portuguese.
const WORDS: &[(&str, Meaning, Option<Art>)] = &[
    ("door porte puerta porta", Door, None),
    ("gate", Door, Some(Art::IronDoor)),
    ("wall mur pared window stone north south east west", Wall, None),
    ("brick", Wall, Some(Art::Brick)),
    ("plank wood", Wall, Some(Art::Planks)),
    ("hedge", Wall, Some(Art::Hedge)),
    ("library bookshelf", Wall, Some(Art::Bookshelf)),
    ("floor ground", Floor, None),
    ("lava", Floor, Some(Art::Lava)),
    ("water", Floor, Some(Art::Water)),
    ("sprite item object obj pickup", Sprite, None),
    ("torch candle", Sprite, Some(Art::Torch)),
    ("fire flame", Sprite, Some(Art::Brazier)),
    ("lamp light", Sprite, Some(Art::Chandelier)),
    ("barrel", Sprite, Some(Art::Barrel)),
    ("pillar column", Sprite, Some(Art::Pillar)),
    ("statue", Sprite, Some(Art::Statue)),
    ("tree plant", Sprite, Some(Art::Bush)),
    ("skull bones skeleton", Sprite, Some(Art::Bones)),
    ("enemy ennemi guard soldier npc", Sprite, Some(Art::Guard)),
    ("monster zombie ghost demon mob", Sprite, Some(Art::Ghost)),
    ("boss", Sprite, Some(Art::Elemental)),
    ("key coin gem collectible collectable", Sprite, Some(Art::Crystal)),
    ("chest treasure", Sprite, Some(Art::Chest)),
    ("ammo crate", Sprite, Some(Art::Crate)),
    ("health heart medkit potion", Sprite, Some(Art::Sack)),
    ("portal teleporter", Sprite, Some(Art::Portal)),
];

/// The runs of letters in a name, in lower case.
pub fn words(name: &str) -> impl DoubleEndedIterator<Item = String> {
    name.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

/// What a name's words say, from its last word back: a `wall_torch` is a torch.
fn senses(name: &str) -> impl Iterator<Item = (Meaning, Option<Art>)> {
    words(name).rev().filter_map(|word| sense(&word))
}

/// What one word says. Of the known words in it, the one that ends last decides: a `stonedoor` is a door.
fn sense(word: &str) -> Option<(Meaning, Option<Art>)> {
    // A short word would be found inside too many others, so it must be the whole word or its plural.
    let end_of = |known: &str| match known.len() {
        ..=3 => (word.trim_end_matches('s') == known).then_some(word.len()),
        _ => Some(word.rfind(known)? + known.len()),
    };
    let found = WORDS.iter().filter_map(|&(known, meaning, art)| {
        Some((known.split(' ').filter_map(end_of).max()?, meaning, art))
    });
    found.max_by_key(|&(end, ..)| end).map(|(_, meaning, art)| (meaning, art))
}

/// What a key or a file's name says that a thing is.
pub fn meaning(name: &str) -> Option<Meaning> {
    // An `iron_door_stone_frame` is a door, but a `door_key` is not.
    let (last, _) = senses(name).next()?;
    Some(if last != Sprite && senses(name).any(|(it, _)| it == Door) { Door } else { last })
}

/// The built-in picture of a wall, door, floor or sprite that is most like what `name` describes.
pub fn likeness(name: &str, meaning: Meaning) -> Option<Art> {
    senses(name).filter(|&(it, _)| it == meaning).find_map(|(_, art)| art)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_that_is_known_decides() {
        for (name, want) in [
            ("wall_torch", Some(Sprite)),
            ("Torch_Wall2", Some(Wall)),
            ("stonedoor", Some(Door)),
            ("door_wood", Some(Door)),
            ("door_key", Some(Sprite)),
            ("portal", Some(Sprite)),
            ("monkey", None),
        ] {
            assert_eq!(meaning(name), want, "{name}");
        }
    }
}
