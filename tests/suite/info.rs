//! `cub3d info`.

use serde_json::json;

use crate::support::{Scratch, cub};

const TWO_ROOMS: &str = "1111111\n1E00101\n1111111";

#[test]
fn json_tells_reachable_floor_from_the_rest() {
    let info = Scratch::with_map(cub(TWO_ROOMS)).run("info --json a.cub").exits(0).json();
    assert_eq!([&info["format"], &info["name"]], ["cub", "a"]);
    assert_eq!(info["levels"], json!([{ "width": 7, "height": 3, "walkable": 4, "reachable": 3 }]));
}

#[test]
fn the_text_gives_the_size_the_start_and_the_textures() {
    let run = Scratch::with_map(cub(TWO_ROOMS)).run("info a.cub").exits(0);
    for fact in ["7 x 3", "4 walkable", "3 reachable", "line:8:2", "w.xpm"] {
        assert!(run.stdout.contains(fact), "no `{fact}` in:\n{}", run.stdout);
    }
}

#[test]
fn json_for_a_broken_map_gives_its_faults() {
    let run = Scratch::with_map(cub("111\n1N0\n111")).run("info --json a.cub").exits(1);
    assert_eq!(run.faults(), ["error map-open 8:3"]);
}
