//! Walking a battle map.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cub3d::internals::game::{Game, Input};
use cub3d::internals::play::{Action, Session};
use cub3d::internals::render::Frame;
use cub3d::internals::render::plan::{Chart, Viewport};
use cub3d::internals::texture::Picture;
use cub3d::internals::world::{Height, Pose, Side, Spot, cells_between};
use glam::IVec2;

use crate::support::*;

/// On A1 of a board of one row, facing east.
fn lane(statements: &str) -> Session {
    session(&board_world(&board(12, 1, &format!("start A A1\n{statements}"))))
}

fn place(session: &Session) -> String {
    session.game().world().site(session.game().pose().spot()).place
}

#[test]
fn the_start_is_a_free_square_of_the_zone_and_faces_the_board() {
    let world = board_world(&board(9, 3, "start A A1-C1\nsolid A1\nlava B1"));
    assert_eq!(world.site(world.start.spot()).place, "C1");
    assert!(world.start.forward().x > 0.7);
}

#[test]
fn without_a_zone_the_start_is_in_the_largest_region() {
    let world = board_world(&board(9, 3, "solid A3-C3"));
    assert!(world.start.position.x > 3.0);
}

#[test]
fn player_b_starts_in_their_own_zone() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(4, 1, "start A A1 B A4\nwall east A1"));
    for (flag, sealed) in [("", "3 squares at A2"), ("--player B", "1 square at A1")] {
        scratch.run(&format!("check a.map {flag}")).exits(0).says(sealed);
    }
}

#[test]
fn every_terrain_has_a_look_of_its_own_in_the_view_and_on_the_plan() {
    let tags = "# forest waterfall steep_slope bloodrock death_zone smoke elemental_wall haunted \
        difficult statue spikestones risky lava pit magic summoning teleporter";
    let (mut views, mut squares) = (HashMap::new(), HashMap::new());
    for tag in tags.split_whitespace() {
        // The forest in the corner gives every board the same theme.
        let world = board_world(&board(5, 5, &format!("start A C1\nforest A1\n{tag} C3")));
        let view = draw(&world, camera(0.5, 2.5, 0.0), 96, 96);
        let mut square = Frame::new(IVec2::splat(40));
        let viewport = Viewport { origin: IVec2::splat(-80), scale: 40.0 };
        Chart::all(&world)[0].draw(&mut square.canvas(), viewport, None);
        assert_eq!(views.insert(view.pixels().to_vec(), tag), None, "{tag} in the view");
        assert_eq!(squares.insert(square.pixels().to_vec(), tag), None, "{tag} on the plan");
    }
}

#[test]
fn rough_ground_halves_the_speed() {
    let stride = |terrain| hold(&mut lane(&format!("{terrain} A1-A12")), &[Action::Forward], 1.0).x;
    let firm = stride("risky");
    for (terrain, share) in
        [("difficult", 0.5), ("spikestones", 0.5), ("statue", 0.5), ("forest", 1.0)]
    {
        assert!((stride(terrain) / firm - share).abs() < 1e-6, "{terrain}");
    }
}

#[test]
fn pits_lava_and_the_border_stop_the_player() {
    for (terrain, end) in
        [("pit", "A3"), ("lava", "A3"), ("elemental_wall", "A12"), ("smoke", "A12")]
    {
        let mut session = lane(&format!("{terrain} A4"));
        hold(&mut session, &[Action::Forward], 4.0);
        assert_eq!(place(&session), end, "{terrain}");
    }
}

#[test]
fn each_teleporter_leads_to_the_next_in_the_file() {
    let mut session = lane("teleporter A2 A9 A5");
    hold(&mut session, &[Action::Forward], 0.2);
    for expected in ["A9", "A5", "A2"] {
        hold(&mut session, &[], 0.5);
        assert_eq!(place(&session), expected);
        session.tap_key(key(Action::Use));
    }
}

#[test]
fn only_the_players_own_goals_are_announced() {
    for (zone, notice) in [
        ("victory A", "You have reached your victory area"),
        ("exit A", "You have reached your exit"),
        ("victory B", ""),
    ] {
        let mut session = lane(&format!("{zone} A3-A12\nmagic A3-A12"));
        hold(&mut session, &[Action::Forward], 1.0);
        assert_eq!(words(&session.captions().notice).trim(), notice);
        let status = format!("{} magic, {zone}", place(&session));
        assert!(session.captions().status.body.starts_with(&status), "{status}");
    }
}

