//! The map that the panel is about, and what its buttons and its text pane do to it.
//!
//! Typing is live reload: each keystroke is written to one of the page's files, which is read again.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::PageFiles;
use super::panel::{Panel, listed_faults};
use crate::export::fix::{self, Sealed};
use crate::files::{FileSource, Storage};
use crate::formats::{BUILT_IN_FILES, CAMPAIGN, Loaded, Loader, Options};
use crate::host::Host;
use crate::play::{MapId, Session};
use crate::render::hud::{Caption, Tone};

pub struct Document {
    pub files: &'static PageFiles,
    /// The map that is being played, or one that was opened since and has no world.
    pub shown: Arc<Loaded>,
    /// The session's map, when it was last looked at.
    played: Arc<Loaded>,
    /// Whether the script has the panel as it now is.
    is_sent: bool,
    /// How often the text has been changed by anything but typing. Typing that began on an earlier
    /// revision was meant for another text.
    revision: u32,
    /// The line ending that the text had then. A text area knows only LF.
    newline: String,
}

impl Document {
    pub fn new(files: &'static PageFiles, played: Arc<Loaded>) -> Self {
        let (shown, newline) = (Arc::clone(&played), played.text.newline().into());
        Self { files, shown, played, is_sent: false, revision: 0, newline }
    }

    /// The panel, if it has changed.
    pub fn take_panel(&mut self, host: &mut Host, session: &Session) -> Option<Panel> {
        self.follow(session);
        if let Some(refused) = host.take_refused() {
            self.show(refused.into());
        }
        let is_new = !std::mem::replace(&mut self.is_sent, true);
        is_new.then(|| Panel::new(self.files, &self.shown, self.revision))
    }

    /// Shows the session's map, if it has gone to another or its editor has changed it.
    fn follow(&mut self, session: &Session) {
        let Some(source) = session.source().filter(|it| !Arc::ptr_eq(it, &self.played)) else {
            return;
        };
        // The editor begins from the last text that had a world, and will save over what was typed since.
        if session.draft().is_some() && self.shown.map.is_none() && self.shown.path == source.path {
            self.files.set_aside(&source.path);
        }
        self.played = Arc::clone(source);
        self.show(Arc::clone(source));
    }

    fn show(&mut self, loaded: Arc<Loaded>) {
        if loaded.path != self.shown.path || loaded.text.string != self.shown.text.string {
            (self.revision, self.newline) = (self.revision + 1, loaded.text.newline().into());
        }
        (self.shown, self.is_sent) = (loaded, false);
    }

    pub fn open(&mut self, path: PathBuf, guess: bool, host: &mut Host, session: &mut Session) {
        if let Err(refused) = host.open_file(path, guess, session) {
            let reason = refused.diagnostics.first().map_or("", |fault| &fault.message);
            session.close_menus();
            session.announce(Caption::new(Tone::Bad, "There is nothing to walk in", reason));
            self.follow(session);
            self.show(refused.into());
        }
    }

    /// Reads the shown map again, from its file at `path`.
    pub fn reload(&mut self, path: PathBuf, host: &mut Host, session: &mut Session) {
        if self.is_of_the_session(host) {
            let loaded = host.follow_typing(path, session);
            self.follow(session);
            self.show(loaded);
        } else {
            self.open(path, false, host, session);
        }
        self.follow(session);
    }

    /// Whether the shown map is the one that is being played, or a version of it that has no world.
    fn is_of_the_session(&self, host: &Host) -> bool {
        Arc::ptr_eq(&self.shown, &self.played)
            || *host.map() == MapId::File(self.shown.path.clone())
    }

    /// The shown map's place among the page's files. A built-in one is first copied, with all it names.
    pub fn own_path(&self, host: &Host) -> PathBuf {
        let path = &self.shown.path;
        if matches!(host.map(), MapId::File(_)) || !self.is_of_the_session(host) {
            return path.clone();
        }
        let mut folders = (1..).map(|number| PathBuf::from(format!("copy-{number}")));
        let folder = folders.find(|folder| !self.files.is_taken(folder)).unwrap_or_default();
        let bytes = self.shown.text.bytes().to_vec();
        let loaded = Loader::new(&*BUILT_IN_FILES).load_bytes(path, bytes, &Options::default());
        let later_levels =
            CAMPAIGN.into_iter().skip_while(|level| path != *level).map(PathBuf::from);
        for input in loaded.inputs.into_iter().chain(later_levels) {
            if let Ok(bytes) = BUILT_IN_FILES.read(&input) {
                self.files.insert(&folder.join(input), bytes);
            }
        }
        folder.join(path)
    }

    /// Replaces the shown map's file, and reads it again.
    fn rewrite(&mut self, bytes: Vec<u8>, host: &mut Host, session: &mut Session) {
        let path = self.own_path(host);
        self.files.change(&path, bytes);
        self.reload(path, host, session);
    }

    /// Puts the editor's changes in a file, where the list of maps will find them.
    pub fn keep_draft(&mut self, host: &mut Host, session: &mut Session) {
        if session.has_changes() {
            self.show(Arc::clone(&self.played));
            self.rewrite(self.played.text.bytes().to_vec(), host, session);
        }
    }

    /// Follows the text pane.
    pub fn retype(&mut self, text: &str, revision: u32, host: &mut Host, session: &mut Session) {
        self.follow(session);
        if revision == self.revision {
            // Showing a new text begins a revision, which typing must not do, so both are put back.
            let newline = self.newline.clone();
            self.rewrite(text.replace('\n', &newline).into(), host, session);
            (self.revision, self.newline) = (revision, newline);
        }
    }

    /// Does what `cub3d fix` does, or in a map with no errors what it does with `--strict`.
    pub fn seal(&mut self, host: &mut Host, session: &mut Session) {
        let Some(layout) = fix::layout_of(&self.shown) else { return };
        let caption = match fix::seal(&self.shown.text, layout, self.shown.is_ok()) {
            Ok(Sealed { edits, bytes, .. }) => {
                self.rewrite(bytes, host, session);
                Caption::new(Tone::Good, "Sealed", format!("Added {}.", edits.summary()))
            }
            Err(reason) => Caption::new(Tone::Wary, "Nothing was changed", reason),
        };
        session.announce(caption);
    }

    /// Begins the map again, as `--guess` reads it.
    pub fn guess(&mut self, host: &mut Host, session: &mut Session) {
        self.keep_draft(host, session);
        self.open(self.own_path(host), true, host, session);
    }

    pub fn download(&self, host: &mut Host, session: &mut Session) {
        match session.has_changes() {
            true => host.save_draft(session),
            false => self.files.download(&self.shown.path, self.shown.text.bytes()),
        }
    }

    /// Takes the player to one of the panel's faults.
    pub fn visit(&self, index: usize, session: &mut Session) {
        let faults = listed_faults(&self.shown);
        if let Some(fault) = faults.get(index).filter(|_| Arc::ptr_eq(&self.shown, &self.played)) {
            session.go_to_fault(fault);
        }
    }
}
