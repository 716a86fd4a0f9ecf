//! The surfaces of a city: its house fronts, rooms, ruins and sewers.

use image::RgbaImage;

use super::materials::{BURLAP, CEMENT, RUST};
use super::shanty::{BOARDS, relief};
use super::weather::{fray, mottle, splash};
use crate::themes::Entry;
use crate::toolkit::boards::{Grain, Woodwork, uprights};
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{DRIFTWOOD, GREEN_STONE, IVORY, PLASTER, WALNUT, WARM_STONE};
use crate::toolkit::{Canvas, Noise, Point, Ramp, Random, Shape, distance, light, wear};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("floors/tiles.png", tiles),
    ("walls/plain.png", plain),
    ("walls/plaster.png", stucco),
    ("walls/wallpaper.png", wallpaper),
    ("walls/ruin.png", ruin),
    ("walls/sewer.png", sewer),
];

const DUSTY_BRICK: Ramp = Ramp::new(0x20_161c, 0x84_5844, 0xd8_b48c);
const BRICKS: Stonework = Stonework {
    ramps: &[DUSTY_BRICK],
    tone: 0.48,
    variety: 0.08,
    height: 1.0,
    bevel: 1.0,
    roughness: 0.8,
};

/// A wall of these bricks in dark mortar, sunk by `depth` so that it can lie behind something else.
fn brickwork(random: &mut Random, bricks: Stonework, depth: f32) -> Canvas {
    let mut canvas = Canvas::tile(CEMENT, bricks.tone - 0.2);
    let bond = masonry::bond(&canvas, (16.0, 8.0), 8.0);
    bricks.lay(&mut canvas, random, &bond);
    canvas.carve(&canvas.whole(), depth);
    canvas
}

/// Opens a ragged hole in a wall, from its top left corner and its size, and returns its outline.
fn breach(
    canvas: &mut Canvas,
    random: &mut Random,
    [corner, size]: [Point; 2],
    behind: &Canvas,
) -> Shape {
    let outline = Shape::rounded(corner.0, corner.1, size, 0.45 * size.0.min(size.1));
    let hole = fray(canvas, random, &outline, 11.0);
    canvas.copy(&hole, behind);
    hole
}

/// A chequer of cream and oxblood, cracked, with a few tiles gone.
fn tiles() -> RgbaImage {
    const OXBLOOD: Ramp = Ramp::new(0x20_1418, 0x6c_4c44, 0xc4_9c80);
    const SIDE: f32 = 128.0 / 6.0;
    let mut canvas = Canvas::tile(CEMENT, 0.3);
    let mut random = Random::new(30);
    for index in 0..36_u8 {
        let (column, row) = (index % 6, index / 6);
        let (x, y) = (f32::from(column) * SIDE, f32::from(row) * SIDE);
        let tile = Shape::rect(x, y, SIDE - 1.0, SIDE - 1.0);
        let (ramp, tone) = if (column + row) % 2 == 0 { (CEMENT, 0.68) } else { (OXBLOOD, 0.52) };
        canvas.raise(&tile, relief(ramp, tone + random.spread(0.04), 0.5));
        if [3, 14, 17, 25, 34].contains(&index) {
            wear::crack(&mut canvas, &mut random, (x + 3.0, y), (x + 16.0, y + SIDE));
        }
        if [7, 22, 30].contains(&index) {
            let chip = Shape::circle((x + SIDE, y + random.between(0.0, SIDE)), 15.0);
            let chip = fray(&canvas, &mut random, &chip, 5.0).within(&tile);
            canvas.raise(&chip, relief(CEMENT, 0.38, -0.6));
        }
    }
    mottle(&mut canvas, &mut random, (30.0, 30.0), 0.08);
    mottle(&mut canvas, &mut random, (3.0, 2.0), 0.035);
    wear::pits(&mut canvas, &mut random, 60);
    light::render(&canvas)
}

/// Warm grey render on a low plinth. It stands for any wall at all, so nothing on it catches the eye.
fn plain() -> RgbaImage {
    const RENDER: Ramp = Ramp::new(0x48_4240, 0x94_8c80, 0xd0_c8b4);
    let mut canvas = Canvas::tile(RENDER, 0.56);
    let mut random = Random::new(31);
    canvas.raise(
        &canvas.band(114.0, 16.0).within(&canvas.band(0.0, 128.0)),
        relief(RENDER, 0.44, 1.2),
    );
    mottle(&mut canvas, &mut random, (30.0, 22.0), 0.06);
    mottle(&mut canvas, &mut random, (1.8, 1.8), 0.06);
    let top = canvas.band(0.0, 44.0);
    wear::streaks(&mut canvas, &mut random, &top, 0.1);
    wear::pits(&mut canvas, &mut random, 50);
    splash(&mut canvas, &mut random, 0.1);
    light::render(&canvas)
}

