//! Takes the terminal over, and gives it back as it was however the game ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};

use crate::frontend::signals;

/// Whether the terminal is ours. The panic hook and the guard both try to give it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back when it is dropped.
pub struct TerminalGuard {
    reports_mouse: bool,
}

impl TerminalGuard {
    /// Switches to raw keys and a screen of our own.
    pub fn begin() -> io::Result<Self> {
        // Unwinding would restore the terminal too, but only after the message had been printed on
        // the screen that is then thrown away.
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            give_back();
            usual_hook(info);
        }));
        let guard = Self { reports_mouse: false };
        take().map(|()| guard)
    }

    /// Hands the terminal to the shell, and stops until the shell lets the game go on.
    pub(super) fn suspend(&self) {
        give_back();
        signals::suspend();
    }

    /// Sets the terminal up afresh, after the shell has had it.
    pub(super) fn take_again(&mut self) -> io::Result<()> {
        give_back();
        self.reports_mouse = false;
        take()
    }

    /// Asks for the mouse only while a menu wants it, so that text can be selected at other times.
    pub(super) fn report_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.reports_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
    // Asks for key releases, and for the signs that Shift types. A terminal that has neither
    // ignores this, and Windows always sends both.
    let _ = execute!(io::stdout(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()));
    Ok(())
}

/// Errors are ignored, so that one step that fails does not keep the others from running.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
        let _ = execute!(io::stdout(), DisableMouseCapture);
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
