//! The floor and the roof of each cell.

use std::collections::VecDeque;

use glam::IVec2;

use super::super::hex::{self, Bounds, Patch};
use super::super::parse::MapTile;
use super::super::regions::Regions;
use super::Survey;
use super::looks::{Kind, Look, MaterialSet};
use crate::texture::Art;
use crate::world::{Height, MaterialId, Paint, Side, Tile};

/// The upper side of a roof. Its edge shows from the ceiling up to here.
const ROOF: Height = Height::new(1.12);

/// What is under and over a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Cover {
    floor: Look,
    roof: Option<Look>,
}

/// The floor tiles and the roofs, cell by cell.
pub struct Ground {
    /// Nothing where there is no tile.
    floors: Patch<Option<Look>>,
    roofs: Patch<Option<Look>>,
    /// The floor where there is no tile.
    bare: Look,
    /// The floor beyond the level.
    distant: Look,
    /// Judged by the floor tiles, because caves and vaults seldom have roof tiles.
    pub is_underground: bool,
}

impl Ground {
    /// For the cells within `bounds`.
    pub fn new(Survey { source, regions, looks, .. }: Survey<'_>, bounds: Bounds) -> Self {
        let mut tiles: Vec<_> = source.tiles.iter().zip(looks.tiles.iter().copied()).collect();
        // A tile whose look is `none`, such as the black around a level, counts as no tile.
        tiles.retain(|(_, look)| look.is_none_or(|look| look.paint.is_some()));
        tiles.sort_by_key(|(tile, _)| tile.layer);
        let is_underground = is_underground(&tiles, regions);
        let bare = Look::of_word(Kind::Floor, if is_underground { "cave" } else { "sand" });
        let mut ground = Self {
            floors: Patch::filled(bounds, None),
            roofs: Patch::filled(bounds, None),
            bare,
            distant: bare,
            is_underground,
        };
        let (unknown_floor, unknown_roof) = (Look::unknown(Kind::Floor), Look::unknown(Kind::Roof));
        // Many tiles lie outside the level. A tile is four cells wide.
        let near = Bounds { first: bounds.first - 4, last: bounds.last + 4 };
        tiles.retain(|(tile, _)| near.contains(hex::brick(tile.hex)));
        for &(tile, look) in &tiles {
            let (layer, look) = match tile.is_roof {
                true => (&mut ground.roofs, look.unwrap_or(unknown_roof)),
                false => (&mut ground.floors, look.unwrap_or(unknown_floor)),
            };
            tile.cells().iter().for_each(|cell| layer.set(cell, Some(look)));
        }
        let sea = Look::of_word(Kind::Floor, "sea");
        if !is_underground && tiles.iter().any(|&(_, look)| look == Some(sea)) {
            ground.spread(sea, regions);
        }
        ground
    }

    /// Carries the sea on to the horizon. A cell is spare if it has no tile, or only sand that nobody
    /// walks on. The sea takes each spare cell that is nearer to it than to the land, and what is
    /// beyond the level too if it then makes up a third of the level's edge.
    fn spread(&mut self, sea: Look, regions: &Regions) {
        let bounds = self.floors.bounds;
        let is_walked = |cell| regions.is_entered(hex::of_cell(cell));
        let mut spare = Patch::filled(bounds, false);
        for (cell, &floor) in bounds.iter().zip(self.floors.values()) {
            spare.set(cell, floor.is_none_or(|it| it == self.bare && !is_walked(cell)));
        }
        // Sea and land flood the spare cells at the same pace, and the first to arrive keeps each.
        let mut queue: VecDeque<_> =
            bounds.iter().filter(|&cell| spare.get(cell) == Some(false)).collect();
        while let Some(cell) = queue.pop_front() {
            let floor = (self.floor(cell) == sea).then_some(sea);
            for near in Side::ALL.map(|side| cell + side.step()) {
                if spare.get(near) == Some(true) {
                    spare.set(near, false);
                    self.floors.set(near, floor);
                    queue.push_back(near);
                }
            }
        }
        let edge = || bounds.iter().filter(|&cell| bounds.is_on_edge(cell));
        if 3 * edge().filter(|&cell| self.floor(cell) == sea).count() >= edge().count() {
            self.distant = sea;
        }
    }

