//! Readers need no disk: every format loads from files held in memory.

use std::path::Path;

use cub3d::internals::disk::Disk;
use cub3d::internals::files::{FileSource, MemoryFiles};
use cub3d::internals::formats::{self, Loaded, Loader, Options};
use cub3d::internals::render::Camera;
use cub3d::internals::texture::Picture;

use crate::support::{ROOM, board, cub, draw, load, pixel, project};

/// The project's maps and textures, under a folder that the disk does not have.
fn copy_of_the_project() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    let paths = ["maps", "textures"].into_iter().flat_map(|name| Disk.search(&project(name), 9));
    for path in paths.filter(|path| path.is_file()) {
        let name = path.strip_prefix(project("")).unwrap();
        files.insert(Path::new("nowhere").join(name), Disk.read(&path).unwrap());
    }
    files
}

fn load_from(files: &MemoryFiles, path: &str) -> Loaded {
    Loader::new(files).load(Path::new(path), &Options::default())
}

#[test]
fn each_format_loads_from_memory_as_it_does_from_the_disk() {
    let files = copy_of_the_project();
    for (name, format) in [
        ("maps/Engel.cub", "cub"),
        ("maps/Sunken_Shrine.map", "map-explorer"),
        ("maps/dry_wells/maps/Dry_Wells.fomap", "fomap"),
        ("maps/dungeons", "solarus"),
    ] {
        let both = [load_from(&files, &format!("nowhere/{name}")), load(&project(name))];
        let [in_memory, on_disk] = both.map(|loaded| {
            let map = loaded.map.expect(name);
            let view = draw(&map.world, Camera::new(map.world.start), 64, 48);
            (loaded.diagnostics, map.model.format(), map.model.json(), view)
        });
        assert_eq!((&in_memory.0, in_memory.1), (&on_disk.0, format));
        assert!(in_memory == on_disk, "{name}");
    }
}

#[test]
fn a_picture_in_memory_is_found_in_any_letter_case() {
    let mut files = MemoryFiles::default();
    files.insert("game/a.map", board(9, 9, "image board.png").into_bytes());
    files.insert("game/BOARD.PNG", Picture::from_fn(90, 90, |_, _| 0xff_ff_00_00).to_png());
    let world = load_from(&files, "./game/../game/a.map").map.unwrap().world;
    assert_eq!(pixel(&draw(&world, Camera::new(world.start), 64, 48), 32, 47) & 0xff_ff, 0);
}

#[test]
fn what_is_only_on_the_disk_is_not_found() {
    let mut files = MemoryFiles::default();
    let on_disk = project("textures/paving.png");
    files.insert("a.cub", cub(ROOM).replace("w.xpm", on_disk.to_str().unwrap()).into_bytes());
    files.insert("notes/a.txt", b"");
    for (path, message) in [
        ("a.cub", "Texture not found: paving.png"),
        ("maps/Engel.cub", "Cannot read the map"),
        ("notes", "This folder is not a map"),
    ] {
        let faults = load_from(&files, path).diagnostics;
        assert!(faults[0].message().starts_with(message), "{path}: {faults:?}");
    }
}

#[test]
fn the_built_in_map_finds_its_textures_even_by_the_classic_rules() {
    let loaded = formats::load_built_in("Engel.cub", &Options::default().strict(true));
    assert!(
        loaded.is_ok() && loaded.diagnostics.iter().all(|fault| fault.code() == "diagonal-gap")
    );
}
