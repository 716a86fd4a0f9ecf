//! The furnishings of homes, offices, bars and casinos.

use glam::Vec3;

use super::materials::{BURLAP, OLIVE, PANEL, RUBBER, TEAL, WHITE, YELLOW, ZINC};
use super::models::{cuboid, disc, drum, grain, label, padded, rust, still, tilted, tube};
use crate::enemies::studio::Surface::{Glowing, Lit};
use crate::enemies::studio::pattern::stripes;
use crate::enemies::studio::solid::{ball, egg, lathe, layer, stencil};
use crate::enemies::studio::surface::{BRASS, CLOTH, DARK, STEEL, WOOD};
use crate::enemies::studio::{Piece, Place, Surface};
use crate::sprites::kit::fire::FLAME;
use crate::themes::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::{Ramp, Shape};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/shower.png", || tilted(shower, 14.0, 8.0)),
    ("sprites/sink.png", || tilted(sink, 0.0, 22.0)),
    ("sprites/sofa.png", || still(sofa, 8.0)),
    ("sprites/desk.png", || still(desk, 8.0)),
    ("sprites/counter.png", || still(counter, 10.0)),
    ("sprites/cabinet.png", || tilted(cabinet, 18.0, 8.0)),
    ("sprites/fridge.png", || tilted(fridge, 18.0, 6.0)),
    ("sprites/slot_machine.png", || tilted(slot_machine, -8.0, 6.0)),
];

/// A tiled stall with a rose, taps and a drawn-back curtain.
fn shower(it: &mut Piece) {
    let tray = padded([-19.0, 0.0, -16.0], [19.0, 6.0, 16.0], 1.5);
    it.add(tray.minus(padded([-16.0, 3.0, -13.0], [16.0, 12.0, 13.0], 2.0)), Lit(WHITE));
    let tiling = it.add(cuboid([-19.0, 4.0, -17.0], [19.0, 92.0, -14.0]), Lit(PANEL.lighter(0.2)));
    rust(tiling.paint(layer(56.0, 64.0), Lit(TEAL)), 0.2)
        .mark(stripes(Vec3::X, 8.0), -0.14)
        .mark(stripes(Vec3::Y, 8.0), -0.14);
    let riser = [[0.0, 44.0, -12.0], [0.0, 84.0, -12.0], [-2.0, 88.0, -6.0], [-5.0, 84.0, 0.0]];
    it.add(tube(&riser, 1.3), BRASS);
    it.add(lathe(&[(6.0, 78.0), (1.5, 84.0)], 1.0).placed(Place::at([-5.0, 0.0, 0.0])), BRASS);
    it.add(tube(&[[-6.0, 44.0, -12.0], [6.0, 44.0, -12.0]], 1.3), BRASS);
    it.add(ball([-6.0, 44.0, -10.0], 2.4), CLOTH);
    it.add(ball([6.0, 44.0, -10.0], 2.4), Lit(TEAL));
    let rail = [[-18.0, 94.0, -15.0], [-18.0, 94.0, 15.0], [18.0, 94.0, 15.0], [18.0, 94.0, -15.0]];
    it.add(tube(&rail, 1.0), STEEL);
    let curtain = padded([8.0, 12.0, 13.0], [20.0, 92.0, 16.0], 1.0);
    it.add(curtain.rippled(1.0, |at| wave(at.x / 4.5)), Lit(YELLOW));
}

/// A basin on a pedestal, with a brass tap and two handles.
fn sink(it: &mut Piece) {
    rust(it.add(lathe(&[(7.5, 0.0), (4.5, 4.0), (3.8, 20.0), (6.0, 30.0)], 0.9), Lit(WHITE)), 0.22);
    let bowl = padded([-15.0, 33.0, -11.0], [15.0, 38.0, 11.0], 2.5)
        .blend(egg([0.0, 33.0, 0.0], [12.0, 8.0, 9.0]), 2.0);
    let hollow = egg([0.0, 39.0, 1.5], [12.0, 8.0, 7.5]);
    it.add(bowl.minus(hollow), Lit(WHITE)).mark(egg([0.0, 38.0, 1.5], [12.3, 8.5, 8.0]), -0.24);
    it.add(padded([-15.0, 36.0, -12.0], [15.0, 43.0, -9.0], 1.4), Lit(WHITE));
    it.add(
        tube(&[[0.0, 38.0, -7.5], [0.0, 48.0, -7.5], [0.0, 49.0, -2.0], [0.0, 46.0, 0.0]], 1.4),
        BRASS,
    );
    it.add(ball([-7.0, 41.0, -7.0], 2.2), CLOTH);
    it.add(ball([7.0, 41.0, -7.0], 2.2), Lit(TEAL));
}

