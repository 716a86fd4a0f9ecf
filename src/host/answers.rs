//! Answers a session's requests, and reloads its map when that is saved.

use std::path::PathBuf;
use std::sync::Arc;

use super::drafts::{self, Saved};
use super::maps::Choices;
use super::progress::ProgressStore;
use super::seed::SEEDS;
use super::watcher::Watcher;
use super::{Maps, SettingsFile, fresh_seed, screenshot};
use crate::edit::Reader;
use crate::formats::{Loaded, built_in_path};
use crate::play::{self, Catalog, MapId, Request, Session, Settings};
use crate::random::Random;
use crate::render::Frame;
use crate::render::hud::{Caption, Tone};
use crate::world::Passage;

/// The files behind one session.
#[derive(Debug)]
pub struct Host {
    maps: Maps,
    /// The map that is being played, and how it is read.
    map: MapId,
    chosen: Choices,
    watcher: Watcher,
    progress: ProgressStore,
    /// A map that was chosen from the list, and had no world.
    refused: Option<Box<Loaded>>,
    /// Where the seeds of random dungeons come from.
    seeds: Random,
    /// The file, and the session's settings as they were when it was last read or written.
    settings: Option<(SettingsFile, Settings)>,
}

/// Setting up, and answering.
impl Host {
    /// For a session of `map`, which has just been loaded.
    pub fn new(maps: Maps, map: MapId, loaded: &Loaded, saves_folder: Option<PathBuf>) -> Self {
        Self {
            chosen: Choices::default(),
            watcher: Watcher::new(maps.storage, &loaded.inputs),
            progress: ProgressStore::new(maps.storage, saves_folder, &map),
            maps,
            map,
            refused: None,
            seeds: Random::new(fresh_seed()),
            settings: None,
        }
    }

    /// Writes to `file` whatever the player changes in the session's settings from now on.
    pub fn keep_settings(&mut self, file: SettingsFile, session: &Session) {
        self.settings = Some((file, session.settings().clone()));
    }

    /// Makes random dungeons from this seed, for a system that has no source of randomness.
    pub fn set_seed(&mut self, seed: u64) {
        self.seeds = Random::new(seed);
    }

    /// Has the session take its saved progress, or with `afresh` forget it. If the save cannot be used,
    /// this says why. That save is then never written, since the session lacks what was in it.
    pub fn resume(&mut self, session: &mut Session, afresh: bool) -> Option<String> {
        session.keep_progress(afresh);
        let failure = self.answer_requests(session);
        if failure.is_some() {
            self.progress.stop_saving();
        }
        failure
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
        self.answer_requests(session).or_else(|| self.progress.flush().err())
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

    /// Fails only if a save does. Any other failure is told to the session in its own way.
    fn answer(&mut self, request: Request, session: &mut Session) -> Result<(), String> {
        match request {
            Request::LoadNextEpisode => self.start_next_episode(session),
            Request::FollowExit(Some(path)) => self.follow_exit(path, session),
            Request::FollowExit(None) if matches!(self.map, MapId::BuiltIn(_)) => {
                session.offer_campaign(self.progress.campaign_results());
            }
            Request::FollowExit(None) | Request::ListMaps => session.offer_maps(self.catalog()),
            Request::ListCampaign => session.offer_campaign(self.progress.campaign_results()),
            Request::Preview { map, size } => self.maps.start_preview(map, size),
            Request::OpenMap { map, guess } => self.open_from_list(map, guess, session),
            Request::Travel(passage) => self.travel(passage, session),
            Request::NewDungeon => self.open_new_dungeon(session),
            Request::Edit { then } => {
                if session.draft().is_none() {
                    session.begin_draft(self.reader());
                }
                session.edit(then);
            }
            Request::SaveDraft => self.save_draft(session),
            Request::SaveSettings => self.store_settings(session),
            Request::SaveScreenshot(frame) => self.save_screenshot(frame, session),
            Request::LoadProgress(episode) => {
                if let Some(progress) = self.progress.load(episode)? {
                    session.restore(&progress);
                }
            }
            Request::SaveProgress { episode, progress } => {
                self.progress.record_result(&self.map, progress.best);
                if self.progress.save(episode, progress)? {
                    session.warn_unsaved(None);
                }
            }
            Request::ForgetProgress { episode, flags } => self.progress.forget(episode, &flags)?,
        }
        Ok(())
    }

    fn save_screenshot(&self, frame: Frame, session: &mut Session) {
        session.announce(match screenshot::save(self.maps.storage, frame) {
            Ok(name) => Caption::new(Tone::Good, "Screenshot saved", name),
            Err(reason) => Caption::new(Tone::Bad, "Cannot save the screenshot", reason),
        });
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
        let failure = if afresh { self.progress.forget_campaign().err() } else { None };
        session.offer_campaign(self.progress.campaign_results());
        failure
    }
}

/// Going from map to map.
impl Host {
    /// The one that is being played.
    pub fn map(&self) -> &MapId {
        &self.map
    }

