//! Answers a session's requests, and reloads its map when that is saved.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::drafts::{self, Saved};
use super::maps::Choices;
use super::seed::SEEDS;
use super::watcher::Watcher;
use super::{Maps, SaveFile, SettingsFile, fresh_seed, screenshot};
use crate::formats::{CAMPAIGN, Loaded, built_in_path};
use crate::game::{Progress, Totals};
use crate::play::{Catalog, MapId, Request, Session, Settings, WHOLE_MAP};
use crate::random::Random;
use crate::render::hud::{Caption, Tone};
use crate::world::Passage;

/// The files behind one session.
#[derive(Debug)]
pub struct Host {
    maps: Maps,
    /// The one that is being played.
    map: MapId,
    chosen: Choices,
    watcher: Watcher,
    saves_folder: Option<PathBuf>,
    /// Nothing if there is no folder for saves, or the file could not be used when the map began.
    save: Option<SaveFile>,
    /// What has yet to reach a save, by file and episode. It is tried again with each later save.
    unsaved: BTreeMap<(PathBuf, i32), (SaveFile, Progress)>,
    /// The best totals of this run in each level of the campaign, which count even with no save.
    results: [Option<Totals>; CAMPAIGN.len()],
    /// A map that was chosen from the list, and had no world.
    refused: Option<Box<Loaded>>,
    /// Where the seeds of random dungeons come from.
    chance: Random,
    /// The file, and the session's settings as they were when it was last read or written.
    settings: Option<(SettingsFile, Settings)>,
}

impl Host {
    /// For a session of `map`, which has just been loaded.
    pub fn new(maps: Maps, map: MapId, loaded: &Loaded, saves_folder: Option<PathBuf>) -> Self {
        Self {
            chosen: Choices::default(),
            watcher: Watcher::new(maps.storage, &loaded.inputs),
            save: saves_folder.as_ref().map(|folder| SaveFile::new(maps.storage, folder, &map)),
            maps,
            map,
            saves_folder,
            unsaved: BTreeMap::new(),
            results: [None; CAMPAIGN.len()],
            refused: None,
            chance: Random::new(fresh_seed()),
            settings: None,
        }
    }

    /// Writes to `file` whatever the player changes in the session's settings from now on.
    pub fn keep_settings(&mut self, file: SettingsFile, session: &Session) {
        self.settings = Some((file, session.settings().clone()));
    }

    /// Makes random dungeons from this seed, where the system has no chance of its own to offer.
    pub fn set_seed(&mut self, seed: u64) {
        self.chance = Random::new(seed);
    }

    /// Has the session take its saved progress, or with `afresh` forget it. If the save cannot be used,
    /// this says why, and it is never written: the session does not have what was in it.
    pub fn resume(&mut self, session: &mut Session, afresh: bool) -> Option<String> {
        session.keep_progress(afresh);
        self.answer_requests(session).inspect(|_| self.save = None)
    }

    /// Lets `seconds` pass for the session, and does whatever that and the files call for.
    pub fn advance(&mut self, session: &mut Session, seconds: f64) {
        // Keys may have asked for another map or its progress, which must be there before it is played.
        self.answer_requests(session);
        if self.watcher.poll(seconds) {
            self.save_now(session);
            self.reload(session);
            self.answer_requests(session);
        }
        if let Some(preview) = self.maps.next_preview() {
            session.show_preview(preview);
        }
        session.advance(seconds);
        self.answer_requests(session);
    }

    /// Saves all that there is to save. Gives the reason if that failed.
    pub fn save_now(&mut self, session: &mut Session) -> Option<String> {
        session.save_progress();
        self.answer_requests(session).or_else(|| self.store_unsaved().err())
    }

    /// Answers every waiting request. Gives the reason if the save failed, which the session is told too.
    pub fn answer_requests(&mut self, session: &mut Session) -> Option<String> {
        let mut failure = None;
        while let Some(request) = session.next_request() {
            if let Err(reason) = self.answer(request, session) {
                session.warn_unsaved(Some(&reason));
                failure = Some(reason);
            }
        }
        failure
    }

