//! Reads the statements of a `.map` file onto a board.

use glam::{I64Vec2, IVec2};

use super::board::{Board, WHITE};
use super::deviations::{Deviation, Deviations};
use super::feature::{Feature, Team, Terrain, Zone};
use super::heading::{self, LARGEST};
use super::squares::{self, parse_area, parse_point};
use super::words::{Statement, Tag};
use crate::diagnostic::{Code, Diagnostic, Policy, Report, SourceSpan};
use crate::text::{Text, excerpt, nearest};
use crate::texture::colour;
use crate::world::sight::{Edge, UNIT};
use crate::world::{Side, cells_between};

pub fn board(text: &Text, report: &mut Report) -> Option<Board> {
    let statements = heading::statements(text).map_err(|fault| report.add(*fault)).ok()?;
    let [width, height] = [0, 1].map(|axis| heading::size(axis, &statements, report));
    // Without a size, the rest is still checked, on the largest board.
    let columns = width.map_or(LARGEST.x, |width| width.squares);
    let rows = height.map_or(LARGEST.y, |height| height.squares);

    let mut parser = Parser::new(IVec2::new(columns, rows), report);
    parser.sized_at = width.zip(height).map(|(width, height)| width.line.max(height.line));
    if text.has_bom() {
        parser.deviations.note_encoding();
    }
    statements.iter().for_each(|statement| parser.read(statement));

    let Parser { board, deviations, .. } = parser;
    deviations.report(report);
    if !statements.iter().any(|statement| statement.tag == Some(Tag::Title)) {
        let fault = Diagnostic::warning(Code::MissingTag, "The map has no title")
            .at(SourceSpan::point(1, 1));
        report.warn(fault.help("begin the file with a line like `map Sunken Shrine`"));
    }
    width.and(height).map(|_| board.finish())
}

/// What one statement puts on an empty board. The board is not finished.
pub fn alone(statement: &Statement<'_>, size: IVec2) -> Board {
    let mut unheeded = Report::new(Policy::default());
    let mut parser = Parser::new(size, &mut unheeded);
    parser.read(statement);
    parser.board
}

/// What Map Explorer does with a thing that is off the board.
#[derive(Clone, Copy)]
enum OffBoard {
    /// Walls and points do no harm there.
    Harmless,
    /// Terrain, zones and rock are put on another row, or crash it.
    Wraps,
}

struct Parser<'r> {
    board: Board,
    report: &'r mut Report,
    deviations: Deviations,
    /// The line by which both sizes have been given. It is cleared by the first complaint of a
    /// statement above it, so that there is only one.
    sized_at: Option<usize>,
}

impl<'r> Parser<'r> {
    fn new(size: IVec2, report: &'r mut Report) -> Self {
        Self { board: Board::new(size), report, deviations: Deviations::default(), sized_at: None }
    }

    fn read(&mut self, statement: &Statement<'_>) {
        let Some(tag) = statement.tag else { return self.report.add(unknown_tag(statement)) };
        self.check_case(statement, statement.first, &statement.first.to_ascii_lowercase());
        self.check_spaces(statement, tag);
        self.check_order(statement, tag);
        match tag {
            Tag::Size(_) => {}
            Tag::Title => {
                self.board.title = self.require(statement, Some(statement.rest)).map(str::to_owned);
            }
            Tag::Image => {
                let name = self.require(statement, statement.value());
                self.board.image = name.map(|name| (name.into(), statement.span(name)));
            }
            Tag::Colour => self.read_colour(statement),
            Tag::Polygon => {
                let corners = self.points(statement);
                self.board.polygons.push(corners);
            }
            Tag::ThinWall => {
                let points = self.points(statement);
                let edges = points.windows(2).map(|pair| Edge { a: pair[0], b: pair[1] });
                self.board.thin_walls.extend(edges);
            }
            Tag::Wall => self.read_walls(statement),
            Tag::Zone(zone) => self.read_zone(statement, zone),
            Tag::Solid => {
                for word in statement.words(&mut self.deviations) {
                    self.add_block(statement, word);
                }
            }
            Tag::Terrain(terrain) => {
                for word in statement.words(&mut self.deviations) {
                    self.add_feature(statement, word, terrain.into());
                }
            }
        }
    }

