//! A value in the header, and how it is read as a colour.

use crate::diagnostic::{Code, Diagnostic, SourceSpan};
use crate::text::Line;

/// A header line, or one property of a `DEF` line.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key_span: SourceSpan,
    /// The trimmed rest of the line; empty if there is none, which has been reported.
    pub value: String,
    pub span: SourceSpan,
}

impl Entry {
    /// Whether an `F` or `C` value names a picture instead of a colour.
    pub fn is_picture(&self) -> bool {
        let after_number =
            self.value.trim_start_matches(|character: char| character.is_ascii_digit());
        let starts_as_colour =
            after_number.len() < self.value.len() && after_number.trim_start().starts_with(',');
        let has_extension =
            self.value.split('.').skip(1).any(|part| part.starts_with(char::is_alphabetic));
        !starts_as_colour && (self.value.contains('/') || has_extension)
    }

    /// The value as a `0xRRGGBB` colour.
    pub fn colour(&self) -> Result<u32, Box<Diagnostic>> {
        let span_of = |part: &str| {
            let within = SourceSpan::of(
                Line { number: self.span.line, text: &self.value, ending: "" },
                part,
            );
            SourceSpan { column: self.span.column + within.column - 1, ..within }
        };
        let syntax = |span: SourceSpan, label: String| {
            let fault = Diagnostic::error(Code::ColourSyntax, "Not a colour").at(span).label(label);
            Box::new(
                fault.help(
                    "write red, green and blue from 0 to 255, with commas between: `220,100,0`",
                ),
            )
        };
        let parts: Vec<&str> = self.value.splitn(5, ',').map(str::trim).collect();
        if parts.len() != 3 {
            let label = if parts.len() < 3 {
                "a colour has three parts"
            } else {
                "a colour has only three parts"
            };
            return Err(syntax(self.span, label.into()));
        }
        if let Some(part) = parts
            .iter()
            .find(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
        {
            let label = if part.is_empty() {
                "a number is missing here"
            } else {
                "only digits belong here"
            };
            return Err(syntax(span_of(part), label.into()));
        }
        parts.into_iter().try_fold(0, |colour, part| {
            let channel = part.parse::<u8>().map_err(|_| {
                let fault =
                    Diagnostic::error(Code::ColourRange, "Invalid RGB value").at(span_of(part));
                Box::new(fault.label("above 255").help("each part of a colour is 0 to 255"))
            })?;
            Ok(colour << 8 | u32::from(channel))
        })
    }
}
