//! Heights in a `.cub` map: what `DEF` lines mean, how they are walked, and what they leave alone.

use std::sync::Arc;

use cub3d::internals::export::classic::{self, TextureFormat};
use cub3d::internals::game::{Game, Input};
use cub3d::internals::play::Action;
use cub3d::internals::render::plan::{Chart, Viewport};
use cub3d::internals::render::{Camera, Frame, Projection};
use cub3d::internals::world::{Height, MaterialId, PLAYER_RADIUS, Tile, World, cell_of};
use glam::{DVec2, IVec2};

use crate::geometry::{cells, neighbours, random_grid};
use crate::support::*;

/// A map with some `DEF` lines, which are given without that word and apart by semicolons.
fn text(definitions: &str, grid: &str) -> String {
    let lines: String = definitions.split("; ").map(|it| format!("DEF {it}\n")).collect();
    lines + &cub(grid)
}

#[track_caller]
fn defined(definitions: &str, grid: &str) -> Arc<World> {
    world_at(&Scratch::with_map(text(definitions, grid)).path("a.cub"))
}

fn tile(world: &World, x: i32, y: i32) -> Tile {
    *world.levels[0].tiles.get(IVec2::new(x, y))
}

#[test]
fn a_tower_is_seen_over_a_wall_and_each_is_as_high_as_stated() {
    let grid = "11T11\n1,,,1\n1,w,1\n1,,,1\n1,,,1\n1,N,1\n11111";
    let world = defined(", ceiling=sky; T wall=@doom height=2.5; w wall=w.xpm height=0.75", grid);
    let camera = Camera { fov: 90_f64.to_radians(), ..camera(2.5, 5.0, 270.0) };
    let frame = draw(&world, camera, 200, 200);
    let sky = draw(&defined(", ceiling=sky", &grid.replace(['T', 'w'], "1")), camera, 200, 200);
    // The focal length is 100. The wall is 2 away, and the tower 4.
    let rows =
        |is_wanted: &dyn Fn(i32) -> bool| (0..200).filter(|&y| is_wanted(y)).collect::<Vec<_>>();
    assert_eq!(rows(&|y| pixel(&frame, 100, y) == 0xff_ff_ff), Vec::from_iter(87..125));
    assert_eq!(rows(&|y| pixel(&frame, 100, y) != pixel(&sky, 100, y))[0], 50);
}

#[test]
fn a_height_that_makes_no_sense_is_a_warning_at_its_value() {
    for (definition, column) in [
        ("a wall=w.xpm height=0", 25),
        ("a wall=w.xpm height=17", 25),
        ("a wall=w.xpm height=NaN", 25),
        ("a height=2", 14),
        ("a floor-height=low", 20),
        ("a floor-height=0,5", 20),
        ("a floor-height=1 ceiling-height=1", 37),
    ] {
        let found = faults(text(definition, "1111\n1Na1\n1111"), "");
        assert_eq!(found, [format!("warning definition 1:{column}")], "{definition}");
    }
}

#[test]
fn a_grid_may_begin_with_a_row_of_defined_walls() {
    let world = defined("T wall=w.xpm height=2; # fence=w.xpm", "###\nTT T\nTNTT\nT#T");
    assert_eq!(world.levels[0].tiles.size(), IVec2::new(4, 3), "the first line is a comment");
}

#[test]
fn what_stands_takes_the_heights_of_the_ground_around_it() {
    let world = defined(
        ". floor-height=0.5 ceiling-height=3; f fence=w.xpm height=0.4; c sprite=@sprites/chandelier",
        "1111111\n1.....1\n1.Nfc.1\n1.2...1\n111D111\n1.....1\n1111111",
    );
    let level = &world.levels[0];
    for (x, y) in [(2, 2), (3, 2), (4, 2), (2, 3), (3, 4)] {
        assert_eq!(tile(&world, x, y).floor_height, Height::new(0.5), "{x}, {y}");
    }
    assert_eq!(tile(&world, 3, 2).top, Height::new(0.9));
    assert_eq!(tile(&world, 0, 0).top, Height::new(3.0), "a wall rises to the ceiling");
    assert_eq!(tile(&world, 3, 4).ceiling_height, Height::new(1.5), "a door has a lintel");
    assert_eq!(level.segments[0].heights(), 0.5..1.5);
    let [chandelier, barrel] = [0, 1].map(|index| level.heights_of(&level.props[index].sprite));
    assert!((chandelier.end - 3.0).abs() < 1e-9 && barrel.start == 0.5);
}

