//! Sprites that the header puts at coordinates: `SP coin.png 2.5 3.5`, or `SP coin.png` followed by
//! lines like `[2.5;3.5]`.

use std::sync::Arc;

use glam::DVec2;

use super::entry::Entry;
use crate::diagnostic::SourceSpan;

/// One such sprite.
#[derive(Clone, Debug)]
pub struct Placed {
    /// Shared by the sprites that follow one line, which may be very long.
    pub picture: Arc<Entry>,
    /// In cells.
    pub position: DVec2,
    /// Where the coordinates are written.
    pub span: SourceSpan,
}

impl Placed {
    /// From a sprite's line, if that ends in two numbers.
    pub fn on_one_line(entry: &Entry) -> Option<Self> {
        let (rest, y) = entry.value.rsplit_once(char::is_whitespace)?;
        let (path, x) = rest.trim_end().rsplit_once(char::is_whitespace)?;
        Some(Self {
            picture: Arc::new(entry.part(path.trim_end())),
            position: position(x, y)?,
            span: entry.part(entry.value[path.len()..].trim_start()).span,
        })
    }

    /// From a word in brackets, which follows the line that names its `picture`.
    pub fn in_brackets(word: &str, span: SourceSpan, picture: &Arc<Entry>) -> Option<Self> {
        let (x, y) = word.strip_prefix('[')?.strip_suffix(']')?.split_once(';')?;
        Some(Self { picture: Arc::clone(picture), position: position(x, y)?, span })
    }

    /// Whether two sprites name the same picture.
    pub fn looks_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.picture, &other.picture) || self.picture.value == other.picture.value
    }
}

/// Two whole numbers name a cell, and mean its middle.
fn position(x: &str, y: &str) -> Option<DVec2> {
    let number = |word: &str| word.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    let is_cell = ![x, y].iter().any(|word| word.contains(['.', ',']));
    Some(DVec2::new(number(x)?, number(y)?) + if is_cell { 0.5 } else { 0.0 })
}
