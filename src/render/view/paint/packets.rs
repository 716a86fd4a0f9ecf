//! Paints upright things: a [`SpanPacket`] of eight spans, down the rows of a band.
//!
//! A gather costs more than all the other work on a pixel together, and most walls are so close that
//! a texel covers several rows. So rows are taken in runs short enough that no column passes more
//! than one texel boundary. Only the run's last row is fetched and shaded; each row before it shows,
//! column by column, either that colour or the previous run's.

use super::super::span::SpanPacket;
use super::pixels::{self, Channels};
use super::{Band, Lanes};

/// The foot of a wall darkens over this share of its height, in fractions of 65,536.
const FOOT: u32 = 0x2000;

/// How a packet's texels reach the frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlendMode {
    /// As they are, over whatever is there.
    Copy,
    /// Shaded, and darker at the foot, over whatever is there.
    Shade,
    /// Shaded, and blended by their alpha.
    Alpha,
}

#[inline(always)]
pub fn paint<L: Lanes>(
    packet: &SpanPacket,
    mode: BlendMode,
    atlas: &[u32],
    left: usize,
    band: &mut Band<'_>,
) {
    let rows = band.clip(&packet.any);
    if rows.is_empty() {
        return;
    }
    let (size, run) = (L::load(&packet.size), packet.rows_per_texel);
    let (u_step, v_step) = (L::load(&packet.u_step), L::load(&packet.step));
    let (u_stride, v_stride) = (u_step.mul(L::splat(run as u32)), v_step.mul(L::splat(run as u32)));
    let mut u = u_step.mul(L::splat(rows.start as u32)).add(L::load(&packet.u));
    let mut v = v_step.mul(L::splat(rows.start as u32)).add(L::load(&packet.v));
    let mut old = colour_at(packet, mode, atlas, u, v);
    put(packet, mode, old, rows.start, left, band);

    let mut first = rows.start + 1;
    while first < rows.end {
        let mut v_between = v;
        (u, v) = (u.add(u_stride), v.add(v_stride));
        let (new, last) = (colour_at(packet, mode, atlas, u, v), first + run - 1);
        if mode != BlendMode::Alpha || !old.or(new).shr::<24>().is_zero() {
            let new_row = texel_row(v, size);
            for y in first..last.min(rows.end) {
                v_between = v_between.add(v_step);
                put(
                    packet,
                    mode,
                    texel_row(v_between, size).equal(new_row).select(new, old),
                    y,
                    left,
                    band,
                );
            }
            if last < rows.end {
                put(packet, mode, new, last, left, band);
            }
        }
        (old, first) = (new, last + 1);
    }
}

#[inline(always)]
fn texel_row<L: Lanes>(v: L, size: L) -> L {
    v.and(L::splat(0xffff_0000)).mul_high16(size)
}

/// The finished colours at a place in the pictures.
#[inline(always)]
fn colour_at<L: Lanes>(packet: &SpanPacket, mode: BlendMode, atlas: &[u32], u: L, v: L) -> L {
    let u = if mode == BlendMode::Alpha { u } else { L::splat(0) };
    let texels =
        pixels::texel_index(L::load(&packet.base), L::load(&packet.size), pixels::uv(u, v))
            .gather(atlas);
    let light =
        Channels { red_blue: L::load(&packet.red_blue), alpha_green: L::load(&packet.alpha_green) };
    match mode {
        BlendMode::Copy => pixels::without_alpha(texels),
        BlendMode::Alpha => pixels::shade(texels, light, L::load(&packet.fog)),
        BlendMode::Shade => {
            // The light falls steadily to five eighths where the wall meets the floor.
            let above_floor = v.xor(L::splat(u32::MAX)).shr::<16>().min16(L::splat(FOOT));
            let share = above_floor.mul_low16(L::splat(3)).add16(L::splat(0xffff - 3 * FOOT));
            pixels::without_alpha(pixels::shade(
                texels,
                light.scaled(pixels::in_both_halves(share)),
                L::load(&packet.fog),
            ))
        }
    }
}

/// Writes one row's colours where the spans cover it.
#[inline(always)]
fn put<L: Lanes>(
    packet: &SpanPacket,
    mode: BlendMode,
    colour: L,
    y: i32,
    left: usize,
    band: &mut Band<'_>,
) {
    let row = band.row(y);
    if mode != BlendMode::Alpha && packet.all.contains(&y) {
        return colour.write(row, left);
    }
    let covered = L::splat(y as u32 + 1)
        .greater(L::load(&packet.top))
        .and(L::load(&packet.bottom).greater(L::splat(y as u32)));
    let under = L::read(row, left);
    let result = if mode == BlendMode::Alpha {
        pixels::blend(under, colour.and(covered))
    } else {
        covered.select(colour, under)
    };
    result.write(row, left);
}
