//! The map's lamps.

use glam::Vec3;

use super::super::occupancy::Placement;
use super::Builder;
use crate::texture::colour;
use crate::world::Lamp;

/// The farthest that a lamp shines, in hexes.
const MAX_LIGHT_DISTANCE: i32 = 30;

impl Builder<'_> {
    pub(super) fn add_lamps(&mut self) {
        for (placement, _) in self.objects() {
            self.scenery.lamps.extend(self.lamp(placement));
        }
    }

    /// The light that an object gives. Its own values, where they are not zero, override its prototype's.
    pub(super) fn lamp(&self, placement: &Placement<'_>) -> Option<Lamp> {
        let (own, proto) = (placement.object.light, placement.proto);
        let is_scenery = proto.kind.is_scenery();
        let either = |own: i32, inherited: i32| if own != 0 { own } else { inherited };
        let intensity = either(own.intensity, proto.light.intensity);
        if intensity == 0 || !(proto.shines || is_scenery && own.intensity != 0) {
            return None;
        }
        // An intensity that is no percentage counts as half.
        let percent = if intensity.unsigned_abs() > 100 { 50 } else { intensity.abs() };
        let hue = match either(own.colour, proto.light.colour) as u32 & 0xff_ff_ff {
            0 => Vec3::ONE,
            rgb => colour::to_vector(rgb),
        };
        let distance = either(own.distance, proto.light.distance).clamp(1, MAX_LIGHT_DISTANCE);
        // The engine adds up to 200 to a colour in which 128 is full daylight.
        let lamp = Lamp::new(
            self.position(placement.hex),
            hue * (2.0 * percent as f32 / 128.0),
            f64::from(2 * distance),
        );
        Some(Lamp { night_only: intensity > 0, ..lamp })
    }
}
