//! Turns the signals that would end or stop the game into flags, so that it can save first.

#![expect(unsafe_code, reason = "signal-hook can neither read nor lift a handler")]

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, TERM_SIGNALS};

/// Whether a kind of signal has come.
pub struct Flag(Arc<AtomicBool>);

impl Flag {
    /// For the signals that ask the process to end.
    pub fn for_ending() -> io::Result<Self> {
        // `nohup` asks for a hang-up to be ignored.
        let hang_up = (swap_handler(SIGHUP, None).sa_sigaction != libc::SIG_IGN).then_some(SIGHUP);
        Self::new(TERM_SIGNALS.iter().copied().chain(hang_up))
    }

    /// For the signal that asks it to stop for a while.
    pub fn for_suspending() -> io::Result<Self> {
        Self::new([SIGTSTP])
    }

    /// For the signal that it has been stopped, and goes on.
    pub fn for_resuming() -> io::Result<Self> {
        Self::new([SIGCONT])
    }

    fn new(signals: impl IntoIterator<Item = c_int>) -> io::Result<Self> {
        let flag = Arc::default();
        for signal in signals {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(Self(flag))
    }

    /// Whether one has come since this was last asked.
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// Stops the whole job as Ctrl-Z usually does, and returns when the shell lets it go on.
pub fn suspend() {
    let ours = swap_handler(SIGTSTP, None);
    swap_handler(SIGTSTP, Some(&libc::sigaction { sa_sigaction: libc::SIG_DFL, ..ours }));
    // SAFETY: both arguments are plain values. 0 is this process's own group.
    unsafe { libc::kill(0, SIGTSTP) };
    swap_handler(SIGTSTP, Some(&ours));
}

/// Gives a signal's handler, and replaces it if there is a `new` one.
fn swap_handler(signal: c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    // SAFETY: zeros are a valid `sigaction`, and each pointer is null or to a live one. Only the
    // default handler, or one that was there before, is ever put in.
    unsafe {
        let mut old = std::mem::zeroed();
        libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &mut old);
        old
    }
}
