//! Ties a session's quest to its save file, and moves it on to the next quest.

use super::{SaveFile, Session};
use crate::render::hud::{Caption, Tone};

impl Session {
    /// Keeps the quest's progress in `save` from now on, and takes up what is there, or with
    /// `afresh` clears it. If the file cannot be used, play goes on without it, and this says why.
    pub fn keep_progress(&mut self, save: SaveFile, afresh: bool) -> Result<(), String> {
        let Some(quest) = self.game.world().quest.as_ref().filter(|_| !self.always_inspects) else {
            return Ok(());
        };
        let forget = || {
            save.update(|progress| {
                let variables = quest
                    .chests
                    .iter()
                    .map(|chest| &chest.variable)
                    .chain(quest.foes.iter().map(|foe| &foe.variable));
                variables.flatten().for_each(|variable| _ = progress.variables.remove(variable));
                progress.seconds.remove(&quest.number);
            })
        };
        let usable = if afresh { forget() } else { save.read().map(drop) };
        match &usable {
            Ok(()) => self.save = Some(save),
            Err(reason) => self.warn_unsaved(reason),
        }
        self.restore_progress();
        usable
    }

    pub(super) fn restore_progress(&mut self) {
        let progress = self.save.as_ref().and_then(|save| save.read().ok());
        if let Some((progress, (quest, adventure))) = progress.zip(self.game.adventure_mut()) {
            let seconds = progress.seconds.get(&quest.number).copied().unwrap_or(0.0);
            adventure.restore(quest, |variable| progress.variables.contains(variable), seconds);
        }
        if self.game.adventure().is_some_and(|(_, adventure)| adventure.is_won()) {
            self.show_victory();
        }
    }

    /// Writes the time played, and sets `variable` if there is one.
    pub fn save_progress(&mut self, variable: Option<String>) {
        let Some((save, (quest, adventure))) =
            self.save.as_ref().zip(self.game.adventure()).filter(|_| self.inspector.is_none())
        else {
            return;
        };
        let written = save.update(|progress| {
            progress.variables.extend(variable);
            progress
                .seconds
                .insert(quest.number, (adventure.totals(quest).seconds * 10.0).round() / 10.0);
        });
        if let Err(reason) = written {
            self.warn_unsaved(&reason);
        }
    }

    fn warn_unsaved(&mut self, reason: &str) {
        self.save_warning = Some(Caption::new(Tone::Bad, "Progress is not being saved", reason));
        self.status.set_banner(self.save_warning.clone());
    }

    /// Starts the file's next quest.
    pub(super) fn go_to_sequel(&mut self) {
        let Some(sequel) = self.game.world().quest.as_ref().and_then(|quest| quest.sequel) else {
            return;
        };
        self.save_progress(None);
        if let Some(loaded) = self.watcher.as_mut().map(|watcher| watcher.load_quest(sequel)) {
            self.reload(loaded, false);
            self.announce(Caption::new(Tone::Plain, format!("Dungeon {sequel}"), ""));
        }
    }
}
