//! What a `.map` file says.

use std::collections::BTreeMap;

use glam::{I64Vec2, IVec2};

use super::feature::{Feature, Features};
use crate::diagnostic::SourceSpan;
use crate::world::sight::{Edge, UNIT};
use crate::world::{Grid, Side};

/// The floor colour of a map that states none.
pub const WHITE: u32 = 0xff_ff_ff;

#[derive(Debug)]
pub struct Board {
    pub title: Option<String>,
    /// The `basecolor`, laid over white if it has an alpha.
    pub colour: Option<u32>,
    pub image: Option<(String, SourceSpan)>,
    pub features: Grid<Features>,
    /// The squares of `solid` areas.
    pub blocks: Grid<bool>,
    /// The outlines of those areas.
    pub block_edges: Vec<Edge>,
    /// Once the file is read, the squares whose centres are in a block or a polygon.
    pub solid: Grid<bool>,
    pub polygons: Vec<Vec<I64Vec2>>,
    /// From `wall` and `thinwall`. Once the file is read, straight pieces that touch are one.
    pub thin_walls: Vec<Edge>,
    /// In the file's order.
    pub teleporters: Vec<IVec2>,
    /// Where each feature is first given.
    pub mentions: BTreeMap<Feature, SourceSpan>,
    /// Once the world is built, the feature that each of its props stands for.
    pub props: Vec<Feature>,
}

impl Board {
    pub fn new(size: IVec2) -> Self {
        Self {
            title: None,
            colour: None,
            image: None,
            features: Grid::filled(size, Features::default()),
            blocks: Grid::filled(size, false),
            block_edges: Vec::new(),
            solid: Grid::filled(size, false),
            polygons: Vec::new(),
            thin_walls: Vec::new(),
            teleporters: Vec::new(),
            mentions: BTreeMap::new(),
            props: Vec::new(),
        }
    }

    pub fn size(&self) -> IVec2 {
        self.features.size()
    }

    /// Works out what follows from the whole file.
    pub fn finish(mut self) -> Self {
        self.solid = Grid::from_fn(self.size(), |cell| self.is_in_rock(cell));
        Self { thin_walls: Edge::merged(self.thin_walls), ..self }
    }

    fn is_in_rock(&self, cell: IVec2) -> bool {
        let centre = cell.as_i64vec2() * UNIT + UNIT / 2;
        // The even-odd rule, on a ray to the east. A corner on the ray counts as south of it.
        let is_crossed = |edge: &Edge| {
            let (north, south) =
                if edge.a.y < edge.b.y { (edge.a, edge.b) } else { (edge.b, edge.a) };
            north.y < centre.y
                && centre.y <= south.y
                && (south - north).perp_dot(centre - north) > 0
        };
        self.blocks[cell]
            || self
                .polygons
                .iter()
                .any(|polygon| outline(polygon).filter(is_crossed).count() % 2 == 1)
    }

    /// Whether a thin wall covers the whole of one side of a square.
    pub fn has_wall(&self, cell: IVec2, side: Side) -> bool {
        let edge = Edge::around(cell, cell)[side as usize];
        self.thin_walls.iter().any(|wall| wall.covers(&edge))
    }

    pub fn polygon_edges(&self) -> impl Iterator<Item = Edge> {
        self.polygons.iter().flat_map(|polygon| outline(polygon))
    }

    pub fn squares_with(&self, feature: impl Into<Feature>) -> impl Iterator<Item = IVec2> {
        let feature = feature.into();
        self.features.cells().filter(move |&cell| self.features[cell].has(feature))
    }

    pub fn features_used(&self) -> impl Iterator<Item = Feature> {
        Feature::all().filter(|&feature| self.squares_with(feature).next().is_some())
    }
}

fn outline(polygon: &[I64Vec2]) -> impl Iterator<Item = Edge> {
    polygon
        .iter()
        .zip(polygon.iter().cycle().skip(1))
        .map(|(&a, &b)| Edge { a, b })
        .filter(|edge| edge.a != edge.b)
}
