//! Carries a session over to a map that has just been saved.

use std::sync::Arc;

use super::{Inspector, Session, Watcher};
use crate::formats::{Loaded, Options};
use crate::game::Game;
use crate::render::Renderer;
use crate::render::hud::{Caption, Tone};
use crate::world::World;

impl Session {
    /// Follows changes to the files of the map being played, which was read with `options`.
    pub fn watch(&mut self, loaded: &Loaded, options: Options) {
        self.watcher = Some(Watcher::new(loaded, options));
    }

    /// A map with errors is inspected. If it gave no world at all, the last one stays.
    pub(super) fn reload(&mut self, loaded: Loaded, keeps_place: bool) {
        let is_ok = loaded.is_ok();
        let Some(map) = loaded.map else {
            let mut banner = loaded.diagnostics.first().map(Caption::from).unwrap_or_default();
            banner.add_line("This is the map as it last loaded.");
            return self.status.set_banner(Some(banner));
        };
        self.change_world(&map.world, keeps_place);
        self.show_faults((self.always_inspects || !is_ok).then_some(loaded.diagnostics));
        self.overview.reload(&map.world, self.inspector.as_ref().map_or(&[], Inspector::faults));
        self.announce(Caption::new(
            if is_ok { Tone::Good } else { Tone::Bad },
            if is_ok { "Reloaded" } else { "Reloaded, with errors" },
            "",
        ));
    }

    fn change_world(&mut self, world: &Arc<World>, keeps_place: bool) {
        let mut game = Game::new(Arc::clone(world));
        if keeps_place {
            game.carry_over(&self.game);
        }
        self.game = game;
        self.renderer = Renderer::new(Arc::clone(world), self.settings.look);
        (self.sighted, self.lit_for) = (None, None);
        self.status.forget_place();
        self.restore_progress();
    }
}
