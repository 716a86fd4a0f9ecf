//! Answers a session's requests from the disk, and reloads its map when that is saved.

use std::path::PathBuf;

use super::watcher::Watcher;
use super::{SaveFile, screenshot};
use crate::disk::Disk;
use crate::formats::{Loaded, Loader, Options};
use crate::play::{Request, Session};
use crate::render::hud::{Caption, Tone};

/// The files behind one session.
#[derive(Debug)]
pub struct Host {
    map: PathBuf,
    options: Options,
    watcher: Watcher,
    /// Nothing if there is no folder for saves, or the file could not be used at the start.
    save: Option<SaveFile>,
}

impl Host {
    /// For a session of a map that has just been loaded with `options`.
    pub fn new(loaded: &Loaded, options: Options, save: Option<SaveFile>) -> Self {
        Self { map: loaded.path.clone(), options, watcher: Watcher::new(&loaded.inputs), save }
    }

    /// Has the session take its saved progress, or with `afresh` forget it. If the save cannot be used,
    /// this says why, and it is never written: the session does not have what was in it.
    pub fn resume(&mut self, session: &mut Session, afresh: bool) -> Option<String> {
        session.keep_progress(afresh);
        self.answer_requests(session).inspect(|_| self.save = None)
    }

    /// Lets `seconds` pass for the session, and does whatever that and the files call for.
    pub fn advance(&mut self, session: &mut Session, seconds: f64) {
        if self.watcher.poll(seconds) {
            session.save_progress();
            self.answer_requests(session);
            session.reload(self.load());
        }
        // Keys may have asked for another map or its progress, which must be there before it is played.
        self.answer_requests(session);
        session.advance(seconds);
        self.answer_requests(session);
    }

    /// Answers every waiting request. Gives the reason if the save failed, which the session is told too.
    pub fn answer_requests(&mut self, session: &mut Session) -> Option<String> {
        let mut failure = None;
        while let Some(request) = session.next_request() {
            if let Err(reason) = self.answer(request, session) {
                session.warn_unsaved(&reason);
                failure = Some(reason);
            }
        }
        failure
    }

    fn answer(&mut self, request: Request, session: &mut Session) -> Result<(), String> {
        match (request, &self.save) {
            (Request::LoadNextEpisode, _) => {
                let Some(number) = session.game().world().next_episode() else { return Ok(()) };
                self.options.episode = Some(number);
                session.start_episode(number, self.load());
            }
            (Request::SaveScreenshot(frame), _) => {
                session.announce(match screenshot::save(frame) {
                    Ok(name) => Caption::new(Tone::Good, "Screenshot saved", name),
                    Err(reason) => Caption::new(Tone::Bad, "Cannot save the screenshot", reason),
                })
            }

            (Request::LoadProgress(episode), Some(save)) => {
                session.restore(&save.load(episode)?);
            }
            (Request::ForgetProgress { episode, flags }, Some(save)) => {
                save.forget(episode, &flags)?;
            }
            (Request::SaveProgress { episode, progress }, Some(save)) => {
                save.store(episode, progress)?
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn load(&mut self) -> Loaded {
        let loaded = Loader::new(&Disk).load(&self.map, &self.options);
        self.watcher.watch(&loaded.inputs);
        loaded
    }
}
