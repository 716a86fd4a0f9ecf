//! Living rock and loose stones. Where masonry fits pieces side by side, rock piles them over one another.

use super::{Canvas, Noise, Point, Ramp, Random, Relief, Shape};

/// The character of one kind of rock.
#[derive(Clone, Copy)]
pub struct Bedrock<'a> {
    /// The materials; each crag takes one.
    pub ramps: &'a [Ramp],
    /// The tone of an average crag.
    pub tone: f32,
    /// How many crags fit across and down the canvas. Unequal counts give ledges or columns.
    pub crags: (u8, u8),
    /// From 0 for worn flat to 1 for freshly broken.
    pub ruggedness: f32,
}

impl Bedrock<'_> {
    /// A tile of angular crags that have grown into each other: at each texel the highest one shows.
    pub fn face(self, random: &mut Random) -> Canvas {
        let mut canvas = Canvas::tile(self.ramps[0], self.tone - 0.1 * self.ruggedness);
        let (width, height) = canvas.size();
        let cell = (width / f32::from(self.crags.0), height / f32::from(self.crags.1));
        let chips = Noise::new(&canvas, random, (9.0, 7.0));
        let beds = Noise::new(&canvas, random, (cell.0 / 1.6, cell.1 / 4.0));
        for centre in scatter(&canvas, random, self.crags) {
            // Worn crags spread wider, which closes the dark gaps that would catch the eye on a floor.
            let size = random.between(0.8, 1.1) + 0.5 * (1.0 - self.ruggedness);
            let outline = shard(random, centre, (size * cell.0, size * cell.1));
            let (ramp, tone) =
                (random.pick(self.ramps), self.tone + random.spread(0.06 * self.ruggedness));
            let (base, shoulder) = (random.between(0.5, 7.0), random.between(5.0, 11.0));
            let offset = random.point(&canvas);
            canvas.edit(&outline, |texel, at| {
                let depth = outline.depth(at) + 1.6 * chips.ragged(at) - 1.0;
                let layer = (2.0 * beds.ragged((at.0 + offset.0, at.1 + offset.1))).round();
                let height = self.ruggedness * (base + 0.75 * depth.min(shoulder) + 0.45 * layer);
                if depth > 0.0 && height > texel.height {
                    let to_light = 0.4 * (centre.0 - at.0) / cell.0 + (centre.1 - at.1) / cell.1;
                    // The shoulder is too gentle a slope for the light to pick out, so its facets are toned here.
                    let inwards = outline.depth((at.0 + 0.6, at.1 + 0.8)) - outline.depth(at);
                    let facet = if depth < shoulder { 0.09 * inwards } else { 0.0 };
                    texel.ramp = Some(ramp);
                    texel.tone = tone + 0.025 * layer + self.ruggedness * (0.14 * to_light + facet);
                    texel.height = height;
                }
            });
        }
        darken_hollows(&mut canvas);
        canvas
    }
}

/// Dims whatever lies lower than its surroundings, as less light finds its way in there.
fn darken_hollows(canvas: &mut Canvas) {
    let relief = canvas.clone();
    canvas.edit(&relief.whole(), |texel, (x, y)| {
        let around = [(-2.0, 0.0), (2.0, 0.0), (0.0, -2.0), (0.0, 2.0)]
            .map(|(dx, dy)| relief.at((x + dx, y + dy)).height - texel.height);
        texel.tone -= (0.04 * around.iter().sum::<f32>()).clamp(-0.04, 0.18);
    });
}

/// One point somewhere in each cell of a staggered grid: irregular, but with no clumps or gaps to catch the eye.
pub fn scatter(canvas: &Canvas, random: &mut Random, (columns, rows): (u8, u8)) -> Vec<Point> {
    let (width, height) = canvas.size();
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    cells
        .map(|(column, row)| {
            let x = f32::from(column) + 0.5 * f32::from(row % 2) + random.spread(0.4);
            let y = f32::from(row) + random.spread(0.4);
            ((x * width / f32::from(columns)).floor(), (y * height / f32::from(rows)).floor())
        })
        .collect()
}

/// A lopsided hexagon that reaches about this far sideways and upwards.
fn shard(random: &mut Random, (x, y): Point, reach: Point) -> Shape {
    let corners = [(-0.95, -0.3), (-0.3, -0.9), (0.7, -0.7), (0.95, 0.2), (0.3, 0.95), (-0.7, 0.7)];
    Shape::polygon(&corners.map(|(dx, dy)| {
        (x + reach.0 * (dx + random.spread(0.22)), y + reach.1 * (dy + random.spread(0.22)))
    }))
}

/// Strews small stones evenly over the ground, `count` of them each way.
pub fn pebbles(canvas: &mut Canvas, random: &mut Random, count: u8, ramp: Ramp, tone: f32) {
    for centre in scatter(canvas, random, (count, count)) {
        let size = random.pick(&[1.4, 1.6, 2.0, 2.4, 3.2]);
        let height = canvas.at(centre).height + 0.6 + size / 2.0;
        let relief = Relief { ramp, tone: tone + random.spread(0.07), height, bevel: 1.2 };
        canvas.raise(&shard(random, centre, (1.2 * size, size)), relief);
    }
}
