//! A chart with the state of play over it: the player, their view, and what they have found.

use glam::{DVec2, IVec2};

use super::Style;
use crate::diagnostic::Diagnostic;
use crate::render::plan::{BACKGROUND, Chart, Legend, Sightlines, Symbol, Viewport};
use crate::render::{Canvas, Projection, Rect, Renderer};
use crate::texture::{Art, colour};
use crate::world::sight::Area;
use crate::world::{Flood, Grid, Sprite, cell_of};

/// Under and around an elemental wall.
const EMBERS: u32 = 0xb0_30_10;

/// The light on the floor that is in view, and how many wall heights it takes to fade away.
const CONE: u32 = 0xff_a8_00;
const CONE_REACH: f64 = 6.0;

/// The most cells of the way to a fault that are dotted.
const LONGEST_GUIDE: usize = 20_000;

/// What the minimap and the full map both show.
#[derive(Clone, Copy, Debug)]
pub struct MapOverlay<'a> {
    /// The level to show.
    pub chart: &'a Chart,
    /// The faults to mark.
    pub faults: &'a [Diagnostic],
    /// A flood from the fault being sought, which gives the way there from anywhere.
    pub guide: Option<&'a Flood>,
    /// The only cells to show, unless all are known.
    pub explored: Option<&'a Grid<bool>>,
    /// Whether each secret door is shown for what it is. Beyond the end of the list, all are.
    pub known_secrets: &'a [bool],
    /// Line of sight, while that is being shown. It takes the place of the view's cone.
    pub sightlines: Option<Sightlines<'a>>,
    /// The elemental walls that have been placed on a game board.
    pub placed: &'a [Area],
    /// Things to mark, even where the cells are not shown.
    pub pins: &'a [Sprite],
    /// The size of the minimap and the legend.
    pub style: Style,
    /// Whether the full map has its legend.
    pub has_legend: bool,
    /// Whether the player is on this level.
    pub has_player: bool,
    /// What drew the view, whose wall depths give the cone its shape.
    pub renderer: &'a Renderer,
    /// The player's point of view.
    pub projection: Projection,
}

