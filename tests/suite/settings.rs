//! Settings outlive a game, and their file is never harmed.

use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::host::SettingsFile;
use cub3d::internals::play::{Action, Key, Session, Settings};

use crate::support::*;

/// Every later release must read it, so it is never to be edited.
const VERSION_1: &str = include_str!("../fixtures/settings-version-1.toml");

/// Where the binary looks, in a [`Scratch`] folder.
const FILE: &str = "config/cub3d/settings.toml";

const SETTINGS: &str = "P End Up Up Enter";

fn file(home: &Scratch) -> SettingsFile {
    SettingsFile::new(&Disk, home.path(FILE).parent().unwrap())
}

fn text(home: &Scratch) -> String {
    String::from_utf8(home.read(FILE)).unwrap()
}

/// A game that keeps its settings in `home`, and begins with these.
fn start(home: &Scratch, settings: Settings) -> Hosted {
    let mut game = Hosted::new(&project("maps/room.cub"), None);
    let world = Arc::clone(game.game().world());
    game.session = Session::new(Arc::clone(&world), world.start, settings);
    game.host.keep_settings(file(home), &game.session);
    game
}

#[test]
fn version_1_always_loads() {
    let Settings { sensitivity, invert, fov, fullscreen, fps, hud_size, bindings, .. } =
        Settings::from_toml(VERSION_1).unwrap();
    assert_eq!(
        (sensitivity, invert, fov, fullscreen, fps, hud_size),
        (1.5, true, 90.0, true, 0, 1.25)
    );
    assert_eq!(bindings.keys(Action::Forward), [Key::typed('i'), Key::Up]);
    assert_eq!(bindings.keys(Action::Strike), [Key::typed(' '), Key::RightClick]);
    assert_eq!(bindings.keys(Action::Fullscreen), [Key::Function(4), Key::AltEnter]);
    assert_eq!(bindings.keys(Action::Use), [Key::typed('e')], "Space has been taken");
    assert_eq!(bindings.keys(Action::Later), []);
}

#[test]
fn whatever_is_written_is_read_back() {
    let mut random = fastrand::Rng::with_seed(13);
    let keys: Vec<Key> = "A F 1 + ? \" \\ ß é ж Space F1 F12 Up PgUp Esc Alt+Enter Click WheelUp"
        .split(' ')
        .map(named)
        .collect();
    let (mut before, mut text) = (Settings::default(), String::new());
    for _ in 0..200 {
        let mut settings = Settings {
            sensitivity: 0.1 + random.f64(),
            invert: random.bool(),
            fps: random.u32(..300),
            ..before.clone()
        };
        let action =
            random.choice([Action::Forward, Action::LookUp, Action::FloorUp, Action::Menu]);
        let count = random.usize(..4);
        settings
            .bindings
            .assign(action.unwrap(), &random.choose_multiple(keys.iter().copied(), count));
        text = settings.to_toml(&text, &before).unwrap();
        assert_eq!(Settings::from_toml(&text).as_ref(), Ok(&settings), "{text}");
        before = settings;
    }
}

#[test]
fn only_what_the_player_changes_is_written() {
    let home = Scratch::new();
    let mut game = start(&home, Settings { fov: 100.0, ..Settings::default() });
    game.type_keys(&format!("{SETTINGS} Esc Esc"));
    assert!(!home.path("config").exists());
    game.type_keys(&format!("{SETTINGS} Down Enter Esc Down Enter Enter O"));
    assert_eq!(
        text(&home),
        "version = 1\ninvert = true\n\n[keys]\nwalk-forward = [\"O\", \"Up\"]\n"
    );
}

#[test]
fn comments_and_the_changes_of_another_game_are_kept() {
    let home = Scratch::new();
    home.write(FILE, "# Mine.\nversion = 1\nfov = 90 # wide\n");
    let mut games = [(); 2].map(|()| start(&home, file(&home).load().unwrap()));
    games[0].type_keys(&format!("{SETTINGS} Down Down Right"));
    games[1].type_keys(&format!("{SETTINGS} Right"));
    assert_eq!(text(&home), "# Mine.\nversion = 1\nfov = 100.0 # wide\nsensitivity = 1.2\n");
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let home = Scratch::new();
    for bytes in [
        format!("\u{feff}{VERSION_1}").into(),
        VERSION_1.replace('\n', "\r\n").into(),
        utf16(VERSION_1),
    ] {
        home.write(FILE, bytes);
        assert_eq!(file(&home).load(), Settings::from_toml(VERSION_1));
    }
}

#[test]
fn a_damaged_or_newer_file_is_reported_with_its_line_and_kept() {
    for (contents, reason) in [
        ("version = 1\nfov = ", "is damaged (line 2: "),
        ("version = 2\nvolume = 3", "is of version 2, from a newer cub3d"),
        ("version = \"one\"", "line 1: version must be 1"),
        ("\nfov = 400", "line 2: fov must be a number from 10 to 170"),
        ("sensitivity = nan", "line 1: sensitivity must be a number"),
        ("invert = 1", "line 1: invert must be true or false"),
        ("invert = true\nsensitivty = 2", "line 2: there is no setting sensitivty"),
        ("keys = 3", "line 1: keys must be a table"),
        ("[keys]\njump = [\"J\"]", "line 2: there is no action jump"),
        ("[keys]\nuse = \"E\"", "line 2: use must be a list"),
        ("[keys]\n\nuse = [\"Meta\"]", "line 3: there is no key Meta"),
        (&format!("[keys]\nuse = [{}]", "'E',".repeat(257)), "line 2: use has over 256 keys"),
    ] {
        let home = Scratch::new();
        home.write(FILE, contents);
        let failure = file(&home).load().unwrap_err();
        assert!(failure.contains(reason) && failure.contains("settings.toml"), "{failure}");
        let mut game = start(&home, Settings::default());
        game.type_keys(&format!("{SETTINGS} Right"));
        assert!(
            says(&mut game, "Settings are not being saved") && game.settings().sensitivity > 1.0
        );
        assert_eq!(text(&home), contents);
    }
}

#[test]
fn only_playing_reads_the_file() {
    let home = Scratch::with_map(cub(HALL));
    let render = || {
        let run = home.run("render a.cub --hud --size 160x100 -o a.png").exits(0);
        (home.read("a.png"), run.stderr, home.run("check a.cub").exits(0).stderr)
    };
    let usual = render();
    for contents in [VERSION_1, "["] {
        home.write(FILE, contents);
        assert!(render() == usual);
    }
}

#[test]
fn a_huge_file_is_not_parsed() {
    let home = Scratch::new();
    home.write(FILE, "#".repeat((1 << 20) + 1));
    assert!(file(&home).load().unwrap_err().contains("larger than the limit of 1 MiB"));
}
