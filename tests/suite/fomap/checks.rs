//! Each warning has its hex and its source line, and repeats are grouped.

use glam::{IVec2, ivec2};

use super::sketch::{DOOR, ENTRANCE, EXIT, MAP, ROCK, SCROLL_BLOCKER, Sketch, Thing, WALL, ring};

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

#[test]
fn a_leak_is_reported_at_the_gap_in_the_scroll_blockers() {
    assert_clean(&Sketch::new(60).with(SCROLL_BLOCKER, ring(12, 47)).entrance(0, 30, 30));
    let along = [17, 24, 30, 41];
    let gaps =
        along.into_iter().flat_map(|n| [ivec2(n, 12), ivec2(n, 47), ivec2(12, n), ivec2(47, n)]);
    for gap in gaps {
        // From the middle, and from beside the boundary, which the way out then hugs.
        for start in [ivec2(30, 30), ivec2(14, 44)] {
            let blockers = || ring(12, 47).filter(|hex| hex.distance_squared(gap) > 4);
            let sketch =
                Sketch::new(60).with(SCROLL_BLOCKER, blockers()).entrance(0, start.x, start.y);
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
    let (line, message) = only_warning(&Sketch::new(20).entrance(0, 10, 3), "map-open");
    assert_eq!((line, hex_of(&message).y), (1, 0));
}

#[test]
fn with_no_entrance_the_walk_begins_at_the_editors_camera() {
    let walled_in = Sketch::new(16).with(WALL, ring(0, 15));
    let (line, message) = only_warning(&walled_in, "no-entrance");
    assert_eq!((line, hex_of(&message)), (1, ivec2(1, 1)));
}

#[test]
fn blocked_entrances_are_grouped_by_number() {
    let rocks = [ivec2(4, 5), ivec2(6, 5)];
    let sketch =
        Sketch::yard().with(ROCK, rocks).entrance(0, 8, 8).entrance(2, 4, 5).entrance(2, 6, 5);
    let (line, message) = only_warning(&sketch, "entrance-blocked");
    assert_eq!((line, hex_of(&message)), (sketch.line_of(ENTRANCE, rocks[0]), rocks[0]));
    sketch.saved().run(&format!("check {MAP}")).says("the first of 2").says("by this");
    assert!(message.starts_with("Entrance 2 is blocked at hex 4,5"), "{message}");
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
    let wall_as_item = Thing(WALL.0, WALL.1, 8, 0);
    for thing in [Thing(777, "nothing", 11, 0), wall_as_item] {
        let hexes = [ivec2(4, 5), ivec2(5, 5), ivec2(9, 9)];
        let sketch = Sketch::yard().entrance(0, 8, 8).with(thing, hexes);
        let (line, message) = only_warning(&sketch, "unknown-proto");
        assert_eq!((line, hex_of(&message)), (sketch.line_of(thing, hexes[0]), hexes[0]));
        sketch.saved().run(&format!("check {MAP}")).says("the first of 3");
    }
}

#[test]
fn objects_off_the_map_are_reported_once() {
    let sketch = Sketch::yard().entrance(0, 8, 8).with(ROCK, [ivec2(16, 3), ivec2(-1, 2)]);
    let (line, message) = only_warning(&sketch, "off-map");
    assert_eq!(line, sketch.line_of(ROCK, ivec2(16, 3)));
    assert!(message.contains("hex 16,3"), "{message}");
}