/// A sagging red two-seater, patched and losing its stuffing.
fn sofa(it: &mut Piece) {
    const PLUSH: Surface = Surface::matt(Ramp::new(0x20_0c18, 0x94_443c, 0xec_a87c), 0.6);
    it.add(padded([-33.0, 4.0, -14.0], [33.0, 15.0, 14.0], 2.0), PLUSH.lighter(-0.1));
    for (left, sag) in [(-28.0, 0.0), (0.0, 1.5)] {
        it.add(padded([left, 13.0, -8.0], [left + 28.0, 22.0 - sag, 16.0], 3.5), PLUSH)
            .paint(egg([15.0, 19.0, 15.0], [4.5, 2.5, 4.0]), Lit(BURLAP.lighter(0.2)));
        it.add(padded([left, 18.0, -15.0], [left + 28.0, 41.0 - sag, -5.0], 4.5), PLUSH)
            .paint(cuboid([-22.0, 26.0, -9.0], [-13.0, 34.0, 0.0]), Lit(OLIVE))
            .mark(ball([left + 19.0, 32.0, -5.0], 1.3), -0.25)
            .mark(ball([left + 9.0, 32.0, -5.0], 1.3), -0.25);
    }
    let arm = padded([28.0, 5.0, -14.0], [36.0, 25.0, 15.0], 2.0)
        .blend(disc([33.0, 25.0, 1.0], 5.5, 29.0), 2.0);
    it.add(arm.paired(), PLUSH);
    for z in [-11.0, 11.0] {
        it.add(drum([31.0, 0.0, z], 2.2, 5.0).paired(), WOOD);
    }
}

/// Adds a drawer's front, with a handle, to a face at depth `z`.
fn drawer(
    it: &mut Piece,
    [left, bottom, z]: [f32; 3],
    (width, height): (f32, f32),
    front: Surface,
) {
    it.add(cuboid([left, bottom, z - 4.0], [left + width, bottom + height, z + 1.2]), front);
    let (x, y) = (left + width / 2.0, bottom + 0.45 * height);
    it.add(tube(&[[x - 2.5, y, z + 2.2], [x + 2.5, y, z + 2.2]], 0.9), BRASS.lighter(0.15));
}

/// A pedestal desk with a lamp, papers and a mug.
fn desk(it: &mut Piece) {
    it.add(cuboid([13.0, 0.0, -12.0], [31.0, 32.0, 12.0]).paired(), WOOD.lighter(-0.1));
    it.add(cuboid([-14.0, 12.0, -11.0], [14.0, 32.0, -9.0]), WOOD.lighter(-0.25));
    it.add(cuboid([-33.0, 32.0, -14.0], [33.0, 35.0, 14.0]), WOOD.lighter(0.08))
        .mark(grain([18.0, 2.0, 2.5]), -0.08);
    for bottom in [3.0, 12.5, 22.0] {
        for left in [-29.5, 14.5] {
            drawer(it, [left, bottom, 12.0], (15.0, 8.0), WOOD.lighter(0.06));
        }
    }
    drawer(it, [-12.0, 26.0, 11.0], (24.0, 5.0), WOOD);
    it.add(cuboid([-8.0, 35.0, -3.0], [6.0, 36.5, 10.0]), Lit(WHITE));
    it.add(cuboid([14.0, 35.0, -8.0], [27.0, 40.0, 2.0]), Lit(BURLAP.lighter(0.2)))
        .mark(stripes(Vec3::Y, 2.0), -0.15);
    it.add(drum([11.0, 35.0, 8.0], 2.3, 5.0), CLOTH);
    it.add(drum([-22.0, 35.0, -3.0], 4.0, 1.5), BRASS);
    it.add(tube(&[[-22.0, 36.0, -3.0], [-22.0, 48.0, -3.0]], 1.0), BRASS);
    it.add(egg([-21.0, 47.0, 0.0], [8.0, 5.5, 5.0]).within(layer(47.0, 60.0)), Lit(TEAL));
}

/// A panelled length of bar with a foot rail, bottles and a glass.
fn counter(it: &mut Piece) {
    let mut front = cuboid([-25.0, 0.0, -9.0], [25.0, 40.0, 9.0]);
    for left in [-21.0, 2.0] {
        front = front.minus(cuboid([left, 11.0, 7.0], [left + 19.0, 34.0, 12.0]));
    }
    it.add(front, WOOD.lighter(-0.02))
        .mark(label(2.0, 11.0, 19.0, 23.0).paired(), -0.12)
        .mark(grain([1.4, 16.0, 1.4]), -0.07);
    it.add(padded([-27.0, 39.0, -12.0], [27.0, 43.0, 13.0], 1.5), WOOD.lighter(0.16))
        .mark(grain([18.0, 2.0, 2.5]), -0.08);
    it.add(
        tube(&[[-22.0, 6.0, 9.0], [-22.0, 6.0, 14.0], [22.0, 6.0, 14.0], [22.0, 6.0, 9.0]], 1.2),
        BRASS,
    );
    let bottle = [(2.8, 0.0), (2.8, 8.0), (1.1, 11.0), (1.1, 15.0)];
    for (foot, glass) in
        [([-16.0, 43.0, -4.0], Lit(TEAL)), ([-9.0, 43.0, 2.0], BRASS.lighter(-0.2))]
    {
        it.add(lathe(&bottle, 1.0).placed(Place::at(foot)), glass)
            .paint(layer(46.0, 49.0), Lit(WHITE));
    }
    it.add(drum([13.0, 43.0, 4.0], 2.8, 7.0), Lit(YELLOW)).paint(layer(48.0, 52.0), Lit(WHITE));
}

