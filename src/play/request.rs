//! What a session needs from outside itself.

use std::path::PathBuf;

use glam::IVec2;

use super::{Action, MapId};
use crate::game::Progress;
use crate::render::Frame;
use crate::world::Passage;

/// A job for whoever runs a [`Session`](super::Session). Requests are to be answered in order.
/// If loading, saving or forgetting progress fails, the answer is `Session::warn_unsaved`.
#[derive(Debug)]
pub enum Request {
    /// Load the episode that follows the one being played, and give it to `Session::start_episode`.
    LoadNextEpisode,
    /// Load the map that an exit leads to, and give it to `Session::open_map`. At the end of a game
    /// there is none: offer the campaign if that is what has ended, and otherwise the maps.
    FollowExit(Option<PathBuf>),
    /// Load the map that a passage leads to, and give it to `Session::arrive`.
    Travel(Passage),
    /// Give the best result in each level of the campaign to `Session::offer_campaign`.
    ListCampaign,
    /// Give an episode's saved progress to `Session::restore`.
    LoadProgress(i32),
    /// Add to the save.
    SaveProgress {
        /// The episode's number, or [`WHOLE_MAP`](super::WHOLE_MAP).
        episode: i32,
        /// The time so far, and the flags that are new.
        progress: Progress,
    },
    /// Take an episode out of the save.
    ForgetProgress {
        /// The episode's number, or [`WHOLE_MAP`](super::WHOLE_MAP).
        episode: i32,
        /// The save flags of all its actors and exits.
        flags: Vec<String>,
    },
    /// Keep a picture, and say how that went with `Session::announce`.
    SaveScreenshot(Frame),
    /// Keep `Session::settings`. If that fails, say why with `Session::warn_of_settings`.
    SaveSettings,
    /// Give the maps that there are to `Session::offer_maps`.
    ListMaps,
    /// Give a [`preview`](super::preview()) to `Session::show_preview`. This one may be answered late.
    Preview {
        /// Of which map.
        map: MapId,
        /// The size of the picture, if one is wanted.
        size: Option<IVec2>,
    },
    /// Load a map, and give it to `Session::open_map`.
    OpenMap {
        /// Which one.
        map: MapId,
        /// Whether to read it as `--guess` does.
        guess: bool,
    },
    /// Generate a dungeon, and give it to `Session::open_map`.
    NewDungeon,
    /// Call `Session::begin_draft` if the session has no draft, and then `Session::edit`.
    Edit {
        /// What the player wants to do first.
        then: Option<Action>,
    },
    /// Write `Session::draft`, and tell the session how that went.
    SaveDraft,
}

impl Request {
    /// Whether it would lose the changes to the map that is being played.
    pub(super) fn leaves_map(&self) -> bool {
        matches!(self, Self::OpenMap { .. } | Self::FollowExit(Some(_)) | Self::NewDungeon)
    }
}
