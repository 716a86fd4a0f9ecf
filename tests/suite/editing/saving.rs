//! Nothing is written unasked, and nothing is lost.

use std::fs;

use cub3d::internals::play::Action;

use super::{body, playing};
use crate::support::{HALL, Hosted, Scratch, cub, hold, named, says, words};

/// The hall with the wall ahead of the player cleared, and not yet saved.
fn changed() -> (Scratch, Hosted, Vec<u8>) {
    let (scratch, mut game) = playing(HALL);
    game.type_keys("F2 C");
    (scratch, game, cub(&HALL.replacen("1111111", "1110111", 1)).into())
}

fn names(scratch: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(scratch.path("")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn the_file_is_written_only_by_the_key_for_saving() {
    let (scratch, mut game, edited) = changed();
    game.type_keys("F2 P P F2");
    game.wait(1.0);
    assert_eq!(scratch.read("a.cub"), cub(HALL).as_bytes());
    game.type_keys("Ctrl+S");
    game.wait(1.0);
    assert_eq!(scratch.read("a.cub"), edited);
    assert_eq!(words(&game.captions().notice), "Saved a.cub ");
    assert_eq!(names(&scratch), ["a.cub", "w.xpm"]);
    // Undoing goes back past a save.
    game.type_keys("Ctrl+Z Ctrl+S");
    assert_eq!(scratch.read("a.cub"), cub(HALL).as_bytes());
}

#[test]
fn if_the_file_changed_meanwhile_both_versions_are_kept() {
    for has_noticed in [true, false] {
        let (scratch, mut game, edited) = changed();
        let theirs = cub(&HALL.replace('N', "E")) + "\n";
        scratch.write("a.cub", &theirs);
        scratch.write("a-2.cub", "another file");
        if has_noticed {
            game.wait(0.5);
            assert!(words(&game.captions().notice).contains("a.cub has changed on disk"));
        }
        game.type_keys("Ctrl+S");
        assert!(words(&game.captions().notice).contains("a-3.cub"));
        let files = ["a.cub", "a-2.cub", "a-3.cub"].map(|name| scratch.read(name));
        assert_eq!(files, [theirs.into(), b"another file".to_vec(), edited]);
        // From then on, it is the copy that is being edited.
        game.type_keys("Ctrl+Z Ctrl+S");
        assert_eq!(scratch.read("a-3.cub"), cub(HALL).as_bytes());
    }
}

#[test]
fn a_draft_with_no_changes_follows_its_file() {
    let (scratch, mut game) = playing(HALL);
    game.type_keys("F2");
    let theirs = HALL.replace('N', "E") + "\n";
    scratch.write("a.cub", cub(&theirs));
    game.wait(0.5);
    assert_eq!((body(game.draft().unwrap()), game.has_changes()), (theirs, false));
    // Undoing and saving must not erase what another program wrote.
    game.type_keys("Ctrl+Z");
    assert!(!game.has_changes() && words(&game.captions().notice).contains("nothing to undo"));

    fs::remove_file(scratch.path("a.cub")).unwrap();
    game.wait(0.5);
    assert!(words(&game.captions().notice).starts_with("a.cub no longer loads"));
    game.type_keys("Ctrl+S");
    assert_eq!(scratch.read("a.cub"), game.draft().unwrap().bytes());
}

/// Presses a key while others are held, as a window would report it.
fn chord(game: &mut Hosted, names: &str) {
    let keys = Vec::from_iter(names.split(' ').map(named));
    keys.iter().for_each(|&key| _ = game.key_down(key));
    keys.iter().for_each(|&key| game.key_up(key));
    game.wait(0.02);
}

#[test]
fn ctrl_s_saves_on_every_screen_but_not_in_a_fight() {
    for (keys, enemy, saves) in
        [("B", "0", true), ("P", "0", true), ("F2", "0", true), ("F2", "h", false)]
    {
        let text = format!("DEF h enemy=hound\n11111\n11111\n1{enemy}N01\n11111\n");
        let (scratch, mut game) = playing(&text);
        game.type_keys(&format!("F2 R {keys}"));
        chord(&mut game, "Ctrl S");
        assert_eq!(scratch.read("a.cub") != cub(&text).as_bytes(), saves, "{keys} {enemy}");
    }
}

#[test]
fn other_programs_shortcuts_change_nothing_and_shift_turns_undo_round() {
    let (_scratch, mut game, edited) = changed();
    chord(&mut game, "Ctrl Z");
    ["Ctrl C", "Ctrl V", "Ctrl X"].into_iter().for_each(|keys| chord(&mut game, keys));
    assert!(!game.has_changes());
    chord(&mut game, "Ctrl Shift Z");
    assert_eq!(game.draft().unwrap().bytes(), edited);
}

#[test]
fn changes_thrown_away_for_a_map_that_will_not_open_are_asked_about_again() {
    let (_scratch, mut game) = playing("DEF X exit=gone.cub\n111\n111\n1X1\n1N1\n111\n");
    game.type_keys("F2");
    game.look(3.0, 0.0);
    game.wait(0.1);
    game.type_keys("R F2");
    hold(&mut game, &[Action::Back], 1.0);
    game.type_keys("Enter");
    game.click("Throw them away");
    game.type_keys("Esc");
    assert!(!game.is_over() && says(&mut game, "Unsaved changes"));
}

#[test]
fn a_read_only_file_is_saved_as_a_copy() {
    let (scratch, mut game, edited) = changed();
    let mut permissions = fs::metadata(scratch.path("a.cub")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path("a.cub"), permissions).unwrap();
    game.type_keys("Ctrl+S");
    assert!(words(&game.captions().notice).contains("it is read-only"));
    assert_eq!([scratch.read("a.cub"), scratch.read("a-2.cub")], [cub(HALL).into(), edited]);
}

#[test]
fn quitting_asks_first_and_does_what_it_is_told() {
    let (scratch, mut game, edited) = changed();
    game.type_keys("Esc");
    // Closing the window while the question is open does not get round it.
    game.quit();
    game.type_keys("Shift");
    assert!(!game.is_over() && says(&mut game, "You have changed a.cub."));
    game.type_keys("Enter");
    assert!(!game.is_over() && !game.is_covered() && game.has_changes());
    game.type_keys("Esc");
    game.click("Save them");
    assert!(game.is_over() && scratch.read("a.cub") == edited);

    let (scratch, mut game, _) = changed();
    game.type_keys("Esc");
    game.click("Throw them away");
    assert!(game.is_over() && game.host.recover(&game.session).is_none());
    assert_eq!(scratch.read("a.cub"), cub(HALL).as_bytes());
}

#[test]
fn going_to_another_map_asks_too() {
    let (scratch, mut game, edited) = changed();
    // As `--edit` begins.
    game.inspect(Vec::new());
    game.type_keys("P");
    game.click("Random dungeon");
    assert_eq!(game.game().world().name, "a");
    game.click("Save them");
    assert_eq!(scratch.read("a.cub"), edited);
    assert!(game.game().world().name.starts_with("Dungeon-") && game.game().is_armed());
    assert!(game.draft().is_none() && game.captions().tool.is_none());
}

#[test]
fn a_save_that_fails_says_why_and_does_not_quit() {
    let (scratch, mut game, _) = changed();
    fs::remove_dir_all(scratch.path("")).unwrap();
    game.type_keys("Esc");
    game.click("Save them");
    assert!(!game.is_over() && game.has_changes());
    assert!(words(&game.captions().notice).starts_with("Cannot save the map"));
}

#[test]
fn each_recovery_has_a_file_of_its_own() {
    let (scratch, game, edited) = changed();
    for name in ["a-recovered.cub", "a-recovered-2.cub"] {
        assert_eq!(game.host.recover(&game.session), Some(Ok(scratch.path(name))));
        assert_eq!(scratch.read(name), edited);
    }
    assert_eq!(scratch.read("a.cub"), cub(HALL).as_bytes());
}
