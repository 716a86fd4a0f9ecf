//! The editor: a draft of the map, and the three screens that work on it.
//!
//! [`EditScreen`] lies over the game, whose walking it keeps. Above it may go the map to paint on,
//! or the palette. The changes themselves are made in [`crate::edit`].

mod brushes;
mod edit_screen;
mod editing;
mod opening;
mod overhead;
mod paint_screen;
mod palette_screen;
mod stroke;
mod swatches;
mod words;

use std::sync::Arc;

use glam::IVec2;

use self::brushes::Brushes;
use self::edit_screen::EditScreen;
use super::Request;
use super::view::View;
use crate::edit::{Draft, Snapshot};
use crate::game::Game;
use crate::render::Canvas;
use crate::render::hud::{Style, Tone};
use crate::render::plan::Viewport;
use crate::text::{excerpt, printable};
use crate::texture::colour::Ink;
use crate::world::Part;

/// How long the cells that a key has changed stay lit, in seconds.
const GLOW_TIME: f64 = 2.5;

/// The most cells that are lit.
const MAX_GLOWING: usize = 400;

/// A way out of the map, which waits while the player is asked about unsaved changes.
#[derive(Debug)]
pub enum Leaving {
    Quit,
    /// To the map that this asks for.
    For(Request),
}

#[derive(Debug)]
pub struct Editor {
    pub draft: Draft,
    /// Whether it is being used, as opposed to the draft being played.
    pub is_open: bool,
    /// Where to go once the draft has been saved.
    pub after_saving: Option<Leaving>,
    /// Whether the player has said that the changes may be lost.
    pub is_discarded: bool,
    /// The version that the game's world is of.
    played: Arc<Snapshot>,
    /// The game that the editor was opened in, until the map is changed.
    interrupted: Option<Game>,
    brushes: Brushes,
    /// Where the map that is painted on was last left.
    viewport: Option<Viewport>,
    /// The cells that sealing, undoing or redoing has changed, which are lit for a while.
    glowing: Vec<IVec2>,
    /// The seconds until they go out.
    glow_left: f64,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            played: Arc::clone(draft.shown()),
            brushes: Brushes::new(draft.shown()),
            interrupted: None,
            viewport: None,
            draft,
            is_open: false,
            after_saving: None,
            is_discarded: false,
            glowing: Vec::new(),
            glow_left: 0.0,
        }
    }

    fn map(&self) -> &Snapshot {
        self.draft.shown()
    }

    pub fn file_name(&self) -> String {
        let name = self.map().loaded().path.file_name().unwrap_or_default().to_string_lossy();
        printable(&excerpt(&name)).into()
    }

    /// The cells that are lit, and their ink, which fades in the last second.
    fn glow(&self) -> (&[IVec2], Ink) {
        let opacity = (255.0 * self.glow_left.min(1.0)) as u32;
        (&self.glowing, Ink::new(Tone::Good.colour(), opacity))
    }

    /// Outlines, in the view, the cells that are lit and the one that a click would paint.
    pub fn draw_marks(&self, canvas: &mut Canvas<'_>, view: &View, game: &Game) {
        let (signs, (cells, ink)) = (view.signs(game, canvas.size()), self.glow());
        if let Some(hit) = view.pick(game) {
            let cell = edit_screen::target(&hit, &self.brushes.chosen.brush, self.map());
            let is_overhead = hit.part == Part::Ceiling;
            signs.outline(canvas, cell, is_overhead, Ink::new(Style::ACCENT, 235));
        }
        cells.iter().for_each(|&cell| signs.outline(canvas, cell, false, ink));
    }
}
