//! Shapes as signed distances.
//!
//! A shape tells how deep inside it any point lies. That one number gives the outline (depth above zero), a bevel
//! (height rises with depth) and a border (depth below some width), and it makes shapes easy to combine.

use std::rc::Rc;

/// A position or a size in pixels. The top left pixel's centre is at (0.5, 0.5).
pub type Point = (f32, f32);

/// A region of the plane. It may reach past the canvas, which wraps it round.
#[derive(Clone)]
pub struct Shape {
    min: Point,
    max: Point,
    depth: Rc<dyn Fn(Point) -> f32>,
}

impl Shape {
    /// Any shape, from the corners of a box that holds it and its depth at each point.
    pub fn new(min: Point, max: Point, depth: impl Fn(Point) -> f32 + 'static) -> Self {
        Self { min, max, depth: Rc::new(depth) }
    }

    /// A rectangle.
    pub fn rect(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self::rounded(left, top, (width, height), 0.0)
    }

    /// A rectangle whose corners have this radius.
    pub fn rounded(left: f32, top: f32, (width, height): Point, radius: f32) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self::new((left, top), (right, bottom), move |(x, y)| {
            let (dx, dy) = ((left - x).max(x - right) + radius, (top - y).max(y - bottom) + radius);
            radius - distance((0.0, 0.0), (dx.max(0.0), dy.max(0.0))) - dx.max(dy).min(0.0)
        })
    }

    /// A disc.
    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::new(centre, centre, move |point| -distance(centre, point)).grown(radius)
    }

    /// A line through the points, with round ends and joints.
    pub fn stroke(points: &[Point], width: f32) -> Self {
        let ((min, max), points) = (bounds(points), points.to_vec());
        Self::new(min, max, move |point| -distance_to_path(&points, point)).grown(width / 2.0)
    }

    /// The inside of a closed outline.
    pub fn polygon(corners: &[Point]) -> Self {
        let ((min, max), outline) = (bounds(corners), [corners, &corners[..1]].concat());
        Self::new(min, max, move |(x, y)| {
            // A ray that starts inside crosses the outline an odd number of times.
            let crosses = |a: Point, b: Point| {
                (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
            };
            let inside =
                outline.windows(2).filter(|edge| crosses(edge[0], edge[1])).count() % 2 == 1;
            distance_to_path(&outline, (x, y)) * if inside { 1.0 } else { -1.0 }
        })
    }

    /// Wider by `margin` all round, or narrower if that is negative.
    pub fn grown(&self, margin: f32) -> Self {
        let Self { min, max, depth } = self.clone();
        Self::new((min.0 - margin, min.1 - margin), (max.0 + margin, max.1 + margin), move |at| {
            depth(at) + margin
        })
    }

    /// The same shape elsewhere.
    pub fn moved(&self, dx: f32, dy: f32) -> Self {
        let Self { min, max, depth } = self.clone();
        Self::new((min.0 + dx, min.1 + dy), (max.0 + dx, max.1 + dy), move |(x, y)| {
            depth((x - dx, y - dy))
        })
    }

    /// What lies in either shape.
    pub fn plus(&self, other: &Self) -> Self {
        let (min, max) = bounds(&[self.min, self.max, other.min, other.max]);
        let (first, second) = (self.clone(), other.clone());
        Self::new(min, max, move |at| first.depth(at).max(second.depth(at)))
    }

    /// What lies in this shape but not in the other.
    pub fn minus(&self, other: &Self) -> Self {
        let (first, second) = (self.clone(), other.clone());
        Self::new(self.min, self.max, move |at| first.depth(at).min(-second.depth(at)))
    }

    /// What lies in both shapes.
    pub fn within(&self, other: &Self) -> Self {
        let (first, second) = (self.clone(), other.clone());
        Self::new(self.min, self.max, move |at| first.depth(at).min(second.depth(at)))
    }

    /// A band of this width just inside the outline.
    pub fn border(&self, width: f32) -> Self {
        self.minus(&self.grown(-width))
    }

    /// The distance to the outline: positive inside, negative outside.
    pub fn depth(&self, point: Point) -> f32 {
        (self.depth)(point)
    }

    /// The top left and bottom right corners of a box that holds the shape.
    pub fn bounds(&self) -> (Point, Point) {
        (self.min, self.max)
    }
}

/// The length of the straight line between two points.
pub fn distance(a: Point, b: Point) -> f32 {
    // `hypot` may round differently from one platform to the next; `sqrt` may not.
    let (dx, dy) = (a.0 - b.0, a.1 - b.1);
    (dx * dx + dy * dy).sqrt()
}

fn distance_to_path(path: &[Point], point: Point) -> f32 {
    let to_segment = |a: Point, b: Point| {
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let along =
            ((point.0 - a.0) * dx + (point.1 - a.1) * dy) / (dx * dx + dy * dy).max(f32::EPSILON);
        let along = along.clamp(0.0, 1.0);
        distance(point, (a.0 + along * dx, a.1 + along * dy))
    };
    path.windows(2).map(|segment| to_segment(segment[0], segment[1])).fold(f32::MAX, f32::min)
}

fn bounds(points: &[Point]) -> (Point, Point) {
    let widen = |(min, max): (Point, Point), &(x, y): &Point| {
        ((min.0.min(x), min.1.min(y)), (max.0.max(x), max.1.max(y)))
    };
    points.iter().fold((points[0], points[0]), widen)
}
