//! A map that is being edited: its versions, and the one that is shown.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use glam::IVec2;

use super::changes::Changes;
use super::history::{History, Version};
use super::{Brush, Refusal, Snapshot, definitions, seal};
use crate::export::rows;
use crate::formats::{Loaded, Loader, Options, Share};

/// Reads bytes as if they were one map file.
#[derive(Debug)]
pub struct Reader {
    /// It keeps the pictures, so that a stroke decodes none.
    pub loader: Loader<'static>,
    /// The map file.
    pub path: PathBuf,
    /// How to read it.
    pub options: Options,
}

impl Reader {
    /// The editor holds several versions of a map, so each has only a part of the limits.
    pub const SHARE: Share = Share(3);

    /// The map that these bytes would be.
    pub fn read(&self, bytes: Vec<u8>) -> Loaded {
        self.loader.load_bytes(&self.path, bytes, &self.options)
    }
}

/// What has become of a draft's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnDisk {
    /// It is as the draft last saw it.
    Unchanged,
    /// It has changed, and the draft has followed it.
    Followed,
    /// It has changed, and so has the draft, which stays as it is.
    Conflicting,
    /// It has gone or has no world, for this reason. The draft stays as it is.
    Unusable(Refusal),
}

/// A version that has been read.
#[derive(Clone, Debug)]
struct ReadVersion {
    snapshot: Arc<Snapshot>,
    /// Its place in the history.
    index: usize,
}

impl ReadVersion {
    fn new(snapshot: Snapshot, index: usize) -> Self {
        Self { snapshot: Arc::new(snapshot), index }
    }
}

/// A map, with the states that it has been in.
#[derive(Debug)]
pub struct Draft {
    reader: Reader,
    history: History,
    shown: ReadVersion,
    /// The version that the last stroke began on. As a stroke is dragged, it is painted on this anew.
    base: ReadVersion,
    /// The file as it was last read or written.
    saved: Vec<u8>,
    /// The characters that the editor has defined. Their lines go when they are no longer used.
    own: BTreeSet<char>,
}

impl Draft {
    /// Begins with the bytes of a file.
    pub fn new(reader: Reader, saved: Vec<u8>) -> Result<Self, Refusal> {
        let shown = ReadVersion::new(Snapshot::new(reader.read(saved.clone()), IVec2::ZERO)?, 0);
        let history = History::new(&saved, IVec2::ZERO);
        Ok(Self { reader, history, base: shown.clone(), shown, saved, own: BTreeSet::new() })
    }

    /// The version that is shown.
    pub fn shown(&self) -> &Arc<Snapshot> {
        &self.shown.snapshot
    }

    /// What would be saved.
    pub fn bytes(&self) -> &[u8] {
        self.shown().loaded().text.bytes()
    }

    /// The file as it was last read or written.
    pub fn saved_bytes(&self) -> &[u8] {
        &self.saved
    }

    /// Whether it differs from that.
    pub fn is_changed(&self) -> bool {
        self.bytes() != self.saved
    }

    /// Begins a stroke, which is one step to undo.
    pub fn paint(&mut self, brush: &Brush, cells: &[IVec2]) -> Result<(), Refusal> {
        self.base = self.shown.clone();
        self.repaint(brush, cells)
    }

    /// Paints the last stroke again with other cells, as the mouse drags it out.
    pub fn repaint(&mut self, brush: &Brush, cells: &[IVec2]) -> Result<(), Refusal> {
        // The stroke so far may have grown the grid, which moves every cell.
        let shift = self.shown().offset - self.base.snapshot.offset;
        let cells = Vec::from_iter(cells.iter().map(|cell| cell - shift));
        self.apply(brush.changes(&self.base.snapshot, &cells)?)
    }

    /// Makes the part of `fix`'s change that seals the leak at a cell.
    pub fn seal(&mut self, leak: IVec2) -> Result<(), Refusal> {
        self.base = self.shown.clone();
        self.apply(seal::changes(&self.base.snapshot, leak)?)
    }

    /// Goes back a step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.shown.index.checked_sub(1).is_some_and(|index| self.go_to(index))
    }

    /// Goes forward again.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.shown.index + 1)
    }

    /// Notes that what is shown is now in the `reader`'s file.
    pub fn mark_saved(&mut self, reader: Reader) {
        (self.saved, self.reader) = (self.bytes().to_vec(), reader);
        self.go_to(self.shown.index);
    }

    /// Takes a new reader, so that changed pictures show, and compares the file as now `loaded`. If
    /// the file has changed and the draft has not, the draft follows it. Its history is then dropped,
    /// since undo could erase another program's work.
    pub fn refresh(&mut self, reader: Reader, loaded: Loaded) -> OnDisk {
        self.reader = reader;
        self.go_to(self.shown.index);
        let bytes = loaded.text.bytes().to_vec();
        if bytes == self.saved || bytes == self.bytes() {
            self.saved = bytes;
            return OnDisk::Unchanged;
        }
        match Snapshot::new(loaded, self.shown().offset) {
            Err(reason) => OnDisk::Unusable(reason),
            Ok(_) if self.is_changed() => OnDisk::Conflicting,
            Ok(next) => {
                self.history = History::new(&bytes, next.offset);
                self.saved = bytes;
                self.own.clear();
                self.shown = ReadVersion::new(next, 0);
                self.base = self.shown.clone();
                OnDisk::Followed
            }
        }
    }

    /// Reads a version again and shows it. Returns whether there is such a version.
    fn go_to(&mut self, index: usize) -> bool {
        let read = |it: &Version| Snapshot::new(self.reader.read(it.bytes()), it.offset);
        let Some(Ok(snapshot)) = self.history.get(index).map(read) else { return false };
        self.shown = ReadVersion::new(snapshot, index);
        self.base = self.shown.clone();
        true
    }

    /// Makes the changes to the base version, and shows the result as the one version after it.
    fn apply(&mut self, changes: Changes) -> Result<(), Refusal> {
        let base = Arc::clone(&self.base.snapshot);
        let text = &base.loaded().text;
        let plan = definitions::Plan::new(&base, &changes, &mut self.own)?;
        let rewritten = rows::rewrite(text, &base.model().layout, plan.cells.iter().copied());
        let bytes = text
            .with_lines(&plan.with_header(rewritten.lines))
            .ok_or("That line has broken characters, which saving would change.")?;
        if bytes == self.bytes() {
            return Ok(());
        }
        if bytes == text.bytes() {
            // The stroke has been dragged back to nothing.
            self.history.truncate(self.base.index + 1);
            self.shown = self.base.clone();
            return Ok(());
        }
        let next = Snapshot::new(self.reader.read(bytes), base.offset + rewritten.shift)?;
        // The reader tells rows from keys by their looks, and picks the width of a tab by its leaks.
        // So a change can alter how the rest is read: only the cells that were meant may differ.
        let meant = plan.cells.iter().map(|&(cell, character)| (cell + rewritten.shift, character));
        let found = next.differences(&base).map(|cell| (cell, next.character(cell)));
        if !found.eq(meant) {
            return Err("The file would then be read as another map.".into());
        }
        self.history.truncate(self.base.index + 1);
        self.history.push(next.loaded().text.bytes(), next.offset);
        self.shown = ReadVersion::new(next, self.base.index + 1);
        Ok(())
    }
}
