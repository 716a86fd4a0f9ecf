//! The player's crossbow, seen in first person: loaded, just shot, and being drawn again.
//!
//! It is described as it looks when loaded, pointing up the centre line, and each [`Pose`] moves that picture.

use image::RgbaImage;

use super::rig::Place;
use super::sword::forearm;
use crate::sprites::kit::material::{BONE, BRASS, CLOTH, IRON, STEEL, WOOD};
use crate::sprites::kit::shapes::curve;
use crate::sprites::kit::{Figure, Material, SIDES, Solid};
use crate::themes::Entry;
use crate::toolkit::motion::strip;
use crate::toolkit::{Point, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[("quest/crossbow.png", || {
    let count = POSES.len() as u16;
    strip(count, |phase| frame(POSES[(phase * f32::from(count)) as usize]))
})];

const WIDTH: u16 = 192;
const HEIGHT: u16 = 144;
/// The row of the nut, which holds the drawn string.
const NUT: f32 = 121.0;
const STOCK: Material = Material::matt(palette::WALNUT, 0.56);

/// How far the string is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Draw {
    Loaded,
    Slack,
    Drawing,
}

/// One frame.
#[derive(Clone, Copy)]
struct Pose {
    draw: Draw,
    /// How far the nut has moved.
    shift: Point,
    /// Above 1 when the crossbow is nearer to the eye.
    scale: f32,
    /// How far it is turned to the left, as a slope.
    lean: f32,
}

const POSES: [Pose; 3] = [
    Pose { draw: Draw::Loaded, shift: (0.0, 0.0), scale: 1.0, lean: 0.0 },
    Pose { draw: Draw::Slack, shift: (0.0, 1.0), scale: 1.2, lean: 0.0 },
    Pose { draw: Draw::Drawing, shift: (6.0, 14.0), scale: 0.94, lean: 0.24 },
];

impl Pose {
    /// Turns and scales the picture about the nut.
    fn place(self) -> Place {
        let upright = |origin: Point| {
            Place::aimed(origin, (origin.0 - self.lean, origin.1 - 1.0)).scaled(self.scale)
        };
        upright(upright((self.shift.0, self.shift.1 + NUT)).point((0.0, -NUT)))
    }

    /// The right end of the bow, which bends towards the viewer as the string is drawn.
    fn tip(self) -> Point {
        match self.draw {
            Draw::Loaded => (66.0, 95.0),
            Draw::Slack => (70.0, 84.0),
            Draw::Drawing => (69.0, 90.0),
        }
    }
}

fn frame(pose: Pose) -> RgbaImage {
    let mut figure = Figure::new(WIDTH, HEIGHT, 6);
    forearm(
        &mut figure,
        Place::aimed(pose.place().point((-19.0, 119.0)), pose.place().point((-56.0, 156.0))),
    );
    add(
        &mut figure,
        &pose.place().limb(&[(-19.0, 117.0, 10.5), (-6.0, 108.0, 10.0)]),
        STEEL.lighter(-0.14),
    );
    bow(&mut figure, pose);
    stock(&mut figure, pose);
    grip(&mut figure, pose);
    string(&mut figure, pose);
    match pose.draw {
        Draw::Loaded => bolt(&mut figure, pose),
        Draw::Slack => {}
        Draw::Drawing => drawing_hand(&mut figure, pose),
    }
    figure.finish()
}

/// Adds the part of a piece that is in the frame. The rest would wrap round to the top.
fn add(figure: &mut Figure, solid: &Solid, material: Material) {
    figure.add(&solid.within(&figure.whole()), material);
}

/// Two steel arms that taper to brass hooks, each bound with cord near its root.
fn bow(figure: &mut Figure, pose: Pose) {
    let (x, y) = pose.tip();
    for side in SIDES {
        let spine = curve(&[(0.0, 77.0), (26.0, 76.0), (x - 14.0, y - 6.0), (x, y)]);
        let taper = |&(x, y): &Point| (side * x, y, 5.0 - x / 24.0);
        let arm = pose.place().limb(&spine.iter().map(taper).collect::<Vec<_>>());
        add(figure, &arm, IRON.lighter(0.1));
        figure.mark(&arm.shape.minus(&arm.shape.moved(0.0, 1.5)), 0.2);
        for out in [13.0, 16.0, 19.0] {
            let y = 76.2 + out / 16.0;
            add(
                figure,
                &pose.place().limb(&[(side * out, y - 3.6, 1.5), (side * out, y + 3.8, 1.5)]),
                CLOTH,
            );
        }
        let hook = [
            (x - 5.0, y - 2.0, 2.7),
            (x, y, 2.8),
            (x + 4.5, y - 1.5, 2.0),
            (x + 6.0, y - 6.0, 1.0),
        ];
        add(figure, &pose.place().limb(&hook.map(|(x, y, radius)| (side * x, y, radius))), BRASS);
    }
}

