//! What the editor's keys do, whichever of its screens they are pressed on.

use std::sync::Arc;

use glam::IVec2;

use super::{GLOW_TIME, Leaving, MAX_GLOWING, words};
use crate::edit::{self, Draft, Refusal};
use crate::formats::cub::CubModel;
use crate::game::Game;
use crate::play::Action;
use crate::play::run::{Arrival, Mode, Run};
use crate::render::hud::{Caption, Tone};
use crate::world::Pose;

/// A leak can be sealed from this many cells away.
const SEALING_REACH: i32 = 3;

impl Run {
    /// Whether the map is of the one format that can be edited.
    pub fn is_editable(&self) -> bool {
        let map = self.source.as_ref().and_then(|source| source.map.as_ref());
        map.is_some_and(|map| map.model_as::<CubModel>().is_some())
    }

    pub fn is_editing(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_open)
    }

    /// Whether there are changes that leaving the map would lose.
    pub fn has_changes(&self) -> bool {
        self.editor.as_ref().is_some_and(|it| it.draft.is_changed() && !it.is_discarded)
    }

    /// The player may throw their changes away to go to a map that then fails to open. The changes
    /// are still here, so from then on they count as unsaved again.
    pub fn keep_changes_if_staying(&mut self) {
        let is_leaving = self.is_over || !self.requests.is_empty();
        if !is_leaving && let Some(editor) = &mut self.editor {
            editor.is_discarded = false;
        }
    }

    pub fn leave(&mut self, leaving: Leaving) {
        match leaving {
            Leaving::Quit => self.is_over = true,
            Leaving::For(request) => self.requests.push_back(request),
        }
    }

    /// The leak that the player stands at, while faults are being shown.
    pub fn leak_in_reach(&self) -> Option<IVec2> {
        if self.inspector.is_none() || !self.is_editable() {
            return None;
        }
        edit::nearest_leak(self.game.world(), self.game.pose().spot().cell, SEALING_REACH)
    }

    pub fn say_no_leak(&mut self) {
        let key = self.settings().bindings.prompt(Action::NextFault);
        self.status.announce(match self.game.world().closure()[0].leaks.is_empty() {
            true => Caption::new(Tone::Good, "The map has no leak", ""),
            false => Caption::new(
                Tone::Plain,
                "No leak is near",
                format!("{key} goes to the next fault"),
            ),
        });
    }

    /// Opens the editor or closes it. Either way the game begins afresh, where the player stands. But
    /// a game that the editor only interrupted, with nothing changed, goes on.
    pub(super) fn set_editing(&mut self, is_open: bool) {
        let Some(editor) = &mut self.editor else { return };
        let (loaded, pose) = (Arc::clone(editor.map().loaded()), self.game.pose());
        let resumed = if is_open { None } else { editor.interrupted.take() };
        let is_resumed = resumed.is_some();
        let next = resumed.unwrap_or_else(|| Game::new(Arc::clone(self.game.world())));
        let earlier = std::mem::replace(&mut self.game, next);
        // Until the editor first opens, the game's world is the file's and not the draft's.
        let is_first_opening = !Arc::ptr_eq(earlier.world(), editor.map().world());
        if is_first_opening && self.mode != Mode::Inspecting {
            editor.interrupted = Some(earlier);
        }
        editor.is_open = is_open;
        if is_resumed {
            self.editor = None;
        }
        self.game.place(pose);
        self.change_map(loaded, Arrival::InPlace);
        self.show_tool();
    }

    /// Makes a change to the draft and shows it, or says why it cannot be made. Returns whether it was.
    pub(super) fn change_draft(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let result = change(&mut editor.draft);
        match &result {
            Ok(()) => self.show_draft(),
            Err(reason) => {
                self.status.announce(Caption::new(Tone::Wary, "Nothing was changed", reason))
            }
        }
        result.is_ok()
    }

    /// Moves the game to the version of the draft that is to be shown.
    pub(super) fn show_draft(&mut self) {
        let Some(editor) = &mut self.editor else { return };
        let map = Arc::clone(editor.draft.shown());
        let earlier = std::mem::replace(&mut editor.played, Arc::clone(&map));
        if Arc::ptr_eq(&map, &earlier) {
            return;
        }
        editor.brushes.follow(&map);
        editor.glowing.clear();
        editor.interrupted = None;
        let pose = self.game.pose();
        self.change_map(Arc::clone(map.loaded()), Arrival::InPlace);
        // A grid that grows to the north or the west renumbers its cells.
        let position = pose.position + (map.offset - earlier.offset).as_dvec2();
        self.game.place(Pose { position, ..pose });
        if let Some(effect) = words::side_effect(&earlier, &map) {
            self.status.announce(effect);
        }
        self.show_tool();
    }

    /// The same as [`Self::change_draft`], for a change whose cells the player did not choose. They
    /// are lit, and named under a `heading`.
    fn change_and_show(
        &mut self,
        heading: &str,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) {
        let Some(earlier) = self.editor.as_ref().map(|it| Arc::clone(it.draft.shown())) else {
            return;
        };
        if self.change_draft(change)
            && let Some(editor) = &mut self.editor
        {
            let cells = Vec::from_iter(editor.map().differences(&earlier));
            let mut caption = words::differences(heading, &earlier, editor.map(), &cells);
            if let Some(effect) = words::side_effect(&earlier, editor.map()) {
                caption.add_line(&effect.heading);
            }
            self.status.announce(caption);
            editor.glowing = cells.into_iter().take(MAX_GLOWING).collect();
            editor.glow_left = GLOW_TIME;
        }
    }

    pub(super) fn seal(&mut self, leak: Option<IVec2>) {
        match leak {
            Some(leak) => self.change_and_show("Sealed", |draft| draft.seal(leak)),
            None => self.say_no_leak(),
        }
    }

    pub(super) fn undo(&mut self) {
        self.change_and_show("Undone", |draft| {
            draft.undo().then_some(()).ok_or("There is nothing to undo.".into())
        });
    }

    pub(super) fn redo(&mut self) {
        self.change_and_show("Redone", |draft| {
            draft.redo().then_some(()).ok_or("There is nothing to redo.".into())
        });
    }

    /// Rewrites the words in the corner: the file, the brush and the keys.
    pub fn show_tool(&mut self) {
        let tool = self
            .editor
            .as_ref()
            .map(|editor| words::tool(editor, &self.settings().bindings, self.view.has_window()));
        self.status.set_tool(tool);
    }

    /// The banner of the faults, with what the editor makes of the map.
    pub fn with_verdict(&self, banner: Option<Caption>) -> Option<Caption> {
        let Some(editor) = self.editor.as_ref().filter(|editor| editor.is_open) else {
            return banner;
        };
        let verdict = words::verdict(editor.map());
        let Some(mut banner) = banner.filter(|_| !self.faults().is_empty()) else {
            return Some(verdict);
        };
        banner.add_line(&verdict.heading);
        Some(banner)
    }
}
