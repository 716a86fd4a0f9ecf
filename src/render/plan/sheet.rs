//! The picture that `plan` writes: a verdict, each level between its rulers, a legend and the faults.

use glam::{IVec2, Vec2};

use super::{BACKGROUND, Chart, Legend, Sightlines, Symbol, Viewport, rulers, severity_colour};
use crate::diagnostic::{self, Diagnostic, Severity};
use crate::render::hud::{Style, Tone};
use crate::render::{Canvas, Frame, Rect};
use crate::text::excerpt;
use crate::texture::font::Font;
use crate::world::{Grid, Spawn, Sprite, centre_of};

/// Faults beyond this many are marked, but not numbered and listed.
const LISTED: usize = 8;

/// The most pixels to a cell, unless a size is asked for.
const LARGEST_SCALE: f64 = 40.0;

/// Large levels get a pixel for each cell, as far as this many pixels a side allows.
const LARGEST_CHART: i32 = 4096;

/// The narrowest that a plan is by itself, so that its words have room.
const LEAST_WIDTH: i32 = 720;

/// The most charts side by side.
const MOST_ACROSS: usize = 4;

/// A plan of a whole world.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    /// The levels to show, side by side. There is at least one.
    charts: &'a [Chart],
    /// The map's faults, errors first.
    faults: &'a [Diagnostic],
    /// An answer about line of sight, shown in place of the verdict and the start.
    sightlines: Option<(&'a str, Sightlines<'a>)>,
    legend: Legend,
}

/// Where the charts go.
struct Spacing {
    style: Style,
    /// Charts across and down.
    panels: IVec2,
    /// The cells that each has room for, with a border in which the outside shows.
    cells: IVec2,
    /// The pixels left of and above each chart.
    gutter: IVec2,
    /// The pixels around the whole.
    margin: i32,
}

impl Spacing {
    /// The pixels that all the charts take at some scale, with their gutters.
    fn charts_size(&self, scale: f64) -> IVec2 {
        ((self.cells.as_dvec2() * scale).ceil().as_ivec2() + self.gutter) * self.panels
    }

    fn header_height(&self) -> i32 {
        self.margin + self.style.font.height() * 3 / 2
    }
}

impl<'a> Sheet<'a> {
    /// The width that a plan usually aims for.
    pub const WIDTH: i32 = 1500;

    /// A plan of at least one level, with the map's faults.
    pub fn new(charts: &'a [Chart], faults: &'a [Diagnostic]) -> Self {
        Self {
            charts,
            faults,
            sightlines: None,
            legend: Legend::new(charts, faults).with_spoilers(charts),
        }
    }

    /// A plan that answers a question about line of sight, in words and on the chart.
    pub fn of_sight(charts: &'a [Chart], headline: &'a str, sightlines: Sightlines<'a>) -> Self {
        let legend =
            Legend::of_sight(&charts[0], sightlines.aim.map(|(_, verdict)| verdict.is_clear));
        Self { charts, faults: &[], sightlines: Some((headline, sightlines)), legend }
    }

    /// The size at which the plan is easiest to read, if it is to be about `width` pixels wide.
    pub fn natural_size(&self, width: i32) -> IVec2 {
        let spacing = self.spacing(width);
        let room = IVec2::splat(width - 2 * spacing.margin) / spacing.panels - spacing.gutter;
        let largest_chart = IVec2::splat(LARGEST_CHART.min(3 * width));
        let least = Viewport::scale_to_fit(spacing.cells, largest_chart).min(1.0);
        let scale = Viewport::scale_to_fit(spacing.cells, room).clamp(least, LARGEST_SCALE);
        let width = (spacing.charts_size(scale).x + 2 * spacing.margin).max(LEAST_WIDTH);
        // The size of the type follows the width, which has changed.
        let spacing = self.spacing(width);
        let words = spacing.header_height() + self.footer_height(&spacing, width);
        IVec2::new(width, spacing.charts_size(scale).y + words)
    }

    /// Draws the plan at a size.
    pub fn draw(&self, size: IVec2) -> Frame {
        let mut frame = Frame::new(size);
        let (canvas, spacing) = (&mut frame.canvas(), self.spacing(size.x));
        canvas.fill(canvas.area(), BACKGROUND);
        let (top, footer) = (spacing.header_height(), self.footer_height(&spacing, size.x));
        let panel = IVec2::new(size.x - 2 * spacing.margin, size.y - top - footer) / spacing.panels;
        let scale = Viewport::scale_to_fit(spacing.cells, panel - spacing.gutter);
        for (index, chart) in (0..).zip(self.charts) {
            let place = IVec2::new(index % spacing.panels.x, index / spacing.panels.x);
            let corner = IVec2::new(spacing.margin, top) + place * panel + spacing.gutter;
            // The border of one cell comes before the level's own corner.
            let viewport = Viewport { origin: corner + scale.ceil() as i32, scale };
            self.draw_chart(canvas, spacing.style, chart, viewport);
        }
        self.draw_header(canvas, &spacing);
        self.draw_footer(canvas, &spacing, size.y - footer);
        frame
    }

