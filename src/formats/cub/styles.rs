//! The style of each cell of a `.cub` grid, and the ground from which a cell takes what it lacks.

use std::collections::BTreeMap;

use glam::{IVec2, Vec3};

use super::materials::Look;
use super::role::Role;
use super::{Layout, Meaning};
use crate::world::{Grid, Height, MaterialId, Shape, beside, connected_cells, neighbourhood};

/// How far a cell looks for ground in a map with heights, in cells.
pub const GROUND_REACH: i32 = 3;

/// How the cells of one character look. What is not set comes from the header or a neighbour.
#[derive(Clone, Copy, Debug)]
pub struct CellStyle {
    pub shape: Option<Shape>,
    /// Whether the shape is a wall to be seen over.
    pub is_low: bool,
    /// The shape's height above the floor.
    pub height: Option<Height>,
    pub floor_height: Option<Height>,
    pub ceiling_height: Option<Height>,
    /// For a stair or a pit, the height of the ceiling of the room that it is in.
    pub shared_ceiling: Option<Height>,
    pub door: Option<MaterialId>,
    pub sprite: Option<Look>,
    /// The sprite's height, in wall heights.
    pub size: Option<f64>,
    pub floor: Option<MaterialId>,
    pub ceiling: Option<MaterialId>,
    pub light: Option<Vec3>,
    pub role: Role,
}

impl CellStyle {
    /// Nothing of its own.
    pub const PLAIN: Self = Self {
        shape: None,
        is_low: false,
        height: None,
        floor_height: None,
        ceiling_height: None,
        shared_ceiling: None,
        door: None,
        sprite: None,
        size: None,
        floor: None,
        ceiling: None,
        light: None,
        role: Role::NONE,
    };

    pub fn has_heights(&self) -> bool {
        self.height.or(self.floor_height).or(self.ceiling_height).is_some()
    }

    /// Whether it is a stair or a pit: it states its floor's height, and nothing of its ceiling.
    fn is_step(&self) -> bool {
        self.floor_height.is_some() && self.ceiling.is_none() && self.ceiling_height.is_none()
    }

    /// A step's style under a room's ceiling, and with that room's floor unless it has its own.
    fn in_room(self, room: &Self) -> Self {
        let floor = self.floor.or(room.floor);
        Self { floor, ceiling: room.ceiling, shared_ceiling: room.ceiling_height, ..self }
    }
}

/// The style of every cell.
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
    pub fn new(layout: &'a Layout, by_character: &BTreeMap<char, CellStyle>) -> Self {
        let characters = Vec::from_iter(by_character.keys());
        let size = if layout.styled.is_empty() { IVec2::ZERO } else { layout.cells.size() };
        let mut cells = Grid::filled(size, 0);
        for (cell, character) in &layout.styled {
            cells[*cell] = characters.binary_search(&character).map_or(0, |index| index as u32 + 1);
        }
        let list =
            Vec::from_iter([CellStyle::PLAIN].into_iter().chain(by_character.values().copied()));
        let mut styles =
            Self { layout, has_heights: list.iter().any(CellStyle::has_heights), list, cells };
        if styles.has_heights {
            styles.inherit_rooms();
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

    /// Whether a cell is floor on which nothing stands.
    fn is_ground(&self, cell: IVec2) -> bool {
        self.layout.meaning(cell) == Meaning::Floor && !self.layout.has_player(cell)
    }

    /// A stair or a pit that says nothing of its ceiling belongs to the room or the yard that it is
    /// in. So each connected patch of such cells takes what it lacks from the ground along its edge.
    fn inherit_rooms(&mut self) {
        let styled = self.layout.styled.iter().map(|&(cell, _)| cell);
        let steps =
            Vec::from_iter(styled.filter(|&it| self.is_ground(it) && self.get(it).is_step()));
        let mut waiting = Grid::filled(self.cells.size(), false);
        steps.iter().for_each(|&cell| waiting[cell] = true);
        // One new style for each pair of a step's style and a room's.
        let mut combined = BTreeMap::new();
        for seed in steps {
            let patch =
                connected_cells(seed, beside, |it| waiting.get_mut(it).is_some_and(std::mem::take));
            let Some(room) = self.room_around(&patch) else { continue };
            for cell in patch {
                let own = self.index(cell);
                self.cells[cell] = *combined.entry((own, room)).or_insert_with(|| {
                    self.list.push(self.list[own].in_room(&self.list[room]));
                    self.list.len() as u32 - 1
                });
            }
        }
    }

    /// The index of the commonest style of ground along the edge of a patch of steps.
    fn room_around(&self, patch: &[IVec2]) -> Option<usize> {
        let mut votes: BTreeMap<usize, usize> = BTreeMap::new();
        for near in patch.iter().flat_map(|&cell| beside(cell)) {
            if self.is_ground(near) && !self.get(near).is_step() {
                *votes.entry(self.index(near)).or_default() += 1;
            }
        }
        votes.into_iter().max_by_key(|&(_, count)| count).map(|(room, _)| room)
    }

    /// The commonest ground around a cell. In a map with heights, it is looked for farther off if
    /// there is none near, since the middle of a thick, low wall can be seen.
    pub fn ground_around(&self, cell: IVec2) -> &CellStyle {
        let key = |it: &CellStyle| (it.floor, it.ceiling, it.floor_height, it.ceiling_height);
        let commonest = |reach: i32| {
            let floors =
                neighbourhood(cell, reach).filter(|&near| near != cell && self.is_ground(near));
            let styles: Vec<&CellStyle> = floors.map(|near| self.get(near)).collect();
            let votes =
                |style: &&CellStyle| styles.iter().filter(|it| key(it) == key(style)).count();
            styles.iter().copied().max_by_key(votes)
        };
        let farthest = if self.has_heights { GROUND_REACH } else { 1 };
        (1..=farthest).find_map(commonest).unwrap_or(&CellStyle::PLAIN)
    }

    /// The commonest height of the ground at a cell's sides, and of two the higher, so that what
    /// stands on a bridge stays on it. The player, who can have no `DEF`, prefers the usual floor.
    pub fn floor_beside(&self, cell: IVec2) -> Option<Height> {
        let ground = beside(cell).into_iter().filter(|&near| self.is_ground(near));
        let heights =
            Vec::from_iter(ground.map(|near| self.get(near).floor_height.unwrap_or(Height::ZERO)));
        let is_player = self.layout.has_player(cell);
        heights.iter().copied().max_by_key(|&height| {
            let votes = heights.iter().filter(|&&other| other == height).count();
            (is_player && height == Height::ZERO, votes, height)
        })
    }
}