impl MapOverlay<'_> {
    /// Draws the level over the whole canvas. At `zoom` 1 all of it fits. Closer in, the middle is
    /// `pan` cells from the player, and `pan` is cut back to keep the level in view. With `flooded`,
    /// shows the flood after that many steps.
    pub fn draw_full(
        &self,
        canvas: &mut Canvas<'_>,
        legend: &Legend,
        zoom: f64,
        pan: &mut DVec2,
        flooded: Option<u32>,
    ) {
        let (style, size) = (self.style, canvas.size());
        let (line, margin) = (style.font.height(), 4 * style.gap);
        let strip =
            if self.has_legend { legend.height(style, size.x - 2 * margin) + margin } else { 0 };
        let area = Rect::new(IVec2::ZERO, size - IVec2::Y * strip);
        let room = if self.has_legend {
            Rect { min: IVec2::new(line, 3 * line), max: area.max - line }
        } else {
            area.grown(-style.gap)
        };
        let cells = self.chart.level().tiles.size();
        let scale =
            (Viewport::scale_to_fit(cells, room.size()) * zoom).min(f64::from(size.y) / 4.0);
        let viewport = self.panned(room, scale, pan);

        self.chart.draw(&mut canvas.clipped(area), viewport, flooded);
        if self.has_legend {
            self.chart.draw_markers(&mut canvas.clipped(area), viewport, style);
        }
        self.draw_moving_parts(&mut canvas.clipped(area), viewport, self.sightlines.is_none());
        canvas.fill(Rect { min: area.max.with_x(0), max: size }, BACKGROUND);
        let corner = IVec2::new(margin, area.max.y + margin / 2);
        legend.draw(canvas, style, corner, size.x - 2 * margin);
    }

    /// Centres `room` on the player and then pans, but neither so far as to go past the level's edge.
    fn panned(&self, room: Rect, scale: f64, pan: &mut DVec2) -> Viewport {
        let cells = self.chart.level().tiles.size().as_dvec2();
        let half = (room.size().as_dvec2() / scale).min(cells).max(DVec2::ZERO) / 2.0;
        let keep_in_view = |middle: DVec2| middle.clamp(half, cells - half);
        let home = keep_in_view(self.projection.origin);
        let middle = keep_in_view(home + *pan);
        *pan = middle - home;
        Viewport::centred(middle, scale, room)
    }

    /// Draws a game board, which is looked at for its sight and not for the player's view.
    pub fn draw_board(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        self.chart.draw(canvas, viewport, None);
        self.draw_moving_parts(canvas, viewport, false);
    }

    /// Draws all that changes during play, over a chart that does not.
    pub(super) fn draw_moving_parts(
        &self,
        canvas: &mut Canvas<'_>,
        viewport: Viewport,
        has_cone: bool,
    ) {
        let (origin, level) = (self.projection.origin, self.chart.level());
        self.hide_unknown(canvas, viewport);
        self.draw_placed_walls(canvas, viewport);
        for pin in self.pins {
            self.chart.draw_landmark(canvas, viewport, pin);
        }
        if let Some(sightlines) = self.sightlines {
            sightlines.mark(canvas, viewport);
        }
        if !self.has_player {
            return self.chart.draw_faults(canvas, viewport, self.faults);
        }
        if has_cone {
            self.draw_cone(canvas, viewport);
        }
        if let Some(guide) = self.guide {
            let way = guide.way_back(level, cell_of(origin));
            Chart::draw_way(canvas, viewport, way.take(LONGEST_GUIDE));
        }
        self.chart.draw_faults(canvas, viewport, self.faults);
        let radius =
            Chart::symbol_radius(viewport, canvas).max(canvas.size().y as f32 / 110.0) * 1.15;
        let player = Symbol::Player(self.projection.forward.as_vec2());
        player.draw(canvas, viewport.point(origin), radius);
    }

    /// Covers the secret doors and the cells that have not been found, and shades what is out of sight.
    fn hide_unknown(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        for (cells, &is_known) in self.chart.level().secrets.iter().zip(self.known_secrets) {
            if !is_known {
                Chart::draw_as_wall(canvas, viewport, cells);
            }
        }
        if let Some(explored) = self.explored {
            veil(canvas, viewport, explored);
        }
        if let Some(sightlines) = self.sightlines {
            sightlines.shade(canvas, viewport);
        }
    }

    fn draw_placed_walls(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        let flames = self.chart.world().materials.find(Art::Elemental);
        for &wall in self.placed {
            canvas.fill(viewport.pixels(wall.first, wall.last + 1), EMBERS);
            wall.squares().for_each(|it| self.chart.draw_block(canvas, viewport, it, flames));
            Sightlines::frame(canvas, viewport, wall, EMBERS);
        }
    }

    /// Lights the floor that is in view, as far as the walls let the rays go.
    fn draw_cone(&self, canvas: &mut Canvas<'_>, viewport: Viewport) {
        let projection = &self.projection;
        let reach = (CONE_REACH * self.chart.level().scale * viewport.scale) as f32;
        let (eye, forward) = (viewport.point(projection.origin), projection.forward.as_vec2());
        let ends = [0, projection.size.x as usize]
            .map(|column| eye + projection.ray(column).as_vec2() * reach);
        let bounds = Rect::around(eye.min(ends[0]).min(ends[1]), eye.max(ends[0]).max(ends[1]));
        let (width, focal, scale) =
            (projection.size.x as f32, projection.focal as f32, viewport.scale);
        // Each pixel is projected into the view, and is lit if that column's ray went past it.
        canvas.each_pixel(bounds, |at, pixel| {
            let offset = at.as_vec2() + 0.5 - eye;
            let depth = offset.dot(forward);
            let column = width / 2.0 + forward.perp_dot(offset) * focal / depth;
            if depth > 0.0
                && (0.0..width).contains(&column)
                && f64::from(depth) < self.renderer.depth(column as usize) * scale
            {
                let opacity = 170.0 * (1.0 - offset.length() / reach);
                *pixel = colour::mix(*pixel, CONE, opacity as u32);
            }
        });
    }
}

/// Covers all but the `clear` cells.
fn veil(canvas: &mut Canvas<'_>, viewport: Viewport, clear: &Grid<bool>) {
    let cells_per_pixel = viewport.scale.recip();
    for (start, row) in canvas.rows(canvas.area()) {
        let first = viewport.position(start.as_vec2() + 0.5);
        for (step, pixel) in (0..).zip(row) {
            // Truncating is faster than `floor`, and the same for positive numbers, so 1 is added first.
            let cell =
                (first + DVec2::new(f64::from(step) * cells_per_pixel + 1.0, 1.0)).as_ivec2() - 1;
            if clear.get(cell) != Some(&true) {
                *pixel = BACKGROUND;
            }
        }
    }
}
