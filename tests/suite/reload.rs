//! A session follows its map's files. The time here is the game's, not the clock's.

use std::fs;

use cub3d::internals::play::{Action, Session};
use cub3d::internals::texture::Picture;

use crate::support::*;

/// A session of [`HALL`], and the folder that it watches.
fn watching() -> (Scratch, Hosted) {
    let scratch = Scratch::with_map(cub(HALL));
    let session = Hosted::new(&scratch.path("a.cub"), None);
    (scratch, session)
}

/// Lets the quarter of a second pass in which a save must show.
fn wait(session: &mut Hosted) {
    session.wait(0.25);
}

fn floor(session: &Session) -> usize {
    session.game().level().walkable_count()
}

/// [`HALL`] with a cell less. A file's time can be too coarse to change, so this is longer too.
fn smaller_hall() -> String {
    cub(HALL).replacen("1000001", "1100001", 1) + "\n"
}

#[test]
fn a_save_in_place_shows_and_the_player_stays_put() {
    let (scratch, mut session) = watching();
    hold(&mut session, &[Action::Back, Action::TurnLeft], 0.3);
    session.wait(1.0);
    assert_eq!(session.captions().notice, None, "nothing has been saved yet");
    let pose = session.game().pose();
    scratch.write("a.cub", smaller_hall());
    wait(&mut session);
    assert_eq!((floor(&session), session.game().pose()), (24, pose));
}

#[test]
fn a_save_by_rename_shows() {
    let (scratch, mut session) = watching();
    for (text, cells) in [(smaller_hall(), 24), (cub(HALL), 25)] {
        fs::rename(scratch.write("draft", text), scratch.path("a.cub")).unwrap();
        wait(&mut session);
        assert_eq!(floor(&session), cells);
    }
}

#[test]
fn a_saved_texture_shows() {
    let (scratch, mut session) = watching();
    assert_eq!(pixel(&screen(&mut session), 320, 200), 0xff_ff_ff);
    scratch.write("w.xpm", Picture::new(1, 1, vec![0xff_12_34_56]).to_png());
    wait(&mut session);
    assert_eq!(pixel(&screen(&mut session), 320, 200), 0x12_34_56);
}

#[test]
fn a_player_who_would_be_buried_is_moved() {
    let (scratch, mut session) = watching();
    scratch.write("a.cub", cub(ROOM));
    wait(&mut session);
    assert_eq!(session.game().pose().position, session.game().world().start.position);
}

#[test]
fn a_save_with_errors_is_inspected_until_it_is_mended() {
    let (scratch, mut session) = watching();
    scratch.write("a.cub", cub(HALL).replacen("1111111", "1110111", 1) + "\n");
    wait(&mut session);
    assert!(words(&session.captions().banner).contains("line 7, column 4"));
    assert_eq!(floor(&session), 26);
    scratch.write("a.cub", cub(HALL));
    wait(&mut session);
    assert_eq!((floor(&session), &session.captions().banner), (25, &None));
}

#[test]
fn the_last_world_stays_while_the_file_is_gone() {
    let (scratch, mut session) = watching();
    fs::remove_file(scratch.path("a.cub")).unwrap();
    wait(&mut session);
    assert!(words(&session.captions().banner).contains("Cannot read the map"));
    assert_eq!((floor(&session), session.is_over()), (25, false));
    scratch.write("a.cub", smaller_hall());
    wait(&mut session);
    assert_eq!((floor(&session), &session.captions().banner), (24, &None));
}

#[test]
fn a_file_that_goes_is_mentioned_over_the_full_map() {
    let (scratch, mut session) = watching();
    session.type_keys("M");
    fs::remove_file(scratch.path("a.cub")).unwrap();
    wait(&mut session);
    assert!(words(&session.captions().notice).contains("Cannot read the map"));
}
