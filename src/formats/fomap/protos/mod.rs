//! Finds the prototype of each object of a map.
//!
//! A prototype comes from the game's files, which [`search`] finds. The few that the engine itself
//! gives a meaning are built in. With no files at all, the rest are an [`estimate`] from their ids.

mod estimate;
mod proto;
mod search;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

pub use proto::{GridType, Proto, ProtoKind, Special, picture_name};

use self::estimate::IdTable;
use self::search::{Definitions, MAX_PROTOS};
use super::parse::{Dialect, Source};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::ReadContext;

/// The prototypes that one map uses.
#[derive(Debug)]
pub struct Protos {
    /// By whether the map calls it scenery, and then by name.
    known: BTreeMap<Option<bool>, HashMap<String, Proto>>,
    /// All that the game has.
    defined: Arc<Definitions>,
    origin: &'static str,
}

impl Protos {
    /// From the files of the map's game, or failing that from the id table.
    pub fn find(
        source: &Source<'_>,
        context: &mut ReadContext<'_>,
    ) -> Result<Self, Box<Diagnostic>> {
        let used: HashSet<(&str, Option<bool>)> =
            source.objects.iter().map(|object| (object.proto, object.is_scenery)).collect();
        if used.len() > MAX_PROTOS {
            let message = format!("The map uses over {MAX_PROTOS} different prototypes");
            return Err(Box::new(Diagnostic::error(Code::TooLarge, message)));
        }
        let is_classic = source.dialect == Dialect::Classic;
        let defined = Definitions::of_game(is_classic, context);
        let table = defined.items.is_empty().then(|| IdTable::for_map(source));
        if table.is_some() {
            let given = context.options.formats.fomap.protos.as_deref();
            context.report.warn(none_found(is_classic, given));
        }

        // A classic game defines even the engine's own prototypes, so one that it lacks is unknown.
        let has_built_ins = !is_classic || table.is_some();
        let mut known: BTreeMap<_, HashMap<_, _>> = BTreeMap::new();
        for (name, is_scenery) in used {
            let special = Special::of(name);
            let proto = (defined.items.get(name).cloned())
                .or_else(|| special.filter(|_| has_built_ins).map(Special::built_in))
                .or_else(|| Some(table.as_ref()?.guess(name, is_scenery)));
            // The engine drops an object whose type disagrees with its prototype's.
            if let Some(proto) = proto
                && is_scenery.is_none_or(|said| said == proto.kind.is_scenery())
            {
                let alike = known.entry(is_scenery).or_default();
                alike.insert(name.to_owned(), Proto { special, ..proto });
            }
        }
        let origin = match table {
            Some(table) => table.name(),
            None if is_classic => "fopro",
            None => "foitem",
        };
        Ok(Self { known, defined, origin })
    }

    /// The prototype that an object means, unless the engine would drop the object.
    pub fn get(&self, name: &str, is_scenery: Option<bool>) -> Option<&Proto> {
        self.known.get(&is_scenery)?.get(name)
    }

    /// The game's prototype of this name, whatever the map takes it for.
    pub fn defined(&self, name: &str) -> Option<&Proto> {
        self.defined.items.get(name)
    }

    /// A critter's prototype, which only the newer games have. Its picture is its model's name.
    pub fn critter(&self, name: &str) -> Option<&Proto> {
        self.defined.critters.get(name)
    }

    /// `fopro`, `foitem`, or `table:` and a numbering.
    pub fn origin(&self) -> &'static str {
        self.origin
    }
}

/// It is an error only if a folder was `given` with `--protos`.
fn none_found(is_classic: bool, given: Option<&Path>) -> Diagnostic {
    let fault = match given {
        Some(folder) => Diagnostic::error(
            Code::NoProtos,
            format!("There are no prototypes for this map in {}", folder.display()),
        ),
        None => Diagnostic::warning(
            Code::NoProtos,
            "No prototypes were found, so what blocks is an estimate from the ids",
        ),
    };
    let files = if is_classic { "items.lst and its .fopro files" } else { ".foitem files" };
    fault.help(format!(
        "keep the map in its game's tree, or name the folder of {files} with --protos"
    ))
}
