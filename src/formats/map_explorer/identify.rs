//! Finds the statements that made a thing on the board.
//!
//! A board does not keep its lines. Each statement is read again onto an empty board of its own,
//! and it is one of those wanted if the thing appears there.

use glam::IVec2;

use super::board::Board;
use super::feature::Feature;
use super::parse;
use super::words::{Statement, Tag};
use crate::formats::Identity;
use crate::text::Text;
use crate::world::sight::{Edge, UNIT};
use crate::world::{Hit, Part};

/// Nothing for what cub3d added, such as the ceiling.
pub fn identify(board: &Board, hit: &Hit, text: &Text) -> Option<Identity> {
    let file = File { board, statements: text.lines().filter_map(Statement::new).collect() };
    let cell = hit.cell;
    let identity = match hit.part {
        Part::Ceiling | Part::Actor(_) => None,
        Part::Wall if !board.features.contains(cell) => {
            Some(file.by_tag("border", |tag| matches!(tag, Tag::Size(_))))
        }
        Part::Wall => file.by_effect(|alone| alone.blocks[cell]),
        Part::Segment(index) => file.segment(index, cell),
        Part::Prop(index) => file.features(&[*board.props.get(index)?], cell),
        Part::Floor => file.floor(hit),
    };
    Some(Identity { picture: board.image.as_ref().map(|(name, _)| name.clone()), ..identity? })
}

struct File<'a> {
    board: &'a Board,
    statements: Vec<Statement<'a>>,
}

impl File<'_> {
    /// The level's segments are the thin walls, and then the edges of the polygons.
    fn segment(&self, index: usize, cell: IVec2) -> Option<Identity> {
        let walls = &self.board.thin_walls;
        if let Some(wall) = walls.get(index) {
            return self.by_effect(|alone| {
                alone.thin_walls.iter().any(|piece| is_piece_of(piece, wall, cell))
            });
        }
        let edge = self.board.polygon_edges().nth(index - walls.len())?;
        self.by_effect(|alone| alone.polygon_edges().any(|other| other == edge))
    }

    fn floor(&self, hit: &Hit) -> Option<Identity> {
        // The side of a step belongs to whichever square is sunk or raised.
        let is_sunk = self.board.features.get(hit.before)?.is_sunk();
        let cell = if is_sunk { hit.before } else { hit.cell };
        let mut features = Vec::from_iter(self.board.features.get(cell)?.iter());
        // The last to be laid is uppermost.
        features.reverse();
        self.features(&features, cell).or_else(|| {
            Some(self.by_tag("floor", |tag| matches!(tag, Tag::Size(_) | Tag::Colour | Tag::Image)))
        })
    }

    /// Some features of a square, with the lines of each in turn.
    fn features(&self, features: &[Feature], cell: IVec2) -> Option<Identity> {
        let mut lines = Vec::new();
        for &feature in features {
            let has_it = |alone: &Board| alone.features.get(cell).is_some_and(|it| it.has(feature));
            lines.extend(self.by_effect(has_it)?.lines);
        }
        // One line may give a zone to both players.
        lines.dedup();
        let name = Vec::from_iter(features.iter().map(|it| it.keyword())).join(", ");
        (!lines.is_empty()).then_some(Identity { name, picture: None, lines })
    }

    /// The statements that, each on an empty board, make `is_made` true. The first gives the name.
    fn by_effect(&self, is_made: impl Fn(&Board) -> bool) -> Option<Identity> {
        let makes_it = |it: &&Statement<'_>| is_made(&parse::alone(it, self.board.size()));
        let found: Vec<_> = self.statements.iter().filter(makes_it).collect();
        let lines = found.iter().map(|statement| statement.line.number).collect();
        Some(Identity { name: found.first()?.first.to_lowercase(), picture: None, lines })
    }

    /// For what every board has, and so has no keyword.
    fn by_tag(&self, name: &str, is_wanted: impl Fn(Tag) -> bool) -> Identity {
        let found = self.statements.iter().filter(|it| it.tag.is_some_and(&is_wanted));
        let lines = found.map(|statement| statement.line.number).collect();
        Identity { name: name.into(), picture: None, lines }
    }
}

/// Whether `piece` is some of the stretch of `wall` that lies in a square. Straight pieces that
/// touch have been joined, so one wall may come from many lines.
fn is_piece_of(piece: &Edge, wall: &Edge, cell: IVec2) -> bool {
    if wall.is_slanted() || piece.is_slanted() {
        return piece == wall;
    }
    let corner = cell.as_i64vec2() * UNIT;
    let from = piece.a.min(piece.b).max(wall.a).max(corner);
    let to = piece.a.max(piece.b).min(wall.b).min(corner + UNIT);
    from.cmple(to).all() && from != to
}
