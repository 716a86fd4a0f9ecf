//! Turns Ctrl-C and the closing of the console into a flag, so that the game can save first.

#![expect(unsafe_code, reason = "a call to Win32")]

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Runs on a thread of its own. If it returned, a closing console would end the process at once.
extern "system" fn note_ending(_kind: u32) -> BOOL {
    IS_ENDING.store(true, Ordering::Relaxed);
    loop {
        std::thread::park();
    }
}

/// Whether a kind of signal has come. Windows has none for suspending.
pub struct Flag(Option<&'static AtomicBool>);

impl Flag {
    pub fn for_ending() -> io::Result<Self> {
        // SAFETY: the handler is a function, which lives as long as the process.
        match unsafe { SetConsoleCtrlHandler(Some(note_ending), 1) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self(Some(&IS_ENDING))),
        }
    }

    pub fn for_suspending() -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn for_resuming() -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn take(&self) -> bool {
        self.0.is_some_and(|flag| flag.swap(false, Ordering::Relaxed))
    }
}

pub fn suspend() {}
