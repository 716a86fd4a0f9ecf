//! The ways between the maps of a game.
//!
//! A game groups its maps into [`locations`]. An [`exit`] names a map of its own location and an
//! entrance there, and a [`link`] is what comes of looking those up.

mod exit;
mod link;
mod locations;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

pub use exit::{Exit, ExitKind, Target};
pub use link::{Breakage, Link};

use self::link::Linker;
use self::locations::{Location, Locations};
use super::occupancy::Occupancy;
use super::parse::Source;
use super::regions::Regions;
use crate::files;
use crate::formats::ReadContext;
use crate::world::Tour;

/// How a map stands in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A location lists it, so it is played.
    Listed,
    /// None of the game's locations does: it is a template, or unfinished.
    Template,
    /// There are no locations to go by.
    Alone,
}

/// One map's exits, and its place among the others.
#[derive(Debug)]
pub struct Travel<'a> {
    /// Each with its link, if it names a map.
    pub exits: Vec<(Exit<'a>, Option<Link>)>,
    locations: Arc<Locations>,
    /// The map's own name, in lower case.
    stem: String,
    folder: PathBuf,
}

/// An entry of `links` in `info --json`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct LinkSummary {
    pub map: Option<String>,
    pub entrance: i32,
}

impl<'a> Travel<'a> {
    pub fn new(
        source: &Source<'_>,
        occupancy: &'a Occupancy<'a>,
        regions: &Regions,
        context: &mut ReadContext<'_>,
    ) -> Self {
        let (locations, stem) = (Locations::beside_map(context), context.stem().to_lowercase());
        let exits = exit::find(occupancy, regions, source.dialect, &mut context.report);
        let folder = files::folder_of(context.path).to_owned();
        let mut linker = Linker::new(source, &locations, &stem, context);
        let linked = |exit: Exit<'a>| match exit.target {
            Target::Map { name, entrance } => (exit, Some(linker.link(name, entrance))),
            _ => (exit, None),
        };
        Self { exits: exits.into_iter().map(linked).collect(), locations, stem, folder }
    }

    pub fn standing(&self) -> Standing {
        match self.location() {
            Some(_) => Standing::Listed,
            None if self.locations.all.is_empty() => Standing::Alone,
            None => Standing::Template,
        }
    }

    /// The first location that lists the map.
    pub fn location(&self) -> Option<&Location> {
        self.locations.listing(&self.stem).next()
    }

    /// The entrances by which players come from the world map, each with its location.
    pub fn world_arrivals(&self) -> impl Iterator<Item = (i32, &Location)> {
        self.locations.listing(&self.stem).flat_map(|location| {
            let own = location.arrivals.iter().filter(|(map, _)| *map == self.stem);
            own.map(move |&(_, entrance)| (entrance, location))
        })
    }

    /// The way round the location's maps, if it has others.
    pub fn tour(&self) -> Option<Tour> {
        let location = self.location()?;
        let files = location.maps.iter().filter_map(|map| self.locations.file(&map.stem));
        let files = Vec::from_iter(files);
        let own = self.locations.file(&self.stem)?;
        let index = files.iter().position(|&file| file == own)?;
        let next = files.iter().cycle().skip(index).take(files.len()).find(|&&file| file != own)?;
        Some(Tour {
            name: location.name.clone(),
            number: index + 1,
            count: files.len(),
            next: self.folder.join(next),
        })
    }

    /// The distinct links, broken ones included.
    pub fn links(&self) -> Vec<LinkSummary> {
        let links = self.exits.iter().filter_map(|(_, link)| link.as_ref());
        let summary = |link: &Link| LinkSummary { map: link.stem.clone(), entrance: link.entrance };
        BTreeSet::from_iter(links.map(summary)).into_iter().collect()
    }
}
