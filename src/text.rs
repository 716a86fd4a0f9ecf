//! Text files as editors really save them: any common encoding, any line ending.

use std::borrow::Cow;
use std::collections::BTreeMap;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes the detector is shown, from the first that is not ASCII. It takes 200 ns for each.
const SAMPLE_BYTES: usize = 4096;

/// A decoded file that remembers how it was stored.
#[derive(Clone, Debug)]
pub struct Text {
    /// The characters, without a byte-order mark.
    pub string: String,
    encoding: &'static Encoding,
    /// The file's bytes, unless they are the same as the string's.
    stored: Option<Vec<u8>>,
}

/// The new text of some lines, by number. A line that is given none goes, with its ending.
pub type Replacements = BTreeMap<usize, Option<String>>;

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
    /// Decodes a file in the encoding that its byte-order mark names, or that `chardetng` finds.
    pub fn decode(bytes: Vec<u8>) -> Self {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        // A map has few accented letters to judge by. The hint makes Latin-1 win when in doubt.
        Self::decode_as(detector.guess(Some(b"fr"), Utf8Detection::Allow), bytes)
    }

    /// Decodes another file of the same project, which with no mark is in this one's encoding.
    pub fn decode_sibling(&self, bytes: Vec<u8>) -> Self {
        Self::decode_as(self.encoding.output_encoding(), bytes)
    }

    /// A byte-order mark overrules `encoding`.
    fn decode_as(encoding: &'static Encoding, bytes: Vec<u8>) -> Self {
        let (string, encoding, _) = encoding.decode(&bytes);
        let string = string.into_owned();
        Self { stored: (bytes != string.as_bytes()).then_some(bytes), string, encoding }
    }

    /// Whether the file began with a byte-order mark.
    pub fn has_bom(&self) -> bool {
        Encoding::for_bom(self.bytes()).is_some()
    }

    /// The file with some lines replaced or removed. Every other byte stays as it was. Nothing if
    /// one of those lines has bytes that did not decode, and so would be lost.
    pub fn with_lines(&self, replacements: &Replacements) -> Option<Vec<u8>> {
        let line_breaks = ["\r", "\n"].map(|ending| self.encode(ending));
        // The bytes in a code unit: 2 for UTF-16, and otherwise 1.
        let unit = line_breaks[0].len();
        let mark_length = Encoding::for_bom(self.bytes()).map_or(0, |(_, length)| length);
        let (mark, mut rest) = self.bytes().split_at(mark_length);
        let mut file = mark.to_vec();
        for line in self.lines() {
            let units = match unit {
                1 => rest.iter().position(|&byte| byte == b'\n' || byte == b'\r'),
                _ => rest.chunks(unit).position(|it| line_breaks.iter().any(|end| end == it)),
            };
            let (old, ending);
            (old, rest) = rest.split_at(units.map_or(rest.len(), |units| units * unit));
            (ending, rest) = rest.split_at_checked(line.ending.len() * unit)?;
            match replacements.get(&line.number) {
                Some(_) if self.encode(line.text) != old => return None,
                Some(Some(new)) => file.extend(self.encode(new)),
                Some(None) => continue,
                None => file.extend(old),
            }
            file.extend(ending);
        }
        Some(file)
    }

    /// The line ending to give a new line: that of the first.
    pub fn newline(&self) -> &str {
        self.lines().next().map(|line| line.ending).filter(|it| !it.is_empty()).unwrap_or("\n")
    }

    /// Whether the file's encoding has a character.
    pub fn can_hold(&self, character: char) -> bool {
        let (.., had_errors) = self.encoding.encode(character.encode_utf8(&mut [0; 4]));
        !had_errors
    }

    /// The file as it is stored.
    pub fn bytes(&self) -> &[u8] {
        self.stored.as_deref().unwrap_or(self.string.as_bytes())
    }

    /// `part` in the file's encoding. `encoding_rs` reads UTF-16 but does not write it.
    fn encode(&self, part: &str) -> Vec<u8> {
        if !self.is_utf16() {
            return self.encoding.encode(part).0.into_owned();
        }
        let to_bytes = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        part.encode_utf16().flat_map(to_bytes).collect()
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
    pub fn is_utf16(&self) -> bool {
        self.encoding == UTF_16LE || self.encoding == UTF_16BE
    }
}

impl From<String> for Text {
    fn from(string: String) -> Self {
        Self { string, encoding: UTF_8, stored: None }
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
        // Unicode's control pictures, such as ␛.
        '\0'..' ' => char::from_u32(0x2400 + character as u32).unwrap_or('?'),
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(stand_in).collect::<String>().into()
}

/// The same, but one control character, such as the tab, stays as it is.
pub fn printable_but(text: &str, kept: char) -> String {
    text.split(kept).map(printable).collect::<Vec<_>>().join(kept.encode_utf8(&mut [0; 4]))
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

/// The candidate that `word` is most likely a misspelling of, if any is near enough.
pub fn nearest<T: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let word = excerpt(word).to_lowercase();
    let edits = |candidate: &T| strsim::osa_distance(&word, &candidate.as_ref().to_lowercase());
    let most_edits = word.chars().count() / 3;
    candidates.into_iter().min_by_key(edits).filter(|best| edits(best) <= most_edits)
}

/// `text` as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    let is_plain = |character: char| {
        character.is_alphanumeric()
            || "+-./_:".contains(character)
            || character == std::path::MAIN_SEPARATOR
    };
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Words as a sentence lists them: "a, b and c".
pub fn list(words: impl IntoIterator<Item = String>) -> String {
    let mut words = Vec::from_iter(words);
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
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
            b"\xfe\xff\0F\0\xe9",
        ] {
            assert_eq!(Text::decode(bytes.to_vec()).string, "Fé");
        }
    }

    #[test]
    fn an_accent_is_found_however_far_into_the_file_it_is() {
        let padding = "1".repeat(3 * SAMPLE_BYTES);
        for word in [&b" caf\xe9 "[..], b" caf\xc3\xa9 "] {
            let bytes = [padding.as_bytes(), word, padding.as_bytes(), word].concat();
            assert_eq!(Text::decode(bytes).string.matches("café").count(), 2);
        }
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}"), "a␛[2J\u{fffd}\u{fffd}");
    }
}