#[test]
fn a_stair_or_a_pit_belongs_to_its_room_or_yard_and_a_slit_has_a_roof() {
    let world = defined(
        ". ceiling-height=3; , ceiling=sky; a floor-height=0.25; p floor=w.xpm floor-height=-1; \
         s floor-height=0.4 ceiling-height=0.8",
        "11111111111\n1aaa.1,ppp1\n1aaa.s,ppp1\n1aaaN1,ppp1\n11111111111",
    );
    assert_eq!(tile(&world, 1, 2).ceiling_height, Height::new(3.0));
    assert_eq!(tile(&world, 9, 2).ceiling, MaterialId::SKY);
    assert_eq!(tile(&world, 5, 2).overhead(), Height::new(0.8));
}

#[test]
fn the_player_and_a_sprite_stay_on_a_bridge() {
    let world = defined("p floor-height=-2", "1111111\n1ppppp1\n1E02001\n1ppppp1\n1111111");
    assert_eq!(world.reach()[0].count(), 5);
}

#[test]
fn no_sky_shows_inside_a_tall_room() {
    let definitions = ", ceiling=sky; . ceiling-height=3; w wall=w.xpm height=0.7";
    let grid = "111111111\n1...0D,,1\n1.N.w1,,1\n1..011,,1\n111111111";
    let scratch = Scratch::with_map(format!("SKY red.xpm\n{}", text(definitions, grid)));
    scratch.write("red.xpm", r#""1 1 1 1", "a c red", "a""#);
    let world = world_at(&scratch.path("a.cub"));
    let shows_sky = |x: f64, degrees: f64| {
        let camera = Camera { fov: 2.6, ..camera(x, 2.5, degrees) };
        draw(&world, camera, 64, 96).pixels().contains(&0xff_00_00)
    };
    assert!(shows_sky(7.5, 180.0));
    assert!([0.0, 90.0, 180.0, 270.0].iter().all(|&degrees| !shows_sky(2.5, degrees)));
}

#[test]
fn a_quarter_is_a_step_and_more_is_a_ledge_both_ways() {
    for (near, far, passes) in [
        ("floor-height=0.1", "floor-height=0.35", true),
        ("floor-height=0.1", "floor-height=0.36", false),
        ("floor-height=0", "floor-height=-0.25", true),
        ("floor-height=0", "floor-height=-0.3", false),
        ("floor-height=0", "ceiling-height=0.6", true),
        ("floor-height=0", "ceiling-height=0.55", false),
        ("floor-height=0.25", "ceiling-height=0.8", false),
    ] {
        let world = defined(&format!("a {near}; b {far}"), "111\n1b1\n1b1\n1a1\n1N1\n111");
        assert_eq!(world.reach()[0].count(), if passes { 4 } else { 2 }, "{near} to {far}");
        let walked = -hold(&mut session(&world), &[Action::Forward], 2.0).y;
        let room = if passes { 3.5 } else { 1.5 } - PLAYER_RADIUS;
        assert!((walked - room).abs() < 1e-6, "{near} to {far}: {walked}");
    }
}

#[test]
fn a_ledge_does_not_close_a_map() {
    let found = faults(text("a floor-height=2", "11111\n1N0aa\n11111"), "");
    assert_eq!(found.len(), 1);
    assert!(found[0].starts_with("error map-open"), "{found:?}");
}

/// The height of the player's eye, `fraction` of the way through the last step.
fn eye(game: &Game, fraction: f64) -> f64 {
    let (player, level) = (game.player(), game.level());
    let lift = player.lift_between(fraction, level);
    let camera = Camera { lift, ..Camera::new(player.pose_between(fraction)) };
    Projection::new(camera, level, IVec2::ONE).eye
}

#[test]
fn the_eye_climbs_a_stair_smoothly() {
    let definitions = "a floor-height=0.25; b floor-height=0.5; c floor-height=0.75";
    let mut game = Game::new(defined(definitions, "1111111\n1E0abc1\n1111111"));
    let mut heights = vec![0.5];
    for _ in 0..300 {
        game.tick(&Input { forward: 1.0, sprint: true, ..Input::default() });
        heights.extend([0.5, 1.0].map(|fraction| eye(&game, fraction)));
    }
    assert!(heights.windows(2).all(|pair| (-1e-9..0.015).contains(&(pair[1] - pair[0]))));
    assert_eq!(heights.last(), Some(&1.25));
}

/// Floors at five heights, and one under a ceiling that is too low. The player stands on `a`.
const TERRACES: &str = "a floor-height=0; b floor-height=0.25; c floor-height=0.5; \
    d floor-height=-0.2; e floor-height=0.7 ceiling-height=2; f ceiling-height=0.5";

fn terraces(random: &mut fastrand::Rng) -> (String, Arc<World>) {
    let grid = random_grid(random, "1", "aaaabbbccdef1");
    let world = defined(TERRACES, &grid);
    (grid, world)
}

#[test]
fn no_input_takes_the_player_over_a_ledge_or_their_eye_into_a_solid() {
    let (mut steps, mut bumps) = (0, 0);
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (grid, world) = terraces(&mut random);
        let heights = |cell: IVec2| {
            let tile = world.levels[0].tiles.get(cell);
            (tile.floor_height.walls(), tile.ceiling_height.walls())
        };
        let mut last = world.start.spot().cell;
        wander(&mut session(&world), &mut random, 400, |game| {
            let position = game.pose().position;
            let (cell, (floor, ceiling)) = (cell_of(position), heights(cell_of(position)));
            assert!(world.reach()[0].reaches(cell), "seed {seed}, at {position}:\n{grid}");
            assert!((floor..ceiling).contains(&eye(game, 1.0)), "seed {seed}");
            for next in neighbours(cell) {
                let corner = next.as_dvec2();
                let room = position.distance(position.clamp(corner, corner + 1.0)) - PLAYER_RADIUS;
                if (heights(next).0 - floor).abs() > 0.2501 {
                    assert!(room > -1e-6, "seed {seed}, at {position}:\n{grid}");
                    bumps += usize::from(room < 1e-6);
                }
            }
            steps += usize::from(heights(std::mem::replace(&mut last, cell)).0 != floor);
        });
    }
    assert!(steps > 100 && bumps > 1000, "{steps} steps, {bumps} bumps");
}

