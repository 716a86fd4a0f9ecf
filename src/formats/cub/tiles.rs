//! Gives each cell of a `.cub` grid its tile: its shape, its pictures and its heights.
//!
//! Every cell first gets one of a few plain tiles. Those with a style are then changed in passes,
//! each of which needs the one before it to have finished with the neighbours.

use glam::IVec2;

use super::styles::{CellStyle, Styles};
use super::surfaces::Surfaces;
use super::{Layout, Meaning};
use crate::texture::{Art, marks};
use crate::world::{Faces, Height, MaterialId, Shape, Tile, TileMap, beside, neighbourhood};

/// A ceiling whose height is not stated is raised if it would leave less room than this.
const LEAST_ROOM: Height = Height::new(0.75);

/// The thickness of the beam along the edge of a roof.
const EAVES: Height = Height::new(0.15);

/// `start` is made floor whatever it is, since even a grid of walls is inspected from somewhere.
pub fn lay(layout: &Layout, styles: &Styles<'_>, surfaces: &mut Surfaces, start: IVec2) -> TileMap {
    let has_sky = surfaces.atmosphere.sky != MaterialId::SKY;
    let tiles = plain_tiles(layout, surfaces, start, has_sky);

    let mut cells: Vec<IVec2> =
        layout.styled.iter().map(|&(cell, _)| cell).chain([start]).collect();
    if styles.has_heights {
        // Doors and sprites stand on the ground around them, which may be at any height.
        let stands = |cell: &IVec2| matches!(layout.cells[*cell], Meaning::Door | Meaning::Sprite);
        cells.extend(layout.cells.cells().filter(stands).filter(|&it| styles.is_plain(it)));
    }
    let mut tiler = Tiler { layout, styles, tiles };
    cells.iter().for_each(|&cell| tiler.apply_style(cell));
    cells.iter().for_each(|&cell| tiler.make_room_to_climb(cell));
    cells.iter().for_each(|&cell| tiler.raise_surroundings(cell));
    if has_sky {
        let beam = surfaces.materials.art(Art::Beam);
        cells.iter().for_each(|&cell| tiler.edge_roofs_around(cell, beam));
    }
    tiler.tiles
}

/// The tiles as the header alone would have them.
fn plain_tiles(layout: &Layout, surfaces: &mut Surfaces, start: IVec2, has_sky: bool) -> TileMap {
    let open = Tile {
        roof_height: if has_sky { Height::WALL } else { Height::ENDLESS },
        riser: surfaces.walls,
        lintel: surfaces.walls,
        ..Tile::open(surfaces.floor, surfaces.ceiling)
    };
    let void = Tile {
        roof_height: open.roof_height,
        ..Tile::open(MaterialId::VOID, MaterialId::VOID).with(Shape::Void)
    };
    let mut tiles = TileMap::new(layout.cells.size(), void);
    let (floor, wall) = (tiles.intern(open), tiles.intern(open.with(Shape::Wall(surfaces.walls))));
    let mut unknown = None;
    for (cell, meaning) in layout.cells.cells().zip(layout.cells.values()) {
        let id = match meaning {
            Meaning::Void => continue,
            Meaning::Floor | Meaning::Player | Meaning::Door | Meaning::Sprite => floor,
            Meaning::Wall => wall,
            Meaning::Unknown => *unknown.get_or_insert_with(|| {
                let sign = surfaces.materials.add(marks::placeholder("?", "unknown character", ""));
                tiles.intern(open.with(Shape::wall(sign)))
            }),
        };
        tiles.put(cell, id);
    }
    tiles.put(start, floor);
    tiles
}

/// How many of a cell's two neighbours along `axis` are walls or doors, or lie across a ledge.
pub fn flanks(layout: &Layout, tiles: &TileMap, cell: IVec2, axis: IVec2) -> usize {
    let is_solid = |&near: &IVec2| {
        !matches!(layout.meaning(near), Meaning::Floor | Meaning::Sprite)
            || tiles.is_ledge(cell, near)
    };
    [cell - axis, cell + axis].into_iter().filter(is_solid).count()
}

/// The height of a room's ceiling over a floor. If that would be cramped, it is a wall's height above.
fn ceiling_of_room(room: &CellStyle, floor: Height) -> Height {
    let ceiling = room.ceiling_height.or(room.shared_ceiling).unwrap_or(Height::WALL);
    if ceiling < floor + LEAST_ROOM { floor + Height::WALL } else { ceiling }
}

struct Tiler<'a> {
    layout: &'a Layout,
    styles: &'a Styles<'a>,
    tiles: TileMap,
}

