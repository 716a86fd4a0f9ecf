//! Paints upright things: a [`SpanPacket`] of eight spans, down the rows of a band.
//!
//! A gather costs more than all the other work on a pixel together, and most walls are so close that
//! a texel covers several rows. So rows are taken in runs short enough that no column passes more
//! than one texel boundary. Only the run's last row is fetched and shaded; each row before it shows,
//! column by column, either that colour or the previous run's.

use super::super::span::SpanPacket;
use super::pixels::{self, Channels};
use super::{Band, Lanes};

/// The foot of a wall darkens over this share of a wall height, in fractions of 65,536.
const FOOT: i32 = 0x2000;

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
    let rows = band.clip(&packet.rows.any);
    if rows.is_empty() {
        return;
    }
    let (size, v_step, run) =
        (L::load(&packet.size[0]), L::load(&packet.step), packet.rows_per_texel);
    let v_stride = v_step.mul(L::splat(run as u32));
    let mut v = v_step.mul(L::splat(rows.start as u32)).add(L::load(&packet.v));
    // The height above the floor, in 12.20 bits.
    let rows_to_foot = L::load(&packet.foot).add(L::splat(-rows.start as u32));
    let mut rise = v_step.shr::<12>().mul(rows_to_foot);
    let rise_stride = v_step.shr::<12>().mul(L::splat(-run as u32));
    let mut old = colour_at(packet, mode, atlas, v, rise);
    put(packet, mode, old, rows.start, left, band);

    let mut first = rows.start + 1;
    while first < rows.end {
        let mut v_between = v;
        (v, rise) = (v.add(v_stride), rise.add(rise_stride));
        let (new, last) = (colour_at(packet, mode, atlas, v, rise), first + run - 1);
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

/// The texels at a place down the fine (0) or the coarse (1) mip levels.
#[inline(always)]
fn texels_at<L: Lanes>(packet: &SpanPacket, level: usize, atlas: &[u32], v: L) -> L {
    let (base, size) = (L::load(&packet.base[level]), L::load(&packet.size[level]));
    pixels::texel_index(base, size, pixels::uv(L::splat(0), v)).gather(atlas)
}

/// The finished colours at a place in the pictures.
#[inline(always)]
fn colour_at<L: Lanes>(packet: &SpanPacket, mode: BlendMode, atlas: &[u32], v: L, rise: L) -> L {
    let mut texels = texels_at(packet, 0, atlas, v);
    if mode != BlendMode::Copy && packet.blends_mips {
        texels =
            pixels::mix(texels, texels_at(packet, 1, atlas, v), L::load(&packet.coarse_weight));
    }
    let light =
        Channels { red_blue: L::load(&packet.red_blue), alpha_green: L::load(&packet.alpha_green) };
    match mode {
        BlendMode::Copy => pixels::without_alpha(texels),
        BlendMode::Alpha => pixels::shade(texels, light, L::load(&packet.fog)),
        BlendMode::Shade => {
            // The light falls steadily to five eighths where the wall meets the floor.
            let above_floor = rise.sar::<4>().clamp(FOOT);
            let share =
                above_floor.mul_low16(L::splat(3)).add16(L::splat(0xffff - 3 * FOOT as u32));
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
    if mode != BlendMode::Alpha && packet.rows.all.contains(&y) {
        return colour.write(row, left);
    }
    let covered = L::splat(y as u32 + 1)
        .greater(L::load(&packet.rows.top))
        .and(L::load(&packet.rows.bottom).greater(L::splat(y as u32)));
    let under = L::read(row, left);
    let result = if mode == BlendMode::Alpha {
        pixels::blend(under, colour.and(covered))
    } else {
        covered.select(colour, under)
    };
    result.write(row, left);
}
