//! `check` and `info` follow each exit to its map and entrance, as the engine would.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use cub3d::internals::disk::Disk;
use cub3d::internals::files::FileSource;
use cub3d::internals::formats::{Loader, Options};
use glam::ivec2;
use serde_json::{Value, json};

use super::sketch::{
    ATTIC, CAVE, CELLAR, DIALECTS, EXIT, MAP, PAINT, STAIRS, STREET, Sketch, Target, game_with,
    square_mesh, town,
};
use crate::support::Scratch;

fn street() -> Sketch {
    Sketch::yard().entrance(0, 8, 8)
}

fn cellar() -> Sketch {
    Sketch::yard().entrance(1, 5, 5).entrance(4, 9, 9).link(STAIRS, ivec2(3, 3), STREET, 0)
}

fn links(game: &Scratch) -> Value {
    game.run(&format!("info --json {MAP}")).exits(0).json()["source"]["links"].clone()
}

/// The message and the advice of the street's only fault, when its exit has this target.
#[track_caller]
fn broken(dialect: &str, map: Target, entrance: i32) -> String {
    let game = town(dialect, &street().link(EXIT, ivec2(4, 5), map, entrance), &cellar());
    let json = game.run(&format!("check --json {MAP}")).exits(0).json();
    let [fault] = &json["diagnostics"].as_array().unwrap()[..] else { panic!("{json}") };
    let place = json!([fault["severity"], fault["code"], fault["place"]]);
    assert_eq!(place, json!(["warning", "exit-broken", "hex:4:5"]));
    let text = String::from_utf8(game.read(MAP)).unwrap();
    let line = text.lines().nth(fault["line"].as_u64().unwrap() as usize - 1).unwrap();
    assert!(line.contains("ToMap") && !line.contains("Entry"), "{line}");
    format!("{} / {}", fault["message"].as_str().unwrap(), fault["help"].as_str().unwrap())
}

#[test]
fn working_links_are_listed_once_each_in_every_dialect() {
    let sketch = street().exit(12, 12).link(STAIRS, ivec2(11, 3), ATTIC, 0);
    let sketch = [ivec2(3, 3), ivec2(3, 12)]
        .into_iter()
        .fold(sketch, |it, hex| it.link(EXIT, hex, CELLAR, 4));
    for dialect in DIALECTS {
        let game = town(dialect, &sketch, &cellar());
        let want = json!([{"map": "Cellar", "entrance": 4}, {"map": "attic", "entrance": 0}]);
        assert_eq!(links(&game), want, "{dialect}");
        game.run("check --strict maps").exits(0);
    }
}

#[test]
fn a_link_that_would_do_nothing_says_why() {
    for dialect in DIALECTS {
        let words = broken(dialect, CELLAR, 2);
        assert!(words.ends_with("map Cellar has no entrance 2 / it has 1 and 4"), "{words}");
        let words = broken(dialect, CAVE, 0);
        assert!(words.contains("map cave is in another location, Hollow"), "{words}");
        let words = broken(dialect, ("vcellar", 74), 1);
        let want = match dialect {
            "classic" => {
                "no map 74 / an exit can lead only to the maps of its own location: 6 (a), 47"
            }
            _ => "no map vcellar / did you mean `cellar`?",
        };
        assert!(words.contains(want), "{words}");
    }
}

#[test]
fn a_listed_map_that_is_absent_breaks_its_links() {
    let game = town("classic", &street().link(EXIT, ivec2(4, 5), ATTIC, 0), &cellar());
    std::fs::remove_file(game.path("maps/attic.fomap")).unwrap();
    game.run(&format!("check --strict {MAP}")).exits(1).says("map attic has no file");
}

#[test]
fn a_map_away_from_its_game_has_unknown_links_and_no_warning() {
    for dialect in DIALECTS {
        let game = game_with(street().link(EXIT, ivec2(4, 5), CELLAR, 1).text(dialect));
        assert_eq!(links(&game), json!([{"map": null, "entrance": 1}]));
        game.run(&format!("check --strict {MAP}")).exits(0).says("note[exit-broken]");
    }
}

#[test]
fn in_classic_the_first_grid_on_a_hex_decides_and_paint_alone_does_nothing() {
    let stale = street().link(PAINT, ivec2(5, 5), ATTIC, 0).link(PAINT, ivec2(4, 5), CELLAR, 1);
    let sketch = stale.link(EXIT, ivec2(4, 5), CELLAR, 4);
    let to = |map: &str, entrance: i32| json!({"map": map, "entrance": entrance});
    assert_eq!(links(&town("classic", &sketch, &cellar())), json!([to("Cellar", 1)]));
    let all = json!([to("Cellar", 1), to("Cellar", 4), to("attic", 0)]);
    assert_eq!(links(&town("keyval2", &sketch, &cellar())), all);
}

#[test]
fn a_damaged_list_of_locations_or_neighbour_stops_nothing() {
    let game = town("classic", &street().link(EXIT, ivec2(4, 5), CELLAR, 1), &cellar());
    game.write("maps/Cellar.fomap", "\0\0\0");
    game.run(&format!("check --strict {MAP}")).exits(0);
    let nonsense =
        "[Area\n[Area 1]\nmap_x=\nmap_0=\nmap_1=a -\nentrance=$9 9,,1\n[Area 2]\nentrance=-1\n";
    game.write("maps/locations.cfg", nonsense);
    game.run(&format!("check {MAP}")).exits(0).says("the game has no map 47");
}

#[test]
fn hexes_of_exits_past_the_limit_are_left_out() {
    let game = game_with(Sketch::new(230).text("keyval2") + &square_mesh(EXIT, 224));
    game.run(&format!("check {MAP}")).exits(0).says("over 50000 hexes of exits");
}

/// The disk, with a list of what has been read.
#[derive(Debug, Default)]
struct Watched(Mutex<Vec<PathBuf>>);

impl FileSource for Watched {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().extend(path.canonicalize());
        Disk.read(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        Disk.is_file(path)
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        Disk.canonical(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn search(&self, root: &Path, depth: usize) -> Vec<PathBuf> {
        Disk.search(root, depth)
    }
}

#[test]
fn a_whole_game_is_checked_with_one_reading_of_each_file() {
    for dialect in DIALECTS {
        let game = town(dialect, &street().link(EXIT, ivec2(4, 5), CELLAR, 1), &cellar());
        let files = Watched::default();
        let loader = Loader::new(&files);
        for map in ["a", "attic", "cave", "Cellar"] {
            let loaded = loader.load(&game.path(&format!("maps/{map}.fomap")), &Options::default());
            assert_eq!(loaded.diagnostics, []);
        }
        let read = files.0.lock().unwrap();
        let distinct = std::collections::HashSet::<_>::from_iter(read.iter());
        assert_eq!((read.len(), distinct.len()), (7, 7), "{read:#?}");
    }
}
