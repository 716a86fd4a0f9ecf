//! Objects that the engine drops.

use std::collections::BTreeMap;

use super::Checker;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::excerpt;

impl Checker<'_> {
    pub(super) fn check_objects(&mut self) {
        let occupancy = self.occupancy;
        let mut unknown: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for &(object, hex) in &occupancy.unknown {
            unknown.entry(object.proto).or_default().push((object, hex));
        }
        for (name, alike) in unknown {
            let (shown, (object, hex)) = (excerpt(name), alike[0]);
            let (message, help) = match occupancy.protos.defined(name) {
                Some(proto) if proto.kind.is_scenery() => (
                    format!("Prototype {shown} is scenery, but is placed as an item"),
                    "the engine drops it: make its MapObjType 2",
                ),
                Some(_) => (
                    format!("Prototype {shown} is an item, but is placed as scenery"),
                    "the engine drops it: make its MapObjType 1",
                ),
                None => (
                    format!("Unknown prototype {shown}"),
                    "the engine drops an object whose prototype is missing",
                ),
            };
            let fault = Diagnostic::warning(Code::UnknownProto, message).at(object.span);
            self.add_at(hex, fault.first_of(alike.len()).help(help));
        }
        if let Some((object, hex)) = occupancy.off_map.first() {
            let size = occupancy.header.size;
            let message = format!(
                "An object at hex {},{} is outside the map's {} x {}",
                hex.x, hex.y, size.x, size.y
            );
            let fault = self.fault(true, Code::OffMap, message).at(object.span);
            self.add(None, fault.first_of(occupancy.off_map.len()).help("the engine drops it"));
        }
    }
}
