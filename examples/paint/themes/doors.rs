//! Doors, and the post that they slide into.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::boards::{self, Grain, Woodwork};
use crate::toolkit::locks::{self, Lock};
use crate::toolkit::motion::wave;
use crate::toolkit::palette::{BRASS, DRIFTWOOD, IRON, OAK, RUST, TURQUOISE, WALNUT};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, fittings, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("doors/oak.png", oak),
    ("doors/iron.png", iron),
    ("doors/plank.png", plank),
    ("doors/red.png", || locked(locks::RED)),
    ("doors/green.png", || locked(locks::GREEN)),
    ("doors/blue.png", || locked(locks::BLUE)),
    ("doors/yellow.png", || locked(locks::YELLOW)),
    ("walls/jamb.png", jamb),
];

const STAVES: Woodwork =
    Woodwork { ramps: &[WALNUT], tone: 0.55, height: 2.0, grain: Grain::Upright, weathering: 0.5 };
const STRAP: Relief = Relief { ramp: IRON, tone: 0.5, height: 4.5, bevel: 1.6 };

/// Staves in an iron rim, under two long hinges that end in scrolls.
fn oak() -> RgbaImage {
    let mut canvas = Canvas::tile(WALNUT, 0.14);
    let mut random = Random::new(3);
    let staves = boards::uprights(&[4.0, 24.0, 45.0, 64.0, 85.0, 104.0, 125.0]);
    STAVES.lay(&mut canvas, &mut random, &staves);
    boards::knot(&mut canvas, (34.0, 68.0));
    boards::knot(&mut canvas, (113.0, 104.0));
    for y in [28.0, 100.0] {
        let tip = Shape::polygon(&[(88.0, y), (96.0, y - 7.0), (112.0, y), (96.0, y + 7.0)]);
        let shank =
            Shape::polygon(&[(0.0, y - 6.0), (94.0, y - 3.0), (94.0, y + 3.0), (0.0, y + 6.0)]);
        let curl =
            [(50.0, 2.0), (62.0, 7.0), (68.0, 12.0), (67.0, 17.0), (61.0, 18.0), (58.0, 14.0)];
        let scroll = |side: f32| Shape::stroke(&curl.map(|(x, dy)| (x, y + side * dy)), 3.6);
        forge(
            &mut canvas,
            &mut random,
            &shank.plus(&tip).plus(&scroll(-1.0)).plus(&scroll(1.0)),
            STRAP,
        );
        rivets(&mut canvas, (17.0, y), (97.0, y), 6, IRON);
    }
    rim(&mut canvas, &mut random, 6.0);
    ring_pull(&mut canvas, (100.0, 58.0));
    light::render(&canvas)
}

/// Four plates in a riveted frame, with a grille at eye level and a brass lock.
fn iron() -> RgbaImage {
    let mut canvas = Canvas::tile(IRON, 0.5);
    let mut random = Random::new(12);
    let whole = canvas.whole();
    forge(&mut canvas, &mut random, &whole, Relief { height: 1.0, tone: 0.59, ..STRAP });
    for panel in [canvas.band(10.0, 64.0), canvas.band(86.0, 34.0)] {
        wear::streaks(&mut canvas, &mut random, &panel, 0.1);
    }
    let patches = Noise::new(&canvas, &mut random, (9.0, 18.0));
    canvas.edit(&whole, |texel, at| {
        if patches.ragged(at) + (at.1 - 114.0) / 34.0 > 0.0 {
            texel.ramp = Some(RUST);
        }
    });
    let bright = Relief { tone: 0.66, ..STRAP };
    let cross = boards::upright(58.0, 12.0).plus(&canvas.band(76.0, 12.0));
    forge(&mut canvas, &mut random, &cross, Relief { height: 3.6, ..bright });
    rivets(&mut canvas, (18.0, 82.0), (110.0, 82.0), 7, IRON);
    rivets(&mut canvas, (64.0, 96.0), (64.0, 110.0), 2, IRON);
    rim(&mut canvas, &mut random, 10.0);

    let window = Shape::rounded(40.0, 28.0, (48.0, 34.0), 2.0);
    forge(&mut canvas, &mut random, &window.grown(6.0), Relief { height: 6.0, ..bright });
    canvas.raise(&window, Relief { tone: 0.08, height: 0.0, ..STRAP });
    canvas.raise(&Shape::rect(40.0, 44.0, 48.0, 3.0), Relief { height: 4.5, ..STRAP });
    for left in [46.0, 57.0, 67.0, 78.0] {
        canvas.raise(
            &Shape::rect(left, 28.0, 4.0, 34.0),
            Relief { height: 5.5, bevel: 2.0, tone: 0.68, ..STRAP },
        );
    }
    for y in [25.0, 65.0] {
        rivets(&mut canvas, (38.0, y), (90.0, y), 4, BRASS);
    }
    canvas.raise(&Shape::rounded(99.0, 50.0, (14.0, 22.0), 3.0), Relief { ramp: BRASS, ..STRAP });
    let keyhole = Shape::circle((106.0, 58.0), 2.8).plus(&Shape::rect(105.0, 58.0, 2.0, 8.0));
    canvas.raise(&keyhole, Relief { tone: 0.05, height: 2.0, ..STRAP });
    light::render(&canvas)
}

