//! What authors can put in a `.cub` map besides enemies, and what `check` proves of it.

use cub3d::internals::game::EventKind::*;
use cub3d::internals::game::{Input, Inventory, Player, Usable};
use cub3d::internals::play::Action;
use cub3d::internals::render::Look;
use cub3d::internals::world::{ActorKind, Item, KeyColour};
use glam::{DVec2, IVec2};

use crate::stage::{CAST, MASH, STILL, game, play, stage, until};
use crate::support::{
    Hosted, Scratch, cub, faults, hold, inspection, load, says, screen, session, tap, words, world,
};

const WALK: Input = Input { forward: 1.0, ..STILL };
const USE: Input = Input { act: true, ..STILL };

fn map(grid: &str) -> String {
    cub(&format!("{CAST}{grid}"))
}

/// A corridor, from west to east.
fn corridor(cells: &str) -> String {
    format!("{0}\n1{cells}1\n{0}", "1".repeat(cells.len() + 2))
}

#[test]
fn a_locked_door_opens_only_to_its_own_key() {
    for (key, opens) in [('r', true), ('u', false), ('0', false)] {
        let mut game = game(&corridor(&format!("E{key}R0")));
        play(&mut game, WALK, 1.5);
        game.tick(&USE);
        assert_eq!(game.events()[0].kind, if opens { DoorOpening } else { Locked(KeyColour::Red) });
        play(&mut game, WALK, 1.5);
        assert_eq!(game.pose().position.x > 4.0, opens);
    }
}

#[test]
fn the_prompt_names_the_key_and_says_nothing_of_a_secret() {
    for (cells, prompt) in
        [("ER0", "This door needs the red key "), ("Es0", ""), ("ED0", "[E] Open the door ")]
    {
        let mut session = session(&stage(&corridor(cells)));
        session.advance(0.0);
        assert_eq!(words(&session.captions().prompt), prompt);
    }
}

#[test]
fn an_enemy_drops_its_item() {
    let mut game = game(&format!("DEF H enemy=hound item=key:blue\n{}", corridor("E00H0")));
    until(&mut game, MASH, Defeated(ActorKind::Hound));
    until(&mut game, WALK, Found(Item::Key(KeyColour::Blue)));
}

#[test]
fn potions_and_bolts_are_left_until_they_are_needed() {
    let mut game = game(&corridor("E+qqqqq$1h"));
    let events = play(&mut game, WALK, 4.0);
    assert_eq!(
        events,
        [Item::Bolts, Item::Bolts, Item::Bolts, Item::Bolts, Item::Treasure].map(Found)
    );
    assert_eq!(
        (game.inventory().bolts, game.player().health),
        (Inventory::MAX_BOLTS, Player::MAX_HEALTH)
    );
}

#[test]
fn a_secret_door_looks_like_its_wall_in_the_view_and_on_the_map() {
    // A shut-in enemy makes both of them games, in which the map shows only what has been seen.
    let rooms = "111111111\n1000001h1\n100S00111\n1000001\n111?111\n1000001\n1111111";
    let [mut wall, mut secret] = ["1", "s"].map(|cell| session(&stage(&rooms.replace('?', cell))));
    assert_eq!(wall.settings().look, Look::Flat);
    for session in [&mut wall, &mut secret] {
        session.settle();
    }
    let (a, b) = (screen(&mut wall), screen(&mut secret));
    let differing = a.pixels().iter().zip(b.pixels()).filter(|(a, b)| a != b).count();
    assert_eq!(differing, 0);
}

#[test]
fn a_secret_is_counted_once_and_stays_open() {
    let mut game = game("111111\n100001\n11ss11\n10N001\n111111");
    game.tick(&USE);
    assert_eq!(game.events()[0].kind, SecretFound);
    assert_eq!(play(&mut game, USE, 10.0), []);
    play(&mut game, WALK, 1.5);
    assert_eq!(
        (game.pose().spot().cell, game.totals().secrets.to_string()),
        (IVec2::new(2, 1), "1 of 1".into())
    );
}

#[test]
fn a_map_with_no_enemies_has_no_weapons() {
    let mut game = game(&corridor("E$X"));
    assert_eq!(play(&mut game, Input { shoot: true, ..MASH }, 1.0), []);
    assert!(!game.is_armed() && game.explored(0).is_none());
}

#[test]
fn an_item_or_an_enemy_can_have_the_authors_picture() {
    let world = world(
        "DEF c item=treasure sprite=w.xpm size=0.3\nDEF m enemy=hound sprite=w.xpm\n11111\n1Ecm1\n11111",
    );
    let heights = Vec::from_iter(world.spawns().map(|spawn| spawn.icon(&world.materials).height));
    assert_eq!((heights, world.levels[0].props.len()), (vec![0.3, 1.0], 0));
}

