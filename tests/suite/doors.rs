//! Opening and shutting doors.

use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::PLAYER_RADIUS;

use crate::geometry::distance_to;
use crate::support::{hold, key, openness, session, wander, words, world};

/// The door runs along y = 3.5, just north of the player.
const CORRIDOR: &str = "111\n101\n101\n1D1\n1N1\n111";

fn door(session: &Session) -> f64 {
    openness(session.game(), 0)
}

fn use_door(session: &mut Session) {
    session.tap_key(key(Action::Use));
    hold(session, &[], 1.0);
}

#[test]
fn a_door_prompts_opens_lets_the_player_by_and_shuts_behind_them() {
    let mut session = session(&world(CORRIDOR));
    hold(&mut session, &[Action::Forward], 1.0);
    assert!((session.game().pose().position.y - 3.5 - PLAYER_RADIUS).abs() < 1e-6);
    assert!(words(&session.captions().prompt).contains("Open the door"));
    use_door(&mut session);
    assert!(words(&session.captions().prompt).contains("Shut the door"));
    assert!(hold(&mut session, &[Action::Forward], 1.5).y < -2.0);
    assert_eq!((door(&session), &session.captions().prompt), (1.0, &None));
    hold(&mut session, &[], 8.0);
    assert_eq!(door(&session), 0.0);
}

#[test]
fn a_door_can_be_shut_by_hand_but_not_opened_from_behind_the_back() {
    let mut session = session(&world(CORRIDOR));
    for (turn, expected) in [(0.0, 1.0), (0.0, 0.0), (3.1, 0.0)] {
        session.look(turn, 0.0);
        use_door(&mut session);
        assert_eq!(door(&session), expected);
    }
}

#[test]
fn a_door_stays_open_on_a_player_in_the_doorway() {
    let mut session = session(&world(CORRIDOR));
    use_door(&mut session);
    while session.game().pose().position.y > 3.8 {
        hold(&mut session, &[Action::Forward], 0.02);
    }
    hold(&mut session, &[], 10.0);
    let position = session.game().pose().position;
    assert!((position.y - 3.5).abs() < PLAYER_RADIUS, "{position} is not in the doorway");
    use_door(&mut session);
    assert_eq!(door(&session), 1.0);
}

#[test]
fn no_input_makes_a_door_close_on_the_player() {
    let (world, mut in_doorway) = (world(CORRIDOR), 0);
    let door = world.levels[0].segments[0];
    for seed in 0..30 {
        wander(&mut session(&world), &mut fastrand::Rng::with_seed(seed), 1000, |game| {
            let (position, open) = (game.pose().position, openness(game, 0));
            let room = distance_to([door.a, door.b.lerp(door.a, open)], position);
            assert!(room > PLAYER_RADIUS - 1e-5, "seed {seed}: {position}, open {open}");
            in_doorway += usize::from((position.y - 3.5).abs() < 0.2);
        });
    }
    assert!(in_doorway > 100, "the player was in the doorway only {in_doorway} times");
}