#[test]
fn a_converted_map_has_a_wall_wherever_a_ledge_was() {
    let mut refined = 0;
    for seed in 0..40 {
        let (grid, world) = terraces(&mut fastrand::Rng::with_seed(seed));
        let converted = classic::convert(&world, 0, "out", TextureFormat::Xpm);
        let after = converted.map.rsplit("\n\n").next().unwrap();
        let is_floor = |cell: IVec2| cells(after).any(|it| it.0 == cell && it.1 != '1');
        let player = cells(after).find(|it| it.1.is_alphabetic()).unwrap().0;
        let (reach, tiles) = (&world.reach()[0], &world.levels[0].tiles);
        let reached: Vec<IVec2> = tiles.cells().filter(|&cell| reach.reaches(cell)).collect();
        let count = cells(after).filter(|it| it.1 != '1').count();
        let fineness = if count == reached.len() { 1 } else { 2 };
        refined += fineness - 1;
        for (&cell, step) in reached.iter().flat_map(|it| IVec2::AXES.map(|step| (it, step))) {
            let is_joined = reach.reaches(cell + step) && !tiles.is_ledge(cell, cell + step);
            let moved = player + (cell - world.start.spot().cell) * fineness;
            assert!(is_floor(moved) && is_floor(moved + step) == is_joined, "{grid}\n{after}");
        }
    }
    assert!(refined > 5, "only {refined} maps had a ledge between two floors that are reached");
}

#[test]
fn a_plan_shows_higher_floors_lighter_and_marks_ledges() {
    let world =
        defined("a floor-height=-0.25; b floor-height=0.25", "111111\n1N0ab1\n100001\n111111");
    let (mut frame, viewport) =
        (Frame::new(IVec2::new(240, 160)), Viewport { origin: IVec2::ZERO, scale: 40.0 });
    Chart::all(&world)[0].draw(&mut frame.canvas(), viewport, None);
    let at =
        |position: DVec2| pixel(&frame, (position.x * 40.0) as i32, (position.y * 40.0) as i32);
    let [level, lower, higher, step, ledge] =
        [2.5, 3.5, 4.5, 3.0, 4.0].map(|x| at(DVec2::new(x, 1.5)));
    assert!(lower < level && level < higher, "{lower:x} {level:x} {higher:x}");
    assert!(step != ledge && step < lower && ledge < lower, "{step:x} {ledge:x}");
}

#[test]
fn the_keeps_wall_walk_is_reached_by_its_stair() {
    let world = world_at(&project("maps/Keep.cub"));
    let tiles = &world.levels[0].tiles;
    let reached = tiles.cells().filter(|&cell| world.reach()[0].reaches(cell));
    assert_eq!(reached.map(|cell| tiles.get(cell).floor_height).max(), Some(Height::WALL));
}
