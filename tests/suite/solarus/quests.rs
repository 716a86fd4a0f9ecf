//! Whole dungeons played through, and what their chests give.

use std::path::PathBuf;

use cub3d::internals::game::{EventKind, Game, Usable};
use cub3d::internals::play::{Action, Session};
use cub3d::internals::world::{Item, LinkKind, Pose};
use glam::IVec2;

use super::sketches::{
    FILE, ROOM, bosses, chambers, edit, is_won, next_dungeon, one_floor, pair, play, quest,
    shipped, totals,
};
use crate::bot::{Bot, Target};
use crate::support::{hold, key, words, world_at};

/// Whether the player has the Map, and the Compass.
fn tools(session: &Session) -> [bool; 2] {
    let inventory = session.game().inventory();
    [inventory.has_map, inventory.has_compass]
}

fn dungeon_number(session: &Session) -> i32 {
    session.game().world().episode.unwrap().number
}

#[test]
fn the_shipped_dungeon_can_be_won() {
    let mut session = play(&shipped());
    let mut bot = Bot::new(&mut session);
    bot.clear_dungeon();
    assert_eq!((bot.count(EventKind::Won), bot.count(EventKind::Lost)), (1, 0));
    assert!(bot.count(EventKind::Travelled(LinkKind::Stairs)) >= 3);
    assert_eq!((pair(totals(&session).chests), bosses(&session)), ((8, 8), (2, 2)));
}

#[test]
#[ignore = "needs a Solarus quest"]
fn every_chest_and_boss_of_a_real_quest_can_be_reached() {
    let folder = PathBuf::from(std::env::var_os("CUB3D_QUEST").expect("set CUB3D_QUEST"));
    let mut session = play(&folder);
    let first = dungeon_number(&session);
    loop {
        let mut bot = Bot::new(&mut session);
        bot.clear_dungeon();
        let [hurt, lost] = [EventKind::Hurt, EventKind::Lost].map(|event| bot.count(event));
        let least = bot.least_health;
        let (number, totals) = (dungeon_number(&session), totals(&session));
        println!(
            "dungeon {number}: {totals:.0?}, hit {hurt} times, lost {lost} times, least health {least}"
        );
        assert!(is_won(&session), "dungeon {number}");
        next_dungeon(&mut session);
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
    let spawns = &session.game().level().spawns;
    let contents: Vec<_> =
        spawns.iter().map(|chest| (chest.cell.y - 1, chest.item.unwrap())).collect();
    assert_eq!(contents, [(3, Item::Map), (3, Item::Compass), (1, Item::Potion)]);

    assert_eq!(tools(&session), [false, false]);
    Bot::new(&mut session).deal_with(Target::Chest(0));
    assert_eq!(tools(&session), [true, false]);
    assert!(words(&session.captions().notice).starts_with("You found the Map"));
    Bot::new(&mut session).deal_with(Target::Chest(1));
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
        session.game().explored(0).map(|cells| cells[IVec2::new(x, y) + 1])
    };
    hold(&mut session, &[], 0.2);
    assert_eq!(is_seen(&session, 3, 3), Some(true), "the floor ahead");
    assert_eq!(is_seen(&session, 3, 2), Some(true), "the wall ahead");
    assert_eq!(is_seen(&session, 3, 1), Some(false), "behind that wall");
    assert_eq!(is_seen(&session, 5, 5), Some(false), "off to the side");

    hold(&mut session, &[Action::TurnRight], 1.0);
    assert_eq!([(5, 5), (3, 3)].map(|(x, y)| is_seen(&session, x, y)), [Some(true); 2]);
    Bot::new(&mut session).deal_with(Target::Chest(0));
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
    Bot::new(&mut session).deal_with(Target::Chest(0));
    assert!(!is_won(&session));
    Bot::new(&mut session).deal_with(Target::Chest(1));
    let notice = words(&session.captions().notice);
    assert!(notice.starts_with("Victory in 0:0") && notice.contains("Chests 2 of 2"), "{notice}");
    let at_the_win = totals(&session);
    hold(&mut session, &[], 1.0);
    assert_eq!(totals(&session), at_the_win);
}

#[test]
fn with_bosses_only_the_last_of_them_wins() {
    let [chest, boss] = ["c", "B"].map(|letter| chambers(1, 20).replacen('.', letter, 1));
    let folder = quest(&[(1, 0, &chest), (1, 1, &boss), (1, 2, &boss)]);
    let mut session = play(&folder.path(FILE));
    for (target, wins) in
        [(Target::Chest(0), false), (Target::Boss(0), false), (Target::Boss(1), true)]
    {
        Bot::new(&mut session).deal_with(target);
        assert_eq!(is_won(&session), wins, "{target:?}");
    }
}

#[test]
fn j_goes_through_the_dungeons_by_number_and_round_again() {
    let folder = quest(&[(10, 0, ROOM), (3, 0, ROOM), (4, 0, ROOM)]);
    let mut session = play(&folder.path(FILE));
    for number in [3, 4, 10, 3] {
        assert_eq!(dungeon_number(&session), number);
        next_dungeon(&mut session);
    }
}

#[test]
fn a_player_who_is_put_on_a_chest_stands_beside_it() {
    let folder = one_floor("#######\n#.....#\n#..c..#\n#.....#\n#.....#\n#######");
    let mut game = Game::new(world_at(&folder.path(FILE)));
    let chest = game.actors(0)[0].position;
    assert!(game.place(Pose { position: chest, ..game.pose() }));
    assert!((0.6..0.7).contains(&game.pose().position.distance(chest)));
    assert_eq!(game.usable(), Some(Usable::Chest(0)));
}

#[test]
fn a_reload_keeps_what_was_found() {
    let folder = one_floor("#########\n#c.....c#\n#.......#\n#########");
    let mut session = play(&folder.path(FILE));
    Bot::new(&mut session).deal_with(Target::Chest(0));
    edit(&folder, "big = 0", "big = 0\n# changed");
    session.wait(0.25);
    assert!(words(&session.captions().notice).starts_with("Reloaded"));
    assert_eq!((pair(totals(&session).chests), tools(&session)), ((1, 2), [true, false]));
}

#[test]
fn two_presses_of_j_in_one_frame_go_on_by_two() {
    let folder = quest(&[(1, 0, ROOM), (2, 0, ROOM), (3, 0, ROOM)]);
    let mut session = play(&folder.path(FILE));
    session.tap_key(key(Action::NextEpisode));
    next_dungeon(&mut session);
    assert_eq!(dungeon_number(&session), 3);
}
