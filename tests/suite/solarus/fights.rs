//! What comes of a dungeon's fights.

use cub3d::internals::game::{Player, TICK};
use cub3d::internals::play::{Action, Session};

use super::sketches::{FILE, bosses, is_won, one_floor, pair, play, totals};
use crate::bot::{Bot, Target};
use crate::support::{hold, inspection, words};

/// A boss in plain view of the start.
const ARENA: &str = "\
###############
#c.....B.....c#
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
#...c.........#
#.............#
###############";

fn health(session: &Session) -> u32 {
    session.game().player().health
}

fn is_anything_awake(session: &Session) -> bool {
    session.game().actors(0).iter().any(|it| it.is_awake())
}

/// Stands still until something is so.
#[track_caller]
fn wait(session: &mut Session, is_so: impl Fn(&Session) -> bool) {
    let deadline = session.game().elapsed() + 60.0;
    while !is_so(session) {
        assert!(session.game().elapsed() < deadline, "the health is {}", health(session));
        session.advance(TICK);
    }
}

#[test]
fn losing_returns_the_player_to_the_entrance_with_what_they_found() {
    let folder = one_floor(ARENA);
    let mut session = play(&folder.path(FILE));
    let start = session.game().pose().position;
    session.look(-1.3, 0.0);
    hold(&mut session, &[Action::Forward], 0.4);
    hold(&mut session, &[Action::Use], 0.1);
    wait(&mut session, |session| health(session) == 0);
    assert_ne!(session.game().pose().position, start);
    assert!(words(&session.captions().notice).contains("You wake at the entrance"));

    wait(&mut session, |session| health(session) == Player::MAX_HEALTH);
    assert_eq!(session.game().pose().position, start);
    assert_eq!(pair(totals(&session).chests), (1, 3));
}

#[test]
fn beating_the_boss_wins_with_chests_shut_and_a_potion_heals() {
    let folder = one_floor(ARENA);
    let mut session = play(&folder.path(FILE));
    wait(&mut session, |session| health(session) < Player::MAX_HEALTH);
    Bot::new(&mut session).deal_with(Target::Boss(0));
    assert!(is_won(&session));
    assert!(words(&session.captions().notice).contains("Chests 0 of 3"));
    let before = health(&session);
    Bot::new(&mut session).deal_with(Target::Chest(2));
    assert!(health(&session) > before);
}

#[test]
fn beating_a_miniboss_does_not_win() {
    let folder = one_floor(&ARENA.replace('B', "b"));
    let mut session = play(&folder.path(FILE));
    Bot::new(&mut session).deal_with(Target::Boss(0));
    assert_eq!((is_won(&session), bosses(&session)), (false, (1, 1)));
}

#[test]
fn inspecting_shows_everything_and_wakes_nothing() {
    let mut session = inspection(&one_floor(ARENA).path(FILE));
    hold(&mut session, &[Action::Forward], 5.0);
    assert_eq!((is_anything_awake(&session), health(&session)), (false, Player::MAX_HEALTH));
    assert!(session.game().explored(0).is_none() && session.game().inventory().has_compass);
}

#[test]
fn no_blow_lands_behind_the_help_the_map_or_the_menu() {
    let folder = one_floor(ARENA);
    for opener in [Action::Help, Action::Map, Action::Menu] {
        let mut session = play(&folder.path(FILE));
        wait(&mut session, |it| health(it) < Player::MAX_HEALTH);
        let before = (health(&session), session.game().actors(0).to_vec());
        session.press(opener);
        hold(&mut session, &[], 20.0);
        assert_eq!((health(&session), session.game().actors(0).to_vec()), before, "{opener:?}");
    }
}
