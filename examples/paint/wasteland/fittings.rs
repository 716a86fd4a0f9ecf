//! What is fixed in streets, mines and workshops: pipes, props, lamps and vats.

use glam::Vec3;

use super::materials::{BURLAP, OLIVE, PANEL, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::models::{cuboid, disc, drum, grain, label, padded, rust, still, tilted, tube, wheel};
use crate::enemies::studio::Surface::{Glowing, Lit};
use crate::enemies::studio::pattern::stripes;
use crate::enemies::studio::solid::{ball, boulder, egg, lathe, layer, region, ring, stencil};
use crate::enemies::studio::surface::{BRASS, CLOTH, DARK, IRON, WOOD};
use crate::enemies::studio::{Piece, Place};
use crate::sprites::kit::SIDES;
use crate::sprites::kit::fire::FLAME;
use crate::sprites::kit::material::ROCK;
use crate::themes::Entry;
use crate::toolkit::Shape;

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/pipe.png", || tilted(pipe, 0.0, 0.0)),
    ("sprites/post.png", || tilted(post, 20.0, 0.0)),
    ("sprites/girder.png", || tilted(girder, -18.0, 0.0)),
    ("sprites/wall_lamp.png", || tilted(wall_lamp, 0.0, 0.0)),
    ("sprites/hydrant.png", || still(hydrant, -12.0)),
    ("sprites/bollard.png", || still(bollard, 0.0)),
    ("sprites/tank.png", || tilted(tank, 0.0, 6.0)),
    ("sprites/mine_cart.png", || still(mine_cart, 22.0)),
];

/// A main with a handwheel, and a thin riser with a gauge, from floor to ceiling.
fn pipe(it: &mut Piece) {
    rust(it.add(drum([-4.0, 0.0, 0.0], 6.0, 126.0), Lit(TEAL)), 0.3);
    for y in [0.0, 38.0, 70.0, 123.0] {
        rust(it.add(drum([-4.0, y, 0.0], 8.5, 3.0), Lit(ZINC)), 0.3);
    }
    it.add(egg([-4.0, 55.0, 0.0], [8.5, 11.0, 8.5]), Lit(ZINC.lighter(-0.1)));
    wheel(it, [-4.0, 55.0, 12.0], 9.5, 2.4, CLOTH);
    let riser = [[13.0, 2.5, 0.0], [13.0, 92.0, 0.0], [8.0, 99.0, 0.0], [8.0, 123.5, 0.0]];
    it.add(tube(&riser, 2.5), Lit(RUST));
    it.add(tube(&[[0.0, 24.0, 0.0], [13.0, 24.0, 0.0]], 2.0), Lit(RUST));
    it.add(disc([13.0, 78.0, 3.0], 5.5, 3.0), BRASS)
        .paint(stencil(Shape::circle((13.0, 78.0), 4.0)), Lit(WHITE))
        .paint(stencil(Shape::stroke(&[(13.0, 78.0), (15.0, 80.5)], 1.3)), DARK);
}

/// A squared pit prop with a braced cap and iron straps.
fn post(it: &mut Piece) {
    let timber = WOOD.lighter(0.02);
    it.add(padded([-6.0, 0.0, -6.0], [6.0, 118.0, 6.0], 1.2), timber)
        .mark(grain([1.3, 22.0, 1.3]), -0.11)
        .mark(egg([1.0, 58.0, 6.0], [1.6, 3.0, 2.0]), -0.2);
    it.add(cuboid([-22.0, 116.0, -6.5], [22.0, 126.0, 6.5]), timber)
        .mark(grain([16.0, 1.3, 1.3]), -0.11);
    for side in SIDES {
        let brace = cuboid([-2.5, -14.0, -3.0], [2.5, 14.0, 3.0]);
        it.add(
            brace.placed(Place::at([10.0 * side, 108.0, 0.0]).rolled(38.0 * side)),
            timber.lighter(-0.06),
        );
    }
    for y in [14.0, 86.0] {
        rust(it.add(cuboid([-6.8, y, -6.8], [6.8, y + 4.0, 6.8]), IRON), 0.35);
        it.add(ball([0.0, y + 2.0, 7.0], 1.3), Lit(ZINC));
    }
}

