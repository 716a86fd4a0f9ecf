//! The game loop of a web page. The script calls [`Page::step`] once for each frame.

use std::path::Path;
use std::sync::Arc;

use super::document::Document;
use super::files::{PageFiles, STORED};
use super::input::{self, Command, Message, Start, Step};
use super::output::{self, Output, Reply};
use crate::formats::{self, BUILT_IN_MAPS, CAMPAIGN, Options};
use crate::frontend::event::{Event, Grab};
use crate::frontend::mouse::Mouse;
use crate::host::{Host, Maps, SettingsFile};
use crate::play::{Action, Key, MapId, Session, Settings};
use crate::render::Look;
use crate::render::hud::{Caption, Tone};

/// The built-in map that a new one begins as.
const BLANK_MAP: &str = "room.cub";

pub struct Page {
    files: &'static PageFiles,
    session: Session,
    host: Host,
    mouse: Mouse,
    document: Document,
    output: Output,
}

impl Page {
    /// Begins in the first built-in map.
    pub fn new(files: &'static PageFiles, start: Start) -> Self {
        start.stored.into_iter().for_each(|(path, text)| files.insert(&path, text.into()));
        let settings_file = SettingsFile::new(files, Path::new(STORED));
        let stored = settings_file.load();
        let look = if start.is_flat { Look::Flat } else { Look::Lit };
        // A page may not fill the screen until it has been asked to.
        let settings = Settings { look, fullscreen: false, ..stored.clone().unwrap_or_default() };

        let loaded = formats::load_built_in(BUILT_IN_MAPS[0], &Options::default());
        let world = &loaded.map.as_ref().expect("a built-in map has a world").world;
        let mut session = Session::new(Arc::clone(world), world.start, settings);
        let (maps, saves) = (Maps::all(files, Options::default()), Path::new(STORED).join("saves"));
        let mut host = Host::new(maps, MapId::BuiltIn(BUILT_IN_MAPS[0]), &loaded, Some(saves));
        let loaded = Arc::new(loaded);
        session.set_source(Arc::clone(&loaded));
        session.stay_open();
        session.warn_of_settings(stored.err().as_deref());
        session.greet(match start.is_touch {
            true => Caption::new(Tone::Plain, "Walk with the stick", "Drag anywhere else to look"),
            false => Mouse::greeting(&session),
        });
        host.set_seed(start.seed.into());
        host.keep_settings(settings_file, &session);
        host.resume(&mut session, false);
        Self {
            files,
            session,
            host,
            mouse: Mouse::default(),
            document: Document::new(files, loaded),
            output: Output::new(),
        }
    }

    pub fn step(&mut self, step: Step) -> Reply {
        step.messages.into_iter().for_each(|message| self.deliver(message));
        let Self { files, session, host, mouse, document, output } = self;
        session.set_density(step.density);
        mouse.end_frame(step.size.into(), session);
        host.advance(session, step.seconds);
        Reply {
            picture: output.draw(session, step.size.into()),
            words: output::words(session),
            samples: output.mix(session, step.sound),
            panel: document.take_panel(host, session),
            written: files.take_written(),
            wants_lock: mouse.grab(session) != Grab::Free,
            wants_fullscreen: session.settings().fullscreen,
            frame_cap: session.settings().fps,
            is_covered: session.is_covered(),
            is_in_campaign: matches!(host.map(), MapId::BuiltIn(path) if CAMPAIGN.contains(path)),
            is_armed: session.game().is_armed(),
            has_changes: session.has_changes() || files.has_changes(),
        }
    }

    fn deliver(&mut self, message: Message) {
        let Self { files, session, host, mouse, document, .. } = self;
        let event = match message {
            Message::Key { name, is_down } => match Key::named(&name) {
                Some(key) if is_down => Event::Down(key),
                Some(key) => Event::Up(key),
                None => return,
            },
            Message::Layout(keycaps) => Event::Layout(input::layout(keycaps)),
            Message::Pointer(pixel) => Event::PointerAt(pixel.into()),
            Message::PointerLeft => Event::PointerLeft,
            Message::Motion(motion) => Event::RawMotion(motion.into()),
            Message::Wheel(notches) => Event::Wheel(notches),
            Message::Focus(has_focus) => Event::Focus(has_focus),
            Message::Fullscreen(is_fullscreen) => Event::Fullscreen(is_fullscreen),

            Message::Action { name, is_down } => {
                let act = if is_down { Session::press } else { Session::release };
                return Action::named(&name).into_iter().for_each(|action| act(session, action));
            }
            Message::Look([right, down]) => return session.look(right, down),
            Message::Unlocked => return self.let_go(),
            Message::LockRefused => return mouse.grab_was_refused(session),
            Message::Stored { path, text } => return files.insert(&path, text.into()),
            Message::Files(dropped) => return document.add(&dropped, host, session),
            Message::Typed { text, revision } => {
                return document.retype(&text, revision, host, session);
            }
            Message::Fault(index) => return document.visit(index, session),
            Message::Command(command) => return self.obey(command),
        };
        mouse.deliver(event, session);
    }

    /// Esc has freed the mouse. In a fight, it was also meant as a pause.
    fn let_go(&mut self) {
        self.mouse.free();
        if self.session.game().is_armed() && !self.session.is_covered() {
            self.session.press(Action::Menu);
        }
    }

    fn obey(&mut self, command: Command) {
        let Self { session, host, document, .. } = self;
        if matches!(command, Command::Campaign | Command::Maps) {
            session.close_menus();
        }
        match command {
            Command::Campaign => _ = host.offer_campaign(session, false),
            Command::Maps => session.offer_maps(host.catalog()),
            Command::New => {
                document.keep_draft(host, session);
                session.ask_for_map(MapId::BuiltIn(BLANK_MAP));
            }
            Command::Seal => document.seal(host, session),
            Command::Guess => document.guess(host, session),
            Command::Download => document.download(host, session),
            Command::SaveProgress => _ = host.save_now(session),
        }
    }
}
