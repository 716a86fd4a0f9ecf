//! XPM and MLX42's XPM42.
//!
//! Real XPM files are often not valid C, so they are read as MiniLibX reads them: the quoted
//! strings, with no escapes, skipping comments between them. Both formats are then the same list
//! of records: a header, a record per colour and a record per row.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use encoding_rs::Encoding;

use super::colour::OPAQUE;
use super::{Corrupt, Picture, check_size};
use crate::text::excerpt;

const MAX_CODE_LENGTH: usize = 8;

/// How an XPM42 file begins.
const XPM42: &[u8] = b"!XPM42";

/// Reads either format.
pub fn decode(bytes: &[u8]) -> Result<Picture, Corrupt> {
    let bytes = without_bom(bytes);
    let colour = if bytes.starts_with(XPM42) { xpm42_colour } else { xpm_colour };
    read_records(records(&bytes), colour)
}

/// The number of pixels that the header promises.
pub(super) fn pixel_count(bytes: &[u8]) -> Result<usize, Corrupt> {
    let Header { width, height, .. } = Header::read(records(&without_bom(bytes)).next())?;
    Ok(width * height)
}

/// The file after its byte-order mark. Codes are bytes, not characters, so only UTF-16 is decoded.
fn without_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((encoding, length)) if encoding.is_ascii_compatible() => bytes[length..].into(),
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

fn records(bytes: &[u8]) -> Box<dyn Iterator<Item = &[u8]> + '_> {
    if bytes.starts_with(XPM42) {
        let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r');
        Box::new(lines.filter(|line| !line.is_empty()).skip(1))
    } else {
        Box::new(quoted_strings(bytes))
    }
}

/// The first record.
struct Header {
    width: usize,
    height: usize,
    colours: u64,
    code_length: usize,
}

impl Header {
    fn read(record: Option<&[u8]>) -> Result<Self, Corrupt> {
        let record =
            record.ok_or_else(|| Corrupt("it is not an XPM, PNG, JPEG or BMP picture".into()))?;
        let header = String::from_utf8_lossy(record);
        let numbers: Vec<u64> =
            header.split_whitespace().take(4).map_while(|word| word.parse().ok()).collect();
        let [width, height, colours, code_length] = numbers[..] else {
            let found = excerpt(&header);
            return Err(Corrupt(format!(
                "its header, \"{found}\", is not \"width height colours characters-per-pixel\""
            )));
        };
        check_size(width, height)?;
        if colours == 0 || !(1..=MAX_CODE_LENGTH as u64).contains(&code_length) {
            return Err(Corrupt(format!(
                "its header needs at least one colour, and 1 to {MAX_CODE_LENGTH} characters per pixel"
            )));
        }
        let [width, height, code_length] = [width, height, code_length].map(|it| it as usize);
        Ok(Self { width, height, colours, code_length })
    }
}

fn read_records<'a>(
    mut records: impl Iterator<Item = &'a [u8]>,
    colour: fn(&str) -> u32,
) -> Result<Picture, Corrupt> {
    let Header { width, height, colours, code_length } = Header::read(records.next())?;
    let mut palette = Palette::new(code_length);
    for found in 0..colours {
        let record = records
            .next()
            .ok_or_else(|| Corrupt(format!("it ends after {found} of its {colours} colours")))?;
        if let Some((code, definition)) = record.split_at_checked(code_length) {
            palette.define(code, colour(&String::from_utf8_lossy(definition)));
        }
    }
    let rows = records.take(height).collect::<Vec<_>>();
    if rows.len() < height {
        return Err(Corrupt(format!("it ends after {} of its {height} rows", rows.len())));
    }
    let mut pixels = vec![OPAQUE; width * height];
    for (row, record) in pixels.chunks_exact_mut(width).zip(rows) {
        for (pixel, code) in row.iter_mut().zip(record.chunks_exact(code_length)) {
            *pixel = palette.get(code);
        }
    }
    Ok(Picture::new(width as u32, height as u32, pixels))
}

/// Colours by code. An undefined code is opaque black.
enum Palette {
    /// Codes of one or two characters index a table, which is many times faster than hashing.
    Short(Vec<u32>),
    Long(HashMap<u64, u32>),
}

impl Palette {
    fn new(code_length: usize) -> Self {
        if code_length <= 2 {
            Self::Short(vec![OPAQUE; 1 << (8 * code_length)])
        } else {
            Self::Long(HashMap::new())
        }
    }

    fn key(code: &[u8]) -> u64 {
        code.iter().fold(0, |key, &byte| key << 8 | u64::from(byte))
    }

    fn define(&mut self, code: &[u8], colour: u32) {
        match self {
            Self::Short(table) => table[Self::key(code) as usize] = colour,
            Self::Long(map) => drop(map.insert(Self::key(code), colour)),
        }
    }

    fn get(&self, code: &[u8]) -> u32 {
        match self {
            Self::Short(table) => table[Self::key(code) as usize],
            Self::Long(map) => map.get(&Self::key(code)).copied().unwrap_or(OPAQUE),
        }
    }
}