    fn spacing(&self, width: i32) -> Spacing {
        let font = Font::fitting((width / 70).min(32));
        let style = Style::from(font);
        // As few rows as will do, filled as evenly as they can be.
        let across = self.charts.len().div_ceil(self.charts.len().div_ceil(MOST_ACROSS));
        let largest =
            self.charts.iter().map(|chart| chart.level().tiles.size()).fold(IVec2::ONE, IVec2::max);
        Spacing {
            style,
            panels: IVec2::new(across as i32, self.charts.len().div_ceil(across) as i32),
            cells: largest + 2,
            gutter: rulers::margin(style) + IVec2::Y * 2 * style.gap,
            margin: font.height(),
        }
    }

    fn footer_height(&self, spacing: &Spacing, width: i32) -> i32 {
        let (style, width) = (spacing.style, width - 2 * spacing.margin);
        let wrapped = self.listed().take(LISTED).map(|fault| lines_of(fault, style, width).len());
        let lines = (wrapped.sum::<usize>() + usize::from(self.listed().count() > LISTED)) as i32;
        let list = lines * (style.font.height() + style.gap) + lines.min(1) * 2 * style.gap;
        self.legend.height(style, width) + list + 2 * spacing.margin
    }

    /// The errors and warnings, of which the first are numbered and listed.
    fn listed(&self) -> impl Iterator<Item = &Diagnostic> {
        self.faults.iter().filter(|fault| fault.severity != Severity::Note)
    }