    fn check_case(&mut self, statement: &Statement<'_>, word: &str, proper: &str) {
        if word != proper {
            self.deviations.note(Deviation::CASE, statement.line, word);
        }
    }

    /// Only plain spaces may part words, except within a title.
    fn check_spaces(&mut self, statement: &Statement<'_>, tag: Tag) {
        let text = statement.line.text.trim();
        let checked =
            if tag == Tag::Title { text.strip_suffix(statement.rest) } else { Some(text) };
        if let Some(tab) = checked.and_then(|text| text.matches(['\t', '\u{a0}']).next()) {
            self.deviations.note(Deviation::TAB, statement.line, tab);
        }
    }

    fn check_order(&mut self, statement: &Statement<'_>, tag: Tag) {
        let Statement { line, first, .. } = *statement;
        let Some(sized_at) = self.sized_at.filter(|&later| line.number < later) else { return };
        match tag {
            Tag::Title | Tag::Size(_) | Tag::Image => {}
            Tag::Colour => self.deviations.note(Deviation::EARLY_COLOUR, line, first),
            _ => {
                let message = "The size must come before anything on the board";
                let fault = Diagnostic::error(Code::TagOrder, message)
                    .at(statement.tag_span())
                    .also(SourceSpan::point(sized_at, 1), "the size is complete here");
                self.report.add(fault.help("move `width` and `height` above this line"));
                self.sized_at = None;
            }
        }
    }

