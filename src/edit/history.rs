//! Every version of a file, for undo and redo.

use std::collections::HashSet;
use std::sync::Arc;

use glam::IVec2;

/// One state of the file. It shares the lines that did not change with the version before it.
#[derive(Debug)]
pub struct Version {
    lines: Vec<Arc<[u8]>>,
    /// Where the first version's cell 0, 0 lies in this one's grid.
    pub offset: IVec2,
}

impl Version {
    pub fn bytes(&self) -> Vec<u8> {
        self.lines.concat()
    }
}

/// The versions, oldest first.
#[derive(Debug, Default)]
pub struct History(Vec<Version>);

impl History {
    pub fn get(&self, index: usize) -> Option<&Version> {
        self.0.get(index)
    }

    /// Forgets the versions from `index` on.
    pub fn truncate(&mut self, index: usize) {
        self.0.truncate(index);
    }

    pub fn push(&mut self, bytes: &[u8], offset: IVec2) {
        let known: HashSet<&Arc<[u8]>> = self.0.last().iter().flat_map(|it| &it.lines).collect();
        let shared = |line: &[u8]| {
            let line = Arc::from(line);
            known.get(&line).map_or(line, |&same| Arc::clone(same))
        };
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(shared).collect();
        self.0.push(Version { lines, offset });
    }
}
