//! What a game needs in order to keep files, as well as read them.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use super::FileSource;

/// A tree of files that can be written: the disk, or those of a web page.
pub trait Storage: FileSource {
    /// Writes a file whole or not at all. One that is read-only is refused.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Whether anything has this name, even a link that leads nowhere.
    fn is_taken(&self, path: &Path) -> bool;

    /// Makes a folder, and those above it, unless they are there.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Keeps other cub3ds from changing a folder until the result is dropped.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>>;

    /// A number that changes when another program changes the file.
    fn stamp(&self, path: &Path) -> Option<u64>;

    /// Writes a file under the first of `name(1)`, `name(2)` and so on that nothing has, and gives that.
    fn write_new(&self, name: &dyn Fn(u32) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = (1..100_000).map(name).find(|path| !self.is_taken(path));
        let path = path.ok_or(io::Error::other("every name is taken"))?;
        self.write(&path, bytes).map(|()| path)
    }
}
