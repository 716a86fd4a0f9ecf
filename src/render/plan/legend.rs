//! The legend of a chart: only what is on it.

use glam::{IVec2, Vec2};

use super::cells::{Mark, PAPER, SECRET};
use super::relief::{Contour, Relief};
use super::{Chart, Sightlines, Symbol};
use crate::diagnostic::Diagnostic;
use crate::render::hud::Style;
use crate::render::{Canvas, Rect};
use crate::texture::{Picture, colour};
use crate::world::{Lock, SegmentKind};

/// The pixels across that a swatch's picture is kept at.
const PICTURE_SIDE: f64 = 32.0;

/// Around a swatch that might be taken for the background.
const BORDER: u32 = 0x5a_60_74;

#[derive(Clone, Debug)]
enum Swatch {
    Cell(Mark),
    Plain(u32),
    Relief(Relief),
    Contour(Contour),
    Symbol(Symbol),
    /// A floor, a sprite, or the one on the other.
    Pictures(Vec<Picture>),
}

impl Swatch {
    fn draw(&self, canvas: &mut Canvas<'_>, square: Rect) {
        let side = square.size().x;
        match self {
            Self::Pictures(pictures) => {
                for picture in pictures {
                    canvas.picture(square.grown(3), picture);
                }
            }
            Self::Symbol(symbol) => symbol.draw(canvas, square.centre(), side as f32 * 0.42),
            Self::Plain(rgb) => {
                canvas.fill(square.grown(1), BORDER);
                canvas.fill(square, *rgb);
            }
            Self::Relief(relief) => {
                Self::Plain(0x90_8c_84).draw(canvas, square);
                canvas.fill(square.grown(-side / 5), relief.ink());
            }
            Self::Contour(contour) => {
                let size = IVec2::new(side, contour.width(side.into()));
                canvas.fill(square, PAPER);
                canvas.fill(Rect::new(square.min + (side - size) / 2, size), contour.colour());
            }
            Self::Cell(mark) => {
                canvas.fill(square.grown(1), BORDER);
                canvas.each_pixel(square, |at, pixel| {
                    *pixel = mark.colour(PAPER, at - square.min - 3, 8);
                });
            }
        }
    }
}

/// Swatches and their names, in rows.
#[derive(Clone, Debug)]
pub struct Legend(Vec<(Swatch, String)>);

impl Legend {
    /// For some charts and the faults marked on them.
    pub fn new(charts: &[Chart], faults: &[Diagnostic]) -> Self {
        let mut entries: Vec<_> = Self::marks(charts).chain(Self::heights(charts)).collect();
        let symbols = charts.iter().flat_map(|chart| Self::symbols(chart, faults));
        for symbol in [Symbol::Player(Vec2::NEG_Y)].into_iter().chain(symbols) {
            if entries.iter().all(|(_, name)| name != symbol.name()) {
                entries.push((Swatch::Symbol(symbol), symbol.name().to_owned()));
            }
        }
        entries.extend(charts.first().into_iter().flat_map(Self::pictures));
        Self(entries)
    }

    /// The entries for the kinds of cell that the charts have.
    fn marks(charts: &[Chart]) -> impl Iterator<Item = (Swatch, String)> {
        let mut present = [false; Mark::ALL.len()];
        for chart in charts {
            for cell in chart.level().tiles.cells() {
                present[chart.mark(cell) as usize] = true;
            }
            // Void shows outside the grid too.
            present[Mark::Void as usize] |= chart.mark(IVec2::NEG_ONE) == Mark::Void;
        }
        let marks = Mark::ALL.into_iter().filter(move |&mark| present[mark as usize]);
        marks.map(|mark| (Swatch::Cell(mark), mark.name().to_owned()))
    }

    /// The symbols on a chart, some of them many times.
    fn symbols(chart: &Chart, faults: &[Diagnostic]) -> Vec<Symbol> {
        let (level, mut symbols) = (chart.level(), Vec::new());
        if level.segments.iter().any(|it| it.kind == SegmentKind::Door) {
            symbols.push(Symbol::Door);
        }
        for (cell, symbol) in faults.iter().filter_map(|fault| chart.symbol_of(fault)) {
            symbols.push(symbol);
            if chart.flood().reaches(cell) {
                symbols.push(Symbol::Way);
            }
        }
        let labelled = level.markers.iter().filter(|it| it.label.is_some());
        symbols.extend(labelled.map(|marker| Symbol::Marker(marker.kind)));
        if chart.has_diagonal_gaps() {
            symbols.push(Symbol::DiagonalGap);
        }
        symbols
    }

