//! Each warning has its hex and its source line, and repeats are grouped.

use glam::{IVec2, ivec2};

use super::sketch::{
    DOOR, ENTRANCE, EXIT, FILLER, MAP, PAINT, ROCK, SCROLL_BLOCKER, Sketch, Thing, WALL, game_with,
    ring, town,
};
use crate::support::Scratch;

/// Asserts that a map has one fault, a warning with this code. Returns its line and its message.
#[track_caller]
fn only_warning(sketch: &Sketch, code: &str) -> (usize, String) {
    let run = sketch.saved().run(&format!("check --json {MAP}")).exits(0);
    let faults = run.faults();
    let [fault] = &faults[..] else { panic!("{faults:?}") };
    let place = fault.strip_prefix(&format!("warning {code} ")).expect(fault);
    let line = place.split(':').next().unwrap().parse().unwrap();
    (line, run.json()["diagnostics"][0]["message"].as_str().unwrap().to_owned())
}

/// The hex that a message ends with.
#[track_caller]
fn hex_of(message: &str) -> IVec2 {
    let (x, y) = message.rsplit(' ').next().unwrap().split_once(',').expect(message);
    ivec2(x.parse().unwrap(), y.parse().unwrap())
}

#[track_caller]
fn assert_clean(sketch: &Sketch) {
    assert_eq!(sketch.saved().run(&format!("check --json {MAP}")).faults(), [""; 0]);
}

/// A map with nothing to report.
fn plain() -> Sketch {
    Sketch::yard().entrance(0, 8, 8).exit(12, 3)
}

/// The severity and the code of each fault of a map.
fn kinds(game: &Scratch, map: &str) -> Vec<String> {
    let faults = game.run(&format!("check --json {map}")).exits(0).faults();
    faults.iter().map(|fault| fault.rsplit_once(' ').unwrap().0.to_owned()).collect()
}

#[test]
fn a_leak_is_reported_at_the_gap_in_the_scroll_blockers() {
    assert_clean(
        &Sketch::new(60).with(SCROLL_BLOCKER, ring(12, 47)).entrance(0, 30, 30).exit(31, 31),
    );
    let along = [17, 24, 30, 41];
    let gaps =
        along.into_iter().flat_map(|n| [ivec2(n, 12), ivec2(n, 47), ivec2(12, n), ivec2(47, n)]);
    for gap in gaps {
        // From the middle, and from beside the boundary, which the way out then hugs.
        for start in [ivec2(30, 30), ivec2(14, 44)] {
            let blockers = || ring(12, 47).filter(|hex| hex.distance_squared(gap) > 4);
            let sketch = Sketch::new(60)
                .with(SCROLL_BLOCKER, blockers())
                .entrance(0, start.x, start.y)
                .exit(33, 27);
            let (line, message) = only_warning(&sketch, "map-open");
            let hex = hex_of(&message);
            assert!((hex - gap).abs().max_element() <= 2, "{hex} is not {gap}, from {start}");
            let mut sides = blockers().filter(|hex| hex.distance_squared(gap) == 9);
            assert!(sides.any(|side| sketch.line_of(SCROLL_BLOCKER, side) == line), "at {gap}");
        }
    }
}

#[test]
fn a_map_with_no_boundary_leaks_at_its_edge() {
    let (line, message) =
        only_warning(&Sketch::new(20).entrance(0, 10, 3).exit(10, 15), "map-open");
    assert_eq!((line, hex_of(&message).y), (1, 0));
}

#[test]
fn with_no_entrance_the_walk_begins_at_the_editors_camera() {
    let walled_in = Sketch::new(16).with(WALL, ring(0, 15)).exit(8, 8);
    let (line, message) = only_warning(&walled_in, "no-entrance");
    assert_eq!((line, hex_of(&message)), (1, ivec2(1, 1)));
}

#[test]
fn an_entrance_is_blocked_only_if_no_hex_within_two_is_free() {
    assert_clean(&plain().with(ROCK, [ivec2(5, 5)]).entrance(2, 5, 5));
    let rocks = (3..=8).flat_map(|x| (2..=7).map(move |y| ivec2(x, y)));
    let sketch = plain().with(ROCK, rocks).entrance(2, 5, 4).entrance(2, 6, 4);
    let (line, message) = only_warning(&sketch, "entrance-blocked");
    assert_eq!((line, hex_of(&message)), (sketch.line_of(ENTRANCE, ivec2(5, 4)), ivec2(5, 4)));
    sketch.saved().run(&format!("check {MAP}")).says("the first of 2").says("by this");
}

