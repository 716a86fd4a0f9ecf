//! Walls and floors made of pieces. A layout gives the outlines, and a [`Stonework`] turns each into a stone.

use super::{Canvas, Noise, Point, Ramp, Random, Relief, Shape, distance};

/// The character of one kind of stone or brick.
#[derive(Clone, Copy)]
pub struct Stonework<'a> {
    /// The materials; each stone takes one.
    pub ramps: &'a [Ramp],
    /// The tone of an average stone.
    pub tone: f32,
    /// How far one stone's tone may stray from the average.
    pub variety: f32,
    /// The height of the stones' faces.
    pub height: f32,
    /// The width of their rounded edges.
    pub bevel: f32,
    /// From 0 for polished to 1 for rough-hewn: how much the faces flake and the edges chip.
    pub roughness: f32,
}

impl Stonework<'_> {
    /// Lays a stone in each outline. What was on the canvas remains between them as mortar.
    pub fn lay(self, canvas: &mut Canvas, random: &mut Random, outlines: &[Shape]) {
        let flakes = Noise::new(canvas, random, (13.0, 8.0));
        let grit = Noise::new(canvas, random, (3.0, 2.0));
        for outline in outlines {
            let (ramp, tone) = (random.pick(self.ramps), self.tone + random.spread(self.variety));
            let relief = Relief { ramp, tone, height: self.height, bevel: self.bevel };
            let stone = self.chipped(outline, random);
            let (min, max) = outline.bounds();
            // Each stone reads its own part of the noise, or the markings would run on across the joints.
            let offset = random.point(canvas);
            canvas.edit(&stone, |texel, at| {
                let own = (at.0 + offset.0 + 0.5 * at.1, at.1 + offset.1);
                // Whole layers have crisp edges for the light to catch; smooth bumps would look like rubber.
                let layer = (flakes.ragged(own) * 2.0).round();
                let from_light = 0.35 * (at.0 - min.0) / (max.0 - min.0)
                    + 0.65 * (at.1 - min.1) / (max.1 - min.1);
                let markings = 0.035 * layer + 0.04 * grit.at(own);
                texel.ramp = Some(ramp);
                texel.tone = tone + 0.12 * (0.5 - from_light) + self.roughness * markings;
                texel.height = relief.height_at(stone.depth(at)) + 0.35 * self.roughness * layer;
            });
        }
    }

    /// The outline with a few shallow notches in its top and bottom edges, most of them at corners.
    fn chipped(self, outline: &Shape, random: &mut Random) -> Shape {
        let (min, max) = outline.bounds();
        let largest = self.roughness * ((max.1 - min.1) / 4.0).min(4.5);
        (0..3).fold(outline.clone(), |stone, _| {
            let along = random.between(min.0, max.0);
            let (x, y) = (random.pick(&[min.0, max.0, along]), random.pick(&[min.1, max.1]));
            let deep = random.between(0.0, largest);
            let (left, right) =
                (x - deep * random.between(1.0, 2.5), x + deep * random.between(1.0, 2.5));
            stone.minus(&Shape::polygon(&[(left, y), (x, y - deep), (right, y), (x, y + deep)]))
        })
    }
}

/// One row of blocks between the upright joints at `joints`, left to right. The last block wraps round to the first.
pub fn course(canvas: &Canvas, top: f32, height: f32, joints: &[f32]) -> Vec<Shape> {
    let ends = joints.iter().copied().skip(1).chain([joints[0] + canvas.size().0]);
    let block = |(&left, right): (&f32, f32)| {
        Shape::rounded(left, top, (right - left - 1.0, height - 1.0), 1.0)
    };
    joints.iter().zip(ends).map(block).collect()
}

/// Equal blocks over the whole canvas, with every other row shifted by `stagger`. Their size includes one joint.
pub fn bond(canvas: &Canvas, block: Point, stagger: f32) -> Vec<Shape> {
    let (width, height) = canvas.size();
    let row = |row: u32| {
        let shift = (row % 2) as f32 * stagger;
        let joints: Vec<f32> =
            (0..(width / block.0) as u32).map(|column| column as f32 * block.0 + shift).collect();
        course(canvas, row as f32 * block.1, block.1, &joints)
    };
    (0..(height / block.1) as u32).flat_map(row).collect()
}

/// Irregular stones that fit together: each takes the ground nearest to one scattered point (its Voronoi cell).
pub fn rubble(canvas: &Canvas, random: &mut Random, columns: u8, rows: u8) -> Vec<Shape> {
    let (width, height) = canvas.size();
    let cell = (width / f32::from(columns), height / f32::from(rows));
    // Points are scattered in units of one cell, so that wide cells give wide stones.
    let mut centres = Vec::new();
    for row in 0..rows {
        let shift = 0.5 * f32::from(row % 2);
        for column in 0..columns {
            centres.push((
                f32::from(column) + shift + random.spread(0.36),
                f32::from(row) + random.spread(0.36),
            ));
        }
    }
    let repeats = |count: u8| [-f32::from(count), 0.0, f32::from(count)];
    let offsets: Vec<Point> =
        repeats(columns).into_iter().flat_map(|dx| repeats(rows).map(|dy| (dx, dy))).collect();
    let tiled: Vec<Point> = centres
        .iter()
        .flat_map(|&(x, y)| offsets.iter().map(move |(dx, dy)| (x + dx, y + dy)))
        .collect();
    centres.iter().map(|&centre| voronoi_stone(centre, &tiled, cell)).collect()
}

/// The stone around `centre`. The points are in units of `cell`.
fn voronoi_stone(centre: Point, points: &[Point], cell: Point) -> Shape {
    const CORNER_ROUNDING: f32 = 4.0;
    const HALF_JOINT: f32 = 0.6;
    let neighbours: Vec<Point> = points
        .iter()
        .copied()
        .filter(|&other| other != centre && distance(other, centre) < 2.2)
        .collect();
    let pixels = |offset: f32| ((centre.0 + offset) * cell.0, (centre.1 + offset) * cell.1);
    Shape::new(pixels(-1.1), pixels(1.1), move |(x, y)| {
        let to_bisector = |other: &Point| {
            let normal = ((other.0 - centre.0) / cell.0, (other.1 - centre.1) / cell.1);
            let middle = ((other.0 + centre.0) / 2.0 * cell.0, (other.1 + centre.1) / 2.0 * cell.1);
            ((middle.0 - x) * normal.0 + (middle.1 - y) * normal.1) / distance((0.0, 0.0), normal)
        };
        let smooth_min = |a: f32, b: f32| {
            let overlap = (CORNER_ROUNDING - (a - b).abs()).max(0.0);
            a.min(b) - overlap * overlap / (4.0 * CORNER_ROUNDING)
        };
        neighbours.iter().map(to_bisector).fold(f32::MAX, smooth_min) - HALF_JOINT
    })
}