    fn answer(&mut self, request: Request, session: &mut Session) -> Result<(), String> {
        if let Request::SaveProgress { progress, .. } = &request
            && let Some(level) = CAMPAIGN.iter().position(|&path| self.map == MapId::BuiltIn(path))
        {
            self.results[level] =
                self.results[level].into_iter().chain(progress.best).reduce(Totals::best);
        }
        match (request, self.save.clone()) {
            (Request::LoadNextEpisode, _) => {
                let Some(number) = session.game().world().next_episode() else { return Ok(()) };
                self.chosen.episode = Some(number);
                session.start_episode(number, self.load());
            }
            (Request::FollowExit(None), _) if matches!(self.map, MapId::BuiltIn(_)) => {
                session.offer_campaign(self.campaign_results());
            }
            (Request::ListMaps | Request::FollowExit(None), _) => {
                session.offer_maps(self.catalog())
            }
            (Request::Preview { map, size }, _) => self.maps.start_preview(map, size),
            (Request::ListCampaign, _) => session.offer_campaign(self.campaign_results()),
            (Request::OpenMap { map, guess }, _) => {
                if let Err(loaded) =
                    self.open(map.clone(), Choices::guessing(guess), session, Session::open_map)
                {
                    session.show_preview(crate::play::preview(map, &loaded, None, None));
                    self.refused = Some(loaded);
                }
            }
            (Request::FollowExit(Some(path)), _) => {
                let map = self.map_at(path);
                if let Err(loaded) =
                    self.open(map, Choices::guessing(self.chosen.guess), session, Session::open_map)
                {
                    session.refuse_map(&loaded);
                }
            }
            (Request::Travel(Passage { map, entrance, .. }), _) => {
                let arrive = |session: &mut Session, loaded| session.arrive(loaded, entrance);
                if let Err(loaded) = self.open(
                    self.map_at(map),
                    Choices { entrance, ..Choices::default() },
                    session,
                    arrive,
                ) {
                    session.refuse_map(&loaded);
                }
            }
            (Request::NewDungeon, _) => {
                let seed = self.chance.below(SEEDS) as u64;
                _ = self.open(
                    MapId::Generated(seed),
                    Choices::default(),
                    session,
                    Session::open_map,
                )
            }
            (Request::Edit { then }, _) => {
                if session.draft().is_none() {
                    session.begin_draft(self.maps.reader(&self.map, self.chosen.guess));
                }
                session.edit(then);
            }
            (Request::SaveDraft, _) => self.save_draft(session),
            (Request::SaveSettings, _) => self.store_settings(session),
            (Request::SaveScreenshot(frame), _) => {
                session.announce(match screenshot::save(self.maps.storage, frame) {
                    Ok(name) => Caption::new(Tone::Good, "Screenshot saved", name),
                    Err(reason) => Caption::new(Tone::Bad, "Cannot save the screenshot", reason),
                })
            }

            (Request::LoadProgress(episode), Some(save)) => {
                let stored = save.load(episode)?;
                let unsaved =
                    self.unsaved.get(&(save.path().into(), episode)).map(|(_, it)| it.clone());
                session.restore(&stored.merged(unsaved.unwrap_or_default()));
            }
            (Request::ForgetProgress { episode, flags }, Some(save)) => {
                self.unsaved.remove(&(save.path().into(), episode));
                save.forget(episode, &flags)?;
            }
            (Request::SaveProgress { episode, progress }, Some(save)) => {
                let entry = self.unsaved.entry((save.path().into(), episode));
                let (_, unsaved) = entry.or_insert((save, Progress::default()));
                *unsaved = progress.merged(std::mem::take(unsaved));
                self.store_unsaved()?;
                session.warn_unsaved(None);
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn store_unsaved(&mut self) -> Result<(), String> {
        let mut result = Ok(());
        self.unsaved.retain(|(_, episode), (save, progress)| {
            save.store(*episode, progress).map_err(|reason| result = Err(reason)).is_err()
        });
        result
    }

    fn store_settings(&mut self, session: &mut Session) {
        let Some((file, before)) = &mut self.settings else { return };
        let result = file.store(session.settings(), before);
        if result.is_ok() {
            *before = session.settings().clone();
        }
        session.warn_of_settings(result.err().as_deref());
    }

    /// Opens the campaign's page, and with `afresh` first forgets its results. Gives the reason if that failed.
    pub fn offer_campaign(&self, session: &mut Session, afresh: bool) -> Option<String> {
        let levels = CAMPAIGN.into_iter().filter(|_| afresh);
        let saves = levels.filter_map(|path| self.save_of(&MapId::BuiltIn(path)));
        let forget =
            |save: SaveFile| save.forget(WHOLE_MAP, &Vec::from_iter(save.load(WHOLE_MAP)?.flags));
        let failure = saves.map(forget).find_map(Result::err);
        session.offer_campaign(self.campaign_results());
        failure
    }

    /// The best totals in each level of the campaign. A save that cannot be read counts as empty
    /// here; opening its level says what is wrong.
    fn campaign_results(&self) -> Vec<Option<Totals>> {
        let saved =
            |path: &'static str| self.save_of(&MapId::BuiltIn(path))?.load(WHOLE_MAP).ok()?.best;
        let levels = CAMPAIGN.into_iter().zip(self.results);
        levels.map(|(path, own)| saved(path).into_iter().chain(own).reduce(Totals::best)).collect()
    }

    /// A dungeon that was generated is never seen again, so it has no save.
    fn save_of(&self, map: &MapId) -> Option<SaveFile> {
        let folder = self.saves_folder.as_ref().filter(|_| !matches!(map, MapId::Generated(_)))?;
        Some(SaveFile::new(self.maps.storage, folder, map))
    }

    /// The map that an exit of this one leads to. Those of a built-in map are built in too.
    fn map_at(&self, path: PathBuf) -> MapId {
        let built_in = built_in_path(&path).filter(|_| matches!(self.map, MapId::BuiltIn(_)));
        built_in.map_or(MapId::File(path), MapId::BuiltIn)
    }

    /// The one that is being played.
    pub fn map(&self) -> &MapId {
        &self.map
    }

    /// Begins a map file. If that has no world to play in, gives what was loaded instead.
    pub fn open_file(
        &mut self,
        path: PathBuf,
        guess: bool,
        session: &mut Session,
    ) -> Result<(), Box<Loaded>> {
        self.save_now(session);
        self.open(MapId::File(path), Choices::guessing(guess), session, Session::open_map)
    }

    /// Carries on in a file that holds the map as it has been typed, and gives what that loads as.
    pub fn follow_typing(&mut self, path: PathBuf, session: &mut Session) -> Arc<Loaded> {
        self.save_now(session);
        self.map = MapId::File(path);
        self.save = self.save_of(&self.map);
        let loaded = Arc::new(self.load());
        session.follow_typing(Arc::clone(&loaded));
        loaded
    }

    /// The last map that was chosen from the list in vain, for a frontend that can show its text.
    pub fn take_refused(&mut self) -> Option<Box<Loaded>> {
        self.refused.take()
    }

    /// The maps that there are now.
    pub fn catalog(&self) -> Catalog {
        self.maps.catalog(Some(&self.map))
    }

    /// Has the session `enter` another map. If that has no world to play in, gives what was loaded instead.
    fn open(
        &mut self,
        map: MapId,
        chosen: Choices,
        session: &mut Session,
        enter: impl FnOnce(&mut Session, Loaded),
    ) -> Result<(), Box<Loaded>> {
        let loaded = self.maps.load(&map, chosen);
        if loaded.map.is_none() {
            return Err(Box::new(loaded));
        }
        self.watcher = Watcher::new(self.maps.storage, &loaded.inputs);
        self.save = self.save_of(&map);
        (self.map, self.chosen) = (map, chosen);
        if self.unsaved.is_empty() {
            session.warn_unsaved(None);
        }
        enter(session, loaded);
        self.resume(session, false);
        Ok(())
    }

    /// Reads the map again, and carries on in it.
    pub fn reload(&mut self, session: &mut Session) {
        let loaded = self.load();
        match session.draft() {
            Some(_) => {
                session.refresh_draft(self.maps.reader(&self.map, self.chosen.guess), loaded)
            }
            None => session.reload(loaded),
        }
    }

    /// Writes the draft, if there is one, and tells the session how that went.
    pub fn save_draft(&mut self, session: &mut Session) {
        let Some(draft) = session.draft() else { return };
        match drafts::save(self.maps.storage, draft, &self.map, self.saves_folder.as_deref()) {
            Ok(Saved { path, remark }) => {
                self.map = MapId::File(path);
                session.draft_saved(self.maps.reader(&self.map, self.chosen.guess), remark);
                let inputs = session.draft().map(|draft| &draft.shown().loaded().inputs[..]);
                self.watcher = Watcher::new(self.maps.storage, inputs.unwrap_or_default());
            }
            Err(reason) => session.draft_not_saved(reason),
        }
    }

    /// Writes the changes that a game has ended without saving to a file of their own, and gives its
    /// path or why there is none. Nothing if there are no such changes.
    pub fn recover(&self, session: &Session) -> Option<Result<PathBuf, String>> {
        let draft = session.draft().filter(|_| session.has_changes())?;
        Some(drafts::recover(self.maps.storage, draft, &self.map, self.saves_folder.as_deref()))
    }

    fn load(&mut self) -> Loaded {
        let loaded = self.maps.load(&self.map, self.chosen);
        self.watcher.watch(&loaded.inputs);
        loaded
    }
}