/// A steel filing cabinet with one drawer open on its files.
fn cabinet(it: &mut Piece) {
    let paint = Lit(OLIVE.lighter(0.08));
    rust(it.add(padded([-13.0, 0.0, -11.0], [13.0, 60.0, 11.0], 1.0), paint.lighter(-0.08)), 0.28);
    for (bottom, z) in [(3.0, 11.0), (17.0, 11.0), (31.0, 20.0), (45.0, 11.0)] {
        drawer(it, [-11.0, bottom, z], (22.0, 12.5), paint);
        it.add(cuboid([-3.0, bottom + 8.0, z], [3.0, bottom + 10.5, z + 1.6]), Lit(WHITE));
    }
    it.add(cuboid([-10.0, 32.0, 10.0], [10.0, 41.0, 18.0]), Lit(ZINC));
    it.add(cuboid([-8.0, 40.0, 13.0], [7.0, 46.0, 17.0]), Lit(BURLAP.lighter(0.25)));
}

/// A round-shouldered enamel refrigerator with chrome handles.
fn fridge(it: &mut Piece) {
    let enamel = Lit(WHITE.lighter(0.04));
    rust(it.add(padded([-16.0, 2.0, -12.0], [16.0, 72.0, 10.0], 5.0), enamel.lighter(-0.1)), 0.27);
    for (bottom, top, handle) in [(10.0, 51.0, 36.0), (52.0, 71.0, 55.0)] {
        rust(it.add(padded([-15.5, bottom, 6.0], [15.5, top, 14.0], 3.0), enamel), 0.25)
            .paint(label(0.0, 63.0, 9.0, 2.0), BRASS)
            .paint(label(2.0, 33.0, 7.0, 9.0), Lit(YELLOW.lighter(0.15)));
        it.add(tube(&[[-11.0, handle, 16.0], [-11.0, handle + 10.0, 16.0]], 1.3), STEEL);
    }
    it.add(cuboid([-14.0, 0.0, -10.0], [14.0, 9.0, 11.0]), Lit(RUBBER))
        .mark(stripes(Vec3::Y, 3.0), 0.25);
}

/// A one-armed bandit on a stand, with three reels and a lit crest.
fn slot_machine(it: &mut Piece) {
    it.add(cuboid([-12.0, 0.0, -9.0], [12.0, 28.0, 9.0]), WOOD.lighter(-0.2))
        .paint(stencil(Shape::rect(-9.0, 4.0, 18.0, 20.0).border(1.0)), BRASS);
    it.add(padded([-14.0, 27.0, -10.0], [14.0, 60.0, 10.0], 2.0), CLOTH.lighter(-0.08));
    it.add(disc([0.0, 59.0, 2.0], 12.0, 14.0), BRASS)
        .paint(stencil(Shape::circle((0.0, 59.0), 9.5)), Glowing(FLAME, 0.6))
        .paint(
            stencil(Shape::polygon(&[(0.0, 68.0), (4.0, 64.0), (0.0, 60.0), (-4.0, 64.0)])),
            CLOTH,
        );
    let window = it.add(cuboid([-12.0, 43.0, 9.0], [12.0, 57.0, 11.5]), STEEL.lighter(-0.2));
    for (x, symbol) in [(-7.0, CLOTH), (0.0, Lit(TEAL)), (7.0, CLOTH)] {
        window.paint(label(x - 3.0, 45.0, 6.0, 10.0), Lit(WHITE.lighter(0.1)));
        window.paint(stencil(Shape::circle((x, 50.0), 2.1)), symbol);
    }
    it.add(padded([-9.0, 29.0, 9.0], [9.0, 36.0, 14.0], 1.5), STEEL)
        .paint(label(-6.5, 32.0, 13.0, 3.0), DARK);
    it.add(tube(&[[-9.0, 39.5, 10.5], [9.0, 39.5, 10.5]], 1.0), BRASS);
    it.add(tube(&[[14.0, 41.0, 2.0], [18.0, 42.0, 2.0], [19.0, 60.0, 5.0]], 1.1), STEEL);
    it.add(ball([19.0, 62.0, 5.0], 3.0), CLOTH);
}
