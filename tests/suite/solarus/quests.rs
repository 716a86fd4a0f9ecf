//! Whole dungeons played through, and what their chests give.

use std::path::PathBuf;

use cub3d::internals::game::Event;
use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::LinkKind;
use cub3d::internals::world::quest::Item;
use glam::IVec2;

use super::sketches::{FILE, ROOM, is_won, one_floor, play, quest, shipped, totals};
use super::walker::{Target, Walker};
use crate::support::{hold, words};

/// Whether the player has the Map, and the Compass.
fn tools(session: &Session) -> [bool; 2] {
    let (quest, adventure) = session.game().adventure().unwrap();
    [Item::Map, Item::Compass].map(|item| adventure.has(quest, item))
}

fn dungeon_number(session: &Session) -> i32 {
    session.game().adventure().unwrap().0.number
}

#[test]
fn the_shipped_dungeon_can_be_won() {
    let mut session = play(&shipped());
    let mut walker = Walker::new(&mut session);
    walker.clear_dungeon();
    assert_eq!((walker.count(Event::Won), walker.count(Event::Lost)), (1, 0));
    assert!(walker.count(Event::Travelled(LinkKind::Stairs)) >= 3);
    assert_eq!((totals(&session).chests, totals(&session).foes), ((8, 8), (2, 2)));
}

#[test]
#[ignore = "needs a Solarus quest"]
fn every_chest_and_boss_of_a_real_quest_can_be_reached() {
    let folder = PathBuf::from(std::env::var_os("CUB3D_QUEST").expect("set CUB3D_QUEST"));
    let mut session = play(&folder);
    let first = dungeon_number(&session);
    loop {
        let mut walker = Walker::new(&mut session);
        walker.clear_dungeon();
        let [hurt, lost] = [Event::Hurt, Event::Lost].map(|event| walker.count(event));
        let (number, totals) = (dungeon_number(&session), totals(&session));
        println!("dungeon {number}: {totals:.0?}, hit {hurt} times, lost {lost} times");
        assert!(is_won(&session), "dungeon {number}");
        session.tap(Action::Jump);
        if dungeon_number(&session) == first {
            break;
        }
    }
}

#[test]
fn the_map_and_the_compass_are_in_the_chests_nearest_on_foot() {
    // The chest just behind the wall is the nearest as the crow flies.
    let folder = one_floor("#########\n#...c...#\n#.#######\n#c.....c#\n#########");
    let mut session = play(&folder.path(FILE));
    let (quest, _) = session.game().adventure().unwrap();
    let contents: Vec<_> =
        quest.chests.iter().map(|chest| (chest.spot.cell.y - 1, chest.contents)).collect();
    assert_eq!(contents, [(3, Item::Map), (3, Item::Compass), (1, Item::Healing)]);

    assert_eq!(tools(&session), [false, false]);
    Walker::new(&mut session).deal_with(Target::Chest(0));
    assert_eq!(tools(&session), [true, false]);
    assert!(words(&session.captions().notice).starts_with("You found the Map"));
    Walker::new(&mut session).deal_with(Target::Chest(1));
    assert_eq!(tools(&session), [true, true]);
}

#[test]
fn what_has_no_chest_is_granted() {
    assert_eq!(tools(&play(&one_floor(ROOM).path(FILE))), [true, true]);
    let one_chest = one_floor(&ROOM.replacen('.', "c", 1));
    assert_eq!(tools(&play(&one_chest.path(FILE))), [false, true]);
}

#[test]
fn the_minimap_shows_what_has_been_seen_until_the_map_is_found() {
    let folder = one_floor("#######\n#....c#\n#.#####\n#.....#\n#.....#\n#.....#\n#######");
    let mut session = play(&folder.path(FILE));
    let is_seen = |session: &Session, x: i32, y: i32| {
        let (quest, adventure) = session.game().adventure().unwrap();
        adventure.explored(quest, 0).map(|cells| cells[IVec2::new(x, y) + 1])
    };
    hold(&mut session, &[], 0.2);
    assert_eq!(is_seen(&session, 3, 3), Some(true), "the floor ahead");
    assert_eq!(is_seen(&session, 3, 2), Some(true), "the wall ahead");
    assert_eq!(is_seen(&session, 3, 1), Some(false), "behind that wall");
    assert_eq!(is_seen(&session, 5, 5), Some(false), "off to the side");

    hold(&mut session, &[Action::TurnRight], 1.0);
    assert_eq!([(5, 5), (3, 3)].map(|(x, y)| is_seen(&session, x, y)), [Some(true); 2]);
    Walker::new(&mut session).deal_with(Target::Chest(0));
    assert_eq!(is_seen(&session, 3, 1), None, "nothing is hidden");
}

#[test]
fn a_chest_in_the_open_must_be_walked_around() {
    let folder = one_floor("#######\n#.....#\n#..c..#\n#.....#\n#.....#\n#######");
    let went = hold(&mut play(&folder.path(FILE)), &[Action::Forward], 1.0);
    assert!((1.0..1.5).contains(&-went.y), "{went}");
}

#[test]
fn with_no_boss_the_last_chest_wins_and_stops_the_clock() {
    let folder = one_floor("#########\n#c.....c#\n#.......#\n#########");
    let mut session = play(&folder.path(FILE));
    Walker::new(&mut session).deal_with(Target::Chest(0));
    assert!(!is_won(&session));
    Walker::new(&mut session).deal_with(Target::Chest(1));
    let notice = words(&session.captions().notice);
    assert!(notice.starts_with("Victory in 0:0") && notice.contains("Chests 2 of 2"), "{notice}");
    let at_the_win = totals(&session);
    hold(&mut session, &[], 1.0);
    assert_eq!(totals(&session), at_the_win);
}

#[test]
fn with_bosses_only_the_last_of_them_wins() {
    let [chest, boss] = ["c", "B"].map(|letter| ROOM.replacen('.', letter, 1));
    let folder = quest(&[(1, 0, &chest), (1, 1, &boss), (1, 2, &boss)]);
    let mut session = play(&folder.path(FILE));
    for (target, wins) in
        [(Target::Chest(0), false), (Target::Foe(0), false), (Target::Foe(1), true)]
    {
        Walker::new(&mut session).deal_with(target);
        assert_eq!(is_won(&session), wins, "{target:?}");
    }
}

#[test]
fn j_goes_through_the_dungeons_by_number_and_round_again() {
    let folder = quest(&[(10, 0, ROOM), (3, 0, ROOM), (4, 0, ROOM)]);
    let mut session = play(&folder.path(FILE));
    for number in [3, 4, 10, 3] {
        assert_eq!(dungeon_number(&session), number);
        session.tap(Action::of_character('J').unwrap());
    }
}
