//! Tells and shows the player what has happened in the game.

use super::Session;
use crate::game::Event;
use crate::render::hud::{Caption, Flash, Tone};
use crate::world::LinkKind;

impl Session {
    pub(super) fn react(&mut self, event: Event) {
        match event {
            Event::Reached(goal) => self.announce(Caption::new(
                Tone::Good,
                &self.game.level().goals[goal].announcement,
                "",
            )),
            Event::Travelled(kind) => {
                self.flash =
                    Flash::new(if kind == LinkKind::Teleporter { 0xc8_ff_d8 } else { 0 }, 1.0);
                if self.game.world().levels.len() > 1 {
                    self.announce(Caption::new(Tone::Plain, &self.game.level().name, ""));
                }
            }
        }
    }
}
