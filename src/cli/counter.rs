//! A counter on the terminal, for runs that take a while.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::output;

/// A run that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(300);

/// Wipes its line when it is dropped.
pub struct Counter {
    total: usize,
    /// What is counted, such as "maps".
    things: &'static str,
    done: AtomicUsize,
    /// When it began, if there is a terminal to show it on.
    began: Option<Instant>,
}

impl Counter {
    pub fn new(total: usize, things: &'static str) -> Self {
        Self {
            total,
            things,
            done: AtomicUsize::new(0),
            began: stderr().is_terminal().then(Instant::now),
        }
    }

    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if self.is_showing() {
            output::complain(&format!("\rChecked {done} of {} {}", self.total, self.things));
        }
    }

    fn is_showing(&self) -> bool {
        self.began.is_some_and(|began| began.elapsed() > DELAY)
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        if self.is_showing() {
            output::complain(&format!("\r{:40}\r", ""));
        }
    }
}
