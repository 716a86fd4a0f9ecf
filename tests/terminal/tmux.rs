//! A program in a private tmux server, with no display, in a scratch folder.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use tempfile::TempDir;

use crate::common::{NO_SOUND_DEVICE, poll};

/// The map that is in every folder: a long corridor, seen from its southern end.
pub const MAP: &str = "corridor.cub";

/// Runs its arguments and notes how that went. `cat` then keeps the terminal open to be looked at.
const SCRIPT: &str = r#"
    stty -g > modes-before
    sh -c 'echo $$ > pid; exec "$@"' sh "$@"
    code=$?
    stty -g > modes-after
    echo $code > code
    exec cat"#;

pub struct Tmux(TempDir);

impl Tmux {
    /// Starts a command in a terminal of 80 x 24, after the shell has run `prelude`.
    pub fn start(prelude: &str, command: &[&str]) -> Self {
        let tmux = Self(TempDir::new().unwrap());
        let header = "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\nF 0,0,200\nC 200,0,0\n";
        let map = format!("{header}111\n{}1N1\n111\n", "101\n".repeat(40));
        fs::write(tmux.0.path().join(MAP), map).unwrap();
        fs::write(tmux.0.path().join("w.xpm"), r#""1 1 1 1", "a c #00C800", "a""#).unwrap();
        let script = format!("{prelude}{SCRIPT}");
        let session = ["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script, "sh"];
        tmux.run(&[&session, command].concat());
        tmux
    }

    /// Starts the game, and returns when it is on screen.
    pub fn play(prelude: &str, arguments: &[&str]) -> Self {
        let binary = env::var("CUB3D_BINARY").unwrap_or(env!("CARGO_BIN_EXE_cub3d").into());
        let tmux = Self::start(prelude, &[&[binary.as_str()], arguments].concat());
        tmux.wait_until("the status line is shown", |screen| screen.contains('°'));
        tmux
    }

    /// Plays [`MAP`] in the flat look.
    pub fn play_corridor() -> Self {
        Self::play("", &[MAP, "--terminal", "--look", "flat"])
    }

    fn command(&self) -> Command {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.path().join("socket"));
        command
            .current_dir(&self.0)
            .env_clear()
            .envs(NO_SOUND_DEVICE)
            .env("PATH", env::var_os("PATH").unwrap());
        command.env("HOME", self.0.path()).env("LANG", "C.UTF-8");
        command
    }

    /// Runs a tmux command, and returns what it prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.command().args(arguments).output().expect("tmux is installed");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Types a key. Keys have tmux's names, such as `w`, `C-c` and `Escape`.
    pub fn press(&self, key: &str) {
        self.run(&["send-keys", key]);
    }

    /// The characters on screen.
    pub fn screen(&self) -> String {
        self.run(&["capture-pane", "-p"])
    }

    /// Reads the screen until it satisfies `condition`, and returns it.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut condition: impl FnMut(&str) -> bool) -> String {
        poll(what, || Some(self.screen()).filter(|screen| condition(screen)))
    }

    /// Waits until the characters have stayed the same for a second, and returns them.
    #[track_caller]
    pub fn wait_until_still(&self) -> String {
        let (mut last, mut since) = (String::new(), Instant::now());
        self.wait_until("the screen is still", |screen| {
            if screen != last {
                (last, since) = (screen.to_owned(), Instant::now());
            }
            since.elapsed() > Duration::from_secs(1)
        })
    }

    /// Waits for one of the notes that [`SCRIPT`] writes.
    #[track_caller]
    pub fn note(&self, name: &str) -> String {
        poll(&format!("the shell has noted `{name}`"), || self.written_note(name))
    }

    fn written_note(&self, name: &str) -> Option<String> {
        Some(fs::read_to_string(self.0.path().join(name)).ok()?.strip_suffix('\n')?.to_owned())
    }

    /// Whether the program still runs. One that has ended has no working folder.
    pub fn is_running(&self) -> bool {
        self.written_note("pid").is_some_and(|pid| {
            fs::canonicalize(format!("/proc/{pid}/cwd")).ok() == fs::canonicalize(&self.0).ok()
        })
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        self.signal_to("pid", name);
    }

    /// The same, to the process whose number is in a note.
    pub fn signal_to(&self, note: &str, name: &str) {
        let kill = format!("kill -{name} {}", self.note(note));
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        if self.is_running() {
            self.signal("KILL");
        }
        let _ = self.command().arg("kill-server").output();
    }
}
