//! Finds and reads the prototype files of a map's game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::super::parse::record::{Record, each_section};
use super::proto::{Fields, PID_KEY, Proto};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{self, FileSource};
use crate::formats::ReadContext;
use crate::text::Text;

/// How many folders down `.foitem` and `.focr` files are looked for.
const SEARCH_DEPTH: usize = 5;

/// The most keys in all of a game's prototypes.
const MAX_KEYS: usize = 1_000_000;

/// The longest chain of `$Parent`s, which also ends a circular one.
const MAX_ANCESTORS: usize = 16;

/// Every prototype in a game's files, by id or name.
#[derive(Debug, Default)]
pub struct Definitions {
    pub items: HashMap<String, Proto>,
    pub critters: HashMap<String, Proto>,
    /// The files that they came from.
    inputs: Vec<PathBuf>,
    faults: Vec<Diagnostic>,
}

impl Definitions {
    /// Those of the map's game, which are read once for all of its maps.
    pub fn of_game(is_classic: bool, context: &mut ReadContext<'_>) -> Arc<Self> {
        let (files, beside) = (context.files, files::folder_of(context.path));
        let (given, above) = (context.options.formats.fomap.protos.as_deref(), beside.join(".."));
        let roots = given.map_or(vec![&above, beside], |given| vec![given]);
        let source = context.canonical(given.unwrap_or(if is_classic { beside } else { &above }));
        let pattern = source.join(if is_classic { "*.fopro" } else { "*.foitem" });
        let definitions = context.shared.once(pattern, || {
            let paths = match is_classic {
                true => listed_files(files, &roots),
                false => files.with_extensions(roots[0], SEARCH_DEPTH, &["foitem", "focr"]),
            };
            Self::read(paths, is_classic, context)
        });
        context.inputs.extend_from_slice(&definitions.inputs);
        definitions.faults.iter().for_each(|fault| context.report.warn(fault.clone()));
        definitions
    }

    fn read(paths: Vec<PathBuf>, is_classic: bool, context: &ReadContext<'_>) -> Self {
        let (mut definitions, mut keys) = (Self::default(), 0);
        let (mut items, mut critters) = (HashMap::new(), HashMap::new());
        for path in paths {
            let text = match context.files.read(&path) {
                Ok(bytes) => context.text.decode_sibling(bytes),
                Err(error) => {
                    let (path, reason) = (path.display(), files::reason(&error));
                    let message = format!("Cannot read the prototypes in {path}: {reason}");
                    definitions.faults.push(Diagnostic::warning(Code::FileUnreadable, message));
                    continue;
                }
            };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            each_section(&text, |record: &Record<'_>| {
                keys += record.fields.len();
                let table = match record.name {
                    "Proto" | "ProtoItem" if keys <= MAX_KEYS => &mut items,
                    "ProtoCritter" if keys <= MAX_KEYS => &mut critters,
                    _ => return,
                };
                let name = record.text(if is_classic { &["ProtoId", "Pid"] } else { &["$Name"] });
                let fields = record.fields.iter().map(|field| (field.key, field.value));
                let fields = fields.chain(pid_above(record, &text).map(|pid| (PID_KEY, pid)));
                let fields = fields.map(|(key, value)| (key.into(), value.into()));
                table.insert(name.unwrap_or(&stem).to_owned(), fields.collect());
            });
            definitions.inputs.push(path);
            if keys > MAX_KEYS {
                let message = format!("The game's prototypes have over {MAX_KEYS} keys");
                definitions.faults.push(Diagnostic::error(Code::TooLarge, message));
                break;
            }
        }
        Self { items: inherit(&items), critters: inherit(&critters), ..definitions }
    }
}

/// Makes each prototype from its own fields and its ancestors'.
fn inherit(defined: &HashMap<String, Fields>) -> HashMap<String, Proto> {
    let proto = |own: &Fields| {
        let lineage = std::iter::successors(Some(own), |it| defined.get(it.get("$Parent")?));
        Proto::new(&Vec::from_iter(lineage.take(MAX_ANCESTORS)))
    };
    defined.iter().map(|(name, fields)| (name.clone(), proto(fields))).collect()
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
            .map(|folder| files.with_extensions(&folder, 1, &["fopro"]))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    })
}
