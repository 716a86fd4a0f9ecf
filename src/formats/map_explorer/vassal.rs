//! Vassal modules: zip files that keep the pictures of a game in `images/`.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use crate::diagnostic::Code;
use crate::files::{self, FileSource};

/// As many as a zip file holds without its 64-bit extension.
const MAX_ENTRIES: usize = 65_535;

/// No file system has longer names, and they would be slow to compare.
const MAX_NAME_BYTES: usize = 255;

/// Why a module, or one of its entries, cannot be read.
#[derive(Clone, Debug)]
pub struct Unusable {
    pub code: Code,
    pub reason: String,
}

impl Unusable {
    fn unreadable(reason: impl Into<String>) -> Self {
        Self { code: Code::FileUnreadable, reason: reason.into() }
    }

    fn damaged(detail: &str) -> Self {
        Self::unreadable(format!("it is damaged or cut short ({detail})"))
    }
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        let is_large = error.kind() == io::ErrorKind::FileTooLarge;
        let code = if is_large { Code::TooLarge } else { Code::FileUnreadable };
        Self { code, reason: files::reason(&error) }
    }
}

impl From<ZipError> for Unusable {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                Self::unreadable("it is encrypted")
            }
            ZipError::InvalidArchive(detail) => Self::damaged(&detail),
            ZipError::Io(error) => Self::damaged(&files::reason(&error)),
            other => Self::unreadable(other.to_string()),
        }
    }
}

/// A module whose list of entries has been read. Nothing is inflated until it is asked for.
pub struct Module {
    /// A clone shares the bytes and the list, so each thread can read through its own.
    archive: ZipArchive<Cursor<Arc<[u8]>>>,
    /// Each name below `images/`, and the index of its entry.
    images: Vec<(String, usize)>,
}

impl Module {
    pub fn open(files: &dyn FileSource, path: &Path) -> Result<Self, Unusable> {
        let bytes: Arc<[u8]> = files.read(path)?.into();
        let begins_as_zip = bytes.starts_with(b"PK");
        let archive = match ZipArchive::new(Cursor::new(bytes)) {
            Err(_) if !begins_as_zip => return Err(Unusable::unreadable("it is not a zip file")),
            opened => opened?,
        };
        if archive.len() > MAX_ENTRIES {
            let reason = format!("it has more than {MAX_ENTRIES} entries");
            return Err(Unusable { code: Code::TooLarge, reason });
        }
        let names = archive.file_names().enumerate();
        let images = names.filter_map(|(index, name)| Some((image_name(&name.ok()?)?, index)));
        Ok(Self { images: images.collect(), archive })
    }

    pub fn image_names(&self) -> impl Iterator<Item = &str> {
        self.images.iter().map(|(name, _)| name.as_str())
    }

    /// The entry of the image that is called `name`, in any letter case if not in that one.
    pub fn find(&self, name: &str) -> Option<usize> {
        let lower = name.to_lowercase();
        let exact = self.images.iter().find(|(own, _)| own == name);
        let found = exact.or_else(|| self.images.iter().find(|it| it.0.to_lowercase() == lower));
        found.map(|&(_, index)| index)
    }

    /// The bytes of an entry, which may be as long as a file may.
    pub fn inflate(&self, index: usize) -> Result<Vec<u8>, Unusable> {
        let mut archive = self.archive.clone();
        let entry = archive.by_index(index)?;
        if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&entry.compression()) {
            return Err(Unusable::unreadable(
                "its compression is unusual, and only deflate is read",
            ));
        }
        let stated = entry.size();
        files::check_length(stated)?;
        // The stated size may be a lie. One byte more is enough to find that out.
        let mut bytes = Vec::new();
        entry.take(stated + 1).read_to_end(&mut bytes).map_err(ZipError::Io)?;
        if bytes.len() as u64 != stated {
            return Err(Unusable::damaged("its size is not the one stated"));
        }
        Ok(bytes)
    }
}

/// What follows `images/` in an entry's name. Some Windows programs write `\` there.
fn image_name(entry: &str) -> Option<String> {
    let (folder, name) = entry.split_once(['/', '\\'])?;
    let is_image =
        folder.eq_ignore_ascii_case("images") && (1..=MAX_NAME_BYTES).contains(&name.len());
    is_image.then(|| name.to_owned())
}
