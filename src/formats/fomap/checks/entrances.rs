//! Whether players have somewhere to arrive.

use std::collections::{BTreeMap, HashMap, HashSet};

use glam::IVec2;

use super::super::occupancy::Placement;
use super::super::travel::{Standing, Target};
use super::Checker;
use crate::diagnostic::Code;

impl<'a> Checker<'a> {
    pub(super) fn check_entrances(&mut self) {
        let mut by_number: BTreeMap<i32, Vec<&Placement<'_>>> = BTreeMap::new();
        for entrance in self.occupancy.entrances() {
            by_number.entry(entrance.object.entrance).or_default().push(entrance);
        }
        if by_number.is_empty() {
            let message = "The map has no entrance, so the walk begins";
            let fault = self.fault(true, Code::NoEntrance, message).at(self.occupancy.header.span);
            return self.add_at(self.regions.start, fault.help("place an entrance with number 0"));
        }
        self.check_arrivals(|number| by_number.contains_key(&number));
        let blockers = self.blockers_of_entrances();
        for (number, alike) in by_number {
            self.check_for_room(number, &alike, &blockers);
        }
    }

    /// Players who come from the world map need the entrances that the location names, or else 0.
    fn check_arrivals(&mut self, has_entrance: impl Fn(i32) -> bool) {
        let (travel, header) = (self.travel, self.occupancy.header.span);
        for (number, location) in travel.world_arrivals().filter(|&(it, _)| !has_entrance(it)) {
            let fault =
                self.fault(true, Code::NoEntrance, format!("The map has no entrance {number}"));
            let name = &location.name;
            let help = format!("the location `{name}` sends players there from the world map");
            self.add(None, fault.at(header).help(help));
        }
        if self.standing == Standing::Alone && !has_entrance(0) {
            // A map with a way to another may be an inner one, which nobody enters from outside.
            let is_inner = travel.exits.iter().any(|(exit, _)| exit.target != Target::WorldMap);
            let fault = self.fault(!is_inner, Code::NoEntrance, "The map has no entrance 0");
            self.add(
                None,
                fault.at(header).help("players come there from the world map, as a rule"),
            );
        }
    }

    /// The first object that blocks each entrance's hex, if any does.
    fn blockers_of_entrances(&self) -> HashMap<IVec2, &'a Placement<'a>> {
        let occupancy = self.occupancy;
        let hexes = occupancy.entrances().map(|entrance| entrance.hex);
        let blocked: HashSet<IVec2> = hexes.filter(|&hex| !occupancy.is_open(hex)).collect();
        let mut blockers = HashMap::new();
        for placement in &occupancy.placements {
            if placement.occupant.blocks() && blocked.contains(&placement.hex) {
                blockers.entry(placement.hex).or_insert(placement);
            }
        }
        blockers
    }

    /// The engine moves an arrival to a free hex nearby, so only an entrance with none is a fault.
    fn check_for_room(
        &mut self,
        number: i32,
        alike: &[&Placement<'_>],
        blockers: &HashMap<IVec2, &Placement<'_>>,
    ) {
        let mut buried = alike.iter().filter(|it| self.regions.room_near(it.hex).is_none());
        let Some(first) = buried.next() else { return };
        let count = 1 + buried.count();
        // Arrivals go to the first of a number. The others are only places for scripts.
        let matters = first.hex == alike[0].hex;
        let message = format!("Entrance {number} is blocked, with no free hex within two,");
        let mut fault = self.fault(matters, Code::EntranceBlocked, message);
        if let Some(blocker) = blockers.get(&first.hex) {
            fault = fault.also(blocker.object.span, "by this");
        }
        let fault = fault.at(first.object.span).first_of(count).help("move it to a free hex");
        self.add_at(first.hex, fault);
    }
}
