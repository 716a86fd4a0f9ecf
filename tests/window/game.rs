//! The real binary, playing a map from a scratch folder.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::common::poll;
use crate::desktop::{Desktop, Process};
use crate::view::{self, View, WALLS};

/// The player faces the north wall from 2.5 cells away, and is as far from the others.
pub const HALL: &str = "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111\n";

/// The name of the map in the scratch folder.
pub const MAP: &str = "hall.cub";

/// The text of a map with this grid, whose walls a [`View`] can read.
pub fn cub(grid: &str) -> String {
    WALLS.map(|key| format!("{key} {key}.png\n")).concat() + "F 40,40,40\nC 90,120,160\n" + grid
}

pub struct Game {
    // Declared first, so that it ends before its display and its folder do.
    process: Process,
    pub desktop: Desktop,
    /// The id that xdotool takes.
    pub window: String,
    folder: TempDir,
}

impl Game {
    /// Plays a grid at 640 x 480 in the flat look. Returns when it is on screen and has the focus.
    pub fn start(grid: &str, flags: &[&str]) -> Self {
        Self::start_on(Desktop::start(&[]), grid, flags)
    }

    /// The same, on a display that the test has prepared.
    pub fn start_on(desktop: Desktop, grid: &str, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(MAP), cub(grid)).unwrap();
        for (index, key) in (0..).zip(WALLS) {
            fs::write(folder.path().join(format!("{key}.png")), view::texture(index).to_png())
                .unwrap();
        }
        let process = Process::start(
            desktop
                .command(env!("CARGO_BIN_EXE_cub3d"))
                .args([MAP, "--look", "flat", "--size", "640x480", "--fps", "30", "--threads", "1"])
                .args(flags)
                .current_dir(&folder),
        );
        let game = Self { process, window: desktop.focus("cub3d"), desktop, folder };
        game.wait_until("the first frame is shown", |view| view.ahead().is_some());
        game
    }

    /// A path in the game's working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Presses a key and lets it go at once. Keys have their X names, such as `w` and `Escape`.
    pub fn tap(&self, key: &str) {
        self.desktop.xdotool(&format!("key --delay 0 {key}"));
    }

    pub fn hold(&self, key: &str) {
        self.desktop.xdotool(&format!("keydown {key}"));
    }

    pub fn release(&self, key: &str) {
        self.desktop.xdotool(&format!("keyup {key}"));
    }

    /// What the window shows now. The latest capture is kept as `target/tmp/TEST_NAME.xwd`.
    pub fn capture(&self) -> View {
        let arguments = format!("-silent -nobdrs -id {}", self.window);
        let dump = poll("the window can be captured", || self.desktop.output("xwd", &arguments));
        let name = std::thread::current().name().unwrap_or("window").replace("::", "-");
        fs::write(format!("{}/{name}.xwd", env!("CARGO_TARGET_TMPDIR")), &dump).unwrap();
        View::from_xwd(&dump)
    }

    /// Captures the window until the picture satisfies `condition`, and returns that picture.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut condition: impl FnMut(&View) -> bool) -> View {
        poll(what, || Some(self.capture()).filter(&mut condition))
    }

    /// Waits until the middle of the picture has stayed the same for half a second.
    #[track_caller]
    pub fn wait_until_still(&self) -> View {
        let (mut last, mut since, mut repeats) = (self.capture(), Instant::now(), 0);
        self.wait_until("the view is still", |view| {
            repeats += 1;
            if view.change_from(&last) > 0.0 {
                (last, since, repeats) = (View(view.0.clone()), Instant::now(), 0);
            }
            repeats >= 3 && since.elapsed() > Duration::from_millis(500)
        })
    }

    /// Waits for the game to end, and gives its exit code.
    pub fn exit_code(&mut self) -> Option<i32> {
        poll("the game ends", || self.process.0.try_wait().unwrap()).code()
    }
}
