//! `cub3d new`, and generated dungeons.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use cub3d::internals::files::MemoryFiles;
use cub3d::internals::formats::{Loader, Options};
use cub3d::internals::game::{Difficulty, EventKind, Totals};
use cub3d::internals::generate::{Kind, adventure, classic};
use cub3d::internals::world::{
    DoorOpenness, Item, KeyColour, KeyedReach, Level, Lock, World, beside, flood_fill,
};
use glam::IVec2;

use crate::bot::Bot;
use crate::support::{Run, Scratch, run_in, session};

const KINDS: [Kind; 3] = [Kind::Room, Kind::Maze, Kind::Dungeon];

/// The world of a map that has no fault, not even a note.
#[track_caller]
fn faultless(loader: &Loader<'_>, text: &str, is_strict: bool) -> Arc<World> {
    let options = Options::default().strict(is_strict);
    let loaded = loader.load_bytes(Path::new("a.cub"), text.into(), &options);
    assert!(loaded.diagnostics.is_empty(), "{text}{:#?}", loaded.diagnostics);
    loaded.map.unwrap().world
}

fn grid(kind: Kind, width: i32, height: i32, seed: u64) -> String {
    let text = classic(kind, IVec2::new(width, height), seed, "a").text;
    text.rsplit_once("\n\n").unwrap().1.to_owned()
}

/// The names in a scratch folder, and in the folders within it.
fn contents(scratch: &Scratch) -> Vec<String> {
    let walk = walkdir::WalkDir::new(scratch.path("")).min_depth(1).sort_by_file_name();
    walk.into_iter().map(|it| it.unwrap().file_name().to_string_lossy().into_owned()).collect()
}

#[test]
fn every_kind_and_size_passes_strict_and_is_wholly_reachable() {
    let mut files = MemoryFiles::default();
    for (path, _) in
        (0..20).flat_map(|seed| classic(Kind::Room, IVec2::splat(3), seed, "a").textures)
    {
        files.insert(path, r#""1 1 1 1", "a c #FFFFFF", "a""#.as_bytes());
    }
    let loader = Loader::new(&files);
    let sides = [3, 4, 5, 6, 8, 9, 10, 19, 20, 31];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|height| IVec2::new(width, height)));
    for (seed, size) in (0..).zip(sizes.chain([IVec2::new(500, 40), IVec2::new(3, 500)])) {
        for kind in KINDS {
            let text = classic(kind, size, seed, "a").text;
            let world = faultless(&loader, &text, true);
            assert_eq!(world.levels[0].tiles.size(), size, "{text}");
            assert_eq!(world.reach()[0].count(), world.levels[0].walkable_count(), "{text}");
        }
    }
}

#[test]
fn a_maze_has_no_loops() {
    for (width, height) in [(21, 21), (20, 14), (6, 9)] {
        let grid = grid(Kind::Maze, width, height, 5).into_bytes();
        let is_floor = |index: usize| !b"1\n".contains(&grid[index]);
        let floor = Vec::from_iter((0..grid.len()).filter(|&index| is_floor(index)));
        let joins = floor.iter().flat_map(|index| [index + 1, index + width as usize + 1]);
        assert_eq!(joins.filter(|&index| is_floor(index)).count(), floor.len() - 1);
    }
}

/// People keep their seeds, so these must never change.
#[test]
fn a_seed_makes_the_same_map_everywhere() {
    let room = "\
NO ./a_textures/doom4.xpm
SO ./a_textures/greystone.xpm
WE ./a_textures/purplestone.xpm
EA ./a_textures/doom.xpm

F 74,80,96
C 30,34,54

111111
100001
100N01
111111
";
    let maze = "\
11111111111111
1E000011000101
11111011010101
10100011010101
10101111010101
10000000010001
11111111111111
";
    let dungeon = "\
111111111111111111111111
111111111111110001111111
111100001110000001111111
1111E0000000110001111111
111100001111111011111111
111111111111111011111111
111111111111111000111111
111111111111111110111111
111111111111111000001111
111100011110000000001111
111100000000111000001111
111100011111111000001111
111111111111111111111111
";
    assert_eq!(classic(Kind::Room, IVec2::new(6, 4), 42, "a").text, room);
    assert_eq!(grid(Kind::Maze, 14, 7, 42), maze);
    assert_eq!(grid(Kind::Dungeon, 24, 13, 42), dungeon);
    assert_ne!(grid(Kind::Maze, 14, 7, 43), maze);
    assert_ne!(grid(Kind::Dungeon, 24, 13, 43), dungeon);
}

