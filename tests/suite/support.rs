//! Scratch folders, the real binary, small worlds and their frames.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loaded, Loader, Options};
use cub3d::internals::game::{Game, TICK};
use cub3d::internals::host::{Host, Maps};
use cub3d::internals::play::{Action, Bindings, Key, MapId, Session, Settings};
use cub3d::internals::render::hud::Caption;
use cub3d::internals::render::{Camera, Frame, Look, Renderer};
use cub3d::internals::texture::{self, Picture};
use cub3d::internals::world::{MaterialId, Pose, Shape, World};
use glam::{DVec2, IVec2};
use serde_json::Value;
use tempfile::TempDir;

use crate::common::poll;

/// Six lines, so a grid that follows begins at line 7. Every [`Scratch`] has the texture.
pub const HEADER: &str = "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\nF 0,0,1\nC 0,0,2\n";
pub const FLOOR: u32 = 1;
pub const CEILING: u32 = 2;

/// The smallest closed grid.
pub const ROOM: &str = "111\n1N1\n111\n";

/// A 5 x 5 floor. The player is in its middle, at 3.5, 3.5, and faces north.
pub const HALL: &str = "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111";

/// The text of a `.cub` file with this grid.
pub fn cub(grid: &str) -> String {
    format!("{HEADER}{grid}")
}

/// The text of a battle map. Its statements begin at line 4.
pub fn board(width: i32, height: i32, statements: &str) -> String {
    format!("map Test\nwidth {width}\nheight {height}\n{statements}\n")
}

/// The name of a cell on a board `height` rows high.
pub fn square(cell: IVec2, height: i32) -> String {
    format!("{}{}", char::from(b'A' + (height - 1 - cell.y) as u8), cell.x + 1)
}

/// Text as Notepad saves "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Text in ISO 8859-1.
pub fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

/// A path within the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder that is removed when the test ends.
pub struct Scratch(TempDir);

impl Scratch {
    /// A folder that holds only `w.xpm`, one white pixel.
    pub fn new() -> Self {
        let scratch = Self(TempDir::new().unwrap());
        scratch.write("w.xpm", r#""1 1 1 1", "a c #FFFFFF", "a""#);
        scratch
    }

    /// The same with `a.cub` too.
    pub fn with_map(text: impl AsRef<[u8]>) -> Self {
        let scratch = Self::new();
        scratch.write("a.cub", text);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that lead to it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn picture(&self, name: &str) -> Picture {
        texture::decode(&self.read(name)).unwrap()
    }

    /// Runs `cub3d` in this folder.
    pub fn run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments)
    }

    /// The same command, not yet started.
    pub fn command(&self, arguments: &str) -> Command {
        command_in(self.0.path(), arguments)
    }
}

/// Runs `cub3d` with no display. The arguments are separated by spaces.
pub fn run_in(folder: &Path, arguments: &str) -> Run {
    Run::of(&mut command_in(folder, arguments))
}

/// Tests for another processor run under an emulator, which `CUB3D_RUNNER` must then name.
pub fn binary() -> Command {
    let runner = std::env::var("CUB3D_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_cub3d")]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command
}

