//! `--guess`: maps in their authors' own dialects.

use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loader, Options, with_guess};
use cub3d::internals::render::Camera;
use cub3d::internals::texture::{Art, Picture};
use cub3d::internals::world::{MaterialId, World};
use glam::IVec2;

use crate::geometry::random_grid;
use crate::support::*;

const RED: u32 = 0xff_00_00;
const BLUE: u32 = 0x00_00_ff;

/// `Z` stands in a room, and `A` in a doorway.
const OWN_LETTERS: &str = "1111111\n10Z0001\n111A111\n100N001\n1111111";

/// A room with an `X` in the middle, where its place tells nothing.
const LONE_X: &str = "11111\n10001\n10X01\n1N001\n11111";

/// A folder with this map, and some red and blue pictures for it to name.
fn folder(text: &str) -> Scratch {
    let scratch = Scratch::with_map(text);
    let reds = ["red", "door1", "door_open", "floor", "sky"].map(|name| (name, RED));
    let blues = ["blue", "door2", "porte", "ceiling"].map(|name| (name, BLUE));
    for (name, rgb) in reds.into_iter().chain(blues) {
        scratch.write(&format!("{name}.png"), Picture::new(1, 1, vec![0xff << 24 | rgb]).to_png());
    }
    scratch
}

/// The legend of a map that must open, written as `--legend` takes it.
#[track_caller]
fn legend(text: &str, flags: &str) -> String {
    let info = folder(text).run(&format!("info --json a.cub {flags}")).exits(0).json();
    let pairs = info["source"]["legend"].as_object().unwrap().iter();
    Vec::from_iter(pairs.map(|(key, it)| format!("{key}={}", it.as_str().unwrap()))).join(",")
}

#[track_caller]
fn guessed(text: &str) -> Arc<World> {
    let scratch = folder(text);
    assert!(!load(&scratch.path("a.cub")).is_ok(), "it needs no guess");
    let loaded =
        Loader::new(&Disk).load(&scratch.path("a.cub"), &with_guess(Options::default(), true));
    assert!(loaded.is_ok(), "{:#?}", loaded.diagnostics);
    loaded.map.unwrap().world
}

/// The first pixel of each frame.
fn colours(world: &World, material: MaterialId) -> Vec<u32> {
    world.materials[material].frames.iter().map(|frame| frame.get(0, 0) & 0xff_ff_ff).collect()
}

#[test]
fn the_header_is_believed_first() {
    for (line, meaning) in [
        ("W_X red.png", "wall"),
        ("DOOR_X red.png", "door"),
        ("T X brick.png", "wall"),
        ("X doors/red.png", "door"),
        ("X wall_torch.xpm", "sprite"),
        ("B_X lava.xpm", "floor"),
    ] {
        assert_eq!(legend(&format!("{line}\n{}", cub(LONE_X)), "--guess"), format!("X={meaning}"));
    }
    let torch_in_doorway = format!("TORCH red.png\n{}", cub(&OWN_LETTERS.replace('A', "T")));
    assert_eq!(legend(&torch_in_doorway, "--guess"), "T=sprite,Z=sprite");
}

#[test]
fn then_the_place_decides_and_a_sprite_is_the_default() {
    for (grid, expected) in [
        (OWN_LETTERS, "A=door,Z=sprite"),
        (LONE_X, "X=sprite"),
        ("11211\n10001\n10N01\n11111", "2=wall"),
        ("22322\n20003\n20N02\n22222", "2=wall,3=wall"),
        ("1111111\n1000001\n1XXXX01\n1N00001\n1111111", "X=wall"),
        ("2222222\n2N00002\n2222202\n2000002\n2022222\n2000002\n2222222", "2=wall"),
        ("1111111\n1000001\n10XXX01\n10X0001\n10XXX01\n1N00001\n1111111", "X=wall"),
        ("1111111\n1000001\n1033301\n1000001\n10ccc01\n1N00001\n1111111", "3=wall,c=sprite"),
        ("1111111\n1000001\n10eee01\n10eee01\n1N00001\n1111111", "e=sprite"),
        ("XXXX1\nX0N0X\nXXXXX", "X=wall"),
        ("ABAB\n1N01\n1111", "A=wall,B=wall"),
        ("#####\n#N00#\n#####", "#=wall"),
        ("11411\n10001\n10501\n1N001\n11111", "4=wall,5=wall"),
        ("11111\n1...1\n1.P.1\n11111", ".=floor,P=player"),
        ("11111\n1E0E1\n10N01\n11111", "E=sprite"),
    ] {
        assert_eq!(legend(&cub(grid), "--guess"), expected, "{grid}");
    }
}