#[test]
fn a_new_map_passes_strict_from_its_folder() {
    for kind in KINDS.map(Kind::name) {
        let scratch = Scratch::new();
        fs::create_dir(scratch.path("my maps")).unwrap();
        let mut command = scratch.command(&format!("new --kind {kind} -o"));
        let run = Run::of(command.arg("my maps/level 1.cub")).exits(0);
        assert!(run.stdout.contains("cub3d --edit 'my maps/level 1.cub'\n"), "{run:?}");
        assert_eq!(run.stderr, "");
        let faults = run_in(&scratch.path("my maps"), "check --strict --json .").exits(0).faults();
        assert!(faults.is_empty(), "{faults:?}");
    }
}

#[test]
fn the_seed_that_is_printed_makes_the_map_again() {
    let (first, second) = (Scratch::new(), Scratch::new());
    let said = first.run("new --kind maze -o a.cub").exits(0).stdout;
    let (seed, _) = said.split_once("seed ").unwrap().1.split_once(',').unwrap();
    second.run(&format!("new --kind maze -o a.cub --seed {seed}")).exits(0);
    assert_eq!(first.read("a.cub"), second.read("a.cub"));
}

#[test]
fn a_map_too_large_for_strict_is_written_with_a_warning() {
    let scratch = Scratch::new();
    scratch.run("new --kind maze --cells 501x400 -o a.cub").exits(0).says("classic-size");
    scratch.run("check --strict --allow classic-size a.cub").exits(0);
}

#[test]
fn wrong_usage_writes_nothing() {
    let scratch = Scratch::new();
    for cells in ["2x9", "9x0", "9", "axb", "100001x3", "5001x5000", "99999999999999999999x3"] {
        scratch.run(&format!("new -o a.cub --cells {cells}")).exits(2).says("sides of 3 to");
    }
    for name in ["a", "a.txt", "a.CUB", ".cub", "a.cub/", ".."] {
        scratch.run(&format!("new -o {name}")).exits(2).says("must end in .cub");
    }
    scratch.run("new -o a\u{1b}.cub").exits(2).says("unprintable");
    scratch.run("new -o a.cub --kind castle").exits(2);
    scratch.run("new -o a.cub --seed -1").exits(2);
    assert_eq!(contents(&scratch), ["w.xpm"]);
}

#[test]
fn only_force_replaces_a_different_file() {
    let texture = classic(Kind::Room, IVec2::splat(3), 1, "a").textures[3].0.clone();
    for name in ["a.cub", &texture] {
        let scratch = Scratch::new();
        scratch.write(name, "mine");
        let before = contents(&scratch);
        scratch.run("new -o a.cub --seed 1").exits(2).says("--force");
        assert_eq!((contents(&scratch), scratch.read(name)), (before, b"mine".to_vec()));

        scratch.run("new -o a.cub --seed 1 --force").exits(0);
        scratch.run("check --strict a.cub").exits(0);
        scratch.run("new -o a.cub --seed 1").exits(0);
    }
}

#[test]
fn a_place_that_cannot_be_written_is_left_as_it_was() {
    let scratch = Scratch::new();
    scratch.write("a.cub/inside", "");
    scratch.write("b_textures", "");
    let before = contents(&scratch);
    for name in ["a.cub", "b.cub", "missing/c.cub"] {
        scratch.run(&format!("new --force -o {name}")).exits(3).says("cannot write");
    }
    assert_eq!(contents(&scratch), before);
}

