//! The stonework of a dungeon, from floor to vault, and the bars of its cells.

use image::RgbaImage;

use super::Entry;
use crate::toolkit::masonry::{self, Stonework};
use crate::toolkit::palette::{IRON, RUST, SANDSTONE, WARM_STONE};
use crate::toolkit::{Canvas, Noise, Ramp, Random, Relief, Shape, boards, fittings, light, wear};

/// The pictures of this theme.
pub const PICTURES: &[Entry] = &[
    ("walls/ashlar.png", ashlar),
    ("walls/bars.png", bars),
    ("floors/flagstone.png", flagstone),
    ("floors/cobbles.png", cobbles),
    ("ceilings/vault.png", vault),
];

const RUDDY_SANDSTONE: Ramp = Ramp::new(0x26_141e, 0x98_7050, 0xf4_d8a8);
const PALE_SANDSTONE: Ramp = Ramp::new(0x22_1a22, 0x94_7a5a, 0xf0_e4bc);
const DUSTY_STONE: Ramp = Ramp::new(0x1c_161e, 0x7c_756c, 0xea_dec4);

const BLOCKS: Stonework = Stonework {
    ramps: &[SANDSTONE, SANDSTONE, RUDDY_SANDSTONE, PALE_SANDSTONE],
    tone: 0.56,
    variety: 0.07,
    height: 2.8,
    bevel: 2.8,
    roughness: 0.9,
};

/// Paving is flatter and more even than walling, because strong joints shimmer at a grazing angle.
const PAVING: Stonework = Stonework {
    ramps: &[WARM_STONE, DUSTY_STONE],
    tone: 0.53,
    variety: 0.05,
    height: 1.6,
    bevel: 2.0,
    roughness: 0.8,
};

/// Tall and short courses by turns, on a darker footing.
fn ashlar() -> RgbaImage {
    let mut canvas = Canvas::tile(SANDSTONE, 0.26);
    let mut random = Random::new(21);
    let blocks = [
        masonry::course(&canvas, 0.0, 15.0, &[6.0, 38.0, 72.0, 100.0]),
        masonry::course(&canvas, 15.0, 23.0, &[20.0, 60.0, 110.0]),
        masonry::course(&canvas, 38.0, 15.0, &[2.0, 44.0, 72.0, 98.0]),
        masonry::course(&canvas, 53.0, 23.0, &[28.0, 80.0, 116.0]),
        masonry::course(&canvas, 76.0, 15.0, &[12.0, 42.0, 66.0, 102.0]),
        masonry::course(&canvas, 91.0, 20.0, &[0.0, 50.0, 88.0]),
    ];
    BLOCKS.lay(&mut canvas, &mut random, &blocks.concat());
    let footing = masonry::course(&canvas, 111.0, 17.0, &[22.0, 64.0, 108.0]);
    Stonework { tone: 0.45, height: 4.5, bevel: 3.5, ..BLOCKS }.lay(
        &mut canvas,
        &mut random,
        &footing,
    );
    let top = canvas.band(0.0, 56.0);
    wear::streaks(&mut canvas, &mut random, &top, 0.13);
    wear::crack(&mut canvas, &mut random, (92.0, 16.0), (85.0, 36.0));
    wear::crack(&mut canvas, &mut random, (18.0, 92.0), (25.0, 106.0));
    wear::pits(&mut canvas, &mut random, 120);
    light::render(&canvas)
}

/// Round bars through three flat rails. The bars are thick enough to survive in the smaller mip levels.
fn bars() -> RgbaImage {
    let mut canvas = Canvas::new(128, 128);
    let mut random = Random::new(4);
    let iron = Relief { ramp: IRON, tone: 0.52, height: 3.0, bevel: 2.5 };
    let middles = (8..128_u8).step_by(16).map(f32::from);
    for x in middles.clone() {
        canvas.raise(&boards::upright(x - 2.0, 5.0), iron);
        canvas.lighten(&boards::upright(x - 1.0, 1.0), 0.14);
        canvas
            .raise(&Shape::rounded(x - 3.0, 38.0, (7.0, 5.0), 1.5), Relief { height: 4.5, ..iron });
    }
    for top in [0.0, 74.0, 120.0] {
        canvas.raise(&canvas.band(top, 8.0), Relief { height: 5.0, bevel: 1.0, ..iron });
        for x in middles.clone() {
            fittings::rivet(&mut canvas, (x + 0.5, top + 4.0), 2.0, IRON);
        }
    }
    let patches = Noise::new(&canvas, &mut random, (7.0, 12.0));
    canvas.edit(&canvas.whole(), |texel, at| {
        if patches.ragged(at) + at.1 / 300.0 > 0.5 {
            texel.ramp = texel.ramp.and(Some(RUST));
        }
    });
    light::render(&canvas)
}