#[test]
fn what_is_said_runs_to_the_end_of_the_line_and_names_the_players_keys() {
    let mut session =
        session(&stage(&format!("DEF ? say=Press {{use}}: wall=no \x1b[2J\n{}", corridor("E?0"))));
    hold(&mut session, &[Action::Forward], 0.5);
    let said = words(&session.captions().notice);
    assert!(said.starts_with("Press E: wall=no ") && !said.contains('\x1b'), "{said:?}");
}

#[test]
fn check_follows_the_keys_in_the_order_found() {
    let unreachable = |column: usize| vec![format!("warning goal-unreachable 26:{column}")];
    for (cells, expected) in [
        ("ErRuUX", vec![]),
        ("uRErUX", vec![]),
        ("EsrDRX", vec![]),
        ("E00RrX", unreachable(7)),
        ("rUERuX", unreachable(7)),
        ("Eu0R0X", unreachable(7)),
        ("E0#00X", unreachable(7)),
        ("r1ER0X", unreachable(7)),
    ] {
        assert_eq!(faults(map(&corridor(cells)), ""), expected, "{cells}");
    }
    let carried = format!("DEF H enemy=hound item=key:red\n{}", corridor("EHRX"));
    assert_eq!(faults(map(&carried), ""), [""; 0]);
    let ledge = format!("DEF ^ floor-height=0.5\n{}", corridor("E^0X"));
    assert_eq!(faults(map(&ledge), ""), ["warning goal-unreachable 27:5"]);
}

#[test]
fn check_says_which_door_is_in_the_way_and_where_its_key_is() {
    let check = |cells: &str| Scratch::with_map(map(&corridor(cells))).run("check a.cub").exits(0);
    check("EuURrX").says("the red door on the way").says("its key, which cannot be reached first");
    check("EuURrX").says("the red key lies behind its own door");
    check("E0U0X").says("the map has no blue key");
    check("rUE0RX").says("the red door on the way").says("the map has no blue key");
    check("r1ERX").says("walls or ledges shut that key off");
    let sunk = "DEF _ floor-height=-1\n111111\n1____1\n1E00X1\n1____1\n111111";
    Scratch::with_map(map(sunk)).run("check a.cub").says("try `floor-height=0`");
    Scratch::with_map(map(&corridor("E0"))).run("check a.cub").says("The grid has no exit");
}

/// Whether someone who wanders about, using all that they meet, ever gets to the exit.
fn can_be_stumbled_on(grid: &str) -> bool {
    let (mut game, mut random) = (game(grid), fastrand::Rng::with_seed(3));
    (0..1500).any(|_| {
        game.tick(&Input { look: DVec2::X * 6.0 * random.f64(), ..STILL });
        if !matches!(game.usable(), Some(Usable::Door { is_open: true, .. })) {
            game.tick(&USE);
        }
        play(&mut game, Input { sprint: true, ..WALK }, 0.4)
            .iter()
            .any(|it| matches!(it, Exited(_)))
    })
}

#[test]
fn check_and_play_agree_about_locks_in_odd_places_and_barrels_on_bridges() {
    let own = "DEF _ floor-height=-1\nDEF Y lock=red exit=end\nDEF o sprite=@sprites/barrel floor-height=0\n\
               DEF Q lock=red floor-height=0\nDEF Z exit=end floor-height=0\nDEF r item=key:red floor-height=0\n";
    for grid in [
        "111111\n1R00X1\n101111\n1?1111\n1N1111\n111111",
        "111111\n1S1111\n1?1111\n101111\n1R00X1\n111111",
        "1111111\n1E?R0X1\n1110111\n1111111",
        "11111111\n1_____11\n1E0?Q0Z1\n1_____11\n11111111",
        "11111111\n1____111\n1E0o?QZ1\n1____111\n11111111",
        "11111\n1E?Y1\n11111",
        "11111\n1Y?W1\n11111",
        "111111\n10X001\n1RR001\n1?0111\n1N0111\n111111",
    ] {
        for (key, is_open) in [("r", true), ("0", false)] {
            let grid = format!("{own}{}", grid.replace('?', key));
            let is_passed =
                faults(map(&grid), "").iter().all(|it| !it.contains("goal-unreachable"));
            assert_eq!([is_passed, can_be_stumbled_on(&grid)], [is_open; 2], "{grid}");
        }
    }
}

#[test]
fn check_looks_for_the_next_map_beside_this_one() {
    let scratch = Scratch::new();
    for name in ["two.cub", "level two.cub", "quest/dungeons.dat"] {
        scratch.write(&format!("levels/{name}"), "");
    }
    for (next, is_sound) in [
        ("two.cub", true),
        ("..\\levels\\two.cub", true),
        ("END", true),
        ("\"level two.cub\"", true),
        ("quest", true),
        ("three.cub", false),
        ("../w.xpm", false),
        (".", false),
    ] {
        scratch.write("levels/one.cub", cub(&format!("DEF > exit={next}\n{}", corridor("E>"))));
        let faults = scratch.run("check --json levels/one.cub").exits(0).faults();
        assert_eq!(
            faults,
            if is_sound { &[][..] } else { &["warning exit-broken 7:12"] },
            "{next}"
        );
    }
}

