//! What the script says. `web/messages.d.ts` has the same types.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use crate::play::{Key, Keycap, Layout};

/// How the game begins.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    /// The saves and settings in the browser's storage, by path.
    pub stored: BTreeMap<PathBuf, String>,
    pub seed: u32,
    /// Whether to draw as `--look flat` does.
    pub is_flat: bool,
    /// Whether the player has a finger and no mouse.
    pub is_touch: bool,
}

/// What has happened since the last frame, and what is wanted for this one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub messages: Vec<Message>,
    pub seconds: f64,
    /// The picture's width and height, in the screen's own pixels.
    pub size: [i32; 2],
    /// How many of those make one of the page's.
    pub density: f64,
    /// The sound device's frames a second, and how many it needs now.
    pub sound: Option<(u32, usize)>,
}

/// Something that has happened.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message {
    /// A key or mouse button, named as in the settings file.
    Key {
        name: String,
        is_down: bool,
    },
    /// A control on a touch screen, by the name of its action.
    Action {
        name: String,
        is_down: bool,
    },
    /// What the key at each position types, without Shift and with it.
    Layout(BTreeMap<char, [Option<char>; 2]>),
    Pointer([i32; 2]),
    PointerLeft,
    /// A locked mouse has moved.
    Motion([f64; 2]),
    /// A finger turns the view, by radians.
    Look([f64; 2]),
    Wheel(f64),
    Focus(bool),
    Fullscreen(bool),
    /// The player has taken the pointer back, with an Esc that the browser keeps to itself.
    Unlocked,
    LockRefused,
    /// Another tab has written a save or the settings.
    Stored {
        path: PathBuf,
        text: String,
    },
    Files(Vec<Dropped>),
    /// The text pane now holds this, which began as that revision of the panel's text.
    Typed {
        text: String,
        revision: u32,
    },
    /// A fault has been picked, by its place in the list.
    Fault(usize),
    Command(Command),
}

/// A file that the player has dropped or chosen. The script keeps its contents.
#[derive(Deserialize)]
pub struct Dropped {
    pub path: PathBuf,
    pub id: u32,
    pub length: u64,
}

/// What the page's buttons do.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Campaign,
    Maps,
    New,
    Seal,
    Guess,
    Download,
    /// The page is hidden, and may be closed without another word.
    SaveProgress,
}

/// The keyboard that a [`Message::Layout`] describes.
pub fn layout(keycaps: BTreeMap<char, [Option<char>; 2]>) -> Layout {
    let keycap = |(position, [plain, shifted]): (char, [Option<char>; 2])| Keycap {
        position: Key::typed(position),
        plain,
        shifted,
    };
    Layout(keycaps.into_iter().map(keycap).collect())
}
