//! How a session hands out its requests, and takes the answers. Those that are maps go to `arriving.rs`.

use super::editor::Leaving;
use super::menus::{CampaignMenu, MapMenu};
use super::session::GREETING_TIME;
use super::{Catalog, Preview, Request, Session};
use crate::formats::Loaded;
use crate::game::{Progress, Totals};
use crate::render::hud::{Caption, Tone};

impl Session {
    /// The oldest request that has not been answered. One that would lose the editor's changes is
    /// held back, and the player is asked first.
    pub fn next_request(&mut self) -> Option<Request> {
        let request = self.run.requests.pop_front()?;
        if request.leaves_map() && self.run.has_changes() {
            self.ask_before(Leaving::For(request));
            return self.next_request();
        }
        Some(request)
    }

    /// Applies saved progress.
    pub fn restore(&mut self, progress: &Progress) {
        self.run.restore(progress);
    }

    /// Keeps on screen the reason why the save cannot be used, or with none takes it away.
    pub fn warn_unsaved(&mut self, reason: Option<&str>) {
        let warning = reason.map(|it| Caption::new(Tone::Bad, "Progress is not being saved", it));
        self.run.status.warn(warning);
    }

    /// Says why the settings cannot be kept, or with no reason that they can again.
    pub fn warn_of_settings(&mut self, reason: Option<&str>) {
        let warning = reason.map(|it| Caption::new(Tone::Bad, "Settings are not being saved", it));
        if let Some(warning) = &warning
            && self.run.settings_warning.is_none()
        {
            self.greet(warning.clone());
        }
        self.run.settings_warning = warning;
        self.run.is_stale = true;
    }

    /// Opens the list of maps.
    pub fn offer_maps(&mut self, catalog: Catalog) {
        self.screens.push(MapMenu::open_at_first_choice(catalog));
        self.run.is_stale = true;
    }

    /// Opens the campaign's page, with the best result in each of its levels.
    pub fn offer_campaign(&mut self, results: Vec<Option<Totals>>) {
        self.screens.push(CampaignMenu::open_at_next_level(results));
        self.run.is_stale = true;
    }

    /// Closes the menus, and says that the map which an exit leads to cannot be played.
    pub fn refuse_map(&mut self, loaded: &Loaded) {
        let reason = loaded.diagnostics.first().map_or("", |fault| &fault.message);
        let name = loaded.path.file_name().unwrap_or_default().to_string_lossy();
        self.screens.uncover();
        let caption = Caption::new(Tone::Bad, format!("Cannot go on to {name}"), reason);
        self.run.status.announce_for(caption, GREETING_TIME);
    }

    /// Hands the list of maps a preview that it asked for.
    pub fn show_preview(&mut self, preview: Preview) {
        self.run.previews.push(preview);
    }
}
