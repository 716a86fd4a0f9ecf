//! The menu and the settings, in the real window.

use std::fs;

use crate::common::poll;
use crate::desktop::Desktop;
use crate::game::{BINARY, CELL, Game, HALL, MAP, cub, folder_with};

fn start_with_settings(settings: &str, flags: &[&str]) -> Game {
    let (desktop, folder) = (Desktop::start(&[]), folder_with(HALL));
    fs::create_dir(folder.path().join("cub3d")).unwrap();
    fs::write(folder.path().join("cub3d/settings.toml"), settings).unwrap();
    let mut command = desktop.command(BINARY);
    command.arg(MAP).args(flags);
    Game::launch(desktop, folder, command)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_folder_opens_the_list_and_the_window_takes_the_name_of_the_choice() {
    let desktop = Desktop::start(&[]);
    let mut command = desktop.command(BINARY);
    command.arg(".");
    let game = Game::launch(desktop, folder_with(HALL), command);
    game.wait_until("the list is drawn", |view| view.0.get(320, 10) << 8 != 0);
    game.tap("Return");
    game.wait_until("the hall is played", |view| view.is_at(2.5));
    game.wait_for_title("hall - cub3d");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_on_quit_quits() {
    let mut game = Game::start(CELL, &[]);
    game.tap("Return");
    game.wait_until("the menu is open", |view| view.ahead().is_none());
    game.point(320, 328);
    game.desktop.xdotool("click --delay 0 1");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_file_is_obeyed_and_flags_override_it() {
    let settings = "version = 1\nfov = 40\nfullscreen = true\n[keys]\nwalk-forward = [\"I\"]\n";
    let game = start_with_settings(settings, &[]);
    game.wait_until("the view is narrow and fills the screen", |view| {
        view.size() == (1280, 1024) && view.is_at(1.25)
    });

    let game = start_with_settings(settings, &["--fov", "72", "--windowed"]);
    game.wait_until("the view is the usual one", |view| {
        view.size() == (640, 480) && view.is_at(2.5)
    });
    game.hold("i");
    game.wait_until("I walks", |view| view.distance().is_some_and(|cells| cells < 1.5));
    assert_eq!(game.read("cub3d/settings.toml"), settings);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_damaged_file_is_reported_and_the_game_plays() {
    let game = start_with_settings("fov = wide", &[]);
    game.wait_until("it plays", |view| view.is_at(2.5));
    assert!(game.read("errors.txt").contains("settings.toml is damaged (line 1: "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_fought_through_and_its_exit_leads_to_the_next() {
    let cast = "DEF b enemy=hound\nDEF X exit=next.cub\n";
    let folder = folder_with(&format!("{cast}111\n1X1\n101\n1b1\n101\n1N1\n111\n"));
    let desktop = Desktop::start(&[]);
    let mut command = desktop.command(BINARY);
    command.arg(MAP);
    let game = Game::launch(desktop, folder, command);
    game.wait_until("the corridor is drawn", |view| view.0.get(320, 470) << 8 != 0);
    fs::write(game.path("next.cub"), cub(HALL)).unwrap();
    game.hold("x");
    game.hold("w");
    // The hound blocks the corridor until it is beaten. Space does nothing until it chooses "Go on".
    poll("the next map is played", || {
        game.tap("space");
        (game.title() == "next - cub3d").then_some(())
    });
}
