//! The ways in which XPM and XPM42 spell a colour.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::text::excerpt;
use crate::texture::Quirks;
use crate::texture::colour::OPAQUE;

/// The keys of a definition: for a colour screen, for two kinds of grey one, for a black and white
/// one, and a symbolic name. The first of the four screens that it has is used.
const KEYS: [&str; 5] = ["c", "g", "g4", "m", "s"];

static NAMES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("x11_colours.txt")
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once(' '))
        .collect()
});

/// The colour in an XPM's key-value pairs. One that cannot be read is black.
pub fn xpm(definition: &str, quirks: &mut Quirks) -> u32 {
    let has = |key: &&str| definition.split_whitespace().any(|word| word == *key);
    let key = KEYS[..4].iter().copied().find(has);
    quirks.lacks_c_key |= key != Some("c");
    // A name may be several words.
    let after_key = definition.split_whitespace().skip_while(|&word| Some(word) != key).skip(1);
    let value: String = after_key.take_while(|word| !KEYS.contains(word)).collect();
    parse(&value.to_ascii_lowercase()).unwrap_or_else(|| {
        quirks.unknown_colour.get_or_insert_with(|| excerpt(&value));
        OPAQUE
    })
}

fn parse(value: &str) -> Option<u32> {
    let digits = match value {
        "none" | "#none" => return Some(0),
        name => name.strip_prefix('#').or_else(|| NAMES.get(name).copied())?,
    };
    let number = u64::from_str_radix(digits, 16).ok()?;
    let channels = |bits: u32, to_byte: fn(u64) -> u64| {
        let channel = |index: u32| to_byte(number >> (bits * index) & ((1 << bits) - 1)) as u8;
        u32::from_be_bytes([255, channel(2), channel(1), channel(0)])
    };
    Some(match digits.len() {
        3 => channels(4, |channel| channel * 17),
        8 => number as u32,
        9 => channels(12, |channel| channel >> 4),
        12 => channels(16, |channel| channel >> 8),
        _ => OPAQUE | number as u32,
    })
}

/// An XPM42's `#RRGGBBAA`.
pub fn xpm42(definition: &str) -> u32 {
    let digits = definition.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16) {
        Ok(rgba) if digits.len() == 8 => rgba.rotate_right(8),
        Ok(rgb) => OPAQUE | rgb,
        Err(_) => OPAQUE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_in_every_spelling() {
        for (definition, want) in [
            (" c #f80", 0xffff_8800),
            ("\tc #102030", 0xff10_2030),
            (" c #80102030", 0x8010_2030),
            (" c #10ff20ff30ff", 0xff10_2030),
            (" s mask c None", 0),
            (" c #None", 0),
            (" c Light Blue m white", 0xffad_d8e6),
            (" c gray50", 0xff7f_7f7f),
            (" c lime", 0xff00_ff00),
            (" m black g #808080", 0xff80_8080),
            (" m white", 0xffff_ffff),
            (" c no-such-colour", OPAQUE),
        ] {
            assert_eq!(xpm(definition, &mut Quirks::of("XPM")), want, "{definition}");
        }
    }
}
