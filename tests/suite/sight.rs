//! Line of sight, against the rules followed to the letter: every pair of points, every blocker.

use cub3d::internals::world::cells_between;
use cub3d::internals::world::sight::{Area, Sweep};
use glam::{DVec2, IVec2};
use serde_json::json;

use crate::geometry::touch;
use crate::support::{Scratch, board, board_world, square};

const WIDTH: i32 = 5;
const HEIGHT: i32 = 4;

type Line = [DVec2; 2];

/// A board in the file's own coordinates, where y points north.
#[derive(Default)]
struct Oracle {
    statements: String,
    walls: Vec<Line>,
    solid: Vec<IVec2>,
    smoke: Vec<IVec2>,
    forests: Vec<IVec2>,
}

/// Between the file's rows and the world's.
fn flipped(at: IVec2) -> IVec2 {
    at.with_y(HEIGHT - 1 - at.y)
}

/// North, east, south and west.
fn sides(at: IVec2) -> [Line; 4] {
    let corners = [IVec2::Y, IVec2::ONE, IVec2::X, IVec2::ZERO].map(|it| (at + it).as_dvec2());
    [0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]])
}

fn is_on_border([a, b]: Line) -> bool {
    (a.x == b.x && a.x % f64::from(WIDTH) == 0.0) || (a.y == b.y && a.y % f64::from(HEIGHT) == 0.0)
}

impl Oracle {
    fn add_something(&mut self, random: &mut fastrand::Rng) {
        let mut anywhere = || IVec2::new(random.i32(0..WIDTH), random.i32(0..HEIGHT));
        let (at, other) = (anywhere(), anywhere());
        let tags =
            ["wall north", "wall east", "solid", "elemental_wall", "smoke", "forest", "thinwall"];
        let tag = random.choice(tags).unwrap();
        self.statements += &format!("\n{tag} {}", square(flipped(at), HEIGHT));
        match tag {
            "wall north" => self.walls.push(sides(at)[0]),
            "wall east" => self.walls.push(sides(at)[1]),
            "smoke" => self.smoke.push(at),
            "forest" => self.forests.push(at),
            "thinwall" => {
                self.statements += &format!(" {}+1/2+1", square(flipped(other), HEIGHT));
                self.walls.push([at.as_dvec2(), other.as_dvec2() + DVec2::new(0.5, 1.0)]);
            }
            _ => {
                self.walls.extend(sides(at));
                self.solid.extend((tag == "solid").then_some(at));
            }
        }
    }

    fn sees(&self, source: IVec2, target: IVec2, smoke_blocks: bool) -> bool {
        if source == target || self.solid.contains(&source) || self.solid.contains(&target) {
            return false;
        }
        let (low, high) = (source.min(target), source.max(target));
        let distant = (high - low).max_element() > 1;
        let in_box =
            |&line: &Line| cells_between(low, high).flat_map(sides).any(|side| touch(line, side));
        let smoke = self.smoke.iter().filter(|_| smoke_blocks && distant).flat_map(|&it| sides(it));
        let blockers = self.walls.iter().copied().chain(smoke).filter(|&it| !is_on_border(it));
        let blockers: Vec<Line> = blockers.filter(in_box).collect();
        let is_clear = |line: Line| !blockers.iter().any(|&blocker| touch(line, blocker));

        let slanted = blockers.iter().any(|[a, b]| a.x != b.x && a.y != b.y);
        let steps = if slanted { 64 } else { 32 };
        let falling = (source.x < target.x) == (source.y < target.y);
        let [from, to] = [source, target].map(|at| {
            let offsets =
                (0..=512).step_by(512 / steps).chain([1, 511]).map(|k| f64::from(k) / 512.0);
            let points =
                offsets.map(|t| at.as_dvec2() + DVec2::new(t, if falling { 1.0 - t } else { t }));
            points.filter(|&it| !slanted || is_clear([it, at.as_dvec2() + 0.5])).collect::<Vec<_>>()
        });
        let is_wooded = |line: Line| {
            let between = |at: &IVec2| at.clamp(low, high) == *at && ![source, target].contains(at);
            let crossed = |at| sides(at).iter().filter(|&&side| touch(line, side)).count() >= 2;
            distant && self.forests.iter().copied().filter(between).any(crossed)
        };
        from.iter().any(|&a| to.iter().any(|&b| is_clear([a, b]) && !is_wooded([a, b])))
    }
}

