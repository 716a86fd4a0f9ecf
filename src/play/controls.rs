//! Turns presses and mouse movements, which come at any time, into one [`Input`] for each step.

use glam::DVec2;

use super::Action;
use crate::game::Input;

/// A tap that began and ended between two frames still lasts this many steps.
const TAP_TICKS: u8 = 5;

/// The state of the keys and the mouse.
#[derive(Clone, Debug)]
pub struct Controls {
    /// How many keys are holding each action.
    held: [u8; Action::COUNT],
    /// Steps for which each action counts even if it has been let go.
    lingering: [u8; Action::COUNT],
    /// What has been asked for once, such as a turn of the mouse, and waits for the next step.
    pub pending: Input,
}

impl Default for Controls {
    fn default() -> Self {
        Self { held: [0; _], lingering: [0; _], pending: Input::default() }
    }
}

impl Controls {
    pub fn press(&mut self, action: Action) {
        self.held[action as usize] = self.held[action as usize].saturating_add(1);
        self.lingering[action as usize] = TAP_TICKS;
    }

    pub fn release(&mut self, action: Action) {
        self.held[action as usize] = self.held[action as usize].saturating_sub(1);
    }

    /// The input for the next step.
    pub fn next_input(&mut self) -> Input {
        let is_on =
            |action: Action| self.held[action as usize] > 0 || self.lingering[action as usize] > 0;
        let axis =
            |plus: Action, minus: Action| f64::from(i8::from(is_on(plus)) - i8::from(is_on(minus)));
        let input = Input {
            forward: axis(Action::Forward, Action::Back),
            strafe: axis(Action::Right, Action::Left),
            turn: axis(Action::TurnRight, Action::TurnLeft),
            tilt: axis(Action::LookUp, Action::LookDown),
            sprint: is_on(Action::Sprint),
            strike: is_on(Action::Strike),
            shoot: is_on(Action::Shoot),
            ..std::mem::take(&mut self.pending)
        };
        self.lingering = self.lingering.map(|ticks| ticks.saturating_sub(1));
        input
    }

    /// The way that the walking and turning keys move across a map, with y downwards.
    pub fn next_pan(&mut self) -> DVec2 {
        let input = self.next_input();
        DVec2::new(input.strafe + input.turn, -input.forward)
    }
}
