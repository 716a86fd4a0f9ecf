//! Walking a broken map, and being led to its faults.

use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::centre_of;
use glam::IVec2;

use crate::geometry::{cells, random_grid};
use crate::support::*;

fn engel() -> Session {
    inspection(&project("maps/broken/Engel.cub"))
}

#[test]
fn every_broken_map_with_a_grid_can_be_inspected() {
    let scratch = Scratch::new();
    let output = scratch.path("view.png");
    for entry in project("maps/broken").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(code) = name.strip_suffix(".cub") else { continue };
        let render = |flags: &str| {
            let map = format!("maps/broken/{name} --size 64x36 {flags}");
            run_in(&project(""), &format!("render {map} -o {}", output.display()))
        };
        let has_grid = !["empty-file", "no-map"].contains(&code);
        let advice = format!("cub3d --inspect maps/broken/{name}");
        assert_eq!(render("").exits(1).stderr.contains(&advice), has_grid, "{name}");
        render("--inspect").exits((!has_grid).into());
        assert_eq!(std::fs::remove_file(&output).is_ok(), has_grid, "{name}");
    }
}

#[test]
fn n_leads_to_the_leak_in_engel_and_faces_it() {
    let mut session = engel();
    tap(&mut session, Action::NextFault);
    let (world, pose) = (session.game().world(), session.game().pose());
    let offset = centre_of(world.find("line:22:11").unwrap().cell) - pose.position;
    assert!(offset.length() < 3.5, "the leak is {offset} away");
    assert!(offset.normalize().abs_diff_eq(pose.forward(), 1e-9));
    let (level, doors) = (session.game().level(), session.game().doors());
    assert!(level.is_clear(pose.position, pose.position + offset, doors));
    let banner = words(&session.captions().banner);
    assert!(banner.contains("not closed") && banner.contains("line 22, column 11"), "{banner}");
}

#[test]
fn n_goes_through_every_fault_and_round_again() {
    let scratch = Scratch::with_map(cub("11011\n1N0?1\n11111"));
    let mut session = inspection(&scratch.path("a.cub"));
    for place in ["line 7, column 3", "line 8, column 4", "line 7, column 3"] {
        tap(&mut session, Action::NextFault);
        let banner = words(&session.captions().banner);
        assert!(banner.contains(place), "{banner}");
    }
}

#[test]
fn the_banner_counts_faults_as_check_does() {
    let scratch = Scratch::with_map(cub("11011\n1N0?1\n\n1111"));
    let summary = scratch.run("check a.cub").stdout;
    assert!(summary.contains("(2 errors, 1 warning)"), "{summary}");
    let mut session = inspection(&scratch.path("a.cub"));
    tap(&mut session, Action::NextFault);
    let banner = words(&session.captions().banner);
    assert!(banner.contains("Fault 1 of 3 (2 errors, 1 warning)"), "{banner}");
}

#[test]
fn a_leak_behind_a_wall_is_marked_in_the_view() {
    let scratch = Scratch::with_map(cub("11011\n11111\n11N11\n11111"));
    let views = [inspection(&scratch.path("a.cub")), session(&world_at(&scratch.path("a.cub")))];
    let [marked, plain] = views.map(|mut session| {
        let mut frame = screen(&mut session);
        session.draw_view(session.game().pose(), &mut frame.canvas());
        frame
    });
    assert!(marked != plain);
}

#[test]
fn the_player_cannot_leave_the_world() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let grid = random_grid(&mut random, "0001", "000000 1?");
        let mut session = inspection(&Scratch::with_map(cub(&grid)).path("a.cub"));
        for _ in 0..4 {
            wander(&mut session, &mut random, 60, |game| {
                let here = game.pose().spot().cell;
                let is_floor = |(cell, it): (IVec2, char)| cell == here && "0NSEW".contains(it);
                assert!(cells(&grid).any(is_floor), "seed {seed}, at {here}:\n{grid}");
            });
            tap(&mut session, Action::NextFault);
        }
    }
}

#[test]
fn the_full_map_opens_zooms_and_closes() {
    let mut session = engel();
    let view = screen(&mut session);
    let keys = [Action::Map, Action::ZoomIn, Action::ZoomOut, Action::Map];
    let [map, closer, map_again, view_again] = keys.map(|action| {
        session.tap_key(key(action));
        screen(&mut session)
    });
    assert!(map != view && closer != map);
    assert!(map_again == map && view_again == view);
}

#[test]
fn the_flood_spreads_until_it_escapes_or_is_contained() {
    for (mut session, outcome) in [
        (engel(), "The flood escapes at line 22:11"),
        (session(&world(HALL)), "The flood is contained it fills 25 cells"),
    ] {
        session.tap_key(key(Action::Flood));
        let beginning = screen(&mut session);
        hold(&mut session, &[], 2.0);
        assert!(screen(&mut session) != beginning);
        assert_eq!(session.captions().notice, None);
        hold(&mut session, &[], 1.5);
        let notice = words(&session.captions().notice);
        assert!(notice.starts_with(outcome), "{notice}");
    }
}

#[test]
fn the_status_line_names_the_cell_the_heading_and_on_request_the_rate() {
    let mut session = session(&world(HALL));
    session.advance(0.0);
    assert_eq!(session.captions().status.body, "line 10:4  ·   N 270°");
    session.tap_key(key(Action::FrameRate));
    session.advance(0.0);
    assert!(session.captions().status.body.ends_with("fps"));
}
