//! Which dungeon's warnings are wanted. Errors count wherever they are.

use super::groups::Group;
use crate::diagnostic::{Diagnostic, Report, Severity};

/// The dungeon that is being built.
#[derive(Clone, Copy, Debug)]
pub enum Focus {
    /// The user chose it, and hears nothing of the others.
    Chosen(i32),
    /// It is merely the first. The others' warnings become notes, which only `check` prints, and
    /// `--strict` still fails on them. So an author can check a whole quest at once.
    First(i32),
}

impl Focus {
    pub fn dungeon(self) -> i32 {
        let (Self::Chosen(number) | Self::First(number)) = self;
        number
    }

    /// Reports a warning about a dungeon.
    pub fn warn(self, dungeon: i32, fault: Diagnostic, report: &mut Report) {
        match self {
            _ if dungeon == self.dungeon() => report.warn(fault),
            Self::First(_) => report.warn(Diagnostic { severity: Severity::Note, ..fault }),
            Self::Chosen(_) => {}
        }
    }

    /// Reports a warning about a group. One that belongs to no dungeon concerns them all.
    pub fn warn_about(self, group: &Group<'_>, fault: Diagnostic, report: &mut Report) {
        self.warn(group.dungeon().unwrap_or(self.dungeon()), fault, report);
    }
}
