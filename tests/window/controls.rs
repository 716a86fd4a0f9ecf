//! The keys and the mouse.

use std::fs;

use cub3d::internals::texture;
use cub3d::internals::world::PLAYER_RADIUS;

use crate::common::poll;
use crate::desktop::Desktop;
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
fn z_and_q_walk_on_an_azerty_keyboard() {
    let desktop = Desktop::start(&[]);
    // The server's layout goes to the keyboard that xdotool types on when that is first used.
    desktop.xdotool("key shift");
    desktop.output("setxkbmap", "fr").expect("the layout is French");
    let game = Game::start_on(desktop, "111\n101\n1N1\n111\n", &[]);
    // X numbers keys by place. These are W, A and the semicolon on QWERTY.
    let (z, q, m) = ("25", "38", "47");
    game.hold(q);
    game.wait_until("Q has stepped left", |view| view.ahead().is_some_and(|it| it.column < 70));
    game.release(q);
    game.hold(z);
    game.wait_until("Z has walked to the wall", |view| view.is_at(PLAYER_RADIUS));
    game.tap(m);
    game.wait_until("M has opened the map, so the layout is French", |view| view.ahead().is_none());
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
fn the_mouse_looks() {
    for (pixels, wall) in [(30, "EA"), (-30, "WE")] {
        let game = Game::start(HALL, &[]);
        let nudge = || drop(game.desktop.xdotool(&format!("mousemove_relative -- {pixels} 0")));
        assert_eq!(next_wall(&game, "NO", nudge), wall, "{pixels}");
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
