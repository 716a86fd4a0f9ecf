//! Bumping into thin walls and props.

use cub3d::internals::game::{Game, Input};
use cub3d::internals::play::Action;
use cub3d::internals::world::{PLAYER_RADIUS, SegmentKind, Shape};

use glam::DVec2;

use crate::geometry::{distance_to, touch};
use crate::support::{hold, openness, session};
use crate::workshop::{RED, Workshop, checks};

/// Whether a walk north gets past row 5 of a room that `furnish` has been at.
fn gets_past(furnish: impl Fn(&mut Workshop)) -> bool {
    let mut shop = Workshop::new();
    furnish(&mut shop);
    hold(&mut session(&shop.finish()), &[Action::Forward], 2.0).y < -3.0
}

#[test]
fn what_stands_blocks_and_what_hangs_does_not() {
    use SegmentKind::{Door, Masked, Wall};
    let across = [[1.0, 5.5], [8.0, 5.5]];
    for kind in [Wall, Masked, Door] {
        assert!(!gets_past(|shop| shop.segment(across, kind, checks(RED)).top = 0.3), "{kind:?}");
    }
    assert!(gets_past(|shop| shop.segment(across, Wall, checks(RED)).bottom = 0.75));
    let material = Workshop::new().level.tiles.outside().floor;
    for shape in [Shape::wall(material), Shape::Masked(material), Shape::Boundary, Shape::Void] {
        assert!(!gets_past(|shop| shop.edit([1, 5], [7, 5], |it| it.shape = shape)), "{shape:?}");
    }
}

#[test]
fn props_block_only_if_they_have_a_radius() {
    for (radius, passes) in [(0.0, true), (0.4, false)] {
        let row = |shop: &mut Workshop| {
            (1..8).for_each(|x| {
                shop.sprite([f64::from(x) + 0.5, 5.5], checks(RED), 1.0).radius = radius
            })
        };
        assert_eq!(gets_past(row), passes);
    }
}

#[test]
fn walking_speed_grows_more_slowly_than_the_scale() {
    let [small, large] = [1.0, 7.0].map(|scale| {
        let mut shop = Workshop::new();
        shop.level.scale = scale;
        hold(&mut session(&shop.finish()), &[Action::Forward], 0.2).length()
    });
    assert!((large / small - 7.0_f64.powf(0.75)).abs() < 1e-9);
}

#[test]
fn no_input_puts_the_player_in_or_through_a_wall_or_a_door() {
    let (mut bumps, mut open_doors) = (0, 0);
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut shop = Workshop::new();
        shop.level.scale = random.choice([1.0, 2.0, 7.0]).unwrap();
        for kind in [SegmentKind::Wall, SegmentKind::Masked, SegmentKind::Door].repeat(3) {
            let ends = [(); 2].map(|()| [1.0 + 7.0 * random.f64(), 1.0 + 6.0 * random.f64()]);
            shop.segment(ends, kind, checks(RED));
        }
        let segments = shop.scenery.segments.clone();
        let mut game = Game::new(shop.finish());
        for tick in 0..3000 {
            let look = if tick % 40 == 0 { DVec2::X * 7.0 * random.f64() } else { DVec2::ZERO };
            let from = game.pose().position;
            let before: Vec<_> = (0..segments.len()).map(|index| openness(&game, index)).collect();
            let (sprint, act) = (random.bool(), random.u8(..30) == 0);
            game.tick(&Input { forward: 1.0, look, sprint, act, ..Input::default() });
            let to = game.pose().position;
            for (index, segment) in segments.iter().enumerate() {
                let open = openness(&game, index).max(before[index]);
                open_doors += usize::from(open == 1.0);
                if open < 1.0 {
                    let leaf = [segment.a, segment.b.lerp(segment.a, open)];
                    let room = distance_to(leaf, to) - PLAYER_RADIUS;
                    assert!(room > -1e-5 && !touch(leaf, [from, to]), "seed {seed}, tick {tick}");
                    bumps += usize::from(room < 1e-5);
                }
            }
        }
    }
    assert!(bumps > 10_000 && open_doors > 10_000, "{bumps} bumps, {open_doors} open doors");
}