/// A riveted steel column, latticed between its flanges.
fn girder(it: &mut Piece) {
    let steel = Lit(PANEL.lighter(-0.18));
    for side in SIDES {
        let x = 6.5 * side;
        rust(it.add(cuboid([x - 2.0, 0.0, -5.0], [x + 2.0, 126.0, 5.0]), steel), 0.38);
        for y in (18..116_u8).step_by(10).map(f32::from) {
            it.add(ball([x, y, 5.0], 1.1), steel.lighter(0.2));
        }
    }
    let lattice: Vec<_> = (0..11_u8)
        .map(|step| [SIDES[usize::from(step % 2)] * 5.0, 13.0 + 10.0 * f32::from(step), 3.0])
        .collect();
    rust(it.add(tube(&lattice, 1.4), steel), 0.38);
    for (plate, gusset) in [(0.0, 2.0), (123.0, 113.0)] {
        rust(it.add(cuboid([-12.0, plate, -8.0], [12.0, plate + 3.0, 8.0]), steel), 0.4);
        rust(it.add(cuboid([-9.0, gusset, -5.5], [9.0, gusset + 11.0, 6.0]), steel), 0.4);
    }
}

/// A bulb in a wire cage, under a small shade.
fn wall_lamp(it: &mut Piece) {
    it.add(lathe(&[(7.0, 12.0), (5.0, 15.0), (2.0, 16.0), (2.0, 18.0)], 1.0), Lit(OLIVE));
    it.add(egg([0.0, 7.5, 0.0], [5.2, 7.0, 5.2]), Glowing(FLAME, 0.92))
        .paint(label(2.0, 0.0, 1.0, 13.0).paired(), Lit(RUST))
        .paint(layer(6.0, 7.0), Lit(RUST))
        .paint(layer(0.0, 2.0), Lit(RUST));
}

/// A red fire hydrant with capped outlets.
fn hydrant(it: &mut Piece) {
    let profile = [(8.5, 0.0), (8.5, 3.0), (5.8, 3.5), (5.8, 25.0), (8.0, 25.5), (8.0, 28.0)];
    rust(it.add(lathe(&profile, 1.0), CLOTH), 0.3);
    it.add(egg([0.0, 28.0, 0.0], [6.2, 6.5, 6.2]), CLOTH);
    it.add(drum([0.0, 33.0, 0.0], 1.8, 4.0), Lit(ZINC));
    it.add(padded([-9.5, 16.0, -3.0], [9.5, 22.0, 3.0], 2.0), CLOTH);
    it.add(cuboid([9.0, 17.5, -1.5], [12.0, 20.5, 1.5]).paired(), Lit(ZINC));
    it.add(disc([0.0, 16.0, 6.5], 4.2, 4.0), Lit(ZINC)).mark(label(-1.5, 14.5, 3.0, 3.0), -0.3);
}

/// An iron mooring post with turns of rope round it.
fn bollard(it: &mut Piece) {
    let profile = [(11.0, 0.0), (11.0, 2.5), (7.0, 3.5), (6.0, 21.0)];
    rust(it.add(lathe(&profile, 1.0), IRON), 0.36);
    it.add(egg([0.0, 23.0, 0.0], [9.5, 4.5, 9.5]), Lit(YELLOW)).paint(grain([3.0; 3]), IRON);
    let twist = || stripes(Vec3::new(0.8, 0.6, 0.0), 3.0);
    for y in [8.0, 11.0, 14.0] {
        it.add(ring([0.0, y, 0.0], [7.5, 7.5], 3.0), Lit(BURLAP)).mark(twist(), -0.14);
    }
    let end = [[4.0, 8.0, 7.5], [11.0, 3.0, 8.0], [15.0, 1.0, 6.0]];
    it.add(tube(&end, 1.5), Lit(BURLAP)).mark(twist(), -0.14);
}

