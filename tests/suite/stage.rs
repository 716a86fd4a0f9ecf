//! Small games drawn as text, and ways to play them a step at a time.

use std::sync::Arc;

use cub3d::internals::game::{EventKind, Game, Input, TICK};
use cub3d::internals::world::World;
use glam::DVec2;

use crate::support::world;

/// The letters that every stage knows. With the header, a grid begins at line 25.
pub const CAST: &str = "\
DEF h enemy=hound
DEF a enemy=archer
DEF k enemy=knight
DEF b enemy=bat
DEF p enemy=puffball
DEF z enemy=lizard
DEF G enemy=golem
DEF L enemy=lich
DEF r item=key:red
DEF u item=key:blue
DEF + item=potion
DEF q item=bolts
DEF $ item=treasure
DEF R lock=red
DEF U lock=blue
DEF s secret
DEF X exit=end
DEF # fence=@walls/bars
";

pub const STILL: Input = Input {
    forward: 0.0,
    strafe: 0.0,
    turn: 0.0,
    tilt: 0.0,
    look: DVec2::ZERO,
    sprint: false,
    act: false,
    strike: false,
    shoot: false,
    warp: None,
    skip_minutes: 0,
};
pub const MASH: Input = Input { strike: true, ..STILL };

pub fn stage(grid: &str) -> Arc<World> {
    world(&format!("{CAST}{grid}"))
}

pub fn game(grid: &str) -> Game {
    Game::new(stage(grid))
}

/// A hall of 13 x 13, with one enemy six cells ahead of the player.
pub fn arena(enemy: char) -> String {
    let row = |y: usize| match y {
        0 | 14 => "1".repeat(15),
        4 => format!("1000000{enemy}0000001"),
        10 => "1000000N0000001".into(),
        _ => "100000000000001".into(),
    };
    Vec::from_iter((0..15).map(row)).join("\n")
}

/// Gives one input for some time, and returns what happened, but for footsteps.
pub fn play(game: &mut Game, input: Input, seconds: f64) -> Vec<EventKind> {
    let mut events = Vec::new();
    for _ in 0..(seconds / TICK).round() as usize {
        game.tick(&input);
        events
            .extend(game.events().iter().map(|it| it.kind).filter(|&it| it != EventKind::Stepped));
    }
    events
}

/// The same until something happens, which it must within half a minute.
#[track_caller]
pub fn until(game: &mut Game, input: Input, awaited: EventKind) -> Vec<EventKind> {
    let (mut events, deadline) = (Vec::new(), game.elapsed() + 30.0);
    while !events.contains(&awaited) {
        assert!(game.elapsed() < deadline, "no {awaited:?} in {events:?}");
        events.extend(play(game, input, TICK));
    }
    events
}