impl Tiler<'_> {
    /// Gives a cell what its style states, and takes the rest from the ground around it.
    fn apply_style(&mut self, cell: IVec2) {
        let (style, meaning) = (self.styles.get(cell), self.layout.meaning(cell));
        let shape = style.shape.unwrap_or(self.tiles.get(cell).shape);
        let is_wall = matches!(shape, Shape::Wall(_)) && !style.is_low;

        // Ground has pictures and heights of its own. What stands on ground takes them from around.
        let has_pictures = style.floor.or(style.ceiling).is_some();
        let is_ground = meaning == Meaning::Floor && (has_pictures || style.has_heights());
        let around = if is_ground { style } else { self.styles.ground_around(cell) };
        let is_plain_door = meaning == Meaning::Door && style.door.is_none();
        let is_roof_in_yard =
            style.ceiling_height.is_some() && around.ceiling == Some(MaterialId::SKY);
        let pictures =
            if has_pictures || is_plain_door || is_roof_in_yard { style } else { around };

        let stands_on_ground = self.styles.has_heights && !is_ground && !is_wall;
        let floor = match style.floor_height {
            None if stands_on_ground => self.styles.floor_beside(cell).or(around.floor_height),
            stated => stated,
        };
        let floor = floor.unwrap_or(Height::ZERO);
        let ceiling = match style.ceiling_height {
            Some(stated) => stated.max(floor),
            None if is_wall && style.height.is_none() => floor + Height::WALL,
            None if meaning == Meaning::Door => floor + Height::WALL,
            None => ceiling_of_room(around, floor),
        };
        let usual_height = if style.is_low { Height::LOW } else { Height::WALL };
        self.tiles.edit(cell, |tile| {
            tile.shape = shape;
            tile.floor = pictures.floor.unwrap_or(tile.floor);
            tile.riser = pictures.floor.map_or(tile.riser, |floor| [floor; 4]);
            tile.ceiling = pictures.ceiling.unwrap_or(tile.ceiling);
            let picture = pictures.ceiling.filter(|&it| it != MaterialId::SKY);
            tile.lintel = picture.map_or(tile.lintel, |ceiling| [ceiling; 4]);
            (tile.floor_height, tile.ceiling_height) = (floor, ceiling);
            tile.top = floor + style.height.unwrap_or(usual_height);
        });
    }

    /// Raises a cell's ceiling, unless that is stated, so that the next step of a stair can be taken.
    fn make_room_to_climb(&mut self, cell: IVec2) {
        let tile = *self.tiles.get(cell);
        let around = beside(cell).map(|near| self.tiles.get(near));
        let floors = around.into_iter().filter(|it| !it.blocks()).map(|it| it.floor_height);
        let step = floors.filter(|&floor| floor - tile.floor_height <= Height::STEP).max();
        if let Some(needed) = step.map(|floor| floor + LEAST_ROOM)
            && needed > tile.ceiling_height
            && !tile.blocks()
            && self.styles.get(cell).ceiling_height.is_none()
        {
            self.tiles.edit(cell, |tile| tile.ceiling_height = needed);
        }
    }

    /// Closes a tall room in: the walls and roofs around a cell rise as high as its ceiling, except
    /// for walls whose height is stated.
    fn raise_surroundings(&mut self, cell: IVec2) {
        let tile = *self.tiles.get(cell);
        if tile.ceiling_height <= Height::WALL {
            return;
        }
        // A wall counts as room if there is a gap between its top and its ceiling. Otherwise only
        // the wall itself is raised.
        let is_room = !matches!(tile.shape, Shape::Wall(_))
            || (tile.ceiling != MaterialId::SKY
                && tile.top < tile.ceiling_height
                && !self.rises(cell));
        let reach = if is_room { 1 } else { 0 };
        for near in neighbourhood(cell, reach) {
            let (rises, lintel) = (self.rises(near), self.wall_beside(near, tile.ceiling_height));
            self.tiles.edit(near, |other| {
                if rises {
                    other.top = other.top.max(tile.ceiling_height);
                }
                if tile.ceiling != MaterialId::SKY {
                    other.roof_height = other.roof_height.max(tile.ceiling_height);
                    other.lintel = lintel.unwrap_or(other.lintel);
                }
            });
        }
    }

    /// What carries on above a doorway or a short wall: a wall beside it that is high enough.
    fn wall_beside(&self, cell: IVec2, height: Height) -> Option<Faces> {
        let cells = beside(cell).into_iter().chain(neighbourhood(cell, 1));
        cells.map(|near| (near, self.tiles.get(near))).find_map(|(near, tile)| match tile.shape {
            Shape::Wall(faces) if self.rises(near) || tile.top >= height => Some(faces),
            _ => None,
        })
    }

    /// Whether a cell is a wall whose height is not stated.
    fn rises(&self, cell: IVec2) -> bool {
        self.tiles.get(cell).is_opaque() && self.styles.get(cell).height.is_none()
    }

    /// If a cell is open to the sky, gives the roofs beside it an edge that can be seen: the wall
    /// that carries on above them, or else a beam.
    fn edge_roofs_around(&mut self, cell: IVec2, beam: MaterialId) {
        if self.tiles.get(cell).ceiling != MaterialId::SKY || self.tiles.get(cell).is_opaque() {
            return;
        }
        for near in beside(cell) {
            let tile = *self.tiles.get(near);
            let is_thin =
                tile.ceiling != MaterialId::SKY && tile.roof_height == tile.ceiling_height;
            if !is_thin || tile.is_opaque() || tile.shape == Shape::Void {
                continue;
            }
            self.tiles.edit(near, |tile| {
                tile.lintel = [beam; 4];
                // At the usual heights the beam hangs below the roof, which stays level with the walls.
                match (tile.floor_height, tile.ceiling_height) {
                    (Height::ZERO, Height::WALL) => tile.ceiling_height = Height::WALL - EAVES,
                    (_, ceiling) => tile.roof_height = ceiling + EAVES,
                }
            });
        }
    }
}
