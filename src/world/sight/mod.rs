//! Line of sight between the squares of a battle map, by Map Explorer's rules.
//!
//! Two squares see each other if some segment between them touches no blocker. The rules try only
//! segments between sample points on one diagonal of each square: 35 points a side, or 67 near a
//! slanted wall. Trying every pair is slow, so [`beam`] rules out whole ranges of them at once.
//!
//! Grazing a corner counts as touching, so all arithmetic is exact, on integers.

mod area;
mod beam;
mod explain;
mod geometry;
mod sweep;

use std::ops::RangeInclusive;

use glam::IVec2;
use rayon::prelude::*;

pub use area::Area;
pub use explain::{Cover, Verdict};
pub use geometry::{Edge, UNIT};
pub use sweep::Sweep;

use self::beam::{Beam, Blockers, Diagonal};
use self::geometry::{box_around, corner};
use super::Grid;

/// What a square does to sight, besides the walls that are listed separately.
#[derive(Clone, Copy, Debug, Default)]
pub struct SightRules {
    /// It neither sees nor is seen.
    pub solid: bool,
    /// It is seen into and out of, but not through.
    pub forest: bool,
    /// Its sides block, except between neighbours.
    pub smoke: bool,
    /// Its sides block.
    pub elemental: bool,
}

/// The blockers that a game may change: [`Sight::conditions`] makes them.
#[derive(Clone, Debug)]
pub struct Conditions {
    smoke: Vec<Edge>,
    elemental: Vec<Edge>,
}

/// The squares of a level and what lies between them.
#[derive(Debug)]
pub struct Sight {
    squares: Grid<SightRules>,
    walls: Vec<Edge>,
    forests: Vec<IVec2>,
    /// For each square and each of its diagonals, the fine samples that no wall parts from its centre.
    connected: Grid<[Option<RangeInclusive<usize>>; 2]>,
}

impl Sight {
    /// `walls` are the thin walls and the outlines of rock.
    pub fn new(squares: Grid<SightRules>, walls: Vec<Edge>) -> Self {
        let mut walls = inner_edges(walls, squares.size());
        // Long walls first: they are the likeliest to settle a question alone.
        walls.sort_by_key(|wall| -wall.a.distance_squared(wall.b));
        let connected = Grid::from_fn(squares.size(), |square| {
            let near: Vec<_> = walls
                .iter()
                .filter(|wall| wall.touches_box(corner(square), corner(square + 1)))
                .collect();
            [false, true]
                .map(|falling| Diagonal { square, falling, fine: true }.connected_samples(&near))
        });
        let forests = squares.cells().filter(|&cell| squares[cell].forest).collect();
        Self { squares, walls, forests, connected }
    }

    /// The board's own smoke if that is to block, and its own elemental walls with some `placed` ones.
    pub fn conditions(&self, smoke_blocks: bool, placed: &[Area]) -> Conditions {
        let outlines = |has: fn(&SightRules) -> bool, more: &[Area]| {
            let own = self.squares.cells().filter(|&cell| has(&self.squares[cell]));
            let squares = own.chain(more.iter().flat_map(|area| area.squares()));
            inner_edges(squares.flat_map(|it| Edge::around(it, it)), self.squares.size())
        };
        Conditions {
            smoke: if smoke_blocks { outlines(|rules| rules.smoke, &[]) } else { Vec::new() },
            elemental: outlines(|rules| rules.elemental, placed),
        }
    }