#[test]
fn a_goal_is_announced_to_a_player_who_arrives_by_using_a_teleporter() {
    let mut session = lane("teleporter A1 A9\nvictory A A9");
    hold(&mut session, &[Action::Use], 0.5);
    assert_eq!(place(&session), "A9");
    assert!(words(&session.captions().notice).contains("your victory area"));
}

#[test]
fn the_image_beside_the_map_becomes_the_floor_with_north_at_its_top() {
    let scratch = Scratch::new();
    let map = scratch.write("a.map", board(8, 8, "image Board.jpg"));
    let halves = Picture::from_fn(64, 64, |_, y| if y < 32 { 0xffff_0000 } else { 0xff00_00ff });
    scratch.write("BOARD.JPG", halves.to_jpeg(80));
    for (degrees, channel) in [(270.0, 1), (90.0, 3)] {
        let floor = pixel(&draw(&world_at(&map), camera(4.5, 4.0, degrees), 100, 75), 50, 70);
        assert!(floor.to_be_bytes()[channel] > 180, "{floor:06x} at {degrees} degrees");
    }
    scratch.write("BOARD.JPG", "not a picture");
    assert_eq!(scratch.run("check --json a.map").faults(), ["warning texture-corrupt 4:7"]);
}

#[test]
fn the_player_crosses_exactly_the_edges_that_the_file_leaves_open() {
    let size = IVec2::new(6, 5);
    let squares = || cells_between(IVec2::ZERO, size - 1);
    for seed in 0..25 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut text, mut closed) = (board(size.x, size.y, ""), HashSet::new());
        let mut floor: HashSet<IVec2> = squares().collect();
        for _ in 0..10 {
            let first = IVec2::new(random.i32(0..size.x), random.i32(0..size.y));
            let last = (first + IVec2::new(random.i32(0..2), random.i32(0..2))).min(size - 1);
            let area = format!("{}-{}", square(last, size.y), square(first, size.y));
            let side = Side::ALL.get(random.usize(..5));
            let tag = side.map_or("solid".into(), |side| format!("wall {}", side.name()));
            text += &format!("{tag} {area}\n");
            for cell in cells_between(first, last) {
                match side.map(|side| cell + side.step()) {
                    Some(beyond) => closed.extend([(cell, beyond), (beyond, cell)]),
                    None => drop(floor.remove(&cell)),
                }
            }
        }
        let world = board_world(&text);
        for (&from, side) in floor.iter().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            let mut game = Game::new(Arc::clone(&world));
            game.place(Pose::at(Spot { level: 0, cell: from }, side.heading()));
            let left_for = (0..60).find_map(|_| {
                game.tick(&Input { forward: 1.0, sprint: true, ..Input::default() });
                Some(game.pose().spot().cell).filter(|&cell| cell != from)
            });
            let to = from + side.step();
            let is_open = floor.contains(&to) && !closed.contains(&(from, to));
            assert_eq!(left_for, is_open.then_some(to), "{side:?} from {from}:\n{text}");
        }
    }
}

#[test]
fn pits_and_lava_are_sunk_and_cliffs_rise_over_a_slope_that_is_walked() {
    let statements = "start A A1\nsteep_slope A2\npit A4\nlava A5\nsolid A6-A12";
    let world = board_world(&board(12, 1, statements));
    let tile = |place: &str| *world.levels[0].tiles.get(world.find(place).unwrap().cell);
    let [pit, lava, level, slope] = ["A4", "A5", "A1", "A2"].map(|place| tile(place).floor_height);
    assert!(pit < lava && lava < level && level < slope);
    assert!(Height::WALL < tile("A6").top && tile("A6").top < tile("A10").top);
    assert_eq!(world.reach()[0].count(), 3);
}

#[test]
fn a_player_with_no_start_area_is_mentioned_only_when_asked_for() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(5, 5, "start A A1"));
    scratch.run("check a.map --player B").exits(0).says("Player B has no start area");
    for flag in ["", "--player A"] {
        assert_eq!(scratch.run(&format!("check a.map {flag}")).exits(0).stderr, "");
    }
}
