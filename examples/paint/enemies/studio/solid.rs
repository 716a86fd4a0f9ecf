//! Solids as signed distances: how far any point is from the surface, negative inside.
//!
//! A ray can safely advance by that distance, and solids combine by taking the least or the greatest of theirs.

use std::rc::Rc;

use glam::{BVec3, Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};

use super::Place;
use crate::toolkit::{Point, Random, Shape};

/// Further than any figure reaches.
const FAR: f32 = 200.0;

/// A point on a limb's centre line and the radius there: x, y, z, radius.
pub type Joint = [f32; 4];

/// An upright box that holds something.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The opposite corner.
    pub max: Vec3,
}

impl Bounds {
    /// The smallest box that holds the points.
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self { min: Vec3::MAX, max: Vec3::MIN }, |bounds, point| Self {
            min: bounds.min.min(point),
            max: bounds.max.max(point),
        })
    }

    /// The eight corners, once the box is put in a place.
    pub fn corners(self, place: Place) -> [Vec3; 8] {
        std::array::from_fn(|bits| {
            let far = BVec3::new(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
            place.point(Vec3::select(far, self.max, self.min))
        })
    }

    /// The middle of the box.
    pub fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// Larger by `margin` all round.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    fn around(centre: Vec3, half: Vec3) -> Self {
        Self { min: centre - half, max: centre + half }
    }
}

/// A region of space.
#[derive(Clone)]
pub struct Solid {
    /// Rays that miss this box are not marched.
    pub bounds: Bounds,
    distance: Rc<dyn Fn(Vec3) -> f32>,
}

impl Solid {
    fn new(bounds: Bounds, distance: impl Fn(Vec3) -> f32 + 'static) -> Self {
        Self { bounds, distance: Rc::new(distance) }
    }

    /// The distance to the surface: negative inside, positive outside.
    pub fn distance(&self, point: Vec3) -> f32 {
        (self.distance)(point)
    }

    /// Both solids, with the crease between them filled over about this width.
    pub fn blend(self, other: Self, width: f32) -> Self {
        let corners = [self.bounds.min, self.bounds.max, other.bounds.min, other.bounds.max];
        Self::new(Bounds::of(corners).grown(width / 4.0), move |at| {
            let (first, second) = (self.distance(at), other.distance(at));
            let overlap = (width - (first - second).abs()).max(0.0);
            first.min(second) - overlap * overlap / (4.0 * width)
        })
    }

    /// What lies in this solid but not in the other.
    pub fn minus(self, other: Self) -> Self {
        Self::new(self.bounds, move |at| self.distance(at).max(-other.distance(at)))
    }

    /// What lies in both solids.
    pub fn within(self, other: Self) -> Self {
        Self::new(self.bounds, move |at| self.distance(at).max(other.distance(at)))
    }

    /// A skin of this thickness along the surface.
    pub fn shell(self, thickness: f32) -> Self {
        let half = thickness / 2.0;
        Self::new(self.bounds.grown(half), move |at| self.distance(at).abs() - half)
    }

    /// The half with positive x, and its mirror image.
    pub fn paired(self) -> Self {
        let bounds = Bounds { min: self.bounds.min.with_x(-self.bounds.max.x), ..self.bounds };
        Self::new(bounds, move |at| self.distance(at.with_x(at.x.abs())))
    }

    /// The same solid elsewhere. The place may enlarge it, but rays may overshoot one that is much shrunk.
    pub fn placed(self, place: Place) -> Self {
        let inverse = place.inverse();
        Self::new(Bounds::of(self.bounds.corners(place)), move |at| {
            self.distance(inverse.point(at))
        })
    }

    /// With its surface pushed in and out by up to `height`, following a [pattern](super::pattern).
    pub fn rippled(self, height: f32, pattern: impl Fn(Vec3) -> f32 + 'static) -> Self {
        // The slopes make the distance less certain, so rays take shorter steps.
        Self::new(self.bounds.grown(height), move |at| {
            0.7 * (self.distance(at) - height * pattern(at))
        })
    }
}

