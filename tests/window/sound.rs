//! What reaches a sound server. Each test has a server of its own or none, and is never heard.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::poll;
use crate::desktop::{Desktop, Process};
use crate::game::{BINARY, Game, MAP, folder_with};

/// The player faces a door. From `PLACE` they can reach it, but do not hold it open.
const GRID: &str = "11111\n10001\n11D11\n10001\n10N01\n11111\n";
const PLACE: [&str; 2] = ["--at", "2.5,4"];

/// The pixels of the mouse in a quarter turn.
const QUARTER_TURN: i32 = 655;

/// A recording is measured in windows of a tenth of a second, which have this many frames.
const WINDOW: usize = 4800;

/// A window with this much power has more in it than the tone of the room: it is -38 dB.
const LOUD: f32 = 1.6e-4;

/// A PulseAudio server whose only sink plays to nowhere, and is recorded.
struct NullSink {
    _recorder: Process,
    _server: Process,
    folder: TempDir,
}

impl NullSink {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let command = |program: &str| {
            let mut command = Command::new(program);
            command.env_remove("DISPLAY").current_dir(&folder).stderr(Stdio::null());
            confine(&mut command, folder.path());
            command
        };
        let socket = folder.path().join("socket");
        let server = Process::start(
            command("pulseaudio")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm=yes"])
                .args(["-L", "module-null-sink sink_name=null rate=48000 norewinds=1", "-L"])
                .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}")),
        );
        poll("the sound server listens", || socket.exists().then_some(()));
        let recorder = Process::start(
            command("parec")
                .args(["-d", "null.monitor", "--latency-msec=100", "--rate=48000"])
                .args(["--channels=2", "--format=float32ne"])
                .stdout(File::create(folder.path().join("recording")).unwrap()),
        );
        Self { _recorder: recorder, _server: server, folder }
    }

    /// The power on the left and on the right, in each window so far.
    fn powers(&self) -> Vec<[f32; 2]> {
        let bytes = fs::read(self.folder.path().join("recording")).unwrap();
        let samples = Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| f32::from_ne_bytes(it)));
        let power = |window: &[f32], ear: usize| {
            window[ear..].iter().step_by(2).map(|it| it * it).sum::<f32>() / WINDOW as f32
        };
        samples.chunks_exact(2 * WINDOW).map(|it| [power(it, 0), power(it, 1)]).collect()
    }

    /// Waits for the end of a sound, counting from 0. Gives the decibels by which it was louder on
    /// the left than on the right.
    fn balance_of_sound(&self, index: usize) -> f32 {
        poll("the sound is over", || {
            let powers = self.powers();
            let mut sounds = powers.split(|[left, right]| left + right < LOUD);
            // The last may still be going on.
            sounds.next_back();
            let sound = sounds.filter(|it| it.len() > 1).nth(index)?;
            let [left, right] = [0, 1].map(|ear| sound.iter().map(|it| it[ear]).sum::<f32>());
            Some(10.0 * (left / right).log10())
        })
    }
}

/// Leaves a command no sound card, and no server but one at `socket` in the folder.
fn confine(command: &mut Command, folder: &Path) {
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()));
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/none", folder.display()));
    command.env("ALSA_CONFIG_PATH", "/dev/null");
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder)));
}

/// Plays the grid, with whatever server is in `folder`. What it prints goes to `output.txt`.
fn play(folder: &Path, flags: &[&str]) -> Game {
    let (desktop, home) = (Desktop::start(&[]), folder_with(GRID));
    let mut command = desktop.command(BINARY);
    confine(&mut command, folder);
    command
        .arg(MAP)
        .args(PLACE)
        .args(flags)
        .stdout(File::create(home.path().join("output.txt")).unwrap());
    Game::launch(desktop, home, command)
}

/// Opens the door and turns away from it. Gives the balance of its opening, and of its shutting.
fn balances_of_door(pixels: i32) -> [f32; 2] {
    let sink = NullSink::start();
    let game = play(sink.folder.path(), &[]);
    game.take_mouse();
    poll("the room is heard", || sink.powers().iter().any(|it| it[0] > 0.0).then_some(()));
    game.tap("e");
    let opening = sink.balance_of_sound(0);
    game.nudge(pixels);
    let shutting = sink.balance_of_sound(1);
    println!("left minus right: {opening:+.1} dB ahead, {shutting:+.1} dB after turning {pixels}");
    [opening, shutting]
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_door_on_the_left_is_louder_on_the_left() {
    let [ahead, aside] = balances_of_door(QUARTER_TURN);
    assert!(ahead.abs() < 1.0 && aside > 10.0, "{ahead} and {aside} dB");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_door_on_the_right_is_louder_on_the_right() {
    let [ahead, aside] = balances_of_door(-QUARTER_TURN);
    assert!(ahead.abs() < 1.0 && aside < -10.0, "{ahead} and {aside} dB");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn mute_records_silence() {
    let sink = NullSink::start();
    let game = play(sink.folder.path(), &["--mute"]);
    open_door(&game);
    let end = sink.powers().len() + 30;
    let powers = poll("three seconds pass", || Some(sink.powers()).filter(|it| it.len() >= end));
    assert!(powers.iter().all(|&it| it == [0.0; 2]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_device_nothing_is_printed() {
    let folder = TempDir::new().unwrap();
    let game = play(folder.path(), &[]);
    open_door(&game);
    let threads = format!("/proc/{}/task", game.process.0.id());
    poll("the game has given up on sound", || {
        let name = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("comm")).ok();
        let mut names = fs::read_dir(&threads).unwrap().flatten().filter_map(name);
        names.all(|it| it != "sound\n").then_some(())
    });
    assert_ends_quietly(game);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_server_that_never_answers_holds_up_neither_play_nor_the_end() {
    let folder = TempDir::new().unwrap();
    let server = UnixListener::bind(folder.path().join("socket")).unwrap();
    server.set_nonblocking(true).unwrap();
    let game = play(folder.path(), &[]);
    let _connection = poll("the game connects", || server.accept().ok());
    open_door(&game);
    assert_ends_quietly(game);
}

/// Returns when the wall beyond the door is seen.
fn open_door(game: &Game) {
    game.wait_until_still();
    game.tap("e");
    game.wait_until("the door is open", |view| view.ahead().is_some());
}

#[track_caller]
fn assert_ends_quietly(mut game: Game) {
    game.process.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));
    assert_eq!(game.read("output.txt") + &game.read("errors.txt"), "");
}
