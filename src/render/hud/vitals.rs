//! The row at the top of the HUD: the player's hearts, what they carry, and a boss's health.

use std::io::Write;

use glam::IVec2;

use super::{Style, Tone};
use crate::render::{Canvas, Ink, Rect};
use crate::texture::Art;

const HEARTS: i32 = 5;

/// Something that the player carries.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// Its icon.
    pub art: Art,
    /// How many, if there can be more than one.
    pub number: Option<usize>,
}

/// What is shown of the player and their fight.
#[derive(Clone, Copy, Debug)]
pub struct Vitals<'a> {
    /// What is left of their health, 0 to 1, if anything can hurt them.
    pub health: Option<f64>,
    /// From left to right.
    pub carried: &'a [Option<Count>],
    /// The health of the nearest boss that is awake, 0 to 1.
    pub boss_health: Option<f64>,
    /// Whether the picture is fine enough for digits. If not, a number is a bar under its icon.
    pub has_text: bool,
}

impl Vitals<'_> {
    /// Draws it. The hearts stay in their place, to the left of the middle, as things are found.
    pub fn draw(&self, canvas: &mut Canvas<'_>, style: Style) {
        let size = canvas.size();
        let side =
            style.scaled((size.y / 20).min(size.x / 24).max(if size.y < 200 { 6 } else { 24 }));
        let pitch = side + side / 8;
        let mut at = IVec2::new(size.x / 2 - HEARTS * pitch, side / 3);
        if let Some(health) = self.health {
            for heart in 0..HEARTS {
                let share = health * f64::from(HEARTS) - f64::from(heart);
                draw_heart(canvas, Rect::new(at, IVec2::splat(side)), share.clamp(0.0, 1.0));
                at.x += pitch;
            }
        }
        at.x += side / 4;
        for &count in self.carried.iter().flatten() {
            at.x += self.draw_count(canvas, style, count, Rect::new(at, IVec2::splat(side)));
        }
        if let Some(health) = self.boss_health {
            let bar = Rect::new(
                IVec2::new(size.x * 3 / 8, side * 5 / 3),
                IVec2::new(size.x / 4, side / 3),
            );
            canvas.panel(bar.grown(side / 12), style.gap, Style::PANEL);
            let left = bar.size().with_x((f64::from(bar.size().x) * health).ceil() as i32);
            canvas.fill(Rect::new(bar.min, left), Tone::Bad.colour());
        }
    }

    /// Draws an icon in a square, and its number. Returns the width taken.
    fn draw_count(&self, canvas: &mut Canvas<'_>, style: Style, count: Count, square: Rect) -> i32 {
        let (picture, side) = (count.art.picture(), square.size().y);
        let width = side * picture.width() as i32 / picture.height() as i32;
        canvas.picture(Rect::new(square.min, IVec2::new(width, side)), picture);
        let Some(number) = count.number else { return width + side / 8 };
        if !self.has_text {
            let bar = IVec2::new(number.div_ceil(4).min(side as usize) as i32, 1);
            canvas.fill(Rect::new(square.min.with_y(square.max.y), bar), Style::ACCENT);
            return side + 1;
        }
        // The digits are written on the stack, since a frame allocates nothing.
        let mut digits = [b' '; 20];
        let _ = write!(&mut digits[..], "{number}");
        let (text, font) =
            (str::from_utf8(&digits).unwrap_or_default().trim_end(), style.font.bold());
        let corner = square.min + IVec2::new(width + style.gap, (side - font.height()) / 2);
        let words = Rect::new(corner, IVec2::new(font.width(text), font.height()));
        canvas.panel(words.grown(style.gap / 2), style.gap, Ink::new(Style::PANEL.colour, 150));
        canvas.text(corner, text, font, Style::TEXT);
        words.max.x - square.min.x + 2 * style.gap
    }
}

/// Draws a heart that is `share` full, from the left.
fn draw_heart(canvas: &mut Canvas<'_>, square: Rect, share: f64) {
    canvas.picture(square, Art::HeartEmpty.picture());
    let full = square.size().with_x((f64::from(square.size().x) * share).ceil() as i32);
    canvas.clipped(Rect::new(square.min, full)).picture(square, Art::Heart.picture());
}