#[test]
fn sight_agrees_with_trying_every_pair_of_points() {
    let squares = || cells_between(IVec2::ZERO, IVec2::new(WIDTH, HEIGHT) - 1);
    let mut answers = [0, 0];
    for seed in 0..30 {
        let (mut random, mut oracle) = (fastrand::Rng::with_seed(seed), Oracle::default());
        (0..random.usize(2..9)).for_each(|_| oracle.add_something(&mut random));
        let (world, smoke) = (board_world(&board(WIDTH, HEIGHT, &oracle.statements)), seed % 3 > 0);
        for source in squares() {
            let sight = world.levels[0].sight.as_ref().unwrap();
            let visible = sight.visible_from(Area::square(source), &sight.conditions(smoke, &[]));
            for target in squares() {
                let expected = oracle.sees(flipped(source), flipped(target), smoke);
                let pair = [source, target].map(|cell| square(cell, HEIGHT));
                assert_eq!(
                    visible[target], expected,
                    "seed {seed}, {pair:?}:{}",
                    oracle.statements
                );
                answers[usize::from(expected)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 2000), "{answers:?}");
}

#[test]
fn the_command_answers_as_text_json_and_a_plan() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(6, 1, "smoke A3\nsolid A6"));
    let sight = |arguments: &str| scratch.run(&format!("sight a.map {arguments}"));
    assert_eq!(sight("a1 -o p.png").exits(0).stdout, "A1 sees 1 square\nA2\n");
    assert!(scratch.picture("p.png").width() > 100);
    assert_eq!(sight("A1-A2 --json").json(), json!({ "source": "A1-A2", "visible": ["A3"] }));
    assert_eq!(sight("A1 --no-smoke --json").json()["visible"], json!(["A2", "A3", "A4", "A5"]));
    assert_eq!(sight("--all --json").json(), json!({ "pairs": 8 }));
    sight("A6").exits(2).says("solid rock");
    sight("B1").exits(2).says("A1-A6");
}

#[test]
fn two_squares_get_a_yes_or_a_no_with_the_reason() {
    let scratch = Scratch::new();
    let statements = "solid A3\nwall east B3\nsmoke C3\nforest D3\nelemental_wall E3";
    scratch.write("a.map", board(5, 6, statements));
    let sight = |arguments: &str| scratch.run(&format!("sight a.map {arguments}")).exits(0);
    for (squares, answer) in [
        ("A1 A5", "A1 does not see A5: rock is in the way"),
        ("B1 B5", "B1 does not see B5: a wall is in the way"),
        ("C1 C5", "C1 does not see C5: smoke is in the way"),
        ("C1 C5 --no-smoke", "C1 sees C5"),
        ("D1 D5", "D1 does not see D5: forest is in the way"),
        ("E1 E5", "E1 does not see E5: an elemental wall is in the way"),
        ("E1-F2 F5 -o p.png", "E1-F2 sees F5"),
        ("A1 A3", "A1 does not see A3: that is solid rock"),
        ("A1 A1", "A1 does not see A1: it stands there"),
    ] {
        assert_eq!(sight(squares).stdout.trim_end(), answer);
    }
    assert_eq!(
        sight("f1 f5 --json").json(),
        json!({"source": "F1", "target": "F5", "visible": true})
    );
    assert_eq!(sight("A1 A5 --json").json()["visible"], false);
    scratch.run("sight a.map A1 G1").exits(2).says("G1 is not a square");
}