/// Ochre stucco that is falling off its brick, between a toothed cornice and a stone plinth.
fn stucco() -> RgbaImage {
    const OCHRE: Ramp = Ramp::new(0x2c_2028, 0xac_9470, 0xf4_e8c4);
    let mut canvas = Canvas::tile(OCHRE, 0.58);
    let mut random = Random::new(32);
    mottle(&mut canvas, &mut random, (24.0, 20.0), 0.07);
    let below_cornice = canvas.band(20.0, 56.0);
    wear::streaks(&mut canvas, &mut random, &below_cornice, 0.2);
    for (from, to) in
        [((34.0, 22.0), (28.0, 72.0)), ((100.0, 36.0), (108.0, 72.0)), ((58.0, 92.0), (80.0, 74.0))]
    {
        wear::crack(&mut canvas, &mut random, from, to);
    }
    let bricks = brickwork(&mut random, Stonework { tone: 0.56, ..BRICKS }, 2.0);
    for hole in
        [[(2.0, 80.0), (66.0, 44.0)], [(16.0, 62.0), (32.0, 40.0)], [(78.0, 8.0), (44.0, 36.0)]]
    {
        breach(&mut canvas, &mut random, hole, &bricks);
    }
    for (top, height, proud) in
        [(0.0, 5.0, 8.0), (5.0, 3.0, 6.0), (8.0, 8.0, 2.0), (16.0, 4.0, 3.5)]
    {
        canvas.raise(&canvas.band(top, height), relief(IVORY, 0.4 + 0.02 * proud, proud));
    }
    for x in (0..128_u8).step_by(8).map(f32::from) {
        canvas.raise(&Shape::rect(x, 8.0, 5.0, 6.0), relief(IVORY, 0.56, 5.0));
    }
    canvas.paint(&canvas.band(108.0, 20.0), WARM_STONE, 0.3);
    let plinth = masonry::course(&canvas, 108.0, 20.0, &[10.0, 52.0, 96.0]);
    Stonework { ramps: &[WARM_STONE], tone: 0.56, height: 2.5, ..BRICKS }.lay(
        &mut canvas,
        &mut random,
        &plinth,
    );
    mottle(&mut canvas, &mut random, (2.0, 2.0), 0.04);
    wear::pits(&mut canvas, &mut random, 70);
    splash(&mut canvas, &mut random, 0.1);
    light::render(&canvas)
}

/// Striped green paper with a sprig, peeling from plaster and laths above a wainscot.
fn wallpaper() -> RgbaImage {
    const PAPER: Ramp = Ramp::new(0x1c_2428, 0x70_8470, 0xdc_dcb4);
    let mut canvas = Canvas::tile(PAPER, 0.54);
    let mut random = Random::new(33);
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        let across = (x % 16.0 - 8.0).abs();
        let down = ((y + 8.0 * (x / 16.0).floor()) % 16.0 - 8.0).abs();
        if across > 6.0 {
            texel.tone += 0.16;
        } else if (1.5..4.0).contains(&(across + 0.7 * down)) {
            texel.tone += 0.2;
        }
    });
    let damp = canvas.band(4.0, 60.0);
    wear::streaks(&mut canvas, &mut random, &damp, 0.2);
    let bare = Canvas::tile(PLASTER, 0.6);
    let mut laths = Canvas::tile(WALNUT, 0.2);
    for top in (0..128_u8).step_by(5).map(f32::from) {
        laths.raise(&laths.band(top, 4.0), relief(DRIFTWOOD, 0.48, 0.6));
    }
    laths.carve(&laths.whole(), 2.5);
    let scar = breach(&mut canvas, &mut random, [(66.0, 40.0), (52.0, 50.0)], &bare);
    canvas.lighten(&scar.border(1.0), 0.16);
    breach(&mut canvas, &mut random, [(74.0, 52.0), (38.0, 32.0)], &laths);
    // A strip has come away at the top, and hangs with its pale back showing.
    canvas.copy(&Shape::polygon(&[(16.0, 5.0), (42.0, 5.0), (37.0, 20.0), (16.0, 42.0)]), &bare);
    let flap = Shape::polygon(&[(16.0, 42.0), (37.0, 20.0), (40.0, 33.0), (36.0, 48.0)]);
    canvas.raise(&flap, relief(BURLAP.ramp, 0.7, 3.5));
    canvas.paint(&canvas.band(90.0, 38.0), WALNUT, 0.2);
    let below = canvas.band(90.0, 38.0);
    let edges: Vec<f32> =
        (0..=12_u8).map(|board| (f32::from(board) * 128.0 / 12.0).round()).collect();
    let panels: Vec<Shape> = uprights(&edges).iter().map(|board| board.within(&below)).collect();
    let wood = Woodwork { ramps: &[WALNUT], tone: 0.42, weathering: 0.3, ..BOARDS };
    wood.lay(&mut canvas, &mut random, &panels);
    let rails =
        [(0.0, 6.0), (88.0, 5.0), (119.0, 9.0)].map(|(top, height)| canvas.band(top, height));
    Woodwork { grain: Grain::Level, height: 3.5, ..wood }.lay(&mut canvas, &mut random, &rails);
    mottle(&mut canvas, &mut random, (22.0, 22.0), 0.07);
    light::render(&canvas)
}

