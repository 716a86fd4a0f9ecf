//! Prototypes: what each kind of object is, and whether it blocks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use walkdir::WalkDir;

use super::estimate;
use super::parse::record::{Record, each_section, number};
use super::parse::{Dialect, Light, Source};
use crate::diagnostic::{Code, Diagnostic};
use crate::files;
use crate::formats::Reading;
use crate::text::Text;

/// A lone map may lie in a home folder, which is not to be searched to its end.
const SEARCH_DEPTH: usize = 5;
const SEARCH_ENTRIES: usize = 100_000;

/// The most keys in all of a game's prototypes.
const MAX_KEYS: usize = 1_000_000;

/// The longest chain of `$Parent`s, which also ends a circular one.
const MAX_ANCESTORS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Item,
    Door,
    /// Exits, stairs and entrances.
    Grid,
    Scenery,
    Wall,
}

/// The prototypes that the engine itself gives a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// The edge of the playable area. It blocks its neighbours too.
    ScrollBlocker,
    /// Hidden, and closes a gap between pieces of wall.
    WallFiller,
    /// Hidden, and makes furniture larger than its one hex.
    Blocker,
    Entrance,
    Exit,
    Light,
    /// Hidden, and does not block.
    Marker,
}

/// Each one's id, and its name in lower case without underscores.
const SPECIALS: [(u32, &str, Special); 10] = [
    (4012, "scrollblock", Special::ScrollBlocker),
    (5621, "blocklight", Special::WallFiller),
    (5622, "walllight", Special::WallFiller),
    (2067, "block", Special::Blocker),
    (2344, "minimapinvisibleblock", Special::Blocker),
    (3853, "entrance", Special::Entrance),
    (2049, "exitgrid", Special::Exit),
    (2141, "light", Special::Light),
    (4592, "lightstop", Special::Marker),
    (3852, "trigger", Special::Marker),
];

/// The number in a prototype's name, such as 5174 in `wall_5174`.
pub fn id_of(name: &str) -> Option<u32> {
    let digits =
        ["wall_", "generic_", "door_", "grid_"].iter().find_map(|prefix| name.strip_prefix(prefix));
    digits.unwrap_or(name).parse().ok()
}

impl Special {
    fn of(name: &str) -> Option<Self> {
        let (id, plain) = (id_of(name), name.replace('_', "").to_lowercase());
        let is_painted_exit = matches!(id, Some(4016..=4023 | 4031..=4046));
        let listed =
            SPECIALS.iter().find(|&&(number, word, _)| id == Some(number) || plain == word);
        listed.map(|&(.., special)| special).or(is_painted_exit.then_some(Self::Exit))
    }