#[test]
fn a_creature_that_cannot_stand_there_is_warned_of() {
    let scratch = Scratch::new();
    scratch.write("a.map", board(6, 4, "solid A6\nwall east A1\nthinwall C3 C3+0+1/2"));
    let warning = |area: &str| scratch.run(&format!("sight a.map {area} --json")).exits(0).stderr;
    assert_eq!(
        warning("A1-B2"),
        "warning: a creature cannot stand on A1-B2: a wall parts A1 from A2\n"
    );
    assert!(warning("A5-B6").ends_with("A6 is solid rock\n"));
    // A wall along its side, and half a wall inside it, are no hindrance.
    assert_eq!([warning("A2-B3"), warning("C2-D3")], ["", ""]);
}

#[test]
fn a_sweep_and_a_verdict_agree_with_the_whole_answer_and_prove_it() {
    let size = IVec2::new(WIDTH, HEIGHT);
    for seed in 0..30 {
        let (mut random, mut oracle) = (fastrand::Rng::with_seed(seed), Oracle::default());
        (0..random.usize(2..9)).for_each(|_| oracle.add_something(&mut random));
        let world = board_world(&board(WIDTH, HEIGHT, &oracle.statements));
        let sight = world.levels[0].sight.as_ref().unwrap();
        let corner = IVec2::new(random.i32(0..WIDTH), random.i32(0..HEIGHT));
        let viewer = Area::from_south_west(corner, random.i32(1..4), size);
        let conditions = sight.conditions(true, &[]);
        let visible = sight.visible_from(viewer, &conditions);

        let mut sweep = Sweep::new(sight, viewer, conditions.clone());
        while !sweep.is_done() {
            sweep.hurry(IVec2::new(random.i32(0..WIDTH), random.i32(0..HEIGHT)));
            sweep.advance(sight, random.usize(1..200));
        }
        assert_eq!(sweep.visible().values(), visible.values(), "seed {seed}");
        for target in visible.cells().filter(|&it| sight.is_open(it) && !viewer.contains(it)) {
            let verdict = sight.verdict(viewer, Area::square(target), &conditions);
            assert_eq!(verdict.is_clear, visible[target], "seed {seed}, {target}");
            if let Some(swept) = sweep.verdict(sight, target) {
                assert_eq!(
                    (swept.is_clear, swept.blockers.is_empty()),
                    (visible[target], visible[target])
                );
            }
            let end = verdict.line[1] - target.as_dvec2();
            assert!(end.min_element() >= 0.0 && end.max_element() <= 1.0, "seed {seed}, {target}");
        }
    }
}

#[test]
fn a_placed_wall_blocks_as_one_in_the_file_does() {
    for seed in 0..30 {
        let (mut random, mut oracle) = (fastrand::Rng::with_seed(seed), Oracle::default());
        (0..random.usize(0..5)).for_each(|_| oracle.add_something(&mut random));
        let corner = IVec2::new(random.i32(0..WIDTH), random.i32(0..HEIGHT));
        let wall = Area::from_south_west(corner, 2, IVec2::new(WIDTH, HEIGHT));
        let line = format!(
            "\nelemental_wall {}-{}",
            square(wall.first, HEIGHT),
            square(wall.last, HEIGHT)
        );
        let [placed, written] = ["", &line]
            .map(|it| board_world(&board(WIDTH, HEIGHT, &(oracle.statements.clone() + it))));
        for source in cells_between(IVec2::ZERO, IVec2::new(WIDTH, HEIGHT) - 1)
            .filter(|&it| !wall.contains(it))
        {
            let [one, other] = [(&placed, &[wall][..]), (&written, &[])].map(|(world, walls)| {
                let sight = world.levels[0].sight.as_ref().unwrap();
                sight.visible_from(Area::square(source), &sight.conditions(true, walls))
            });
            assert_eq!(one.values(), other.values(), "seed {seed}, from {source}");
        }
    }
}