#[test]
fn convert_does_not_take_a_new_map_for_its_own() {
    let scratch = Scratch::new();
    scratch.run("new -o a.cub").exits(0);
    scratch.run("new -o b.cub").exits(0);
    scratch.run("convert b.cub -o a.cub").exits(2).says("is not a converted map");
}

fn adventure_world(seed: u64) -> Arc<World> {
    faultless(&Loader::new(&MemoryFiles::default()), &adventure(seed), false)
}

/// The cells that can be walked to through every door, without brushing past furniture.
fn clear_floor(level: &Level, start: IVec2) -> HashSet<IVec2> {
    let steps = |from: IVec2| {
        beside(from).into_iter().filter(move |&to| {
            level.tiles.get(to).is_walkable()
                && !level.is_parted(from, to, DoorOpenness::AllOpen)
                && level.props.at(to).all(|(_, prop)| prop.radius == 0.0)
        })
    };
    let mut cells = HashSet::new();
    flood_fill(start, steps, |cell| cells.insert(cell));
    cells
}

#[test]
fn every_adventure_is_faultless_and_all_in_it_can_be_reached() {
    for seed in (0..200).chain([u64::MAX]) {
        let world = adventure_world(seed);
        let (level, start) = (&world.levels[0], world.start.spot().cell);
        let (reach, clear) = (KeyedReach::of(level, start), clear_floor(level, start));
        let exits = level.triggers.iter().filter(|it| it.exit().is_some());
        let exits = Vec::from_iter(exits.flat_map(|exit| exit.cells.clone()));
        assert_eq!(exits.len(), 1, "seed {seed}");
        for cell in level.spawns.iter().map(|spawn| spawn.cell).chain(exits) {
            assert!(reach.flood.reaches(cell) && clear.contains(&cell), "seed {seed}: {cell}");
        }
        let locks = level.segments.iter().filter(|it| matches!(it.lock, Lock::Key(_))).count();
        assert!((2..=3).contains(&locks) && reach.keys.len() == locks, "seed {seed}");
        assert_eq!(reach.keys.last(), Some(&KeyColour::Yellow), "seed {seed}");
    }
}

#[test]
fn no_key_of_an_adventure_can_be_skipped() {
    let files = MemoryFiles::default();
    let loader = Loader::new(&files);
    for seed in 0..10 {
        let text = adventure(seed);
        let world = adventure_world(seed);
        for item in world.spawns().filter_map(|spawn| spawn.item) {
            if matches!(item, Item::Key(_)) {
                let without = text.replace(item.name(), "treasure").into_bytes();
                let loaded = loader.load_bytes(Path::new("a.cub"), without, &Options::default());
                assert_eq!(loaded.diagnostics[0].code(), "goal-unreachable", "seed {seed}");
            }
        }
    }
}

#[test]
fn no_enemy_sees_the_start_of_an_adventure() {
    for seed in 0..10 {
        let mut session = session(&adventure_world(seed));
        (0..10).for_each(|_| session.advance(0.1));
        assert!(session.game().actors(0).iter().all(|actor| !actor.is_awake()), "seed {seed}");
    }
}

/// Has the bot find everything and walk out, and prints how that went. Gives its deaths.
fn play(seed: u64) -> usize {
    let mut session = session(&adventure_world(seed));
    assert_eq!(session.settings().difficulty, Difficulty::Normal);
    let mut bot = Bot::new(&mut session);
    bot.finish_level(true);
    let (deaths, least) = (bot.count(EventKind::Lost), bot.least_health);
    let Totals { kills, treasures, secrets, seconds, .. } = session.game().totals();
    println!("seed {seed}: {seconds:.0} s, kills {kills}, least health {least}, {deaths} deaths");
    assert_eq!((treasures.done, secrets.done), (treasures.total, secrets.total), "seed {seed}");
    deaths
}

#[test]
fn a_scripted_player_wins_an_adventure() {
    assert_eq!(play(1), 0);
}

/// After a change to the balance: `cargo test --test suite thirty -- --ignored --nocapture`.
#[test]
#[ignore = "slow"]
fn a_scripted_player_wins_thirty_adventures() {
    assert_eq!((0..30).map(play).sum::<usize>(), 0);
}