fn command_in(folder: &Path, arguments: &str) -> Command {
    let mut command = binary();
    command
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .current_dir(folder)
        .env("XDG_CONFIG_HOME", folder.join("config"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("NO_COLOR")
        .env("TERM", "xterm-256color");
    command
}

/// What the binary did.
#[derive(Debug)]
pub struct Run {
    code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Runs a command to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that standard error holds these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no `{words}` in:\n{}", self.stderr);
        self
    }

    /// Standard output, as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// The faults from `check --json`, each like `error map-open 8:3`.
    #[track_caller]
    pub fn faults(&self) -> Vec<String> {
        let describe = |fault: &Value| {
            let word = |field: &str| fault[field].as_str().unwrap().to_owned();
            let place = fault["line"].as_u64().map(|line| format!(" {line}:{}", fault["column"]));
            format!("{} {}{}", word("severity"), word("code"), place.unwrap_or_default())
        };
        self.json()["diagnostics"].as_array().unwrap().iter().map(describe).collect()
    }
}

/// The faults of a `.cub` file under some flags.
#[track_caller]
pub fn faults(text: impl AsRef<[u8]>, flags: &str) -> Vec<String> {
    faults_of("a.cub", text, flags)
}

/// The faults of a file of any format. Asserts that the exit code agrees with them.
#[track_caller]
pub fn faults_of(name: &str, text: impl AsRef<[u8]>, flags: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.write(name, text);
    let run = scratch.run(&format!("check --json {name} {flags}"));
    let failed = run.faults().iter().any(|fault| fault.starts_with("error"));
    run.exits(failed.into()).faults()
}

/// Reads a map in this process, with the default options.
pub fn load(path: &Path) -> Loaded {
    Loader::new(&Disk).load(path, &Options::default())
}

/// The world of a valid map.
#[track_caller]
pub fn world_at(path: &Path) -> Arc<World> {
    let loaded = load(path);
    assert!(loaded.is_ok(), "{:#?}", loaded.diagnostics);
    loaded.map.unwrap().world
}

/// The world of a battle map, whatever its faults.
#[track_caller]
pub fn board_world(text: &str) -> Arc<World> {
    load(&Scratch::new().write("a.map", text)).map.expect(text).world
}

/// A world of white walls.
#[track_caller]
pub fn world(grid: &str) -> Arc<World> {
    world_at(&Scratch::with_map(cub(grid)).path("a.cub"))
}

/// A world whose walls have the pictures given for `NO`, `SO`, `WE` and `EA`.
#[track_caller]
pub fn textured_world(grid: &str, pictures: [Picture; 4]) -> Arc<World> {
    let scratch = Scratch::new();
    let mut text = cub(grid);
    for (index, picture) in pictures.iter().enumerate() {
        let name = format!("{index}.png");
        scratch.write(&name, picture.to_png());
        text = text.replacen("w.xpm", &name, 1);
    }
    world_at(&scratch.write("a.cub", text))
}

/// Whether a material begins with this picture.
pub fn shows(world: &World, material: MaterialId, picture: &Picture) -> bool {
    *world.materials[material].frames[0] == *picture
}

/// What a player who looks north sees on a wall.
#[track_caller]
pub fn wall_at(world: &World, x: i32, y: i32) -> MaterialId {
    match world.levels[0].tiles.get(IVec2::new(x, y)).shape {
        Shape::Wall([material, ..]) => material,
        shape => panic!("{shape:?} is no wall"),
    }
}

/// A camera on the first level, with the default field of view.
pub fn camera(x: f64, y: f64, degrees: f64) -> Camera {
    Camera::new(Pose { level: 0, position: DVec2::new(x, y), heading: degrees.to_radians() })
}

/// One frame from any renderer.
pub fn draw_with(renderer: &mut Renderer, camera: Camera, size: IVec2) -> Frame {
    let mut frame = Frame::new(size);
    renderer.draw(&camera.into(), &mut frame.canvas());
    frame
}

/// One frame in the flat look.
pub fn draw(world: &Arc<World>, camera: Camera, width: i32, height: i32) -> Frame {
    draw_with(&mut Renderer::new(Arc::clone(world), Look::Flat), camera, IVec2::new(width, height))
}

/// A pixel as `0xRRGGBB`.
pub fn pixel(frame: &Frame, x: i32, y: i32) -> u32 {
    frame.pixels()[(y * frame.size().x + x) as usize]
}

/// A game at the world's start, in the flat look.
pub fn session(world: &Arc<World>) -> Session {
    let settings = Settings { look: Look::Flat, ..Settings::default() };
    Session::new(Arc::clone(world), world.start, settings)
}

/// A session together with the files behind it, as the command line runs them.
pub struct Hosted {
    pub session: Session,
    pub host: Host,
}

impl Hosted {
    /// Starts a valid map. With a folder for `saves`, the session still has to ask for its progress.
    #[track_caller]
    pub fn new(path: &Path, saves: Option<PathBuf>) -> Self {
        let loaded = load(path);
        assert!(loaded.is_ok(), "{:#?}", loaded.diagnostics);
        Self::of(loaded, saves)
    }

    /// Starts any map that has a world.
    pub fn of(loaded: Loaded, saves: Option<PathBuf>) -> Self {
        let mut session = session(&loaded.map.as_ref().unwrap().world);
        let map = MapId::File(loaded.path.clone());
        let host = Host::new(Maps::beside(&Disk, &map, Options::default()), map, &loaded, saves);
        if !loaded.is_ok() {
            session.inspect(loaded.diagnostics.clone());
        }
        session.set_source(loaded);
        Self { session, host }
    }

    /// Gives the reason if the save failed.
    pub fn answer_requests(&mut self) -> Option<String> {
        self.host.answer_requests(&mut self.session)
    }

    /// Taps keys by name, as in "P Down Enter", with a frame after each.
    pub fn type_keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.session.tap_key(named(name));
            self.host.advance(&mut self.session, 0.0);
            menu(&mut self.session);
        }
    }

    /// Moves the pointer to the first of some words in the menu, and clicks.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let lines = menu(self);
        let found = (0..).zip(&lines).find_map(|(y, line)| Some((line.split_once(words)?.0, y)));
        let (before, y) = found.unwrap_or_else(|| panic!("no {words} in {lines:#?}"));
        self.point(IVec2::new(before.chars().count() as i32, y) * CHARACTER);
        self.type_keys("Click");
    }

    /// Plays on until the menu has these words in a line, which a preview may take a while to bring.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        poll(&format!("the menu says {words}"), || {
            self.host.advance(&mut self.session, 0.0);
            says(self, words).then_some(())
        });
    }

    /// Lets time pass, at 60 frames a second.
    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0) as usize)
            .for_each(|_| self.host.advance(&mut self.session, 1.0 / 60.0));
    }
}

