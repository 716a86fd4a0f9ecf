//! Other keyboards. xdotool is given X's numbers for keys, which go by position.

use cub3d::internals::world::PLAYER_RADIUS;

use crate::desktop::Desktop;
use crate::game::{CELL, Game};

/// Where QWERTY has these.
const W: &str = "25";
const A: &str = "38";
const M: &str = "58";
const SEMICOLON: &str = "47";
const RIGHT_BRACKET: &str = "35";
const SLASH: &str = "61";
const MINUS: &str = "20";

fn start(layout: &str, grid: &str) -> Game {
    let desktop = Desktop::start(&[]);
    desktop.set_layout(layout);
    Game::start_on(desktop, grid, &[])
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_same_keys_walk_on_azerty_dvorak_and_russian() {
    for (layout, map_key) in [("fr", SEMICOLON), ("us -variant dvorak", M), ("ru", M)] {
        let game = start(layout, "111\n101\n1N1\n111\n");
        game.hold(A);
        game.wait_until("the player has stepped left", |view| {
            view.ahead().is_some_and(|it| it.column < 70)
        });
        game.release(A);
        game.hold(W);
        game.wait_until("the player is at the wall", |view| view.is_at(PLAYER_RADIUS));
        game.tap(map_key);
        game.wait_until("M has opened the map", |view| view.ahead().is_none());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn plus_and_minus_zoom_on_german_and_spanish_even_if_chosen_during_play() {
    for layout in ["de", "es"] {
        let game = start("us", &format!("{0}1N{1}1\n{0}", "1".repeat(40) + "\n", "0".repeat(37)));
        game.desktop.set_layout(layout);
        game.tap(M);
        game.wait_until("the map is open", |view| view.ahead().is_none());
        let whole = game.wait_until_still();
        game.tap(RIGHT_BRACKET);
        game.wait_until("+ has zoomed in", |view| view.change_from(&whole) > 0.0);
        game.tap(SLASH);
        game.wait_until("- has zoomed out", |view| view.change_from(&whole) == 0.0);
    }
}

/// On a German keyboard, Shift makes this key `?`, which opens the help.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn shift_counts_if_it_was_down_before_the_window_opened() {
    let desktop = Desktop::start(&[]);
    desktop.set_layout("de");
    desktop.xdotool("keydown Shift_L");
    let game = Game::start_on(desktop, CELL, &[]);
    game.tap(MINUS);
    game.wait_until("the help is open", |view| view.ahead().is_none());
}