    /// The words at the top, after the map's name.
    fn verdict(&self) -> (Tone, String) {
        if let Some((headline, sightlines)) = self.sightlines {
            let is_hidden = sightlines.aim.is_some_and(|(_, it)| !it.is_clear);
            return (if is_hidden { Tone::Bad } else { Tone::Good }, headline.into());
        }
        let is_open = self.charts.iter().any(|chart| chart.escape().is_some());
        let state = if is_open { "Not closed" } else { "Closed" };
        let tally = diagnostic::tally(self.faults);
        match self.listed().map(|fault| fault.severity).min() {
            None => (Tone::Good, format!("{state}, no faults")),
            Some(Severity::Error) => (Tone::Bad, format!("{state}, {tally}")),
            Some(_) => (Tone::Wary, format!("{state}, {tally}")),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>, spacing: &Spacing) {
        let world = self.charts[0].world();
        let number = world
            .episode
            .filter(|episode| episode.next.is_some())
            .map(|episode| format!(" {}", episode.number));
        let name = excerpt(&world.name) + &number.unwrap_or_default();
        let (tone, verdict) = self.verdict();
        let (usual, large) =
            (spacing.style.font, Font::fitting(spacing.style.font.height() * 3 / 2));
        let fits =
            large.width(&format!("{name}  {verdict}")) <= canvas.size().x - 2 * spacing.margin;
        let font = if fits { large } else { usual }.bold();
        let corner = IVec2::new(spacing.margin, spacing.margin * 3 / 4);
        canvas.text(corner, &name, font, Style::TEXT);
        let after_name = corner + IVec2::X * (font.width(&name) + 2 * font.advance());
        canvas.text(after_name, &verdict, font, tone.colour());
    }

    fn draw_chart(&self, canvas: &mut Canvas<'_>, style: Style, chart: &Chart, viewport: Viewport) {
        let (level, start) = (chart.level(), chart.world().start);
        let area = viewport.pixels(IVec2::NEG_ONE, level.tiles.size() + 1);
        rulers::draw(canvas, style, level, viewport, area);
        let name = level.names.level_name();
        let title =
            IVec2::new(area.max.x - style.font.width(&name), area.min.y - rulers::margin(style).y);
        canvas.text(title, &name, style.font.bold(), Style::ACCENT);
        chart.draw(&mut canvas.clipped(area), viewport, None);
        if let Some((_, sightlines)) = self.sightlines {
            sightlines.shade(canvas, viewport);
            return sightlines.mark(canvas, viewport);
        }

        let canvas = &mut canvas.clipped(area.grown(style.font.height()));
        self.draw_ways(canvas, chart, viewport);
        draw_spawns(canvas, chart, viewport);
        chart.draw_markers(canvas, viewport, style);
        chart.draw_faults(canvas, viewport, self.faults);
        if chart.index() == start.level {
            let radius = Chart::symbol_radius(viewport, canvas) * 1.1;
            let player = Symbol::Player(start.forward().as_vec2());
            player.draw(canvas, viewport.point(start.position), radius);
        }
        self.draw_numbers(canvas, style, chart, viewport);
    }

    /// Dots the way from the start to each fault. A way ends where it joins an earlier one, or many
    /// far faults would each dot the whole maze.
    fn draw_ways(&self, canvas: &mut Canvas<'_>, chart: &Chart, viewport: Viewport) {
        let mut dotted = Grid::filled(chart.level().tiles.size(), false);
        for (cell, _) in self.listed().filter_map(|fault| chart.symbol_of(fault)) {
            let way = chart.flood().way_back(chart.level(), cell);
            let is_new = |&cell: &IVec2| !std::mem::replace(&mut dotted[cell], true);
            Chart::draw_way(canvas, viewport, way.take_while(is_new));
        }
    }

    /// Puts each listed fault's number above and to the right of its symbol.
    fn draw_numbers(
        &self,
        canvas: &mut Canvas<'_>,
        style: Style,
        chart: &Chart,
        viewport: Viewport,
    ) {
        let radius = Chart::symbol_radius(viewport, canvas);
        for (number, fault) in (1..=LISTED).zip(self.listed()) {
            let Some((cell, _)) = chart.symbol_of(fault) else { continue };
            let beside = viewport.point(centre_of(cell)) + Vec2::new(0.8 * radius, -0.7 * radius);
            let corner = beside.as_ivec2() - IVec2::Y * style.font.height() * 3 / 4;
            draw_number(canvas, style, corner, number, fault.severity);
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas<'_>, spacing: &Spacing, top: i32) {
        let (style, width) = (spacing.style, canvas.size().x - 2 * spacing.margin);
        let mut at = IVec2::new(spacing.margin, top + spacing.margin);
        self.legend.draw(canvas, style, at, width);
        at.y += self.legend.height(style, width) + 3 * style.gap;
        for (number, fault) in (1..=LISTED).zip(self.listed()) {
            draw_number(canvas, style, at, number, fault.severity);
            for line in lines_of(fault, style, width) {
                canvas.text(at + IVec2::X * indent(style), &line, style.font, Style::TEXT);
                at.y += style.font.height() + style.gap;
            }
        }
        if let more @ 1.. = self.listed().count().saturating_sub(LISTED) {
            let words = format!("and {more} more; `cub3d check` lists them");
            canvas.text(at, &words, style.font, Style::FAINT);
        }
    }
}

/// Draws the chests, items and enemies, and beside an enemy what it carries.
fn draw_spawns(canvas: &mut Canvas<'_>, chart: &Chart, viewport: Viewport) {
    let materials = &chart.world().materials;
    for spawn in chart.level().spawns.iter().filter(|spawn| spawn.is_on_maps) {
        let icon = spawn.icon(materials);
        chart.draw_landmark(canvas, viewport, &icon);
        if let Some(item) = spawn.item.filter(|_| spawn.kind.is_enemy()) {
            let carried = Spawn::pickup(item, spawn.cell).icon(materials);
            let beside = Sprite { position: icon.position + 0.6, ..carried };
            chart.draw_landmark(canvas, viewport, &beside);
        }
    }
}

/// How far a fault's words stand from the left of its badge.
fn indent(style: Style) -> i32 {
    style.font.height() + 2 * style.gap
}

/// A fault's place and message, in lines that fit beside its badge in a list of this width.
fn lines_of(fault: &Diagnostic, style: Style, width: i32) -> Vec<String> {
    let words = format!("{}  {}", fault.whereabouts(), fault.message);
    style.wrap(words.trim_start(), width - indent(style)).map(String::from).collect()
}

/// The badge that ties a mark on a chart to its line in the list.
fn draw_number(
    canvas: &mut Canvas<'_>,
    style: Style,
    corner: IVec2,
    number: usize,
    severity: Severity,
) {
    let badge = Rect::new(corner, IVec2::splat(style.font.height()));
    canvas.panel(badge.grown(1), style.gap, BACKGROUND);
    canvas.panel(badge, style.gap, severity_colour(severity));
    let inset = (style.font.height() - style.font.advance()) / 2;
    canvas.text(corner + IVec2::X * inset, &number.to_string(), style.font.bold(), BACKGROUND);
}
