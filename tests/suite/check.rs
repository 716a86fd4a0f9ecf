//! `cub3d check` on many maps, and its JSON.

use serde_json::{Value, json};

use crate::support::{ROOM, Scratch, cub, faults};

/// A `maps` folder with a broken map between two sound ones, and a file that is no map.
fn folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("maps/a.cub", cub(ROOM));
    scratch.write("maps/b/deep.cub", cub("111\n1N0\n111"));
    scratch.write("maps/c.cub", cub(ROOM));
    scratch.write("maps/notes.txt", "not a map");
    scratch
}

#[test]
fn a_folder_is_searched_recursively_with_one_object_for_each_map() {
    let run = folder().run("check --json maps").exits(1);
    let objects = run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let verdicts: Value = objects.map(|map| json!([map["path"], map["ok"]])).collect();
    assert_eq!(
        verdicts,
        json!([["maps/a.cub", true], ["maps/b/deep.cub", false], ["maps/c.cub", true]])
    );
}

#[test]
fn the_summary_counts_the_maps() {
    let run = folder().run("check maps").exits(1).says("deep.cub:8:3");
    assert!(run.stdout.contains("2 ok, 1 failed"), "{}", run.stdout);
    folder().run("check maps/a.cub maps/c.cub").exits(0);
}

#[test]
fn quiet_gives_one_line_a_map_with_its_codes() {
    let run = folder().run("check --quiet maps").exits(1);
    assert_eq!(run.stderr, "Error\n");
    assert_eq!(Vec::from_iter(run.stdout.lines())[1], "FAIL maps/b/deep.cub (1 error: map-open)");
    assert_eq!(run.stdout.lines().count(), 3);
}

#[test]
fn hide_leaves_out_warnings_and_notes_but_never_an_error() {
    let text = cub("111\n1N1\n\n11");
    assert_eq!(faults(&text, "--hide diagonal-gap"), ["warning blank-line-in-map 9:1"]);
    assert_eq!(faults(&text, "--hide diagonal-gap,blank-line-in-map"), [""; 0]);
    assert_eq!(faults(cub("111\n1N0\n111"), "--hide map-open"), ["error map-open 8:3"]);
    let denied = faults(cub("111\n1N1\n11"), "--hide diagonal-gap --deny diagonal-gap");
    assert_eq!(denied, ["error diagonal-gap 8:2"]);
}

#[test]
fn an_unreadable_file_does_not_stop_the_rest() {
    let run = folder().run("check absent.cub maps/a.cub").exits(1).says("absent.cub");
    assert!(run.stdout.contains("1 ok, 1 failed"), "{}", run.stdout);
}

#[test]
fn a_folder_with_no_maps_does_not_pass() {
    Scratch::new().run("check .").exits(1);
}

#[test]
fn json_has_the_promised_fields() {
    let scratch = Scratch::with_map(cub("111\n1N0\n111").replacen("NO w.xpm", "", 1));
    let verdict = scratch.run("check --json a.cub").json();
    let (unplaced, leak) = (&verdict["diagnostics"][0], &verdict["diagnostics"][1]);
    assert_eq!([unplaced.get("line"), unplaced.get("column")], [Some(&Value::Null); 2]);
    assert_eq!(leak["classic"], "MAPERROR4");
    assert_eq!(leak["message"], "Map is not closed");
    assert_eq!(leak["place"], "line:8:3");
}
