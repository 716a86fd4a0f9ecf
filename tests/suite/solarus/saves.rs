//! Progress outlives a session, and a save is never harmed.

use std::fs;
use std::path::PathBuf;

use cub3d::internals::disk::Disk;
use cub3d::internals::game::{EventKind, Progress};
use cub3d::internals::host::SaveFile;
use cub3d::internals::play::{MapId, Request};
use cub3d::internals::world::{ActorKind, Item};
use serde_json::{Value, json};

use super::sketches::{
    FILE, bosses, edit, is_won, next_dungeon, one_floor, pair, quest, shipped, totals,
};
use crate::bot::{Bot, Target};
use crate::support::{Hosted, Scratch, binary, words};

const TWO_CHESTS: &str = "#########\n#c.....c#\n#.......#\n#########";

/// Written by the first release. Every later one must read it, so it is never to be edited.
const VERSION_1: &str = include_str!("../../fixtures/save-version-1.json");

/// A map, and a folder for its save.
struct Saves {
    map: PathBuf,
    home: Scratch,
}

impl Saves {
    fn of(map: PathBuf) -> Self {
        Self { map, home: Scratch::new() }
    }

    fn holding(map: PathBuf, contents: &str) -> Self {
        let saves = Self::of(map);
        saves.file().forget(0, &[]).unwrap();
        fs::write(saves.path(), contents).unwrap();
        saves
    }

    fn folder(&self) -> PathBuf {
        self.home.path("saves")
    }

    fn file(&self) -> SaveFile {
        SaveFile::new(&Disk, &self.folder(), &MapId::File(self.map.clone()))
    }

    /// The one save in the folder.
    fn path(&self) -> PathBuf {
        let entries = self.folder().read_dir().unwrap().flatten();
        let entries: Vec<_> = entries.filter(|entry| entry.file_name() != ".lock").collect();
        assert_eq!(entries.len(), 1, "{entries:?}");
        entries[0].path()
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn variables(&self) -> Value {
        serde_json::from_str::<Value>(&self.text()).unwrap()["variables"].take()
    }

    /// A game, and why its save cannot be used.
    fn open(&self, afresh: bool) -> (Hosted, Option<String>) {
        let mut game = Hosted::new(&self.map, Some(self.folder()));
        let failure = game.host.resume(&mut game.session, afresh);
        (game, failure)
    }

    fn start(&self, afresh: bool) -> Hosted {
        let (session, failure) = self.open(afresh);
        assert_eq!(failure, None);
        session
    }
}

#[test]
fn a_game_is_resumed_and_won() {
    let saves = Saves::of(shipped());
    let mut first = saves.start(false);
    for target in [Target::Chest(0), Target::Boss(0), Target::Chest(1)] {
        Bot::new(&mut first).deal_with(target);
    }
    first.answer_requests();
    let mut second = saves.start(false);
    let (before, after) = (totals(&first), totals(&second));
    assert_eq!((pair(after.chests), bosses(&second)), (pair(before.chests), (1, 2)));
    assert!(before.kills.done > 1 && after.kills.done == 1, "ordinary enemies are not saved");
    assert!(before.seconds > 1.0 && (after.seconds - before.seconds).abs() < 0.1);

    let mut bot = Bot::new(&mut second);
    bot.clear_dungeon();
    let counts = [EventKind::Found(Item::Map), EventKind::Woke(ActorKind::Lizard), EventKind::Won]
        .map(|event| bot.count(event));
    assert_eq!(counts, [0, 0, 1]);
    second.answer_requests();
    let third = saves.start(false);
    assert!(is_won(&third) && words(&third.captions().notice).starts_with("Victory"));
}

#[test]
fn a_step_only_asks_for_a_save() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut session = saves.start(false);
    Bot::new(&mut session).deal_with(Target::Chest(0));
    assert!(!saves.home.path("saves").exists());
    let Some(Request::SaveProgress { episode: 1, progress }) = session.next_request() else {
        panic!("no save was asked for");
    };
    assert!((0.0..0.1).contains(&(totals(&session).seconds - progress.seconds)));
    assert!(progress.flags.len() == 1 && session.next_request().is_none());
}

#[test]
fn a_version_1_save_always_loads() {
    let session = Saves::holding(shipped(), VERSION_1).start(false);
    let totals = totals(&session);
    assert_eq!((pair(totals.chests), bosses(&session), totals.seconds), ((2, 8), (1, 2), 83.5));
}

#[test]
fn the_name_of_a_save_never_changes() {
    let home = Scratch::new();
    home.write("cbc4f66759415b5f.json", VERSION_1);
    let save =
        SaveFile::new(&Disk, &home.path(""), &MapId::File("/quests/halls/dungeons.dat".into()));
    assert!(save.load(1).unwrap().flags.contains("b954"));
}

