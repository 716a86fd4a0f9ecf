//! What a host says to a session about a draft: opening it, saving it and leaving it.

use super::{EditScreen, Editor, Leaving};
use crate::edit::{Draft, OnDisk, Reader};
use crate::formats::Loaded;
use crate::play::menus::{Menu, UnsavedMenu};
use crate::play::{Action, Session};
use crate::render::hud::{Caption, Tone};

/// How long news of the file stays, in seconds. It may name another file to look in.
const NEWS_TIME: f64 = 8.0;

impl Session {
    /// The map that is being edited, if one is.
    pub fn draft(&self) -> Option<&Draft> {
        self.run.editor.as_ref().map(|editor| &editor.draft)
    }

    /// Whether the draft has changes that the player has neither saved nor thrown away.
    pub fn has_changes(&self) -> bool {
        self.run.has_changes()
    }

    /// Begins a draft of the map as it is being played, or says why there can be none.
    pub fn begin_draft(&mut self, reader: Reader) {
        let Some(source) = self.run.source.as_ref().filter(|_| self.run.is_editable()) else {
            let advice = "`cub3d convert` makes a .cub of any other map.";
            return self.report(Caption::new(Tone::Wary, "Only .cub maps can be edited", advice));
        };
        match Draft::new(reader, source.text.bytes().to_vec()) {
            Ok(draft) => self.run.editor = Some(Editor::new(draft)),
            Err(reason) => {
                self.report(Caption::new(Tone::Wary, "This map cannot be edited", reason))
            }
        }
    }

    /// Opens the editor on the draft, and `then` begins an action in it.
    pub fn edit(&mut self, then: Option<Action>) {
        if self.run.editor.is_none() {
            return;
        }
        self.screens.clear();
        self.screens.push(Box::new(EditScreen));
        self.run.status.dismiss_notice();
        self.run.set_editing(true);
        if let Some(action) = then {
            self.press(action);
        }
        self.follow_world();
    }

    /// The draft is now in the `reader`'s file. If that is a copy and not the original, `remark` says why.
    pub fn draft_saved(&mut self, reader: Reader, remark: Option<String>) {
        let Some(editor) = &mut self.run.editor else { return };
        editor.draft.mark_saved(reader);
        let heading = format!("Saved {}", editor.file_name());
        let leaving = editor.after_saving.take();
        self.run.show_draft();
        match remark {
            // The player stays, to read where their work has gone.
            Some(remark) => self.report(Caption::new(Tone::Wary, heading, remark)),
            None => {
                self.announce(Caption::new(Tone::Good, heading, ""));
                if let Some(leaving) = leaving {
                    self.run.leave(leaving);
                }
            }
        }
    }

    /// The draft could not be written.
    pub fn draft_not_saved(&mut self, reason: String) {
        if let Some(editor) = &mut self.run.editor {
            editor.after_saving = None;
        }
        self.report(Caption::new(Tone::Bad, "Cannot save the map", reason));
    }

    /// The draft's file or one of its pictures has been written, and the map has been loaded again.
    pub fn refresh_draft(&mut self, reader: Reader, loaded: Loaded) {
        let Some(editor) = &mut self.run.editor else { return };
        let (state, name) = (editor.draft.refresh(reader, loaded), editor.file_name());
        self.run.show_draft();
        let notice = match state {
            OnDisk::Unchanged => return,
            OnDisk::Followed => Caption::new(Tone::Good, "Reloaded", ""),
            OnDisk::Unusable(reason) => {
                Caption::new(Tone::Wary, format!("{name} no longer loads from the disk"), reason)
            }
            OnDisk::Conflicting => {
                let promise = "Saving will put your version in a copy, and leave that one alone.";
                Caption::new(Tone::Wary, format!("{name} has changed on disk"), promise)
            }
        };
        self.run.status.announce_for(notice, NEWS_TIME);
    }

    fn report(&mut self, news: Caption) {
        self.close_menus();
        self.run.status.announce_for(news, NEWS_TIME);
    }

    /// Asks what is to become of the changes, and goes on only then.
    pub(in crate::play) fn ask_before(&mut self, leaving: Leaving) {
        if !self.screens.top().is_question() {
            self.screens.push(UnsavedMenu(Some(leaving)).open());
        }
        (self.run.is_over, self.run.is_stale) = (false, true);
    }
}