fn quoted_strings(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            match rest {
                [] => return None,
                [b'"', tail @ ..] => {
                    let end = tail.iter().position(|&byte| byte == b'"')?;
                    rest = &tail[end + 1..];
                    return Some(&tail[..end]);
                }
                [b'/', b'*', tail @ ..] => {
                    rest = &tail[tail.windows(2).position(|pair| pair == b"*/")? + 2..]
                }
                [b'/', b'/', tail @ ..] => {
                    rest = &tail[tail.iter().position(|byte| b"\r\n".contains(byte))?..]
                }
                [_, tail @ ..] => rest = tail,
            }
        }
    })
}

/// The value of the `c` key among a colour's key-value pairs. A name may be several words.
fn xpm_colour(definition: &str) -> u32 {
    let is_key = |word: &&str| ["c", "m", "s", "g", "g4"].contains(word);
    let after_key = definition.split_whitespace().skip_while(|&word| word != "c").skip(1);
    let value = after_key.take_while(|word| !is_key(word)).collect::<String>().to_ascii_lowercase();
    let digits = match value.as_str() {
        "none" | "#none" => return 0,
        name => match name.strip_prefix('#') {
            Some(digits) => digits,
            None => X11_COLOURS.get(name).copied().unwrap_or_default(),
        },
    };
    let Ok(number) = u64::from_str_radix(digits, 16) else { return OPAQUE };
    let channels = |bits: u32, to_byte: fn(u64) -> u64| {
        let channel = |index: u32| to_byte(number >> (bits * index) & ((1 << bits) - 1)) as u8;
        u32::from_be_bytes([255, channel(2), channel(1), channel(0)])
    };
    match digits.len() {
        3 => channels(4, |channel| channel * 17),
        8 => number as u32,
        9 => channels(12, |channel| channel >> 4),
        12 => channels(16, |channel| channel >> 8),
        _ => OPAQUE | number as u32,
    }
}

fn xpm42_colour(definition: &str) -> u32 {
    let digits = definition.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16) {
        Ok(rgba) if digits.len() == 8 => rgba.rotate_right(8),
        Ok(rgb) => OPAQUE | rgb,
        Err(_) => OPAQUE,
    }
}

static X11_COLOURS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("x11_colours.txt")
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once(' '))
        .collect()
});

/// Writes an XPM file that is valid C and that MiniLibX reads. XPM has no partial transparency,
/// so pixels that are less than half opaque become `None`.
pub fn encode(picture: &Picture, name: &str) -> String {
    // No quote, backslash, comment marker or trigraph can arise from these.
    const SYMBOLS: &[u8] =
        b".+@#$%&=-;:>,<)!~{}]^(_[|0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let flatten = |pixel: u32| if pixel >> 31 == 1 { pixel | OPAQUE } else { 0 };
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
            (" c no-such-colour", OPAQUE),
        ] {
            assert_eq!(xpm_colour(definition), want, "{definition}");
        }
    }

    #[test]
    fn what_is_not_valid_c_is_read_as_minilibx_reads_it() {
        let file = br#"/* a " comment */ "3 2 4 1" "\ c red" "/ c blue" "* c red" "* c white" "/*\" "?/" "extra""#;
        let want = [0xff00_00ff, 0xffff_ffff, 0xffff_0000, OPAQUE, 0xff00_00ff, OPAQUE];
        assert_eq!(decode(file).unwrap().pixels(), want);
    }

    #[test]
    fn xpm42_keeps_alpha_last() {
        let picture =
            decode(b"!XPM42\r\n2 1 2 1 c\r\n. #10203040\r\n  #000000FF\r\n. \r\n").unwrap();
        assert_eq!(picture.pixels(), [0x4010_2030, OPAQUE]);
    }

    #[test]
    fn a_code_may_be_any_byte_even_after_a_byte_order_mark() {
        let file = b"\xef\xbb\xbf\"2 1 2 1\" \"\xe9 c red\" \"\xe8 c blue\" \"\xe9\xe8\"";
        assert_eq!(decode(file).unwrap().pixels(), [0xffff_0000, 0xff00_00ff]);
    }

    #[test]
    fn faults_are_named() {
        let reason = |file: &str| decode(file.as_bytes()).unwrap_err().0;
        assert!(reason(r#""1 2 1 1" ". c red" ".""#).contains("1 of its 2 rows"));
        assert!(reason(r#""99999 1 1 1""#).contains("1 to 8192"));
        assert!(reason(r#""1 1 99999999999 1""#).contains("0 of its"));
        assert!(reason(r#""wide""#).contains("header"));
    }

    #[test]
    fn encoding_round_trips_at_every_code_length() {
        for side in [1, 9, 10, 100] {
            let picture =
                Picture::from_fn(side, side, |x, y| if x == y { 0 } else { OPAQUE | x << 8 | y });
            assert_eq!(decode(encode(&picture, "1 odd name").as_bytes()).unwrap(), picture);
        }
    }
}
