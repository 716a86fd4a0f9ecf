//! Collects the faults of one file and decides which of them fail it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Code, Diagnostic, Severity};

/// Faults of one code and severity beyond this many are counted instead of listed.
const MAX_ALIKE: usize = 200;

/// What the user counts as failure.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// `--strict`.
    pub strict: bool,
    /// Codes that never fail.
    pub allow: Vec<Code>,
    /// Codes that always fail.
    pub deny: Vec<Code>,
    /// Codes whose warnings and notes are left out.
    pub hide: Vec<Code>,
}

impl Policy {
    /// Whether the classic rule for `code` is in force.
    pub fn is_strict_about(&self, code: Code) -> bool {
        self.strict && !self.allow.contains(&code)
    }

    /// Whether something that only the classic rules forbid fails the map.
    pub fn forbids(&self, code: Code) -> bool {
        self.is_strict_about(code) || self.deny.contains(&code)
    }
}

#[derive(Debug)]
struct Recorded {
    fault: Diagnostic,
    /// Whether `--allow` is all that keeps it from being an error.
    allowed: bool,
}

/// The faults found so far.
#[derive(Debug, Default)]
pub struct Report {
    policy: Policy,
    faults: Vec<Recorded>,
    counts: BTreeMap<(Code, Severity), usize>,
    /// The codes that would fail the map under `--strict`.
    strict_failures: BTreeSet<Code>,
}

impl Report {
    /// An empty report.
    pub fn new(policy: Policy) -> Self {
        Self { policy, ..Self::default() }
    }

    /// The policy being applied.
    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    /// Whether a fault with this code has been recorded, whatever the policy makes of it.
    pub fn has(&self, code: Code) -> bool {
        self.counts.keys().any(|&(recorded, _)| recorded == code)
    }

    /// The errors so far.
    pub fn error_count(&self) -> usize {
        self.counts
            .iter()
            .filter(|((_, severity), _)| *severity == Severity::Error)
            .map(|(_, count)| count)
            .sum()
    }

    /// Records a fault, subject to `--allow` and `--deny`.
    pub fn add(&mut self, mut fault: Diagnostic) {
        let allowed = fault.severity == Severity::Error && self.policy.allow.contains(&fault.code);
        if self.policy.deny.contains(&fault.code) {
            fault.severity = Severity::Error;
        } else if allowed {
            fault.severity = Severity::Warning;
        }
        let alike = self.counts.entry((fault.code, fault.severity)).or_default();
        *alike += 1;
        if *alike <= MAX_ALIKE {
            self.faults.push(Recorded { fault, allowed });
        }
    }

    /// Records that `--strict` would fail the map with this code.
    pub fn fail_if_strict(&mut self, code: Code) {
        if !self.policy.allow.contains(&code) {
            self.strict_failures.insert(code);
        }
    }

    /// The codes so recorded, which [`Self::warn`] and [`Self::if_forbidden`] add to.
    pub fn strict_failures(&self) -> Vec<Code> {
        self.strict_failures.iter().copied().collect()
    }

    /// Records a warning that `--strict` makes an error.
    pub fn warn(&mut self, mut fault: Diagnostic) {
        self.fail_if_strict(fault.code);
        if self.policy.forbids(fault.code) {
            fault.severity = Severity::Error;
        }
        self.add(fault);
    }

    /// Records something that only `--strict` or `--deny` objects to.
    pub fn if_forbidden(&mut self, fault: Diagnostic) {
        self.fail_if_strict(fault.code);
        if self.policy.forbids(fault.code) {
            self.warn(fault);
        }
    }

    /// The faults: errors first, and otherwise in file order. `usable` says whether the file gave
    /// a world; if it did not, no `--allow` can excuse the reason.
    pub fn finish(self, usable: bool) -> Vec<Diagnostic> {
        let mut faults = Vec::with_capacity(self.faults.len());
        for Recorded { mut fault, allowed } in self.faults {
            if allowed && !usable {
                fault.severity = Severity::Error;
            }
            faults.push(fault);
        }
        faults.sort_by_key(|fault| (fault.severity, fault.span));
        for ((code, _), count) in self.counts.into_iter().filter(|&(_, count)| count > MAX_ALIKE) {
            let unlisted = count - MAX_ALIKE;
            faults
                .push(Diagnostic::note(code, format!("{unlisted} more like this are not listed")));
        }
        faults.retain(|it| it.severity == Severity::Error || !self.policy.hide.contains(&it.code));
        faults
    }
}