/// The timber that runs away from the eye, with a groove for the bolt and a brass lock round the nut.
fn stock(figure: &mut Figure, pose: Pose) {
    // A length of it between two rows, and between two shares of its half width.
    let piece = |(top, bottom): Point, (left, right): Point| {
        let edge = |share: f32, y: f32| (share * (6.5 + (y - 70.0) / 6.5), y);
        pose.place().polygon(&[
            edge(left, top),
            edge(right, top),
            edge(right, bottom),
            edge(left, bottom),
        ])
    };
    let band = |figure: &mut Figure, rows: Point, material: Material| {
        for (across, tilt) in
            [((-1.0, -0.6), (-0.6, -0.3)), ((0.6, 1.0), (0.75, 0.1)), ((-0.62, 0.62), (0.0, -0.1))]
        {
            figure
                .blend(&Solid::plane(piece(rows, across), tilt).within(&figure.whole()), material);
        }
    };
    let whole = piece((70.0, 150.0), (-1.0, 1.0));
    figure.mark(&whole.grown(1.2), -0.3);
    band(figure, (70.0, 150.0), STOCK);
    figure.roughen(&whole, (2.0, 22.0), 0.08);
    for rows in [(70.0, 73.0), (83.0, 86.0), (136.0, 140.0)] {
        figure.mark(&piece((rows.0, rows.1 + 1.0), (-1.0, 1.0)), -0.2);
        band(figure, rows, BRASS);
    }
    figure.fill(&piece((70.0, NUT), (-0.3, 0.3)), BONE.ramp, 0.62);
    figure.fill(&piece((70.0, NUT), (-0.17, 0.17)), STOCK.ramp, 0.14);
    add(figure, &Solid::cushion(piece((NUT - 4.0, NUT + 12.0), (-0.52, 0.52)), 2.0), BRASS);
    add(figure, &pose.place().limb(&[(-3.0, NUT - 1.0, 2.8), (3.0, NUT - 1.0, 2.8)]), STEEL);
    add(figure, &pose.place().ball((0.0, NUT + 7.0), (3.0, 3.0)), CLOTH.lighter(0.06));
}

/// The thumb and fingertips of the left hand, which holds the stock from below.
fn grip(figure: &mut Figure, pose: Pose) {
    for (x, y) in [(12.0, 95.0), (13.0, 100.0), (14.0, 105.2), (15.0, 110.6)] {
        add(
            figure,
            &pose.place().limb(&[(x + 2.5, y + 2.0, 2.9), (x - 3.5, y, 2.4)]),
            STEEL.lighter(-0.04),
        );
        add(figure, &pose.place().ball((x + 2.5, y + 1.5), (1.6, 1.6)), BRASS);
    }
    for [from, to] in
        [[(-14.0, 103.0, 3.6), (-10.5, 95.0, 2.8)], [(-19.0, 114.0, 5.2), (-14.5, 104.0, 3.9)]]
    {
        add(figure, &pose.place().limb(&[from, to]), STEEL.lighter(-0.04));
    }
    add(figure, &pose.place().ball((-15.0, 104.0), (1.7, 1.7)), BRASS);
}

fn string(figure: &mut Figure, pose: Pose) {
    let (x, y) = pose.tip();
    for side in SIDES {
        let path = match pose.draw {
            Draw::Loaded => vec![(side * x, y), (0.0, NUT + 1.0)],
            Draw::Drawing => vec![(side * x, y), (0.0, 107.0)],
            Draw::Slack => {
                let sags =
                    [(x, y), (50.0, 93.0 + 4.0 * side), (24.0, 93.0 - 5.0 * side), (0.0, 93.0)];
                curve(&sags.map(|(x, y)| (side * x, y)))
            }
        };
        add(figure, &Solid::rod(&pose.place().points(&path), 0.85), BONE);
    }
}

fn bolt(figure: &mut Figure, pose: Pose) {
    for side in SIDES {
        let vane = [(0.0, 99.0), (side * 5.5, 108.0), (side * 7.0, 117.0), (0.0, 114.0)];
        add(
            figure,
            &Solid::plane(pose.place().polygon(&vane), (0.5 * side, -0.2)),
            CLOTH.lighter(0.06),
        );
    }
    add(figure, &pose.place().limb(&[(0.0, 68.0, 1.3), (0.0, 116.0, 2.2)]), WOOD.lighter(0.24));
    for side in SIDES {
        let face = pose.place().polygon(&[(0.0, 58.0), (side * 4.4, 68.0), (0.0, 70.5)]);
        figure.fill(&face, STEEL.ramp, 0.76 - 0.18 * side);
    }
}

/// The right hand, with its fingers hooked over the string.
fn drawing_hand(figure: &mut Figure, pose: Pose) {
    forearm(
        figure,
        Place::aimed(pose.place().point((12.0, 121.0)), pose.place().point((40.0, 160.0))),
    );
    for (x, y) in [(13.0, 105.0), (8.0, 103.5), (3.0, 103.0), (-2.0, 104.5)] {
        add(
            figure,
            &pose.place().limb(&[(x, y, 2.4), (x + 2.0, y + 9.0, 2.8)]),
            STEEL.lighter(-0.04),
        );
    }
    let back = pose.place().polygon(&[(-3.0, 111.0), (18.0, 111.0), (21.0, 122.0), (3.0, 127.0)]);
    add(figure, &Solid::cushion(back, 4.0), STEEL.lighter(-0.1));
    for x in [0.0, 5.0, 10.0, 15.0] {
        add(figure, &pose.place().ball((x, 111.5), (1.6, 1.6)), BRASS);
    }
}