#[test]
fn a_row_of_exits_behind_a_wall_is_one_fault_that_a_door_or_an_entrance_mends() {
    let wall = (2..14).filter(|&x| x != 7).map(|x| ivec2(x, 8));
    let open =
        Sketch::yard().with(WALL, wall).with(EXIT, (5..8).map(|x| ivec2(x, 12))).entrance(0, 8, 4);
    let sealed = open.clone().with(WALL, [ivec2(7, 8)]);
    let (line, message) = only_warning(&sealed, "exit-unreachable");
    assert_eq!((line, hex_of(&message)), (sealed.line_of(EXIT, ivec2(5, 12)), ivec2(5, 12)));
    assert!(message.contains("3 hexes"), "{message}");
    assert_clean(&open.with(DOOR, [ivec2(7, 8)]));
    assert_clean(&sealed.entrance(1, 11, 11));
}

#[test]
fn an_unknown_or_mistyped_prototype_is_reported_once() {
    for (thing, words) in [
        (Thing(777, "nothing", 11, 0), "Unknown prototype 777"),
        (Thing(WALL.0, WALL.1, 8, 0), "5001 is scenery, but is placed as an item"),
        (Thing(DOOR.0, DOOR.1, 11, 0), "2002 is an item, but is placed as scenery"),
    ] {
        let hexes = [ivec2(4, 5), ivec2(5, 5), ivec2(9, 9)];
        let sketch = plain().with(thing, hexes);
        let (line, message) = only_warning(&sketch, "unknown-proto");
        assert_eq!((line, hex_of(&message)), (sketch.line_of(thing, hexes[0]), hexes[0]));
        sketch.saved().run(&format!("check {MAP}")).says("the first of 3").says(words);
    }
}

#[test]
fn objects_off_the_map_are_reported_once() {
    let sketch = plain().with(ROCK, [ivec2(16, 3), ivec2(-1, 2)]);
    let (line, message) = only_warning(&sketch, "off-map");
    assert_eq!(line, sketch.line_of(ROCK, ivec2(16, 3)));
    assert!(message.contains("hex 16,3"), "{message}");
}

#[test]
fn an_exit_that_is_cut_off_is_no_warning_while_another_leads_the_same_way() {
    let sealed = plain().with(WALL, (2..14).map(|x| ivec2(x, 10)));
    assert_clean(&sealed.clone().exit(5, 12));
    let long = sealed.with(EXIT, (2..14).map(|x| ivec2(x, 12)));
    assert_eq!(kinds(&long.saved(), MAP), ["note exit-unreachable"]);
}

#[test]
fn a_way_out_that_crosses_an_exit_is_no_leak() {
    let gap = |hex: &IVec2| *hex == ivec2(7, 1);
    let open = Sketch::new(16).with(WALL, ring(1, 14).filter(|it| !gap(it))).entrance(0, 8, 8);
    let leaking = open.clone().exit(12, 12).saved();
    assert_eq!(kinds(&leaking, MAP), ["warning map-open", "warning wall-gap"]);
    let sketch = open.exit(7, 1);
    assert_clean(&sketch);
    assert!(sketch.world().closure()[0].leaks.is_empty());
}

#[test]
fn a_scroll_area_may_hang_over_the_edge() {
    let with_area = |area: &str| {
        let text = Sketch::new(20).entrance(0, 10, 10).exit(12, 12).text("keyval2");
        game_with(text.replacen("Size", &format!("ScrollAxialArea = {area}\nSize"), 1))
    };
    assert_eq!(kinds(&with_area("-15 -50 20 200"), MAP), [""; 0]);
    assert_eq!(kinds(&with_area("100 100 20 20"), MAP), ["warning map-open"]);
}

#[test]
fn what_is_normal_in_a_template_is_a_note() {
    let game = town("classic", &plain(), &Sketch::new(20));
    game.write("maps/template.fomap", Sketch::new(20).text("classic"));
    let codes = ["map-open", "no-entrance", "no-exit"];
    assert_eq!(kinds(&game, "maps/Cellar.fomap"), codes.map(|code| format!("warning {code}")));
    assert_eq!(kinds(&game, "maps/template.fomap"), codes.map(|code| format!("note {code}")));
    game.run("check --strict maps/template.fomap").exits(0);
}

