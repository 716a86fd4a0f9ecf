//! The style of each cell of a `.cub` grid, and the ground from which a cell takes what it lacks.

use std::collections::BTreeMap;

use glam::IVec2;

use super::surfaces::{CellStyle, Surfaces};
use super::{Layout, Meaning};
use crate::world::{Grid, Height, beside, connected_cells, neighbourhood};

pub struct Styles<'a> {
    layout: &'a Layout,
    /// The first is the plain one.
    list: Vec<CellStyle>,
    /// A position in the list for each cell. Empty if no cell has a style.
    cells: Grid<u32>,
    /// Whether any style has a height.
    pub has_heights: bool,
}

impl<'a> Styles<'a> {
    pub fn new(layout: &'a Layout, surfaces: &Surfaces) -> Self {
        let characters = Vec::from_iter(surfaces.styles.keys());
        let size = if layout.styled.is_empty() { IVec2::ZERO } else { layout.cells.size() };
        let mut cells = Grid::filled(size, 0);
        for (cell, character) in &layout.styled {
            cells[*cell] = characters.binary_search(&character).map_or(0, |index| index as u32 + 1);
        }
        let list =
            Vec::from_iter([CellStyle::PLAIN].into_iter().chain(surfaces.styles.values().copied()));
        let mut styles =
            Self { layout, has_heights: list.iter().any(CellStyle::has_heights), list, cells };
        if styles.has_heights {
            styles.roof_steps();
        }
        styles
    }

    pub fn get(&self, cell: IVec2) -> &CellStyle {
        &self.list[self.index(cell)]
    }

    pub fn is_plain(&self, cell: IVec2) -> bool {
        self.index(cell) == 0
    }

    fn index(&self, cell: IVec2) -> usize {
        self.cells.get(cell).map_or(0, |&index| index as usize)
    }

    fn is_ground(&self, cell: IVec2) -> bool {
        self.layout.meaning(cell) == Meaning::Floor && !self.layout.has_player(cell)
    }

    /// A stair or a pit that says nothing of its ceiling belongs to the room or the yard that it is
    /// in. So each connected patch of such cells takes what it lacks from the ground along its edge.
    fn roof_steps(&mut self) {
        let is_step = |style: &CellStyle| {
            style.floor_height.is_some()
                && style.ceiling.is_none()
                && style.ceiling_height.is_none()
        };
        let mut waiting = Grid::filled(self.cells.size(), false);
        let styled = self.layout.styled.iter().map(|&(cell, _)| cell);
        let steps =
            Vec::from_iter(styled.filter(|&it| self.is_ground(it) && is_step(self.get(it))));
        steps.iter().for_each(|&cell| waiting[cell] = true);
        let mut combined = BTreeMap::new();
        for seed in steps {
            let patch =
                connected_cells(seed, beside, |it| waiting.get_mut(it).is_some_and(std::mem::take));
            let mut votes = BTreeMap::new();
            for near in patch.iter().flat_map(|&cell| beside(cell)) {
                if self.is_ground(near) && !is_step(self.get(near)) {
                    *votes.entry(self.index(near)).or_insert(0_usize) += 1;
                }
            }
            let Some((room, _)) = votes.into_iter().max_by_key(|&(_, count)| count) else {
                continue;
            };
            for cell in patch {
                let (own, around) = (self.index(cell), self.list[room]);
                self.cells[cell] = *combined.entry((own, room)).or_insert_with(|| {
                    let (own, ceiling) = (self.list[own], around.ceiling);
                    let shared_ceiling = around.ceiling_height;
                    self.list.push(CellStyle {
                        floor: own.floor.or(around.floor),
                        ceiling,
                        shared_ceiling,
                        ..own
                    });
                    self.list.len() as u32 - 1
                });
            }
        }
    }

    /// The commonest ground around a cell. In a map with heights, it is looked for farther off if
    /// there is none near, since the middle of a thick, low wall can be seen.
    pub fn ground_around(&self, cell: IVec2) -> &CellStyle {
        let key = |it: &CellStyle| (it.floor, it.ceiling, it.floor_height, it.ceiling_height);
        let commonest = |reach: i32| {
            let floors =
                neighbourhood(cell, reach).filter(|&near| near != cell && self.is_ground(near));
            let styles: Vec<&CellStyle> = floors.map(|near| self.get(near)).collect();
            let likes =
                |style: &&CellStyle| styles.iter().filter(|it| key(it) == key(style)).count();
            styles.iter().copied().max_by_key(likes)
        };
        (1..=if self.has_heights { 3 } else { 1 }).find_map(commonest).unwrap_or(&CellStyle::PLAIN)
    }

    /// The commonest height of the ground at a cell's sides, and of two the higher, so that what
    /// stands on a bridge stays on it. The player, who can have no `DEF`, prefers the usual floor.
    pub fn floor_beside(&self, cell: IVec2) -> Option<Height> {
        let ground = beside(cell).into_iter().filter(|&near| self.is_ground(near));
        let heights =
            Vec::from_iter(ground.map(|near| self.get(near).floor_height.unwrap_or(Height::ZERO)));
        let is_player = self.layout.has_player(cell);
        heights.iter().copied().max_by_key(|&height| {
            let likes = heights.iter().filter(|&&other| other == height).count();
            (is_player && height == Height::ZERO, likes, height)
        })
    }
}
