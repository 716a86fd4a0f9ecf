//! Archways to the floors above and below. Colour, steps and arrow each tell the two apart on their own.

use image::RgbaImage;

use super::rig::{Place, both_halves};
use crate::sprites::kit::material::{MARBLE, MOSS};
use crate::sprites::kit::shapes::{oval, slab};
use crate::sprites::kit::{Figure, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::{Ramp, Shape};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[("quest/stairs_up.png", up), ("quest/stairs_down.png", down)];

const LAMPLIGHT: Ramp = Ramp::new(0x24_1418, 0xc0_843c, 0xff_f8cc);
const GLOOM: Ramp = Ramp::new(0x03_0412, 0x30_5090, 0xb8_e0f8);
/// The row where the curve of the arch meets its posts.
const SPRING: f32 = 44.0;

fn up() -> RgbaImage {
    let mut figure = stairwell(LAMPLIGHT, 0.3);
    for radius in [40.0, 30.0, 22.0] {
        figure.mark(&oval((0.0, 50.0), (0.8 * radius, radius)), 0.11);
    }
    figure.fill(&Shape::rounded(-11.0, 32.0, (22.0, 44.0), 11.0), LAMPLIGHT, 1.0);
    let mut foot = 127.0;
    for step in 0..9 {
        let far = step as f32;
        let (top, half_width) = (foot - (11.0 - 0.8 * far).round(), 26.0 - 1.7 * far);
        figure.fill(&slab(top, foot, half_width), LAMPLIGHT, 0.3 + 0.05 * far);
        figure.mark(&slab(top, top + 2.0, half_width), 0.3);
        figure.mark(&slab(top + 2.0, top + 3.0, half_width), -0.12);
        foot = top;
    }
    arch(figure, LAMPLIGHT, 1.0)
}

/// Only the treads of a falling stair can be seen, and its ceiling sinks after them.
fn down() -> RgbaImage {
    let mut figure = stairwell(GLOOM, 0.36);
    for (top, half_width) in [(32.0, 22.0), (46.0, 19.0), (59.0, 16.0), (71.0, 13.0)] {
        let vault = Shape::rounded(-half_width, top, (2.0 * half_width, 100.0), half_width);
        figure.mark(&vault.within(&figure.above_ground()), -0.09);
    }
    let mut near_edge = 127.0;
    for step in 0..6 {
        let far = step as f32;
        let (edge, half_width) = (near_edge - (9.0 - far), 26.0 - 3.0 * far);
        figure.fill(&slab(edge, near_edge, half_width), GLOOM, 0.66 - 0.11 * far);
        figure.mark(&slab(edge, edge + 1.0, half_width), 0.16);
        figure.mark(&slab(near_edge - 2.0, near_edge, half_width), -0.2);
        near_edge = edge;
    }
    arch(figure, GLOOM, -1.0)
}

/// The coursed walls behind the arch.
fn stairwell(light: Ramp, tone: f32) -> Figure {
    let mut figure = Figure::new(76, 128, 6);
    let opening = oval((0.0, SPRING), (28.0, 28.0)).plus(&slab(SPRING, 127.0, 28.0));
    figure.fill(&opening, light, tone);
    figure.roughen(&opening, (7.0, 4.0), 0.04);
    for row in (30..127_u8).step_by(11).map(f32::from) {
        figure.mark(&slab(row, row + 1.0, 28.0), -0.08);
    }
    figure
}

/// Frames the stairwell. The arrow is inlaid with its light, and points up if `rise` is 1 or down if it is -1.
fn arch(mut figure: Figure, light: Ramp, rise: f32) -> RgbaImage {
    let ring = oval((0.0, SPRING), (36.0, 38.0)).minus(&oval((0.0, SPRING), (24.0, 24.0)));
    let rays = [(50.0, 0.0), (46.0, -19.0), (35.0, -35.0), (20.0, -46.0), (0.0, -50.0)];
    for half in SIDES.map(|side| Place::at((0.0, SPRING)).on(side)) {
        let wedges = rays.windows(2).map(|ray| half.polygon(&[(0.0, 0.0), ray[0], ray[1]]));
        let block = |top: f32, height: f32, out: f32| {
            let (inner, outer, foot) = (24.0 - out, 35.0 + out, top + height);
            half.polygon(&[(inner, top), (outer, top), (outer, foot), (inner, foot)])
        };
        let posts = [6.0, 19.0, 32.0, 45.0, 58.0].map(|top| block(top, 13.0, 0.0));
        let ledges = [block(0.0, 6.0, 2.0), block(71.0, 12.0, 2.0)];
        for shape in wedges.map(|wedge| ring.within(&wedge)).chain(posts).chain(ledges) {
            let stone = MARBLE.lighter(figure.random.spread(0.05) - 0.08);
            figure.add(&Solid::cushion(shape.clone(), 2.0), stone);
            figure.roughen(&shape, (4.0, 3.0), 0.05);
        }
        figure.stain(&half.oval((33.0, 78.0), (10.0, 22.0)), MOSS, (4.0, 4.0), 0.42);
    }
    let keystone = Place::at((0.0, 14.0));
    figure.add(&keystone.plate(&both_halves(&[(13.0, -13.0), (10.0, 13.0)]), 2.0), MARBLE);
    let arrow = both_halves(&[(0.2, -9.0), (8.0, 0.0), (3.0, 0.0), (3.0, 8.0)]);
    let arrow = keystone.scaled(rise).polygon(&arrow);
    figure.fill(&arrow.grown(1.3), MARBLE.ramp, 0.1);
    figure.fill(&arrow, light, 0.82);
    figure.finish()
}
