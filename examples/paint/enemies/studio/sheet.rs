//! Lays frames out in a grid, all cut to the smallest size that clips none of them.

use std::ops::Range;

use image::{RgbaImage, imageops};

use super::camera::{HEIGHT, WIDTH};
use super::shading::render;
use super::{Model, Place};

/// The sides that a figure is drawn from.
pub const COLUMNS: u16 = 8;

/// The model facing the viewer.
pub fn front(model: &Model) -> RgbaImage {
    render(model, 0.0)
}

/// The model from every side: facing the viewer, then turning by way of the viewer's right.
pub fn sides(model: &Model) -> Vec<RgbaImage> {
    (0..COLUMNS).map(|side| render(model, 360.0 * f32::from(side) / f32::from(COLUMNS))).collect()
}

/// Lifts a model that has its middle at the origin to the middle of the view.
pub fn in_flight(model: Model) -> Model {
    model.placed(Place::at([0.0, (HEIGHT / 2 - 1) as f32, 0.0]))
}

/// The part of the view that is kept.
pub struct Crop {
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Crop {
    /// Holds all the frames, with the origin at the middle of its bottom edge.
    pub fn standing(frames: &[RgbaImage]) -> Self {
        let Self { columns, rows } = Self::tight(frames);
        Self { columns: symmetrical(columns, WIDTH), rows: rows.start..HEIGHT as u32 }
    }

    /// Holds all the frames, with the origin of a model [`in_flight`] at its centre.
    pub fn centred(frames: &[RgbaImage]) -> Self {
        let Self { columns, rows } = Self::tight(frames);
        Self { columns: symmetrical(columns, WIDTH), rows: symmetrical(rows, HEIGHT) }
    }

    /// Holds all the frames, with the origin on its centre line and their lowest pixel on its bottom edge.
    pub fn resting(frames: &[RgbaImage]) -> Self {
        let Self { columns, rows } = Self::tight(frames);
        Self { columns: symmetrical(columns, WIDTH), rows }
    }

    /// The frames in reading order, with up to [`COLUMNS`] in a row.
    pub fn grid(&self, frames: &[RgbaImage]) -> RgbaImage {
        let (width, height) = (self.columns.len() as u32, self.rows.len() as u32);
        let count = frames.len() as u32;
        let across = count.min(COLUMNS.into());
        let mut grid = RgbaImage::new(across * width, count.div_ceil(across) * height);
        for (frame, index) in frames.iter().zip(0..) {
            let kept =
                imageops::crop_imm(frame, self.columns.start, self.rows.start, width, height);
            let (left, top) = (index % across * width, index / across * height);
            imageops::replace(&mut grid, &*kept, left.into(), top.into());
        }
        grid
    }

    fn tight(frames: &[RgbaImage]) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (u32::MAX, 0, u32::MAX, 0);
        let pixels = frames.iter().flat_map(RgbaImage::enumerate_pixels);
        for (column, row, _) in pixels.filter(|(_, _, colour)| colour[3] > 0) {
            (left, right) = (left.min(column), right.max(column + 1));
            (top, bottom) = (top.min(row), bottom.max(row + 1));
        }
        assert!(left > 0 && right < WIDTH as u32 && top > 0, "a pose reaches out of the view");
        Self { columns: left..right, rows: top..bottom }
    }
}

/// The range widened until it leaves equal margins within `size`.
fn symmetrical(range: Range<u32>, size: i32) -> Range<u32> {
    let margin = range.start.min(size as u32 - range.end);
    margin..size as u32 - margin
}