    /// The prototype of a game that has no file for it.
    fn built_in(self) -> Proto {
        let passes = !matches!(self, Self::ScrollBlocker | Self::WallFiller | Self::Blocker);
        Proto {
            kind: if matches!(self, Self::Entrance | Self::Exit) {
                Kind::Grid
            } else {
                Kind::Scenery
            },
            passes: [passes, passes, self != Self::WallFiller],
            shines: self == Self::Light,
            light: Light { distance: 8, intensity: 50, colour: 0 },
            ..Proto::default()
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Proto {
    pub kind: Kind,
    pub special: Option<Special>,
    /// `NoBlock`, `ShootThru` and `LightThru`.
    pub passes: [bool; 3],
    pub is_hidden: bool,
    pub is_flat: bool,
    pub shines: bool,
    pub light: Light,
    /// The name of its picture in lower case, without folder and extension. It is all that says
    /// what the thing is.
    pub picture: String,
    /// Pairs of a direction and a number of steps, along which it blocks.
    pub block_lines: Vec<u8>,
    /// A door that is never in the way.
    pub is_hatch: bool,
}

/// A picture's path as [`Proto::picture`] has it.
pub fn picture_name(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    file.split('.').next().unwrap_or_default().to_lowercase()
}

/// A prototype as its file gives it.
type Fields = HashMap<String, String>;

impl Proto {
    /// From its own fields, and then those of its ancestors.
    fn new(lineage: &[&Fields]) -> Self {
        let text = |keys: &[&str]| {
            lineage
                .iter()
                .find_map(|fields| keys.iter().find_map(|&key| fields.get(key)))
                .map_or("", String::as_str)
        };
        let value = |key: &str| number(text(&[key])).unwrap_or(0);
        let flag = |bit: i32, keys: &[&str]| {
            value("Flags") & bit != 0 || ["true", "True", "1"].contains(&text(keys))
        };
        Self {
            kind: match text(&["Type"]) {
                "9" | "Door" => Kind::Door,
                "10" | "Grid" => Kind::Grid,
                "11" | "Generic" => Kind::Scenery,
                "12" | "Wall" => Kind::Wall,
                _ => Kind::Item,
            },
            special: None,
            passes: [
                flag(0x4, &["IsNoBlock", "NoBlock"]),
                flag(0x8, &["IsShootThru", "ShootThru"]),
                flag(0x10, &["IsLightThru", "LightThru"]),
            ],
            is_hidden: flag(0x1, &["IsHidden", "AlwaysHideSprite"]),
            is_flat: flag(0x2, &["IsFlat"]),
            shines: flag(0x8000, &["IsLight"]),
            light: Light {
                distance: value("LightDistance"),
                intensity: value("LightIntensity"),
                colour: value("LightColor"),
            },
            picture: picture_name(text(&["PicMap"])),
            block_lines: text(&["BlockLines"])
                .bytes()
                .filter(u8::is_ascii_digit)
                .map(|digit| digit - b'0')
                .take(200)
                .collect(),
            is_hatch: flag(0, &["Door_NoBlockMove"]),
        }
    }
}

/// The prototypes that one map uses, by name and by whether the map calls the object scenery.
#[derive(Debug)]
pub struct Protos<'a> {
    known: HashMap<(&'a str, Option<bool>), Proto>,
    origin: &'static str,
}

impl<'a> Protos<'a> {
    /// From the files of the map's game, or failing that from the id table.
    pub fn find(source: &Source<'a>, reading: &mut Reading<'_>) -> Self {
        let is_classic = source.dialect == Dialect::Classic;
        let defined = read_files(is_classic, reading);
        let table = defined.is_empty().then(|| estimate::Table::for_map(source));
        if table.is_some() {
            let fault = match &reading.options.protos {
                Some(folder) => Diagnostic::error(
                    Code::NoProtos,
                    format!("There are no prototypes for this map in {}", folder.display()),
                ),
                None => Diagnostic::warning(
                    Code::NoProtos,
                    "No prototypes were found, so what blocks is an estimate from the ids",
                ),
            };
            let place = if is_classic { "items.lst and its .fopro files" } else { ".foitem files" };
            reading.report.warn(fault.help(format!(
                "keep the map in its game's tree, or name the folder of {place} with --protos"
            )));
        }

        let mut known = HashMap::new();
        for object in &source.objects {
            known.entry((object.proto, object.is_scenery)).or_insert_with(|| {
                let special = Special::of(object.proto);
                let lineage = std::iter::successors(defined.get(object.proto), |fields| {
                    defined.get(fields.get("$Parent")?)
                });
                let lineage: Vec<&Fields> = lineage.take(MAX_ANCESTORS).collect();
                let built_in =
                    || special.filter(|_| !is_classic || table.is_some()).map(Special::built_in);
                let estimated =
                    || table.as_ref().map(|table| table.guess(object.proto, object.is_scenery));
                let proto = (!lineage.is_empty())
                    .then(|| Proto::new(&lineage))
                    .or_else(built_in)
                    .or_else(estimated)?;
                // The engine drops an object whose type disagrees with its prototype's.
                let is_scenery = matches!(proto.kind, Kind::Grid | Kind::Scenery | Kind::Wall);
                object
                    .is_scenery
                    .is_none_or(|said| said == is_scenery)
                    .then_some(Proto { special, ..proto })
            });
        }
        let known = known.into_iter().filter_map(|(key, proto)| Some((key, proto?))).collect();
        Self {
            known,
            origin: table.map_or(if is_classic { "fopro" } else { "foitem" }, |table| table.name()),
        }
    }

    pub fn get(&self, name: &'a str, is_scenery: Option<bool>) -> Option<&Proto> {
        self.known.get(&(name, is_scenery))
    }

    /// `fopro`, `foitem`, or `table:` and a numbering.
    pub fn origin(&self) -> &'static str {
        self.origin
    }
}

/// Every prototype in the game's files, by id or name.
fn read_files(is_classic: bool, reading: &mut Reading<'_>) -> HashMap<String, Fields> {
    let (beside, given) = (files::folder_of(reading.path), reading.options.protos.as_deref());
    let paths = match given {
        _ if is_classic => {
            listed_files(given.map_or(vec![beside.join(".."), beside.to_owned()], |folder| {
                vec![folder.to_owned()]
            }))
        }
        _ => item_files(&given.map_or_else(|| beside.join(".."), Path::to_owned)),
    };
    let (mut defined, mut keys) = (HashMap::new(), 0);
    for path in paths {
        let text = match files::read(&path) {
            // Keys and names are ASCII. Detecting each file's encoding would only slow a check.
            Ok(bytes) => Text::decode_as(UTF_8, bytes),
            Err(error) => {
                let message = format!(
                    "Cannot read the prototypes in {}: {}",
                    path.display(),
                    files::reason(&error)
                );
                reading.report.warn(Diagnostic::warning(Code::FileUnreadable, message));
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
                defined.insert(
                    name.to_owned(),
                    record
                        .fields
                        .iter()
                        .map(|field| (field.key.into(), field.value.into()))
                        .collect(),
                );
            }
        });
        reading.files.push(path);
        if keys > MAX_KEYS {
            let message = format!("The game's prototypes have over {MAX_KEYS} keys");
            reading.report.add(Diagnostic::error(Code::TooLarge, message));
            break;
        }
    }
    defined
}

/// The files named by the first `items.lst` at or below any of `roots`, or else the `.fopro` files there.
fn listed_files(roots: Vec<PathBuf>) -> Vec<PathBuf> {
    let below = |root: &PathBuf, steps: &[&str]| {
        steps.iter().fold(root.clone(), |folder, step| files::in_any_case(&folder, step))
    };
    let folders = roots.iter().flat_map(|root| {
        [&["proto", "items"][..], &["items"], &[]].map(|steps| below(root, steps))
    });
    let listed = folders.clone().find_map(|folder| {
        let list = Text::decode(files::read(&files::in_any_case(&folder, "items.lst")).ok()?);
        let names = list
            .lines()
            .map(|line| line.text.trim())
            .filter(|name| !name.is_empty() && !name.starts_with('#'));
        Some(names.take(1000).map(|name| files::in_any_case(&folder, name)).collect())
    });
    listed.unwrap_or_else(|| {
        folders
            .map(|folder| files_below(&folder, 1, "fopro"))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    })
}

fn item_files(root: &Path) -> Vec<PathBuf> {
    files_below(root, SEARCH_DEPTH, "foitem")
}

fn files_below(root: &Path, depth: usize, extension: &str) -> Vec<PathBuf> {
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(root)
        .max_depth(depth)
        .same_file_system(true)
        .into_iter()
        .filter_entry(is_visible)
        .take(SEARCH_ENTRIES);
    let mut found: Vec<PathBuf> = entries
        .flatten()
        .map(walkdir::DirEntry::into_path)
        .filter(|path| files::extension(path) == extension)
        .collect();
    found.sort();
    found
}
