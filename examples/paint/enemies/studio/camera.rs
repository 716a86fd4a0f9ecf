//! Finds what each pixel sees, by sphere tracing. The camera is level and orthographic, and looks along -z.
//!
//! Parts are traced one at a time into a depth buffer, so a ray measures only the solid whose box it is crossing.

use glam::{Vec3, vec3};

use super::model::Part;
use super::solid::Bounds;
use super::{Model, Place, Solid, Surface};

/// The width of the view. The model's origin is at its middle.
pub const WIDTH: i32 = 240;
/// The height of the view. The lowest row is below the ground, and is left for the outline.
pub const HEIGHT: i32 = 200;
/// A ray this near to a surface has hit it.
const TOUCH: f32 = 0.06;

/// The nearest surface at one pixel.
#[derive(Clone, Copy)]
pub struct Hit {
    /// Greater is nearer.
    pub z: f32,
    /// The way the surface faces.
    pub normal: Vec3,
    /// What it is made of.
    pub surface: Surface,
    /// Which of the model's parts it belongs to.
    pub part: usize,
}

/// What every pixel sees.
pub struct View(Vec<Option<Hit>>);

impl View {
    /// Looks at a model that has been turned by this many degrees, towards the viewer's right.
    pub fn of(model: &Model, turn: f32) -> Self {
        let mut view = Self(vec![None; (WIDTH * HEIGHT) as usize]);
        let parts = model.pieces.iter().flat_map(|piece| {
            let place = Place::ORIGIN.yawed(turn).carrying(piece.place);
            // Moving by whole pixels only, a face keeps the same eyes and teeth from frame to frame.
            let snap = Place::at(place.origin().round());
            let place =
                if piece.is_billboard { snap } else { snap.moved(-place.origin()).carrying(place) };
            piece.parts.iter().map(move |part| (part, place))
        });
        for (index, (part, place)) in parts.enumerate() {
            view.trace(part, place, index);
        }
        view
    }

    /// The hit in a column and a row, which are counted from the top left.
    pub fn at(&self, column: i32, row: i32) -> Option<Hit> {
        let inside = (0..WIDTH).contains(&column) && (0..HEIGHT).contains(&row);
        inside.then(|| self.0[(row * WIDTH + column) as usize])?
    }

    fn trace(&mut self, part: &Part, place: Place, index: usize) {
        let bounds = part.solid.bounds.grown(0.5);
        let Bounds { min, max } = Bounds::of(bounds.corners(place));
        let inverse = place.inverse();
        let axes = Vec3::AXES.map(|axis| inverse.direction(axis));
        for y in (min.y as i32).max(0)..(max.y.ceil() as i32).min(HEIGHT - 1) {
            for x in (min.x.floor() as i32).max(-WIDTH / 2)..(max.x.ceil() as i32).min(WIDTH / 2) {
                let nearest = &mut self.0[((HEIGHT - 2 - y) * WIDTH + x + WIDTH / 2) as usize];
                let origin = inverse.point([x as f32 + 0.5, y as f32 + 0.5, 0.0]);
                let ray = Ray { origin, step: axes[2] };
                let (back, front) = ray.span(bounds);
                let back = nearest.map_or(back, |hit| back.max(hit.z));
                if let Some(z) = ray.march(&part.solid, front, back) {
                    let point = ray.at(z);
                    let normal = normal(&part.solid, point, axes);
                    *nearest =
                        Some(Hit { z, normal, surface: part.surface_at(point), part: index });
                }
            }
        }
    }
}

/// One pixel's line of sight in a piece's own frame, measured by the viewer's z.
struct Ray {
    origin: Vec3,
    step: Vec3,
}

impl Ray {
    fn at(&self, z: f32) -> Vec3 {
        self.origin + z * self.step
    }

    /// The least and greatest z inside a box. If the ray misses, the first is the greater.
    fn span(&self, Bounds { min, max }: Bounds) -> (f32, f32) {
        // A ray that runs exactly along a face would divide zero by zero.
        let step = self.step.abs().max(Vec3::splat(f32::EPSILON)).copysign(self.step);
        let (first, second) = ((min - self.origin) / step, (max - self.origin) / step);
        (first.min(second).max_element(), first.max(second).min_element())
    }

    /// The z at which it first meets the solid.
    fn march(&self, solid: &Solid, front: f32, back: f32) -> Option<f32> {
        let (mut z, scale) = (front, self.step.length_recip());
        while z > back {
            let distance = solid.distance(self.at(z));
            if distance < TOUCH {
                return Some(z);
            }
            z -= distance * scale;
        }
        None
    }
}

/// The way in which the distance grows fastest, along the viewer's axes.
fn normal(solid: &Solid, point: Vec3, axes: [Vec3; 3]) -> Vec3 {
    let [x, y, z] =
        axes.map(|axis| solid.distance(point + 0.3 * axis) - solid.distance(point - 0.3 * axis));
    vec3(x, y, z).normalize_or(Vec3::Z)
}
