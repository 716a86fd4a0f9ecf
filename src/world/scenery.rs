//! Furnishing a level: what the built-in sprites are like, and the lists that builders fill.

use glam::{DVec2, Vec3};

use super::{Lamp, Level, Materials, Prop, Segment, Sprite};
use crate::texture::Art;

/// Built-in sprites are painted at this many pixels to a wall height.
const PIXELS_PER_WALL: f64 = 128.0;

const FLAME: Vec3 = Vec3::new(1.15, 0.76, 0.36);

/// Everything on a level that is not a tile, while it is being gathered.
#[derive(Debug, Default)]
pub struct Scenery {
    /// Thin walls, lintels and doors.
    pub segments: Vec<Segment>,
    /// The doors that stand open at first, by segment index.
    pub open_doors: Vec<usize>,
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
    pub fn light_up(&mut self, art: Art, position: DVec2, scale: f64) {
        let (colour, reach) = match art {
            Art::Torch => (FLAME * 0.9, 3.4),
            Art::Brazier => (FLAME, 4.4),
            Art::Chandelier | Art::Streetlamp => (Vec3::new(1.05, 0.85, 0.52), 4.6),
            Art::Mushroom => (Vec3::new(0.2, 0.75, 0.85), 2.8),
            Art::Crystal => (Vec3::new(0.7, 0.35, 0.95), 2.8),
            _ => return,
        };
        self.lamps.push(Lamp::new(position, colour, reach * scale));
    }

    /// Puts it all on a level.
    pub fn furnish(self, level: &mut Level) {
        let size = level.tiles.size();
        level.segments = super::CellIndex::new(self.segments, |segment| segment.cells(size));
        level.props =
            super::CellIndex::new(self.props, |prop| [super::cell_of(prop.sprite.position)]);
        level.open_doors = self.open_doors;
        level.landmarks = self.landmarks;
        level.lamps = self.lamps;
    }
}

impl Sprite {
    /// A built-in sprite at its natural size: standing on the floor, or hanging from the ceiling.
    pub fn of(art: Art, position: DVec2, materials: &mut Materials) -> Self {
        let height = f64::from(art.picture().height()) / PIXELS_PER_WALL;
        let lift = if art == Art::Chandelier { 1.0 - height } else { 0.0 };
        Self { position, material: materials.art(art), height, lift }
    }

    /// The same sprite, `factor` times as large.
    pub fn scaled(self, factor: f64) -> Self {
        Self { height: self.height * factor, ..self }
    }

    /// Whether a walker would bump into it, as opposed to stepping over it or passing under it.
    pub fn is_bulky(&self) -> bool {
        self.lift == 0.0 && self.height > 0.3
    }
}
