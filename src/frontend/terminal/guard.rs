//! Takes the terminal over, and gives it back as it was however the game ends.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};

/// Whether the terminal is ours. The panic hook and the guard both try to give it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The signal for a closed terminal. Left alone, it would end the game before progress is saved.
const HANG_UP: &[c_int] = cfg_select! {
    unix => { &[signal_hook::consts::SIGHUP] }
    _ => { &[] }
};

/// Gives the terminal back when it is dropped.
pub struct TerminalGuard {
    interrupted: Arc<AtomicBool>,
}

impl TerminalGuard {
    /// Switches to raw keys and a screen of our own.
    pub fn begin() -> io::Result<Self> {
        let guard = Self { interrupted: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register(signal, Arc::clone(&guard.interrupted))?;
        }
        // Unwinding would restore the terminal too, but only after the message had been printed on
        // the screen that is then thrown away.
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            give_back();
            usual_hook(info);
        }));

        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            DisableLineWrap,
            EnableFocusChange
        )?;
        // Asks for key releases. A terminal that has none ignores this, and Windows always sends them.
        let flags =
            KeyboardEnhancementFlags::all() - KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS;
        let _ = execute!(io::stdout(), PushKeyboardEnhancementFlags(flags));
        Ok(guard)
    }

    /// Whether a signal has asked the process to stop, or the terminal has gone without one.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed) || !io::stdin().is_terminal()
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored, so that one step that fails does not keep the others from running.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
        let _ = execute!(
            io::stdout(),
            DisableFocusChange,
            style::ResetColor,
            EnableLineWrap,
            cursor::Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
