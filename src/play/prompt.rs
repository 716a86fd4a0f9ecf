//! The words below the crosshair: what a key would do here, or what the thing in view is.

use glam::IVec2;

use super::{Action, Bindings};
use crate::formats::{Identity, Loaded};
use crate::game::{Game, Inventory, Usable};
use crate::render::hud::{Caption, Tone};
use crate::text::printable;
use crate::world::{Hit, Link, LinkKind, Lock};

/// The most lines of a file that are quoted.
const QUOTED_LINES: usize = 3;

/// The most characters of each.
const QUOTED_WIDTH: usize = 56;

/// What the prompt is about. Its words are written only when this changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// Something in reach, and what the player has to use on it.
    Usable(Usable, Inventory),
    /// A leak that could be sealed.
    Leak(IVec2),
    /// Whatever is under the crosshair.
    Crosshair(Option<Hit>),
}

impl Subject {
    pub fn words(self, game: &Game, source: Option<&Loaded>, keys: &Bindings) -> Option<Caption> {
        match self {
            Self::Usable(usable, _) => offer(usable, game, keys),
            Self::Leak(cell) => {
                let (key, place) = (keys.prompt(Action::Seal), game.level().names.describe(cell));
                Some(Caption::new(Tone::Good, format!("[{key}] Seal the leak at {place}"), ""))
            }
            Self::Crosshair(Some(hit)) => Some(identify(&hit, game, source)),
            Self::Crosshair(None) => {
                Some(Caption::new(Tone::Plain, "The sky, or something far off", ""))
            }
        }
    }
}

/// A thing's name, cell and picture, and the lines of the file that make it.
fn identify(hit: &Hit, game: &Game, source: Option<&Loaded>) -> Caption {
    let (world, level) = (game.world(), game.pose().level);
    let identity =
        source.and_then(|it| Some(it.map.as_ref()?.model.identify(world, level, hit, &it.text)));
    let Identity { name, picture, lines } = identity.unwrap_or_default();
    let name = if name.is_empty() { "Added by cub3d".into() } else { name };
    let mut caption = Caption::new(Tone::Plain, printable(&name), "");
    if game.level().tiles.contains(hit.cell) {
        caption.add_line(&printable(&game.level().names.describe(hit.cell)));
    }
    let art = world.materials[hit.material].art.map(|art| format!("@{}", art.name()));
    match (picture.as_deref().map(printable), art) {
        (Some(own), Some(art)) if own != art => caption.add_line(&format!("{own}, drawn as {art}")),
        (Some(own), _) => caption.add_line(&own),
        (None, Some(art)) => caption.add_line(&format!("drawn as {art}")),
        (None, None) => {}
    }
    for number in lines.into_iter().take(QUOTED_LINES) {
        let line = source.and_then(|it| it.text.lines().find(|line| line.number == number));
        caption.add_line(&format!("{number} | {}", quote(line.map_or("", |line| line.text))));
    }
    caption
}

/// The start of a line of the file, made safe to show.
fn quote(line: &str) -> String {
    let line = line.trim().replace('\t', " ");
    match line.char_indices().nth(QUOTED_WIDTH) {
        Some((end, _)) => format!("{}...", printable(&line[..end])),
        None => printable(&line).into(),
    }
}

/// What the use key would do. A secret door does not give itself away.
fn offer(usable: Usable, game: &Game, keys: &Bindings) -> Option<Caption> {
    let words = match usable {
        Usable::Door { lock: Lock::Secret(_), .. } => return None,
        Usable::Door { lock: Lock::Key(colour), .. } if !game.inventory().has_key(colour) => {
            let need = format!("This door needs the {} key", colour.name());
            return Some(Caption::new(Tone::Wary, need, ""));
        }
        Usable::Door { lock: Lock::Key(_), .. } => "Unlock the door",
        Usable::Door { is_open: false, .. } => "Open the door",
        Usable::Door { is_open: true, .. } => "Shut the door",
        Usable::Passage(trigger) => game.level().triggers[trigger].passage()?.prompt.as_deref()?,
        Usable::Chest(_) => "Open the chest",
        Usable::Link(Link { kind: LinkKind::Teleporter, .. }) => "Teleport",
        Usable::Link(Link { to, .. }) if to.level > game.pose().level => "Go up the stairs",
        Usable::Link(_) => "Go down the stairs",
    };
    Some(Caption::new(Tone::Plain, format!("[{}] {words}", keys.prompt(Action::Use)), ""))
}
