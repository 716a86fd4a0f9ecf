//! Finds and reads the prototype files of a map's game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::super::parse::record::{Record, each_section};
use super::proto::{Fields, PID_KEY};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{self, FileSource};
use crate::formats::ReadContext;
use crate::text::Text;

/// How many folders down `.foitem` files are looked for.
const SEARCH_DEPTH: usize = 5;

/// The most keys in all of a game's prototypes.
const MAX_KEYS: usize = 1_000_000;

/// Every prototype in the game's files, by id or name.
pub fn read_files(is_classic: bool, context: &mut ReadContext<'_>) -> HashMap<String, Fields> {
    let (files, beside) = (context.files, files::folder_of(context.path));
    let paths = match (is_classic, context.options.formats.fomap.protos.as_deref()) {
        (true, Some(given)) => listed_files(files, &[given]),
        (true, None) => listed_files(files, &[&beside.join(".."), beside]),
        (false, given) => {
            files_below(files, given.unwrap_or(&beside.join("..")), SEARCH_DEPTH, "foitem")
        }
    };
    let (mut defined, mut keys) = (HashMap::new(), 0);
    for path in paths {
        let text = match files.read(&path) {
            Ok(bytes) => context.text.decode_sibling(bytes),
            Err(error) => {
                let message = format!(
                    "Cannot read the prototypes in {}: {}",
                    path.display(),
                    files::reason(&error)
                );
                context.report.warn(Diagnostic::warning(Code::FileUnreadable, message));
                continue;
            }
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        each_section(&text, |record: &Record<'_>| {
            keys += record.fields.len();
            if keys <= MAX_KEYS && matches!(record.name, "Proto" | "ProtoItem") {
                let name = record
                    .text(if is_classic { &["ProtoId", "Pid"] } else { &["$Name"] })
                    .unwrap_or(&stem);
                let fields = record.fields.iter().map(|field| (field.key, field.value));
                let fields = fields.chain(pid_above(record, &text).map(|pid| (PID_KEY, pid)));
                let fields = fields.map(|(key, value)| (key.into(), value.into()));
                defined.insert(name.to_owned(), fields.collect());
            }
        });
        context.inputs.push(path);
        if keys > MAX_KEYS {
            let message = format!("The game's prototypes have over {MAX_KEYS} keys");
            context.report.add(Diagnostic::error(Code::TooLarge, message));
            break;
        }
    }
    defined
}

/// The name in a comment such as `# PID_KNIFE`, which some editors put above each prototype.
fn pid_above<'a>(record: &Record<'_>, text: &'a Text) -> Option<&'a str> {
    let offset = record.line.text.as_ptr().addr() - text.string.as_ptr().addr();
    let above = text.string[..offset].rsplit(['\n', '\r']).find(|line| !line.is_empty())?;
    Some(above.strip_prefix('#')?.trim()).filter(|name| name.starts_with("PID_"))
}

/// The files named by the first `items.lst` at or below any of `roots`, or else the `.fopro` files there.
fn listed_files(files: &dyn FileSource, roots: &[&Path]) -> Vec<PathBuf> {
    let below = |root: &Path, steps: &[&str]| {
        steps.iter().fold(root.to_owned(), |folder, step| files.in_any_case(&folder, step))
    };
    let folders = roots.iter().flat_map(|root| {
        [&["proto", "items"][..], &["items"], &[]].map(|steps| below(root, steps))
    });
    let listed = folders.clone().find_map(|folder| {
        let list = Text::decode(files.read(&files.in_any_case(&folder, "items.lst")).ok()?);
        let names = list
            .lines()
            .map(|line| line.text.trim())
            .filter(|name| !name.is_empty() && !name.starts_with('#'));
        Some(names.take(1000).map(|name| files.in_any_case(&folder, name)).collect())
    });
    listed.unwrap_or_else(|| {
        folders
            .map(|folder| files_below(files, &folder, 1, "fopro"))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    })
}

fn files_below(files: &dyn FileSource, root: &Path, depth: usize, extension: &str) -> Vec<PathBuf> {
    let mut found = files.search(root, depth);
    found.retain(|path| files::extension(path) == extension);
    found.sort();
    found
}
