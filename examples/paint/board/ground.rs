//! Ground that is hard or dangerous to cross.

use image::RgbaImage;

use super::inks::FLINT;
use super::layers::{glaze, stack};
use super::overlay::{finish, mottle, square, wash};
use super::polar::{polar, spokes};
use crate::sprites::kit::material::{MARBLE, ROCK};
use crate::sprites::kit::nature::stone;
use crate::sprites::kit::shapes::oval;
use crate::sprites::kit::{Figure, Material, Solid};
use crate::themes::Entry;
use crate::toolkit::masonry::rubble;
use crate::toolkit::motion::wave;
use crate::toolkit::palette::SANDSTONE;
use crate::toolkit::rock::{Bedrock, scatter};
use crate::toolkit::{Ramp, Random, light};

/// The pictures of this group.
pub const PICTURES: &[Entry] = &[
    ("terrain/difficult.png", difficult),
    ("terrain/pit.png", pit),
    ("terrain/risky.png", risky),
    ("terrain/spikestones.png", spikestones),
    ("terrain/steep_slope.png", steep_slope),
];

const AMBER: Material = Material::glossy(Ramp::new(0x30_1008, 0xf0_9818, 0xff_f4b0), 0.6, 0.6);
const DEPTHS: Ramp = Ramp::new(0x02_0206, 0x0c_0e18, 0x38_4058);

/// Strews stones of about one size over the whole square, `count` of them each way.
fn strew(figure: &mut Figure, count: u8, size: f32, material: Material) {
    for centre in scatter(&figure.canvas, &mut figure.random, (count, count)) {
        let radii =
            (size * figure.random.between(0.7, 1.3), size * figure.random.between(0.6, 1.1));
        let shade = figure.random.spread(0.08);
        stone(figure, centre, radii, material.lighter(shade));
    }
}

/// A few big broken stones among their chips, with plenty of floor between them.
fn difficult() -> RgbaImage {
    let mut figure = square(4);
    strew(&mut figure, 4, 3.5, ROCK);
    let blocks = [
        (-36.0, -38.0, 17.0),
        (-17.0, -27.0, 9.0),
        (30.0, -42.0, 12.0),
        (43.0, -3.0, 14.0),
        (3.0, 3.0, 15.0),
        (-42.0, 12.0, 10.0),
        (-27.0, 42.0, 15.0),
        (33.0, 40.0, 17.0),
        (13.0, 49.0, 8.0),
    ];
    for ((x, y, size), material) in blocks.into_iter().zip([ROCK, MARBLE].into_iter().cycle()) {
        stone(&mut figure, (x, y), (size, 0.85 * size), material);
        figure.crack((x + 0.3 * size, y - 0.7 * size), (x, y + 0.2 * size));
    }
    figure.roughen(&figure.whole(), (5.0, 4.0), 0.06);
    finish(&figure)
}

/// Crags far below, most of them lost in the dark.
fn pit() -> RgbaImage {
    let rock = Bedrock { ramps: &[DEPTHS], tone: 0.42, crags: (8, 8), ruggedness: 0.9 };
    let mut canvas = rock.face(&mut Random::new(5));
    let gloom = mottle(9, 32.0);
    canvas.edit(&canvas.whole(), |texel, at| texel.tone += 0.36 * gloom.ragged(at) - 0.12);
    light::render(&canvas)
}

/// Three-pronged caltrops on a web of cracks.
fn risky() -> RgbaImage {
    let mut figure = square(6);
    let plates = rubble(&figure.canvas, &mut figure.random, 4, 4);
    let mut crust = figure.canvas.clone();
    for plate in &plates {
        // A bright lip shows the cracks on floors that are as dark as they are.
        crust.paint(&plate.grown(-0.3), AMBER.ramp, 0.45);
        crust.paint(&plate.grown(-1.6), AMBER.ramp, 0.2);
    }
    let caltrops = [(-35.0, -34.0), (31.0, -37.0), (0.0, 1.0), (-34.0, 36.0), (37.0, 33.0)];
    for ((x, y), twist) in caltrops.into_iter().zip([0.03, 0.15, 0.0, 0.21, 0.1]) {
        for angle in spokes(3) {
            let tip = polar(angle + twist, 22.0);
            figure.blend(&Solid::limb(&[(x, y, 5.5), (x + tip.0, y + tip.1, 0.7)]), AMBER);
        }
        figure.add(&Solid::ball((x, y), (4.0, 4.0)), AMBER.lighter(0.2));
    }
    let wander = mottle(2, 7.0);
    let ground = wash(|(x, y)| {
        let texel = crust.at((x + 2.0 * wander.at((x, y)), y + 2.0 * wander.at((y, x))));
        texel.ramp.map_or(glaze(AMBER.ramp, 0.04, 0.8), |ramp| glaze(ramp, 0.35, texel.tone))
    });
    stack(ground, finish(&figure))
}

/// Clumps of spikes in a bed of scree. They are drawn leaning, because seen end-on they would pass for stars.
fn spikestones() -> RgbaImage {
    let mut figure = square(7);
    strew(&mut figure, 8, 3.2, FLINT.lighter(-0.1));
    let spikes = [
        (-34.0, -22.0, 34.0),
        (24.0, -26.0, 30.0),
        (-4.0, 14.0, 36.0),
        (42.0, 24.0, 32.0),
        (-40.0, 46.0, 32.0),
        (14.0, 54.0, 26.0),
    ];
    for (x, y, length) in spikes {
        figure.fill(&oval((x, y), (0.52 * length, 0.24 * length)), FLINT.ramp, 0.14);
        for (lean, share) in [(-0.09, 0.65), (0.1, 0.6), (0.0, 1.0)] {
            let (foot, half_width) = (x + 2.2 * lean * length, 0.27 * share * length);
            let (dx, dy) = polar(lean + figure.random.spread(0.02), share * length);
            let corners = [
                (foot + dx, y + dy),
                (foot + half_width, y),
                (foot, y + 5.0),
                (foot - half_width, y),
            ];
            figure.add(&Solid::faceted(&corners, (foot, y + 2.0), 0.01), FLINT.lighter(0.1));
        }
    }
    let dust = mottle(3, 9.0);
    stack(wash(|at| glaze(FLINT.ramp, 0.35, 0.3 + 0.25 * dust.ragged(at))), finish(&figure))
}

/// Slanting ledges: each has a bright lip, a dark riser and a shadow that fades into the next tread.
fn steep_slope() -> RgbaImage {
    /// The ledges repeat three times along each side, so that they meet those of the next square.
    const PITCH: f32 = 128.0 / 3.0;
    let (wander, grit) = (mottle(4, 14.0), mottle(5, 3.0));
    wash(|(x, y)| {
        let steps = 2.5 * wave((x - y) / 32.0);
        let down = (x + y + steps + 3.0 * wander.ragged((x, y))).rem_euclid(PITCH);
        let (tone, opacity) = match down {
            ..18.0 => (0.45 + down / 70.0, 0.1 + down / 22.0),
            18.0..22.0 => (0.88, 1.0),
            22.0..30.0 => (0.3 + 0.14 * grit.at((x - y, 0.0)), 1.0),
            _ => (0.03, 0.9 - (down - 30.0) / 15.0),
        };
        glaze(SANDSTONE, tone + 0.06 * grit.at((x, y)), opacity)
    })
}
