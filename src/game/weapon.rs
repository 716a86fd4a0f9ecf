//! What the player's hands are doing. Each weapon has its own key, so there is nothing to switch.

use super::{Input, TICK};

/// When in a swing the blade lands, in seconds.
const SWING_LANDS: f64 = 0.12;

/// One of the player's two weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    /// For what is near.
    #[default]
    Sword,
    /// For what is far, while there are bolts.
    Crossbow,
}

impl Weapon {
    /// The seconds from one use to the next.
    fn duration(self) -> f64 {
        match self {
            Self::Sword => 0.36,
            Self::Crossbow => 0.7,
        }
    }
}

/// The weapon in hand, and how far through a use it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hands {
    /// The one that was used last.
    pub weapon: Weapon,
    /// Seconds into a use.
    busy_for: Option<f64>,
    /// The other weapon, if it was asked for during this use. A quick tap would otherwise be lost.
    next: Option<Weapon>,
}

impl Hands {
    /// How far through a swing or a shot they are, 0 to 1.
    pub fn progress(self) -> Option<f64> {
        self.busy_for.map(|seconds| seconds / self.weapon.duration())
    }

    /// Begins to use the weapon that is asked for, if they are free, and returns it.
    pub(super) fn begin(&mut self, input: &Input) -> Option<Weapon> {
        let wanted = match (input.strike, input.shoot) {
            (true, _) => Some(Weapon::Sword),
            (false, true) => Some(Weapon::Crossbow),
            (false, false) => None,
        };
        if self.busy_for.is_some() {
            self.next = wanted.filter(|&weapon| weapon != self.weapon).or(self.next);
            return None;
        }
        let weapon = self.next.or(wanted)?;
        *self = Self { weapon, busy_for: Some(0.0), next: None };
        Some(weapon)
    }

    /// Lets one step pass. Returns whether the blade lands in it.
    pub(super) fn advance(&mut self) -> bool {
        let Some(before) = self.busy_for else { return false };
        self.busy_for = Some(before + TICK).filter(|&now| now < self.weapon.duration());
        self.weapon == Weapon::Sword && (before..before + TICK).contains(&SWING_LANDS)
    }
}
