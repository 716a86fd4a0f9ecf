//! Whether there is a way out, and whether each leads somewhere and can be reached.

use std::collections::{HashMap, HashSet};

use super::super::travel::{Breakage, Exit, ExitKind, Link, Standing, Target};
use super::Checker;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{count, excerpt, list};

/// An unreachable exit to the world map with no more hexes than this is taken for a mapper's scrap.
const MAX_SCRAP_HEXES: usize = 8;

/// The most maps or entrances that advice lists.
const LISTED: usize = 8;

impl Checker<'_> {
    pub(super) fn check_exits(&mut self) {
        let travel = self.travel;
        for (exit, _) in travel.exits.iter().filter(|(exit, _)| exit.kind == ExitKind::Paint) {
            let message = format!("A painted exit of {} does nothing", hexes(exit));
            let fault = self.fault(true, Code::ExitPainted, message).at(exit.object.span);
            let help = "it is only a picture: lay exit grids, prototype 2049, along it";
            self.add_at(exit.hexes[0], fault.help(help));
        }
        if travel.exits.is_empty() {
            self.report_no_exit();
        }
        self.check_reach();
        self.check_links();
    }

    fn report_no_exit(&mut self) {
        let (header, mut placements) = (self.occupancy.header, self.occupancy.placements.iter());
        let has_scripts = header.has_script || placements.any(|it| it.object.script().is_some());
        let fault = self.fault(!has_scripts, Code::NoExit, "The map has no exit").at(header.span);
        self.add(
            None,
            fault.help(match has_scripts {
                true => "players can leave only if one of its scripts takes them",
                false => "place exit grids, stairs or a ladder, or players cannot leave",
            }),
        );
    }

    /// An exit that is cut off matters if it is the only way to a map, or if the map has no other.
    fn check_reach(&mut self) {
        let travel = self.travel;
        let exits = || travel.exits.iter().filter(|(exit, _)| exit.kind != ExitKind::Paint);
        // The targets that can be reached, or have had their warning.
        let mut served: HashSet<Target<'_>> =
            exits().filter(|(exit, _)| exit.is_reached).map(|(exit, _)| exit.target).collect();
        for (exit, link) in exits().filter(|(exit, _)| !exit.is_reached) {
            let matters = match (exit.target, link) {
                (_, Some(link)) => link.file.is_ok() && served.insert(exit.target),
                (Target::WorldMap, _) if served.is_empty() => served.insert(exit.target),
                (Target::WorldMap, _) if exit.hexes.len() > MAX_SCRAP_HEXES => false,
                _ => continue,
            };
            let message =
                format!("No entrance leads to the {} of {}", exit.kind.noun(), hexes(exit));
            let fault = self.fault(matters, Code::ExitUnreachable, message).at(exit.object.span);
            self.add_at(exit.hexes[0], fault.help("clear a way to it, unless a script opens one"));
        }
    }

    /// Exits that have the same target are one fault.
    fn check_links(&mut self) {
        let travel = self.travel;
        let mut alike: HashMap<Target<'_>, usize> = HashMap::new();
        travel.exits.iter().for_each(|(exit, _)| *alike.entry(exit.target).or_default() += 1);
        for (exit, link) in &travel.exits {
            if let Some(link @ Link { file: Err(breakage), .. }) = link
                && let Some(count) = alike.remove(&exit.target)
            {
                let fault = self.broken_link(exit, link, breakage);
                self.add(Some(exit.hexes[0]), fault.at(exit.object.target_span()).first_of(count));
            }
        }
    }

    fn broken_link(&self, exit: &Exit<'_>, link: &Link, breakage: &Breakage) -> Diagnostic {
        let choices = self.travel.location().map(|location| {
            let maps = location.maps.iter().map(|map| match map.number {
                Some(number) => format!("{number} ({})", excerpt(&map.stem)),
                None => excerpt(&map.stem),
            });
            format!("an exit can lead only to the maps of its own location: {}", first_few(maps))
        });
        let help = match breakage {
            Breakage::NoLocations => "keep the map in its game's folder of maps".into(),
            Breakage::UnknownMap { nearest: Some(name) } => format!("did you mean `{name}`?"),
            Breakage::NoFile => "its location lists it, so it belongs in this folder".into(),
            Breakage::NoEntrance(numbers) if numbers.is_empty() => "it has none at all".into(),
            Breakage::NoEntrance(numbers) => {
                format!("it has {}", first_few(numbers.iter().map(i32::to_string)))
            }
            _ => choices.unwrap_or("an exit can lead only to the maps of its location".into()),
        };
        // A map that was copied out of its game has lost its neighbours, and is none the worse.
        let is_lost =
            matches!(breakage, Breakage::NoLocations | Breakage::UnknownMap { nearest: None });
        let matters = !is_lost || self.standing != Standing::Alone;
        let (noun, hex, trouble) = (exit.kind.noun(), exit.hexes[0], link.trouble(breakage));
        let fate = if matters { "leads nowhere" } else { "cannot be followed" };
        let message = format!("The {noun} at hex {},{} {fate}: {trouble}", hex.x, hex.y);
        self.fault(matters, Code::ExitBroken, message).help(help)
    }
}

/// The first [`LISTED`] of some words, as a sentence lists them.
fn first_few(words: impl ExactSizeIterator<Item = String>) -> String {
    let more = (words.len() > LISTED).then(|| format!("{} more", words.len() - LISTED));
    list(words.take(LISTED).chain(more))
}

fn hexes(exit: &Exit<'_>) -> String {
    count(exit.hexes.len(), "hex")
}
