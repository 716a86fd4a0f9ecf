//! Every screen can be drawn at every size.

use std::sync::Arc;

use cub3d::internals::play::{Session, Settings};
use cub3d::internals::render::Frame;
use glam::IVec2;

use crate::support::*;

/// Every size up to 40 x 40, and long thin ones.
fn sizes() -> impl Iterator<Item = IVec2> {
    let small = (1..=40).flat_map(|width| (1..=40).map(move |height| IVec2::new(width, height)));
    let thin = [1, 2, 5, 13, 60].into_iter().flat_map(|short| {
        [200, 1500]
            .into_iter()
            .flat_map(move |long| [[short, long], [long, short]].map(IVec2::from))
    });
    small.chain(thin)
}

/// Draws at every size, and sees that each pixel is painted and each label is on the canvas.
#[track_caller]
fn draw_at_every_size(session: &mut Session, character: Option<IVec2>) {
    const UNPAINTED: u32 = 0xff_01_fe;
    for size in sizes() {
        let mut frame = Frame::new(size * character.unwrap_or(IVec2::ONE));
        frame.canvas().pixels_mut().fill(UNPAINTED);
        session.draw(&mut frame.canvas());
        session.point(size / 2);
        assert!(!frame.pixels().contains(&UNPAINTED), "{size}");
        for label in session.labels().filter(|_| character.is_some()).unwrap_or_default() {
            let end = label.at + IVec2::new(label.text.chars().count() as i32, 1);
            assert!(label.at.min_element() >= 0 && end.cmple(size).all(), "{label:?} at {size}");
        }
    }
}

#[test]
fn the_view_and_the_map_of_every_format() {
    for (map, hud_size) in [
        ("maps/broken/Engel.cub", 1.0),
        ("maps/Sunken_Shrine.map", 0.5),
        ("maps/dry_wells/maps/Dry_Wells.fomap", 1.0),
        ("maps/dungeons", 2.0),
    ] {
        let loaded = load(&project(map));
        let world = &loaded.map.as_ref().unwrap().world;
        let settings = Settings { hud_size, ..Settings::default() };
        let mut session = Session::new(Arc::clone(world), world.start, settings);
        if !loaded.is_ok() {
            session.inspect(loaded.diagnostics.clone());
        }
        for keys in ["N V", "F +"] {
            keys.split(' ').for_each(|name| session.tap_key(named(name)));
            session.advance(0.1);
            draw_at_every_size(&mut session, None);
        }
    }
}

#[test]
fn every_page_of_the_menu_in_a_window_and_in_a_terminal() {
    for keys in
        ["F1", "P", "P Down Enter", "P Down Down Enter", "P Up Up Up Enter", "P Up Up Enter Enter"]
    {
        for character in [None, Some(IVec2::new(1, 2))] {
            let mut game = Hosted::new(&project("maps/dungeons"), None);
            game.keep_progress(false);
            keys.split(' ').for_each(|name| game.tap_key(named(name)));
            game.answer_requests();
            character.into_iter().for_each(|size| game.leave_words_to_frontend(size));
            assert!(game.labels().is_some(), "{keys}");
            draw_at_every_size(&mut game, character);
        }
    }
}

#[test]
fn every_screen_of_the_editor_in_a_window_and_in_a_terminal() {
    for keys in ["I", "M", "B", "B PgUp PgUp PgUp", "C Esc"] {
        for character in [None, Some(IVec2::new(1, 2))] {
            let mut game = Hosted::new(&project("maps/Keep.cub"), None);
            character.into_iter().for_each(|size| game.leave_words_to_frontend(size));
            for name in ["F2"].into_iter().chain(keys.split(' ')) {
                game.tap_key(named(name));
                game.host.advance(&mut game.session, 0.0);
                screen(&mut game);
            }
            draw_at_every_size(&mut game, character);
        }
    }
}

#[test]
fn the_command_line_draws_a_hud_on_a_sliver() {
    let scratch = Scratch::new();
    scratch.run("render --hud --size 5x200 -o a.png").exits(0);
    assert_eq!((scratch.picture("a.png").width(), scratch.picture("a.png").height()), (5, 200));
}
