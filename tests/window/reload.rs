//! Editing the map while it is being played.

use std::fs;

use crate::game::{Game, HALL, MAP, cub};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_saved_map_shows_in_the_window() {
    let game = Game::start(HALL, &[]);
    assert!(game.capture().is_at(2.5));
    fs::write(game.path(MAP), cub(&HALL.replacen("1000001", "1111111", 1))).unwrap();
    game.wait_until("the wall ahead is a cell nearer", |view| view.is_at(1.5));
}
