//! Looking with a real mouse, and with the pointers of virtual machines and remote desktops.

use x11rb::protocol::xproto::MOTION_NOTIFY_EVENT;
use x11rb::protocol::xtest::ConnectionExt as _;

use crate::common::poll;
use crate::desktop::{Desktop, NO_SHARED_MEMORY};
use crate::game::{CELL, Game};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn relative_and_absolute_motion_turn_the_view_alike() {
    // VNC servers send positions through a device that claims to be relative.
    let as_vnc = |game: &Game, pixels: i32| {
        let (x, y) = game.desktop.pointer();
        let (server, _) = x11rb::connect(Some(&game.desktop.display)).unwrap();
        let request =
            server.xtest_fake_input(MOTION_NOTIFY_EVENT, 0, 0, 0, (x + pixels) as i16, y as i16, 0);
        request.unwrap().check().unwrap();
    };
    let as_tablet = |game: &Game, pixels: i32| {
        let (x, y) = game.desktop.pointer();
        game.desktop.xdotool(&format!("mousemove {} {y}", x + pixels));
    };
    for slide in [Game::nudge, as_tablet, as_vnc] {
        let game = Game::start(CELL, &[]);
        game.take_mouse();
        (0..4).for_each(|_| slide(&game, -1));
        game.assert_turned_by(-4);
        (0..6).for_each(|_| slide(&game, 34));
        game.assert_turned_by(200);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_is_free_until_a_click_and_again_after_tab() {
    let game = Game::start(CELL, &[]);
    game.point(100, 100);
    game.nudge(150);
    game.point(600, 400);
    game.desktop.xdotool("click 1");
    game.assert_turned_by(0);
    game.nudge(-100);
    game.assert_turned_by(-100);
    game.tap("Tab");
    game.nudge(-100);
    game.assert_turned_by(-100);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_captured_mouse_turns_without_end_and_a_menu_only_borrows_it() {
    let game = Game::start(CELL, &[]);
    game.take_mouse();
    game.nudge(10);
    game.assert_turned_by(10);
    (0..10).for_each(|_| game.nudge(140));
    game.assert_turned_by(1410);
    assert!(game.desktop.pointer().0 < 1000, "the pointer has stayed in the window");

    game.tap("p");
    game.wait_until("the menu is open", |view| view.ahead().is_none());
    game.nudge(-300);
    game.tap("p");
    game.assert_turned_by(1410);
    game.nudge(-1000);
    game.assert_turned_by(410);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_absolute_pointer_that_runs_out_of_window_falls_back_to_dragging() {
    // Under Xwayland, the last that is heard of a quick one is short of the edge.
    for last_seen in [639, 600] {
        let game = Game::start(CELL, &[]);
        game.take_mouse();
        game.point(last_seen, 240);
        game.assert_turned_by(last_seen - 320);
        game.point(400, 240);
        game.desktop.xdotool("mousedown 1");
        game.point(160, 240);
        game.desktop.xdotool("mouseup 1");
        game.point(500, 240);
        game.assert_turned_by(last_seen - 320 - 240);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn moving_the_window_does_not_turn_the_view() {
    let game = Game::start(CELL, &[]);
    game.take_mouse();
    game.nudge(100);
    game.assert_turned_by(100);
    game.desktop.xdotool(&format!("windowmove --sync {} 20 500", game.window));
    game.assert_turned_by(100);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_tick_of_the_wheel_and_no_quick_click_is_lost() {
    for flags in [&[][..], NO_SHARED_MEMORY] {
        let game = Game::start_on(Desktop::start(flags), CELL, &[]);
        game.rebind_next_dungeon_by_mouse();
        let settings = poll("it is saved", || {
            Some(game.read("cub3d/settings.toml")).filter(|it| !it.is_empty())
        });
        assert!(settings.contains(r#"next-dungeon = ["MiddleClick"]"#), "{settings}");
    }
}
