//! Things that hum, glow or burn.

use image::RgbaImage;

use super::materials::{OLIVE, PANEL, PHOSPHOR, RUBBER, RUST, TEAL, WHITE, YELLOW, ZINC};
use super::parts::Parts;
use crate::sprites::kit::fire::{FLAME, Tongue, flames, spark};
use crate::sprites::kit::material::{BRASS, CLOTH, IRON, STEEL};
use crate::sprites::kit::shapes::{curve, hoop, line, oval, slab};
use crate::sprites::kit::{Figure, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::{strip, wave};
use crate::toolkit::{Point, Shape, palette};

/// The pictures of this module.
pub const PICTURES: &[Entry] = &[
    ("sprites/terminal.png", terminal),
    ("sprites/machine.png", generator),
    ("sprites/stove.png", stove),
    ("sprites/fire_drum.png", || strip(4, fire_drum)),
];

fn terminal() -> RgbaImage {
    let mut figure = Figure::new(52, 60, 1);
    figure.rod(&curve(&[(-8.0, 34.0), (-12.0, 52.0), (-2.0, 48.0), (8.0, 52.0)]), 0.8, RUBBER);
    figure.block((-23.0, 34.0), (3.0, 25.0), PANEL.lighter(-0.12));
    figure.block((5.0, 34.0), (19.0, 25.0), PANEL.lighter(-0.12));
    for top in [38.0, 48.0] {
        figure.block((7.0, top), (15.0, 9.0), TEAL);
        figure.spot((12.0, top + 3.0), (5.0, 1.0), WHITE);
    }
    figure.block((-25.0, 32.0), (50.0, 4.0), PANEL);
    figure.block((-9.0, 23.0), (14.0, 6.0), RUBBER);
    figure.add(
        &Solid::cushion(Shape::rounded(-17.0, 1.0, (32.0, 24.0), 3.0), 2.5),
        PANEL.lighter(0.08),
    );
    let screen = Shape::rounded(-14.0, 4.0, (22.0, 17.0), 2.5);
    figure.fill(&screen, PHOSPHOR, 0.08);
    figure.fill(&screen.grown(-1.2), PHOSPHOR, 0.22);
    for (y, words) in
        [(7.0, [5.0, 9.0]), (10.0, [8.0, 3.0]), (13.0, [3.0, 7.0]), (16.0, [1.0, 2.0])]
    {
        figure.fill(&Shape::rect(-11.0, y, words[0], 1.0), PHOSPHOR, 0.78);
        figure.fill(&Shape::rect(-10.0 + words[0], y, words[1], 1.0), PHOSPHOR, 0.68);
    }
    for (y, button) in [(7.0, RUBBER), (12.0, RUBBER), (18.0, CLOTH)] {
        figure.spot((10.0, y), (2.0, 2.0), button);
    }
    figure.pad(
        &[(-15.0, 27.0), (11.0, 27.0), (13.0, 32.0), (-17.0, 32.0)],
        1.0,
        PANEL.lighter(0.1),
    );
    for key in 0..16_u8 {
        let row = f32::from(key / 8);
        figure.spot((-13.0 + 3.0 * f32::from(key % 8) - row, 28.0 + 2.0 * row), (2.0, 1.0), RUBBER);
    }
    figure.add(&Solid::turned(20.0, &[(2.5, 26.0), (2.5, 32.0)]), CLOTH);
    figure.finish()
}

/// A round gauge whose needle leans by `lean` from the upright.
fn dial(figure: &mut Figure, (x, y): Point, lean: f32) {
    figure.ball((x, y), (5.2, 5.2), BRASS);
    figure.fill(&Shape::circle((x, y), 3.8), WHITE.ramp, 0.9);
    figure.fill(&line(&[(x, y + 0.5), (x + lean, y - 2.5)]), CLOTH.ramp, 0.4);
}

fn generator() -> RgbaImage {
    let mut figure = Figure::new(64, 88, 2);
    figure.add(
        &Solid::turned(
            -15.0,
            &[(3.5, 2.0), (3.5, 9.0), (6.0, 12.0), (6.0, 26.0), (3.5, 29.0), (3.5, 36.0)],
        ),
        ZINC,
    );
    figure.block((-20.0, 1.0), (10.0, 3.0), IRON);
    figure.rod(
        &curve(&[(10.0, 22.0), (10.0, 8.0), (27.0, 8.0), (27.0, 30.0), (27.0, 78.0)]),
        2.6,
        RUST.lighter(0.1),
    );
    figure.rod(&curve(&[(-20.0, 44.0), (-28.0, 44.0), (-28.0, 56.0), (-28.0, 78.0)]), 2.2, STEEL);
    for top in [34.0, 64.0] {
        figure.block((23.0, top), (8.0, 3.0), BRASS);
    }
    figure.add(&Solid::turned(9.0, &[(4.0, 16.0), (10.0, 20.0), (10.0, 34.0)]), TEAL);
    figure.add(&Solid::cushion(Shape::rounded(-24.0, 31.0, (46.0, 50.0), 4.0), 4.0), OLIVE);
    figure.stain(&slab(50.0, 86.0, 28.0), RUST.ramp, (5.0, 8.0), 0.33);
    figure.block((-20.0, 35.0), (38.0, 15.0), RUBBER);
    dial(&mut figure, (-12.5, 42.5), -2.0);
    dial(&mut figure, (-0.5, 42.5), 2.5);
    figure.fill(&Shape::rect(8.0, 38.0, 7.0, 3.0), PHOSPHOR, 0.7);
    figure.spot((8.0, 44.0), (3.0, 3.0), CLOTH);
    figure.spot((12.0, 44.0), (3.0, 3.0), YELLOW);
    let fan = (-8.0, 65.0);
    figure.add(&Solid::cushion(Shape::circle(fan, 12.0), 2.0), ZINC);
    figure.fill(&Shape::circle(fan, 9.5), RUBBER.ramp, 0.12);
    for (dx, dy) in [(2.0, -6.0), (6.0, 2.0), (-2.0, 6.0), (-6.0, -2.0)] {
        figure.limb(&[(fan.0, fan.1, 1.0), (fan.0 + dx, fan.1 + dy, 2.6)], ZINC.lighter(-0.1));
    }
    figure.ball(fan, (2.5, 2.5), BRASS);
    for top in [56.0, 60.0, 64.0, 68.0, 72.0] {
        figure.groove(&Shape::rect(8.0, top, 10.0, 2.0), 0.36);
    }
    figure.block((-31.0, 79.0), (62.0, 8.0), YELLOW);
    for x in [-27.0, -15.0, -3.0, 9.0, 21.0] {
        figure.tint(
            &Shape::polygon(&[(x + 4.0, 79.0), (x + 10.0, 79.0), (x + 2.0, 87.0), (x - 4.0, 87.0)]),
            RUBBER.ramp,
        );
    }
    figure.finish()
}

fn stove() -> RgbaImage {
    let mut figure = Figure::new(40, 44, 3);
    let iron = IRON.lighter(-0.06);
    figure.add(&Solid::turned(10.0, &[(3.5, 1.0), (3.5, 16.0)]), ZINC.lighter(-0.1));
    figure.block((5.0, 5.0), (10.0, 2.0), iron);
    for side in SIDES {
        figure.limb(&[(12.0 * side, 37.0, 2.2), (15.0 * side, 43.0, 1.4)], iron);
    }
    figure.block((-16.0, 16.0), (32.0, 23.0), iron);
    figure.stain(&figure.whole(), RUST.ramp, (5.0, 6.0), 0.3);
    figure.block((-19.0, 14.0), (38.0, 3.0), iron.lighter(0.12));
    figure.block((-13.0, 20.0), (18.0, 15.0), iron.lighter(-0.1));
    for x in [-11.0, -7.0, -3.0, 1.0] {
        for (top, tone) in [(23.0, 0.2), (26.0, 0.45), (29.0, 0.7)] {
            figure.fill(&Shape::rect(x, top, 2.0, 3.0), FLAME, tone);
        }
    }
    for y in [23.0, 30.0] {
        figure.ball((10.5, y), (2.0, 2.0), BRASS);
    }
    figure.rod(&[(-11.0, 11.0), (-15.5, 7.0)], 1.0, TEAL);
    figure.rod(&curve(&[(-10.5, 7.0), (-10.0, 1.5), (-4.0, 1.5), (-3.5, 7.0)]), 0.7, RUBBER);
    figure.add(&Solid::turned(-7.0, &[(1.5, 5.0), (4.5, 7.0), (5.5, 14.0)]), TEAL.lighter(0.1));
    figure.finish()
}

fn fire_drum(phase: f32) -> RgbaImage {
    let mut figure = Figure::new(36, 68, 4);
    let cylinder = |radius: f32| Solid::turned(0.0, &[(radius, 30.0), (radius, 67.0)]);
    figure.fill(&oval((0.0, 31.0), (15.0, 3.0)), RUST.ramp, 0.3);
    let tongues = [(-7.0, 5.0, 19.0, 0.55), (7.0, 5.0, 21.0, 0.3), (0.0, 8.0, 29.0, 0.0)].map(
        |(x, radius, height, lag)| Tongue { foot: (x, 36.0), radius, height, phase: phase + lag },
    );
    flames(&mut figure, &tongues);
    spark(&mut figure, (-9.0, 15.0), 13.0, phase);
    spark(&mut figure, (9.0, 14.0), 12.0, phase + 0.5);
    figure.blend(&cylinder(15.0).within(&hoop(33.0, 67.0, 15.0)), RUST);
    for top in [33.0, 44.0, 54.0, 64.0] {
        figure.add(&cylinder(16.0).within(&hoop(top, top + 2.5, 16.0)), RUST.lighter(0.1));
    }
    figure.stain(&slab(34.0, 70.0, 20.0), palette::RUST, (4.0, 8.0), 0.5);
    figure.mark(&hoop(35.5, 40.0, 15.0), -0.12);
    for (x, lag) in [(-9.0, 0.0), (-3.0, 0.5), (3.0, 0.25), (9.0, 0.75)] {
        let vent = oval((x, 60.0), (1.5, 2.0));
        figure.mark(&vent.grown(1.0), -0.25);
        figure.fill(&vent, FLAME, 0.45 + 0.2 * wave(phase + lag));
    }
    figure.finish()
}
