//! How enemies behave, and what comes of it.

use cub3d::internals::game::{ActorState, Player, TICK};
use cub3d::internals::play::{Action, Session};

use super::sketches::{FILE, is_won, one_floor, pair, play, totals};
use crate::bot::{Bot, Target};
use crate::support::{hold, inspection, words};

/// A boss in plain view of the start.
const ARENA: &str = "\
#########
#c..B..c#
#.......#
#.......#
#.......#
#.......#
#c......#
#.......#
#########";

/// A boss that cannot see the start, but can see the west end of its corridor.
const HAIRPIN: &str = "\
#########
#B......#
#.......#
#..######
#.......#
#########";

/// The state and health of the enemy that is awake.
fn enemy(session: &Session) -> Option<(ActorState, f64)> {
    session
        .game()
        .actors(0)
        .iter()
        .find(|it| it.is_awake())
        .map(|it| (it.state, it.health_fraction()))
}

fn hearts(session: &Session) -> u32 {
    session.game().player().health
}

/// Stands still until something is so.
#[track_caller]
fn wait(session: &mut Session, is_so: impl Fn(&Session) -> bool) {
    let deadline = session.game().elapsed() + 30.0;
    while !is_so(session) {
        assert!(session.game().elapsed() < deadline, "the enemy is {:?}", enemy(session));
        session.advance(TICK);
    }
}

#[track_caller]
fn wait_for(session: &mut Session, state: ActorState) {
    wait(session, |session| enemy(session).is_some_and(|(now, _)| now == state));
}

#[test]
fn an_enemy_wakes_on_sight_and_chases_around_a_wall() {
    let folder = one_floor(HAIRPIN);
    let mut session = play(&folder.path(FILE));
    hold(&mut session, &[Action::Right], 1.0);
    hold(&mut session, &[], 2.0);
    assert_eq!(enemy(&session), None, "it is near, but behind a wall");

    session.press(Action::Left);
    wait_for(&mut session, ActorState::Chasing);
    session.release(Action::Left);
    assert!(words(&session.captions().notice).starts_with("The boss wakes"));
    hold(&mut session, &[Action::Right], 2.0);
    assert!(session.game().pose().position.x > 8.0, "the player is back in hiding");
    wait(&mut session, |session| hearts(session) < Player::MAX_HEALTH);
}

#[test]
fn losing_returns_the_player_to_the_entrance_with_what_they_found() {
    let folder = one_floor(ARENA);
    let mut session = play(&folder.path(FILE));
    let start = session.game().pose().position;
    Bot::new(&mut session).deal_with(Target::Chest(0));
    wait(&mut session, |session| hearts(session) == 1);
    assert_ne!(session.game().pose().position, start);

    wait(&mut session, |session| hearts(session) == Player::MAX_HEALTH);
    assert_eq!((session.game().pose().position, enemy(&session)), (start, None));
    assert!(words(&session.captions().notice).starts_with("You were beaten"));
    assert_eq!(pair(totals(&session).chests), (1, 3));
}

#[test]
fn beating_the_boss_wins_with_chests_shut_and_a_potion_heals() {
    let folder = one_floor(ARENA);
    let mut session = play(&folder.path(FILE));
    wait(&mut session, |session| hearts(session) < Player::MAX_HEALTH);
    Bot::new(&mut session).deal_with(Target::Boss(0));
    assert!(is_won(&session) && hearts(&session) < Player::MAX_HEALTH);
    assert!(words(&session.captions().notice).contains("Chests 0 of 3, bosses 1 of 1"));
    Bot::new(&mut session).deal_with(Target::Chest(2));
    assert_eq!(hearts(&session), Player::MAX_HEALTH);
}

#[test]
fn beating_a_miniboss_does_not_win() {
    let folder = one_floor(&ARENA.replace('B', "b"));
    let mut session = play(&folder.path(FILE));
    Bot::new(&mut session).deal_with(Target::Boss(0));
    assert!(!is_won(&session));
    assert!(words(&session.captions().notice).starts_with("The miniboss is beaten"));
}

#[test]
fn inspecting_shows_everything_and_wakes_nothing() {
    let mut session = inspection(&one_floor(ARENA).path(FILE));
    hold(&mut session, &[Action::Forward], 5.0);
    assert_eq!((enemy(&session), hearts(&session)), (None, Player::MAX_HEALTH));
    assert!(session.game().explored(0).is_none() && session.game().inventory().has_compass);
}

#[test]
fn no_blow_lands_behind_the_help_the_map_or_the_menu() {
    let folder = one_floor(ARENA);
    for opener in [Action::Help, Action::Map, Action::Menu] {
        let mut session = play(&folder.path(FILE));
        wait(&mut session, |it| hearts(it) < Player::MAX_HEALTH);
        let before = (hearts(&session), enemy(&session));
        session.press(opener);
        hold(&mut session, &[], 20.0);
        assert_eq!((hearts(&session), enemy(&session)), before, "{opener:?}");
    }
}
