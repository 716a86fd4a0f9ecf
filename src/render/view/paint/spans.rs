//! Paints upright things: a [`SpanPacket`] of eight spans, down the rows of a band.
//!
//! A gather costs more than all the other work on a pixel together, and most walls are so close that
//! a texel covers several rows. So rows are taken in runs short enough that no column passes more
//! than one texel boundary. Only the run's last row is fetched and shaded; each row before it shows,
//! column by column, either that colour or the previous run's.

use std::ops::Range;

use super::super::packet::{MipPacket, SpanPacket};
use super::band::Strip;
use super::pixels::{self, Channels};
use super::{Band, Lanes};

/// The foot of a wall darkens over this share of a wall height, in fractions of 65,536.
const FOOT: i32 = 0x2000;

/// The light falls this many times as fast as the height does, and so to five eighths at the floor.
const FOOT_FALL: u32 = 3;

/// The most rows that share one shading, which keeps that darkening smooth.
const SHADED_RUN: i32 = 8;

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
    group: usize,
    band: &mut Band<'_>,
) {
    let rows = band.clip(&packet.rows.any);
    if rows.is_empty() {
        return;
    }
    let is_ragged = rows.start < packet.rows.all.start || packet.rows.all.end < rows.end;
    let (strip, y) = (band.strip(group, rows.start), L::splat(rows.start as u32));
    // With a constant in each call, the loop is compiled for each case and tests nothing.
    if is_ragged {
        paint_rows(packet, atlas, rows, Writer { strip, packet, mode, is_ragged: true, y });
    } else {
        paint_rows(packet, atlas, rows, Writer { strip, packet, mode, is_ragged: false, y });
    }
}

/// Paints the first row, and then one run of rows after another.
#[inline(always)]
fn paint_rows<L: Lanes>(
    packet: &SpanPacket,
    atlas: &[u32],
    rows: Range<i32>,
    mut out: Writer<'_, L>,
) {
    let longest = if out.mode == BlendMode::Shade { SHADED_RUN } else { rows.end - rows.start };
    let run = packet.rows_per_texel.min(longest);
    let (size, v_step) = (L::load(&packet.fine.size), L::load(&packet.step));
    let v_stride = v_step.mul(L::splat(run as u32));
    let mut v = v_step.mul(L::splat(rows.start as u32)).add(L::load(&packet.v));
    // The height above the floor, in pictures, with 20 bits after the point.
    let rows_to_foot = L::load(&packet.foot).add(L::splat(-rows.start as u32));
    let mut rise = v_step.shr::<12>().mul(rows_to_foot);
    let rise_stride = v_step.shr::<12>().mul(L::splat(-run as u32));
    let mut old = colour_at(packet, out.mode, atlas, v, rise);
    out.put(old);

    let mut remaining = rows.end - rows.start - 1;
    while remaining > 0 {
        let mut v_between = v;
        (v, rise) = (v.add(v_stride), rise.add(rise_stride));
        let new = colour_at(packet, out.mode, atlas, v, rise);
        // A run that is transparent at both ends is transparent throughout.
        if out.mode == BlendMode::Alpha && run > 2 && old.or(new).shr::<24>().is_zero() {
            out.skip(run);
        } else {
            let new_row = texel_row(v, size);
            for _ in 0..remaining.min(run - 1) {
                v_between = v_between.add(v_step);
                out.put(texel_row(v_between, size).equal(new_row).select(new, old));
            }
            if remaining >= run {
                out.put(new);
            }
        }
        (old, remaining) = (new, remaining - run);
    }
}

/// The row of each picture that `v` falls in, in the upper half of the lane.
#[inline(always)]
fn texel_row<L: Lanes>(v: L, size: L) -> L {
    v.and(L::splat(0xffff_0000)).mul_high16(size)
}

/// The texels at a place down the packet's fine or coarse mip levels.
#[inline(always)]
fn texels_at<L: Lanes>(mips: &MipPacket, atlas: &[u32], v: L) -> L {
    let (base, size) = (L::load(&mips.base), L::load(&mips.size));
    pixels::texel_index(base, size, pixels::uv(L::splat(0), v)).gather(atlas)
}

/// The finished colours at a place down the pictures, which is `rise` above the floor.
#[inline(always)]
fn colour_at<L: Lanes>(packet: &SpanPacket, mode: BlendMode, atlas: &[u32], v: L, rise: L) -> L {
    let mut texels = texels_at(&packet.fine, atlas, v);
    if mode != BlendMode::Copy && packet.blends_mips {
        let coarse = texels_at(&packet.coarse, atlas, v);
        texels = pixels::mix(texels, coarse, L::load(&packet.coarse_weight));
    }
    let (red_blue, alpha_green) = (L::load(&packet.red_blue), L::load(&packet.alpha_green));
    let (light, fog) = (Channels { red_blue, alpha_green }, L::load(&packet.fog));
    match mode {
        BlendMode::Copy => pixels::without_alpha(texels),
        BlendMode::Alpha => pixels::shade(texels, light, fog),
        BlendMode::Shade => {
            let above_floor = rise.sar::<4>().clamp(FOOT);
            let at_floor = L::splat(0xffff - FOOT_FALL * FOOT as u32);
            let share = above_floor.mul_low16(L::splat(FOOT_FALL)).add16(at_floor);
            let light = light.scaled(pixels::in_both_halves(share));
            pixels::without_alpha(pixels::shade(texels, light, fog))
        }
    }
}

/// Writes one row of colours after another, where a packet's spans cover them.
struct Writer<'a, L> {
    strip: Strip<'a>,
    packet: &'a SpanPacket,
    mode: BlendMode,
    /// Whether some of the spans leave out some of the rows.
    is_ragged: bool,
    /// The next row.
    y: L,
}

impl<L: Lanes> Writer<'_, L> {
    #[inline(always)]
    fn put(&mut self, colour: L) {
        let (rows, pixels) = (&self.packet.rows, self.strip.next_row());
        L::prefetch_after(pixels);
        let next = self.y.add(L::splat(1));
        let covered = next.greater(L::load(&rows.top)).and(L::load(&rows.bottom).greater(self.y));
        let result = match (self.mode, self.is_ragged) {
            (BlendMode::Alpha, true) => pixels::blend(L::load(pixels), colour.and(covered)),
            (BlendMode::Alpha, false) => pixels::blend(L::load(pixels), colour),
            (_, true) => covered.select(colour, L::load(pixels)),
            (_, false) => colour,
        };
        (*pixels, self.y) = (result.to_array(), next);
    }

    #[inline(always)]
    fn skip(&mut self, rows: i32) {
        self.strip.skip(rows);
        self.y = self.y.add(L::splat(rows as u32));
    }
}