#[test]
fn the_authors_pictures_are_used() {
    for line in ["W2 blue.png", "T 2 blue.png", "B_2 blue.png", "2 blue.png", "W2: blue.png"] {
        let world = guessed(&format!("W1 red.png\n{line}\n11211\n10N01\n11111"));
        let walls = [1, 2].map(|x| colours(&world, wall_at(&world, x, 0)));
        assert_eq!(walls, [[RED], [BLUE]], "{line}");
    }
}

#[test]
fn several_pictures_for_one_thing_are_an_animation() {
    for (lines, x) in [
        ("NO red.png\nNO blue.png", 1),
        ("NO red.png blue.png", 1),
        ("3 red.png blue.png", 2),
        ("W3 red.png\nW3 blue.png", 2),
        ("3 red.png,blue.png", 2),
        ("3 2 red.png blue.png", 2),
    ] {
        let world = guessed(&format!("{lines}\n11311\n10N01\n11111"));
        assert_eq!(colours(&world, wall_at(&world, x, 0)), [RED, BLUE], "{lines}");
    }
}

#[test]
fn keys_that_count_from_one_are_frames_or_kinds_and_not_characters() {
    const GRID: &str = "11111\n12031\n11A11\n10N01\n11111";
    let world = guessed(&format!("D1 door1.png\nD2 door2.png\nS1 blue.png\nS2 red.png\n{GRID}"));
    let level = &world.levels[0];
    assert_eq!(colours(&world, level.segments[0].material), [RED, BLUE]);
    let sprites = level.props.iter().map(|prop| colours(&world, prop.sprite.material));
    assert_eq!(Vec::from_iter(sprites), [[BLUE], [RED]]);
}

#[test]
fn a_dialects_own_keys_give_the_floor_ceiling_sky_and_door() {
    let lines = "TF floor.png\nTC ceiling.png\nDO door_open.png\nPO porte.png";
    let world = guessed(&format!("{lines}\n{OWN_LETTERS}"));
    let (level, tile) = (&world.levels[0], world.levels[0].tiles.get(IVec2::ONE));
    let materials = [tile.floor, tile.ceiling, level.segments[0].material];
    assert_eq!(materials.map(|it| colours(&world, it)), [[RED], [BLUE], [BLUE]]);

    let world = guessed(&format!("SK sky.png\nN red.png\nS blue.png\n{ROOM}"));
    assert_eq!(world.levels[0].tiles.get(IVec2::ONE).ceiling, MaterialId::SKY);
    assert_eq!(colours(&world, world.levels[0].appearance.atmosphere.sky), [RED]);
}

#[test]
fn hundreds_of_characters_are_guessed_below_hundreds_of_keys() {
    let keys = String::from_iter((0..200).map(|key| format!("Q{key}q {}.xpm\n", "x_".repeat(100))));
    let sprites = String::from_iter(('一'..).take(200).flat_map(|sprite| [sprite, '0']));
    let (wall, floor) = ("1".repeat(404), "0".repeat(400));
    let grid = format!("{wall}\n1N{floor}01\n10{sprites}01\n10{floor}01\n{wall}");
    assert_eq!(legend(&(keys + &cub(&grid)), "--guess").matches("=sprite").count(), 200);
}

