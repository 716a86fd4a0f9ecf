//! The versions of a file, for undo and redo.
//!
//! Each is cut into pieces at the ends of lines. A stroke changes few lines, so most pieces are
//! shared with the version before.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use glam::IVec2;

/// The most memory that the differences between versions take. Past it, the oldest are forgotten.
const MAX_BYTES: usize = 64 << 20;

/// A piece is whole lines, and at least this long, so that a file of blank lines has few.
const LEAST_PIECE: usize = 256;

/// One state of the file. It shares the pieces that did not change with the version before it.
#[derive(Debug)]
pub struct Version {
    pieces: Vec<Arc<[u8]>>,
    /// The memory that it does not share.
    cost: usize,
    /// Where the first version's cell 0, 0 lies in this one's grid.
    pub offset: IVec2,
}

impl Version {
    pub fn bytes(&self) -> Vec<u8> {
        self.pieces.concat()
    }
}

/// The versions, oldest first. Each keeps its index when older ones are forgotten.
#[derive(Debug)]
pub struct History {
    versions: VecDeque<Version>,
    forgotten: usize,
}

impl History {
    /// With one version, whose index is 0.
    pub fn new(bytes: &[u8], offset: IVec2) -> Self {
        let mut history = Self { versions: VecDeque::new(), forgotten: 0 };
        history.push(bytes, offset);
        history
    }

    pub fn get(&self, index: usize) -> Option<&Version> {
        self.versions.get(index.checked_sub(self.forgotten)?)
    }

    /// Forgets the versions from `index` on.
    pub fn truncate(&mut self, index: usize) {
        self.versions.truncate(index.saturating_sub(self.forgotten));
    }

    /// Adds a version. The one before it is always kept.
    pub fn push(&mut self, bytes: &[u8], offset: IVec2) {
        let known: HashSet<&Arc<[u8]>> =
            self.versions.back().iter().flat_map(|it| &it.pieces).collect();
        let mut version = Version { pieces: Vec::new(), cost: 0, offset };
        for piece in pieces(bytes).map(Arc::from) {
            let same = known.get(&piece).map(|&same| Arc::clone(same));
            version.cost += size_of_val(&piece) + if same.is_some() { 0 } else { piece.len() };
            version.pieces.push(same.unwrap_or(piece));
        }
        self.versions.push_back(version);
        while self.versions.len() > 2
            && self.versions.range(1..).map(|it| it.cost).sum::<usize>() > MAX_BYTES
        {
            self.versions.pop_front();
            self.forgotten += 1;
        }
    }
}

/// Cuts at the first end of a line after every [`LEAST_PIECE`] bytes.
fn pieces(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut length = 0;
    bytes.split_inclusive(move |byte| {
        length += 1;
        let is_end = length >= LEAST_PIECE && b"\r\n".contains(byte);
        length = if is_end { 0 } else { length };
        is_end
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_counts_towards_the_limit() {
        let line = |byte: u8| [vec![byte; MAX_BYTES / 4], b"\n".to_vec()].concat();
        let mut history = History::new(&line(b'a'), IVec2::ZERO);
        (0..6).for_each(|byte| history.push(&[line(b'a'), vec![byte]].concat(), IVec2::ZERO));
        assert_eq!(history.get(0).unwrap().bytes(), line(b'a'));

        (b'b'..=b'f').for_each(|byte| history.push(&line(byte), IVec2::ZERO));
        assert!(history.get(7).is_none());
        assert!(history.get(8).unwrap().bytes() == line(b'c'));
        history.truncate(10);
        assert!(history.get(9).is_some() && history.get(10).is_none());
    }
}
