//! What a fight puts over the view itself: the weapon in hand, and where a blow came from.

use glam::{DVec2, IVec2, Vec2};

use crate::render::{Canvas, Ink, Rect};
use crate::texture::Picture;

/// The height of a weapon's frame, as a share of the view's shorter side.
const WEAPON_HEIGHT: f64 = 0.62;

/// How far it sways, as a share of the same.
const SWAY: f64 = 0.014;

/// The crescent that shows where a blow came from.
const THREAT: u32 = 0xff_20_20;

/// The weapon in hand.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    /// Its frame.
    pub picture: &'static Picture,
    /// Whether it is held in the middle, and not to the right.
    pub is_centred: bool,
    /// How far walking has swung it, to the right and downwards: -1 to 1.
    pub sway: DVec2,
}

impl Held {
    /// Draws it at the bottom, and a dot where it points.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (picture, screen) = (self.picture, canvas.size());
        let height = (f64::from(screen.min_element()) * WEAPON_HEIGHT) as i32;
        let size = IVec2::new(height * picture.width() as i32 / picture.height() as i32, height);
        let aside = if self.is_centred { 0 } else { size.x / 6 };
        let sway = (self.sway * SWAY * f64::from(screen.min_element())).as_ivec2();
        let corner = IVec2::new((screen.x - size.x) / 2 + aside, screen.y - size.y) + sway;
        canvas.picture(Rect::new(corner, size), picture);

        let (middle, radius) = (canvas.area().centre(), screen.y as f32 / 300.0);
        for (colour, radius) in [(0, radius + 1.0), (0xff_ff_ff, radius)] {
            let bounds = Rect::around(middle - radius, middle + radius).grown(1);
            canvas.shape(bounds, Ink::new(colour, 150), |point| point.distance(middle) - radius);
        }
    }
}

/// Draws a crescent round the middle of the view, on the side that a blow came from. `bearing` is in
/// radians clockwise from straight ahead, which is up. `strength` is its opacity, 0 to 1.
pub fn draw_threat(canvas: &mut Canvas<'_>, bearing: f64, strength: f64) {
    let (middle, radius) = (canvas.area().centre(), canvas.size().y as f32 * 0.3);
    let way = Vec2::from_angle(bearing as f32).rotate(Vec2::NEG_Y);
    // What is left of a disc when a larger one, set a little behind it, is taken away.
    let (tip, rim) = (middle + way * radius * 0.35, radius * 0.75);
    let crescent = |point: Vec2| (point.distance(tip) - rim).max(radius - point.distance(middle));
    let bounds = Rect::around(middle + way * radius - rim, middle + way * radius + rim);
    let opacity = (strength.min(0.6) * 400.0) as u32;
    canvas.shape(bounds, Ink::new(THREAT, opacity), crescent);
}