#[test]
fn a_map_with_no_exit_is_a_warning_unless_a_script_could_lead_out() {
    let sketch = Sketch::yard().entrance(0, 8, 8);
    assert_eq!(only_warning(&sketch, "no-exit").0, 1);
    let scripted = sketch.text("classic").replacen("Time", "ScriptModule lift\nTime", 1);
    assert_eq!(kinds(&game_with(scripted), MAP), ["note no-exit"]);
}

#[test]
fn entrance_0_is_needed_where_players_come_from_the_world_map() {
    let sketch = Sketch::yard().entrance(1, 8, 8).exit(3, 3);
    assert_eq!(only_warning(&sketch, "no-entrance").1, "The map has no entrance 0");
    for dialect in ["classic", "keyval2"] {
        let game = town(dialect, &sketch, &sketch);
        game.run(&format!("check {MAP}")).says("no entrance 0").says("`Tinpot` sends players");
        assert_eq!(kinds(&game, "maps/Cellar.fomap"), [""; 0]);
    }
}

#[test]
fn paint_needs_an_exit_grid_under_it_in_the_older_dialects() {
    let painted = plain().with(PAINT, [ivec2(4, 11), ivec2(6, 11)]);
    let (line, message) = only_warning(&painted, "exit-painted");
    assert_eq!((line, hex_of(&message)), (painted.line_of(PAINT, ivec2(4, 11)), ivec2(4, 11)));
    assert_eq!(kinds(&game_with(painted.text("keyval2")), MAP), [""; 0]);
    assert_clean(&painted.exit(5, 11));
}

#[test]
fn a_wall_that_lacks_its_fillers_has_a_gap() {
    let row = |columns: &[i32]| Vec::from_iter(columns.iter().map(|&x| ivec2(x, 6)));
    let pieces = plain().with(WALL, row(&[2, 4, 6, 8, 10, 11, 13]));
    let with_door = pieces.clone().with(DOOR, row(&[12]));
    assert_clean(&with_door.clone().with(FILLER, row(&[3, 5, 7, 9])));

    let (_, message) = only_warning(&with_door.clone().with(FILLER, row(&[3, 5, 9])), "wall-gap");
    assert_eq!(hex_of(&message), ivec2(7, 6));
    assert_eq!(hex_of(&only_warning(&with_door, "wall-gap").1), ivec2(3, 6));
    // With no other way through, they may be pillars.
    assert_eq!(kinds(&pieces.with(WALL, row(&[12])).saved(), MAP), ["note wall-gap"]);
}

#[test]
fn every_fault_can_be_visited_however_far_it_is_from_the_playable_area() {
    let far = [ivec2(110, 115), ivec2(3, 100)];
    let sketch = Sketch::new(120).with(WALL, ring(40, 53)).entrance(0, 45, 45);
    let game = sketch.with(EXIT, [far[0]]).with(Thing(777, "nothing", 11, 0), [far[1]]).saved();
    let json = game.run(&format!("check --json {MAP}")).json();
    let places = json["diagnostics"].as_array().unwrap().iter().map(|it| it["place"].as_str());
    assert_eq!(Vec::from_iter(places), [Some("hex:110:115"), Some("hex:3:100")]);
    for hex in far {
        game.run(&format!("render {MAP} --at hex:{}:{} --size 32x32 -o a.png", hex.x, hex.y))
            .exits(0);
    }
}

#[test]
fn scenery_that_a_game_draws_as_an_exit_is_a_way_out() {
    let game =
        Sketch::yard().entrance(0, 8, 8).with(Thing(4053, "edge", 11, 0), [ivec2(3, 3)]).saved();
    let protos = String::from_utf8(game.read("proto/items/all.fopro")).unwrap();
    game.write(
        "proto/items/all.fopro",
        protos + "[Proto]\nProtoId=4053\nType=11\nPicMap=art\\exit_new.fofrm\n",
    );
    assert_eq!(kinds(&game, MAP), [""; 0]);
}

#[test]
fn a_flood_of_faults_is_counted() {
    let unknown =
        |sketch: Sketch, id: u32| sketch.with(Thing(10_000 + id, "", 11, 0), [ivec2(4, 4)]);
    (0..6000)
        .fold(plain(), unknown)
        .saved()
        .run(&format!("check {MAP}"))
        .says("5800 more like this");
}
