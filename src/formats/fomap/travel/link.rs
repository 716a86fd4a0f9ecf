//! Follows an exit's target to a file and an entrance, as the engine would.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::super::parse::{self, Dialect, Source};
use super::super::protos::Special;
use super::locations::{CLASSIC_FILE, ListedMap, Location, Locations, shown};
use crate::diagnostic::{Policy, Report};
use crate::files;
use crate::formats::ReadContext;
use crate::text::{self, Text};

/// The most maps of a location that a misspelt name is compared with.
const MAX_CANDIDATES: usize = 200;

/// Where an exit to a map leads.
#[derive(Debug)]
pub struct Link {
    /// The map for people: its stem, or else as the exit names it.
    pub name: String,
    /// Its file's name without the extension, if the game has such a map.
    pub stem: Option<String>,
    pub entrance: i32,
    /// Its file, or why the game would do nothing.
    pub file: Result<PathBuf, Breakage>,
}

/// Why an exit leads nowhere.
#[derive(Debug)]
pub enum Breakage {
    /// The exit has a number, and there are no locations to look it up in.
    NoLocations,
    /// The game has no such map, though it may have one of a similar name.
    UnknownMap { nearest: Option<String> },
    /// A location lists the map, but its file is not there.
    NoFile,
    /// The map is in this other location, or in none.
    OtherLocation(Option<String>),
    /// The map has only these entrances.
    NoEntrance(Arc<BTreeSet<i32>>),
}

impl Link {
    /// What is wrong, as a clause.
    pub fn trouble(&self, breakage: &Breakage) -> String {
        let Self { name, entrance, .. } = self;
        match breakage {
            Breakage::NoLocations => format!("there is no {CLASSIC_FILE} to name map {name}"),
            Breakage::UnknownMap { .. } => format!("the game has no map {name}"),
            Breakage::NoFile => format!("map {name} has no file"),
            Breakage::OtherLocation(None) => format!("map {name} is in no location"),
            Breakage::OtherLocation(Some(other)) => {
                format!("map {name} is in another location, {other}")
            }
            Breakage::NoEntrance(_) => format!("map {name} has no entrance {entrance}"),
        }
    }
}

/// The numbers of a map's entrances; nothing if it cannot be read.
struct EntranceNumbers(Option<Arc<BTreeSet<i32>>>);

impl EntranceNumbers {
    fn of(source: &Source<'_>) -> Self {
        let whole = source.header.bounds();
        let entrances = source.objects.iter().filter(|object| {
            Special::Entrance.is_called(object.proto)
                && object.hexes.iter().any(|&hex| whole.contains(hex))
        });
        Self(Some(Arc::new(entrances.map(|object| object.entrance).collect())))
    }
}

/// Makes the links of one map.
pub struct Linker<'a, 'b> {
    locations: &'a Locations,
    /// Those that list the map.
    own: Vec<&'a Location>,
    /// Whether exits give their maps by number, and not by name.
    is_numbered: bool,
    context: &'a mut ReadContext<'b>,
}

impl<'a, 'b> Linker<'a, 'b> {
    pub fn new(
        source: &Source<'_>,
        locations: &'a Locations,
        stem: &str,
        context: &'a mut ReadContext<'b>,
    ) -> Self {
        // Maps that lead here need not read this one again.
        context.shared.once(context.canonical(context.path), || EntranceNumbers::of(source));
        let own = locations.listing(stem).collect();
        Self { locations, own, is_numbered: source.dialect == Dialect::Classic, context }
    }

    pub fn link(&mut self, target: &str, entrance: i32) -> Link {
        let listed = self.look_up(target);
        let key = listed.map_or_else(|| target.to_lowercase(), |(map, _)| map.stem.clone());
        let file = self.locations.file(&key).filter(|_| listed.is_some() || !self.is_numbered);
        let path = file.map(|name| files::folder_of(self.context.path).join(name));
        let stem = path.as_deref().and_then(Path::file_stem).map(|it| it.to_string_lossy().into());
        let stem = stem.or_else(|| listed.map(|(map, _)| map.stem.clone()));

        // An exit cannot leave its location, but a map that has none may lead anywhere.
        let is_in_location = self.own.is_empty() || self.own.iter().any(|it| it.has(&key));
        let file = match path {
            None if self.is_numbered && self.locations.all.is_empty() => Err(Breakage::NoLocations),
            None if listed.is_none() => Err(Breakage::UnknownMap { nearest: self.nearest(target) }),
            _ if !is_in_location => {
                Err(Breakage::OtherLocation(listed.map(|(_, it)| it.name.clone())))
            }
            None => Err(Breakage::NoFile),
            Some(path) => match &self.entrances_of(&path).0 {
                Some(numbers) if !numbers.contains(&entrance) => {
                    Err(Breakage::NoEntrance(Arc::clone(numbers)))
                }
                _ => Ok(path),
            },
        };
        let name = shown(stem.as_deref().unwrap_or(target));
        Link { name, stem, entrance, file }
    }

    /// The map that exits call `target`, and a location of it: one of this map's own if possible.
    fn look_up(&self, target: &str) -> Option<(&'a ListedMap, &'a Location)> {
        let (number, stem) = (parse::record::number(target), target.to_lowercase());
        let is_meant = |map: &&ListedMap| match self.is_numbered {
            true => number.is_some() && map.number == number,
            false => map.stem == stem,
        };
        let mut locations = self.own.iter().copied().chain(&self.locations.all);
        locations.find_map(|location| Some((location.maps.iter().find(is_meant)?, location)))
    }

    /// The name that was probably meant, among the location's maps or else all of the game's.
    fn nearest(&self, target: &str) -> Option<String> {
        if self.is_numbered {
            return None;
        }
        let own = self.own.iter().flat_map(|it| &it.maps).map(|map| &map.stem).take(MAX_CANDIDATES);
        let stem = self.context.stem().to_lowercase();
        let others = self.locations.stems().filter(|other| **other != stem);
        let nearest = text::nearest(target, own).or_else(|| text::nearest(target, others))?;
        Some(shown(nearest))
    }

    /// Reads another map for its entrances, unless that has been done.
    fn entrances_of(&mut self, path: &Path) -> Arc<EntranceNumbers> {
        let context = &mut *self.context;
        if !context.inputs.iter().any(|input| input == path) {
            context.inputs.push(path.to_owned());
        }
        context.shared.once(context.canonical(path), || {
            let Ok(bytes) = context.files.read(path) else { return EntranceNumbers(None) };
            context.shared.keep(context.canonical(path), &bytes);
            let text = Text::decode(bytes);
            let source = parse::source(&text, &mut Report::new(Policy::default()));
            source.as_ref().map_or(EntranceNumbers(None), EntranceNumbers::of)
        })
    }
}
