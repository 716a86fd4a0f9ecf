//! Exits, stairs and ladders take the player to other maps, and say where.

use std::collections::BTreeSet;
use std::path::PathBuf;

use cub3d::internals::disk::Disk;
use cub3d::internals::files::FileSource;
use cub3d::internals::formats::{Loader, Options, load_built_in, with_entrance};
use cub3d::internals::game::Game;
use cub3d::internals::host::{Host, Maps};
use cub3d::internals::play::{Action, MapId};
use cub3d::internals::world::MarkerKind;
use glam::{IVec2, ivec2};

use super::sketch::{
    ATTIC, CELLAR, DIALECTS, EXIT, FILLER, MAP, PAINT, ROCK, STAIRS, STREET, Sketch, WALL, middle,
    ring, town,
};
use crate::support::{Hosted, Scratch, key, project, screen, session, words, world_at};

/// The map that is being played, and the player's hex.
fn whereabouts(game: &Hosted) -> String {
    let (world, spot) = (game.game().world(), game.game().pose().spot());
    format!("{} {}", world.name, world.site(spot).place)
}

fn notice(game: &Hosted) -> String {
    words(&game.captions().notice)
}

/// Steers for a hex with the keys, until the player is there or in another map.
#[track_caller]
fn walk_to(game: &mut Hosted, hex: IVec2) {
    let (name, target) = (game.game().world().name.clone(), middle(game.game().world(), hex));
    for _ in 0..2000 {
        let pose = game.game().pose();
        if game.game().world().name != name || pose.position.distance(target) < 0.5 {
            return;
        }
        let turn = pose.forward().angle_to(target - pose.position);
        let side = if turn > 0.0 { Action::TurnRight } else { Action::TurnLeft };
        let key = key(if turn.abs() < 0.1 { Action::Forward } else { side });
        game.key_down(key);
        game.wait(0.02);
        game.key_up(key);
    }
    panic!("stuck at {} on the way to {hex}", whereabouts(game));
}

fn street() -> Sketch {
    Sketch::yard().entrance(0, 8, 8)
}

fn cellar() -> Sketch {
    Sketch::yard().entrance(0, 3, 3).entrance(4, 9, 9).entrance(4, 5, 9).exit(12, 3)
}

fn playing(dialect: &str, street: &Sketch, cellar: &Sketch) -> (Scratch, Hosted) {
    let files = town(dialect, street, cellar);
    let game = Hosted::new(&files.path(MAP), None);
    (files, game)
}

#[test]
fn the_road_from_dry_wells_leads_to_the_mine_and_back_at_the_same_hour() {
    let path = "dry_wells/maps/Dry_Wells.fomap";
    let (map, loaded) = (MapId::BuiltIn(path), load_built_in(path, &Options::default()));
    let host = Host::new(Maps::beside(&Disk, &map, Options::default()), map, &loaded, None);
    let built_in = Hosted { session: session(&loaded.map.unwrap().world), host };
    for mut game in [built_in, Hosted::new(&project(&format!("maps/{path}")), None)] {
        game.type_keys("T T T");
        walk_to(&mut game, ivec2(32, 7));
        let prompt = words(&game.captions().prompt);
        assert_eq!(prompt.trim(), "[E] Take the exit to Old_Mine, entrance 1");
        let minute = game.game().minute().unwrap();
        walk_to(&mut game, ivec2(32, 4));
        assert_eq!(whereabouts(&game), "Old_Mine hex:18:34");
        game.wait(0.1);
        assert!(notice(&game).contains("Map 2 of 2 in Dry Wells"), "{}", notice(&game));
        assert!(minute > 15 * 60 && (0..3).contains(&(game.game().minute().unwrap() - minute)));

        walk_to(&mut game, ivec2(18, 39));
        assert_eq!(whereabouts(&game), "Dry_Wells hex:32:9");
        assert!((1..8).contains(&(game.game().minute().unwrap() - minute)));
    }
}

