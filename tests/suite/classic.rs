//! `cub3d convert` on maps.

use std::fs;

use cub3d::internals::export::classic;
use cub3d::internals::world::{Flood, LinkKind, SegmentKind, Shape, Spot, Trigger, World};
use glam::IVec2;

use crate::support::{HALL, Run, Scratch, board, cub, project, run_in, world_at};
use crate::workshop::{RED, Workshop, solid};

/// Converts a shipped map to `out.cub`. Flags may follow its name.
#[track_caller]
fn convert_shipped(scratch: &Scratch, map: &str) -> Run {
    let arguments = format!("convert {map} -o {}", scratch.path("out.cub").display());
    run_in(&project("maps"), &arguments).exits(0)
}

#[test]
fn every_shipped_map_becomes_a_classic_one() {
    for map in [
        "Engel.cub",
        "room.cub",
        "Keep.cub",
        "Sunken_Shrine.map",
        "dry_wells/maps/Dry_Wells.fomap",
        "dungeons/dungeons.dat --floor -1",
        "dungeons/dungeons.dat --floor 0",
        "dungeons/dungeons.dat --floor 1",
    ] {
        let scratch = Scratch::new();
        convert_shipped(&scratch, map);
        scratch.run("check --strict out.cub").exits(0);
        assert!(scratch.read("out_textures/north.xpm").starts_with(b"/* XPM */"), "{map}");
    }
}

#[test]
fn a_classic_map_keeps_its_grid_and_colours_and_loses_nothing() {
    let scratch = Scratch::with_map(cub(HALL));
    let run = scratch.run("convert a.cub -o b.cub").exits(0);
    assert!(!run.stdout.contains("cannot hold"), "{}", run.stdout);
    let text = String::from_utf8(scratch.read("b.cub")).unwrap();
    assert!(text.ends_with(&format!("F 0,0,1\nC 0,0,2\n\n{HALL}\n")), "{text}");
    assert_eq!(scratch.picture("b_textures/east.xpm"), scratch.picture("w.xpm"));
}

/// A room with pillars, thin walls along its grid and at any angle, and a flight of stairs.
fn maze(random: &mut fastrand::Rng) -> World {
    let mut shop = Workshop::new();
    for _ in 0..random.usize(..8) {
        let cell = [random.i32(1..8), random.i32(1..7)];
        shop.edit(cell, cell, |tile| tile.shape = Shape::wall(tile.floor));
    }
    for _ in 0..random.usize(..7) {
        let mut ends = [(); 2].map(|()| [9.0 * random.f64(), 9.0 * random.f64()]);
        if random.bool() {
            let (axis, line) = (random.usize(..2), f64::from(random.u8(2..8)));
            (ends[0][axis], ends[1][axis]) = (line, line);
        }
        shop.segment(ends, SegmentKind::Wall, solid(RED));
    }
    let mut world = shop.into_world();
    let far = Spot { level: 0, cell: IVec2::new(random.i32(1..8), random.i32(1..8)) };
    let start = world.start.spot();
    let stairs = [(start, far), (far, start)]
        .map(|(from, to)| Trigger::travel(from.cell, to, LinkKind::Stairs));
    world.levels[0].set_triggers(stairs);
    world
}

#[test]
fn cells_are_connected_afterwards_exactly_if_they_were_before() {
    let (scratch, mut refined, mut divided) = (Scratch::new(), 0, 0);
    for seed in 0..150 {
        let before = maze(&mut fastrand::Rng::with_seed(seed));
        let converted = classic::convert(&before, 0, "a", classic::TextureFormat::Xpm);
        let (_, grid) = converted.map.rsplit_once("\n\n").unwrap();
        let after = world_at(&scratch.write("a.cub", cub(grid)));
        let (old, new, reach) = (&before.levels[0], &after.levels[0], &before.reach()[0]);

        let fineness = if converted.lost.concat().contains("twice as fine") { 2 } else { 1 };
        let moved = |cell| after.start.spot().cell + (cell - before.start.spot().cell) * fineness;
        let floor: Vec<_> = old.tiles.cells().filter(|&cell| reach.reaches(cell)).collect();
        for &from in &floor {
            let (was, is) = (Flood::new(old, [from]), Flood::new(new, [moved(from)]));
            for to in old.tiles.cells() {
                assert_eq!(is.reaches(moved(to)), was.reaches(to), "seed {seed}, {from} to {to}");
            }
        }
        refined += usize::from(fineness == 2);
        divided += usize::from(Flood::new(old, [floor[0]]).count() < floor.len());
    }
    assert!(refined > 50 && divided > 20, "{refined} refined, {divided} divided");
}

#[test]
fn what_was_lost_is_said() {
    for (map, losses) in [
        ("Keep.cub", &["doors: now open floor", "sprites: left out", "lamps: left out"][..]),
        ("Sunken_Shrine.map", &["thin walls: now a cell thick", "slow cells", "2 links"]),
        ("dungeons/dungeons.dat", &["2 other floors: convert each with --floor", "the scale"]),
    ] {
        let said = convert_shipped(&Scratch::new(), map).stdout;
        assert!(losses.iter().all(|loss| said.contains(loss)), "{said}");
    }
}

#[test]
fn a_thin_wall_that_parts_no_floor_is_said_to_be_left_out() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(3, 3, "wall north B1-B3\nstart A A1"));
    let said = scratch.run("convert a.map -o a.cub").exits(0).stdout;
    assert!(said.contains("5 x 4 cells") && said.contains("solid walls, or left out"), "{said}");
}

/// Converts a corridor of 600 cells, with `beside` repeated along one side, to `b.cub`.
fn convert_corridor(beside: &str) -> (Scratch, Run) {
    let (wall, side, floor) = ("1".repeat(602), beside.repeat(300), "0".repeat(599));
    let scratch = Scratch::with_map(cub(&format!("{wall}\n1{side}1\n1{floor}W1\n{wall}\n")));
    let run = scratch.run("convert a.cub -o b.cub").exits(0);
    (scratch, run)
}

#[test]
fn a_long_plain_map_is_squeezed_to_fit() {
    let (scratch, run) = convert_corridor("00");
    assert!(run.stdout.contains("500 x 4") && run.stdout.contains("proportions"), "{run:?}");
    scratch.run("check --strict b.cub").exits(0);
    let world = world_at(&scratch.path("b.cub"));
    assert_eq!(world.start.spot().cell, IVec2::new(498, 2));
}

#[test]
fn a_map_that_cannot_fit_says_so_and_is_still_written() {
    let (scratch, run) = convert_corridor("01");
    run.says("500 x 500");
    scratch.run("check b.cub").exits(0);
    scratch.run("check --strict b.cub").exits(1).says("classic-size");
}

#[test]
fn neither_the_map_nor_a_texture_of_it_is_overwritten() {
    let texture = "b_textures/east.xpm";
    let map = cub(HALL).replacen("w.xpm", texture, 1);
    let scratch = Scratch::with_map(&map);
    scratch.write(texture, scratch.read("w.xpm"));
    for output in ["a.cub", "./b_textures/../a.cub", "b.cub"] {
        scratch.run(&format!("convert a.cub -o {output}")).exits(2).says("is an input");
    }
    assert_eq!((scratch.read("a.cub"), scratch.read(texture)), (map.into(), scratch.read("w.xpm")));
    assert_eq!(fs::read_dir(scratch.path("b_textures")).unwrap().count(), 1);
    assert!(!scratch.path("a_textures").exists() && !scratch.path("b.cub").exists());
}
