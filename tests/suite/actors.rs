//! Actors, doors and events in a world built in code, which has no dungeon file behind it.

use std::sync::Arc;

use cub3d::internals::game::{Event, EventKind, Game, Input, Player, TICK};
use cub3d::internals::world::*;
use glam::{DVec2, IVec2};

use crate::workshop::{RED, Workshop, checks};

/// A wall along row 5, with a door in the cell ahead of the player.
fn parted_room() -> Workshop {
    let mut shop = Workshop::new();
    let wall = *shop.level.tiles.outside();
    shop.edit([1, 5], [3, 5], |tile| *tile = wall);
    shop.edit([5, 5], [7, 5], |tile| *tile = wall);
    shop.segment([[4.0, 5.5], [5.0, 5.5]], SegmentKind::Door, checks(RED));
    shop.start = Pose { level: 0, position: DVec2::new(4.5, 5.72), heading: Side::North.heading() };
    shop
}

fn with_hound(shop: Workshop, cell: [i32; 2]) -> Arc<World> {
    let mut world = shop.into_world();
    world.add_spawn(0, Spawn { is_objective: true, ..Spawn::new(ActorKind::Hound, cell.into()) });
    Arc::new(world)
}

/// Gives one input for some time, and returns what happened.
fn play(game: &mut Game, input: Input, seconds: f64) -> Vec<Event> {
    let step = |_| {
        game.tick(&input);
        game.events().to_vec()
    };
    (0..(seconds / TICK).ceil() as usize).flat_map(step).collect()
}

fn kinds(events: &[Event]) -> Vec<EventKind> {
    events.iter().map(|event| event.kind).collect()
}

#[test]
fn a_trace_stops_at_what_is_left_of_a_door() {
    let world = parted_room().finish();
    let trace =
        |x: f64, doors| world.levels[0].trace(DVec2::new(x, 6.5), DVec2::new(x, 4.5), doors);
    for (doors, at_the_hinge, at_the_latch) in [
        (DoorOpenness::AllShut, 0.5, 0.5),
        (DoorOpenness::BySegment(&[0.5]), 0.5, 1.0),
        (DoorOpenness::AllOpen, 1.0, 1.0),
    ] {
        assert_eq!(
            [trace(4.2, doors), trace(4.8, doors)],
            [at_the_hinge, at_the_latch],
            "{doors:?}"
        );
    }
}

#[test]
fn an_enemy_chases_through_an_open_door() {
    let mut shop = parted_room();
    shop.scenery.segments[0].starts_open = true;
    shop.start.position.y = 7.5;
    let mut game = Game::new(with_hound(shop, [4, 2]));
    game.tick(&Input::default());
    // Round the corner, and out of its sight.
    game.tick(&Input {
        warp: Some(Pose { position: DVec2::new(1.5, 6.5), ..game.pose() }),
        ..Input::default()
    });
    let events = play(&mut game, Input::default(), 6.0);
    let blow = events.iter().find(|event| event.kind == EventKind::Hurt).expect("it arrives");
    assert!(blow.position.y > 6.0 && game.player().health < Player::MAX_HEALTH);
}

#[test]
fn beating_the_last_objective_wins() {
    let mut game = Game::new(with_hound(Workshop::new(), [4, 6]));
    let events = kinds(&play(&mut game, Input { strike: true, ..Input::default() }, 4.0));
    let ending = [EventKind::Defeated(ActorKind::Hound), EventKind::Won];
    assert!(events.windows(2).any(|pair| pair == ending), "{events:?}");
}

#[test]
fn with_no_actors_there_is_nothing_to_swing_or_to_win() {
    let mut game = Game::new(Workshop::new().finish());
    assert_eq!(play(&mut game, Input { strike: true, ..Input::default() }, 0.1), []);
    assert_eq!((game.player().hands.progress(), game.is_won()), (None, false));
}

#[test]
fn a_trigger_is_entered_once_however_many_of_its_cells_are_crossed() {
    let mut shop = Workshop::new();
    let cells = vec![IVec2::new(4, 5), IVec2::new(4, 4), IVec2::new(4, 5)];
    shop.level.set_triggers([Trigger { cells, effect: Effect::Message("Here".into()) }]);
    let events =
        play(&mut Game::new(shop.finish()), Input { forward: 1.0, ..Input::default() }, 3.0);
    let events = Vec::from_iter(events.into_iter().filter(|it| it.kind != EventKind::Stepped));
    assert_eq!(kinds(&events), [EventKind::Entered(0)]);
    assert_eq!(cell_of(events[0].position), IVec2::new(4, 5));
}

#[test]
fn the_same_inputs_give_the_same_game() {
    let world = with_hound(parted_room(), [4, 2]);
    let [first, second] = [(); 2].map(|()| {
        let (mut game, mut random) = (Game::new(Arc::clone(&world)), fastrand::Rng::with_seed(1));
        let mut events = play(&mut game, Input { act: true, ..Input::default() }, TICK);
        for _ in 0..100 {
            let look = DVec2::new(random.f64() - 0.5, random.f64() - 0.5) * 0.02;
            let input =
                Input { forward: random.f64(), look, strike: random.bool(), ..Input::default() };
            events.extend(play(&mut game, input, 0.2));
        }
        (events, game.player().clone(), game.actors(0).to_vec())
    });
    assert!(first.0.len() > 3 && first.1.pitch != 0.0, "{first:?}");
    assert_eq!(first, second);
}
