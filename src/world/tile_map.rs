//! The tiles of a level. It has few different tiles and up to millions of cells, so each cell is two
//! bytes that name an entry in a palette.

use std::collections::HashMap;

use glam::IVec2;

use super::{Grid, Height, Tile};

/// An entry in a [`TileMap`]'s palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileId(u16);

impl TileId {
    /// The position in [`TileMap::palette`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A tile for every cell, and one for everything beyond the grid.
#[derive(Clone, Debug)]
pub struct TileMap {
    cells: Grid<TileId>,
    palette: Vec<Tile>,
    ids: HashMap<Tile, TileId>,
    may_have_ledges: bool,
}

impl TileMap {
    const OUTSIDE: TileId = TileId(0);

    /// A grid filled with the tile that also lies beyond it, which must block the player.
    pub fn new(size: IVec2, outside: Tile) -> Self {
        let ids = HashMap::from([(outside, Self::OUTSIDE)]);
        let cells = Grid::filled(size, Self::OUTSIDE);
        Self { cells, palette: vec![outside], ids, may_have_ledges: false }
    }

    /// The palette entry for `tile`, added if it is new. Should the palette ever fill up, further
    /// tiles become the outside tile, which always blocks the player.
    pub fn intern(&mut self, tile: Tile) -> TileId {
        // Most tiles are among the first few, and comparing those is quicker than hashing.
        if let Some(index) = self.palette.iter().take(16).position(|known| *known == tile) {
            return TileId(index as u16);
        }
        *self.ids.entry(tile).or_insert_with(|| {
            let Ok(index) = u16::try_from(self.palette.len()) else { return Self::OUTSIDE };
            self.palette.push(tile);
            self.may_have_ledges |= !tile.blocks()
                && (tile.floor_height != Height::ZERO || tile.overhead() < Height::HEADROOM);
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

    /// Changes one cell's tile, unless the palette is full.
    pub fn edit(&mut self, cell: IVec2, change: impl FnOnce(&mut Tile)) {
        let mut tile = *self.get(cell);
        change(&mut tile);
        if !self.is_full() {
            self.set(cell, tile);
        }
    }

    /// Whether the palette has no room for another tile.
    pub fn is_full(&self) -> bool {
        self.palette.len() > usize::from(u16::MAX)
    }

    /// The palette entry of any cell.
    pub fn id(&self, cell: IVec2) -> TileId {
        self.cells.get(cell).copied().unwrap_or(Self::OUTSIDE)
    }

    /// The palette entry of each cell.
    pub fn ids(&self) -> &Grid<TileId> {
        &self.cells
    }

    /// The tile of any cell.
    pub fn get(&self, cell: IVec2) -> &Tile {
        &self.palette[self.id(cell).index()]
    }

    /// False if all the floor that can be walked on is level, which spares looking for ledges.
    pub fn may_have_ledges(&self) -> bool {
        self.may_have_ledges
    }

    /// Whether there is a [ledge](Tile::has_ledge_with) between two neighbouring cells.
    pub fn is_ledge(&self, a: IVec2, b: IVec2) -> bool {
        self.may_have_ledges && self.get(a).has_ledge_with(self.get(b))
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
        self.ids().map(|id| by_entry[id.index()])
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