/// Stone facing that a blast has stripped from its brick core, with bent bars, shot holes and soot.
fn ruin() -> RgbaImage {
    let mut random = Random::new(34);
    let mut canvas = brickwork(&mut random, Stonework { tone: 0.5, roughness: 1.0, ..BRICKS }, 4.0);
    let blast = Shape::stroke(&[(34.0, 4.0), (52.0, 40.0), (76.0, 66.0)], 50.0);
    let blast = fray(&canvas, &mut random, &blast, 12.0);
    let void = Canvas::tile(CEMENT, 0.1);
    let hole = breach(&mut canvas, &mut random, [(40.0, 30.0), (40.0, 38.0)], &void);
    canvas.carve(&hole, 8.0);
    for bar in
        [[(50.0, 16.0), (54.0, 44.0), (62.0, 54.0)], [(92.0, 54.0), (66.0, 50.0), (62.0, 42.0)]]
    {
        canvas.raise(&Shape::stroke(&bar, 2.0), relief(RUST.ramp, 0.52, 0.0));
    }
    let facing = Stonework {
        ramps: &[WARM_STONE, DRIFTWOOD, CEMENT],
        tone: 0.5,
        height: 2.0,
        bevel: 1.6,
        roughness: 1.0,
        ..BRICKS
    };
    for block in masonry::bond(&canvas, (32.0, 16.0), 16.0) {
        let (min, max) = block.bounds();
        if blast.depth((min.0.midpoint(max.0), min.1.midpoint(max.1))) < 0.0 {
            let remains = block.minus(&blast.grown(-4.0));
            canvas.raise(&remains.grown(0.9), relief(CEMENT, 0.28, 0.0));
            facing.lay(&mut canvas, &mut random, &[remains]);
        }
    }
    for (from, to) in [
        ((84.0, 80.0), (104.0, 126.0)),
        ((44.0, 66.0), (18.0, 112.0)),
        ((84.0, 40.0), (118.0, 12.0)),
    ] {
        wear::crack(&mut canvas, &mut random, from, to);
    }
    for _ in 0..12 {
        let shot = Shape::circle(random.point(&canvas), random.between(1.2, 2.2));
        canvas.lighten(&shot.grown(1.5), 0.07);
        canvas.lighten(&shot, -0.3);
        canvas.carve(&shot, 1.0);
    }
    let plumes = Noise::new(&canvas, &mut random, (11.0, 36.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        let soot = (1.0 - distance(at, (64.0, 36.0)) / 62.0).max(0.0);
        texel.tone -= 0.24 * (soot * (1.2 + 1.6 * plumes.ragged(at))).clamp(0.0, 1.0);
    });
    mottle(&mut canvas, &mut random, (14.0, 30.0), 0.09);
    splash(&mut canvas, &mut random, 0.12);
    light::render(&canvas)
}

/// Dark wet brick with a barred drain, and slime up to the flood line.
fn sewer() -> RgbaImage {
    const SODDEN: Ramp = Ramp::new(0x0c_1014, 0x54_483c, 0xb0_a884);
    const SLIME: Ramp = Ramp::new(0x08_1410, 0x40_5828, 0xb4_c868);
    let mut random = Random::new(35);
    let bricks =
        Stonework { ramps: &[SODDEN, SODDEN, GREEN_STONE], tone: 0.47, height: 1.4, ..BRICKS };
    let mut canvas = brickwork(&mut random, bricks, 0.0);
    canvas.lighten(&canvas.whole(), -0.03);
    let ledge = masonry::course(&canvas, 80.0, 8.0, &[4.0, 36.0, 68.0, 100.0]);
    Stonework { ramps: &[GREEN_STONE], height: 4.0, ..bricks }.lay(
        &mut canvas,
        &mut random,
        &ledge,
    );
    let drain = Shape::circle((88.0, 56.0), 9.0);
    canvas.raise(&drain.grown(4.0), relief(GREEN_STONE, 0.48, 4.0));
    canvas.raise(&drain, relief(SODDEN, 0.08, -3.0));
    for x in [82.0, 87.0, 92.0] {
        canvas.raise(&Shape::rect(x, 44.0, 2.0, 24.0).within(&drain), relief(RUST.ramp, 0.32, 2.0));
    }
    let runs = Noise::new(&canvas, &mut random, (5.0, 44.0));
    canvas.edit(&canvas.whole(), |texel, (x, y)| {
        let outflow = if y > 63.0 { 1.3 - (x - 88.0).abs() / 7.0 } else { -1.0 };
        let wet =
            outflow.max((y - 100.0) / 30.0).max(0.25 - y / 50.0).max(-0.5) + runs.ragged((x, y));
        if wet > 0.0 {
            texel.ramp = Some(SLIME);
            texel.tone = 0.12 + 0.6 * texel.tone + 0.12 * runs.at((3.0 * x, y));
        }
    });
    splash(&mut canvas, &mut random, 0.12);
    light::render(&canvas)
}
