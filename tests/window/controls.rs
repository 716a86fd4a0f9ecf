//! The keys.

use std::fs;

use cub3d::internals::texture;
use cub3d::internals::world::PLAYER_RADIUS;

use crate::common::poll;
use crate::game::{Game, HALL};
use crate::view::View;

/// Nudges the view again and again. Returns the first wall other than `from` that comes ahead.
fn next_wall(game: &Game, from: &str, nudge: impl Fn()) -> &'static str {
    poll("another wall is ahead", || {
        nudge();
        game.capture().ahead().map(|texel| texel.wall).filter(|&wall| wall != from)
    })
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_walk_forwards_and_back() {
    let game = Game::start(HALL, &[]);
    for (key, goal) in [("w", 0.0..1.5), ("s", 3.5..5.0), ("Up", 0.0..1.5), ("Down", 3.5..5.0)] {
        game.hold(key);
        game.wait_until(&format!("{key} has moved the player"), |view| {
            view.distance().is_some_and(|distance| goal.contains(&distance))
        });
        game.release(key);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_step_sideways() {
    let game = Game::start("111\n101\n1N1\n111\n", &[]);
    for (key, goal) in [("a", 0..70), ("d", 186..255)] {
        game.hold(key);
        game.wait_until(&format!("{key} has moved the player"), |view| {
            view.is_at(1.5) && view.ahead().is_some_and(|texel| goal.contains(&texel.column))
        });
        game.release(key);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn taps_of_the_arrows_turn() {
    for (key, wall) in [("Right", "EA"), ("Left", "WE")] {
        let game = Game::start(HALL, &[]);
        assert_eq!(next_wall(&game, "NO", || game.tap(key)), wall, "{key}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_wall_stops_the_player() {
    let game = Game::start("111\n101\n101\n111\n101\n1N1\n111\n", &[]);
    assert!(game.capture().is_at(1.5));
    game.hold("w");
    game.wait_until("the player is at the wall", |view| view.is_at(PLAYER_RADIUS));
    assert!(game.wait_until_still().is_at(PLAYER_RADIUS));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_does_not_stick_after_the_focus_is_lost() {
    let mut game = Game::start(HALL, &[]);
    let start = game.capture().ahead();
    game.hold("Right");
    game.wait_until("the view turns", |view| view.ahead() != start);
    game.desktop.focus_another_window();
    game.release("Right");
    game.desktop.focus("cub3d");

    let stopped = game.wait_until_still().ahead();
    game.tap("Right");
    game.wait_until("the key works again", |view| view.ahead() != stopped);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_game_stands_still_while_another_window_has_the_keyboard() {
    let mut game = Game::start("111\n101\n101\n101\n101\n1N1\n111\n", &[]);
    let playing = game.wait_until_still();
    game.desktop.focus_another_window();
    // The status line is in the corner, and grows by the word "paused".
    let status = |view: &View| (150..260).map(|x| view.0.get(x, 458)).collect::<Vec<_>>();
    game.wait_until("it says that it is paused", |view| status(view) != status(&playing));
    game.desktop.focus("cub3d");
    game.wait_until("it goes on", |view| status(view) == status(&playing));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f1_shows_and_hides_the_keys() {
    let game = Game::start(HALL, &[]);
    let plain = game.capture();
    game.tap("F1");
    game.wait_until("the list covers the middle", |view| view.change_from(&plain) > 0.5);
    game.tap("F1");
    game.wait_until("the list is gone", |view| view.change_from(&plain) < 0.5);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f12_saves_each_screenshot_under_a_new_name() {
    let game = Game::start(HALL, &[]);
    for name in ["cub3d-001.png", "cub3d-002.png"] {
        game.tap("F12");
        let bytes = poll("the screenshot is saved", || fs::read(game.path(name)).ok());
        let saved = View(texture::decode(&bytes).unwrap());
        assert_eq!((saved.size(), saved.ahead()), ((640, 480), game.capture().ahead()));
        assert!(saved.is_at(2.5));
    }
}