    /// Which squares a creature sees, all at once. Its own are not among them.
    pub fn visible_from(&self, viewer: Area, conditions: &Conditions) -> Grid<bool> {
        let mut visible = Grid::filled(self.squares.size(), false);
        let width = self.squares.size().x as usize;
        visible.values_mut().par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            let mut blockers = Blockers::default();
            for (x, seen) in row.iter_mut().enumerate() {
                let target = IVec2::new(x as i32, y as i32);
                let sees = |source: IVec2| self.sees(source, target, conditions, &mut blockers);
                *seen = !viewer.contains(target) && viewer.squares().any(sees);
            }
        });
        visible
    }

    /// The number of ordered pairs of squares in which the first sees the second. `progress` is
    /// called as each of the board's squares is finished.
    pub fn pairs(&self, conditions: &Conditions, progress: impl Fn() + Sync) -> usize {
        let sources: Vec<IVec2> = self.squares.cells().collect();
        let seen_from = |&source: &IVec2| {
            let visible = self.visible_from(Area::square(source), conditions);
            progress();
            visible.values().iter().filter(|&&seen| seen).count()
        };
        sources.par_iter().map(seen_from).sum()
    }

    /// Whether the square is on the board and not solid.
    pub fn is_open(&self, square: IVec2) -> bool {
        self.squares.get(square).is_some_and(|rules| !rules.solid)
    }

    /// Whether any square has smoke.
    pub fn has_smoke(&self) -> bool {
        self.squares.values().iter().any(|rules| rules.smoke)
    }

    /// Whether the file itself has an elemental wall on a square.
    pub fn is_elemental(&self, square: IVec2) -> bool {
        self.squares.get(square).is_some_and(|rules| rules.elemental)
    }

    fn sees(
        &self,
        source: IVec2,
        target: IVec2,
        conditions: &Conditions,
        blockers: &mut Blockers,
    ) -> bool {
        let beam = self.beam(source, target, conditions, blockers);
        beam.is_some_and(|beam| beam.clear_line(blockers).is_some())
    }

    /// The segments to try between two squares, with `blockers` filled with what they might touch.
    /// Nothing if it is plain already that none is clear.
    fn beam(
        &self,
        source: IVec2,
        target: IVec2,
        conditions: &Conditions,
        blockers: &mut Blockers,
    ) -> Option<Beam> {
        if !self.is_open(source) || !self.is_open(target) {
            return None;
        }
        let whole = Beam::across(source, target, false);
        blockers.begin(self.walls.len() + conditions.smoke.len() + conditions.elemental.len());
        for (blocker, _) in self.edges_between(source, target, conditions) {
            if whole.is_cut_by(&blocker) {
                return None;
            }
            blockers.edges.push(blocker);
        }
        let is_fine = blockers.edges.iter().any(Edge::is_slanted);
        blockers.edges.extend(self.forests_between(source, target).flat_map(Edge::across));
        if !is_fine {
            return Some(whole);
        }
        let beam = Beam::across(source, target, true);
        let samples =
            |square: IVec2| self.connected[square][usize::from(beam.is_falling())].clone();
        Some(beam.narrowed([samples(source)?, samples(target)?]))
    }

    /// The walls, elemental walls and smoke that touch the box around two squares.
    fn edges_between<'a>(
        &'a self,
        source: IVec2,
        target: IVec2,
        conditions: &'a Conditions,
    ) -> impl Iterator<Item = (Edge, Cover)> {
        let (low, high) = box_around(source, target);
        let smoke = if are_neighbours(source, target) { &[] } else { &conditions.smoke[..] };
        let kinds = [
            (&self.walls[..], Cover::Wall),
            (&conditions.elemental, Cover::ElementalWall),
            (smoke, Cover::Smoke),
        ];
        kinds.into_iter().flat_map(move |(edges, cover)| {
            edges.iter().filter(move |edge| edge.touches_box(low, high)).map(move |&it| (it, cover))
        })
    }

    /// The forest squares that no line between two squares may touch.
    fn forests_between(&self, source: IVec2, target: IVec2) -> impl Iterator<Item = IVec2> {
        let between = Area { first: source.min(target), last: source.max(target) };
        let forests = if are_neighbours(source, target) { &[] } else { &self.forests[..] };
        forests
            .iter()
            .copied()
            .filter(move |&it| between.contains(it) && it != source && it != target)
    }
}

fn are_neighbours(one: IVec2, other: IVec2) -> bool {
    (one - other).abs().max_element() <= 1
}

/// Edges along the border of a board block nothing, and are left out.
fn inner_edges(edges: impl IntoIterator<Item = Edge>, size: IVec2) -> Vec<Edge> {
    let far = corner(size);
    let is_on_border = |edge: &Edge| {
        (0..2).any(|axis| edge.a[axis] == edge.b[axis] && [0, far[axis]].contains(&edge.a[axis]))
    };
    Edge::merged(edges.into_iter().filter(|edge| !is_on_border(edge)))
}
