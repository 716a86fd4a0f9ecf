//! Every way out saves.

use std::fs;

use crate::desktop::{Desktop, NO_SHARED_MEMORY};
use crate::game::{BINARY, CELL, Game, folder_with};

/// The shipped dungeon, once a little time has been spent in it.
fn dungeon(flags: &[&str]) -> Game {
    let desktop = Desktop::start(flags);
    let mut command = desktop.command(BINARY);
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/dungeons"));
    let game = Game::launch(desktop, folder_with(CELL), command);
    let start = game.wait_until("it is drawn", |view| view.0.get(320, 10) << 8 != 0);
    game.hold("Right");
    game.wait_until("the view turns", |view| view.change_from(&start) > 0.5);
    game
}

#[track_caller]
fn assert_saves_and_exits(mut game: Game, code: i32) -> String {
    assert_eq!(game.exit_code(), Some(code), "{}", game.read("errors.txt"));
    let files = fs::read_dir(game.path("cub3d/saves")).unwrap().map(|entry| entry.unwrap().path());
    let save: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(serde_json::from_str::<serde_json::Value>(&save).unwrap()["seconds"]["1"].is_number());
    game.read("errors.txt")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn escape_exits_0() {
    let mut game = Game::start(CELL, &[]);
    game.tap("Escape");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_and_the_close_button() {
    // Openbox answers Alt-F4 as it does its close button, by sending WM_DELETE_WINDOW.
    for keys in ["Escape End Return", "alt+F4"] {
        let game = dungeon(&[]);
        game.tap(keys);
        assert_eq!(assert_saves_and_exits(game, 0), "");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal() {
    for signal in ["INT", "TERM", "HUP"] {
        let game = dungeon(&[]);
        game.process.signal(signal);
        assert_eq!(assert_saves_and_exits(game, 0), "");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lost_display() {
    for flags in [&[][..], NO_SHARED_MEMORY] {
        let game = dungeon(flags);
        game.desktop.server.signal("TERM");
        assert_eq!(
            assert_saves_and_exits(game, 3),
            "error: the connection to the display was lost\n"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_last_save_that_fails_is_reported() {
    let mut game = dungeon(&[]);
    fs::write(game.path("cub3d"), "in the way").unwrap();
    game.process.signal("TERM");
    assert_eq!(game.exit_code(), Some(3));
    assert!(game.read("errors.txt").starts_with("error: cannot write the save"));
}
