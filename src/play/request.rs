//! What a session needs from outside itself.

use crate::game::Progress;
use crate::render::Frame;

/// A job for whoever runs a [`Session`](super::Session). Requests are to be answered in order.
#[derive(Debug)]
pub enum Request {
    /// Load another episode of the same file, and give it to `Session::start_episode`.
    LoadEpisode(i32),
    /// Give an episode's saved progress to `Session::restore`.
    LoadProgress(i32),
    /// Add to the save. Like the other two on progress, a failure goes to `Session::warn_unsaved`.
    SaveProgress {
        /// Whose time is being saved.
        episode: i32,
        /// What has been done.
        progress: Progress,
    },
    /// Take an episode out of the save.
    ForgetProgress {
        /// Whose time is to go.
        episode: i32,
        /// The save flags of all its actors.
        flags: Vec<String>,
    },
    /// Keep a picture, and say how that went with `Session::announce`.
    SaveScreenshot(Frame),
}
