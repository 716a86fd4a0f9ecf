//! Makes a map's preview, by playing its first moment.

use std::sync::Arc;

use glam::IVec2;

use super::{Action, MapId, Preview, Session, Settings};
use crate::diagnostic::Severity;
use crate::formats::{Loaded, LoadedMap};
use crate::game::TICK;
use crate::render::Frame;
use crate::render::hud::{Caption, Tone};
use crate::text::count;

/// The key that opens a map of the list with a guess.
pub const GUESS_KEY: char = 'g';

/// Judges a map, and with a `size` draws it too. `guessed` is the same map under `--guess`.
pub fn preview(
    map: MapId,
    loaded: &Loaded,
    guessed: Option<&Loaded>,
    size: Option<IVec2>,
) -> Preview {
    let guessed = guessed.filter(|guessed| guessed.is_ok());
    let verdict = match [Severity::Error, Severity::Warning].map(|it| loaded.count(it)) {
        [0, 0] => "ok".into(),
        [0, warnings] => count(warnings, "warning"),
        [errors, _] => count(errors, "error"),
    };
    let fault = loaded.diagnostics.iter().find(|fault| fault.severity != Severity::Note);
    let faultless = || {
        Caption::new(Tone::Good, "No faults", loaded.map.as_ref().map(describe).unwrap_or_default())
    };
    let mut details = fault.map_or_else(faultless, Caption::from);
    if guessed.is_some() {
        let offer = format!("[{}] opens it with a guess", GUESS_KEY.to_ascii_uppercase());
        details.body = format!("{offer}\n{}", details.body);
    }
    let shown = guessed.unwrap_or(loaded);
    Preview {
        map,
        verdict,
        details,
        picture: size.and_then(|size| first_view(shown, size)),
        can_open: loaded.map.is_some(),
        needs_guess: guessed.is_some(),
    }
}

fn describe(map: &LoadedMap) -> String {
    let (world, size) = (&map.world, map.world.levels[map.world.start.level].tiles.size());
    match world.levels.len() {
        1 => format!("{}, {} x {} cells", world.name, size.x, size.y),
        floors => format!("{}, {floors} floors", world.name),
    }
}

/// The view from the start, or of the first error. Nothing if the map has no world.
fn first_view(loaded: &Loaded, size: IVec2) -> Option<Frame> {
    let map = loaded.map.as_ref()?;
    let settings = Settings { hud_size: 1.5, ..Settings::default() };
    let mut session = Session::new(Arc::clone(&map.world), map.world.start, settings);
    // No captions are wanted in so small a picture.
    session.leave_words_to_frontend(IVec2::ONE);
    if !loaded.is_ok() {
        session.inspect(loaded.diagnostics.clone());
        session.press(Action::NextFault);
        // The jump is made in the game's next step.
        session.advance(2.0 * TICK);
    }
    session.settle();
    let mut frame = Frame::new(size);
    session.draw(&mut frame.canvas());
    Some(frame)
}
