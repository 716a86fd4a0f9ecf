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
        self.pieces.push_mut(Piece { place, parts: Vec::new(), is_billboard: false, landing: None })
    }

    /// Starts a piece that faces the viewer however the model is turned.
    pub fn billboard(&mut self, origin: Vec3) -> &mut Piece {
        let piece = self.piece(Place::at(origin));
        piece.is_billboard = true;
        piece
    }

    /// The whole model, put in a place.
    pub fn placed(mut self, place: Place) -> Self {
        for piece in &mut self.pieces {
            piece.place = place.carrying(piece.place);
        }
        self
    }

    /// The model fallen to pieces, from whole at a `time` of 0 to a heap at 1. Pieces sink into the ground until their
    /// middles are no higher than `heap`.
    pub fn collapsed(mut self, time: f32, heap: f32) -> Self {
        let mut random = Random::new(4);
        for piece in &mut self.pieces {
            let (start, (end, roll)) = match piece.landing {
                Some(landing) => (piece.place.origin(), landing),
                None => {
                    (piece.bounds().centre(), chance_landing(piece.bounds(), heap, &mut random))
                }
            };
            // Everything falls with one acceleration, so the lowest pieces land first.
            let fallen = (time * time * 75.0 / (start.y - end.y).clamp(20.0, 75.0)).min(1.0);
            let tumbled = Place::at(start.lerp(end, fallen)).rolled(roll * fallen.sqrt());
            piece.place = tumbled.moved(-start).carrying(piece.place);
        }
        self
    }
}

/// Where the middle of a piece comes to rest, and how far it rolls. Tall pieces topple.
fn chance_landing(bounds: Bounds, heap: f32, random: &mut Random) -> (Vec3, f32) {
    let (centre, half) = (bounds.centre(), (bounds.max - bounds.min) / 2.0);
    let (roll, height) = if half.y > 1.3 * half.x { (84.0, half.x) } else { (20.0, half.y) };
    let x = 0.8 * centre.x + random.spread(1.8 * heap);
    let y = (0.7 * height + random.between(0.0, 3.0)).min(heap);
    (vec3(x, y, random.spread(8.0)), (roll + random.spread(14.0)) * random.pick(&[-1.0, 1.0]))
}

/// Solids that move as one.
pub struct Piece {
    /// Where their origin is.
    pub place: Place,
    /// The solids.
    pub parts: Vec<Part>,
    /// Whether it faces the viewer from every side.
    pub is_billboard: bool,
    landing: Option<(Vec3, f32)>,
}

impl Piece {
    /// Adds a solid, which may then be painted and marked.
    pub fn add(&mut self, solid: Solid, surface: Surface) -> &mut Part {
        self.parts.push_mut(Part { solid, surface, decals: Vec::new() })
    }

    /// Says where its origin ends up, and how far it rolls, if the model [collapses](Model::collapsed). A head or a
    /// weapon left in plain view tells whose remains they are.
    pub fn landing(&mut self, origin: [f32; 3], roll: f32) -> &mut Self {
        self.landing = Some((origin.into(), roll));
        self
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
