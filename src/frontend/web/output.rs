//! What the script is told. `web/messages.d.ts` has the same types.

use glam::IVec2;
use serde::Serialize;

use super::files::Written;
use super::panel::Panel;
use crate::play::Session;
use crate::render::hud::Captions;
use crate::render::{Canvas, Frame};
use crate::sound::Mixer;
use crate::texture::colour::OPAQUE;

/// What has come of a step.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    /// The address of the picture and its size, unless it is as it was.
    pub picture: Option<(usize, [i32; 2])>,
    /// The address of the samples, left and right by turns.
    pub samples: Option<usize>,
    pub written: Vec<Written>,
    /// What to show beside the view, unless it is as it was.
    pub panel: Option<Panel>,
    /// The words in the picture, for those who have the page read to them: the menu's or else the
    /// news, and where the player stands.
    pub words: [String; 2],
    pub wants_lock: bool,
    pub wants_fullscreen: bool,
    pub frame_cap: u32,
    pub is_covered: bool,
    pub is_in_campaign: bool,
    pub is_armed: bool,
    /// Whether closing the page would lose changes to a map.
    pub has_changes: bool,
}

/// Gives [`Reply::words`].
pub fn words(session: &Session) -> [String; 2] {
    let Captions { banner, notice, prompt, status, .. } = session.captions();
    let lines: Vec<&str> = match session.labels() {
        Some(labels) => labels.iter().map(|label| label.text.as_str()).collect(),
        None => [banner, notice, prompt]
            .into_iter()
            .flatten()
            .flat_map(|it| [&*it.heading, &it.body])
            .collect(),
    };
    [lines.join("\n"), format!("{} {}", status.heading, status.body)]
}

/// The buffers that the script reads.
pub struct Output {
    frame: Frame,
    mixer: Option<Mixer>,
    samples: Vec<[f32; 2]>,
}

impl Output {
    pub fn new() -> Self {
        Self { frame: Frame::new(IVec2::ONE), mixer: None, samples: Vec::new() }
    }

    /// Gives [`Reply::picture`].
    pub fn draw(&mut self, session: &mut Session, size: IVec2) -> Option<(usize, [i32; 2])> {
        let size = size.clamp(IVec2::ONE, IVec2::splat(Canvas::MAX_SIDE));
        if !session.needs_drawing(size) {
            return None;
        }
        self.frame.resize(size);
        let mut canvas = self.frame.canvas();
        session.draw(&mut canvas);
        // A browser's pixels are the bytes R, G, B and A, so red and blue change places.
        for pixel in canvas.pixels_mut() {
            *pixel = (*pixel & 0x00ff_00ff).rotate_left(16) | *pixel & 0xff00 | OPAQUE;
        }
        Some((self.frame.pixels().as_ptr().expose_provenance(), size.into()))
    }

    /// Gives [`Reply::samples`]. What happens before there is a device is never heard.
    pub fn mix(&mut self, session: &mut Session, wanted: Option<(u32, usize)>) -> Option<usize> {
        while let Some(command) = session.next_sound() {
            if let Some(mixer) = &mut self.mixer {
                mixer.apply(command);
            }
        }
        let is_needed = self.mixer.is_some() || session.settings().volume > 0.0;
        let (rate, frames) = wanted.filter(|_| is_needed)?;
        self.samples.resize(frames, [0.0; 2]);
        self.mixer.get_or_insert_with(|| Mixer::new(rate)).fill(&mut self.samples);
        Some(self.samples.as_ptr().expose_provenance())
    }
}
