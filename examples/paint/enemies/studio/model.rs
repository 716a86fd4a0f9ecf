//! A posed figure: rigid pieces, each made of painted solids.

use glam::{Vec3, vec3};

use super::solid::Bounds;
use super::{Place, Solid, Surface};
use crate::toolkit::Random;

/// Everything in one frame.
#[derive(Default)]
pub struct Model {
    /// In no particular order.
    pub pieces: Vec<Piece>,
}

impl Model {
    /// Starts a piece in this place.
    pub fn piece(&mut self, place: Place) -> &mut Piece {
        self.pieces.push_mut(Piece { place, parts: Vec::new() })
    }

    /// The whole model, put in a place.
    pub fn placed(mut self, place: Place) -> Self {
        for piece in &mut self.pieces {
            piece.place = place.carrying(piece.place);
        }
        self
    }

    /// The model fallen to pieces, from whole at a `time` of 0 to a heap at 1, with its middle `heap` high at most.
    pub fn collapsed(mut self, time: f32, heap: f32, seed: u64) -> Self {
        let mut random = Random::new(seed);
        for piece in &mut self.pieces {
            let Bounds { min, max } = piece.bounds();
            let (start, half) = ((min + max) / 2.0, (max - min) / 2.0);
            // Tall pieces topple. What falls furthest lands in front, which keeps the head in view.
            let topples = half.y > 1.3 * half.x;
            let roll =
                if topples { random.between(68.0, 100.0) } else { random.between(10.0, 28.0) };
            let roll = roll * random.pick(&[-1.0, 1.0]);
            let height = 0.7 * if topples { half.x } else { half.y };
            let x = 0.85 * start.x + random.spread(1.5 * heap);
            let end = vec3(x, (height + random.between(0.0, 3.0)).min(heap), 0.5 * start.y - 20.0);
            let fallen = (time * time * 100.0 / (start.y - end.y).clamp(20.0, 100.0)).min(1.0);
            let tumbled = Place::at(start.lerp(end, fallen)).rolled(roll * fallen.sqrt());
            piece.place = tumbled.moved(-start).carrying(piece.place);
        }
        self
    }
}

/// Solids that move as one.
pub struct Piece {
    /// Where their origin is.
    pub place: Place,
    /// The solids.
    pub parts: Vec<Part>,
}

impl Piece {
    /// Adds a solid, which may then be painted and marked.
    pub fn add(&mut self, solid: Solid, surface: Surface) -> &mut Part {
        self.parts.push_mut(Part { solid, surface, decals: Vec::new() })
    }

    fn bounds(&self) -> Bounds {
        Bounds::of(self.parts.iter().flat_map(|part| part.solid.bounds.corners(self.place)))
    }
}

/// One solid and what is on its surface.
pub struct Part {
    /// Its form.
    pub solid: Solid,
    surface: Surface,
    decals: Vec<(Solid, Decal)>,
}

enum Decal {
    Paint(Surface),
    Mark(f32),
}

impl Part {
    /// Gives it another surface wherever it passes through `region`.
    pub fn paint(&mut self, region: Solid, surface: Surface) -> &mut Self {
        self.decals.push((region, Decal::Paint(surface)));
        self
    }

    /// Lightens it wherever it passes through `region`, or darkens it if `amount` is negative.
    pub fn mark(&mut self, region: Solid, amount: f32) -> &mut Self {
        self.decals.push((region, Decal::Mark(amount)));
        self
    }

    /// The surface at a point of the solid.
    pub fn surface_at(&self, point: Vec3) -> Surface {
        let here = self.decals.iter().filter(|(region, _)| region.distance(point) < 0.0);
        here.fold(self.surface, |beneath, (_, decal)| match *decal {
            Decal::Paint(surface) => surface,
            Decal::Mark(amount) => beneath.lighter(amount),
        })
    }
}