#[test]
fn a_part_that_is_unknown_or_impossible_is_a_warning_at_its_place() {
    for (properties, column) in [
        ("enemy=hund", 13),
        ("item=key", 12),
        ("lock=pink", 12),
        ("secret=yes", 7),
        ("lock=red secret", 16),
        ("wall=w.xpm enemy=bat", 18),
        ("exit=", 7),
        ("say=Hello exit=end", 17),
        ("enemy=bat size=2", 17),
        ("enemy=bat exit=end", 17),
    ] {
        let text = cub(&format!("DEF ? {properties}\n111\n1N1\n1?1\n111"));
        assert_eq!(faults(text, ""), [format!("warning definition 7:{column}")], "{properties}");
    }
    Scratch::with_map(cub("DEF ? enemy=hund\n111\n1N1\n111"))
        .run("check a.cub")
        .says("did you mean `hound`?");
}

#[test]
fn too_many_actors_are_refused_at_the_first_that_is_over() {
    let cells = format!("E{}", "$".repeat(4097));
    assert_eq!(
        faults(map(&corridor(&cells)), "--allow classic-size")[0],
        "error too-large 26:4099"
    );
}

fn two_levels() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("one.cub", map(&format!("DEF > exit=two.cub say=Onward.\n{}", corridor("E$>1$1h"))));
    scratch.write("two.cub", map(&corridor("EX")));
    scratch
}

fn walk_out(scratch: &Scratch) -> Hosted {
    let mut game = Hosted::new(&scratch.path("one.cub"), Some(scratch.path("saves")));
    assert_eq!(game.host.resume(&mut game.session, false), None);
    hold(&mut game, &[Action::Forward], 2.0);
    game.answer_requests();
    game
}

#[test]
fn an_exit_shows_the_tally_and_leads_on_to_the_end() {
    let scratch = two_levels();
    let mut game = walk_out(&scratch);
    for line in ["Kills 0 of 1", "Treasure 1 of 2", "Secrets 0 of 0", "Time 0:00", "Onward."] {
        assert!(says(&mut game, line), "{line}");
    }
    game.type_keys("Enter");
    assert_eq!((game.game().world().name.as_str(), game.is_covered()), ("two", false));
    hold(&mut game, &[Action::Forward], 1.0);
    assert!(says(&mut game, "The end"));
}

#[test]
fn a_map_that_was_finished_before_offers_the_next() {
    let scratch = two_levels();
    walk_out(&scratch);
    for (afresh, name) in [(false, "two"), (true, "one")] {
        let mut game = Hosted::new(&scratch.path("one.cub"), Some(scratch.path("saves")));
        game.host.resume(&mut game.session, afresh);
        game.greet(Default::default());
        game.wait(0.1);
        assert_eq!(words(&game.captions().notice).contains("[J] goes on"), !afresh);
        game.type_keys("J");
        assert_eq!(game.game().world().name, name);
    }
}

#[test]
fn an_exit_to_a_missing_map_says_so_and_play_goes_on() {
    let scratch = two_levels();
    std::fs::remove_file(scratch.path("two.cub")).unwrap();
    let mut game = walk_out(&scratch);
    game.type_keys("Enter");
    assert!(words(&game.captions().notice).starts_with("Cannot go on to two.cub"));
    assert!(!game.is_covered() && game.game().world().name == "one");
}

#[test]
fn saving_the_file_keeps_the_clock_the_keys_and_the_secrets() {
    let scratch = Scratch::with_map(map(&corridor("Ers00X")));
    let mut game = Hosted::new(&scratch.path("a.cub"), Some(scratch.path("saves")));
    game.host.resume(&mut game.session, false);
    hold(&mut game, &[Action::Forward], 1.0);
    tap(&mut game, Action::Use);
    let before = game.game().totals();
    game.reload(load(&scratch.write("a.cub", map(&corridor("E0s0rX")))));
    game.answer_requests();
    assert_eq!((game.game().totals(), before.secrets.done), (before, 1));
    assert!(game.game().inventory().has_key(KeyColour::Red));
}

#[test]
fn info_counts_what_makes_a_game() {
    let scratch = Scratch::with_map(map(&corridor("Ehbrss0X")));
    let game = &scratch.run("info --json a.cub").json()["source"]["game"];
    assert_eq!(game.to_string(), r#"{"enemies":2,"items":1,"secrets":1,"exits":1}"#);
}

#[test]
fn an_inspector_passes_locks_enemies_and_exits() {
    let scratch = Scratch::with_map(map(&corridor("ERGX0")));
    let mut session = inspection(&scratch.path("a.cub"));
    tap(&mut session, Action::Use);
    hold(&mut session, &[Action::Forward], 3.0);
    assert!(session.game().pose().position.x > 5.0 && !session.is_covered());
}
