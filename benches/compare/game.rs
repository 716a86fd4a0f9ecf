//! A step of the game with 200 enemies awake, against a frame of the rich scene.

use std::f64::consts::TAU;
use std::sync::Arc;

use cub3d::internals::game::{Difficulty, Game, Input};
use cub3d::internals::render::{Camera, Frame, Look, Renderer};
use cub3d::internals::world::{Pose, World};
use glam::IVec2;

use crate::measure::{self, median, milliseconds};

const ENEMIES: usize = 200;

/// A hall of 101 x 101 cells, with the enemies in rings round the player.
fn siege() -> Arc<World> {
    let mut cast = "hakbhkbz".chars().cycle().take(ENEMIES);
    let mut cell = |at: IVec2| match (at - 50).length_squared() {
        _ if at.min_element() == 0 || at.max_element() == 100 => '1',
        0 => 'N',
        16..=90 => cast.next().unwrap_or('0'),
        _ => '0',
    };
    let rows =
        (0..=100).map(|y| String::from_iter((0..=100).map(|x| cell(IVec2::new(x, y)))) + "\n");
    let header = "NO @doom\nSO @doom\nWE @doom\nEA @doom\nF 90,90,90\nC 30,30,60\n\
        DEF h enemy=hound\nDEF a enemy=archer\nDEF k enemy=knight\nDEF b enemy=bat\nDEF z enemy=lizard\n";
    measure::load_cub(&(header.to_owned() + &String::from_iter(rows)))
}

/// The time of each step in which all are awake, while the player runs in a circle until they fall.
fn steps(world: &Arc<World>) -> Vec<f64> {
    let (mut game, mut times) = (Game::new(Arc::clone(world)), Vec::new());
    game.set_difficulty(Difficulty::Easy);
    let running = Input { forward: 1.0, turn: 1.0, sprint: true, ..Input::default() };
    while game.player().health > 0 {
        let is_full = game.actors(0).iter().filter(|actor| actor.is_awake()).count() == ENEMIES;
        let time = milliseconds(|| game.tick(&running));
        times.extend(is_full.then_some(time));
    }
    times
}

pub fn run() {
    let (world, rich) = (siege(), measure::load_cub(&measure::rich_engel()));
    let (mut renderer, mut frame) =
        (Renderer::new(Arc::clone(&rich), Look::Lit), Frame::new(IVec2::new(1920, 1080)));
    let (mut fastest, mut drawing) = (steps(&world), f64::MAX);
    for _ in 0..5 {
        // The game is the same each time, so each step counts at its best.
        fastest.iter_mut().zip(steps(&world)).for_each(|(best, time)| *best = best.min(time));
        let turn = (0..60).map(|step| {
            let camera = Camera::new(Pose { heading: TAU * f64::from(step) / 60.0, ..rich.start });
            milliseconds(|| renderer.draw(&camera.into(), &mut frame.canvas()))
        });
        drawing = drawing.min(median(turn.collect()));
    }
    let (count, slowest) = (fastest.len(), fastest.iter().copied().fold(0.0, f64::max));
    println!("  a frame of the rich scene {drawing:17.2} ms");
    for (name, time) in [("median", median(fastest)), ("slowest", slowest)] {
        println!(
            "  the {name:7} of {count} steps with {ENEMIES} awake {time:5.2} ms, {:.2} frames   target: under 1",
            time / drawing
        );
    }
}