#[test]
fn a_save_belongs_to_its_file_however_the_path_is_spelt() {
    let mut saves = Saves::holding(shipped(), VERSION_1);
    saves.map = shipped().with_file_name("../dungeons/dungeons.dat");
    assert_eq!(totals(&saves.start(false)).chests.done, 2);
    let other = one_floor(TWO_CHESTS);
    saves.map = other.path(FILE);
    assert_eq!(totals(&saves.start(false)).chests.done, 0);
}

#[test]
fn only_real_variables_are_stored() {
    for (line, stored) in [
        ("save = -1", json!(["2"])),
        ("", json!(["2"])),
        ("save = b954", json!(["2", "b954"])),
        ("savegameIndex = 7", json!(["2", "7"])),
    ] {
        let folder = one_floor(TWO_CHESTS);
        edit(&folder, "save = 1", line);
        let saves = Saves::of(folder.path(FILE));
        let mut session = saves.start(false);
        Bot::new(&mut session).clear_dungeon();
        session.answer_requests();
        assert_eq!(saves.variables(), stored, "{line}");
        assert_eq!(pair(totals(&saves.start(false)).chests), (stored.as_array().unwrap().len(), 2));
    }
}

#[test]
fn a_new_game_forgets_its_own_dungeon_only() {
    let folder = quest(&[(1, 0, TWO_CHESTS), (2, 0, TWO_CHESTS)]);
    let saves = Saves::of(folder.path(FILE));
    let mut session = saves.start(false);
    for _ in 0..2 {
        Bot::new(&mut session).clear_dungeon();
        next_dungeon(&mut session);
    }
    assert!(is_won(&session), "the first dungeon is as it was left");

    let fresh = totals(&saves.start(true));
    assert_eq!((pair(fresh.chests), fresh.seconds), ((0, 2), 0.0));
    assert_eq!(saves.variables(), json!(["3", "4"]));
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_kept() {
    let folder = one_floor(TWO_CHESTS);
    for (contents, reason) in [
        ("", "is damaged"),
        (&VERSION_1[..60], "is damaged"),
        ("[1]", "has no version"),
        (r#"{"version": "1"}"#, "its version must be 1"),
        (r#"{"version": 1, "variables": 3}"#, "is damaged"),
        (r#"{"version": 2}"#, "from a newer cub3d"),
    ] {
        for afresh in [false, true] {
            let saves = Saves::holding(folder.path(FILE), contents);
            let (mut session, failure) = saves.open(afresh);
            assert!(failure.unwrap().contains(reason));
            assert!(words(&session.captions().banner).contains(reason));
            Bot::new(&mut session).clear_dungeon();
            session.save_progress();
            session.answer_requests();
            assert_eq!(saves.text(), contents);
        }
    }
}

#[test]
fn the_next_dungeon_still_warns_of_an_unusable_save() {
    let folder = quest(&[(1, 0, TWO_CHESTS), (2, 0, TWO_CHESTS)]);
    let saves = Saves::holding(folder.path(FILE), "{");
    let (mut session, _) = saves.open(false);
    next_dungeon(&mut session);
    assert!(words(&session.captions().banner).starts_with("Progress is not being saved"));
}

#[test]
fn a_save_damaged_during_play_is_kept_too() {
    let saves = Saves::holding(shipped(), VERSION_1);
    let mut session = saves.start(false);
    fs::write(saves.path(), "{").unwrap();
    session.save_progress();
    session.answer_requests();
    assert!(words(&session.captions().banner).starts_with("Progress is not being saved"));
    assert_eq!(saves.text(), "{");
}

#[test]
fn saving_goes_on_once_a_save_that_was_damaged_during_play_is_gone() {
    let folder = quest(&[(1, 0, TWO_CHESTS), (2, 0, TWO_CHESTS)]);
    let saves = Saves::holding(folder.path(FILE), VERSION_1);
    let mut session = saves.start(false);
    fs::write(saves.path(), "{").unwrap();
    next_dungeon(&mut session);
    fs::remove_file(saves.path()).unwrap();
    Bot::new(&mut session).clear_dungeon();
    assert_eq!((session.answer_requests(), saves.variables()), (None, json!(["3", "4"])));
}

#[test]
fn a_game_that_ends_does_not_put_back_what_another_has_forgotten() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut session = saves.start(false);
    Bot::new(&mut session).clear_dungeon();
    session.answer_requests();
    saves.start(true);
    session.save_progress();
    assert_eq!((session.answer_requests(), saves.variables()), (None, json!([])));
}

#[test]
fn what_is_done_while_the_file_is_broken_is_never_saved() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut session = saves.start(false);
    edit(&folder, "big = 0", "big = 0\nnonsense");
    session.wait(0.25);
    Bot::new(&mut session).clear_dungeon();
    edit(&folder, "nonsense", "");
    session.wait(0.25);
    session.save_progress();
    assert_eq!((session.answer_requests(), saves.variables()), (None, json!([])));
}

#[test]
fn inspecting_neither_reads_nor_writes_the_save() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::holding(folder.path(FILE), VERSION_1);
    for afresh in [false, true] {
        let mut session = Hosted::new(&saves.map, Some(saves.folder()));
        session.inspect(Vec::new());
        session.keep_progress(afresh);
        session.answer_requests();
        assert_eq!(pair(totals(&session).chests), (0, 2));
        Bot::new(&mut session).clear_dungeon();
        session.save_progress();
        session.answer_requests();
        assert_eq!(saves.text(), VERSION_1);
    }
}

#[test]
fn no_other_command_writes_a_save() {
    let folder = one_floor(TWO_CHESTS);
    for command in ["check", "info", "plan -o a.png", "render -o a.png --size 320x200"] {
        let output = binary()
            .args(command.split(' ').chain([FILE]))
            .current_dir(folder.path(""))
            .envs(["HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path("home"))))
            .output()
            .unwrap();
        assert!(output.status.success() && !folder.path("home").exists(), "{command}: {output:?}");
    }
}

#[test]
fn games_that_save_at_the_same_moment_lose_nothing() {
    let saves = Saves::of(shipped());
    std::thread::scope(|scope| {
        for game in 0..4 {
            let file = saves.file();
            scope.spawn(move || {
                for chest in 0..5 {
                    let flags = [format!("{game}-{chest}")].into();
                    file.store(
                        1,
                        &Progress { flags, seconds: f64::from(40 - 10 * game + chest), best: None },
                    )
                    .unwrap();
                }
            });
        }
    });
    let progress = saves.file().load(1).unwrap();
    assert_eq!((progress.flags.len(), progress.seconds), (20, 44.0));
}

#[test]
fn what_a_failed_save_held_goes_with_the_next() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut game = saves.start(false);
    fs::write(saves.folder(), "in the way").unwrap();
    Bot::new(&mut game).clear_dungeon();
    assert!(game.host.save_now(&mut game.session).unwrap().contains("cannot write the save"));
    assert!(words(&game.captions().banner).starts_with("Progress is not being saved"));

    fs::remove_file(saves.folder()).unwrap();
    assert_eq!(game.host.save_now(&mut game.session), None);
    assert_eq!((saves.variables(), &game.captions().banner), (json!(["1", "2"]), &None));
}

#[test]
fn a_restart_forgets_progress_only_when_told_to() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut game = saves.start(false);
    let start = game.game().pose();
    Bot::new(&mut game).deal_with(Target::Chest(0));
    game.type_keys("P Down Enter Enter");
    assert_eq!((game.game().pose(), pair(totals(&game).chests)), (start, (1, 2)));
    game.type_keys("P Down Enter Down Enter");
    assert_eq!((pair(totals(&game).chests), saves.variables()), ((0, 2), json!([])));
}

#[test]
fn each_chosen_map_has_its_own_save_and_the_built_in_dungeon_has_one_too() {
    let folder = one_floor(TWO_CHESTS);
    let saves = Saves::of(folder.path(FILE));
    let mut game = saves.start(false);
    Bot::new(&mut game).clear_dungeon();
    game.type_keys("P Down Down Enter Up Enter");
    assert_eq!(pair(totals(&game).chests), (0, 8));
    Bot::new(&mut game).deal_with(Target::Chest(0));
    game.type_keys("P Down Down Enter Down Enter");
    assert_eq!(pair(totals(&game).chests), (2, 2));
    game.type_keys("P Down Down Enter Up Enter");
    assert_eq!(pair(totals(&game).chests), (1, 8));
}

#[test]
fn a_huge_save_is_not_parsed() {
    let home = Scratch::new();
    let save = SaveFile::new(&Disk, &home.path(""), &MapId::BuiltIn("a"));
    std::fs::write(save.path(), " ".repeat((8 << 20) + 1)).unwrap();
    assert!(save.load(1).unwrap_err().contains("larger than the limit of 8 MiB"));
}

#[test]
fn a_new_game_forgets_a_save_of_very_many_flags() {
    let home = Scratch::new();
    let save = SaveFile::new(&Disk, &home.path(""), &MapId::BuiltIn("a"));
    let flags = Vec::from_iter((0..300_000).map(|number| format!("{number:06}")));
    let progress = Progress { flags: flags.iter().cloned().collect(), ..Progress::default() };
    save.store(1, &progress).unwrap();
    save.forget(1, &flags).unwrap();
    assert_eq!(save.load(1), Ok(Progress::default()));
}
