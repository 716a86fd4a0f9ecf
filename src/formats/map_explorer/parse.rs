//! Reads the statements of a `.map` file onto a board.

use glam::{I64Vec2, IVec2};

use super::board::{Board, WHITE};
use super::feature::{Feature, Team, Terrain, Zone};
use super::squares::{self, parse_area, parse_point};
use super::words::{Deviations, Statement, Tag};
use crate::diagnostic::{Code, Diagnostic, Policy, Report, SourceSpan};
use crate::text::{Text, excerpt, nearest};
use crate::texture::colour;
use crate::world::sight::{Edge, UNIT};
use crate::world::{Side, cells_between};

/// The tags of the two sizes, and their limits.
const SIZES: [(&str, i32); 2] = [("width", 99), ("height", 26)];

/// The most words in a file. Real ones have a few hundred, and sight takes time for each wall.
const MAX_WORDS: usize = 20_000;

pub fn board(text: &Text, report: &mut Report) -> Option<Board> {
    let statements: Vec<_> = text.lines().filter_map(Statement::new).take(MAX_WORDS).collect();
    if let Some(fault) = refusal(text, &statements) {
        report.add(fault);
        return None;
    }
    let [width, height] = [0, 1].map(|axis| size(axis, &statements, report));
    // Without a size, the rest is still checked, on the largest board.
    let [columns, rows] = [(width, SIZES[0].1), (height, SIZES[1].1)]
        .map(|(size, most)| size.map_or(most, |size| size.squares));
    let sized_at = width.zip(height).map_or(0, |(width, height)| width.line.max(height.line));
    let mut parser = Parser {
        board: Board::new(IVec2::new(columns, rows)),
        report,
        deviations: Deviations::default(),
        sized_at,
    };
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
    let mut parser = Parser {
        board: Board::new(size),
        report: &mut Report::new(Policy::default()),
        deviations: Deviations::default(),
        sized_at: 0,
    };
    parser.read(statement);
    parser.board
}

