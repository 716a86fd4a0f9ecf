//! A private X display with a window manager.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::common::{NO_SOUND_DEVICE, poll};

/// A child that ends with the test, even a test that panics.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Sends a signal, such as `TERM`. Returns whether that worked.
    pub fn signal(&self, name: &str) -> bool {
        let kill = format!("kill -{name} {}", self.0.id());
        Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The flags for a server that cannot share memory, as a remote one cannot.
pub const NO_SHARED_MEMORY: &[&str] = &["-extension", "MIT-SHM"];

pub struct Desktop {
    pub display: String,
    clients: Vec<Process>,
    pub server: Process,
}

impl Desktop {
    /// The flags are for Xvfb.
    pub fn start(flags: &[&str]) -> Self {
        let arguments = "-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' ');
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(arguments)
                .args(flags)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let mut desktop =
            Self { display: format!(":{}", number.trim()), clients: Vec::new(), server };

        // Openbox can miss a window that opens while it is starting, so it says when it is ready.
        let mut manager = Process::start(
            desktop
                .command("openbox")
                .args(["--sm-disable", "--startup", "echo ready"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let lines = BufReader::new(manager.0.stdout.as_mut().unwrap()).lines();
        assert!(lines.map_while(Result::ok).any(|line| line == "ready"), "openbox did not start");
        desktop.clients.push(manager);
        desktop
    }

    /// A command that will run on this display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
        command.envs(NO_SOUND_DEVICE);
        command
    }

    /// A program's output, if it succeeds. The arguments are separated by spaces.
    pub fn output(&self, program: &str, arguments: &str) -> Option<Vec<u8>> {
        let output = self.command(program).args(arguments.split(' ')).output();
        let output = output.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
        output.status.success().then_some(output.stdout)
    }

    /// Runs xdotool until it succeeds, which a search does once its window exists.
    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        let output =
            poll(&format!("xdotool can {arguments}"), || self.output("xdotool", arguments));
        String::from_utf8_lossy(&output).trim().to_owned()
    }

    /// Waits for a window whose title matches, gives it the keyboard and returns its id.
    pub fn focus(&self, title: &str) -> String {
        let window = self.xdotool(&format!("search --onlyvisible --name {title}"));
        poll("the window has the focus", || {
            self.xdotool(&format!("windowactivate {window}"));
            (self.xdotool("getwindowfocus -f") == window).then_some(())
        });
        window
    }

    /// Changes the keyboard to a layout such as `fr`. Options for setxkbmap may follow.
    pub fn set_layout(&self, layout: &str) {
        // The server's layout goes to the keyboard that xdotool types on when that is first used.
        self.xdotool("key shift");
        self.output("setxkbmap", layout).expect("the layout is installed");
    }

    /// Where the pointer is on the screen.
    pub fn pointer(&self) -> (i32, i32) {
        let report = self.xdotool("getmouselocation");
        let mut numbers = report.split([' ', ':']).filter_map(|word| word.parse().ok());
        (numbers.next().unwrap(), numbers.next().unwrap())
    }

    /// Gives the keyboard to a small window in a corner.
    pub fn focus_another_window(&mut self) {
        let other = Process::start(
            self.command("xlogo").args(["-geometry", "40x40+0+0"]).stderr(Stdio::null()),
        );
        self.clients.push(other);
        self.focus("xlogo");
    }
}

impl Drop for Desktop {
    /// Asks the server to end, so that it removes its socket.
    fn drop(&mut self) {
        self.clients.clear();
        if self.server.signal("TERM") {
            let _ = self.server.0.wait();
        }
    }
}