    /// The maps that there are now.
    pub fn catalog(&self) -> Catalog {
        self.maps.catalog(Some(&self.map))
    }

    /// The last map that was chosen from the list and had no world, for a frontend that can show its text.
    pub fn take_refused(&mut self) -> Option<Box<Loaded>> {
        self.refused.take()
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

    fn open_from_list(&mut self, map: MapId, guess: bool, session: &mut Session) {
        let chosen = Choices::guessing(guess);
        if let Err(loaded) = self.open(map.clone(), chosen, session, Session::open_map) {
            session.show_preview(play::preview(map, &loaded, None, None));
            self.refused = Some(loaded);
        }
    }

    fn open_new_dungeon(&mut self, session: &mut Session) {
        let map = MapId::Generated(self.seeds.below(SEEDS) as u64);
        // A generated map always has a world.
        let _ = self.open(map, Choices::default(), session, Session::open_map);
    }

    fn follow_exit(&mut self, path: PathBuf, session: &mut Session) {
        let chosen = Choices::guessing(self.chosen.guess);
        if let Err(loaded) = self.open(self.map_at(path), chosen, session, Session::open_map) {
            session.refuse_map(&loaded);
        }
    }

    fn travel(&mut self, Passage { map, entrance, .. }: Passage, session: &mut Session) {
        let chosen = Choices { entrance, ..Choices::default() };
        let arrive = |session: &mut Session, loaded| session.arrive(loaded, entrance);
        if let Err(loaded) = self.open(self.map_at(map), chosen, session, arrive) {
            session.refuse_map(&loaded);
        }
    }

    fn start_next_episode(&mut self, session: &mut Session) {
        if let Some(number) = session.game().world().next_episode() {
            self.chosen.episode = Some(number);
            session.start_episode(number, self.load_again());
        }
    }

    /// The map that an exit of this one leads to. Those of a built-in map are built in too.
    fn map_at(&self, path: PathBuf) -> MapId {
        let built_in = built_in_path(&path).filter(|_| matches!(self.map, MapId::BuiltIn(_)));
        built_in.map_or(MapId::File(path), MapId::BuiltIn)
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
        self.progress.change_map(&map);
        (self.map, self.chosen) = (map, chosen);
        if !self.progress.has_unsaved() {
            session.warn_unsaved(None);
        }
        enter(session, loaded);
        self.resume(session, false);
        Ok(())
    }
}

/// Other versions of the same map.
impl Host {
    /// Reads the map again, and carries on in it.
    pub fn reload(&mut self, session: &mut Session) {
        let loaded = self.load_again();
        match session.draft() {
            Some(_) => session.refresh_draft(self.reader(), loaded),
            None => session.reload(loaded),
        }
    }

    /// Carries on in a file that holds the map as it has been typed, and gives what that loads as.
    pub fn follow_typing(&mut self, path: PathBuf, session: &mut Session) -> Arc<Loaded> {
        self.save_now(session);
        self.map = MapId::File(path);
        self.progress.change_map(&self.map);
        let loaded = Arc::new(self.load_again());
        session.follow_typing(Arc::clone(&loaded));
        loaded
    }

    /// Writes the draft, if there is one, and tells the session how that went.
    pub fn save_draft(&mut self, session: &mut Session) {
        let Some(draft) = session.draft() else { return };
        match drafts::save(self.maps.storage, draft, &self.map, self.progress.folder()) {
            Ok(Saved { path, remark }) => {
                self.map = MapId::File(path);
                session.draft_saved(self.reader(), remark);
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
        Some(drafts::recover(self.maps.storage, draft, &self.map, self.progress.folder()))
    }

    fn load_again(&mut self) -> Loaded {
        let loaded = self.maps.load(&self.map, self.chosen);
        self.watcher.watch(&loaded.inputs);
        loaded
    }

    fn reader(&self) -> Reader {
        self.maps.reader(&self.map, self.chosen.guess)
    }
}