    /// For a board that shows line of sight, and perhaps a line that `is_clear` or is not.
    pub fn of_sight(chart: &Chart, is_clear: Option<bool>) -> Self {
        let hidden = colour::mix(PAPER, Sightlines::SHADE.colour, Sightlines::SHADE.opacity);
        let mut entries = vec![
            (Swatch::Plain(Sightlines::VIEWER), "viewer"),
            (Swatch::Plain(PAPER), "seen"),
            (Swatch::Plain(hidden), "hidden"),
        ];
        if let Some(is_clear) = is_clear {
            let name = if is_clear { "clear line" } else { "in the way" };
            entries.push((Swatch::Plain(Sightlines::line_colour(is_clear)), name));
        }
        let entries = entries.into_iter().map(|(swatch, name)| (swatch, name.to_owned()));
        Self(entries.chain(Self::pictures(chart)).collect())
    }

    /// The entries that the world itself has.
    fn pictures(chart: &Chart) -> impl Iterator<Item = (Swatch, String)> {
        chart.world().legend.iter().map(|entry| {
            let materials = entry.floor.into_iter().chain(entry.sprite);
            let pictures =
                materials.map(|material| chart.thumbnail(material, PICTURE_SIDE).clone());
            (Swatch::Pictures(pictures.collect()), entry.name.clone())
        })
    }

    /// Adds the actors, and the secret and locked doors, which a player is not told of beforehand.
    #[must_use]
    pub fn with_spoilers(mut self, charts: &[Chart]) -> Self {
        let mut add = |name: &str, picture: &dyn Fn() -> Picture| {
            if self.0.iter().all(|(_, known)| known != name) {
                self.0.push((Swatch::Pictures(vec![picture()]), name.to_owned()));
            }
        };
        let plain = |rgb: u32| Picture::new(1, 1, vec![rgb | colour::OPAQUE]);
        for chart in charts {
            for door in chart.level().segments.iter() {
                match door.lock {
                    Lock::Key(key) => add(&format!("{} door", key.name()), &|| plain(key.rgb())),
                    Lock::Secret(_) => add("secret door", &|| plain(SECRET)),
                    Lock::None => {}
                }
            }
            for spawn in chart.level().spawns.iter().filter(|spawn| spawn.is_on_maps) {
                let icon = spawn.icon(&chart.world().materials).material;
                add(spawn.name(), &|| chart.thumbnail(icon, PICTURE_SIDE).clone());
            }
        }
        self
    }

    /// The entries for the ways in which the charts show height.
    fn heights(charts: &[Chart]) -> impl Iterator<Item = (Swatch, String)> {
        let maps = || charts.iter().map(|chart| &chart.level().tiles);
        let reliefs = Relief::SAMPLES.into_iter().filter(move |(sample, _)| {
            maps().flat_map(|tiles| tiles.palette()).any(|tile| sample.is_like(Relief::of(tile)))
        });
        let contours = Contour::ALL.into_iter().filter(move |&wanted| {
            maps()
                .flat_map(|it| Contour::among(it, it.cells()))
                .any(|(contour, ..)| contour == wanted)
        });
        let reliefs = reliefs.map(|(sample, name)| (Swatch::Relief(sample), name.to_owned()));
        reliefs.chain(contours.map(|it| (Swatch::Contour(it), it.name().to_owned())))
    }

    /// The height of the rows, if they are `width` pixels wide.
    pub fn height(&self, style: Style, width: i32) -> i32 {
        self.places(style, width).last().map_or(0, |at| at.y + style.font.height())
    }

    /// Draws the rows from `corner`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, style: Style, corner: IVec2, width: i32) {
        let side = style.font.height();
        for (at, (swatch, name)) in self.places(style, width).zip(&self.0) {
            let square = Rect::new(corner + at, IVec2::splat(side));
            swatch.draw(canvas, square);
            let beside = square.min + IVec2::X * (side + style.gap + 2);
            canvas.text(beside, name, style.font, Style::FAINT);
        }
    }

    /// Where each entry goes, from the legend's corner. They wrap at `width`, as words do.
    fn places(&self, style: Style, width: i32) -> impl Iterator<Item = IVec2> {
        self.0.iter().scan(IVec2::ZERO, move |next, (_, name)| {
            let length = style.font.height() + style.gap + style.font.width(name);
            if next.x > 0 && next.x + length > width {
                *next = IVec2::new(0, next.y + style.font.height() + style.gap + 4);
            }
            let place = *next;
            next.x += length + 4 * style.gap;
            Some(place)
        })
    }
}