#[test]
fn a_grid_leads_to_the_first_entrance_of_its_number_in_every_dialect() {
    for dialect in DIALECTS {
        let (_files, mut game) =
            playing(dialect, &street().link(EXIT, ivec2(8, 4), CELLAR, 4), &cellar());
        walk_to(&mut game, ivec2(8, 4));
        assert_eq!(whereabouts(&game), "Cellar hex:9:9", "{dialect}");
        assert!(notice(&game).contains("Cellar") && notice(&game).contains("Entrance 4"));
    }
}

#[test]
fn stairs_are_used_from_beside_them_and_not_through_a_wall() {
    let stairs = street().link(STAIRS, ivec2(8, 4), CELLAR, 4);
    for dialect in DIALECTS {
        let (_files, mut game) = playing(dialect, &stairs, &cellar());
        walk_to(&mut game, ivec2(8, 5));
        let prompt = words(&game.captions().prompt);
        assert_eq!(prompt.trim(), "[E] Take the staircase to Cellar, entrance 4");
        game.type_keys("E");
        game.wait(0.1);
        assert_eq!(whereabouts(&game), "Cellar hex:9:9", "{dialect}");
    }
    let walled = stairs.with(WALL, (2..14).map(|x| ivec2(x, 5)));
    let (_files, mut game) = playing("classic", &walled, &cellar());
    walk_to(&mut game, ivec2(8, 6));
    assert_eq!(game.game().usable(), None);
}

#[test]
fn an_arrival_on_a_blocked_hex_is_moved_to_a_free_one_beside_it() {
    let cellar = cellar().with(ROCK, [ivec2(9, 9)]);
    let (_files, mut game) =
        playing("classic", &street().link(EXIT, ivec2(8, 4), CELLAR, 4), &cellar);
    walk_to(&mut game, ivec2(8, 4));
    let away = game.game().pose().position.distance(middle(game.game().world(), ivec2(9, 9)));
    assert!(game.game().world().name == "Cellar" && (1.9..2.3).contains(&away), "{away}");
}

#[test]
fn an_entrance_far_outside_the_playable_area_is_arrived_at_too() {
    let cellar = Sketch::new(120).with(WALL, ring(10, 23)).entrance(0, 15, 15).entrance(4, 100, 90);
    let (_files, mut game) =
        playing("classic", &street().link(EXIT, ivec2(8, 4), CELLAR, 4), &cellar);
    walk_to(&mut game, ivec2(8, 4));
    assert_eq!(whereabouts(&game), "Cellar hex:100:90");
}

#[test]
fn nobody_arrives_facing_the_way_back() {
    // Every entrance of a sketch faces direction 0, in which this exit lies.
    let cellar = cellar().link(EXIT, ivec2(7, 8), STREET, 0);
    let (_files, mut game) =
        playing("classic", &street().link(EXIT, ivec2(8, 4), CELLAR, 4), &cellar);
    walk_to(&mut game, ivec2(8, 4));
    game.key_down(key(Action::Forward));
    game.wait(1.0);
    assert_eq!(game.game().world().name, "Cellar");
}

#[test]
fn an_exit_that_takes_the_player_nowhere_says_why() {
    let hex = ivec2(8, 4);
    for (sketch, want) in [
        (street().with(EXIT, [hex]), "This exit leads to the world map"),
        (street().with(PAINT, [hex]), "This exit leads nowhere: it is only painted on"),
        (
            street().link(EXIT, hex, ATTIC, 7),
            "This exit leads nowhere: map attic has no entrance 7",
        ),
    ] {
        let (_files, mut game) = playing("classic", &sketch, &cellar());
        walk_to(&mut game, hex);
        assert_eq!((notice(&game).trim(), &*game.game().world().name), (want, "a"));
    }
}

