//! The picture and the keys.

use crate::tmux::{MAP, Tmux};

/// The player's cell and heading, from the status line.
fn whereabouts(screen: &str) -> Option<(String, u32)> {
    let (place, heading) = screen.lines().last()?.split_once('°')?.0.rsplit_once('·')?;
    Some((place.to_owned(), heading.rsplit(' ').next()?.parse().ok()?))
}

/// Whether the picture is this many characters wide and high, with the status line at its foot.
fn fills(screen: &str, columns: usize, rows: usize) -> bool {
    screen.lines().next() == Some(&"▀".repeat(columns))
        && screen.lines().count() == rows
        && whereabouts(screen).is_some()
}

#[test]
#[ignore = "needs tmux"]
fn the_picture_is_half_blocks_in_the_colours_of_the_map() {
    let tmux = Tmux::play_corridor();
    tmux.wait_until("the picture is whole", |screen| fills(screen, 80, 24));
    let coloured = tmux.run(&["capture-pane", "-p", "-e"]);
    let rows: Vec<_> = coloured.lines().collect();
    let [ceiling, wall, floor] = ["8;2;200;0;0m", "8;2;0;200;0m", "8;2;0;0;200m"];
    assert!(rows[0].contains(ceiling) && !rows[0].contains(floor), "{:?}", rows[0]);
    assert!(rows[22].contains(floor) && !rows[22].contains(ceiling), "{:?}", rows[22]);
    assert!(coloured.contains(wall));
}

#[test]
#[ignore = "needs tmux"]
fn the_picture_keeps_its_colours_under_no_color() {
    let tmux = Tmux::play("export NO_COLOR=1", &[MAP, "--terminal", "--look", "flat"]);
    tmux.wait_until("the picture is whole", |screen| fills(screen, 80, 24));
    assert!(tmux.run(&["capture-pane", "-p", "-e"]).contains("8;2;200;0;0m"));
}

#[test]
#[ignore = "needs tmux"]
fn with_no_display_and_no_arguments_the_built_in_map_plays_in_the_terminal() {
    let tmux = Tmux::play("", &[]);
    let start = whereabouts(&tmux.wait_until("it is drawn", |screen| fills(screen, 80, 24)));
    tmux.press("Right");
    tmux.wait_until("the view turns", |screen| whereabouts(screen) != start);
    tmux.press("Escape");
    assert_eq!(tmux.note("code"), "0");
}

/// A key that stuck would take the player to the end of the corridor, and the next could do nothing.
#[test]
#[ignore = "needs tmux"]
fn keys_walk_and_the_player_stops_though_none_is_released() {
    let tmux = Tmux::play_corridor();
    for key in ["w", "z", "Up", "s"] {
        let before = whereabouts(&tmux.wait_until_still());
        tmux.wait_until(&format!("{key} has moved the player"), |screen| {
            tmux.press(key);
            whereabouts(screen).is_some() && whereabouts(screen) != before
        });
    }
}

#[test]
#[ignore = "needs tmux"]
fn one_press_of_an_arrow_turns_a_little() {
    for (key, headings) in [("Right", 271..360), ("Left", 180..270)] {
        let tmux = Tmux::play_corridor();
        tmux.press(key);
        tmux.wait_until("the view turns", |screen| !screen.contains("270°"));
        let (_, heading) = whereabouts(&tmux.wait_until_still()).unwrap();
        assert!(headings.contains(&heading), "{key}: {heading}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_picture_follows_the_size_of_the_terminal() {
    let tmux = Tmux::play_corridor();
    for (columns, rows) in [(131, 43), (50, 15)] {
        tmux.run(&["resize-window", "-x", &columns.to_string(), "-y", &rows.to_string()]);
        tmux.wait_until("the picture has the new size", |screen| fills(screen, columns, rows));
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_sliver_of_a_terminal_plays_on() {
    let tmux = Tmux::play_corridor();
    for (columns, rows) in [(2, 50), (1, 1), (80, 24)] {
        tmux.run(&["resize-window", "-x", &columns.to_string(), "-y", &rows.to_string()]);
        tmux.wait_until_still();
    }
    tmux.wait_until("the picture is whole", |screen| fills(screen, 80, 24));
}

#[test]
#[ignore = "needs tmux"]
fn the_menu_is_worked_by_keys_and_by_mouse() {
    let tmux = Tmux::play_corridor();
    tmux.press("Enter");
    let screen = tmux.wait_until("the menu is open", |screen| screen.contains("Choose a map"));
    let row = 1 + screen.lines().position(|line| line.contains("Choose a map")).unwrap();
    tmux.run(&["send-keys", "-l", &format!("\x1b[<0;40;{row}M\x1b[<0;40;{row}m")]);
    tmux.wait_until("the preview has come", |screen| screen.contains("corridor, 3 x 43 cells"));
    tmux.run(&["send-keys", "Home", "Enter"]);
    tmux.wait_until("Engel is played", |screen| screen.contains(" Engel ") && screen.contains('°'));
}

/// This is how the kitty protocol sends Shift and AZERTY's comma, with what they type together.
#[test]
#[ignore = "needs tmux"]
fn a_sign_that_needs_shift_is_understood() {
    let tmux = Tmux::play_corridor();
    tmux.run(&["send-keys", "-l", "\x1b[44:63;2u"]);
    tmux.wait_until("? has opened the help", |screen| screen.contains("this list"));
}

#[test]
#[ignore = "needs tmux"]
fn a_window_that_cannot_be_opened_is_explained() {
    let tmux = Tmux::play("export WAYLAND_DISPLAY=without-xwayland", &[MAP]);
    tmux.press("Escape");
    tmux.wait_until("the reason is left", |screen| {
        screen.contains("warning: cannot open a window")
    });
}

#[test]
#[ignore = "needs tmux"]
fn a_map_is_edited_and_saved_with_keys_and_ctrl_c_asks_first() {
    let tmux = Tmux::play("", &[MAP, "--terminal", "--edit", "--at", "1.5,1.5,0"]);
    tmux.wait_until("the editor is open", |screen| screen.contains("Closed · all reachable"));
    tmux.press("c");
    tmux.wait_until("the hole is reported", |screen| screen.contains("Map is not closed"));
    tmux.press("C-c");
    tmux.wait_until("it asks", |screen| screen.contains("Unsaved changes"));
    tmux.press("Enter");
    tmux.press("C-s");
    tmux.wait_until("it is saved", |screen| screen.contains("Saved corridor.cub"));
    assert!(tmux.note(MAP).contains("\n111\n100\n101\n"));
}

#[test]
#[ignore = "needs tmux"]
fn keys_pick_squares_on_a_board() {
    let map = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/Sunken_Shrine.map");
    let tmux = Tmux::play("", &[map, "--terminal", "--at", "C5"]);
    ["m", "Up", "Right", "Right", "x"].into_iter().for_each(|key| tmux.press(key));
    tmux.wait_until("the answer is shown", |screen| screen.contains("D7 sees"));
    tmux.press("e");
    tmux.wait_until("the player stands there", |screen| {
        whereabouts(screen).is_some_and(|it| it.0.contains("D7"))
    });
}
