//! Waiting for another process or thread.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Long enough for a heavily loaded machine. Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

/// Tries again and again until there is a result.
#[track_caller]
pub fn poll<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < DEADLINE, "gave up waiting until {what}");
        sleep(Duration::from_millis(20));
    }
}

/// An environment that keeps a game off the speakers of whoever runs the tests.
#[allow(dead_code, reason = "the plain tests start no game")]
pub const NO_SOUND_DEVICE: [(&str, &str); 2] =
    [("PULSE_SERVER", "unix:/nonexistent"), ("ALSA_CONFIG_PATH", "/dev/null")];
