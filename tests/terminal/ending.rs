//! However the game ends, the terminal is left as it was found.

use std::env;

use cub3d::internals::frontend::terminal::guard::TerminalGuard;

use crate::common::poll;
use crate::tmux::{MAP, Tmux};

/// The modes that the game changes.
fn modes(tmux: &Tmux) -> String {
    let format = "alternate #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}, mouse #{mouse_any_flag}";
    tmux.run(&["display-message", "-p", format]).trim().to_owned()
}

#[track_caller]
fn assert_restored(tmux: &Tmux, exit_code: &str) {
    assert_eq!(tmux.note("code"), exit_code, "{}", tmux.screen());
    assert_eq!(tmux.note("modes-after"), tmux.note("modes-before"));
    poll("the modes are back", || {
        (modes(tmux) == "alternate 0, cursor 1, wrap 1, mouse 0").then_some(())
    });
    assert!(!tmux.screen().contains('▀'));
}

#[track_caller]
fn assert_restored_after(end: impl Fn(&Tmux)) {
    let tmux = Tmux::play_corridor();
    assert_eq!(modes(&tmux), "alternate 1, cursor 0, wrap 0, mouse 0");
    end(&tmux);
    assert_restored(&tmux, "0");
}

#[test]
#[ignore = "needs tmux"]
fn escape_restores_the_terminal() {
    assert_restored_after(|tmux| tmux.press("Escape"));
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_restores_the_terminal() {
    assert_restored_after(|tmux| {
        tmux.press("p");
        tmux.wait_until("the menu is open", |screen| screen.contains("Resume"));
        tmux.press("C-c");
    });
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let tmux = Tmux::start("", &["bash", "--norc"]);
    let enter = |line: &str| tmux.run(&["send-keys", line, "Enter"]);
    let play = format!("echo $$ > game; exec {} {MAP}", env!("CARGO_BIN_EXE_cub3d"));
    enter(&format!("sh -c '{play}'"));
    for stop in ["C-z", "TSTP", "STOP"] {
        tmux.wait_until("it plays", |screen| screen.contains('°'));
        if stop == "C-z" {
            tmux.press(stop)
        } else {
            tmux.signal_to("game", stop)
        }
        tmux.wait_until("the shell has it", |screen| screen.contains("Stopped"));
        // Nothing can be done before SIGSTOP.
        assert!(stop == "STOP" || modes(&tmux) == "alternate 0, cursor 1, wrap 1, mouse 0");
        enter("clear; fg");
        tmux.wait_until("it is redrawn", |screen| screen.contains('°') && screen.starts_with('▀'));
        // A terminal that was left cooked would hold these back until Enter.
        for is_open in [true, false] {
            tmux.press("p");
            tmux.wait_until("the key works", |screen| screen.contains("Resume") == is_open);
        }
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_restores_the_terminal() {
    for signal in ["INT", "TERM", "HUP"] {
        assert_restored_after(|tmux| tmux.signal(signal));
    }
}

/// The game has no way to panic on request, so this test runs itself in tmux and panics there.
#[test]
#[ignore = "needs tmux"]
fn a_panic_restores_the_terminal_and_its_message_can_be_read() {
    if env::var_os("INSIDE_THE_TEST").is_some() {
        let _guard = TerminalGuard::begin().unwrap();
        panic!("on purpose");
    }
    let (program, thread) = (env::current_exe().unwrap(), std::thread::current());
    let command = [program.to_str().unwrap(), thread.name().unwrap(), "--ignored", "--nocapture"];
    let tmux = Tmux::start("export INSIDE_THE_TEST=1", &command);
    assert_restored(&tmux, "101");
    tmux.wait_until("the message is shown", |screen| screen.contains("on purpose"));
}

#[test]
#[ignore = "needs tmux"]
fn the_game_ends_when_its_terminal_is_closed() {
    // A shell that ignores the hang-up does not pass it on.
    for prelude in ["", "trap '' HUP"] {
        let tmux = Tmux::play(prelude, &[MAP]);
        assert!(tmux.is_running());
        tmux.run(&["kill-server"]);
        poll("the game ends", || (!tmux.is_running()).then_some(()));
    }
}
