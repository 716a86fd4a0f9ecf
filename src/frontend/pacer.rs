//! Keeps frames to a rate.
//!
//! The wait comes before input is read. Waiting after it, as minifb's own limiter does, would make
//! every key press a frame older by the time it is drawn.

use std::time::{Duration, Instant};

pub struct Pacer {
    /// When the last frame should have begun.
    due: Instant,
    /// When it did begin.
    began: Instant,
}

impl Pacer {
    /// While nothing changes, input is still read this often.
    const IDLE_PERIOD: Duration = Duration::from_millis(12);

    pub fn start() -> Self {
        Self { due: Instant::now(), began: Instant::now() }
    }

    /// Sleeps until the next frame is due, and returns the seconds since the last one began.
    /// A rate of 0 means no limit.
    pub fn wait(&mut self, frames_per_second: u32, idle: bool) -> f64 {
        let period = Duration::from_secs(1).checked_div(frames_per_second).unwrap_or_default();
        let period = if idle { period.max(Self::IDLE_PERIOD) } else { period };
        // Counting from when a frame was due, not from when sleep ended, keeps the rate exact.
        self.due = Instant::now().max(self.due + period);
        std::thread::sleep(self.due.saturating_duration_since(Instant::now()));
        let before = std::mem::replace(&mut self.began, Instant::now());
        (self.began - before).as_secs_f64()
    }
}
