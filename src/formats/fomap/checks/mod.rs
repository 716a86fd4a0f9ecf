//! What mappers want to be told of.
//!
//! A warning is something that a player would meet. What the engine puts right, what no player can
//! reach, and what is normal in a template is at most a note. Repeats of one fault are grouped.

mod closure;
mod entrances;
mod exits;
mod objects;
mod walls;

use glam::IVec2;

use super::names::HexNames;
use super::occupancy::Occupancy;
use super::regions::Regions;
use super::travel::{Standing, Travel};
use crate::diagnostic::{Code, Diagnostic, Report, Severity, Site};
use crate::world::Names;

/// What the checks found. It is reported once the world is built, which must hold every fault's hex.
#[derive(Debug, Default)]
pub struct Findings {
    faults: Vec<(Diagnostic, Option<IVec2>)>,
    /// The hexes by which a player could walk from the start off the map; empty if there is no way.
    way_out: Vec<IVec2>,
}

impl Findings {
    pub fn of(occupancy: &Occupancy<'_>, regions: &Regions, travel: &Travel<'_>) -> Self {
        let mut checker = Checker { occupancy, regions, travel, findings: Self::default() };
        checker.check_closure();
        checker.check_entrances();
        checker.check_exits();
        checker.check_walls();
        checker.check_objects();
        checker.findings
    }

    pub fn leaks(&self) -> bool {
        !self.way_out.is_empty()
    }

    pub fn hexes(&self) -> impl Iterator<Item = IVec2> {
        self.faults.iter().filter_map(|&(_, hex)| hex)
    }

    pub fn report(self, names: HexNames, report: &mut Report) {
        for (mut fault, hex) in self.faults {
            if let Some(cell) = hex.map(|hex| names.cell_of(hex)) {
                fault = fault.on(Site { level: 0, cell, place: names.place(cell) });
            }
            if fault.severity == Severity::Note { report.add(fault) } else { report.warn(fault) }
        }
    }
}

struct Checker<'a> {
    occupancy: &'a Occupancy<'a>,
    regions: &'a Regions,
    travel: &'a Travel<'a>,
    findings: Findings,
}

impl Checker<'_> {
    /// A warning if it `matters` and the map is one that is played, and otherwise a note.
    fn fault(&self, matters: bool, code: Code, message: impl Into<String>) -> Diagnostic {
        let is_played = self.travel.standing() != Standing::Template;
        let severity = if matters && is_played { Severity::Warning } else { Severity::Note };
        Diagnostic::new(severity, code, message)
    }

    /// Records a fault on a hex, and ends its message with the hex's name.
    fn add_at(&mut self, hex: IVec2, mut fault: Diagnostic) {
        fault.message += &format!(" at hex {},{}", hex.x, hex.y);
        self.add(Some(hex), fault);
    }

    fn add(&mut self, hex: Option<IVec2>, fault: Diagnostic) {
        self.findings.faults.push((fault, hex));
    }
}