    /// The value, or nothing once it has been reported as missing.
    fn require<'a>(
        &mut self,
        statement: &Statement<'_>,
        value: Option<&'a str>,
    ) -> Option<&'a str> {
        let value = value.filter(|value| !value.is_empty());
        if value.is_none() {
            let message = format!("`{}` has no value", statement.first);
            self.report
                .add(Diagnostic::error(Code::MissingValue, message).at(statement.tag_span()));
        }
        value
    }

    fn read_colour(&mut self, statement: &Statement<'_>) {
        let Some(word) = self.require(statement, statement.value()) else { return };
        let digits = word.strip_prefix('#').unwrap_or(word);
        if digits != word {
            self.deviations.note(Deviation::HASH, statement.line, word);
        }
        match u32::from_str_radix(digits, 16) {
            Ok(rgb) if digits.len() <= 6 => self.board.colour = Some(rgb),
            Ok(rgba) if digits.len() <= 8 => {
                self.board.colour = Some(colour::mix(WHITE, rgba >> 8, rgba & 0xff))
            }
            _ => {
                let fault =
                    Diagnostic::error(Code::ColourSyntax, "Not a colour").at(statement.span(word));
                self.report.add(fault.help("write six hexadecimal digits, like `8c32c8`"));
            }
        }
    }

    /// The first and last cells of the part of an area that is on the board.
    fn area(
        &mut self,
        statement: &Statement<'_>,
        word: &str,
        outcome: OffBoard,
    ) -> Option<(IVec2, IVec2)> {
        let size = self.board.size();
        let Some((first, last)) = parse_area(word, size.y) else {
            let message = format!("`{}` is not a square or an area", excerpt(word));
            let help = "a square is a letter and a number from 1 to 99, like `C4`; an area is like `A1-B2`";
            let fault = Diagnostic::error(Code::BadSquare, message).at(statement.span(word));
            self.report.add(fault.help(help));
            return None;
        };
        let on_board = (first.max(IVec2::ZERO), last.min(size - 1));
        if on_board != (first, last) {
            self.report_off_board(statement, word, outcome);
        }
        on_board.0.cmple(on_board.1).all().then_some(on_board)
    }

    fn report_off_board(&mut self, statement: &Statement<'_>, word: &str, outcome: OffBoard) {
        let size = self.board.size();
        let last = squares::name(IVec2::new(size.x - 1, 0), size.y);
        let message = format!("{} is off the board, which is A1-{last}", excerpt(word));
        let fault = match outcome {
            OffBoard::Harmless => Diagnostic::warning(Code::OffBoard, message),
            OffBoard::Wraps => Diagnostic::error(Code::OffBoard, message)
                .label("Map Explorer would put this on another row, or crash"),
        };
        self.report.warn(fault.at(statement.span(word)).help("move it, or make the board larger"));
    }

    fn add_feature(&mut self, statement: &Statement<'_>, word: &str, feature: Feature) {
        let Some((first, last)) = self.area(statement, word, OffBoard::Wraps) else { return };
        self.board.mentions.entry(feature).or_insert_with(|| statement.span(word));
        for cell in cells_between(first, last) {
            if self.board.features[cell].insert(feature) && feature == Terrain::Teleporter.into() {
                self.board.teleporters.push(cell);
            }
        }
    }

    fn add_block(&mut self, statement: &Statement<'_>, word: &str) {
        let Some((first, last)) = self.area(statement, word, OffBoard::Wraps) else { return };
        cells_between(first, last).for_each(|cell| self.board.blocks[cell] = true);
        self.board.block_edges.extend(Edge::around(first, last));
    }

    /// Areas, each with the last of the `keywords` before it.
    fn qualified<'a, T: Copy>(
        &mut self,
        statement: &Statement<'a>,
        keywords: &[(&str, T)],
    ) -> Vec<(T, &'a str)> {
        let (mut current, mut areas) = (None, Vec::new());
        for word in statement.words(&mut self.deviations) {
            if let Some(&(name, meaning)) =
                keywords.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
            {
                self.check_case(statement, word, name);
                current = Some(meaning);
            } else if let Some(meaning) = current {
                areas.push((meaning, word));
            } else {
                let names: Vec<_> = keywords.iter().map(|&(name, _)| name).collect();
                let message = format!("One of {} must come first", names.join(", "));
                let fault = Diagnostic::error(Code::MissingValue, message);
                self.report.add(fault.at(statement.span(word)));
                break;
            }
        }
        areas
    }

    fn read_zone(&mut self, statement: &Statement<'_>, zone: Zone) {
        for (player, word) in self.qualified(statement, &[("A", Team::A), ("B", Team::B)]) {
            self.add_feature(statement, word, Feature::Zone(zone, player));
        }
    }

    fn read_walls(&mut self, statement: &Statement<'_>) {
        for (side, word) in self.qualified(statement, &Side::ALL.map(|side| (side.name(), side))) {
            let Some((first, last)) = self.area(statement, word, OffBoard::Harmless) else {
                continue;
            };
            // Every square of the area gets the wall, so there is one for each row or column.
            let across = usize::from(matches!(side, Side::North | Side::South));
            for line in first[across]..=last[across] {
                let (mut first, mut last) = (first, last);
                (first[across], last[across]) = (line, line);
                self.board.thin_walls.push(Edge::around(first, last)[side as usize]);
            }
        }
    }

    /// The points of a polygon or a thin wall, without any that repeats the one before.
    fn points(&mut self, statement: &Statement<'_>) -> Vec<I64Vec2> {
        let size = self.board.size();
        let words: Vec<&str> = statement.words(&mut self.deviations).collect();
        self.require(statement, words.first().copied());
        let mut points = Vec::new();
        for word in words {
            let Some(point) = parse_point(word, size.y) else {
                let message = format!("`{}` is not a point", excerpt(word));
                let help = "a point is a square, or a square and two offsets, like `C4+1/2+1`";
                let fault = Diagnostic::error(Code::BadSquare, message).at(statement.span(word));
                self.report.add(fault.help(help));
                continue;
            };
            if point.clamp(I64Vec2::ZERO, size.as_i64vec2() * UNIT) != point {
                self.report_off_board(statement, word, OffBoard::Harmless);
            }
            points.push(point);
        }
        points.dedup();
        points
    }
}

fn unknown_tag(statement: &Statement<'_>) -> Diagnostic {
    let help = match nearest(statement.first, Tag::names()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the tags are {}", Vec::from_iter(Tag::names()).join(", ")),
    };
    let message = format!("Unknown tag `{}`", excerpt(statement.first));
    Diagnostic::error(Code::UnknownTag, message).at(statement.tag_span()).help(help)
}
