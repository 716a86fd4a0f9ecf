//! The keys, the mouse and the window, through Win32.

use crate::common::poll;
use crate::game::{CELL, HALL, MAP};
use crate::wine::Wine;

#[test]
#[ignore = "needs Wine"]
fn engel_is_played_with_keys_and_mouse() {
    let wine = Wine::take_turn();
    let mut game = wine.play(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/Engel.cub"), HALL);
    let start = game.wait_until_still();
    game.hold("w");
    game.wait_until("W walks", |view| view.change_from(&start) > 0.5);
    game.release("w");

    game.take_mouse();
    let stopped = game.wait_until_still();
    game.nudge(200);
    game.wait_until("the mouse turns", |view| view.change_from(&stopped) > 0.5);
    game.tap("Escape");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Wine"]
fn a_captured_mouse_turns_as_far_as_on_linux_and_without_end() {
    let wine = Wine::take_turn();
    let game = wine.play(MAP, CELL);
    game.take_mouse();
    game.assert_turned_by(0);
    game.nudge(10);
    game.assert_turned_by(10);
    (0..10).for_each(|_| game.nudge(140));
    game.assert_turned_by(1410);
    assert!(game.desktop.pointer().0 < 1000, "the pointer has stayed in the window");
    game.tap("Tab");
    game.nudge(-100);
    game.assert_turned_by(1410);
}

#[test]
#[ignore = "needs Wine"]
fn no_tick_of_the_wheel_and_no_quick_click_is_lost() {
    let wine = Wine::take_turn();
    let game = wine.play(MAP, CELL);
    game.rebind_next_dungeon_by_mouse();
    let settings = poll("it is saved", || wine.settings());
    assert!(settings.contains(r#"next-dungeon = ["MiddleClick"]"#), "{settings}");
}

#[test]
#[ignore = "needs Wine"]
fn f11_and_alt_enter_fill_the_screen_and_leave_it() {
    let wine = Wine::take_turn();
    let game = wine.play(MAP, HALL);
    for (key, size) in [("F11", (1280, 1024)), ("alt+Return", (640, 480))] {
        game.tap(key);
        game.wait_until("the size has changed", |view| view.size() == size && view.is_at(2.5));
    }
}

#[test]
#[ignore = "needs Wine"]
fn alt_f4_quits() {
    let wine = Wine::take_turn();
    let mut game = wine.play(MAP, HALL);
    // Sent to the window itself, or the window manager would take it. xdotool fails if the
    // window has closed before the keys are let go, so only the game's exit code counts.
    game.desktop.output("xdotool", &format!("key --window {} alt+F4", game.window));
    assert_eq!(game.exit_code(), Some(0));
}
