//! Finds the prototype of each object of a map.

mod estimate;
mod proto;
mod search;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub use proto::{Proto, ProtoKind, Special, picture_name};

use self::search::Definitions;
use super::parse::{Dialect, Source};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::ReadContext;

/// All that an object says about which prototype it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ProtoKey<'a> {
    name: &'a str,
    is_scenery: Option<bool>,
}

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
    pub fn find(source: &Source<'_>, context: &mut ReadContext<'_>) -> Self {
        let is_classic = source.dialect == Dialect::Classic;
        let defined = Definitions::of_game(is_classic, context);
        let table = defined.items.is_empty().then(|| estimate::IdTable::for_map(source));
        if table.is_some() {
            let fault = match &context.options.formats.fomap.protos {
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
            context.report.warn(fault.help(format!(
                "keep the map in its game's tree, or name the folder of {place} with --protos"
            )));
        }

        let mut used = HashMap::new();
        for object in &source.objects {
            used.entry(ProtoKey { name: object.proto, is_scenery: object.is_scenery })
                .or_insert_with(|| {
                    let special = Special::of(object.proto);
                    let built_in = || {
                        special.filter(|_| !is_classic || table.is_some()).map(Special::built_in)
                    };
                    let estimated =
                        || table.as_ref().map(|table| table.guess(object.proto, object.is_scenery));
                    let proto = defined
                        .items
                        .get(object.proto)
                        .cloned()
                        .or_else(built_in)
                        .or_else(estimated)?;
                    // The engine drops an object whose type disagrees with its prototype's.
                    object
                        .is_scenery
                        .is_none_or(|said| said == proto.kind.is_scenery())
                        .then_some(Proto { special, ..proto })
                });
        }
        let mut known: BTreeMap<_, HashMap<_, _>> = BTreeMap::new();
        for (ProtoKey { name, is_scenery }, proto) in used {
            known.entry(is_scenery).or_default().extend(proto.map(|it| (name.to_owned(), it)));
        }
        Self {
            known,
            defined,
            origin: table.map_or(if is_classic { "fopro" } else { "foitem" }, |table| table.name()),
        }
    }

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
