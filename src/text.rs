//! Text files as editors really save them: any common encoding, any line ending.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A decoded file that remembers how it was encoded.
#[derive(Clone, Debug)]
pub struct Text {
    /// The characters, without a byte-order mark.
    pub string: String,
    /// How they were stored.
    pub encoding: &'static Encoding,
    /// Whether the file began with a byte-order mark.
    pub bom: bool,
}

/// One line of a [`Text`].
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The line without its ending.
    pub text: &'a str,
    /// `"\n"`, `"\r\n"`, `"\r"`, or nothing at the end of the file.
    pub ending: &'a str,
}

impl<'a> Line<'a> {
    /// The text without the Ctrl-Z that DOS editors put at the end of a file.
    pub fn content(&self) -> &'a str {
        self.text.trim_end_matches('\u{1a}')
    }
}

impl Text {
    /// Decodes UTF-8 or UTF-16. Anything else is taken as Windows-1252, which gives every byte a
    /// character, so decoding never fails.
    pub fn decode(mut bytes: Vec<u8>) -> Self {
        let (marked, mark_length) = Encoding::for_bom(&bytes).unzip();
        bytes.drain(..mark_length.unwrap_or(0));
        let bom = marked.is_some();
        let mut encoding = marked.or_else(|| unmarked_utf16(&bytes)).unwrap_or(UTF_8);
        if encoding == UTF_8 {
            match String::from_utf8(bytes) {
                Ok(string) => return Self { string, encoding, bom },
                Err(error) => (bytes, encoding) = (error.into_bytes(), WINDOWS_1252),
            }
        }
        Self { string: encoding.decode_without_bom_handling(&bytes).0.into_owned(), encoding, bom }
    }

    /// The bytes of a file stored as this one was. Nothing if decoding may have lost some.
    pub fn encode(&self) -> Option<Vec<u8>> {
        let marked = self.bom.then_some('\u{feff}').into_iter().chain(self.string.chars());
        if self.is_wide() {
            let to_bytes =
                if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            let is_whole = !self.string.contains(char::REPLACEMENT_CHARACTER);
            return is_whole
                .then(|| marked.collect::<String>().encode_utf16().flat_map(to_bytes).collect());
        }
        let mark: &[u8] = if self.bom { b"\xef\xbb\xbf" } else { b"" };
        Some([mark, &self.encoding.encode(&self.string).0].concat())
    }

    /// The lines, ended by LF, CRLF or a lone CR.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut rest = self.string.as_str();
        (1..).map_while(move |number| {
            let length = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
            let (text, tail) = rest.split_at(length.unwrap_or(rest.len()));
            let ending;
            (ending, rest) =
                tail.split_at(if tail.starts_with("\r\n") { 2 } else { tail.len().min(1) });
            (!text.is_empty() || !ending.is_empty()).then_some(Line { number, text, ending })
        })
    }

    /// Whether the file was UTF-16.
    pub fn is_wide(&self) -> bool {
        self.encoding == UTF_16LE || self.encoding == UTF_16BE
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::decode(Vec::new())
    }
}

/// UTF-16 without a mark shows itself by a zero in every other byte of its first characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether a character could move a terminal's cursor, change its state or reorder its text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with a visible stand-in for each unprintable character, so that columns keep their place.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let stand_in = |character: char| match character {
        '\0'..' ' => char::from_u32(0x2400 + character as u32).unwrap_or('?'),
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(stand_in).collect::<String>().into()
}

/// The first word of `text`, and the trimmed rest.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// A count with its noun: "1 leak", "2 leaks".
pub fn count(number: usize, noun: &str) -> String {
    let ending = match (number, noun.ends_with(['s', 'x'])) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{number} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_ends_one_line() {
        let text = Text::decode(b"a\r\nb\rc\n\nd".to_vec());
        let lines: Vec<_> = text.lines().map(|line| (line.number, line.text)).collect();
        assert_eq!(lines, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
    }

    #[test]
    fn encodings_are_recognised() {
        for bytes in [
            &b"F\xc3\xa9"[..],
            b"\xef\xbb\xbfF\xc3\xa9",
            b"F\xe9",
            b"\xff\xfeF\0\xe9\0",
            b"F\0\xe9\0",
            b"\xfe\xff\0F\0\xe9",
        ] {
            assert_eq!(Text::decode(bytes.to_vec()).string, "Fé");
        }
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}"), "a␛[2J\u{fffd}\u{fffd}");
    }
}