/// Everywhere that `distance` is negative. It has no useful bounds, so it serves only to cut or to paint.
pub fn region(distance: impl Fn(Vec3) -> f32 + 'static) -> Solid {
    Solid::new(Bounds::around(Vec3::ZERO, Vec3::splat(FAR)), distance)
}

/// Everything between two heights.
pub fn layer(bottom: f32, top: f32) -> Solid {
    region(move |at| (bottom - at.y).max(at.y - top))
}

/// Everything at positive z that lies behind a shape, as if the shape were sprayed on from the front.
pub fn stencil(shape: Shape) -> Solid {
    region(move |at| (-shape.depth((at.x, at.y))).max(-at.z))
}

/// A sphere.
pub fn ball(centre: impl Into<Vec3>, radius: f32) -> Solid {
    let centre = centre.into();
    Solid::new(Bounds::around(centre, Vec3::splat(radius)), move |at| at.distance(centre) - radius)
}

/// An ellipsoid.
pub fn egg(centre: [f32; 3], radii: [f32; 3]) -> Solid {
    let (centre, radii) = (Vec3::from(centre), Vec3::from(radii));
    Solid::new(Bounds::around(centre, radii), move |at| {
        let scaled = (at - centre) / radii;
        let reach = scaled.length().max(0.001);
        (reach - 1.0) * reach / (scaled / radii).length().max(0.0001)
    })
}

/// A box with these half sizes, whose edges are rounded to this radius.
pub fn block(centre: [f32; 3], half: [f32; 3], radius: f32) -> Solid {
    let (centre, half) = (Vec3::from(centre), Vec3::from(half));
    Solid::new(Bounds::around(centre, half), move |at| {
        let beyond = (at - centre).abs() - half + radius;
        beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - radius
    })
}

/// A box with its edges and corners struck off at chance angles, which leaves flat facets.
pub fn boulder(centre: [f32; 3], half: [f32; 3], seed: u64) -> Solid {
    let (centre, half, mut random) = (Vec3::from(centre), Vec3::from(half), Random::new(seed));
    let facets: Vec<Vec4> = (0..27)
        .map(|index| vec3((index % 3) as f32, (index / 3 % 3) as f32, (index / 9) as f32) - 1.0)
        .filter(|&outwards| outwards != Vec3::ZERO)
        .map(|outwards| {
            let reach = 0.87 + 0.1 * outwards.length_squared();
            let normal = (outwards + scatter(&mut random, 0.17)).normalize() / half;
            normal.extend(-reach) / normal.length()
        })
        .collect();
    Solid::new(Bounds::around(centre, 1.2 * half), move |at| {
        let at = (at - centre).extend(1.0);
        facets.iter().map(|facet| facet.dot(at)).fold(f32::MIN, f32::max)
    })
}

/// A tube through the joints, with round ends. One that tapers to nothing is a horn or a claw.
pub fn limb(joints: &[Joint]) -> Solid {
    let joints: Vec<Vec4> = joints.iter().copied().map(Vec4::from).collect();
    let bounds = Bounds::of(joints.iter().flat_map(|j| [j.truncate() - j.w, j.truncate() + j.w]));
    Solid::new(bounds, move |at| {
        let to_segment = |ends: &[Vec4]| {
            let nearest =
                ends[0].lerp(ends[1], share_along(ends[0].truncate(), ends[1].truncate(), at));
            at.distance(nearest.truncate()) - nearest.w
        };
        joints.windows(2).map(to_segment).fold(f32::MAX, f32::min)
    })
}

