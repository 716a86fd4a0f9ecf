//! The real binary, playing a map from a scratch folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::common::poll;
use crate::desktop::{Desktop, Process};
use crate::view::{self, View, WALLS};

pub const BINARY: &str = env!("CARGO_BIN_EXE_cub3d");

/// The player faces the north wall from 2.5 cells away, and is as far from the others.
pub const HALL: &str = "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111\n";

/// A room of one cell, in which [`View::bearing`] works.
pub const CELL: &str = "111\n1N1\n111\n";

/// How far a pixel of the mouse turns the view.
const DEGREES_PER_PIXEL: f64 = 0.1375;

/// The name of the map in the scratch folder.
pub const MAP: &str = "hall.cub";

/// The text of a map with this grid, whose walls a [`View`] can read.
pub fn cub(grid: &str) -> String {
    WALLS.map(|key| format!("{key} {key}.png\n")).concat() + "F 40,40,40\nC 90,120,160\n" + grid
}

/// A folder with the map [`MAP`], of this grid.
pub fn folder_with(grid: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(MAP), cub(grid)).unwrap();
    for (index, key) in (0..).zip(WALLS) {
        fs::write(folder.path().join(format!("{key}.png")), view::texture(index).to_png()).unwrap();
    }
    folder
}

pub struct Game {
    // Declared first, so that it ends before its display and its folder do.
    pub process: Process,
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
        let mut command = desktop.command(BINARY);
        command.arg(MAP).args(flags);
        let game = Self::launch(desktop, folder_with(grid), command);
        game.wait_until("the first frame is shown", |view| view.ahead().is_some());
        game
    }

    /// Runs any command that plays, in `folder`, which is its home too. Its errors go to `errors.txt`.
    pub fn launch(desktop: Desktop, folder: TempDir, mut command: Command) -> Self {
        command.args(["--look", "flat", "--size", "640x480", "--fps", "30", "--threads", "1"]);
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
        command
            .current_dir(&folder)
            .stderr(fs::File::create(folder.path().join("errors.txt")).unwrap());
        Self {
            process: Process::start(&mut command),
            window: desktop.focus("cub3d$"),
            desktop,
            folder,
        }
    }

    /// The text of a file in the game's working folder; empty if there is none.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Puts the pointer on a pixel of the window, as a tablet or a virtual machine would.
    pub fn point(&self, x: i32, y: i32) {
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    /// Moves the mouse to the right, as a real one would.
    pub fn nudge(&self, pixels: i32) {
        self.desktop.xdotool(&format!("mousemove_relative -- {pixels} 0"));
    }

    /// Clicks in the middle of the window, far faster than a frame.
    pub fn take_mouse(&self) {
        self.point(320, 240);
        self.desktop.xdotool("click --delay 0 1");
    }

    /// Scrolls 23 rows down the list of keys to "Next dungeon", and gives that the middle button.
    /// The ticks and the click come far faster than frames.
    pub fn rebind_next_dungeon_by_mouse(&self) {
        self.point(5, 5);
        ["p", "End", "Up", "Return"].into_iter().for_each(|key| self.tap(key));
        self.desktop.xdotool("click --repeat 23 --delay 1 5");
        self.tap("Return");
        self.desktop.xdotool("click --delay 0 2");
    }

    /// Asserts that the view comes to rest this many pixels of the mouse from north, within 3%.
    #[track_caller]
    pub fn assert_turned_by(&self, pixels: i32) {
        let expected = f64::from(pixels) * DEGREES_PER_PIXEL;
        let is_right = |view: &View| {
            view.bearing().is_some_and(|it| (it - expected).abs() < 0.5 + 0.03 * expected.abs())
        };
        self.wait_until(&format!("the view has turned by {expected} degrees"), is_right);
        let rest = self.wait_until_still();
        assert!(is_right(&rest), "{:?}, not {expected}", rest.bearing());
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
        let name = std::thread::current().name().unwrap_or("window").replace("::", "-");
        poll("the window can be captured", || {
            let dump = self.desktop.output("xwd", &arguments)?;
            fs::write(format!("{}/{name}.xwd", env!("CARGO_TARGET_TMPDIR")), &dump).unwrap();
            View::from_xwd(&dump)
        })
    }

    /// Captures the window until the picture satisfies `condition`, and returns that picture.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut condition: impl FnMut(&View) -> bool) -> View {
        poll(what, || Some(self.capture()).filter(&mut condition))
    }

    /// Waits for the window to have this title, which may reach the display after the picture does.
    #[track_caller]
    pub fn wait_for_title(&self, title: &str) {
        poll(&format!("the title is {title}"), || (self.title() == title).then_some(()));
    }

    pub fn title(&self) -> String {
        self.desktop.xdotool(&format!("getwindowname {}", self.window))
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
