//! The relief that a painter models. It wraps round at every edge, so whatever is drawn on it tiles.

use super::{Point, Ramp, Shape};

/// One pixel before lighting.
#[derive(Clone, Copy, Default)]
pub struct Texel {
    /// The material; a texel with none is transparent.
    pub ramp: Option<Ramp>,
    /// The place on the ramp where the surface is flat and unshadowed.
    pub tone: f32,
    /// How far the surface stands out towards the viewer.
    pub height: f32,
}

/// How a shape stands out from the picture: a flat top with a rounded edge.
#[derive(Clone, Copy)]
pub struct Relief {
    /// The material.
    pub ramp: Ramp,
    /// The tone of the flat top.
    pub tone: f32,
    /// The height of the flat top. What stands higher than its surroundings casts a shadow on them.
    pub height: f32,
    /// The width of the rounded edge. Half the shape's width makes a dome or a rod.
    pub bevel: f32,
}

impl Relief {
    /// The height of the surface at this depth inside the outline.
    pub fn height_at(self, depth: f32) -> f32 {
        let outside = (self.bevel - depth).max(0.0);
        self.height - outside * outside / self.bevel.max(f32::EPSILON)
    }
}

/// A grid of texels.
#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    texels: Vec<Texel>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: u16, height: u16) -> Self {
        let texels = vec![Texel::default(); usize::from(width) * usize::from(height)];
        Self { width: width.into(), height: height.into(), texels }
    }

    /// A canvas the size of a wall or floor tile, covered with one material at height zero.
    pub fn tile(ramp: Ramp, tone: f32) -> Self {
        let mut canvas = Self::new(128, 128);
        canvas.paint(&canvas.whole(), ramp, tone);
        canvas
    }

    /// The width and height.
    pub fn size(&self) -> Point {
        (self.width as f32, self.height as f32)
    }

    /// The shape that covers every texel once.
    pub fn whole(&self) -> Shape {
        Shape::rect(0.0, 0.0, self.width as f32, self.height as f32)
    }

    /// A strip right across the canvas. It has no ends, so a bevel on it leaves no seam.
    pub fn band(&self, top: f32, height: f32) -> Shape {
        Shape::new((0.0, top), (self.width as f32, top + height), move |(_, y)| {
            (y - top).min(top + height - y)
        })
    }

    /// The texel under a point.
    pub fn at(&self, (x, y): Point) -> Texel {
        self.texels[self.index(x.floor() as i32, y.floor() as i32)]
    }

    /// Calls `change` with each texel inside the shape and that texel's centre. All drawing is built on this.
    pub fn edit(&mut self, shape: &Shape, mut change: impl FnMut(&mut Texel, Point)) {
        let (min, max) = shape.bounds();
        for y in min.1.floor() as i32..max.1.ceil() as i32 {
            for x in min.0.floor() as i32..max.0.ceil() as i32 {
                let centre = (x as f32 + 0.5, y as f32 + 0.5);
                if shape.depth(centre) > 0.0 {
                    let index = self.index(x, y);
                    change(&mut self.texels[index], centre);
                }
            }
        }
    }

    /// Covers the shape with flat colour; the relief still shows through.
    pub fn paint(&mut self, shape: &Shape, ramp: Ramp, tone: f32) {
        self.edit(shape, |texel, _| (texel.ramp, texel.tone) = (Some(ramp), tone));
    }

    /// Lightens the shape, or darkens it if `amount` is negative.
    pub fn lighten(&mut self, shape: &Shape, amount: f32) {
        self.edit(shape, |texel, _| texel.tone += amount);
    }

    /// Replaces whatever is under the shape with a solid piece.
    pub fn raise(&mut self, shape: &Shape, relief: Relief) {
        self.edit(shape, |texel, at| {
            *texel = Texel {
                ramp: Some(relief.ramp),
                tone: relief.tone,
                height: relief.height_at(shape.depth(at)),
            };
        });
    }

    /// Cuts the shape into the surface.
    pub fn carve(&mut self, shape: &Shape, depth: f32) {
        self.edit(shape, |texel, _| texel.height -= depth);
    }

    /// Copies the shape's texels from another canvas, such as a wall seen through a hole in its plaster.
    pub fn copy(&mut self, shape: &Shape, source: &Self) {
        self.edit(shape, |texel, at| *texel = source.at(at));
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y.rem_euclid(self.height) * self.width + x.rem_euclid(self.width)) as usize
    }
}
