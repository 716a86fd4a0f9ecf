//! The player's progress in every map: what is in the saves, and what has yet to reach them.
//!
//! Progress that cannot be written is kept in memory, and tried again with each later save.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::saves::SaveFile;
use crate::files::Storage;
use crate::formats::CAMPAIGN;
use crate::game::{Progress, Totals};
use crate::play::{MapId, WHOLE_MAP};

/// The saves in one folder. Each error is a reason to show the player.
#[derive(Debug)]
pub struct ProgressStore {
    storage: &'static dyn Storage,
    folder: Option<PathBuf>,
    /// The save of the map that is being played, if it has one that can be used.
    current: Option<SaveFile>,
    /// What has yet to reach a save, by file and episode.
    unsaved: BTreeMap<(PathBuf, i32), (SaveFile, Progress)>,
    /// The best totals of this run in each level of the campaign, which count even with no save.
    results: [Option<Totals>; CAMPAIGN.len()],
}

impl ProgressStore {
    /// Begins with the save of `map`. With no folder, nothing is saved.
    pub fn new(storage: &'static dyn Storage, folder: Option<PathBuf>, map: &MapId) -> Self {
        let mut store =
            Self { storage, folder, current: None, unsaved: BTreeMap::new(), results: [None; _] };
        store.change_map(map);
        store
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Uses the save of `map` from now on.
    pub fn change_map(&mut self, map: &MapId) {
        self.current = self.save_of(map);
    }

    /// Leaves this map's save alone from now on.
    pub fn stop_saving(&mut self) {
        self.current = None;
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// An episode's progress, written or not. Nothing if the map has no save.
    pub fn load(&self, episode: i32) -> Result<Option<Progress>, String> {
        let Some(save) = &self.current else { return Ok(None) };
        let unsaved = self.unsaved.get(&(save.path().into(), episode));
        let unsaved = unsaved.map(|(_, progress)| progress.clone()).unwrap_or_default();
        Ok(Some(save.load(episode)?.merged(unsaved)))
    }

    /// Adds to an episode's progress. Returns whether the map has a save.
    pub fn save(&mut self, episode: i32, progress: Progress) -> Result<bool, String> {
        let Some(save) = &self.current else { return Ok(false) };
        let entry = self.unsaved.entry((save.path().into(), episode));
        let (_, unsaved) = entry.or_insert((save.clone(), Progress::default()));
        *unsaved = progress.merged(std::mem::take(unsaved));
        self.flush()?;
        Ok(true)
    }

    /// Writes all that is unsaved, and keeps whatever could not be written.
    pub fn flush(&mut self) -> Result<(), String> {
        let mut result = Ok(());
        self.unsaved.retain(|(_, episode), (save, progress)| {
            match save.store(*episode, progress) {
                Ok(()) => false,
                Err(reason) => {
                    result = Err(reason);
                    true
                }
            }
        });
        result
    }

    /// Takes out an episode's time and these flags.
    pub fn forget(&mut self, episode: i32, flags: &[String]) -> Result<(), String> {
        let Some(save) = &self.current else { return Ok(()) };
        self.unsaved.remove(&(save.path().into(), episode));
        save.forget(episode, flags)
    }

    /// Remembers how the player did in a map, if it is a level of the campaign.
    pub fn record_result(&mut self, map: &MapId, result: Option<Totals>) {
        if let Some(level) = CAMPAIGN.iter().position(|&path| *map == MapId::BuiltIn(path)) {
            self.results[level] = Totals::best_of(self.results[level], result);
        }
    }

    /// The best totals in each level of the campaign. A save that cannot be read counts as empty
    /// here; opening its level says what is wrong.
    pub fn campaign_results(&self) -> Vec<Option<Totals>> {
        let saved =
            |path: &'static str| self.save_of(&MapId::BuiltIn(path))?.load(WHOLE_MAP).ok()?.best;
        let levels = CAMPAIGN.into_iter().zip(self.results);
        levels.map(|(path, this_run)| Totals::best_of(saved(path), this_run)).collect()
    }

    /// Empties the save of each level of the campaign.
    pub fn forget_campaign(&self) -> Result<(), String> {
        for save in CAMPAIGN.into_iter().filter_map(|path| self.save_of(&MapId::BuiltIn(path))) {
            let flags = Vec::from_iter(save.load(WHOLE_MAP)?.flags);
            save.forget(WHOLE_MAP, &flags)?;
        }
        Ok(())
    }

    /// A dungeon that was generated is never seen again, so it has no save.
    fn save_of(&self, map: &MapId) -> Option<SaveFile> {
        match map {
            MapId::Generated(_) => None,
            _ => Some(SaveFile::new(self.storage, self.folder()?, map)),
        }
    }
}
