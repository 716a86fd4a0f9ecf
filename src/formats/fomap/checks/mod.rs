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

/// Past this many, a run of faults of one code is only counted. A report lists far fewer.
const MAX_FINDINGS: usize = 5000;

#[derive(Debug)]
struct Finding {
    fault: Diagnostic,
    hex: Option<IVec2>,
    /// How many faults it stands for.
    count: usize,
}

/// What the checks found. It is reported once the world is built, which must hold every fault's hex.
#[derive(Debug, Default)]
pub struct Findings {
    faults: Vec<Finding>,
    /// The hexes by which a player could walk from the start off the map; empty if there is no way.
    way_out: Vec<IVec2>,
}

impl Findings {
    pub fn of(occupancy: &Occupancy<'_>, regions: &Regions, travel: &Travel<'_>) -> Self {
        let mut checker = Checker {
            occupancy,
            regions,
            travel,
            standing: travel.standing(),
            findings: Self::default(),
        };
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
        self.faults.iter().filter_map(|finding| finding.hex)
    }

    pub fn report(self, names: HexNames, report: &mut Report) {
        for Finding { mut fault, hex, count } in self.faults {
            if let Some(cell) = hex.map(|hex| names.cell_of(hex)) {
                fault = fault.on(Site { level: 0, cell, place: names.place(cell) });
            }
            // `--strict` makes errors of the warnings, but not of the notes.
            let record = if fault.severity == Severity::Note { Report::add } else { Report::warn };
            std::iter::repeat_n(fault, count).for_each(|fault| record(report, fault));
        }
    }
}

struct Checker<'a> {
    occupancy: &'a Occupancy<'a>,
    regions: &'a Regions,
    travel: &'a Travel<'a>,
    standing: Standing,
    findings: Findings,
}

impl Checker<'_> {
    /// A warning if it `matters` and the map is one that is played, and otherwise a note.
    fn fault(&self, matters: bool, code: Code, message: impl Into<String>) -> Diagnostic {
        let is_played = self.standing != Standing::Template;
        let severity = if matters && is_played { Severity::Warning } else { Severity::Note };
        Diagnostic::new(severity, code, message)
    }

    /// Records a fault on a hex, and ends its message with the hex's name.
    fn add_at(&mut self, hex: IVec2, mut fault: Diagnostic) {
        fault.message += &format!(" at hex {},{}", hex.x, hex.y);
        self.add(Some(hex), fault);
    }

    fn add(&mut self, hex: Option<IVec2>, mut fault: Diagnostic) {
        if fault.severity == Severity::Note && self.standing == Standing::Template {
            let reason = "no location lists this map, so this is only a note";
            fault.help = Some(match fault.help {
                Some(advice) => format!("{advice}\n{reason}"),
                None => reason.into(),
            });
        }
        let is_full = self.findings.faults.len() >= MAX_FINDINGS;
        match self.findings.faults.last_mut() {
            Some(last) if is_full && last.fault.code == fault.code => last.count += 1,
            _ => self.findings.faults.push(Finding { fault, hex, count: 1 }),
        }
    }
}