/// A level ring, whose centre line has these radii along x and z.
pub fn ring(centre: [f32; 3], radii: [f32; 2], thickness: f32) -> Solid {
    let (centre, radii, tube) = (Vec3::from(centre), Vec2::from(radii), thickness / 2.0);
    Solid::new(Bounds::around(centre, vec3(radii.x, 0.0, radii.y) + tube), move |at| {
        let at = at - centre;
        let nearest = (at.xz() / radii).normalize_or(Vec2::X) * radii;
        at.distance(vec3(nearest.x, 0.0, nearest.y)) - tube
    })
}

/// A profile of (radius, y) turned round the y axis, then flattened along z to this share of its width.
pub fn lathe(profile: &[Point], flattening: f32) -> Solid {
    let other_half = profile.iter().rev().map(|&(radius, y)| (-radius, y));
    let section = Shape::polygon(&profile.iter().copied().chain(other_half).collect::<Vec<_>>());
    let ((_, bottom), (radius, top)) = section.bounds();
    let depth = radius * flattening;
    let bounds = Bounds { min: vec3(-radius, bottom, -depth), max: vec3(radius, top, depth) };
    Solid::new(bounds, move |at| {
        -section.depth((vec2(at.x, at.z / flattening).length(), at.y)) * flattening.min(1.0)
    })
}

/// A shape in the plane z = 0 given this thickness, with a chamfered edge.
pub fn plate(shape: Shape, thickness: f32) -> Solid {
    let (((left, bottom), (right, top)), half) = (shape.bounds(), thickness / 2.0);
    let bounds = Bounds { min: vec3(left, bottom, -half), max: vec3(right, top, half) };
    Solid::new(bounds, move |at| {
        let (edge, face) = (-shape.depth((at.x, at.y)), at.z.abs() - half);
        edge.max(face).max(0.7 * (edge + face + 0.7 * half))
    })
}

/// A six-sided crystal that grows from `foot` to a point at `tip`.
pub fn crystal(foot: impl Into<Vec3>, tip: impl Into<Vec3>, radius: f32) -> Solid {
    let (foot, tip) = (foot.into(), tip.into());
    let (length, reach) = (foot.distance(tip), 1.2 * radius);
    let bounds = Bounds { min: vec3(-reach, 0.0, -reach), max: vec3(reach, length, reach) };
    let upright = Solid::new(bounds, move |at| {
        let out = at.x.abs().max(0.5 * at.x.abs() + 0.866 * at.z.abs());
        let taper = (at.y / (0.3 * length)).min((length - at.y) / (0.7 * length));
        0.7 * (out - 0.3 - (radius - 0.3) * taper)
    });
    upright.placed(Place::aimed(foot, tip - foot, [0.1, 0.2, 1.0]))
}

/// A thin skin stretched over a triangle.
pub fn web(a: Vec3, b: Vec3, c: Vec3) -> Solid {
    const HALF_THICKNESS: f32 = 0.55;
    let normal = (b - a).cross(c - a).normalize();
    let edges = [(a, b), (b, c), (c, a)];
    Solid::new(Bounds::of([a, b, c]).grown(HALF_THICKNESS), move |at| {
        let over_face =
            edges.iter().all(|&(from, to)| (to - from).cross(at - from).dot(normal) > 0.0);
        let to_edge =
            |(from, to): (Vec3, Vec3)| at.distance(from.lerp(to, share_along(from, to, at)));
        let to_rim = || edges.into_iter().map(to_edge).fold(f32::MAX, f32::min);
        (if over_face { (at - a).dot(normal).abs() } else { to_rim() }) - HALF_THICKNESS
    })
}

/// A joint of this radius at a point.
pub fn joint(point: Vec3, radius: f32) -> Joint {
    point.extend(radius).into()
}

/// A chance offset of up to `reach` along each axis.
pub fn scatter(random: &mut Random, reach: f32) -> Vec3 {
    vec3(random.spread(reach), random.spread(reach), random.spread(reach))
}

/// How far along a segment its nearest point to `point` lies, from 0 to 1.
fn share_along(from: Vec3, to: Vec3, point: Vec3) -> f32 {
    ((point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON)).clamp(0.0, 1.0)
}
