//! XPM and MLX42's XPM42.
//!
//! Real XPM files are often not valid C, so they are read as MiniLibX reads them: the quoted
//! strings, with no escapes, skipping comments between them. Both formats are then the same list
//! of records: a header, a record per colour and a record per row.

mod colours;
mod write;

use std::borrow::Cow;
use std::collections::HashMap;

use encoding_rs::Encoding;

pub use write::{MAX_COLOURS, encode};

use super::colour::OPAQUE;
use super::{Corrupt, Picture, Quirks, check_size};
use crate::text::excerpt;

const MAX_CODE_LENGTH: usize = 8;

/// How an XPM42 file begins.
const XPM42: &[u8] = b"!XPM42";

/// Reads either format.
pub(super) fn decode(stored: &[u8]) -> Result<(Picture, Quirks), Corrupt> {
    let bytes = without_bom(stored);
    let is_xpm42 = bytes.starts_with(XPM42);
    let mut quirks = Quirks::of(match bytes {
        Cow::Owned(_) => "UTF-16",
        _ if is_xpm42 => "XPM42",
        _ => "XPM",
    });
    let colour = |definition: &str| match is_xpm42 {
        true => colours::xpm42(definition),
        false => colours::xpm(definition, &mut quirks),
    };
    Ok((read_records(records(&bytes), colour)?, quirks))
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
    mut colour: impl FnMut(&str) -> u32,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::texture::decode;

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
}