/// Why the file is not worth reading line by line, if it is not.
fn refusal(text: &Text, statements: &[Statement<'_>]) -> Option<Diagnostic> {
    let (known, unknown): (Vec<&Statement<'_>>, Vec<_>) =
        statements.iter().partition(|statement| statement.tag.is_some());
    let sizes =
        known.iter().filter(|statement| matches!(statement.tag, Some(Tag::Size(_)))).count();
    if known.is_empty() && unknown.is_empty() {
        Some(Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"))
    } else if sizes < 2 && unknown.len() > known.len() {
        let kinds = [
            ("\"classname\"", "a Quake-style level"),
            ("\"mappings\"", "a source map"),
            (".text", "a linker's map"),
        ];
        let guess = kinds.iter().find(|(sign, _)| text.string.contains(sign));
        let fault = Diagnostic::error(Code::NotMapExplorer, "This is not a Map Explorer map");
        let fault = fault
            .at(unknown[0].span(unknown[0].first))
            .label(guess.map(|(_, kind)| format!("it looks like {kind}")).unwrap_or_default());
        Some(
            fault.help(
                "the .map files that cub3d reads begin with `map`, `width` and `height` lines",
            ),
        )
    } else if text.string.split_whitespace().nth(MAX_WORDS).is_some()
        || text.string.len() > 50 * MAX_WORDS
    {
        Some(Diagnostic::error(
            Code::TooLarge,
            format!("The map is too large: the limit is {MAX_WORDS} words"),
        ))
    } else {
        None
    }
}

/// The width or the height.
#[derive(Clone, Copy)]
struct StatedSize {
    squares: i32,
    line: usize,
}

fn size(axis: usize, statements: &[Statement<'_>], report: &mut Report) -> Option<StatedSize> {
    let (name, most) = SIZES[axis];
    let mut given = statements.iter().filter(|statement| statement.tag == Some(Tag::Size(axis)));
    let Some(first) = given.next() else {
        let fault = Diagnostic::error(Code::MissingTag, format!("The map has no {name}"))
            .at(SourceSpan::point(1, 1));
        report.add(fault.help(format!("add a line like `{name} 21` after the title")));
        return None;
    };
    for again in given {
        let fault =
            Diagnostic::error(Code::DuplicateTag, format!("The {name} is given more than once"))
                .at(again.span(again.first));
        report.add(
            fault
                .also(first.span(first.first), "first here")
                .help("keep one: Map Explorer would start again with an empty board"),
        );
    }
    let word = first.value().unwrap_or(first.first);
    let size = word.parse().ok().filter(|size| (1..=most).contains(size));
    if size.is_none() {
        let fault = Diagnostic::error(
            Code::BoardSize,
            format!("The {name} must be a whole number from 1 to {most}"),
        );
        report.add(fault.at(first.span(word)));
    }
    size.map(|squares| StatedSize { squares, line: first.line.number })
}

struct Parser<'a> {
    board: Board,
    report: &'a mut Report,
    deviations: Deviations,
    /// The line by which both sizes have been given; 0 once that has been complained of.
    sized_at: usize,
}

impl Parser<'_> {
    fn read(&mut self, statement: &Statement<'_>) {
        let Some(tag) = statement.tag else {
            let fault = Diagnostic::error(
                Code::UnknownTag,
                format!("Unknown tag `{}`", excerpt(statement.first)),
            );
            let names: Vec<_> =
                Tag::all().map(|(name, _)| name).filter(|&name| name != "elementel_wall").collect();
            let help = match nearest(statement.first, &names) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("the tags are {}", names.join(", ")),
            };
            return self.report.add(fault.at(statement.span(statement.first)).help(help));
        };
        self.check_form(statement, tag);
        match tag {
            Tag::Size(_) => {}
            Tag::Title => {
                self.board.title = self.require(statement, Some(statement.rest)).map(str::to_owned)
            }
            Tag::Image => {
                self.board.image = self
                    .require(statement, statement.value())
                    .map(|word| (word.into(), statement.span(word)))
            }
            Tag::Colour => self.read_colour(statement),
            Tag::Polygon | Tag::ThinWall => self.read_points(statement, tag),
            Tag::Wall => self.read_walls(statement),
            Tag::Zone(zone) => self.read_zone(statement, zone),
            Tag::Solid | Tag::Terrain(_) => {
                for word in statement.words(&mut self.deviations) {
                    match tag {
                        Tag::Terrain(terrain) => self.add_feature(statement, word, terrain.into()),
                        _ => self.add_block(statement, word),
                    }
                }
            }
        }
    }

    fn check_form(&mut self, statement: &Statement<'_>, tag: Tag) {
        self.check_case(statement, statement.first, &statement.first.to_ascii_lowercase());
        let checked = if tag == Tag::Title {
            statement.line.text.trim().strip_suffix(statement.rest)
        } else {
            Some(statement.line.text.trim())
        };
        if let Some(tab) = checked.and_then(|text| text.matches(['\t', '\u{a0}']).next()) {
            self.deviations.note(
                statement,
                tab,
                "tabs and non-breaking spaces between words",
                "use plain spaces",
            );
        }
        if statement.line.number < self.sized_at {
            match tag {
                Tag::Title | Tag::Size(_) | Tag::Image => {}
                Tag::Colour => self.deviations.note(
                    statement,
                    statement.first,
                    "`basecolor` before the size",
                    "move it below `width` and `height`",
                ),
                _ => {
                    let fault = Diagnostic::error(
                        Code::TagOrder,
                        "The size must come before anything on the board",
                    );
                    let fault = fault
                        .at(statement.span(statement.first))
                        .also(SourceSpan::point(self.sized_at, 1), "the size is complete here");
                    self.report.add(fault.help("move `width` and `height` above this line"));
                    self.sized_at = 0;
                }
            }
        }
    }

    fn check_case(&mut self, statement: &Statement<'_>, word: &str, proper: &str) {
        if word != proper {
            self.deviations.note(
                statement,
                word,
                "this letter case",
                "write tags and directions in lower case, and players in upper case",
            );
        }
    }

    fn require<'a>(
        &mut self,
        statement: &Statement<'_>,
        value: Option<&'a str>,
    ) -> Option<&'a str> {
        let value = value.filter(|value| !value.is_empty());
        if value.is_none() {
            let fault = Diagnostic::error(
                Code::MissingValue,
                format!("`{}` has no value", statement.first),
            );
            self.report.add(fault.at(statement.span(statement.first)));
        }
        value
    }

    fn read_colour(&mut self, statement: &Statement<'_>) {
        let Some(word) = self.require(statement, statement.value()) else { return };
        let digits = word.strip_prefix('#').unwrap_or(word);
        if digits != word {
            self.deviations.note(statement, word, "a `#` before a colour", "write only the digits");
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

    /// The part of an area that is on the board. `harm` is what Map Explorer does with the rest.
    fn area(
        &mut self,
        statement: &Statement<'_>,
        word: &str,
        harm: Option<&str>,
    ) -> Option<(IVec2, IVec2)> {
        let size = self.board.size();
        let Some((first, last)) = parse_area(word, size.y) else {
            let fault = Diagnostic::error(
                Code::BadSquare,
                format!("`{}` is not a square or an area", excerpt(word)),
            );
            self.report.add(fault.at(statement.span(word)).help("a square is a letter and a number from 1 to 99, like `C4`; an area is like `A1-B2`"));
            return None;
        };
        let on_board = (first.max(IVec2::ZERO), last.min(size - 1));
        if on_board != (first, last) {
            self.off_board(statement, word, harm);
        }
        on_board.0.cmple(on_board.1).all().then_some(on_board)
    }

    fn off_board(&mut self, statement: &Statement<'_>, word: &str, harm: Option<&str>) {
        let size = self.board.size();
        let message = format!(
            "{} is off the board, which is A1-{}",
            excerpt(word),
            squares::name(IVec2::new(size.x - 1, 0), size.y)
        );
        let fault = match harm {
            Some(harm) => Diagnostic::error(Code::OffBoard, message).label(harm),
            None => Diagnostic::warning(Code::OffBoard, message),
        };
        self.report.warn(fault.at(statement.span(word)).help("move it, or make the board larger"));
    }

    fn add_feature(&mut self, statement: &Statement<'_>, word: &str, feature: Feature) {
        let Some((first, last)) = self.area(statement, word, Some(WRAPS)) else { return };
        self.board.mentions.entry(feature).or_insert_with(|| statement.span(word));
        for cell in cells_between(first, last) {
            if self.board.features[cell].insert(feature) && feature == Terrain::Teleporter.into() {
                self.board.teleporters.push(cell);
            }
        }
    }

    fn add_block(&mut self, statement: &Statement<'_>, word: &str) {
        let Some((first, last)) = self.area(statement, word, Some(WRAPS)) else { return };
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
                let fault = Diagnostic::error(
                    Code::MissingValue,
                    format!("One of {} must come first", names.join(", ")),
                );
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
            let Some((first, last)) = self.area(statement, word, None) else { continue };
            // Every square of the area gets the wall, so there is one for each row or column.
            let across = usize::from(matches!(side, Side::North | Side::South));
            for line in first[across]..=last[across] {
                let (mut first, mut last) = (first, last);
                (first[across], last[across]) = (line, line);
                self.board.thin_walls.push(Edge::around(first, last)[side as usize]);
            }
        }
    }

    fn read_points(&mut self, statement: &Statement<'_>, tag: Tag) {
        let size = self.board.size();
        let words: Vec<&str> = statement.words(&mut self.deviations).collect();
        self.require(statement, words.first().copied());
        let mut points: Vec<I64Vec2> = Vec::new();
        for word in words {
            let Some(point) = parse_point(word, size.y) else {
                let fault = Diagnostic::error(
                    Code::BadSquare,
                    format!("`{}` is not a point", excerpt(word)),
                )
                .at(statement.span(word));
                self.report.add(
                    fault.help("a point is a square, or a square and two offsets, like `C4+1/2+1`"),
                );
                continue;
            };
            if point.clamp(I64Vec2::ZERO, size.as_i64vec2() * UNIT) != point {
                self.off_board(statement, word, None);
            }
            points.push(point);
        }
        points.dedup();
        match tag {
            Tag::Polygon => self.board.polygons.push(points),
            _ => self
                .board
                .thin_walls
                .extend(points.windows(2).map(|pair| Edge { a: pair[0], b: pair[1] })),
        }
    }
}

/// What Map Explorer does with terrain or rock that is off the board.
const WRAPS: &str = "Map Explorer would put this on another row, or crash";
