//! A value in the header, and how it is read as a colour or as pictures.

use crate::diagnostic::{Code, Diagnostic, SourceSpan};
use crate::text::Line;
use crate::texture;

/// The most words of a value that are searched for paths.
const MAX_WORDS: usize = 256;

/// Whether a word ends in a picture's extension.
pub fn is_picture_name(word: &str) -> bool {
    let name = word.trim().trim_end_matches([',', ';', '"']);
    name.rsplit_once('.').is_some_and(|(_, extension)| {
        texture::EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    })
}

/// A header line, or one property of a `DEF` line.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key_span: SourceSpan,
    /// The trimmed rest of the line; empty if there is none, which has been reported.
    pub value: String,
    /// Where the value is.
    pub span: SourceSpan,
}

impl Entry {
    /// From two slices of a line's text.
    pub fn new(line: Line<'_>, key: &str, value: &str) -> Self {
        let (key_span, span) = (SourceSpan::of(line, key), SourceSpan::of(line, value));
        Self { key_span, value: value.to_owned(), span }
    }

    /// The same entry with only `part`, a slice of its value.
    pub fn part(&self, part: &str) -> Self {
        let within =
            SourceSpan::of(Line { number: self.span.line, text: &self.value, ending: "" }, part);
        let span = SourceSpan { column: self.span.column + within.column - 1, ..within };
        Self { key_span: self.key_span, value: part.to_owned(), span }
    }

    /// The paths in the value, each of which ends at a picture's extension and may have spaces.
    /// If there is no such extension, this is the whole value.
    pub fn paths(&self) -> Vec<Self> {
        let (mut paths, mut start, mut end) = (Vec::new(), 0, 0);
        for word in self.value.split_inclusive([' ', '\t', ',', ';']).take(MAX_WORDS) {
            end += word.len();
            if is_picture_name(word) {
                paths.push(self.part(self.value[start..end].trim().trim_end_matches([',', ';'])));
                start = end;
            }
        }
        if paths.is_empty() { vec![self.clone()] } else { paths }
    }

    /// Whether an `F` or `C` value names a picture instead of a colour.
    pub fn is_picture(&self) -> bool {
        let after_number =
            self.value.trim_start_matches(|character: char| character.is_ascii_digit());
        let starts_as_colour =
            after_number.len() < self.value.len() && after_number.trim_start().starts_with(',');
        let has_extension =
            self.value.split('.').skip(1).any(|part| part.starts_with(char::is_alphabetic));
        !starts_as_colour
            && (self.value.contains('/') || self.value.starts_with('@') || has_extension)
    }

    /// The value as a `0xRRGGBB` colour.
    pub fn colour(&self) -> Result<u32, Box<Diagnostic>> {
        let not_a_colour = |span: SourceSpan, label: &str| {
            let fault = Diagnostic::error(Code::ColourSyntax, "Not a colour").at(span).label(label);
            let help = "write red, green and blue from 0 to 255, with commas between: `220,100,0`";
            Err(Box::new(fault.help(help)))
        };
        let parts: Vec<&str> = self.value.split(',').take(4).map(str::trim).collect();
        match parts.len() {
            ..3 => return not_a_colour(self.span, "a colour has three parts"),
            4.. => return not_a_colour(self.span, "a colour has only three parts"),
            3 => {}
        }
        for part in &parts {
            if part.is_empty() {
                return not_a_colour(self.part(part).span, "a number is missing here");
            }
            if !part.bytes().all(|byte| byte.is_ascii_digit()) {
                return not_a_colour(self.part(part).span, "only digits belong here");
            }
        }
        parts.into_iter().try_fold(0, |colour, part| {
            let channel = part.parse::<u8>().map_err(|_| {
                let fault = Diagnostic::error(Code::ColourRange, "Invalid RGB value");
                let fault = fault.at(self.part(part).span).label("above 255");
                Box::new(fault.help("each part of a colour is 0 to 255"))
            })?;
            Ok(colour << 8 | u32::from(channel))
        })
    }

    /// The colour as other programs allow it: with signs, with other separators, or in hexadecimal.
    pub fn loose_colour(&self) -> Option<u32> {
        if let Some(digits) = self.value.strip_prefix('#').or(self.value.strip_prefix("0x")) {
            return u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        }
        let parts = self.value.split([',', ';', ' ', '\t']).filter(|part| !part.is_empty());
        let channel = |part: &str| u8::try_from(part.parse::<i32>().ok()?).ok();
        let channels: Vec<u8> = parts.take(4).map(channel).collect::<Option<_>>()?;
        let [red, green, blue] = channels.try_into().ok()?;
        Some(u32::from_be_bytes([0, red, green, blue]))
    }
}
