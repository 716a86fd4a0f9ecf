//! The names of squares, areas and points.

use glam::{I64Vec2, IVec2};

use super::board::Board;
use super::feature::{Feature, Features, Terrain};
use super::teleporters::Stop;
use crate::world::sight::UNIT;
use crate::world::{Axis, Grid, Names};

/// A point may lie at most this many squares from its own, which keeps arithmetic from overflowing.
const FARTHEST_OFFSET: i64 = 200;

/// The name of a cell on a board `height` rows high.
pub fn name(cell: IVec2, height: i32) -> String {
    format!("{}{}", letter(height - 1 - cell.y), cell.x + 1)
}

fn letter(row: i32) -> char {
    char::from(b'A' + row.clamp(0, 25) as u8)
}

/// The cell of a square such as `M13`, which may be off the board.
fn parse_square(word: &str, height: i32) -> Option<IVec2> {
    let (row, number) = word.split_at_checked(1)?;
    let letter = row.chars().next().filter(char::is_ascii_alphabetic)?;
    let row = letter.to_ascii_uppercase() as i32 - 'A' as i32;
    let number = number.parse::<i32>().ok().filter(|number| (1..=99).contains(number))?;
    Some(IVec2::new(number - 1, height - 1 - row))
}

/// The first and last cells of a square, or of an area such as `A1-B2`.
pub fn parse_area(word: &str, height: i32) -> Option<(IVec2, IVec2)> {
    let (one, other) = word.split_once('-').unwrap_or((word, word));
    let (one, other) = (parse_square(one.trim(), height)?, parse_square(other.trim(), height)?);
    Some((one.min(other), one.max(other)))
}

/// A point such as `C4+1/2+1`: a square's south-west corner, and offsets to the east and north.
pub fn parse_point(word: &str, height: i32) -> Option<I64Vec2> {
    let offset = |part: &str| {
        let (numerator, denominator) = part.split_once('/').unwrap_or((part, "1"));
        let number = |digits: &str| digits.parse::<i32>().ok().map(i64::from);
        let offset = (number(numerator)? * UNIT).checked_div(number(denominator)?)?;
        (offset.abs() <= FARTHEST_OFFSET * UNIT).then_some(offset)
    };
    let (square, shift) = match word.splitn(4, '+').collect::<Vec<_>>()[..] {
        [square] => (square, I64Vec2::ZERO),
        [square, east, north] => (square, I64Vec2::new(offset(east)?, -offset(north)?)),
        _ => return None,
    };
    Some((parse_square(square, height)? + IVec2::Y).as_i64vec2() * UNIT + shift)
}

/// Names cells by their squares, and describes them by their features.
#[derive(Clone, Debug)]
pub struct SquareNames {
    features: Grid<Features>,
    teleporters: Vec<Stop>,
    /// Vassal letters the columns, and numbers the rows from the north. Map Explorer numbers the
    /// columns, and letters the rows from the south.
    is_vassal: bool,
    /// Map Explorer's names hold Vassal's.
    alternative: Option<Box<Self>>,
}

impl SquareNames {
    pub fn new(board: &Board, teleporters: &[Stop]) -> Self {
        let (features, teleporters) = (board.features.clone(), teleporters.to_vec());
        let vassal = Self { features, teleporters, is_vassal: true, alternative: None };
        Self { is_vassal: false, alternative: Some(Box::new(vassal.clone())), ..vassal }
    }
}

impl Names for SquareNames {
    fn place(&self, cell: IVec2) -> String {
        let part = |axis: Axis| self.numeral(axis, self.number(axis, cell[axis as usize]));
        let (row, column) = (part(Axis::Rows), part(Axis::Columns));
        if self.is_vassal { column + &row } else { row + &column }
    }

    fn find(&self, place: &str) -> Option<IVec2> {
        parse_square(place, self.features.size().y)
    }

    fn describe(&self, cell: IVec2) -> String {
        let Some(features) = self.features.get(cell) else {
            let nearest = cell.clamp(IVec2::ZERO, self.features.size() - 1);
            return format!("beside {}", self.place(nearest));
        };
        let stop = self.teleporters.iter().find(|stop| stop.cell == cell);
        let label = |feature: Feature| match (feature, stop) {
            (Feature::Terrain(Terrain::Teleporter), Some(Stop { number, next, .. })) => {
                format!("teleporter {number}, to {next}")
            }
            _ => feature.label(),
        };
        let features: Vec<String> = features.iter().map(label).collect();
        format!("{} {}", self.place(cell), features.join(", ")).trim_end().to_owned()
    }

    fn unit(&self, _axis: Axis) -> &'static str {
        ""
    }

    fn number(&self, axis: Axis, index: i32) -> i32 {
        match (axis, self.is_vassal) {
            (Axis::Columns, false) | (Axis::Rows, true) => index + 1,
            (Axis::Columns, true) => index,
            (Axis::Rows, false) => self.features.size().y - 1 - index,
        }
    }

    /// Vassal's columns run from A to Z, and then AA, BB, CC.
    fn numeral(&self, axis: Axis, number: i32) -> String {
        match (axis, self.is_vassal) {
            (Axis::Columns, false) | (Axis::Rows, true) => number.to_string(),
            (Axis::Columns, true) => {
                letter(number % 26).to_string().repeat(1 + number.max(0) as usize / 26)
            }
            (Axis::Rows, false) => letter(number).into(),
        }
    }

    fn alternative(&self) -> Option<&dyn Names> {
        Some(self.alternative.as_deref()?)
    }
}
