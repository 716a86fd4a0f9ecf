//! Things made of light, which the scene behind shows through.

use image::{Rgba, RgbaImage};

use super::inks::{LIME, MAGENTA};
use super::layers::{current, faded, glaze, stack, veil};
use super::polar::{spokes, sweep};
use crate::sprites::kit::shapes::oval;
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::Shape;
use crate::toolkit::motion::{strip, wave};

/// The pictures of this group.
pub const PICTURES: &[Entry] =
    &[("sprites/ghost.png", || strip(4, ghost)), ("sprites/portal.png", || strip(4, portal))];

/// A hooded wraith whose robe frays into nothing.
fn ghost(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(44, 76, 1);
    let (robe, top) = (Material::matt(MAGENTA, 0.62), 3.0 + wave(phase));
    for (x, length) in [(-6.0, 44.0), (6.0, 46.0), (0.0, 52.0)] {
        let tatter = |along: f32| {
            let sway = 4.0 * along * wave(1.1 * along - phase + x / 40.0);
            (x * (0.7 + 0.8 * along) + sway, top + 21.0 + length * along, 6.5 - 5.8 * along * along)
        };
        figure.add(&Solid::limb(&sweep().map(tatter).collect::<Vec<_>>()), robe);
    }
    for side in SIDES {
        let wrist = top + 26.0 + 1.5 * side * wave(phase + 0.25);
        let sleeve = [
            (side * 7.0, top + 20.0, 3.5),
            (side * 14.0, wrist + 2.0, 3.8),
            (side * 15.0 + wave(phase), wrist + 16.0, 0.6),
        ];
        figure.add(&Solid::limb(&sleeve), robe.lighter(0.06));
        for (dx, dy) in [(0.0, -7.0), (2.5, -6.0), (4.0, -2.0)] {
            let finger = [(side * 15.5, wrist), (side * (15.5 + dx), wrist + dy)];
            figure.fill(&Shape::stroke(&finger, 1.4), MAGENTA, 0.92);
        }
    }
    figure.add(&Solid::limb(&[(2.0, top + 1.0, 1.5), (0.0, top + 11.0, 8.5)]), robe.lighter(0.12));
    figure.fill(&oval((0.0, top + 12.5), (5.5, 6.5)), MAGENTA, 0.02);
    for side in SIDES {
        figure.fill(&oval((side * 2.5, top + 11.5), (1.5, 1.6)), MAGENTA, 1.0);
    }
    faded(figure.finish(), |row| (1.15 - row / 80.0).min(0.8))
}

/// Rings and motes that rise through a shaft of light. In one loop each moves up to the place of the next.
fn portal(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(56, 104, 2);
    for step in spokes(4) {
        let rise = step + phase / 4.0;
        let (y, radius) = (96.0 - 92.0 * rise, 26.0 - 11.0 * rise);
        let hole = oval((0.0, y - 0.7), (radius - 3.5, 0.26 * radius - 2.0));
        let ring = oval((0.0, y), (radius, 0.26 * radius)).minus(&hole);
        figure.fill(&ring, LIME, 0.62);
        figure.mark(
            &ring.minus(&ring.moved(0.0, -2.0)).within(&Shape::rect(-28.0, y, 56.0, 9.0)),
            0.3,
        );
    }
    for lane in [-19.0, -8.0, 4.0, 16.0] {
        let offset = figure.random.between(0.0, 1.0);
        for step in spokes(3) {
            let rise = (step + phase / 3.0 + offset).fract();
            let centre = (lane + 3.0 * wave(2.0 * rise + offset), 100.0 - 97.0 * rise);
            figure.fill(&Shape::circle(centre, 1.9 - rise), LIME, 0.95);
        }
    }
    let rays = current(3, 104, (3.0, 52.0));
    let shaft = veil((56, 104), |(x, y)| {
        let ray = rays.at((x, y + 104.0 * phase));
        let inside = ((15.0 + y / 9.0 - x.abs()) / 7.0).min(1.0);
        glaze(LIME, 0.42 + 0.2 * ray, inside * y / 104.0 * (0.45 + 0.2 * ray))
    });
    // The canvas is read directly, because the dark outline of a finished figure would make light look solid.
    let sparkle = veil((56, 104), |at| {
        let texel = figure.canvas.at(at);
        texel.ramp.map_or(Rgba([0; 4]), |ramp| glaze(ramp, texel.tone, (at.1 / 36.0).min(0.9)))
    });
    stack(shaft, sparkle)
}