/// A domed steel vat on legs, with a ladder, a warning sign and a drain.
fn tank(it: &mut Piece) {
    let shell =
        drum([0.0, 18.0, 0.0], 29.0, 62.0).blend(egg([0.0, 80.0, 0.0], [28.0, 13.0, 28.0]), 2.0);
    let sign = Shape::polygon(&[(-15.0, 47.0), (3.0, 47.0), (-6.0, 63.0)]);
    rust(it.add(shell, Lit(PANEL.lighter(-0.05))).paint(layer(68.0, 74.0), Lit(TEAL)), 0.3)
        .paint(stencil(sign.grown(1.2)), Lit(RUBBER))
        .paint(stencil(sign), Lit(YELLOW))
        .paint(label(-7.0, 53.0, 2.0, 5.0), DARK)
        .paint(label(-7.0, 49.0, 2.0, 2.0), DARK);
    it.add(egg([0.0, 18.0, 0.0], [28.0, 10.0, 28.0]), Lit(PANEL.lighter(-0.1)));
    for y in [18.0, 41.0, 79.0] {
        rust(it.add(drum([0.0, y, 0.0], 30.2, 2.5), Lit(ZINC)), 0.4);
    }
    it.add(drum([0.0, 91.0, 0.0], 8.0, 5.0), Lit(ZINC));
    for z in [-16.0, 16.0] {
        it.add(cuboid([20.0, 0.0, z - 2.5], [25.0, 20.0, z + 2.5]).paired(), IRON);
    }
    for x in [11.0, 21.0] {
        it.add(tube(&[[x, 3.0, 31.0], [x, 90.0, 31.0]], 1.1), Lit(RUST));
    }
    for y in (10..90_u8).step_by(9).map(f32::from) {
        it.add(tube(&[[11.0, y, 31.0], [21.0, y, 31.0]], 0.9), Lit(RUST));
    }
    it.add(tube(&[[-12.0, 29.0, 24.0], [-12.0, 29.0, 32.0], [-12.0, 8.0, 33.0]], 2.6), Lit(ZINC));
    wheel(it, [-12.0, 29.0, 37.0], 6.0, 1.8, CLOTH);
}

/// A riveted tub on small wheels, heaped with ore.
fn mine_cart(it: &mut Piece) {
    let taper = region(|at| 0.95 * (at.x.abs() - 17.0 - 0.25 * at.y));
    rust(
        it.add(
            padded([-28.0, 11.0, -13.0], [28.0, 36.0, 13.0], 2.0).within(taper),
            IRON.lighter(0.1),
        ),
        0.48,
    );
    let rim = cuboid([-27.5, 34.0, -14.5], [27.5, 38.0, 14.5]);
    rust(it.add(rim.minus(cuboid([-24.5, 30.0, -11.5], [24.5, 42.0, 11.5])), Lit(ZINC)), 0.35);
    it.add(cuboid([-26.0, 8.0, -9.0], [26.0, 12.0, 9.0]), WOOD.lighter(-0.15));
    for x in [-12.0, 12.0] {
        it.add(cuboid([x - 2.0, 12.0, 12.0], [x + 2.0, 34.0, 14.2]), IRON);
        for y in [20.0, 25.0, 30.0] {
            it.add(ball([x, y, 14.2], 1.0), Lit(ZINC));
        }
        for z in [-14.0, 15.0] {
            wheel(it, [x, 7.5, z], 7.5, 2.4, Lit(ZINC.lighter(-0.05)));
        }
    }
    let lumps = [
        [-17.0, 38.0, 2.0],
        [-7.0, 39.0, 6.0],
        [5.0, 39.0, 6.0],
        [16.0, 38.0, 3.0],
        [-6.0, 43.0, -3.0],
        [6.0, 44.0, -2.0],
    ];
    for (lump, seed) in lumps.into_iter().zip(1..) {
        it.add(boulder(lump, [7.0, 5.0, 6.0], seed), Lit(ROCK.lighter(-0.08)));
    }
}
