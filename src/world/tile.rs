//! What fills a cell.

use super::{EYE_HEIGHT, Height, MaterialId};

/// The materials of a cell's four sides, indexed by the [`Side`](super::Side) that a viewer faces.
pub type Faces = [MaterialId; 4];

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Nothing.
    Open,
    /// No world at all. A map is closed if the player cannot reach void.
    Void,
    /// A solid block.
    Wall(Faces),
    /// A masked wall: a block whose picture has holes to see through, such as a fence.
    Masked(MaterialId),
    /// The edge of the playable area, which shows only to a player who is close.
    Boundary,
}

impl Shape {
    /// A block of one material.
    pub fn wall(material: MaterialId) -> Self {
        Self::Wall([material; 4])
    }
}

/// What the ground does to someone walking on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footing {
    /// Nothing.
    Firm,
    /// Halves their speed.
    Slow,
    /// Keeps them out: a pit, lava, or the ground under a large prop.
    Impassable,
    /// Mostly covered by a body that segments outline. It does not count as walkable, yet only the
    /// segments keep the player out.
    Covered,
}

/// Everything about one cell. From the side:
///
/// ```text
///                  ________ roof_height
///         lintel  |________ ceiling_height
///
///                  ________ top, of a wall or a fence
///          shape  |________ floor_height
///          riser  |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// What stands in it.
    pub shape: Shape,
    /// What is underfoot.
    pub floor: MaterialId,
    /// What is overhead: a roof, or [`MaterialId::SKY`].
    pub ceiling: MaterialId,
    /// How it is to walk on.
    pub footing: Footing,
    /// The height of the floor.
    pub floor_height: Height,
    /// The height of the top of a wall or a fence.
    pub top: Height,
    /// The height of the ceiling, unless that is the sky.
    pub ceiling_height: Height,
    /// The height of the ceiling's upper side, over which there is sky.
    pub roof_height: Height,
    /// What is seen below the floor, from a lower cell.
    pub riser: Faces,
    /// What is seen above the ceiling, from a higher cell or from outside.
    pub lintel: Faces,
}

impl Tile {
    /// Firm, open ground, at the usual heights.
    pub fn open(floor: MaterialId, ceiling: MaterialId) -> Self {
        Self {
            shape: Shape::Open,
            floor,
            ceiling,
            footing: Footing::Firm,
            floor_height: Height::ZERO,
            top: Height::WALL,
            ceiling_height: Height::WALL,
            roof_height: Height::ENDLESS,
            riser: [floor; 4],
            lintel: [ceiling; 4],
        }
    }

    /// The same tile with another shape in it.
    pub fn with(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Whether this counts as floor that the player can stand on.
    pub fn is_walkable(&self) -> bool {
        self.shape == Shape::Open && matches!(self.footing, Footing::Firm | Footing::Slow)
    }

    /// Whether the whole cell keeps the player out. Void does, so nobody falls out of the world.
    pub fn blocks(&self) -> bool {
        self.shape != Shape::Open || self.footing == Footing::Impassable
    }

    /// Whether the cell stops light and sight: it has a wall that is too high to see over.
    pub fn is_opaque(&self) -> bool {
        matches!(self.shape, Shape::Wall(_))
            && self.top - self.floor_height > const { Height::new(EYE_HEIGHT) }
    }

    /// The height of what is overhead, which is endless under the sky.
    pub fn overhead(&self) -> Height {
        if self.ceiling == MaterialId::SKY { Height::ENDLESS } else { self.ceiling_height }
    }

    /// Whether heights alone keep a walker from passing between this tile and `other`: the step is
    /// too great, or the opening too low. It is the same both ways.
    pub fn has_ledge_with(&self, other: &Self) -> bool {
        let (a, b) = (self.floor_height, other.floor_height);
        let opening = self.overhead().min(other.overhead()) - a.max(b);
        (a.max(b) - a.min(b) > Height::STEP || opening < Height::HEADROOM)
            && !self.blocks()
            && !other.blocks()
    }
}