/// Slabs of mixed sizes, laid so that no joint runs right across the tile.
fn flagstone() -> RgbaImage {
    let mut canvas = Canvas::tile(WARM_STONE, 0.33);
    let mut random = Random::new(7);
    // A large and a small square, stepped two across and one down, cover the plane like a pinwheel.
    const UNIT: f32 = 128.0 / 5.0;
    let slab = |column: f32, row: f32, size: f32| {
        let edge = |units: f32| (units * UNIT).round();
        let size = (edge(column + size) - edge(column) - 1.0, edge(row + size) - edge(row) - 1.0);
        Shape::rounded(edge(column), edge(row), size, 2.0)
    };
    let slabs: Vec<Shape> = (0..5_u8)
        .map(f32::from)
        .flat_map(|step| [slab(2.0 * step, step, 2.0), slab(2.0 * step + 2.0, step, 1.0)])
        .collect();
    PAVING.lay(&mut canvas, &mut random, &slabs);
    wear::crack(&mut canvas, &mut random, (34.0, 1.0), (40.0, 14.0));
    wear::crack(&mut canvas, &mut random, (92.0, 62.0), (86.0, 75.0));
    wear::pits(&mut canvas, &mut random, 110);
    light::render(&canvas)
}

fn cobbles() -> RgbaImage {
    let mut canvas = Canvas::tile(PALE_SANDSTONE, 0.3);
    let mut random = Random::new(9);
    let stones = masonry::rubble(&canvas, &mut random, 8, 10);
    Stonework { tone: 0.55, height: 2.4, bevel: 3.2, roughness: 0.5, ..PAVING }.lay(
        &mut canvas,
        &mut random,
        &stones,
    );
    light::render(&canvas)
}

/// Four coffers, each stepping back twice from the ribs to a panel with a carved flower.
fn vault() -> RgbaImage {
    let mut canvas = Canvas::tile(PALE_SANDSTONE, 0.34);
    let mut random = Random::new(6);
    let stone = Stonework {
        ramps: &[PALE_SANDSTONE],
        variety: 0.03,
        height: 1.0,
        bevel: 1.0,
        roughness: 0.6,
        ..BLOCKS
    };
    let ribs: Vec<Shape> = masonry::bond(&canvas, (32.0, 32.0), 0.0)
        .iter()
        .map(|block| block.moved(16.0, 16.0))
        .collect();
    stone.lay(&mut canvas, &mut random, &ribs);
    for (x, y) in [(32.0, 32.0), (96.0, 32.0), (32.0, 96.0), (96.0, 96.0)] {
        let coffer = Shape::rect(x - 25.0, y - 25.0, 50.0, 50.0);
        let step = Relief { ramp: PALE_SANDSTONE, tone: 0.5, height: -1.5, bevel: 0.0 };
        canvas.raise(&coffer, step);
        let panel = coffer.grown(-5.0);
        canvas.raise(&panel, Relief { tone: 0.3, height: -4.5, ..step });
        Stonework { tone: 0.43, height: -4.0, roughness: 0.35, ..stone }.lay(
            &mut canvas,
            &mut random,
            &[panel.grown(-1.0)],
        );
        let carving = Relief { tone: 0.53, height: -1.6, bevel: 2.5, ..step };
        for (dx, dy) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
            let leaf = Shape::stroke(&[(x, y), (x + 7.0 * (dx + dy), y + 7.0 * (dy - dx))], 3.0);
            canvas.raise(&leaf, Relief { height: -2.4, bevel: 1.0, ..carving });
        }
        for (dx, dy) in [(-6.0, 0.0), (6.0, 0.0), (0.0, -6.0), (0.0, 6.0)] {
            canvas.raise(&Shape::circle((x + dx, y + dy), 4.2), carving);
        }
        fittings::rivet(&mut canvas, (x, y), 3.0, SANDSTONE);
    }
    wear::pits(&mut canvas, &mut random, 90);
    light::render(&canvas)
}
