//! Short names for the few solids that most things here are built from, so that a painter reads as a parts list.

use crate::sprites::kit::shapes::line;
use crate::sprites::kit::{Figure, Joint, Material, Solid};
use crate::toolkit::{Point, Shape};

/// Adding a piece in one call. Each goes in front of everything so far.
pub trait Parts {
    /// A box seen square-on, from its top left corner and its size.
    fn block(&mut self, corner: Point, size: Point, material: Material);
    /// A polygon with its edge rounded over the width `bevel`.
    fn pad(&mut self, corners: &[Point], bevel: f32, material: Material);
    /// A sphere or an egg.
    fn ball(&mut self, centre: Point, radii: Point, material: Material);
    /// A tube of even thickness.
    fn rod(&mut self, spine: &[Point], radius: f32, material: Material);
    /// A tube that tapers. It is cut off flat where it meets the ground, so a leg needs no foot to stand on.
    fn limb(&mut self, joints: &[Joint], material: Material);
    /// An unshaded rectangle, for details too small to model: an eye, a key or a lamp.
    fn spot(&mut self, corner: Point, size: Point, material: Material);
    /// A dark line across what is already there: a fold, a seam or a slot.
    fn crease(&mut self, path: &[Point]);
}

impl Parts for Figure {
    fn block(&mut self, (x, y): Point, size: Point, material: Material) {
        self.add(&Solid::cushion(Shape::rounded(x, y, size, 1.0), 1.4), material);
    }

    fn pad(&mut self, corners: &[Point], bevel: f32, material: Material) {
        self.add(&Solid::cushion(Shape::polygon(corners), bevel), material);
    }

    fn ball(&mut self, centre: Point, radii: Point, material: Material) {
        self.add(&Solid::ball(centre, radii), material);
    }

    fn rod(&mut self, spine: &[Point], radius: f32, material: Material) {
        self.add(&Solid::rod(spine, radius), material);
    }

    fn limb(&mut self, joints: &[Joint], material: Material) {
        self.add(&Solid::limb(joints).within(&self.above_ground()), material);
    }

    fn spot(&mut self, (x, y): Point, (width, height): Point, material: Material) {
        self.fill(&Shape::rect(x, y, width, height), material.ramp, material.tone);
    }

    fn crease(&mut self, path: &[Point]) {
        self.groove(&line(path), 0.2);
    }
}
