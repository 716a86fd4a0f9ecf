//! The marks of a player's zones, in greys for the game to tint.

use image::RgbaImage;

use super::inks::NEUTRAL;
use super::overlay::{finish, square};
use super::polar::{ORIGIN, polar, spokes, sweep, turned};
use crate::sprites::kit::shapes::{curve, mirrored, slab};
use crate::sprites::kit::{SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Point, Shape};

/// The pictures of this group.
pub const PICTURES: &[Entry] =
    &[("terrain/start.png", start), ("terrain/victory.png", victory), ("terrain/exit.png", exit)];

/// A quartered shield between four corner brackets.
fn start() -> RgbaImage {
    let mut figure = square(1);
    let bracket =
        [(59.0, 59.0), (28.0, 59.0), (28.0, 50.0), (50.0, 50.0), (50.0, 28.0), (59.0, 28.0)];
    for angle in spokes(4) {
        let outline = Shape::polygon(&bracket.map(|corner| turned(corner, angle)));
        figure.add(&Solid::cushion(outline, 2.5), NEUTRAL);
    }
    let top = curve(&[(0.0, -37.0), (14.0, -29.0), (30.0, -30.0)]);
    let flank = curve(&[(30.0, -20.0), (30.0, 20.0), (0.0, 40.0)]);
    let shield = mirrored(&[top, flank].concat());
    figure.add(&Solid::cushion(shield.clone(), 3.0), NEUTRAL);
    let field = shield.grown(-6.0);
    let quarters = Shape::rect(0.0, -42.0, 40.0, 40.0).plus(&Shape::rect(-40.0, -2.0, 40.0, 40.0));
    figure.mark(&field.within(&quarters), -0.3);
    figure.groove(&field.border(1.4), 0.4);
    figure.add(&Solid::ball((0.0, -2.0), (7.0, 7.0)), NEUTRAL);
    finish(&figure)
}

/// A faceted star between two sprays of laurel.
fn victory() -> RgbaImage {
    let mut figure = square(2);
    for side in SIDES {
        let stem: Vec<Point> =
            sweep().map(|along| polar(side * (0.54 - 0.44 * along), 48.0)).collect();
        figure.add(&Solid::rod(&stem, 1.8), NEUTRAL.lighter(-0.15));
        for along in spokes(7) {
            let root = 0.115 + 0.41 * along;
            for lean in [-8.0, 9.0] {
                let leaf = [(0.0, 1.0), (0.55, 4.2), (1.0, 0.7)].map(|(out, girth)| {
                    let (x, y) = polar(side * (root - 0.058 * out), 48.0 + 1.2 * lean * out);
                    (x, y, girth)
                });
                figure.add(&Solid::limb(&leaf), NEUTRAL);
            }
        }
    }
    let star: Vec<Point> =
        spokes(5).flat_map(|angle| [polar(angle, 34.0), polar(angle + 0.1, 15.0)]).collect();
    figure.add(&Solid::faceted(&star, ORIGIN, 0.01), NEUTRAL.lighter(0.1));
    finish(&figure)
}

/// An arrow that points through a stone arch.
fn exit() -> RgbaImage {
    let mut figure = square(3);
    let stone = NEUTRAL.lighter(-0.1);
    let arch = Shape::rounded(-52.0, -57.0, (104.0, 170.0), 52.0).border(14.0);
    figure.add(&Solid::cushion(arch.within(&slab(-60.0, 44.0, 60.0)), 2.5), stone);
    for side in SIDES {
        for angle in [0.085, 0.165, 0.25] {
            let joint = Shape::stroke(&[ORIGIN, polar(side * angle, 60.0)], 1.4);
            figure.groove(&joint.moved(0.0, -5.0), 0.45);
        }
        figure.add(&Solid::cushion(slab(38.0, 48.0, 11.0).moved(side * 45.0, 0.0), 2.5), stone);
    }
    figure.groove(&slab(16.0, 17.0, 60.0), 0.45);
    figure.add(&Solid::cushion(mirrored(&[(10.0, -60.0), (6.5, -41.0)]), 2.5), NEUTRAL);
    let arrow = mirrored(&[(0.0, -32.0), (29.0, 7.0), (11.0, 7.0), (11.0, 59.0), (0.0, 51.0)]);
    figure.add(&Solid::cushion(arrow, 3.0), NEUTRAL.lighter(0.1));
    finish(&figure)
}
