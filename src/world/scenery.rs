//! The lists that a format's builder fills while it makes a level.

use glam::{DVec2, Vec3};

use super::{CellIndex, Lamp, Level, Prop, Segment, Sprite, cell_of};
use crate::texture::Art;

const FLAME: Vec3 = Vec3::new(1.15, 0.76, 0.36);

/// Everything on a level that is not a tile, while it is being gathered.
#[derive(Debug, Default)]
pub struct Scenery {
    /// Thin walls, lintels and doors.
    pub segments: Vec<Segment>,
    /// Sprites.
    pub props: Vec<Prop>,
    /// Icons for the maps.
    pub landmarks: Vec<Sprite>,
    /// Point lights.
    pub lamps: Vec<Lamp>,
}

impl Scenery {
    /// Adds a prop that can be walked through, and gives it back for changing.
    pub fn add(&mut self, sprite: Sprite) -> &mut Prop {
        self.props.push_mut(Prop { sprite, radius: 0.0 })
    }

    /// Adds the light that a built-in sprite gives, if any.
    pub fn light_up(&mut self, art: Art, position: DVec2) {
        let (colour, reach) = match art {
            Art::Torch => (FLAME * 0.9, 3.4),
            Art::Brazier => (FLAME, 4.4),
            Art::Chandelier | Art::Streetlamp => (Vec3::new(1.05, 0.85, 0.52), 4.6),
            Art::Candles => (FLAME * 0.7, 2.6),
            Art::WayOut => (Vec3::new(1.1, 1.0, 0.7), 3.4),
            Art::Mushroom => (Vec3::new(0.2, 0.75, 0.85), 2.8),
            Art::Crystal => (Vec3::new(0.7, 0.35, 0.95), 2.8),
            _ => return,
        };
        self.lamps.push(Lamp::new(position, colour, reach));
    }

    /// Puts it all on a level.
    pub fn furnish(self, level: &mut Level) {
        let size = level.tiles.size();
        level.segments = CellIndex::new(self.segments, |segment| segment.cells(size));
        level.props = CellIndex::new(self.props, |prop| [cell_of(prop.sprite.position)]);
        level.plan.landmarks = self.landmarks;
        level.appearance.lamps = self.lamps;
    }
}
