//! The player's sword, seen in first person: at rest, then three frames of a slash.
//!
//! The picture is narrower than the screen, so anything cut off by its top or sides would end in mid-air. Only the
//! arm leaves it, through the bottom.

use image::{Rgba, RgbaImage, imageops};

use super::rig::{Place, both_halves};
use crate::sprites::kit::material::{BRASS, CLOTH, STEEL};
use crate::sprites::kit::shapes::oval;
use crate::sprites::kit::{Figure, Material, SIDES};
use crate::themes::Entry;
use crate::toolkit::motion::strip;
use crate::toolkit::{Point, palette};

/// The pictures that this module paints.
pub const PICTURES: &[Entry] = &[("quest/sword.png", sword)];

const WIDTH: u16 = 192;
const HEIGHT: u16 = 144;
const LEATHER: Material = Material::matt(palette::WALNUT, 0.46);

/// One frame.
struct Pose {
    hand: Point,
    /// Points that the blade and the forearm are aimed at.
    tip: Point,
    elbow: Point,
    /// The columns where the trail of the blade is strongest and where it has faded away.
    trail: Option<(f32, f32)>,
}

const POSES: [Pose; 4] = [
    Pose { hand: (58.0, 110.0), tip: (38.0, 8.0), elbow: (76.0, 160.0), trail: None },
    Pose { hand: (48.0, 98.0), tip: (88.0, 8.0), elbow: (64.0, 160.0), trail: None },
    Pose {
        hand: (16.0, 104.0),
        tip: (-46.0, 32.0),
        elbow: (52.0, 160.0),
        trail: Some((-46.0, 88.0)),
    },
    Pose {
        hand: (4.0, 118.0),
        tip: (-92.0, 128.0),
        elbow: (44.0, 160.0),
        trail: Some((-92.0, 10.0)),
    },
];

fn sword() -> RgbaImage {
    let count = POSES.len() as u16;
    strip(count, |phase| frame(&POSES[(phase * f32::from(count)) as usize]))
}

fn frame(pose: &Pose) -> RgbaImage {
    let mut figure = Figure::new(WIDTH, HEIGHT, 2);
    let grip = Place::aimed(pose.hand, pose.tip);
    forearm(&mut figure, Place::aimed(pose.hand, pose.elbow));
    blade(&mut figure, grip);
    fist(&mut figure, grip);
    let mut picture = RgbaImage::new(WIDTH.into(), HEIGHT.into());
    if let Some(columns) = pose.trail {
        trail(&mut picture, pose, columns);
    }
    imageops::overlay(&mut picture, &figure.finish(), 0, 0);
    picture
}

/// Overlapping plates that widen towards the viewer.
pub fn forearm(figure: &mut Figure, wrist: Place) {
    let frame = figure.whole();
    figure.add(&wrist.limb(&[(0.0, -4.0, 9.0), (0.0, -70.0, 17.0)]).within(&frame), LEATHER);
    for (far, half_width) in [(-60.0, 18.0), (-46.0, 16.0), (-33.0, 14.0), (-21.0, 12.0)] {
        let tube =
            wrist.limb(&[(0.0, far - 9.0, half_width + 1.0), (0.0, far + 16.0, half_width - 2.5)]);
        let band = |length: f32| wrist.polygon(&both_halves(&[(20.0, far), (20.0, far + length)]));
        figure.add(&tube.within(&band(14.0)).within(&frame), STEEL.lighter(-0.12));
        figure.blend(&tube.within(&band(2.5)).within(&frame), BRASS);
    }
}

fn blade(figure: &mut Figure, grip: Place) {
    for side in SIDES {
        let face = [(0.0, -14.0), (6.5, -14.0), (5.2, -80.0), (0.0, -96.0)];
        figure.fill(&grip.on(side).polygon(&face), STEEL.ramp, 0.72 - 0.15 * side);
        let edge = grip.on(side).stroke(&face[1..], 2.4).within(&grip.on(side).polygon(&face));
        figure.mark(&edge, 0.17);
    }
    figure.groove(&grip.stroke(&[(0.0, -18.0), (0.0, -66.0)], 2.2), 0.24);
    for y in [-50.0, -73.0] {
        figure.mark(&grip.stroke(&[(-6.0, y + 3.0), (6.0, y - 3.0)], 3.0), 0.14);
    }
    figure.add(&grip.limb(&[(0.0, -12.0, 3.4), (0.0, 14.0, 3.4)]), LEATHER);
    figure.add(&grip.ball((0.0, 15.5), (4.8, 4.8)), BRASS);
    for half in SIDES.map(|side| grip.on(side)) {
        figure.add(&half.limb(&[(0.0, -14.0, 3.4), (11.0, -14.0, 2.4), (17.0, -16.0, 2.2)]), BRASS);
        figure.add(&half.ball((18.0, -16.5), (3.2, 3.2)), BRASS);
    }
    figure.add(&grip.ball((0.0, -15.0), (5.4, 5.4)), BRASS);
    figure.add(&grip.ball((0.0, -15.0), (3.0, 3.0)), CLOTH.lighter(0.06));
}

fn fist(figure: &mut Figure, grip: Place) {
    let back = [(0.0, -9.0), (9.0, -8.0), (13.0, 0.0), (11.0, 10.0), (0.0, 11.0)];
    figure.add(&grip.plate(&back, 5.0), STEEL.lighter(-0.1));
    for y in [8.0, 3.4, -1.2, -5.8] {
        figure.add(&grip.limb(&[(-7.0, y + 0.6, 2.4), (2.0, y, 2.7)]), STEEL.lighter(-0.06));
        figure.add(&grip.ball((3.0, y), (1.6, 1.6)), BRASS);
    }
    figure.add(&grip.limb(&[(9.0, -5.0, 3.4), (3.0, -9.0, 2.9), (-3.0, -8.5, 2.4)]), STEEL);
}

/// The crescent that the tip has swept. A figure has no partial transparency, so this goes straight into pixels.
fn trail(picture: &mut RgbaImage, pose: &Pose, (fresh, faded): (f32, f32)) {
    let swept = oval((36.0, 126.0), (129.0, 122.0));
    let grip = Place::aimed(pose.hand, pose.tip);
    let behind_blade =
        grip.polygon(&[(0.0, -200.0), (200.0, -200.0), (200.0, 200.0), (0.0, 200.0)]);
    for (column, row, pixel) in picture.enumerate_pixels_mut() {
        let at = (column as f32 + 0.5 - f32::from(WIDTH / 2), row as f32 + 0.5);
        let strength = ((at.0 - faded) / (fresh - faded)).clamp(0.0, 1.0);
        let inwards = swept.depth(at) / (32.0 * strength);
        if (0.0..1.0).contains(&inwards) && behind_blade.depth(at) > 0.0 {
            // A few flat bands, to match the stepped shading of everything else.
            let band = ((1.0 - inwards) * 4.0).ceil() / 4.0;
            *pixel = Rgba([224, 240, 255, (band * (90.0 + 110.0 * strength)) as u8]);
        }
    }
}
