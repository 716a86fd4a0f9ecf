//! Writes XPM files that are valid C, and that MiniLibX loads quickly.

use crate::texture::Picture;
use crate::texture::colour::OPAQUE;

/// The characters of the codes. No quote, backslash, comment marker or trigraph can arise from them.
const SYMBOLS: &[u8] =
    b".+@#$%&=-;:>,<)!~{}]^(_[|0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The most colours that two characters a pixel can name, besides `None`. With longer codes,
/// MiniLibX searches the whole palette for each pixel, and takes many seconds over a photograph.
pub const MAX_COLOURS: usize = SYMBOLS.len() * SYMBOLS.len() - 1;

/// The file for a picture, which should have no more than [`MAX_COLOURS`]. XPM has no partial
/// transparency, so pixels that are less than half opaque become `None`.
pub fn encode(picture: &Picture, name: &str) -> String {
    let flatten = |pixel: u32| if pixel >> 24 >= 128 { pixel | OPAQUE } else { 0 };
    let mut colours: Vec<u32> = picture.pixels().iter().copied().map(flatten).collect();
    colours.sort_unstable();
    colours.dedup();
    let code_length = (colours.len() - 1).checked_ilog(SYMBOLS.len()).unwrap_or(0) + 1;
    let code = |index: usize| {
        (0..code_length)
            .map(move |digit| char::from(SYMBOLS[index / SYMBOLS.len().pow(digit) % SYMBOLS.len()]))
    };

    let mut records =
        vec![format!("{} {} {} {code_length}", picture.width(), picture.height(), colours.len())];
    for (index, &colour) in colours.iter().enumerate() {
        let value = if colour == 0 { "None".into() } else { format!("#{:06X}", colour & !OPAQUE) };
        records.push(format!("{} c {value}", code(index).collect::<String>()));
    }
    for row in picture.pixels().chunks_exact(picture.width() as usize) {
        let index = |&pixel: &u32| colours.partition_point(|&colour| colour < flatten(pixel));
        records.push(row.iter().map(index).flat_map(code).collect());
    }
    let name = name.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    let lead = if name.starts_with(|first: char| first.is_ascii_digit()) { "_" } else { "" };
    format!(
        "/* XPM */\nstatic char *{lead}{name}_xpm[] = {{\n\"{}\"\n}};\n",
        records.join("\",\n\"")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::texture::decode;

    #[test]
    fn encoding_round_trips_at_every_code_length() {
        for side in [1, 9, 10, 100] {
            let picture =
                Picture::from_fn(side, side, |x, y| if x == y { 0 } else { OPAQUE | x << 8 | y });
            assert_eq!(decode(encode(&picture, "1 odd name").as_bytes()).unwrap(), picture);
        }
    }
}
