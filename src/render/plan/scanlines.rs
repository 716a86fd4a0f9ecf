//! Paints a chart's cells, one row of pixels at a time.
//!
//! A row is cut into runs, one for each cell that it crosses. Each run is painted in layers: the
//! floor's picture, the pattern of its kind of cell, its height, the flood, and the grid's lines.

use glam::{DVec2, IVec2};

use super::cells::{Mark, PAPER, STONE, grid_line};
use super::relief::Relief;
use super::{BACKGROUND, Chart, Viewport};
use crate::render::{Ink, canvas};
use crate::texture::{Picture, colour};
use crate::world::{Footing, Shape, Tile, cell_of};

/// Water, in the replay of the flood.
const WATER: u32 = 0x2a_8c_ff;

/// What is the same for every cell that has one tile.
#[derive(Clone, Copy)]
struct Ground<'a> {
    picture: Option<&'a Picture>,
    /// How much paler than life the picture is, so that walls and symbols stand out.
    paleness: u32,
    relief: Relief,
}

impl Ground<'_> {
    /// Paints a run that begins at `uv` in the picture, and goes `stride` across it with each pixel.
    fn paint(&self, run: &mut [u32], uv: DVec2, stride: f64) {
        let Some(picture) = self.picture else { return run.fill(PAPER) };
        for (pixel, texel) in run.iter_mut().zip(picture.samples_across(uv, stride)) {
            *pixel = colour::mix(texel, PAPER, self.paleness);
        }
    }
}

impl Chart {
    fn floor_repeat(&self) -> DVec2 {
        self.level().appearance.floor_repeat.unwrap_or(DVec2::splat(self.level().scale))
    }

    fn ground(&self, tile: &Tile, viewport: Viewport) -> Ground<'_> {
        let is_seen = !matches!(Mark::of(tile, true), Mark::Wall | Mark::Void);
        let side = self.floor_repeat().max_element() * viewport.scale;
        Ground {
            picture: (is_seen && !self.world().materials[tile.floor].plain)
                .then(|| self.thumbnail(tile.floor, side)),
            paleness: if tile.footing == Footing::Impassable { 20 } else { 70 },
            relief: Relief::of(tile),
        }
    }

    /// Paints one row of pixels, which begins at the pixel `at`.
    pub(super) fn draw_row(
        &self,
        mut row: &mut [u32],
        mut at: IVec2,
        viewport: Viewport,
        flooded: Option<u32>,
    ) {
        let (tiles, repeat) = (&self.level().tiles, self.floor_repeat());
        let pitch = if viewport.scale >= 40.0 { 16 } else { 8 };
        let stride = (viewport.scale * repeat.x).recip();
        // Neighbours mostly have the same tile, so the last one's ground is kept.
        let mut last = None;
        while !row.is_empty() {
            let position = viewport.position(at.as_vec2() + 0.5);
            let (start, cell) = (at, cell_of(position));
            let (tile, pixels) = (tiles.get(cell), viewport.pixels(cell, cell + 1));
            let run;
            (run, row) = row.split_at_mut(((pixels.max.x - at.x).max(1) as usize).min(row.len()));
            at.x += run.len() as i32;
            if !tiles.contains(cell) && tile.shape == Shape::Boundary {
                run.fill(BACKGROUND);
                continue;
            }
            last.take_if(|(id, _)| *id != tiles.id(cell));
            let (_, ground) =
                *last.get_or_insert_with(|| (tiles.id(cell), self.ground(tile, viewport)));
            ground.paint(run, position / repeat, stride);
            // A replay shows all floor alike, until the water gets there.
            let mark = Mark::of(tile, flooded.is_some() || self.flood().reaches(cell));
            match mark {
                Mark::Reached => {}
                Mark::Wall => run.fill(STONE),
                _ => (start.x..).zip(&mut *run).for_each(|(x, pixel)| {
                    *pixel = mark.colour(*pixel, start.with_x(x) - viewport.origin, pitch);
                }),
            }
            tint(run, ground.relief.ink());
            tint(run, Ink::new(WATER, flooded.map_or(0, |steps| self.water_at(cell, steps))));
            if mark != Mark::Void {
                let is_top = start.y == pixels.min.y;
                let ruled = if is_top { run.len() } else { usize::from(start.x == pixels.min.x) };
                tint(&mut run[..ruled], grid_line(viewport.scale));
            }
        }
    }

    /// Fills what one row of pixels crosses of the level's bodies, by the even-odd rule.
    pub(super) fn fill_bodies(&self, row: &mut [u32], start: IVec2, viewport: Viewport) {
        let (y, width) = (viewport.position(start.as_vec2() + 0.5).y, row.len() as f32);
        for body in &self.level().plan.bodies {
            let edges = body
                .iter()
                .zip(body.iter().cycle().skip(1))
                .filter(|(a, b)| (a.y <= y) != (b.y <= y));
            let crossings = edges.map(|(a, b)| {
                viewport.point(a.lerp(*b, (y - a.y) / (b.y - a.y))).x - start.x as f32
            });
            let mut columns: Vec<usize> =
                crossings.map(|x| x.round().min(width) as usize).collect();
            columns.sort_unstable();
            columns.chunks_exact(2).for_each(|pair| row[pair[0]..pair[1]].fill(STONE));
        }
    }

    /// How blue a cell is, 0 to 255, once the flood has taken `steps`. Its front is the bluest.
    fn water_at(&self, cell: IVec2, steps: u32) -> u32 {
        let age = self.flood().steps(cell).and_then(|reached| steps.checked_sub(reached));
        age.map_or(0, |age| 245 - 18 * age.min(6))
    }
}

/// Most runs have no relief and no water, and are passed over.
fn tint(pixels: &mut [u32], ink: Ink) {
    if ink.opacity > 0 {
        canvas::tint(pixels, ink);
    }
}
