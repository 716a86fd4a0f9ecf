//! Opening and resizing the window.

use crate::desktop::{Desktop, NO_SHARED_MEMORY};
use crate::game::{Game, HALL};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_the_name_of_the_map_and_shows_its_start() {
    let game = Game::start(HALL, &[]);
    game.wait_for_title("hall - cub3d");
    assert_eq!(game.desktop.xdotool("search --class cub3d"), game.window);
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
fn a_sliver_of_a_window_plays_on() {
    let game = Game::start(HALL, &[]);
    for (width, height) in [(5, 200), (1, 1), (640, 480)] {
        game.desktop.xdotool(&format!("windowsize {} {width} {height}", game.window));
        game.wait_until("the picture has the new size", |view| view.size() == (width, height));
    }
    game.wait_until("the view is back", |view| view.is_at(2.5));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f11_and_alt_enter_and_the_flag_fill_the_screen() {
    let game = Game::start(HALL, &["--fullscreen"]);
    let has_size = |size| {
        game.wait_until("the size has changed", |view| view.size() == size && view.is_at(2.5))
    };
    has_size((1280, 1024));
    assert_eq!(game.read("cub3d/settings.toml"), "", "a flag is not kept");
    for (key, size) in [("F11", (640, 480)), ("alt+Return", (1280, 1024))] {
        game.tap(key);
        has_size(size);
    }
    assert_eq!(game.read("cub3d/settings.toml"), "version = 1\nfullscreen = true\n");
}
