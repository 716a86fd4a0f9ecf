//! The solid things that stand on a battle map.

use image::RgbaImage;

use super::inks::{FLINT, NEUTRAL};
use super::polar::sweep;
use crate::sprites::kit::nature::stone;
use crate::sprites::kit::shapes::{mirrored, slab};
use crate::sprites::kit::{Figure, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::wave;
use crate::toolkit::{Point, Shape};

/// The pictures of this group.
pub const PICTURES: &[Entry] = &[("sprites/spikes.png", spikes), ("sprites/pennant.png", pennant)];

/// Blades of stone that splay out from a bed of scree.
fn spikes() -> RgbaImage {
    let mut figure = Figure::new(56, 44, 1);
    let blades = [
        (-8.0, (-15.0, 7.0), 6.0),
        (9.0, (15.0, 5.0), 6.0),
        (0.0, (-1.0, 0.0), 7.5),
        (-16.0, (-27.0, 19.0), 5.5),
        (16.0, (27.0, 17.0), 5.5),
        (-7.0, (-9.0, 22.0), 5.0),
        (6.0, (9.0, 19.0), 5.0),
    ];
    for (foot, tip, half_width) in blades {
        let corners = [tip, (foot + half_width, 43.0), (foot - half_width, 43.0)];
        figure.add(&Solid::faceted(&corners, (foot, 42.0), 0.01), FLINT.lighter(0.06));
        figure.mark(&Shape::circle(tip, 9.0), 0.1);
    }
    figure.roughen(&figure.whole(), (3.0, 7.0), 0.07);
    for (x, size) in [(-21.0, 4.5), (21.0, 4.0), (-11.0, 3.0), (0.0, 4.0), (12.0, 3.0)] {
        stone(&mut figure, (x, 43.0 - 0.7 * size), (size, 0.8 * size), FLINT.lighter(-0.1));
    }
    figure.finish()
}

/// A swallow-tailed flag. It hangs from a crossbar, so that the pole can stand in the middle of its square.
fn pennant() -> RgbaImage {
    let mut figure = Figure::new(36, 104, 2);
    let pole = NEUTRAL.lighter(-0.2);
    figure.add(&Solid::rod(&[(0.0, 9.0), (0.0, 99.0)], 2.0), pole);
    figure.add(&Solid::turned(0.0, &[(3.0, 92.0), (3.0, 97.0), (8.0, 100.0), (8.0, 103.0)]), pole);
    figure.add(&Solid::cushion(mirrored(&[(0.2, 0.5), (4.0, 7.0), (1.0, 12.0)]), 3.0), NEUTRAL);
    let hem = |side: f32| {
        let point =
            |along: f32| (side * 13.0 + 2.5 * along * wave(1.2 * along), 15.0 + 53.0 * along);
        sweep().map(point).collect::<Vec<Point>>()
    };
    let outline: Vec<Point> =
        hem(1.0).into_iter().chain([(0.0, 51.0)]).chain(hem(-1.0).into_iter().rev()).collect();
    let cloth = Shape::polygon(&outline);
    figure
        .add(&Solid::new(cloth.clone(), |(x, y)| (0.4 * wave(x / 15.0 + y / 70.0), 0.0)), NEUTRAL);
    figure.mark(&cloth.grown(-2.0).border(1.2), -0.25);
    figure.mark(&mirrored(&[(0.0, 24.0), (6.5, 33.0), (0.0, 42.0)]), -0.32);
    figure.add(&Solid::cushion(slab(13.0, 16.0, 16.0), 1.5), pole);
    figure.finish()
}
