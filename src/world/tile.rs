//! What fills a cell. A level has few different tiles and up to millions of cells, so each cell
//! is two bytes that name an entry in a palette.

use std::collections::HashMap;

use glam::IVec2;

use super::{Grid, MaterialId};

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Nothing.
    Open,
    /// No world at all. A map is closed if the player cannot reach void.
    Void,
    /// A full block. Its materials are indexed by the [`Side`](super::Side) that a viewer faces.
    Wall([MaterialId; 4]),
    /// A masked wall: a block whose picture has holes to see through, such as a fence.
    Masked(MaterialId),
    /// A block that can be seen over, [`Shape::LOW_HEIGHT`] high.
    Low(MaterialId),
    /// The edge of the playable area, which shows only to a player who is close.
    Boundary,
}

impl Shape {
    /// The height of [`Shape::Low`], in wall heights.
    pub const LOW_HEIGHT: f64 = 0.24;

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

/// Everything about one cell.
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
}

impl Tile {
    /// Firm, open ground.
    pub fn open(floor: MaterialId, ceiling: MaterialId) -> Self {
        Self { shape: Shape::Open, floor, ceiling, footing: Footing::Firm }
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

    /// Whether the cell stops light and sight.
    pub fn is_opaque(&self) -> bool {
        matches!(self.shape, Shape::Wall(_))
    }
}

/// An entry in a [`TileMap`]'s palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileId(u16);

/// A tile for every cell, and one for everything beyond the grid.
#[derive(Clone, Debug)]
pub struct TileMap {
    cells: Grid<TileId>,
    palette: Vec<Tile>,
    ids: HashMap<Tile, TileId>,
}

impl TileMap {
    const OUTSIDE: TileId = TileId(0);

    /// A grid filled with the tile that also lies beyond it, which must block the player.
    pub fn new(size: IVec2, outside: Tile) -> Self {
        let ids = HashMap::from([(outside, Self::OUTSIDE)]);
        Self { cells: Grid::filled(size, Self::OUTSIDE), palette: vec![outside], ids }
    }

    /// The palette entry for `tile`, added if it is new. Should the palette ever fill up, further
    /// tiles become the outside tile, which always blocks the player.
    pub fn intern(&mut self, tile: Tile) -> TileId {
        *self.ids.entry(tile).or_insert_with(|| {
            let Ok(index) = u16::try_from(self.palette.len()) else { return Self::OUTSIDE };
            self.palette.push(tile);
            TileId(index)
        })
    }

    /// Puts a palette entry in a cell. Cells beyond the grid stay as they are.
    pub fn put(&mut self, cell: IVec2, id: TileId) {
        if let Some(slot) = self.cells.get_mut(cell) {
            *slot = id;
        }
    }

    /// Puts a tile in a cell.
    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        let id = self.intern(tile);
        self.put(cell, id);
    }

    /// Changes one cell's tile.
    pub fn edit(&mut self, cell: IVec2, change: impl FnOnce(&mut Tile)) {
        let mut tile = *self.get(cell);
        change(&mut tile);
        self.set(cell, tile);
    }

    /// The palette entry of any cell.
    pub fn id(&self, cell: IVec2) -> TileId {
        self.cells.get(cell).copied().unwrap_or(Self::OUTSIDE)
    }

    /// The tile of any cell.
    pub fn get(&self, cell: IVec2) -> &Tile {
        &self.palette[usize::from(self.id(cell).0)]
    }

    /// The tile beyond the grid.
    pub fn outside(&self) -> &Tile {
        &self.palette[0]
    }

    /// Every tile that has been used.
    pub fn palette(&self) -> &[Tile] {
        &self.palette
    }

    /// A grid of some property of each cell's tile, worked out once per palette entry.
    pub fn map<T: Copy>(&self, property: impl Fn(&Tile) -> T) -> Grid<T> {
        let by_entry: Vec<T> = self.palette.iter().map(property).collect();
        self.cells.map(|id| by_entry[usize::from(id.0)])
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.cells.size()
    }

    /// Whether the cell is in the grid.
    pub fn contains(&self, cell: IVec2) -> bool {
        self.cells.contains(cell)
    }

    /// Every cell of the grid, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        self.cells.cells()
    }
}
