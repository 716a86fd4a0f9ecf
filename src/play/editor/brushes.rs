//! The palette's open page, and the brush that is chosen.

use glam::IVec2;

use super::swatches::{Group, Swatch, palette, swatch_at};
use crate::edit::{Brush, Snapshot, Surface};
use crate::formats::cub::Property;
use crate::play::Action;
use crate::render::hud::{PaletteLayout, PaletteTarget, Style};
use crate::render::{Canvas, Rect};

#[derive(Debug)]
pub struct Brushes {
    pub chosen: Swatch,
    /// An index into [`Group::ALL`].
    page: usize,
    swatches: Vec<Swatch>,
}

impl Brushes {
    /// Begins with the map's own characters, of which the first is the plain wall.
    pub fn new(map: &Snapshot) -> Self {
        let swatches = palette(Group::Map, map);
        Self { chosen: swatches[0].clone(), page: 0, swatches }
    }

    /// Keeps the page of the map's own characters up to date.
    pub fn follow(&mut self, map: &Snapshot) {
        if self.group() == Group::Map {
            self.swatches = palette(Group::Map, map);
        }
    }

    /// Goes some pages on, and round at the end.
    pub fn turn(&mut self, pages: isize, map: &Snapshot) {
        self.page = (self.page as isize + pages).rem_euclid(Group::ALL.len() as isize) as usize;
        self.swatches = palette(self.group(), map);
    }

    fn position(&self) -> Option<usize> {
        self.swatches.iter().position(|swatch| swatch.brush == self.chosen.brush)
    }

    /// Chooses the brush that is some places on, or the page's first if none of its own is chosen.
    pub fn step(&mut self, places: isize) {
        let index = self.position().map_or(0, |index| index as isize + places);
        self.chosen =
            self.swatches[index.rem_euclid(self.swatches.len() as isize) as usize].clone();
    }

    /// Chooses the brush that would paint a cell as it is.
    pub fn sample(&mut self, map: &Snapshot, cell: IVec2) {
        self.chosen = swatch_at(map, cell);
    }

    /// The brush that one of the tools' keys paints with.
    pub fn for_action(&self, action: Action, surface: Surface) -> Brush {
        match action {
            Action::Remove => Brush::Clear,
            Action::Raise => Brush::Raise(surface, 1),
            Action::Lower => Brush::Raise(surface, -1),
            _ => self.chosen.brush.clone(),
        }
    }

    pub fn click(&mut self, target: PaletteTarget, map: &Snapshot) {
        match target {
            PaletteTarget::Tab(page) => self.turn(page as isize - self.page as isize, map),
            PaletteTarget::Swatch(index) => self.chosen = self.swatches[index].clone(),
        }
    }

    /// The open page.
    pub fn group(&self) -> Group {
        Group::ALL[self.page]
    }

    /// Where the open page's parts go. The swatches can change between frames, so it is not to be kept.
    pub fn layout(&self, area: Rect, style: Style) -> PaletteLayout {
        PaletteLayout::new(area, style, Group::ALL.len(), self.swatches.len())
    }

    /// Draws the palette, and with `has_words` names the swatch under the pointer or the chosen one.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &PaletteLayout,
        pointer: Option<IVec2>,
        has_words: bool,
    ) {
        let hovered = pointer.and_then(|pixel| layout.target(pixel));
        layout.draw_panel(canvas);
        for (page, group) in Group::ALL.into_iter().enumerate() {
            let name = if has_words { format!("{group:?}") } else { String::new() };
            layout.draw_tab(canvas, page, &name, page == self.page);
        }
        let mut named = &self.chosen;
        for (index, swatch) in self.swatches.iter().enumerate() {
            let is_hovered = hovered == Some(PaletteTarget::Swatch(index));
            if is_hovered {
                named = swatch;
            }
            let badge = if has_words { badge(&swatch.brush) } else { String::new() };
            let rim = if swatch.brush == self.chosen.brush {
                Some(Style::ACCENT)
            } else {
                is_hovered.then_some(Style::TEXT)
            };
            layout.draw_swatch(canvas, index, &swatch.icon, &badge, rim);
        }
        if has_words {
            layout.draw_name(canvas, &named.name);
        }
    }
}

/// What tells one of the map's characters from others that look the same: itself, and a height.
fn badge(brush: &Brush) -> String {
    let Brush::Character(character, properties) = brush else { return String::new() };
    let heights = [Property::Height, Property::FloorHeight];
    let height = heights.iter().find_map(|height| properties.as_ref()?.0.get(height));
    format!("{character} {}", height.map_or("", String::as_str)).trim_end().to_owned()
}
