//! Recognises quests for Solarus 1.0 and later, so as to say why they cannot be opened.
//!
//! Their `.dat` files are lists of Lua records, such as `quest{ solarus_version = "1.6" }`.

use std::path::Path;

use crate::diagnostic::{Code, Diagnostic, SourceSpan};
use crate::files::FileSource;
use crate::text::Text;

/// The records that their files begin with: the quest's, its list of resources', a map's, a
/// tileset's, a sprite's and a language's.
const RECORDS: &str = "quest map tileset sprite music sound item enemy entity language font file \
    properties background_color tile_pattern animation dialog text";

/// Where a quest's folder, or its data folder, has a file that tells.
const TELLTALES: [&str; 4] =
    ["quest.dat", "data/quest.dat", "project_db.dat", "data/project_db.dat"];

/// The error for a file of such a quest; nothing if it is not one.
pub fn refuse_file(text: &Text) -> Option<Diagnostic> {
    let mut lines = text.lines().map(|line| (line, line.text.trim()));
    let (line, code) = lines.find(|(_, code)| !code.is_empty() && !code.starts_with("--"))?;
    let record = code.split_once('{')?.0.trim_end();
    if !RECORDS.split(' ').any(|known| known == record) {
        return None;
    }
    let message = format!("This is from a quest for Solarus {}", version(text).unwrap_or("1.x"));
    Some(Diagnostic::error(Code::NotSolarus, message).at(SourceSpan::of(line, record)).help(
        "cub3d opens quests for Solarus 0.9, whose minimaps are in maps/dungeons/dungeons.dat; \
         later ones have no such file",
    ))
}

/// The same for a folder.
pub fn refuse_folder(files: &dyn FileSource, folder: &Path) -> Option<Diagnostic> {
    TELLTALES.iter().find_map(|name| {
        let text = Text::decode(files.read(&folder.join(name)).ok()?);
        Some(Diagnostic { span: None, ..refuse_file(&text)? })
    })
}

/// The version that `quest.dat` states.
fn version(text: &Text) -> Option<&str> {
    let stated = text.string.split_once("solarus_version")?.1.split('"').nth(1)?;
    let is_number = stated.split('.').all(|part| part.parse::<u8>().is_ok());
    (is_number && stated.len() < 12).then_some(stated)
}
