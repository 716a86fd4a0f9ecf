//! The full map of a battle map: picking squares, and the answer in both views.

use cub3d::internals::play::{Session, Settings};
use cub3d::internals::render::Frame;
use cub3d::internals::texture::colour;

use crate::support::{Hosted, Scratch, board, board_world, menu, named, says, screen, words};

/// A game on an open board, with the player on A1.
fn playing(width: i32, height: i32, statements: &str) -> (Scratch, Hosted) {
    let scratch = Scratch::new();
    let path = scratch.write("a.map", board(width, height, &format!("start A A1\n{statements}")));
    let game = Hosted::new(&path, None);
    (scratch, game)
}

/// The words beside the board, as one line.
fn panel(game: &mut Session) -> String {
    let lines = menu(game).into_iter().map(|line| String::from_iter(line.chars().skip(92)));
    Vec::from_iter(lines.map(|line| line.trim().to_owned()).filter(|it| !it.is_empty())).join(" ")
}

#[track_caller]
fn assert_says(game: &mut Hosted, words: &str) {
    let panel = panel(game);
    assert!(panel.contains(words), "{panel}");
}

#[test]
fn keys_name_a_square_pick_it_and_stand_there() {
    let (_file, mut game) = playing(6, 4, "difficult B3\nsolid A6");
    game.type_keys("M Up Right Right");
    assert_says(&mut game, "B3 difficult Pick a square");
    let rulers = menu(&mut game);
    assert!(
        rulers
            .iter()
            .any(|line| line.split_whitespace().take(6).eq(["1", "2", "3", "4", "5", "6"]))
    );
    assert_eq!(
        String::from_iter(rulers.iter().filter_map(|line| line.get(1..2))).replace(' ', ""),
        "DCBA"
    );

    game.type_keys("X");
    assert_says(&mut game, "B3 sees 22 squares");
    game.type_keys("Up Up T");
    assert_says(&mut game, "B3 sees D3");
    game.type_keys("E");
    assert!(!game.is_covered());
    assert!(words(&Some(game.captions().status.clone())).contains("B3 difficult  ·   N 270°"));
}

#[test]
fn size_and_smoke_change_the_answer_at_once() {
    let (_file, mut game) = playing(7, 2, "smoke A4-B4\nwall east B1");
    game.type_keys("M X");
    assert_says(&mut game, "A1 sees 5 squares");
    game.click("Smoke blocks");
    assert_says(&mut game, "A1 sees 13 squares");
    game.click("2x2");
    assert_says(&mut game, "A1-B2 sees 10 squares It cannot stand there: a wall parts B1 from B2");
    game.click("Clear");
    assert_says(&mut game, "Pick a square");
}

#[test]
fn an_elemental_wall_fills_four_squares_and_never_covers_rock_or_another() {
    let (file, mut game) = playing(9, 2, "solid A9\nelemental_wall B6");
    let before = file.read("a.map");
    game.type_keys("M X Right Right C");
    assert_says(&mut game, "A3 (elemental wall) A1 sees 3 squares");
    game.type_keys("Left C");
    assert_says(&mut game, "A wall cannot cover another");
    game.type_keys("Right Right Up C");
    assert_says(&mut game, "B4 A1 sees 1");
    game.type_keys("Right Right C");
    assert_says(&mut game, "That wall is part of the file");
    game.type_keys("Right Right C");
    assert_says(&mut game, "A wall cannot cover rock");
    assert_eq!(file.read("a.map"), before);
}

#[test]
fn a_reloaded_board_is_asked_the_same_question() {
    let (file, mut game) = playing(6, 1, "");
    game.type_keys("M X");
    assert_says(&mut game, "A1 sees 5 squares");
    file.write("a.map", board(6, 1, "start A A1\nwall east A3"));
    game.wait(0.5);
    assert_says(&mut game, "A1 sees 2 squares");
}

#[test]
fn vassal_names_the_column_first_and_counts_rows_from_the_top() {
    let world = board_world(&board(30, 5, "start A B28"));
    let settings = Settings::from_toml("vassal-names = true").unwrap();
    let mut session = Session::new(world.clone(), world.start, settings);
    session.advance(0.0);
    assert!(session.captions().status.body.starts_with("BB4 start A"));
    for (key, name) in [("M", "BB4"), ("Left", "AA4"), ("Left", "Z4"), ("Up", "Z3")] {
        session.tap_key(named(key));
        assert!(panel(&mut session).starts_with(name), "{name}");
    }
}

fn lit_session(statements: &str) -> Session {
    let world = board_world(&board(12, 3, &format!("start A B1\n{statements}")));
    let mut session = Session::new(world.clone(), world.start, Settings::default());
    session.advance(0.0);
    session
}

/// The mean colour of some rows in the middle of the view.
fn colour_of(frame: &Frame, rows: std::ops::Range<usize>) -> [u8; 4] {
    let pixels = rows.flat_map(|y| &frame.pixels()[640 * y + 300..][..40]);
    colour::mean(pixels.map(|pixel| pixel | colour::OPAQUE)).to_be_bytes()
}

#[test]
fn in_first_person_what_is_seen_keeps_its_colours_and_the_rest_is_shaded() {
    // The player can look through smoke that the rules cannot.
    let mut session = lit_session("smoke A8-C8");
    let plain = screen(&mut session);
    session.tap_key(named("V"));
    session.advance(0.0);
    let shown = screen(&mut session);
    assert_eq!(colour_of(&shown, 330..340), colour_of(&plain, 330..340));
    let [near, far] = [&plain, &shown].map(|frame| colour_of(frame, 190..240)[2]);
    assert!(u32::from(far) * 3 < u32::from(near) * 2, "{near} became {far}");
}

#[test]
fn a_placed_wall_stands_in_the_first_person_view() {
    let mut session = lit_session("");
    let before = colour_of(&screen(&mut session), 170..250);
    for key in ["M", "Right", "Right", "Right", "C", "M"] {
        session.tap_key(named(key));
    }
    session.advance(0.0);
    let after = colour_of(&screen(&mut session), 170..250);
    assert!(after[1] > before[1] + 40, "{before:?} became {after:?}");
}

#[test]
fn a_hard_board_is_swept_over_many_frames_to_the_same_answer() {
    let mut random = fastrand::Rng::with_seed(3);
    let splinter = |_| {
        let square = format!("{}{}", random.char('B'..='X'), random.u8(2..59));
        format!(
            "thinwall {square}+{}/16+0 {square}+{}/16+1/4\n",
            random.u8(5..11),
            random.u8(5..11)
        )
    };
    let (file, mut game) = playing(60, 26, &String::from_iter((0..1500).map(splinter)));
    game.type_keys("M X");
    assert_says(&mut game, "so far");
    while says(&mut game, "so far") {
        game.wait(0.2);
    }
    assert_says(&mut game, file.run("sight a.map A1").stdout.lines().next().unwrap());
}