impl Deref for Hosted {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Hosted {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// A key, by the name that the settings file gives it.
#[track_caller]
pub fn named(name: &str) -> Key {
    Key::named(name).expect(name)
}

/// An action's usual key.
pub fn key(action: Action) -> Key {
    Bindings::default().keys(action)[0]
}

/// Taps the key of an action, and lets the game take a step.
pub fn tap(session: &mut Session, action: Action) {
    session.tap_key(key(action));
    session.advance(TICK);
}

/// How far open a door of the player's level is.
pub fn openness(game: &Game, segment: usize) -> f64 {
    game.doors().of(segment, &game.level().segments[segment])
}

/// A game as `--inspect` starts it.
#[track_caller]
pub fn inspection(path: &Path) -> Session {
    let loaded = load(path);
    let mut session = session(&loaded.map.expect("the file has a grid").world);
    session.inspect(loaded.diagnostics);
    session
}

/// What the window would show, at 640 x 360.
pub fn screen(session: &mut Session) -> Frame {
    let mut frame = Frame::new(IVec2::new(640, 360));
    session.draw(&mut frame.canvas());
    frame
}

/// The pixels of a character in [`menu`].
const CHARACTER: IVec2 = IVec2::new(1, 2);

/// The open menu's words, as a terminal of 120 x 40 would show them.
pub fn menu(session: &mut Session) -> Vec<String> {
    session.leave_words_to_frontend(CHARACTER);
    session.draw(&mut Frame::new(IVec2::new(120, 40) * CHARACTER).canvas());
    let mut lines = vec![String::new(); 40];
    for label in session.labels().unwrap_or_default() {
        let line = &mut lines[label.at.y as usize];
        *line = format!("{line:width$}{}", label.text, width = label.at.x as usize);
    }
    lines
}

/// The lines of the help, each like "M: the map".
pub fn help(session: &mut Session) -> Vec<String> {
    session.press(Action::Help);
    let lines = menu(session);
    session.press(Action::Help);
    let columns = lines.iter().filter_map(|line| line.trim().split_once("  "));
    columns.skip(1).map(|(keys, effect)| format!("{keys}: {}", effect.trim())).collect()
}

/// Whether a line of the open menu has these words, with any spaces between them.
pub fn says(session: &mut Session, words: &str) -> bool {
    menu(session)
        .iter()
        .any(|line| Vec::from_iter(line.split_whitespace()).join(" ").contains(words))
}

/// A caption's heading and body; empty if it is not showing.
pub fn words(caption: &Option<Caption>) -> String {
    caption.as_ref().map(|it| format!("{} {}", it.heading, it.body)).unwrap_or_default()
}

/// Presses, releases and looks about at random, for frames of any length. Calls `check` after each.
pub fn wander(
    session: &mut Session,
    random: &mut fastrand::Rng,
    frames: usize,
    mut check: impl FnMut(&Game),
) {
    use Action::{Back, Forward, Left, Right, Sprint, TurnLeft, TurnRight, Use};
    for _ in 0..frames {
        let action = random.choice([Forward, Back, Left, Right, TurnLeft, TurnRight, Sprint, Use]);
        match random.u8(..6) {
            0 | 1 => session.press(action.unwrap()),
            2 => session.look(7.0 * random.f64(), 0.0),
            _ => session.release(action.unwrap()),
        }
        session.advance(random.choice([0.0, 0.001, 0.016, 0.1, 30.0]).unwrap());
        check(session.game());
    }
}

/// Holds keys for some time, at 60 frames a second. Returns how far the player went.
pub fn hold(session: &mut Session, actions: &[Action], seconds: f64) -> DVec2 {
    let before = session.game().pose().position;
    actions.iter().for_each(|&action| session.press(action));
    (0..(seconds * 60.0) as usize).for_each(|_| session.advance(1.0 / 60.0));
    actions.iter().for_each(|&action| session.release(action));
    session.game().pose().position - before
}