    /// The sky by day.
    pub fn sky(&self) -> Art {
        if self.distant == self.bare { Art::DesertSky } else { Art::OceanSky }
    }

    pub fn floor(&self, cell: IVec2) -> Look {
        self.floors.get(cell).flatten().unwrap_or(self.bare)
    }

    /// That of the level's cell with this number, counting row by row.
    pub fn cover(&self, index: usize) -> Cover {
        let floor = self.floors.values()[index].unwrap_or(self.bare);
        Cover { floor, roof: self.roofs.values()[index] }
    }

    pub fn is_roofed(&self, cell: IVec2) -> bool {
        self.is_underground || self.roofs.get(cell).flatten().is_some()
    }

    /// Whether the cell is in a room. A roof alone does not say so, because roofs overhang.
    pub fn is_indoors(&self, cell: IVec2) -> bool {
        let floor = self.floor(cell);
        self.is_roofed(cell) && floor.ceiling.is_some() && !floor.is_outdoor
    }

    /// The floor in the middle of a hex.
    pub fn under(&self, hex: IVec2) -> Look {
        self.floor(hex::brick(hex))
    }

    /// Open ground with this floor and roof.
    pub fn tile(&self, Cover { floor, roof }: Cover, set: &mut MaterialSet) -> Tile {
        let underfoot = floor.paint.map_or(MaterialId::VOID, |paint| set.materials.paint(paint));
        if self.is_underground {
            return Tile::open(
                underfoot,
                set.materials.paint(floor.ceiling.unwrap_or(Art::Panels.into())),
            );
        }
        let overhead = |roof: Look| -> Option<Paint> {
            floor.ceiling.filter(|_| roof.is_unknown && !floor.is_outdoor).or(roof.paint)
        };
        let ceiling =
            roof.and_then(overhead).map_or(MaterialId::SKY, |paint| set.materials.paint(paint));
        let rim = set.materials.paint(roof.and_then(|roof| roof.rim).unwrap_or(Art::Beam.into()));
        Tile { roof_height: ROOF, lintel: [rim; 4], ..Tile::open(underfoot, ceiling) }
    }

    /// Open ground with the floor and ceiling that lie beyond the level.
    pub fn beyond(&self, set: &mut MaterialSet) -> Tile {
        let Tile { floor, ceiling, .. } = self.tile(Cover { floor: self.distant, roof: None }, set);
        Tile::open(floor, ceiling)
    }
}

/// Whether the map has too few signs of the sky: outdoor ground, and the roofs of houses. They must
/// come to a sixth of the floor that is walked on, because mappers fill the space around a level with
/// whatever is to hand; and to a twentieth of all the floor, because a cave's mouth is not enough.
fn is_underground(tiles: &[(&MapTile<'_>, Option<Look>)], regions: &Regions) -> bool {
    let start = regions.label(regions.start);
    let is_played = |hex: IVec2| {
        regions.label(hex) == start
            || regions.of(hex).is_some_and(|region| region.is_enclosed && region.is_entered)
    };
    let has_under_one_in = |parts: usize, counts: &dyn Fn(IVec2) -> bool| {
        let (mut signs, mut floors) = (0, 0);
        for (tile, look) in tiles.iter().filter(|(tile, _)| counts(tile.hex)) {
            signs += usize::from(look.is_some_and(|look| look.is_outdoor));
            floors += usize::from(look.is_some() && !tile.is_roof);
        }
        parts * signs < floors
    };
    has_under_one_in(6, &is_played) || has_under_one_in(20, &|_| true)
}
