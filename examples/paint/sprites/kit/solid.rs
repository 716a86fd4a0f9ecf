//! Shapes that know which way their surface faces, which is all that shading needs.

use std::rc::Rc;

use super::shapes::{between, oval};
use crate::toolkit::{Point, Shape, distance};

/// A point on the spine of a limb, and the limb's radius there: x, y, radius.
pub type Joint = (f32, f32, f32);

/// The visible side of a three-dimensional piece.
#[derive(Clone)]
pub struct Solid {
    /// The silhouette.
    pub shape: Shape,
    tilt: Rc<dyn Fn(Point) -> Point>,
}

impl Solid {
    /// Any solid, from its silhouette and its [tilt](Self::tilt) at each point.
    pub fn new(shape: Shape, tilt: impl Fn(Point) -> Point + 'static) -> Self {
        Self { shape, tilt: Rc::new(tilt) }
    }

    /// A flat face with one tilt all over.
    pub fn plane(shape: Shape, tilt: Point) -> Self {
        Self::new(shape, move |_| tilt)
    }

    /// A sphere, or an egg if the radii differ.
    pub fn ball(centre: Point, radii: Point) -> Self {
        Self::new(oval(centre, radii), move |(x, y)| {
            ((x - centre.0) / radii.0, (y - centre.1) / radii.1)
        })
    }

    /// Any silhouette, with its edge rounded over this width.
    pub fn cushion(shape: Shape, bevel: f32) -> Self {
        Self::new(shape.clone(), move |(x, y)| {
            let steepness = (1.0 - (shape.depth((x, y)) - 0.4) / bevel).clamp(0.0, 1.0);
            let fall = |dx: f32, dy: f32| {
                steepness * (shape.depth((x - dx, y - dy)) - shape.depth((x + dx, y + dy)))
            };
            (fall(0.5, 0.0), fall(0.0, 0.5))
        })
    }

    /// A tube through the joints, with round ends: an arm, a branch or a rod.
    pub fn limb(joints: &[Joint]) -> Self {
        let spine: Vec<Point> = joints.iter().map(|&(x, y, _)| (x, y)).collect();
        let widest = joints.iter().map(|joint| joint.2).fold(0.0, f32::max);
        let (min, max) = Shape::stroke(&spine, 2.0 * widest).bounds();
        let (for_depth, for_tilt) = (joints.to_vec(), joints.to_vec());
        let shape = Shape::new(min, max, move |at| depth_in(nearest_joint(&for_depth, at), at));
        Self::new(shape, move |at| {
            let (x, y, radius) = nearest_joint(&for_tilt, at);
            ((at.0 - x) / radius, (at.1 - y) / radius)
        })
    }

    /// A limb of even thickness.
    pub fn rod(spine: &[Point], radius: f32) -> Self {
        Self::limb(&spine.iter().map(|&(x, y)| (x, y, radius)).collect::<Vec<_>>())
    }

    /// A piece turned on a lathe round the upright at `axis`. The profile lists (radius, y) from top to bottom.
    pub fn turned(axis: f32, profile: &[Point]) -> Self {
        let side = |sign: f32| profile.iter().map(move |&(radius, y)| (axis + sign * radius, y));
        let shape = Shape::polygon(&side(1.0).chain(side(-1.0).rev()).collect::<Vec<_>>());
        let profile = profile.to_vec();
        Self::new(shape, move |(x, y)| {
            let below = profile.partition_point(|point| point.1 < y).clamp(1, profile.len() - 1);
            let (upper, lower) = (profile[below - 1], profile[below]);
            let (radius, _) = between(upper, lower, (y - upper.1) / (lower.1 - upper.1));
            let (flare, drop) = (lower.0 - upper.0, lower.1 - upper.1);
            let slant = distance(upper, lower);
            ((x - axis) / radius * drop / slant, -flare / slant)
        })
    }

    /// A polygon cut like a gem: a flat facet slopes from each edge up to a face that covers `table` of its width.
    /// The corners go clockwise.
    pub fn faceted(corners: &[Point], peak: Point, table: f32) -> Self {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let facets: Vec<(Shape, Point)> = edges
            .map(|(&a, &b)| {
                let facet = [a, b, between(peak, b, table), between(peak, a, table)];
                let scale = 0.75 / distance(a, b);
                (Shape::polygon(&facet), ((b.1 - a.1) * scale, (a.0 - b.0) * scale))
            })
            .collect();
        Self::new(Shape::polygon(corners), move |at| {
            facets.iter().find(|(facet, _)| facet.depth(at) > -0.01).map_or((0.0, 0.0), |hit| hit.1)
        })
    }

    /// The part of the solid inside a shape, shaded as before: a hoop on a barrel, or half a ball.
    pub fn within(&self, shape: &Shape) -> Self {
        Self { shape: self.shape.within(shape), tilt: Rc::clone(&self.tilt) }
    }

    /// The x and y of the unit normal: (0, 0) faces the viewer, (-1, 0) the left and (0, -1) the sky.
    pub fn tilt(&self, point: Point) -> Point {
        (self.tilt)(point)
    }
}

fn depth_in((x, y, radius): Joint, point: Point) -> f32 {
    radius - distance((x, y), point)
}

/// The place along a limb's spine whose sphere holds the point most deeply.
fn nearest_joint(joints: &[Joint], point: Point) -> Joint {
    let on_segment = |pair: &[Joint]| {
        let (a, b) = (pair[0], pair[1]);
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let share = ((point.0 - a.0) * dx + (point.1 - a.1) * dy) / (dx * dx + dy * dy);
        let share = share.clamp(0.0, 1.0);
        (a.0 + dx * share, a.1 + dy * share, a.2 + (b.2 - a.2) * share)
    };
    let by_depth = |a: &Joint, b: &Joint| depth_in(*a, point).total_cmp(&depth_in(*b, point));
    joints.windows(2).map(on_segment).max_by(by_depth).unwrap_or(joints[0])
}
