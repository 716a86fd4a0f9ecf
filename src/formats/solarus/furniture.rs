//! Furnishes and lights the chambers of one floor.
//!
//! Nothing closes a way. A prop fills one cell, it has free floor in front of it and to the sides,
//! and it keeps its distance from doorways, from other props and from all that the file places.

use std::f64::consts::FRAC_PI_2;

use glam::{IVec2, Vec3};

use super::chambers::{Chamber, Chambers};
use super::floor::{Floor, Taken, bounds};
use super::looks::Look;
use crate::texture::Art;
use crate::world::{
    Height, Lamp, Materials, Paint, Scenery, Side, Sprite, TileMap, centre_of, neighbourhood, own,
    scatter,
};

/// The most props on a floor. The largest real one has a few hundred.
const MAX_PROPS: usize = 1000;

// These are in wall heights.
/// From one thing along a wall to the next.
const WALL_SPACING: f64 = 1.9;
/// From the wall to the middle of what stands by it.
const WALL_GAP: f64 = 0.35;
/// From a column to the nearest centrepiece, along each axis.
const HALF_BAY: f64 = 2.0;
/// The free floor around what stands in the open, and around a chest or a staircase.
const ELBOW_ROOM: f64 = 1.0;
const PROP_RADIUS: f64 = 0.2;
const LAMP_REACH: f64 = 3.4;
const CENTREPIECE_REACH: f64 = 4.6;

/// How many times its natural size a column is.
const COLUMN_SIZE: f64 = 1.5;

/// A lower ceiling has nothing in the middle of its chamber.
const TALL_CEILING: Height = Height::new(1.75);

/// The pieces of litter to a square wall height.
const LITTER: f64 = 0.05;

pub struct Furnisher<'a> {
    pub floor: &'a Floor,
    pub chambers: &'a Chambers,
    pub look: &'a Look,
    pub tiles: &'a mut TileMap,
    pub scenery: &'a mut Scenery,
    pub materials: &'a mut Materials,
    pub taken: Taken,
}

/// A straight stretch of a chamber's wall.
struct Run {
    /// The first of the cells in front of it. The others follow clockwise round the chamber.
    first: IVec2,
    /// The step towards the wall.
    back: IVec2,
    length: i32,
}

