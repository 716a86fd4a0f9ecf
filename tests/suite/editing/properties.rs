//! Any edits, on maps as people save them.

use cub3d::internals::edit::Draft;
use cub3d::internals::world::{World, cells_between};
use fastrand::Rng;
use glam::ivec2;

use super::draft_at;
use crate::robustness::exercise_play::brush;
use crate::support::{HALL, Hosted, Scratch, cub, latin1, load, named, screen, utf16};

fn files() -> Vec<Vec<u8>> {
    let plain =
        cub(&format!("# le café\nDEF T wall=@walls/brick\n\n{}", HALL.replacen("11", "TT", 1)));
    vec![
        plain.clone().into(),
        latin1(&(plain.replace('\n', "\r\n") + "\r\n\u{1a}")),
        utf16(&plain.replace('\n', "\r")),
        cub("\t1111  \n\t1N01\n\n11111201\n1000D001\n11111111\n\n").into(),
    ]
}

/// Paints a box in or near the grid, drags it out, or seals a leak. Returns whether it was allowed.
fn any_edit(draft: &mut Draft, random: &mut Rng) -> bool {
    let (brush, size) = (brush(random.u8(..)), draft.shown().world().levels[0].tiles.size());
    let corner = ivec2(random.i32(-2..size.x + 2), random.i32(-2..size.y + 2));
    let mut cells = || {
        Vec::from_iter(cells_between(corner, corner + ivec2(random.i32(0..4), random.i32(0..3))))
    };
    let (first, second) = (cells(), cells());
    match draft.shown().world().closure()[0].leaks.first().map(|leak| leak.cell) {
        Some(leak) if random.u8(..4) == 0 => draft.seal(leak).is_ok(),
        _ => {
            draft.paint(&brush, &first).is_ok()
                && (random.bool() || draft.repaint(&brush, &second).is_ok())
        }
    }
}

#[test]
fn any_edits_undone_give_back_the_original_bytes_and_redone_the_last() {
    let (scratch, mut refused) = (Scratch::new(), 0);
    for (seed, file) in (0..40).zip(files().into_iter().cycle()) {
        let (mut draft, mut random) =
            (draft_at(&scratch.path("a.cub"), file.clone()), Rng::with_seed(seed));
        for _ in 0..25 {
            refused += usize::from(!any_edit(&mut draft, &mut random));
            // One time in four, a step or two is undone.
            (0..random.u8(..8).saturating_sub(5)).for_each(|_| _ = draft.undo());
            let faults = &draft.shown().loaded().diagnostics;
            let is_the_editors =
                |code: &str| ["definition", "map-character", "unknown-identifier"].contains(&code);
            assert!(!faults.iter().any(|it| is_the_editors(it.code())), "seed {seed}: {faults:#?}");
        }
        let last = draft.bytes().to_vec();
        let steps = std::iter::from_fn(|| draft.undo().then_some(())).count();
        assert!(draft.bytes() == file && !draft.is_changed() && steps > 0, "seed {seed}");
        assert!((0..steps).all(|_| draft.redo()) && draft.bytes() == last, "seed {seed}");
    }
    assert!(refused < 50, "{refused} of 1000 edits were refused");
}

fn assert_same(shown: &World, saved: &World) {
    let (a, b) = (&shown.levels[0], &saved.levels[0]);
    assert_eq!((shown.start, a.tiles.size(), &a.spawns), (saved.start, b.tiles.size(), &b.spawns));
    assert!(a.tiles.cells().all(|cell| a.tiles.get(cell) == b.tiles.get(cell)));
    assert_eq!((&*a.segments, &*a.props), (&*b.segments, &*b.props));
    assert!(
        shown
            .materials
            .iter()
            .map(|it| &it.1.frames)
            .eq(saved.materials.iter().map(|it| &it.1.frames))
    );
}

#[test]
fn after_any_clicks_and_keys_the_saved_file_loads_as_the_world_that_was_shown() {
    let keys =
        Vec::from_iter("Click Click Click RightClick R V T L B U Y M + - E N F2 Shift".split(' '));
    for (seed, file) in (0..8).zip(files().into_iter().cycle()) {
        let scratch = Scratch::with_map(&file);
        let (mut game, mut random) =
            (Hosted::of(load(&scratch.path("a.cub")), None), Rng::with_seed(seed));
        game.type_keys("F2 M");
        for _ in 0..60 {
            screen(&mut game);
            let key = named(random.choice(&keys).unwrap());
            for step in 0..2 {
                game.point(ivec2(random.i32(0..640), random.i32(0..360)));
                if step == 0 {
                    _ = game.key_down(key)
                } else {
                    game.key_up(key)
                }
                game.host.advance(&mut game.session, 0.0);
            }
        }
        game.edit(None);
        game.type_keys("Ctrl+S");
        assert!(!game.has_changes(), "seed {seed}");
        assert_same(game.game().world(), &load(&scratch.path("a.cub")).map.unwrap().world);
    }
}
