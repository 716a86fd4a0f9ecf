//! Tints the squares that can be seen from the player's.

use super::Session;
use crate::render::hud::{Caption, Tone};

impl Session {
    pub(super) fn toggle_sightlines(&mut self) {
        if self.game.world().sight.is_none() {
            return;
        }
        self.shows_sight = !self.shows_sight;
        self.sighted = None;
        self.renderer.highlight(self.game.pose().level, None);
        let (heading, body) = if self.shows_sight {
            ("Line of sight on", "golden squares are visible from yours; [M] shows them all")
        } else {
            ("Line of sight off", "")
        };
        self.announce(Caption::new(Tone::Plain, heading, body));
    }

    /// Follows the player to another square.
    pub(super) fn update_sightlines(&mut self) {
        let spot = self.game.pose().spot();
        let Some(sight) = self.game.world().sight.as_ref().filter(|_| self.shows_sight) else {
            return;
        };
        if self.sighted.as_ref().is_none_or(|(from, _)| *from != spot) {
            let mut visible = sight.visible_from(&[spot.cell], true);
            visible[spot.cell] = true;
            self.renderer.highlight(spot.level, Some(&visible));
            (self.sighted, self.stale) = (Some((spot, visible)), true);
        }
    }
}