#[test]
fn a_map_that_needs_no_guess_looks_the_same_with_one() {
    let path = project("maps/Keep.cub");
    let [plain, with_flag] = [false, true].map(|guess| {
        let loaded = Loader::new(&Disk).load(&path, &with_guess(Options::default(), guess));
        let world = loaded.map.unwrap().world;
        draw(&world, Camera::new(world.start), 96, 54)
    });
    assert!(plain == with_flag);
}

#[test]
fn colours_may_be_on_walls_and_written_loosely() {
    for colour in ["0,-0,255", "0 0 +255", "#0000ff"] {
        let world = guessed(&format!("NO 255,0,0\nF {colour}\n{ROOM}"));
        assert_eq!(colours(&world, wall_at(&world, 1, 0)), [RED]);
        assert_eq!(colours(&world, world.levels[0].tiles.get(IVec2::ONE).floor), [BLUE]);
    }
    assert_eq!(
        faults(cub(ROOM).replace("0,0,1", "0,0,256"), "--guess"),
        ["error colour-range 5:7"]
    );
}

#[test]
fn what_is_missing_is_built_in_with_a_warning() {
    assert_eq!(faults(ROOM, "--guess"), ["warning missing-identifier"; 6]);
    let text = format!("X torch.xpm\n{}", cub(LONE_X).replacen("w.xpm", "brick.xpm", 1));
    let lost = faults(&text, "--guess --hide guess");
    assert_eq!(lost, ["warning texture-not-found 1:3", "warning texture-not-found 2:4"]);
    let world = guessed(&text);
    assert!(shows(&world, wall_at(&world, 1, 0), Art::Brick.picture()));
    assert!(shows(&world, world.levels[0].props[0].sprite.material, Art::Torch.picture()));
}

#[test]
fn the_guess_is_printed_as_a_legend_which_overrides_it() {
    let text = cub(OWN_LETTERS);
    let scratch = folder(&text);
    for command in ["check", "info", "fix", "plan -o p.png", "render -o r.png", "convert -o b.cub"]
    {
        let run = scratch.run(&format!("{command} a.cub --guess")).exits(0);
        run.says("Guessed --legend").says("A=door,Z=sprite");
    }
    assert_eq!(legend(&text, "--legend A=door,Z=sprite"), "A=door,Z=sprite");
    assert_eq!(legend(&text, "--guess --legend Z=wall"), "A=door,Z=wall");
    scratch.run("check a.cub --guess --strict").exits(2);
}

#[test]
fn a_guess_that_may_hide_a_leak_says_so() {
    for (grid, place) in [
        ("11X11\n10N01\n11111", "7:3"),
        ("11D11\n10N01\n11111", "7:3"),
        ("11111\n1   1\n1 N 1\n11111", "8:2"),
        ("1 1 1\n1 N 1\n1 1 1", "7:1"),
    ] {
        let expected = [format!("warning guessed-closed {place}")];
        assert_eq!(faults(cub(grid), "--guess --hide guess"), expected, "{grid}");
    }
    assert_eq!(faults(cub(OWN_LETTERS), "--guess --hide guess"), [""; 0]);
}

#[test]
fn a_plain_leak_is_never_guessed_away_in_silence() {
    let (scratch, loader) = (Scratch::new(), Loader::new(&Disk));
    let mut verdicts = [0; 2];
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let grid = random_grid(&mut random, "1111111111111111111110X2D ", "00000000XZ2D111 ");
        let path = scratch.write("a.cub", cub(&grid));
        let open = scratch.write("b.cub", cub(&grid.replace(['X', 'Z'], "0")));
        let loaded = loader.load(&path, &with_guess(Options::default(), true));
        let warns = loaded.diagnostics.iter().any(|fault| fault.code() == "guessed-closed");
        if loaded.is_ok() {
            assert!(warns || load(&open).is_ok(), "seed {seed}:\n{grid}");
            verdicts[usize::from(warns)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 5), "{verdicts:?}");
}