/// Boards on a Z-shaped brace. Their old paint makes the door stand out from a wall of bare planks.
fn plank() -> RgbaImage {
    let mut canvas = Canvas::tile(DRIFTWOOD, 0.1);
    let mut random = Random::new(5);
    let edges = [1.0, 22.0, 41.0, 64.0, 84.0, 107.0, 128.0];
    Woodwork { ramps: &[TURQUOISE], tone: 0.52, weathering: 0.8, ..STAVES }.lay(
        &mut canvas,
        &mut random,
        &boards::uprights(&edges),
    );
    let flakes = Noise::new(&canvas, &mut random, (5.0, 22.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        if flakes.ragged(at) + (at.1 - 64.0).abs() / 130.0 > 0.45 {
            texel.ramp = Some(DRIFTWOOD);
        }
    });
    let brace = Relief { ramp: DRIFTWOOD, tone: 0.6, height: 5.0, bevel: 1.4 };
    fittings::beam(&mut canvas, &mut random, [(14.0, 103.0), (114.0, 25.0)], 13.0, brace);
    for y in [23.0, 105.0] {
        fittings::beam(
            &mut canvas,
            &mut random,
            [(4.0, y), (124.0, y)],
            16.0,
            Relief { height: 6.5, ..brace },
        );
        for x in [52.0, 73.0, 95.0, 116.0] {
            boards::nail(&mut canvas, (x, y - 3.0));
        }
        let hinge =
            Shape::polygon(&[(1.0, y - 6.0), (40.0, y - 2.0), (40.0, y + 2.0), (1.0, y + 6.0)]);
        forge(
            &mut canvas,
            &mut random,
            &hinge,
            Relief { ramp: RUST, tone: 0.45, height: 8.0, ..STRAP },
        );
        rivets(&mut canvas, (7.0, y), (29.0, y), 3, RUST);
    }
    canvas.raise(
        &Shape::rounded(108.0, 54.0, (10.0, 26.0), 4.0),
        Relief { tone: 0.36, height: 3.5, ..STRAP },
    );
    canvas.raise(
        &Shape::stroke(&[(113.0, 60.0), (113.0, 74.0)], 4.5),
        Relief { tone: 0.64, height: 7.0, bevel: 2.0, ..STRAP },
    );
    light::render(&canvas)
}

/// Painted staves, barred with iron, behind a great lock in the shape of the key's bow.
fn locked(lock: Lock) -> RgbaImage {
    let mut canvas = Canvas::tile(lock.ramp, 0.1);
    let mut random = Random::new(7);
    let staves = boards::uprights(&[4.0, 24.0, 44.0, 64.0, 85.0, 105.0, 125.0]);
    Woodwork { ramps: &[lock.ramp], tone: 0.4, weathering: 0.5, ..STAVES }.lay(
        &mut canvas,
        &mut random,
        &staves,
    );
    let flakes = Noise::new(&canvas, &mut random, (4.0, 14.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        if flakes.ragged(at) + (at.1 - 126.0) / 30.0 > 0.0 {
            texel.ramp = Some(WALNUT);
        }
    });
    let bar = canvas.band(57.0, 14.0);
    forge(&mut canvas, &mut random, &bar, STRAP);
    for left in [12.0, 108.0] {
        rivets(&mut canvas, (left, 64.0), (left + 8.0, 64.0), 2, IRON);
    }
    for (x, y, dx, dy) in [
        (6.0, 6.0, 1.0, 1.0),
        (122.0, 6.0, -1.0, 1.0),
        (6.0, 122.0, 1.0, -1.0),
        (122.0, 122.0, -1.0, -1.0),
    ] {
        let corner = [(0.0, 0.0), (24.0, 0.0), (11.0, 11.0), (0.0, 24.0)];
        let gusset = Shape::polygon(&corner.map(|(out, down)| (x + dx * out, y + dy * down)));
        forge(&mut canvas, &mut random, &gusset, STRAP);
        fittings::rivet(&mut canvas, (x + 6.0 * dx, y + 6.0 * dy), 2.4, BRASS);
    }
    rim(&mut canvas, &mut random, 6.0);
    lock_plate(&mut canvas, &mut random, lock);
    light::render(&canvas)
}

