//! The stack of screens, and the keys that work it.

use cub3d::internals::game::TICK;
use cub3d::internals::play::{Action, Key, Request, Session};
use glam::IVec2;

use crate::support::*;

fn play(map: &str) -> Session {
    let mut session = session(&world_at(&project(map)));
    session.settle();
    session
}

fn help(session: &mut Session) -> Vec<String> {
    session.tap_key(Key::Function(1));
    session.key_list().iter().map(|line| format!("{}: {}", line.keys, line.effect)).collect()
}

#[test]
fn the_help_is_written_from_the_bindings() {
    let lines = help(&mut play("maps/Engel.cub"));
    for line in [
        "W A S D: walk (or Z Q S D, or Up Down)",
        "Mouse: look (or PgUp PgDn)",
        "E Space: open a door or chest, take the stairs",
        "+ -: on the map: zoom (or Wheel)",
        "Esc: quit",
    ] {
        assert!(lines.contains(&line.to_owned()), "{line} in {lines:#?}");
    }
}

#[test]
fn the_help_lists_only_the_keys_that_the_map_has_a_use_for() {
    let common = help(&mut play("maps/Engel.cub"));
    for (map, own) in [
        ("maps/Sunken_Shrine.map", &["V: line of sight"][..]),
        (
            "maps/dry_wells/maps/Dry_Wells.fomap",
            &["J: jump to the next entrance", "T: an hour later"],
        ),
        (
            "maps/dungeons",
            &["X Ctrl Click: swing the sword", "PgUp PgDn: on the map: another floor"],
        ),
    ] {
        let mut lines = help(&mut play(map));
        lines.retain(|line| !common.contains(line));
        assert_eq!(lines, own, "{map}");
    }
}

#[test]
fn a_prompt_names_the_key_that_works() {
    let mut session = session(&world("111\n101\n1D1\n1N1\n111"));
    session.advance(0.0);
    assert_eq!(words(&session.captions().prompt).trim(), "[E] Open the door");
    session.tap_key(Key::typed('E'));
    hold(&mut session, &[], 1.0);
    assert_eq!(openness(session.game(), 0), 1.0);
}

#[test]
fn a_shared_key_goes_to_the_uppermost_screen_that_has_a_use_for_it() {
    let mut session = play("maps/dungeons");
    tap(&mut session, Action::Map);
    session.tap_key(Key::PageUp);
    hold(&mut session, &[], 0.1);
    assert_eq!(
        (words(&session.captions().notice).trim(), session.game().player().pitch),
        ("2F", 0.0)
    );
    tap(&mut session, Action::Map);
    session.tap_key(Key::PageUp);
    hold(&mut session, &[], 0.1);
    assert!(session.game().player().pitch > 0.0);
}

#[test]
fn the_help_stays_above_the_map_whichever_opens_first() {
    let frames = [[Action::Help, Action::Map], [Action::Map, Action::Help]].map(|actions| {
        let mut session = play("maps/Engel.cub");
        actions.into_iter().for_each(|action| session.tap_key(action.key()));
        assert!(!session.key_list().is_empty());
        screen(&mut session)
    });
    assert!(frames[0] == frames[1]);
}

#[test]
fn the_mouse_shows_at_once_and_reaches_the_game_with_the_next_step() {
    let mut session = session(&world(HALL));
    session.leave_words_to_frontend();
    let (start, before) = (session.game().pose(), screen(&mut session));
    session.look(0.3, 0.1);
    session.advance(0.0);
    assert!(session.needs_drawing(before.size()) && session.game().pose() == start);
    let between_steps = screen(&mut session);
    session.advance(TICK);
    assert!((session.game().pose().heading - start.heading - 0.3).abs() < 1e-12);
    assert!(between_steps != before && between_steps == screen(&mut session));
}

#[test]
fn nothing_is_drawn_while_nothing_changes() {
    for screens in [&[][..], &[Action::Map], &[Action::Help]] {
        let mut session = play("maps/Engel.cub");
        screens.iter().for_each(|&action| session.tap_key(action.key()));
        hold(&mut session, &[], 0.1);
        let size = screen(&mut session).size();
        hold(&mut session, &[], 0.5);
        assert!(!session.needs_drawing(size), "{screens:?}");
    }
}

#[test]
fn a_screenshot_is_a_request_that_holds_the_frame() {
    let mut session = play("maps/Engel.cub");
    let shown = screen(&mut session);
    session.tap_key(Key::Function(12));
    let Some(Request::SaveScreenshot(frame)) = session.next_request() else { panic!("no request") };
    assert!(frame.size() == IVec2::new(640, 360) && frame == shown);
}
