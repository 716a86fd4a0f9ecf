//! Finds and reads the prototype files of a map's game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::super::parse::record::{Record, clipped, each_section, number, offset_in};
use super::super::read_log::ReadLog;
use super::proto::{Fields, PID_KEY, Proto};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{self, FileSource};
use crate::formats::ReadContext;
use crate::text::{Text, excerpt};

/// How many folders down `.foitem` and `.focr` files are looked for.
const SEARCH_DEPTH: usize = 5;

/// The most keys in all of a game's prototypes.
const MAX_KEYS: usize = 1_000_000;

/// The most prototypes that a game may define, or a map use. Real games have about a tenth of this.
pub const MAX_PROTOS: usize = 100_000;

/// The most bytes in all of a game's files of prototypes.
const MAX_BYTES: usize = 64 << 20;

/// The most lines of an `items.lst` that are followed.
const MAX_LISTED_FILES: usize = 1000;

/// The longest chain of `$Parent`s, which also ends a circular one.
const MAX_ANCESTORS: usize = 16;

/// Every prototype in a game's files, by id or name.
#[derive(Debug, Default)]
pub struct Definitions {
    pub items: HashMap<String, Proto>,
    pub critters: HashMap<String, Proto>,
    log: ReadLog,
}

impl Definitions {
    /// Those of the map's game, which are read once for all of its maps.
    pub fn of_game(is_classic: bool, context: &mut ReadContext<'_>) -> Arc<Self> {
        let files = context.files;
        let given = context.options.formats.fomap.protos.as_deref();
        let beside = files::folder_of(context.path);
        let above = beside.join("..");
        // Maps share their prototypes if they look in the same folder for the same kind of file.
        let definitions = if is_classic {
            let key = context.canonical(given.unwrap_or(beside)).join("*.fopro");
            let roots = given.map_or(vec![&above, beside], |given| vec![given]);
            context.shared.recent(key, || {
                Self::read(listed_files(files, &roots), &["ProtoId", "Pid"], context)
            })
        } else {
            let root = given.unwrap_or(&above);
            context.shared.recent(context.canonical(root).join("*.foitem"), || {
                let paths = files.with_extensions(root, SEARCH_DEPTH, &["foitem", "focr"]);
                Self::read(paths, &["$Name"], context)
            })
        };
        definitions.log.replay(context);
        definitions
    }

    /// A prototype is known by the value of one of `name_keys`, or else by the name of its file.
    fn read(paths: Vec<PathBuf>, name_keys: &[&str], context: &ReadContext<'_>) -> Self {
        let (mut sections, mut log) = (Sections::default(), ReadLog::default());
        for path in paths {
            let text = match context.files.read(&path) {
                Ok(bytes) => context.text.decode_sibling(bytes),
                Err(error) => {
                    log.add_unreadable("prototypes", &path, &error);
                    continue;
                }
            };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            sections.byte_count += text.bytes().len();
            let mut first_fault = None;
            each_section(&text, |record| {
                let fault =
                    || record.length_warning(&path).or_else(|| bad_number_in(record, &path));
                first_fault = first_fault.take().or_else(fault);
                sections.add(record.text(name_keys).unwrap_or(&stem), record, &text);
            });
            log.faults.extend(first_fault);
            log.inputs.push(path);
            if let Some((limit, unit)) = sections.passed_limit() {
                let message = format!("The game's prototypes have over {limit} {unit}");
                log.faults.push(Diagnostic::error(Code::TooLarge, message));
                break;
            }
        }
        Self { items: inherit(&sections.items), critters: inherit(&sections.critters), log }
    }
}

/// The prototypes as they are written, by name. A parent may come later than its child, so nothing
/// is inherited until all have been read.
#[derive(Default)]
struct Sections {
    items: HashMap<String, Fields>,
    critters: HashMap<String, Fields>,
    key_count: usize,
    byte_count: usize,
}

impl Sections {
    fn add(&mut self, name: &str, record: &Record<'_>, text: &Text) {
        self.key_count += record.fields.len();
        if self.passed_limit().is_some() {
            return;
        }
        let table = match record.name {
            "Proto" | "ProtoItem" => &mut self.items,
            "ProtoCritter" => &mut self.critters,
            _ => return,
        };
        let own = record.fields.iter().map(|field| (field.key, field.value));
        let pid = pid_above(record, text).map(|pid| (PID_KEY, pid));
        let fields = own.chain(pid).map(|(key, value)| (key.into(), clipped(value).into()));
        table.insert(name.to_owned(), fields.collect());
    }

    /// A limit that has been passed, and what it counts.
    fn passed_limit(&self) -> Option<(usize, &'static str)> {
        if self.key_count > MAX_KEYS {
            Some((MAX_KEYS, "keys"))
        } else if self.items.len() + self.critters.len() > MAX_PROTOS {
            Some((MAX_PROTOS, "names"))
        } else if self.byte_count > MAX_BYTES {
            Some((MAX_BYTES, "bytes"))
        } else {
            None
        }
    }
}

/// A warning if a prototype's id or flags cannot be read, since what it makes would not block.
fn bad_number_in(record: &Record<'_>, path: &Path) -> Option<Diagnostic> {
    let mut fields = ["ProtoId", "Pid", "Flags"].into_iter().filter_map(|it| record.field(&[it]));
    let field = fields.find(|field| !field.value.is_empty() && number(field.value).is_none())?;
    let (path, line, value) = (path.display(), field.span().line, excerpt(field.value));
    let message =
        format!("In {path}, line {line}: {} must be a whole number, not `{value}`", field.key);
    Some(Diagnostic::warning(Code::BadNumber, message))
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
    let before = &text.string[..offset_in(text, record.line.text)];
    let above = before.rsplit(['\n', '\r']).find(|line| !line.is_empty())?;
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
        Some(names.take(MAX_LISTED_FILES).map(|name| files.in_any_case(&folder, name)).collect())
    });
    listed.unwrap_or_else(|| {
        folders
            .map(|folder| files.with_extensions(&folder, 1, &["fopro"]))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    })
}
