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

/// Swatches and their names, in rows.
#[derive(Clone, Debug)]
pub struct Legend(Vec<(Swatch, String)>);

impl Legend {
    /// For some charts and the faults marked on them.
    pub fn new(charts: &[Chart], faults: &[Diagnostic]) -> Self {
        let mut present = [false; Mark::ALL.len()];
        let mut symbols = vec![Symbol::Player(Vec2::NEG_Y)];
        for chart in charts {
            // One cell outside the grid is looked at too, since void shows there.
            let outside = Some(IVec2::NEG_ONE).filter(|&cell| chart.mark(cell) == Mark::Void);
            for cell in chart.level().tiles.cells().chain(outside) {
                present[chart.mark(cell) as usize] = true;
            }
            symbols.extend(
                chart
                    .level()
                    .segments
                    .iter()
                    .any(|it| it.kind == SegmentKind::Door)
                    .then_some(Symbol::Door),
            );
            for (cell, symbol) in faults.iter().filter_map(|fault| chart.symbol_of(fault)) {
                symbols.push(symbol);
                symbols.extend(chart.flood().reaches(cell).then_some(Symbol::Way));
            }
            let labelled = chart.level().markers.iter().filter(|it| it.label.is_some());
            symbols.extend(labelled.map(|marker| Symbol::Marker(marker.kind)));
            symbols.extend(chart.has_diagonal_gaps().then_some(Symbol::DiagonalGap));
        }
        let marks = Mark::ALL.into_iter().filter(|&mark| present[mark as usize]);
        let mut entries: Vec<_> =
            marks.map(|mark| (Swatch::Cell(mark), mark.name().to_owned())).collect();
        entries.extend(Self::heights(charts));
        for symbol in symbols {
            if entries.iter().all(|(_, name)| name != symbol.name()) {
                entries.push((Swatch::Symbol(symbol), symbol.name().to_owned()));
            }
        }
        entries.extend(charts.first().into_iter().flat_map(Self::pictures));
        Self(entries)
    }

    /// For a board that shows line of sight, and perhaps a line that `is_clear` or is not.
    pub fn of_sight(chart: &Chart, is_clear: Option<bool>) -> Self {
        let hidden = colour::mix(PAPER, Sightlines::SHADE.colour, Sightlines::SHADE.opacity);
        let mut entries = vec![
            (Swatch::Plain(Sightlines::VIEWER), "viewer"),
            (Swatch::Plain(PAPER), "seen"),
            (Swatch::Plain(hidden), "hidden"),
        ];
        entries.extend(is_clear.map(|is_clear| {
            (
                Swatch::Plain(Sightlines::line_colour(is_clear)),
                if is_clear { "clear line" } else { "in the way" },
            )
        }));
        let entries = entries.into_iter().map(|(swatch, name)| (swatch, name.to_owned()));
        Self(entries.chain(Self::pictures(chart)).collect())
    }

    /// The entries that the world itself has.
    fn pictures(chart: &Chart) -> impl Iterator<Item = (Swatch, String)> {
        chart.world().legend.iter().map(|entry| {
            let materials = entry.floor.into_iter().chain(entry.sprite);
            let pictures = materials.map(|material| chart.thumbnail(material, 32.0).clone());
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
                add(spawn.name(), &|| chart.thumbnail(icon, 32.0).clone());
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
            match swatch {
                Swatch::Pictures(pictures) => {
                    pictures.iter().for_each(|picture| canvas.picture(square.grown(3), picture))
                }
                Swatch::Symbol(symbol) => symbol.draw(canvas, square.centre(), side as f32 * 0.42),
                Swatch::Plain(rgb) => {
                    canvas.fill(square.grown(1), 0x5a_60_74);
                    canvas.fill(square, *rgb);
                }
                Swatch::Relief(relief) => {
                    canvas.fill(square.grown(1), 0x5a_60_74);
                    canvas.fill(square, 0x90_8c_84);
                    canvas.fill(square.grown(-side / 5), relief.ink());
                }
                Swatch::Contour(contour) => {
                    let size = IVec2::new(side, contour.width(side.into()));
                    canvas.fill(square, PAPER);
                    canvas.fill(Rect::new(square.min + (side - size) / 2, size), contour.colour());
                }
                Swatch::Cell(mark) => {
                    canvas.fill(square.grown(1), 0x5a_60_74);
                    for (start, row) in canvas.rows(square) {
                        for (x, pixel) in (start.x..).zip(row) {
                            *pixel = mark.colour(PAPER, start.with_x(x) - square.min - 3, 8);
                        }
                    }
                }
            }
            canvas.text(
                square.min + IVec2::X * (side + style.gap + 2),
                name,
                style.font,
                Style::FAINT,
            );
        }
    }

    fn places(&self, style: Style, width: i32) -> impl Iterator<Item = IVec2> {
        self.0.iter().scan(IVec2::ZERO, move |next, (_, name)| {
            let length = style.font.height() + style.gap + style.font.width(name);
            if next.x > 0 && next.x + length > width {
                *next = IVec2::new(0, next.y + style.font.height() + style.gap + 4);
            }
            Some(std::mem::replace(next, *next + IVec2::X * (length + 4 * style.gap)))
        })
    }
}
