//! The map that the panel is about, and what its buttons, its text pane and dropped files do to it.
//!
//! Typing is live reload: each keystroke is written to one of the page's files, which is read again.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{PageFiles, is_picture};
use super::input::Dropped;
use super::panel::{Panel, listed_faults};
use crate::export::fix::{self, Edits};
use crate::files::{FileSource, Storage};
use crate::formats::{self, BUILT_IN_FILES, Loaded, Loader, Options};
use crate::host::Host;
use crate::play::{Catalog, MapId, Session};
use crate::render::hud::{Caption, Tone};
use crate::text::count;

pub struct Document {
    files: &'static PageFiles,
    /// The map that is being played, or one that was opened since and has no world.
    shown: Arc<Loaded>,
    /// The session's map, when it was last looked at.
    played: Arc<Loaded>,
    /// Whether the panel has yet to be sent, and if so whether its text was typed.
    unsent: Option<bool>,
    /// The files with changes that have not been downloaded.
    changed: HashSet<PathBuf>,
}

impl Document {
    pub fn new(files: &'static PageFiles, played: Arc<Loaded>) -> Self {
        Self {
            files,
            shown: Arc::clone(&played),
            played,
            unsent: Some(false),
            changed: HashSet::new(),
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// The panel, if it has changed.
    pub fn take_panel(&mut self, session: &Session) -> Option<Panel> {
        self.follow(session);
        self.unsent.take().map(|is_typed| Panel::new(self.files, &self.shown, is_typed))
    }

    /// Shows the session's map, if it has gone to another or its editor has changed it.
    fn follow(&mut self, session: &Session) {
        if let Some(source) = session.source().filter(|it| !Arc::ptr_eq(it, &self.played)) {
            self.played = Arc::clone(source);
            self.show(Arc::clone(source));
        }
    }

    fn show(&mut self, loaded: Arc<Loaded>) {
        (self.shown, self.unsent) = (loaded, Some(false));
    }

    /// Opens the map among some files, or the list if there are several.
    pub fn add(&mut self, dropped: &[Dropped], host: &mut Host, session: &mut Session) {
        self.keep_draft(host, session);
        for file in dropped {
            self.files.add(file);
            self.changed.remove(&file.path);
        }
        let paths = || dropped.iter().map(|file| file.path.as_path());
        let inputs = HashSet::<_>::from_iter(
            self.shown.inputs.iter().filter_map(|it| self.files.canonical(it)),
        );
        let maps = Vec::from_iter(paths().filter(|path| formats::is_map(path)));
        match maps[..] {
            [map] => self.open(map.into(), false, host, session),
            [_, _, ..] => {
                let catalog = host.catalog();
                let is_new =
                    |map: &MapId| matches!(map, MapId::File(path) if maps.contains(&&**path));
                let first_choice = catalog.maps.iter().position(is_new).unwrap_or(0);
                session.close_menus();
                session.offer_maps(Catalog { first_choice, ..catalog });
            }
            [] if paths().any(|path| inputs.contains(path)) => {
                self.reload(self.own_path(host), host, session)
            }
            [] if paths().all(is_picture) => {
                let heading = format!("Added {}", count(dropped.len(), "picture"));
                session.announce(Caption::new(Tone::Plain, heading, "The next map may name them."));
            }
            // The reader says what is wrong with the file or its folder.
            [] => {
                let other = paths().find(|path| !is_picture(path)).and_then(|it| it.iter().next());
                self.open(other.unwrap_or_default().into(), false, host, session);
            }
        }
    }

    fn open(&mut self, path: PathBuf, guess: bool, host: &mut Host, session: &mut Session) {
        if let Err(refused) = host.open_file(path, guess, session) {
            let reason = refused.diagnostics.first().map_or("", |fault| &fault.message);
            session.close_menus();
            session.announce(Caption::new(Tone::Bad, "There is nothing to walk in", reason));
            self.follow(session);
            self.show(refused.into());
        }
    }

    /// Reads the shown map again, from its file at `path`.
    fn reload(&mut self, path: PathBuf, host: &mut Host, session: &mut Session) {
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
    fn own_path(&self, host: &Host) -> PathBuf {
        let path = &self.shown.path;
        if matches!(host.map(), MapId::File(_)) || !self.is_of_the_session(host) {
            return path.clone();
        }
        let mut folders = (1..).map(|number| PathBuf::from(format!("copy-{number}")));
        let folder = folders.find(|folder| !self.files.is_taken(folder)).unwrap_or_default();
        let bytes = self.shown.text.bytes().to_vec();
        let loaded = Loader::new(&*BUILT_IN_FILES).load_bytes(path, bytes, &Options::default());
        for input in loaded.inputs {
            if let Ok(bytes) = BUILT_IN_FILES.read(&input) {
                self.files.insert(&folder.join(input), bytes);
            }
        }
        folder.join(path)
    }

    fn rewrite(&mut self, bytes: Vec<u8>, host: &mut Host, session: &mut Session) {
        let path = self.own_path(host);
        self.files.insert(&path, bytes);
        self.changed.insert(path.clone());
        self.reload(path, host, session);
    }

    /// Puts the editor's changes in a file, where the list of maps will find them.
    fn keep_draft(&mut self, host: &mut Host, session: &mut Session) {
        if session.has_changes() {
            self.show(Arc::clone(&self.played));
            self.rewrite(self.played.text.bytes().to_vec(), host, session);
        }
    }

    /// Follows the text pane.
    pub fn retype(&mut self, text: &str, host: &mut Host, session: &mut Session) {
        // A text area ends every line with LF.
        let bytes = text.replace('\n', self.shown.text.newline()).into();
        self.rewrite(bytes, host, session);
        self.unsent = Some(true);
    }

    /// Does what `cub3d fix` does, or in a map with no errors what it does with `--strict`.
    pub fn seal(&mut self, host: &mut Host, session: &mut Session) {
        let Some(layout) = fix::layout_of(&self.shown) else { return };
        let edits = Edits::needed(layout, self.shown.is_ok());
        let caption = match fix::apply(&self.shown.text, layout, &edits) {
            Some(bytes) => {
                self.rewrite(bytes, host, session);
                Caption::new(Tone::Good, "Sealed", format!("Added {}.", edits.summary()))
            }
            None => {
                let reason = "A row to be sealed has broken characters, which saving would change.";
                Caption::new(Tone::Wary, "Nothing was changed", reason)
            }
        };
        session.announce(caption);
    }

    /// Begins the map again, as `--guess` reads it.
    pub fn guess(&mut self, host: &mut Host, session: &mut Session) {
        self.keep_draft(host, session);
        self.open(self.own_path(host), true, host, session);
    }

    pub fn download(&mut self, host: &mut Host, session: &mut Session) {
        self.keep_draft(host, session);
        self.files.download(&self.shown.path, self.shown.text.bytes());
        self.changed.remove(&self.shown.path);
    }

    /// Takes the player to one of the panel's faults.
    pub fn visit(&self, index: usize, session: &mut Session) {
        let faults = listed_faults(&self.shown);
        if let Some(fault) = faults.get(index).filter(|_| Arc::ptr_eq(&self.shown, &self.played)) {
            session.go_to_fault(fault);
        }
    }
}
