//! Opening, resizing and closing the window.

use crate::desktop::{Desktop, NO_SHARED_MEMORY};
use crate::game::{Game, HALL};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_the_name_of_the_map_and_shows_its_start() {
    let game = Game::start(HALL, &[]);
    let title = game.desktop.xdotool(&format!("getwindowname {}", game.window));
    assert!(title.contains("hall"), "{title}");
    let view = game.wait_until_still();
    let ahead = view.ahead().unwrap();
    assert!(view.is_at(2.5) && ahead.wall == "NO" && ahead.column.abs_diff(128) <= 1, "{ahead:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_picture_is_the_same_without_shared_memory() {
    let shared = Game::start(HALL, &[]);
    let copied = Game::start_on(Desktop::start(NO_SHARED_MEMORY), HALL, &[]);
    copied.wait_until("every pixel is the same", |view| view.0 == shared.capture().0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_picture_follows_the_size_of_the_window() {
    let game = Game::start(HALL, &[]);
    // Whoever drags a window by its edge has freed the mouse first.
    game.tap("Tab");
    game.wait_until_still();
    game.desktop.xdotool(&format!("windowmove {} 0 0", game.window));
    for (width, height) in [(1001, 603), (417, 555)] {
        game.desktop.xdotool(&format!("windowsize {} {width} {height}", game.window));
        game.wait_until("the picture has the new size", |view| {
            view.size() == (width, height) && view.is_at(2.5)
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn moving_the_window_does_not_turn_the_view() {
    let game = Game::start(HALL, &[]);
    let before = game.wait_until_still().ahead();
    game.desktop.xdotool(&format!("windowmove --sync {} 200 200", game.window));
    assert_eq!(game.wait_until_still().ahead(), before);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn escape_exits_0() {
    let mut game = Game::start(HALL, &[]);
    game.tap("Escape");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_close_button_exits_0() {
    let mut game = Game::start(HALL, &[]);
    // Openbox answers this as it does its close button, by sending WM_DELETE_WINDOW.
    game.tap("alt+F4");
    assert_eq!(game.exit_code(), Some(0));
}
