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

#[test]
fn the_help_is_written_from_the_bindings() {
    let lines = help(&mut play("maps/Engel.cub"));
    for line in [
        "W A S D: walk (or Up Down)",
        "E Space: open a door or chest, take the stairs",
        "+ -: zoom the map",
        "P Enter: the menu: maps, settings, keys",
        "Esc: quit",
    ] {
        assert!(lines.contains(&line.to_owned()), "{line} in {lines:#?}");
    }
}

#[test]
fn the_help_lists_only_the_keys_that_the_map_has_a_use_for() {
    let common = help(&mut play("maps/Engel.cub"));
    for (map, own) in [
        (
            "maps/Sunken_Shrine.map",
            &[
                "V: line of sight",
                "X: on the board: see from a square",
                "T: on the board: look at a square",
                "C: on the board: an elemental wall",
                "B: the next size of creature",
                "K: let smoke block, or not",
            ][..],
        ),
        (
            "maps/dry_wells/maps/Dry_Wells.fomap",
            &[
                "V: show blockers, entrances and exits",
                "J: jump to the next entrance",
                "K: go to the location's next map",
                "T: an hour later",
            ],
        ),
        (
            "maps/dungeons",
            &[
                "X Ctrl: swing the sword",
                "C: shoot the crossbow",
                "PgUp PgDn: on the map: another floor",
                "Esc: the menu too, since there are enemies",
            ],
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
        actions.into_iter().for_each(|action| session.tap_key(key(action)));
        assert!(session.labels().is_some());
        screen(&mut session)
    });
    assert!(frames[0] == frames[1]);
}

#[test]
fn the_mouse_shows_at_once_and_reaches_the_game_with_the_next_step() {
    let mut session = session(&world(HALL));
    session.leave_words_to_frontend(IVec2::ONE);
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
    for screens in [&[][..], &[Action::Map], &[Action::Help], &[Action::Menu]] {
        let mut session = play("maps/Engel.cub");
        screens.iter().for_each(|&action| session.tap_key(key(action)));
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

#[test]
fn whatever_is_open_stops_the_game_and_escape_closes_it() {
    for opener in [Action::Map, Action::Help, Action::Menu] {
        let mut session = play("maps/Engel.cub");
        session.key_down(key(Action::Back));
        session.tap_key(key(opener));
        let before = (session.game().elapsed(), session.game().pose());
        session.look(1.0, 0.0);
        hold(&mut session, &[Action::TurnLeft, Action::Use], 1.0);
        assert_eq!((session.game().elapsed(), session.game().pose()), before, "{opener:?}");

        session.key_up(key(Action::Back));
        session.tap_key(Key::Escape);
        hold(&mut session, &[], 0.2);
        assert!(!session.is_over() && session.game().elapsed() > before.0, "{opener:?}");
        assert_eq!(session.game().pose().heading, before.1.heading, "nothing was kept for later");
        assert_eq!(hold(&mut session, &[], 0.5).length().round(), 0.0, "no key has stuck");
        session.tap_key(Key::Escape);
        assert!(session.is_over());
    }
}

#[test]
fn losing_the_focus_stops_the_game_and_lets_every_key_go() {
    let mut session = play("maps/Engel.cub");
    session.key_down(Key::Right);
    hold(&mut session, &[], 0.1);
    session.set_focus(false);
    let before = session.game().elapsed();
    hold(&mut session, &[], 1.0);
    assert!(
        session.game().elapsed() == before && session.captions().status.body.ends_with("paused")
    );
    session.set_focus(true);
    let heading = session.game().pose().heading;
    hold(&mut session, &[], 1.0);
    assert!(session.game().elapsed() > before && session.game().pose().heading == heading);
}

#[test]
fn among_enemies_escape_opens_the_menu() {
    let mut session = play("maps/dungeons");
    for is_open in [true, false, true] {
        session.tap_key(Key::Escape);
        assert_eq!((says(&mut session, "Resume"), session.is_over()), (is_open, false));
    }
    let mut inspecting = inspection(&project("maps/dungeons"));
    inspecting.tap_key(Key::Escape);
    assert!(inspecting.is_over());
}

#[test]
fn the_walking_keys_move_a_zoomed_map_and_not_the_player() {
    let mut session = play("maps/Engel.cub");
    for action in [Action::Map, Action::ZoomIn, Action::ZoomIn, Action::ZoomIn] {
        tap(&mut session, action);
    }
    let before = screen(&mut session);
    assert_eq!(hold(&mut session, &[Action::Left], 0.5).length(), 0.0);
    assert!(screen(&mut session) != before);
}

#[test]
fn a_fault_can_be_visited_from_the_map() {
    let mut session = inspection(&project("maps/broken/Engel.cub"));
    let start = session.game().pose();
    for action in [Action::Map, Action::NextFault] {
        tap(&mut session, action);
    }
    assert!(session.is_paused() && session.game().pose().position != start.position);
}
