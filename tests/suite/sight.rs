//! Line of sight, against the rules followed to the letter: every pair of points, every blocker.

use std::sync::Arc;

use cub3d::internals::play::{Action, Session, Settings};
use cub3d::internals::render::Look;
use cub3d::internals::world::cells_between;
use cub3d::internals::world::sight::Area;
use glam::{DVec2, IVec2};
use serde_json::json;

use crate::geometry::touch;
use crate::support::{Scratch, board, board_world, key, screen, square};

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
fn a_key_tints_the_squares_in_sight() {
    let world = board_world(&board(6, 3, "start A B1"));
    let settings = Settings { look: Look::Lit, ..Settings::default() };
    let mut session = Session::new(Arc::clone(&world), world.start, settings);
    let [on, off] = [(); 2].map(|()| {
        session.tap_key(key(Action::Sight));
        session.advance(0.0);
        let floor = screen(&mut session).pixels()[640 * 290..][..640].to_vec();
        floor.iter().map(|it| i64::from(it >> 16) - i64::from(it & 0xff)).sum::<i64>()
    });
    assert!(on > off + 640 * 10, "the floor's warmth is {on} with the key and {off} without");
}
