//! Walking, turning and bumping into walls.

use cub3d::internals::game::TICK;
use cub3d::internals::play::Action;
use cub3d::internals::world::PLAYER_RADIUS;
use glam::DVec2;

use crate::geometry::{clearance, random_grid};
use crate::support::{HALL, hold, session, wander, world};

fn stroll(actions: &[Action]) -> DVec2 {
    hold(&mut session(&world(HALL)), actions, 0.4)
}

#[test]
fn each_key_walks_its_own_way() {
    for (action, way) in [
        (Action::Forward, DVec2::NEG_Y),
        (Action::Back, DVec2::Y),
        (Action::Left, DVec2::NEG_X),
        (Action::Right, DVec2::X),
    ] {
        assert!(stroll(&[action]).normalize().abs_diff_eq(way, 1e-9), "{action:?}");
    }
}

#[test]
fn running_is_faster_and_walking_diagonally_is_not() {
    let walk = stroll(&[Action::Forward]).length();
    assert!(stroll(&[Action::Forward, Action::Sprint]).length() > 1.3 * walk);
    assert!((stroll(&[Action::Forward, Action::Right]).length() - walk).abs() < 1e-9);
}

#[test]
fn the_player_slides_along_a_wall_into_the_corner() {
    let mut session = session(&world(HALL));
    session.look(0.4, 0.0);
    hold(&mut session, &[Action::Forward], 6.0);
    let corner = DVec2::new(6.0 - PLAYER_RADIUS, 1.0 + PLAYER_RADIUS);
    assert!(session.game().pose().position.abs_diff_eq(corner, 1e-6));
}

#[test]
fn motion_is_the_same_at_any_frame_rate() {
    let poses = [5, 24, 60, 144, 1000].map(|rate| {
        let mut session = session(&world(HALL));
        // Half a step's lead keeps rounding from deciding which second a step belongs to.
        session.advance(TICK / 2.0);
        for action in [Action::Forward, Action::TurnRight, Action::Sprint] {
            session.press(action);
            (0..rate).for_each(|_| session.advance(1.0 / f64::from(rate)));
        }
        session.game().pose()
    });
    assert_ne!(poses[0], world(HALL).start);
    assert_eq!(poses, [poses[0]; 5]);
}

#[test]
fn a_tap_between_two_frames_counts_and_then_ends() {
    for action in [Action::Forward, Action::TurnLeft] {
        let mut session = session(&world(HALL));
        session.press(action);
        session.release(action);
        session.advance(TICK / 4.0);
        hold(&mut session, &[], 1.0);
        let pose = session.game().pose();
        let start = session.game().world().start;
        let change =
            pose.position.distance(start.position) + pose.forward().distance(start.forward());
        assert!((0.02..0.5).contains(&change), "{action:?} changed the pose by {change}");
        hold(&mut session, &[], 1.0);
        assert_eq!(session.game().pose(), pose);
    }
}

#[test]
fn no_input_sequence_puts_the_player_in_a_wall() {
    let mut bumps = 0;
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let grid = random_grid(&mut random, "1", "0000000001111D2");
        wander(&mut session(&world(&grid)), &mut random, 400, |game| {
            let position = game.pose().position;
            let room = clearance(&grid, position) - PLAYER_RADIUS;
            assert!(room > -1e-6, "seed {seed}, at {position}:\n{grid}");
            bumps += usize::from(room < 1e-6);
        });
    }
    assert!(bumps > 1000, "the walks touched a wall only {bumps} times");
}