#[test]
fn a_scripted_elevator_names_the_key_that_goes_round_the_location() {
    let files = town("keyval2", &street(), &cellar());
    let lift = "[Item]\n$Proto = Trigger\nHex = 8 4\nTriggerScript = Trigger::Elevator\n";
    let mut game = Hosted::new(&files.write(MAP, street().text("keyval2") + lift), None);
    walk_to(&mut game, ivec2(8, 4));
    assert!(notice(&game).contains("run by a script. [K] goes"), "{}", notice(&game));
    for want in ["Cellar hex:3:3", "attic hex:5:5", "a hex:8:8"] {
        game.type_keys("K");
        assert_eq!(whereabouts(&game), want);
    }
}

#[test]
fn a_map_that_will_not_load_leaves_the_player_where_they_are() {
    let (files, mut game) = playing("classic", &street(), &cellar());
    files.write("maps/Cellar.fomap", "nonsense");
    game.type_keys("K");
    assert_eq!(whereabouts(&game), "a hex:8:8");
    assert!(notice(&game).contains("Cannot go on to Cellar.fomap"), "{}", notice(&game));
}

#[test]
fn plans_number_the_entrances_and_label_each_exit_once() {
    let sketch = street().entrance(3, 4, 4).with(EXIT, (4..8).map(|x| ivec2(x, 12)));
    let sketch = sketch.link(STAIRS, ivec2(11, 3), CELLAR, 4).link(EXIT, ivec2(12, 8), ATTIC, 7);
    let files = town("classic", &sketch, &cellar());
    let world = world_at(&files.path(MAP));
    let labels =
        world.levels[0].markers.iter().filter_map(|it| Some((it.kind, it.label.as_deref()?)));
    use MarkerKind::*;
    let want = [
        (DeadEnd, "attic:7?"),
        (Exit, "Cellar:4"),
        (WorldExit, "world map"),
        (Entrance, "0"),
        (Entrance, "3"),
    ];
    assert_eq!(Vec::from_iter(labels), want);

    files.run(&format!("plan {MAP} -o plan.png")).exits(0);
    let plan = files.picture("plan.png");
    for (kind, _) in want {
        let count = plan.pixels().iter().filter(|&&it| it & 0xff_ff_ff == kind.rgb()).count();
        assert!(count > 500, "{kind:?} has {count} pixels");
    }
}

#[test]
fn v_shows_a_filler_at_the_foot_of_its_wall() {
    // The start faces it.
    let sketch = Sketch::yard().entrance(0, 12, 11).with(FILLER, [ivec2(4, 7)]);
    let (_files, mut game) = playing("classic", &sketch, &cellar());
    game.wait(0.1);
    let before = screen(&mut game);
    game.tap_key(key(Action::Markers));
    let shown = screen(&mut game);
    let middle = |index: &usize| (280..360).contains(&(index % 640));
    let changed =
        (0..640 * 360).filter(middle).filter(|&it| before.pixels()[it] != shown.pixels()[it]);
    assert!(changed.count() > 100);
    game.tap_key(key(Action::Markers));
    assert!(screen(&mut game).pixels() == before.pixels());
}

#[test]
#[ignore = "needs a real game's folder of maps, named by CUB3D_GAME"]
fn every_passage_of_a_real_game_can_be_taken() {
    let folder = PathBuf::from(std::env::var_os("CUB3D_GAME").expect("CUB3D_GAME is set"));
    let (loader, mut taken) = (Loader::new(&Disk), 0);
    for path in Disk.with_extensions(&folder, 5, &["fomap"]) {
        let world = loader.load(&path, &Options::default()).map.unwrap().world;
        let passages = world.levels[0].triggers.iter().filter_map(|it| it.passage());
        for (map, number) in BTreeSet::from_iter(passages.map(|it| (&it.map, it.entrance))) {
            let target =
                loader.load(map, &with_entrance(Options::default(), number)).map.unwrap().world;
            let entrance = target.entrances.iter().find(|it| Some(it.number) == number);
            let pose = entrance.unwrap_or_else(|| panic!("{path:?} to {map:?}, {number:?}")).pose;
            assert!(Game::new(target).place(pose));
            taken += 1;
        }
    }
    assert!(taken > 100, "only {taken}");
}
