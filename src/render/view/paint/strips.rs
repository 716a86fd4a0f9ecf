//! Paints upright things: a [`Strip`] of eight spans, down the rows of a band.

use super::super::span::Strip;
use super::pixels::{self, Channels};
use super::{Band, Lanes};

/// The foot of a wall darkens over this share of its height, in fractions of 65,536.
const FOOT: u32 = 0x2000;

/// A strip in registers, at some row.
struct Cursor<'a, L> {
    atlas: &'a [u32],
    top: L,
    bottom: L,
    v: L,
    step: L,
    base: L,
    size: L,
    light: Channels<L>,
    fog: L,
}

impl<'a, L: Lanes> Cursor<'a, L> {
    #[inline(always)]
    fn new(strip: &Strip, atlas: &'a [u32], y: i32) -> Self {
        let step = L::load(&strip.step);
        Self {
            atlas,
            top: L::load(&strip.top),
            bottom: L::load(&strip.bottom),
            v: step.mul(L::splat(y as u32)).add(L::load(&strip.v)),
            step,
            base: L::load(&strip.base),
            size: L::load(&strip.size),
            light: Channels {
                red_blue: L::load(&strip.red_blue),
                alpha_green: L::load(&strip.alpha_green),
            },
            fog: L::load(&strip.fog),
        }
    }

    /// This row's texels. Moves down to the next row.
    #[inline(always)]
    fn next_texels(&mut self, u: L) -> L {
        let texels = pixels::fetch(
            self.atlas,
            self.base,
            self.size,
            self.v.and(L::splat(0xffff_0000)).or(u.shr::<16>()),
        );
        self.v = self.v.add(self.step);
        texels
    }

    /// The mask of the spans that cover row `y`.
    #[inline(always)]
    fn covers(&self, y: i32) -> L {
        L::splat(y as u32 + 1).greater(self.top).and(self.bottom.greater(L::splat(y as u32)))
    }

    /// This row's light, dimmed by up to three eighths where a wall meets the floor.
    #[inline(always)]
    fn light_with_foot(&self) -> Channels<L> {
        let above_floor = self.v.xor(L::splat(u32::MAX)).shr::<16>().min16(L::splat(FOOT));
        let share = above_floor.mul_low16(L::splat(3)).add16(L::splat(0xffff - 3 * FOOT));
        self.light.scaled(pixels::in_both_halves(share))
    }
}

/// Paints opaque walls over the floor and ceiling.
#[inline(always)]
pub fn paint_walls<L: Lanes, const LIT: bool>(
    strip: &Strip,
    atlas: &[u32],
    left: usize,
    band: &mut Band<'_>,
) {
    let rows = band.clip(&strip.any);
    if rows.is_empty() {
        return;
    }
    let mut cursor = Cursor::<L>::new(strip, atlas, rows.start);
    for y in rows {
        let light = cursor.light_with_foot();
        let texels = cursor.next_texels(L::splat(0));
        let mut colour = pixels::without_alpha(if LIT {
            pixels::shade(texels, light, cursor.fog)
        } else {
            texels
        });
        let row = band.row(y);
        if !strip.all.contains(&y) {
            colour = cursor.covers(y).select(colour, L::read(row, left));
        }
        colour.write(row, left);
    }
}

/// Blends sprites and partial walls over what is there.
#[inline(always)]
pub fn paint_layer<L: Lanes>(strip: &Strip, atlas: &[u32], left: usize, band: &mut Band<'_>) {
    let rows = band.clip(&strip.any);
    if rows.is_empty() {
        return;
    }
    let mut cursor = Cursor::<L>::new(strip, atlas, rows.start);
    let u_step = L::load(&strip.u_step);
    let mut u = u_step.mul(L::splat(rows.start as u32)).add(L::load(&strip.u));
    for y in rows {
        let texels = cursor.next_texels(u).and(cursor.covers(y));
        u = u.add(u_step);
        if !texels.shr::<24>().is_zero() {
            let row = band.row(y);
            pixels::blend(L::read(row, left), pixels::shade(texels, cursor.light, cursor.fog))
                .write(row, left);
        }
    }
}
