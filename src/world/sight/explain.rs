//! Shows why one square sees another, or does not.

use glam::{DVec2, IVec2};

use super::beam::{Beam, Blockers};
use super::geometry::box_around;
use super::{Area, Conditions, Edge, Sight};
use crate::text::list;
use crate::world::{Names, cell_of, centre_of};

/// What a line of sight can end on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    /// A thin wall.
    Wall,
    /// A solid square, or a polygon.
    Rock,
    /// One of the file's, or one that was placed.
    ElementalWall,
    /// Only while it blocks.
    Smoke,
    /// A square of it.
    Forest,
}

impl Cover {
    /// As a sentence names it.
    pub fn name(self) -> &'static str {
        ["a wall", "rock", "an elemental wall", "smoke", "forest"][self as usize]
    }
}

/// Whether one creature sees another, and the proof.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Whether it does.
    pub is_clear: bool,
    /// A line that is clear, or else the one between the middles of their nearest squares.
    pub line: [DVec2; 2],
    /// If none is clear, each piece of cover that some line ends on.
    pub blockers: Vec<(Edge, Cover)>,
}

impl Verdict {
    /// Such as "H12 does not see K20: rock and smoke are in the way".
    pub fn words(&self, sight: &Sight, viewer: Area, target: Area, names: &dyn Names) -> String {
        let (from, to) = (viewer.name(names), target.name(names));
        let mut covers = Vec::from_iter(self.blockers.iter().map(|&(_, cover)| cover));
        covers.sort();
        covers.dedup();
        let reason = match covers.len() {
            _ if self.is_clear => return format!("{from} sees {to}"),
            _ if target.squares().all(|it| viewer.contains(it)) => "it stands there".into(),
            _ if !target.squares().any(|it| sight.is_open(it)) => "that is solid rock".into(),
            0 => "a wall is in the way".into(),
            1 => format!("{} is in the way", covers[0].name()),
            _ => format!("{} are in the way", list(covers.iter().map(|it| it.name().into()))),
        };
        format!("{from} does not see {to}: {reason}")
    }
}

impl Sight {
    /// Whether any square of `viewer` sees any other of `target`.
    pub fn verdict(&self, viewer: Area, target: Area, conditions: &Conditions) -> Verdict {
        let targets = target.squares().filter(|&it| !viewer.contains(it));
        let mut pairs = Vec::from_iter(
            viewer.squares().flat_map(|from| targets.clone().map(move |to| (from, to))),
        );
        // Open squares first, and among those the nearest.
        pairs.sort_by_key(|&(from, to)| {
            (!self.is_open(from), !self.is_open(to), from.distance_squared(to))
        });
        if let Some(line) =
            pairs.iter().find_map(|&(from, to)| self.central_line(from, to, conditions))
        {
            return Verdict { is_clear: true, line: line.ends(), blockers: Vec::new() };
        }
        let (ends, blockers) = match pairs.first() {
            Some(&(from, to)) => ([from, to], self.cover_between(from, to, conditions)),
            None => ([viewer.first, target.first], Vec::new()),
        };
        Verdict { is_clear: false, line: ends.map(centre_of), blockers }
    }

    /// A clear line between two squares, if there is any. One near their middles is preferred, since
    /// it is easier to believe than one from their corners.
    fn central_line(&self, source: IVec2, target: IVec2, conditions: &Conditions) -> Option<Edge> {
        let mut blockers = Blockers::default();
        let beam = self.beam(source, target, conditions, &mut blockers)?;
        let any = beam.clear_line(&mut blockers)?;
        let central =
            [0, 4, 12].into_iter().find_map(|reach| beam.core(reach).clear_line(&mut blockers));
        Some(central.unwrap_or(any))
    }

    /// What each of a fan of lines from one square to another meets first.
    fn cover_between(
        &self,
        source: IVec2,
        target: IVec2,
        conditions: &Conditions,
    ) -> Vec<(Edge, Cover)> {
        let trees = self.forests_between(source, target).flat_map(|it| Edge::around(it, it));
        let edges = self
            .edges_between(source, target, conditions)
            .chain(trees.map(|it| (it, Cover::Forest)));
        let beam = Beam::across(source, target, false);
        let edges = Vec::from_iter(edges.filter(|(edge, _)| beam.is_reached_by(edge)));
        let (low, high) = box_around(source, target);
        let mut found = Vec::new();
        for line in beam.fan() {
            let hits =
                edges.iter().filter_map(|&(edge, cover)| Some((line.meets(&edge)?, edge, cover)));
            let Some((along, edge, cover)) = hits.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                continue;
            };
            // The outline of rock is listed among the walls, and is told by what lies just behind it.
            let [from, to] = line.ends();
            let behind = cell_of(from.lerp(to, along) + (to - from).normalize_or_zero() * 0.05);
            let is_rock = cover == Cover::Wall && !self.is_open(behind);
            // A long wall is shown only as far as it lies between the two.
            let edge = if edge.is_slanted() {
                edge
            } else {
                Edge { a: edge.a.clamp(low, high), b: edge.b.clamp(low, high) }
            };
            if found.iter().all(|&(known, _)| known != edge) {
                found.push((edge, if is_rock { Cover::Rock } else { cover }));
            }
        }
        found
    }
}
