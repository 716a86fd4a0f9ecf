//! Mending and making maps in the real window.

use std::fs;

use tempfile::TempDir;

use crate::common::poll;
use crate::desktop::Desktop;
use crate::game::{BINARY, Game, HALL, MAP, cub};

const BROKEN_ENGEL: &str = include_str!("../../maps/broken/Engel.cub");

/// Runs with these arguments in a folder that has a copy of the broken Engel.
fn launch(arguments: &[&str]) -> Game {
    let (desktop, folder) = (Desktop::start(&[]), TempDir::new().unwrap());
    fs::write(folder.path().join("broken.cub"), BROKEN_ENGEL).unwrap();
    let mut command = desktop.command(BINARY);
    command.args(arguments);
    Game::launch(desktop, folder, command)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn sealing_the_broken_engel_and_saving_changes_exactly_one_character() {
    let mut game = launch(&["--inspect", "broken.cub"]);
    game.tap("n");
    // L does nothing until the player has arrived, or once the leak has gone.
    let saved = poll("the sealed map is saved", || {
        ["l", "ctrl+s"].into_iter().for_each(|key| game.tap(key));
        Some(game.read("broken.cub")).filter(|text| text != BROKEN_ENGEL)
    });
    let changes =
        saved.bytes().zip(BROKEN_ENGEL.bytes()).enumerate().filter(|(_, (new, old))| new != old);
    let line_22 = BROKEN_ENGEL.split_inclusive('\n').take(21).map(str::len).sum::<usize>();
    assert_eq!(Vec::from_iter(changes), [(line_22 + 10, (b'1', b'0'))]);
    assert_eq!(saved.len(), BROKEN_ENGEL.len());
    game.tap("Escape");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_on_the_map_builds_a_wall_which_a_signal_does_not_lose() {
    let mut game = Game::start(HALL, &["--edit"]);
    let view = game.wait_until_still();
    game.tap("m");
    game.wait_until("the map is open", |map| map.change_from(&view) > 0.2);
    let map = game.wait_until_still();
    // The grid's middle is at 213, 208, and a cell is 27 pixels.
    game.point(213 - 2 * 27, 208 + 27);
    game.desktop.xdotool("mousedown 1");
    game.point(213, 208 + 27);
    game.desktop.xdotool("mouseup 1");
    game.wait_until("the wall is shown", |painted| painted.change_from(&map) > 0.0);
    game.wait_until_still();
    assert!(game.process.signal("TERM"));
    assert_eq!(game.exit_code(), Some(0));
    assert_eq!(game.read("hall-recovered.cub"), cub(&HALL.replace("N001\n1000", "N001\n1111")));
    assert_eq!(game.read(MAP), cub(HALL));
    assert!(game.read("errors.txt").contains("your unsaved changes are in hall-recovered.cub"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_built_in_map_is_saved_as_a_copy_with_its_pictures() {
    let game = launch(&["--edit"]);
    game.wait_until_still();
    game.tap("ctrl+s");
    poll("the last picture is written", || game.path("textures/doom4.xpm").exists().then_some(()));
    assert_eq!(game.read("Engel.cub"), include_str!("../../maps/Engel.cub"));
}
