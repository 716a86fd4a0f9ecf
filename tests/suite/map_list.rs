//! Choosing a map from the menu.

use std::fs;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{self, Options};
use cub3d::internals::host::Maps;
use cub3d::internals::play::{self, MapId};
use cub3d::internals::render::hud::{Caption, Tone};
use glam::IVec2;
use walkdir::WalkDir;

use crate::support::*;

const LIST: &str = "P Down Down Enter";

/// `a.cub` and `b.cub` are sound, `leaky.cub` has a hole, and `nothing.cub` is empty.
fn folder() -> Scratch {
    let scratch = Scratch::with_map(cub(ROOM));
    scratch.write("b.cub", cub(HALL));
    scratch.write("leaky.cub", cub("1111\n1N00\n1111\n"));
    scratch.write("nothing.cub", "");
    scratch.write("below/c.cub", cub(ROOM));
    scratch
}

#[test]
fn every_shipped_map_is_built_in_and_looks_as_its_file_does() {
    let root = project("maps");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let shipped = files.filter(|it| formats::is_map(it) && !it.starts_with(root.join("broken")));
    let names = shipped.map(|path| {
        formats::built_in_path(path.strip_prefix(&root).unwrap()).expect("it is built in")
    });
    for name in names.chain(["broken/Engel.cub"]) {
        let [built_in, file] =
            [formats::load_built_in(name, &Options::default()), load(&root.join(name))].map(
                |loaded| {
                    play::preview(MapId::BuiltIn(name), &loaded, None, Some(IVec2::new(96, 54)))
                },
            );
        assert_eq!(built_in.verdict, if name.starts_with("broken") { "1 error" } else { "ok" });
        assert!(built_in.picture.is_some() && built_in.picture == file.picture, "{name}");
    }
}

#[test]
fn the_list_has_the_built_in_maps_and_the_neighbours_with_their_verdicts() {
    let folder = folder();
    let mut game = Hosted::new(&folder.path("b.cub"), None);
    game.type_keys(LIST);
    for line in
        ["Keep.cub ok", "a.cub ok", "leaky.cub 1 error", "nothing.cub 1 error", "b, 7 x 7 cells"]
    {
        game.wait_for(line);
    }
    assert!(!says(&mut game, "c.cub"));
    game.type_keys("Down");
    game.wait_for("Map is not closed");
}

#[test]
fn a_chosen_map_is_played_and_followed() {
    let folder = folder();
    let mut game = Hosted::new(&folder.path("a.cub"), None);
    game.type_keys(LIST);
    game.click("b.cub");
    assert!(game.game().world().name == "b" && !game.is_paused());
    folder.write("b.cub", cub("11111\n10001\n100N1\n11111\n"));
    game.wait(0.25);
    assert_eq!(game.game().level().tiles.size(), IVec2::new(5, 4));
}

#[test]
fn the_opening_hint_waits_for_a_map_to_be_chosen() {
    let folder = folder();
    let mut game = Hosted::new(&folder.path("a.cub"), None);
    game.type_keys(LIST);
    game.greet(Caption::new(Tone::Plain, "Click to look", ""));
    game.wait(10.0);
    game.click("b.cub");
    game.wait(0.25);
    assert!(words(&game.captions().notice).starts_with("Click to look"));
}

#[test]
fn a_broken_map_is_inspected_and_one_with_no_grid_leaves_the_list_open() {
    let folder = folder();
    let mut game = Hosted::new(&folder.path("a.cub"), None);
    game.type_keys(&format!("{LIST} End Enter"));
    assert!(game.game().world().name == "a" && says(&mut game, "Choose a map"));
    fs::remove_file(folder.path("b.cub")).unwrap();
    game.type_keys("Up Up Enter");
    game.wait_for("Cannot read the map");
    game.type_keys("Down Enter");
    assert!(words(&game.captions().banner).starts_with("Map is not closed") && !game.is_paused());
}

#[test]
fn a_map_that_only_needs_a_guess_is_offered_on_a_key() {
    let folder = folder();
    let grid = "11111\n10Z01\n11A11\n10N01\n11111\n";
    folder.write("own.cub", cub(grid));
    let mut game = Hosted::new(&folder.path("a.cub"), None);
    game.type_keys(&format!("{LIST} End Up"));
    game.wait_for("Empty map");
    game.type_keys("G Down");
    game.wait_for("opens it with a guess");
    game.greet(Caption::new(Tone::Plain, "Click to look", ""));
    game.type_keys("G");
    assert!(game.game().world().name == "own" && game.captions().banner.is_none());
    assert_eq!(game.game().level().segments.len(), 1);
    game.wait(0.25);
    assert!(words(&game.captions().notice).contains("A=door,Z=sprite"));

    folder.write("own.cub", cub(&grid.replace("10Z01", "1ZZ0A")));
    game.wait(0.25);
    assert_eq!(game.game().level().props.len(), 2, "a reload guesses too");
    assert!(words(&game.captions().notice).contains("may hide a leak"));
}

#[test]
fn a_long_list_scrolls_and_names_stay_text() {
    let folder = Scratch::with_map(cub(ROOM));
    (0..200).for_each(|number| _ = folder.write(&format!("m{number:03}.cub"), cub(ROOM)));
    folder.write("z\u{1b}[2J.cub", cub(ROOM));
    let mut game = Hosted::new(&folder.path("a.cub"), None);
    game.type_keys(&format!("{LIST} End"));
    game.wait_for("m199.cub ok");
    assert!(says(&mut game, "z␛[2J.cub") && !says(&mut game, "m100.cub"));
    game.type_keys("Down");
    assert!(says(&mut game, "Built in"));
}

#[test]
fn a_folder_is_played_unless_it_has_no_maps_or_is_one() {
    let folder = folder();
    folder.write("notes/notes.txt", "");
    // Playing gets as far as looking for somewhere to draw.
    folder.run("below").exits(3).says("cannot open a window");
    folder.run("notes").exits(1).says("This folder is not a map");
    let is_a_list = |path| Maps::under(&Disk, &project(path), Options::default()).is_some();
    assert_eq!(
        ["maps", "maps/dry_wells", "maps/dungeons", "maps/Engel.cub"].map(is_a_list),
        [true, true, false, false]
    );
}
