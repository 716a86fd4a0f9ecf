//! The menu, by keys and by mouse.

use cub3d::internals::play::{Action, Key};

use crate::support::*;

const SETTINGS: &str = "P End Up Up Enter";
const KEYS: &str = "P End Up Enter";

fn engel() -> Hosted {
    Hosted::new(&project("maps/Engel.cub"), None)
}

fn keys(game: &Hosted, action: Action) -> String {
    Vec::from_iter(game.settings().bindings.keys(action).iter().map(Key::to_string)).join(" ")
}

#[test]
fn it_opens_and_closes_on_either_key() {
    for keys in ["P P", "Enter Enter", "P Esc", "P RightClick", "P End Up Enter P"] {
        let mut game = engel();
        let (opening, closing) = keys.rsplit_once(' ').unwrap();
        game.type_keys(opening);
        assert!(game.is_paused(), "{keys}");
        game.type_keys(closing);
        assert!(!game.is_paused() && !game.is_over(), "{keys}");
    }
}

#[test]
fn it_restarts_and_quits() {
    let mut game = engel();
    let start = game.game().pose();
    hold(&mut game, &[Action::Back, Action::TurnLeft], 0.5);
    game.type_keys("P S Space");
    assert!(game.game().pose() == start && !game.is_paused());
    game.type_keys("P End Enter");
    assert!(game.is_over());
}

#[test]
fn a_held_enter_chooses_once_and_a_held_arrow_goes_on() {
    let mut game = engel();
    (0..3).for_each(|_| _ = game.key_down(Key::Enter));
    game.key_up(Key::Enter);
    assert!(says(&mut game, "Resume"));
    (0..30).for_each(|_| _ = game.key_down(Key::Down));
    game.type_keys("Enter");
    assert!(game.is_over());
}

#[test]
fn the_mouse_alone_changes_a_setting_and_goes_back() {
    let mut game = engel();
    game.type_keys("P");
    game.click("Settings");
    game.click("Field of view");
    game.click("<   100%");
    assert_eq!((game.settings().fov, game.settings().sensitivity), (80.0, 0.8));
    game.click("Back");
    game.click("Resume");
    assert!(!game.is_paused());
}

#[test]
fn the_mouse_settings_change_how_it_looks() {
    let mut game = engel();
    game.type_keys(&format!("{SETTINGS} Right Right Right Down Enter P"));
    let before = game.game().pose().heading;
    game.look(0.1, 0.05);
    game.wait(0.1);
    assert!((game.game().pose().heading - before - 0.2).abs() < 1e-9);
    assert!(game.game().player().pitch > 0.0, "pulling the mouse back looks up");
}

#[test]
fn the_field_of_view_and_the_hud_size_change_the_picture_until_they_are_reset() {
    for row in ["Down Down", "Up Up Up Up"] {
        let mut game = engel();
        game.type_keys("P P");
        let usual = screen(&mut game);
        game.type_keys(&format!("{SETTINGS} {row} Right P"));
        assert!(screen(&mut game) != usual, "{row}");
        game.type_keys(&format!("{SETTINGS} {row} Delete P"));
        assert!(screen(&mut game) == usual, "{row}");
    }
}

#[test]
fn a_rebound_key_works_at_once_and_the_old_one_does_not() {
    let mut game = engel();
    game.type_keys(&format!("{KEYS} Enter I P"));
    assert_eq!(
        [game.key_down(named("I")), game.key_down(named("W"))],
        [Some(Action::Forward), None]
    );
    assert_eq!(help(&mut game)[0], "I A S D: walk (or Up Down)");
}

#[test]
fn every_action_can_be_rebound_and_all_can_be_reset() {
    let mut game = engel();
    game.type_keys(KEYS);
    for letter in ('α'..).take(Action::Quit as usize + 1) {
        game.type_keys(&format!("Enter {letter} Down"));
        assert_eq!(game.settings().bindings.actions(Key::typed(letter)).count(), 1, "{letter}");
    }
    assert_eq!(game.settings().bindings.actions(Key::Escape).count(), 0);
    game.type_keys("Enter");
    assert_eq!(game.settings(), engel().settings());
}

#[test]
fn a_key_is_added_taken_from_another_action_or_left_alone() {
    let mut game = engel();
    game.type_keys(&format!("{KEYS} Right RightClick Enter Esc"));
    assert_eq!(keys(&game, Action::Forward), "W Up RightClick");
    game.type_keys("Enter M");
    assert!(says(&mut game, "Taken from Map.") && says(&mut game, "Map no key"));
    game.type_keys("Delete");
    assert_eq!(keys(&game, Action::Forward), "W Up");
}

#[test]
fn the_menu_keeps_its_last_key() {
    let mut game = engel();
    game.type_keys(&format!("{KEYS} Enter P Down Enter Enter"));
    assert!(says(&mut game, "That is the menu's only key."));
    assert_eq!([Action::Menu, Action::Left].map(|it| keys(&game, it)), ["Enter", "A"]);
}

#[test]
fn prompts_follow_a_rebinding() {
    let scratch = Scratch::with_map(cub("111\n101\n1D1\n1N1\n111"));
    let mut game = Hosted::new(&scratch.path("a.cub"), None);
    game.type_keys(KEYS);
    game.click("Use");
    game.type_keys("G P");
    assert_eq!(words(&game.captions().prompt).trim(), "[G] Open the door");
}
