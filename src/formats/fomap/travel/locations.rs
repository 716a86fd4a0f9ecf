//! A game's locations: which maps belong together, and what their exits call them.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

use super::super::parse::record::{Record, clipped, each_section, number};
use super::super::read_log::ReadLog;
use crate::diagnostic::{Code, Diagnostic};
use crate::files;
use crate::formats::ReadContext;
use crate::text::{Text, excerpt, printable};

/// The one file in which a classic game lists its locations. The others have a `.foloc` for each.
pub const CLASSIC_FILE: &str = "Locations.cfg";

/// The most maps and arrivals in all of a game's locations.
const MAX_ENTRIES: usize = 20_000;

/// A name from a file, made fit for a caption.
pub fn shown(name: &str) -> String {
    printable(&excerpt(name)).into_owned()
}

/// A map, as a location lists it.
#[derive(Debug)]
pub struct ListedMap {
    /// Its file's name without the extension, in lower case.
    pub stem: String,
    /// What the exits of a classic game call it.
    pub number: Option<i32>,
}

impl ListedMap {
    /// From a value such as `den* 6`. The star only concerns the game's own maps of a town.
    fn from_line(value: &str) -> Option<Self> {
        let mut words = value.split([' ', '\t', '*']).filter(|word| !word.is_empty());
        Some(Self {
            stem: clipped(words.next()?).to_lowercase(),
            number: words.next().and_then(number),
        })
    }
}

/// A place on the world map, such as a town with its cellars.
#[derive(Debug)]
pub struct Location {
    pub name: String,
    pub maps: Vec<ListedMap>,
    /// Where players come in from the world map: a map's stem, and an entrance.
    pub arrivals: Vec<(String, i32)>,
}

impl Location {
    pub fn has(&self, stem: &str) -> bool {
        self.maps.iter().any(|map| map.stem == stem)
    }

    /// An `[Area N]`, with lines such as `map_0=den* 6` and `entrance=$0 0, 0 10`.
    fn from_area(record: &Record<'_>) -> Self {
        let (mut maps, mut name, mut entrance) = (BTreeMap::new(), record.name, "1");
        for field in &record.fields {
            let value = field.value.split('#').next().unwrap_or_default().trim().trim_matches('"');
            let key = field.key.to_lowercase();
            match key.strip_prefix("map_").and_then(number) {
                Some(index) => maps.extend(ListedMap::from_line(value).map(|map| (index, map))),
                None if key == "name" && !value.is_empty() => name = value,
                None if key == "entrance" => entrance = value,
                None => {}
            }
        }
        let arrivals = Self::arrivals_of_area(entrance, &maps);
        Self {
            name: shown(name.trim_end_matches('*')),
            maps: maps.into_values().collect(),
            arrivals,
        }
    }

    /// An area's `entrance` is either `$` and pairs of a map's index and an entrance there, or a
    /// count: that many of the first maps are entered at entrance 0.
    fn arrivals_of_area(entrance: &str, maps: &BTreeMap<i32, ListedMap>) -> Vec<(String, i32)> {
        let Some(pairs) = entrance.strip_prefix('$') else {
            let count = entrance.parse().unwrap_or(1);
            return maps.values().take(count).map(|map| (map.stem.clone(), 0)).collect();
        };
        let arrival = |pair: &str| {
            let mut words = pair.split_whitespace();
            let map = maps.get(&number(words.next()?)?)?;
            Some((map.stem.clone(), number(words.next()?)?))
        };
        pairs.split(',').filter_map(arrival).take(MAX_ENTRIES + 1).collect()
    }

    /// A `[ProtoLocation]`, from a file with this stem.
    fn from_proto(record: &Record<'_>, file: &str) -> Self {
        let words = |key: &str| {
            let words = record.field(&[key]).into_iter().flat_map(|field| field.words());
            Vec::from_iter(words.take(MAX_ENTRIES + 1).map(|word| clipped(word).to_lowercase()))
        };
        let name = record.text(&["$Text engl"]).or(record.text(&["$Name"])).unwrap_or(file);
        let arrival = |pair: &[String]| Some((pair[0].clone(), number(&pair[1])?));
        let listed = |stem: String| ListedMap { stem, number: None };
        Self {
            name: shown(name.trim_matches('"')),
            maps: words("MapProtos").into_iter().map(listed).collect(),
            arrivals: words("MapEntrances").chunks_exact(2).filter_map(arrival).collect(),
        }
    }
}

/// The locations and the maps of one folder.
#[derive(Debug, Default)]
pub struct Locations {
    pub all: Vec<Location>,
    /// The name of each map's file, by its stem in lower case.
    files: BTreeMap<String, OsString>,
    /// The locations, maps and arrivals so far, whether or not they were kept.
    entry_count: usize,
    log: ReadLog,
}

impl Locations {
    /// Those in the map's folder, which are read once for all of its maps.
    pub fn beside_map(context: &mut ReadContext<'_>) -> Arc<Self> {
        let folder = files::folder_of(context.path);
        let locations =
            context.shared.once(context.canonical(folder), || Self::read(folder, context));
        locations.log.replay(context);
        locations
    }

    fn read(folder: &Path, context: &ReadContext<'_>) -> Self {
        let mut locations = Self::default();
        for path in context.files.with_extensions(folder, 1, &["fomap", "foloc", "cfg"]) {
            let name = path.file_name().unwrap_or_default();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let text = match files::extension(&path).as_str() {
                "fomap" => {
                    locations.files.insert(stem.to_lowercase(), name.to_owned());
                    continue;
                }
                "foloc" => context.files.read(&path).map(|it| context.text.decode_sibling(it)),
                _ if name.eq_ignore_ascii_case(CLASSIC_FILE) => {
                    context.files.read(&path).map(Text::decode)
                }
                _ => continue,
            };
            match text {
                Ok(text) => {
                    each_section(&text, |record| {
                        locations.log.faults.extend(record.length_warning(&path));
                        locations.add(record, &stem);
                    });
                }
                Err(error) => locations.log.add_unreadable("locations", &path, &error),
            }
            locations.log.inputs.push(path);
        }
        if locations.entry_count > MAX_ENTRIES {
            let message = format!("The game's locations have over {MAX_ENTRIES} entries");
            locations.log.faults.push(Diagnostic::warning(Code::TooLarge, message));
        }
        locations
    }

    /// Adds a section of the file with this stem, if it is a location and there is room.
    fn add(&mut self, record: &Record<'_>, file: &str) {
        let location = match record.name.split(' ').next() {
            Some("Area") => Location::from_area(record),
            Some("ProtoLocation") => Location::from_proto(record, file),
            _ => return,
        };
        self.entry_count += 1 + location.maps.len() + location.arrivals.len();
        if self.entry_count <= MAX_ENTRIES {
            self.all.push(location);
        }
    }

    /// The locations that list a map. Nearly always there is at most one.
    pub fn listing<'a>(&'a self, stem: &str) -> impl Iterator<Item = &'a Location> {
        self.all.iter().filter(move |location| location.has(stem))
    }

    /// The name of a map's file, if it is in the folder.
    pub fn file(&self, stem: &str) -> Option<&OsStr> {
        self.files.get(stem).map(OsString::as_os_str)
    }

    /// The stems of all the maps in the folder.
    pub fn stems(&self) -> impl Iterator<Item = &String> {
        self.files.keys()
    }
}
