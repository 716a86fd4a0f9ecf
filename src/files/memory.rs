//! Files held in memory, such as those embedded in the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::source::{FileSource, check_length};

/// A tree of files whose root is also its working folder. A folder exists if a file is in it.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Cow<'static, [u8]>>);

impl MemoryFiles {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(normalised(path.as_ref()), bytes.into());
    }

    /// The files at or below `path`, each as the rest of its path from there.
    fn below(&self, path: &Path) -> impl Iterator<Item = &Path> {
        let root = normalised(path);
        self.0.range(root.clone()..).map_while(move |(file, _)| file.strip_prefix(&root).ok())
    }
}

impl FileSource for MemoryFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(&normalised(path)).ok_or(io::ErrorKind::NotFound)?;
        check_length(bytes.len() as u64)?;
        Ok(bytes.to_vec())
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(&normalised(path))
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.below(path).next().map(|_| normalised(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = self.below(folder).filter_map(|rest| rest.iter().next());
        let mut entries: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        entries.dedup();
        if entries.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(entries) }
    }

    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf> {
        let is_found = |rest: &&Path| {
            rest.iter().count() <= depth
                && !rest.iter().any(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        self.below(root).filter(is_found).map(|rest| root.join(rest)).collect()
    }
}

/// A path from the root, with its `.` and `..` worked out.
fn normalised(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => result.push(name),
            Component::ParentDir => _ = result.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    result
}