impl Furnisher<'_> {
    /// Keeps clear of the `busy` cells.
    pub fn furnish(mut self, busy: impl Iterator<Item = IVec2>) {
        let elbow_room = self.floor.cells_in(ELBOW_ROOM);
        busy.for_each(|cell| self.taken.claim(cell, elbow_room));
        let chambers = &self.chambers.list;
        chambers.iter().for_each(|chamber| self.fill_middle(chamber));
        let runs = self.runs();
        runs.iter().for_each(|run| self.fill_corner(run));
        runs.iter().for_each(|run| self.line_wall(run));
        chambers.iter().for_each(|chamber| self.strew(chamber));
    }

    /// Centrepieces, and in a hall the rows of columns between them.
    fn fill_middle(&mut self, chamber: &Chamber) {
        let (floor, ceiling) = (self.floor, self.chambers.ceilings[chamber.centre]);
        let half_bay = floor.cells_in(HALF_BAY);
        let is_in_the_open = |&cell: &IVec2| floor.is_open_around(cell, floor.cells_in(ELBOW_ROOM));
        if chamber.is_hall() {
            for cell in chamber.lattice(2 * half_bay, half_bay).filter(is_in_the_open) {
                self.raise_column(cell, half_bay);
            }
        }
        if ceiling >= TALL_CEILING {
            // Every other bay has one, like the black squares of a chessboard.
            let is_lit =
                |&cell: &IVec2| (cell - chamber.centre).element_sum() % (4 * half_bay) == 0;
            for cell in chamber.lattice(2 * half_bay, 0).filter(is_lit).filter(is_in_the_open) {
                match self.look.centrepiece {
                    (paint, light) if paint.art == Art::Chandelier => self.hang(paint, light, cell),
                    lamp => self.stand_lamp(lamp, cell, CENTREPIECE_REACH),
                }
            }
        }
    }

    /// From the top of a pillar, half an arch springs to the ceiling in each direction.
    fn raise_column(&mut self, cell: IVec2, half_bay: i32) {
        let column = self.look.column;
        let Some(sprite) = self.stand(column, cell) else { return };
        *sprite = sprite.scaled(COLUMN_SIZE);
        if column.art != Art::Pillar {
            return;
        }
        let (top, ceiling) = (sprite.height, self.chambers.ceilings[cell].walls());
        for step in 0..half_bay {
            let rise = (FRAC_PI_2 * f64::from(step) / f64::from(half_bay)).sin();
            let arch = Height::new(top + rise * (ceiling - top));
            for under in Side::ALL.map(|side| cell + step * side.step()) {
                self.tiles.edit(under, |tile| {
                    if arch < tile.ceiling_height {
                        (tile.ceiling_height, tile.ceiling) = (arch, tile.lintel[0]);
                    }
                });
            }
        }
    }

    /// Each begins at a cell that has a wall at its back, where the cell before it has none.
    fn runs(&self) -> Vec<Run> {
        let is_backed = |cell: IVec2, back: IVec2| {
            self.chambers.contains(cell) && !self.floor.is_walkable(cell + back)
        };
        let cells = self.floor.rooms.iter().flatten();
        cells
            .flat_map(|&cell| Side::ALL.map(|side| (cell, side.step())))
            .filter(|&(cell, back)| is_backed(cell, back) && !is_backed(cell - back.perp(), back))
            .map(|(first, back)| {
                let length = (1..).find(|&step| !is_backed(first + step * back.perp(), back));
                Run { first, back, length: length.unwrap_or(1) }
            })
            .collect()
    }

    /// The cells between a wall and what stands by it.
    fn wall_gap(&self) -> i32 {
        (WALL_GAP * self.floor.scale()) as i32
    }

    /// Furniture where a run begins, if that is in a corner.
    fn fill_corner(&mut self, &Run { first, back, length }: &Run) {
        let (gap, along) = (self.wall_gap(), back.perp());
        let is_solid = |step: i32| !self.floor.is_walkable(first - along - step * back);
        if length >= gap + 3 && (0..gap + 3).all(is_solid) {
            self.stand(self.furniture(first, 2), first + gap * (along - back));
        }
    }

    /// Lamps and furniture in turn. The row is the same from either end.
    fn line_wall(&mut self, &Run { first, back, length }: &Run) {
        let count = length / self.floor.cells_in(WALL_SPACING);
        for slot in 0..count {
            let step = (slot + 1) * length / (count + 1);
            let cell = first + step * back.perp() - self.wall_gap() * back;
            let from_middle = (2 * slot + 1 - count).abs() / 2;
            // The middle of an odd row is a lamp, and so are both of a row of two.
            if from_middle % 2 != count % 2 || count == 2 {
                self.stand_lamp(self.look.lamp, cell, LAMP_REACH);
            } else {
                self.stand(self.furniture(first, 3 + from_middle as u32), cell);
            }
        }
    }

    /// Litter, here and there.
    fn strew(&mut self, chamber: &Chamber) {
        let (litter, share) = (self.look.litter, LITTER / self.floor.scale().powi(2));
        for &cell in chamber.core.iter().filter(|&&cell| scatter(cell, 4) < share) {
            if let Some(&art) = litter.get((scatter(cell, 5) * litter.len() as f64) as usize)
                && !self.taken.contains(cell)
            {
                self.add(own(art), cell, 0.0);
            }
        }
    }

    fn furniture(&self, cell: IVec2, salt: u32) -> Paint {
        self.look.furniture[(scatter(cell, salt) * self.look.furniture.len() as f64) as usize]
    }

    fn hang(&mut self, paint: Paint, light: Vec3, cell: IVec2) {
        let ceiling = self.chambers.ceilings[cell].walls();
        if let Some(sprite) = self.add(paint, cell, 0.0) {
            // A higher one is larger, so that it looks the same from the floor.
            let height = sprite.height * ceiling * 0.8;
            *sprite = Sprite { height, lift: ceiling - height, ..*sprite };
            self.shine(cell, light, CENTREPIECE_REACH);
        }
    }

    fn stand_lamp(&mut self, (paint, light): (Paint, Vec3), cell: IVec2, reach: f64) {
        if self.stand(paint, cell).is_some() {
            self.shine(cell, light, reach);
        }
    }

    fn shine(&mut self, cell: IVec2, light: Vec3, reach: f64) {
        self.scenery.lamps.push(Lamp::new(centre_of(cell), light, reach * self.floor.scale()));
    }

    /// Stands something in a cell, if there is room for it.
    fn stand(&mut self, paint: Paint, cell: IVec2) -> Option<&mut Sprite> {
        if self.taken.contains(cell) || !self.can_be_walked_round(cell) {
            return None;
        }
        self.taken.claim(cell, 1);
        self.add(paint, cell, (PROP_RADIUS * self.floor.scale()).min(0.45))
    }

    /// Whether a cell is in the open, by a straight wall or in a corner, with no doorway beside it.
    /// In each case the floor around it is a rectangle.
    fn can_be_walked_round(&self, cell: IVec2) -> bool {
        let around = || neighbourhood(cell, 1).filter(|&near| self.floor.is_walkable(near));
        let (first, last) = bounds(around().chain([cell]));
        self.chambers.contains(cell)
            && around().count() as i32 == (last - first + 1).element_product()
    }

    fn add(&mut self, paint: Paint, cell: IVec2, radius: f64) -> Option<&mut Sprite> {
        if self.scenery.props.len() >= MAX_PROPS {
            return None;
        }
        let sprite = Sprite::sized_for(paint.art, centre_of(cell), self.materials.paint(paint));
        let prop = self.scenery.add(sprite);
        prop.radius = if sprite.is_bulky() { radius } else { 0.0 };
        Some(&mut prop.sprite)
    }
}
