//! What the player can ask for, and which of it is being asked for now.

use crate::game::Input;

/// A tap that began and ended between two frames still lasts this many steps.
const TAP_TICKS: u8 = 5;

/// The meaning of a key. Frontends translate their own keys into these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walk forwards.
    Forward,
    /// Walk backwards.
    Back,
    /// Step to the left.
    Left,
    /// Step to the right.
    Right,
    /// Turn anticlockwise.
    TurnLeft,
    /// Turn clockwise.
    TurnRight,
    /// Raise the eyes.
    LookUp,
    /// Lower the eyes.
    LookDown,
    /// Move faster.
    Run,
    /// Open a door or a chest.
    Use,
    /// Swing the sword.
    Strike,
    /// Open or close the full-screen map.
    Map,
    /// Enlarge that map.
    ZoomIn,
    /// Shrink it.
    ZoomOut,
    /// Replay the flood on it.
    Flood,
    /// Go to the next fault.
    NextFault,
    /// Show or hide line of sight.
    Sight,
    /// Jump to the next entrance, or the next dungeon.
    Jump,
    /// Put the clock forward.
    Later,
    /// Show or hide the list of keys.
    Help,
    /// Show or hide the frame rate.
    FrameRate,
    /// Save the picture.
    Screenshot,
    /// End the game.
    Quit,
}

impl Action {
    const COUNT: usize = Self::Quit as usize + 1;

    /// The action of a letter or sign. Z and Q double for W and A, whose places they have on AZERTY.
    pub fn of_character(character: char) -> Option<Self> {
        Some(match character.to_ascii_lowercase() {
            'w' | 'z' => Self::Forward,
            's' => Self::Back,
            'a' | 'q' => Self::Left,
            'd' => Self::Right,
            'e' | ' ' => Self::Use,
            'm' => Self::Map,
            '+' | '=' => Self::ZoomIn,
            '-' => Self::ZoomOut,
            'f' => Self::Flood,
            'v' => Self::Sight,
            'j' => Self::Jump,
            't' => Self::Later,
            'x' => Self::Strike,
            'n' => Self::NextFault,
            _ => return None,
        })
    }
}

/// The state of the keys.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// How many keys are holding each action.
    held: [u8; Action::COUNT],
    /// Steps for which each action counts even if it has been let go.
    owed: [u8; Action::COUNT],
}

impl Controls {
    pub fn press(&mut self, action: Action) {
        self.held[action as usize] = self.held[action as usize].saturating_add(1);
        self.owed[action as usize] = TAP_TICKS;
    }

    pub fn release(&mut self, action: Action) {
        self.held[action as usize] = self.held[action as usize].saturating_sub(1);
    }

    /// The input for the next step.
    pub fn next_input(&mut self) -> Input {
        let is_on =
            |action: Action| self.held[action as usize] > 0 || self.owed[action as usize] > 0;
        let axis =
            |plus: Action, minus: Action| f64::from(i8::from(is_on(plus)) - i8::from(is_on(minus)));
        let input = Input {
            forward: axis(Action::Forward, Action::Back),
            strafe: axis(Action::Right, Action::Left),
            turn: axis(Action::TurnRight, Action::TurnLeft),
            tilt: axis(Action::LookUp, Action::LookDown),
            run: is_on(Action::Run),
            strike: is_on(Action::Strike),
            act: self.owed[Action::Use as usize] == TAP_TICKS,
        };
        self.owed = self.owed.map(|ticks| ticks.saturating_sub(1));
        input
    }
}
