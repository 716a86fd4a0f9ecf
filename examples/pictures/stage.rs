//! A game with no window and no clock, which is played up to the moment of a picture.

use std::path::Path;
use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loaded, Loader, Options};
use cub3d::internals::game::{EventKind, TICK};
use cub3d::internals::host::{Host, Maps};
use cub3d::internals::play::{Action, Key, MapId, Session, Settings};
use cub3d::internals::render::Frame;
use cub3d::internals::world::Pose;
use glam::{DVec2, IVec2};

const SIZE: IVec2 = IVec2::new(1280, 720);

/// Reads a map, by its path below `maps/`.
pub fn load(map: &str) -> Loaded {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").join(map);
    Loader::new(&Disk).load(&path, &Options::default())
}

/// A session with the default settings, which reads and writes no saves.
pub struct Stage {
    pub session: Session,
    host: Host,
}

impl Stage {
    /// Stands where `--at X,Y,DEG` would. A broken map opens as it does with `--inspect`.
    pub fn new(map: &str, at: [f64; 3]) -> Self {
        Self::on_level(map, 0, at)
    }

    /// The same in a world of several levels, which count from the lowest.
    pub fn on_level(map: &str, level: usize, [x, y, degrees]: [f64; 3]) -> Self {
        let loaded = load(map);
        let world = Arc::clone(&loaded.map.as_ref().expect(map).world);
        let pose = Pose { level, position: DVec2::new(x, y), heading: degrees.to_radians() };
        let mut session = Session::new(world, pose, Settings::default());
        if !loaded.is_ok() {
            session.inspect(loaded.diagnostics.clone());
        }
        let id = MapId::File(loaded.path.clone());
        let host = Host::new(Maps::beside(&Disk, &id, Options::default()), id, &loaded, None);
        session.set_source(loaded);
        session.settle();
        Self { session, host }
    }

    /// Moves the mouse: to the right in degrees, and up as a slope, of which the most is 0.4.
    pub fn look(&mut self, right: f64, up: f64) -> &mut Self {
        self.session.look(right.to_radians(), -up);
        self.wait(TICK)
    }

    /// Taps keys by name, as in "F2 M". A screen knows its layout only once it has been drawn.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.session.tap_key(Key::named(name).expect(name));
            self.host.answer_requests(&mut self.session);
            self.wait(TICK).screen();
        }
        self
    }

    /// Moves the pointer to a pixel.
    pub fn point(&mut self, x: i32, y: i32) -> &mut Self {
        self.session.point(IVec2::new(x, y));
        self
    }

    /// Holds the key of an action for some seconds.
    pub fn hold(&mut self, action: Action, seconds: f64) -> &mut Self {
        self.session.press(action);
        self.wait(seconds).session.release(action);
        self
    }

    /// Lets some seconds of the game pass.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / TICK).round() as u32 {
            self.session.advance(TICK);
        }
        self
    }

    /// Waits for something to happen, which it must within a minute.
    pub fn until(&mut self, awaited: EventKind) -> &mut Self {
        for _ in 0..(60.0 / TICK) as u32 {
            if self.wait(TICK).session.game().events().iter().any(|event| event.kind == awaited) {
                return self;
            }
        }
        panic!("waited in vain for {awaited:?}");
    }

    /// All that the window would show.
    pub fn screen(&mut self) -> Frame {
        let mut frame = Frame::new(SIZE);
        self.session.draw(&mut frame.canvas());
        frame
    }

    /// The world alone, with no weapon, minimap or words.
    pub fn view(&mut self) -> Frame {
        let mut frame = Frame::new(SIZE);
        self.session.draw_view(self.session.game().pose(), &mut frame.canvas());
        frame
    }
}