/// Engraved enamel round a keyhole. Its frame is pale and edged with black, so the shape shows without the colour.
fn lock_plate(canvas: &mut Canvas, random: &mut Random, lock: Lock) {
    const CENTRE: Point = (64.0, 64.0);
    let emblem = (lock.emblem)(CENTRE, 31.0);
    canvas.raise(&emblem.grown(7.5), Relief { tone: 0.12, height: 6.0, ..STRAP });
    let frame = Relief { tone: 0.92, height: 9.0, bevel: 2.0, ..STRAP };
    forge(canvas, random, &emblem.grown(6.0), frame);
    canvas.raise(&emblem, Relief { ramp: lock.ramp, tone: 0.56, height: 6.5, bevel: 0.0 });
    canvas.lighten(&emblem.border(1.0), -0.3);
    canvas.edit(&emblem.grown(-2.0), |texel, (x, y)| {
        let is_engraved = (x + y) % 7.0 < 1.0 || (x - y).rem_euclid(7.0) < 1.0;
        texel.tone += (128.0 - x - y) / 320.0 + if is_engraved { -0.08 } else { 0.08 };
    });
    for turns in (0..8_u8).map(|eighth| f32::from(eighth) / 8.0) {
        let out =
            |reach: f32| (CENTRE.0 + reach * wave(turns), CENTRE.1 + reach * wave(turns + 0.25));
        let on_frame = (0..50_u8).map(f32::from).map(out).find(|&at| emblem.depth(at) < -2.6);
        if let Some((x, y)) = on_frame {
            fittings::rivet(canvas, (x.round(), y.round()), 2.0, BRASS);
        }
    }
    let slot = Shape::polygon(&[(62.0, 58.0), (66.0, 58.0), (70.0, 78.0), (58.0, 78.0)]);
    let keyhole = Shape::circle((64.0, 58.0), 7.0).plus(&slot);
    canvas.lighten(&keyhole.grown(4.0), -0.3);
    canvas.raise(&keyhole.grown(3.0), frame);
    canvas.raise(&keyhole, Relief { tone: 0.04, height: 2.0, bevel: 0.0, ..STRAP });
}

/// Oak posts either side of an iron channel. The slot is central because that is where the door meets it.
fn jamb() -> RgbaImage {
    let mut canvas = Canvas::tile(OAK, 0.14);
    let mut random = Random::new(8);
    let posts = boards::uprights(&[0.0, 24.0, 64.0, 105.0, 129.0]);
    Woodwork { tone: 0.46, ..STAVES }.lay(&mut canvas, &mut random, &posts);
    for top in [8.0, 59.0, 110.0] {
        let strap = canvas.band(top, 10.0);
        forge(&mut canvas, &mut random, &strap, STRAP);
        for left in [9.0, 93.0] {
            rivets(&mut canvas, (left, top + 5.0), (left + 26.0, top + 5.0), 3, IRON);
        }
    }
    let channel = boards::upright(47.0, 34.0);
    forge(&mut canvas, &mut random, &channel, Relief { tone: 0.57, height: 6.5, ..STRAP });
    canvas.raise(
        &boards::upright(58.0, 12.0),
        Relief { tone: 0.22, height: 0.0, bevel: 0.0, ..STRAP },
    );
    canvas.lighten(&boards::upright(58.0, 10.0), -0.1);
    for x in [52.0, 76.0] {
        rivets(&mut canvas, (x, 8.0), (x, 120.0), 8, IRON);
    }
    light::render(&canvas)
}

/// A piece of metal that still shows the marks of the hammer.
fn forge(canvas: &mut Canvas, random: &mut Random, piece: &Shape, metal: Relief) {
    let dents = Noise::new(canvas, random, (7.0, 5.0));
    canvas.raise(piece, metal);
    canvas.edit(piece, |texel, at| {
        if dents.ragged(at) > 0.42 {
            texel.height -= 0.3;
        }
    });
}

/// An evenly spaced row of at least two rivets, each with a glint to set it off from the metal below.
fn rivets(canvas: &mut Canvas, from: Point, to: Point, count: u8, ramp: Ramp) {
    for index in 0..count {
        let along = f32::from(index) / f32::from(count - 1);
        let between = |from: f32, to: f32| (from + (to - from) * along).round();
        let (x, y) = (between(from.0, to.0), between(from.1, to.1));
        fittings::rivet(canvas, (x, y), 2.0, ramp);
        canvas.paint(&Shape::rect(x - 1.0, y - 1.0, 1.0, 1.0), ramp, 0.95);
    }
}

/// A riveted iron border. The dark line outside it parts the door from its frame.
fn rim(canvas: &mut Canvas, random: &mut Random, width: f32) {
    let whole = canvas.whole();
    forge(canvas, random, &whole.grown(-1.0).border(width), Relief { height: 5.0, ..STRAP });
    canvas.raise(&whole.border(1.0), Relief { tone: 0.15, height: 2.0, ..STRAP });
    let (near, far) = (1.0 + width / 2.0, 127.0 - width / 2.0);
    for edge in [near, far] {
        rivets(canvas, (near, edge), (far, edge), 8, IRON);
        rivets(canvas, (edge, near), (edge, far), 8, IRON);
    }
}

/// A brass ring that hangs from a boss on a diamond plate.
fn ring_pull(canvas: &mut Canvas, (x, y): Point) {
    let plate = Shape::polygon(&[(x - 11.0, y), (x, y - 11.0), (x + 11.0, y), (x, y + 11.0)]);
    canvas.raise(&plate, Relief { tone: 0.42, height: 3.6, ..STRAP });
    let brass = Relief { ramp: BRASS, tone: 0.62, height: 6.0, bevel: 1.8 };
    canvas.raise(&Shape::circle((x, y + 10.0), 11.0).border(3.4), brass);
    fittings::rivet(canvas, (x, y), 3.6, BRASS);
}
