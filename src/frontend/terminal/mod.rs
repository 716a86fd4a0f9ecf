//! Plays in a terminal. Each character is an upper half block, and so two pixels.

mod display;
pub mod guard;
mod keyboard;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};

use crossterm::event::{self, Event};
use glam::IVec2;

use self::display::Display;
use self::guard::TerminalGuard;
use self::keyboard::Keyboard;
use super::Host;
use super::pacer::Pacer;
use crate::play::{Action, Key, Session};
use crate::render::hud::{Caption, Tone};

/// More than this floods a slow connection and gains little.
const MAX_FRAME_RATE: u32 = 30;

/// Whether there is a terminal to read keys from and draw on.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Runs the game until the player quits or the process is asked to stop.
pub fn play(session: &mut Session, host: &mut Host, frames_per_second: u32) -> io::Result<()> {
    let guard = TerminalGuard::begin()?;
    let events = listen();
    let (mut keyboard, mut display) = (Keyboard::default(), Display::new());
    let mut pacer = Pacer::new(if frames_per_second == 0 {
        MAX_FRAME_RATE
    } else {
        frames_per_second.min(MAX_FRAME_RATE)
    });
    session.leave_words_to_frontend();
    session.greet(greeting());

    while !session.is_over() && !guard.is_interrupted() {
        let seconds = pacer.wait(false);
        keyboard.let_time_pass(seconds, session);
        for event in events.try_iter() {
            match event? {
                Event::Key(key) => keyboard.deliver(key, session),
                Event::FocusLost => keyboard.release_all(session),
                Event::Resize(..) => display.forget(),
                _ => {}
            }
        }
        host.advance(session, seconds);
        let (columns, rows) = crossterm::terminal::size()?;
        let update = display.update(session, IVec2::new(columns.into(), rows.into()));
        if !update.is_empty() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(update.as_bytes())?;
            stdout.flush()?;
        }
    }
    Ok(())
}

/// Names a help key that types a character, since terminals often keep function keys for themselves.
fn greeting() -> Caption {
    let typed = Action::Help.keys().iter().copied().find(|key| matches!(key, Key::Character(_)));
    let (help, quit) = (typed.unwrap_or(Action::Help.key()), Action::Quit.key());
    Caption::new(Tone::Plain, format!("{help} lists the keys"), format!("{quit} quits"))
}

/// Reads events on a thread of their own. Once a terminal is closed, crossterm never returns from
/// reading it, and the game must still be able to end.
fn listen() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}
