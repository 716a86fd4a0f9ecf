//! Plays in a terminal. Each character is an upper half block, and so two pixels.

mod display;
pub mod guard;
mod keyboard;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};

use crossterm::event::{self, Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use glam::IVec2;

use self::display::Display;
use self::guard::TerminalGuard;
use self::keyboard::{Keyboard, is_control};
use super::audio::Speaker;
use super::pacer::Pacer;
use super::signals::Flag;
use crate::host::Host;
use crate::play::{Action, Key, Session};
use crate::render::hud::{Caption, Tone};

/// More than this floods a slow connection and gains little.
const MAX_FRAME_RATE: u32 = 30;

/// Whether the terminal acts on escape sequences. On Windows, asking turns them on.
pub fn has_escapes() -> bool {
    cfg_select! {
        windows => { crossterm::ansi_support::supports_ansi() }
        _ => { std::env::var_os("TERM").is_none_or(|term| term != "dumb") }
    }
}

/// Whether there is a terminal to read keys from and draw on.
pub fn is_available() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && has_escapes()
}

/// Runs the game until the player quits or the process is asked to stop.
pub fn play(session: &mut Session, host: &mut Host) -> io::Result<()> {
    let (ending, suspending) = (Flag::for_ending()?, Flag::for_suspending()?);
    let resuming = Flag::for_resuming()?;
    let mut guard = TerminalGuard::begin()?;
    let events = listen();
    let (mut keyboard, mut display, mut pacer) = (Keyboard::new(), Display::new(), Pacer::start());
    let mut speaker = Speaker::default();
    session.greet(greeting(session));

    // A terminal may be closed without any signal being sent.
    while !session.is_over() && !ending.take() && io::stdin().is_terminal() {
        let seconds = pacer.wait(frame_rate(session), false);
        keyboard.let_time_pass(seconds, session);
        let mut suspends = suspending.take();
        for event in events.try_iter() {
            match event? {
                Event::Key(key) if is_control(key, KeyCode::Char('c')) => session.quit(),
                Event::Key(key) if is_control(key, KeyCode::Char('z')) => suspends = true,
                Event::Key(key) => keyboard.deliver(key, session),
                Event::Mouse(mouse) => deliver_mouse(mouse, &display, session),
                Event::FocusLost => keyboard.set_focus(false, session),
                Event::FocusGained => keyboard.set_focus(true, session),
                Event::Resize(..) => display.forget(),
                Event::Paste(_) => {}
            }
        }
        if suspends {
            host.save_now(session);
            guard.suspend();
        }
        let has_resumed = resuming.take();
        if has_resumed || suspends {
            guard.take_again()?;
            keyboard.set_focus(true, session);
            display.forget();
            pacer = Pacer::start();
        }
        host.advance(session, seconds);
        speaker.play(session);
        guard.report_mouse(session.needs_pointer())?;
        show(&mut display, session)?;
    }
    Ok(())
}

fn frame_rate(session: &Session) -> u32 {
    match session.settings().fps {
        0 => MAX_FRAME_RATE,
        limit => limit.min(MAX_FRAME_RATE),
    }
}

/// Draws a frame, and sends the terminal whatever has changed.
fn show(display: &mut Display, session: &mut Session) -> io::Result<()> {
    let (columns, rows) = crossterm::terminal::size()?;
    let update = display.update(session, IVec2::new(columns.into(), rows.into()));
    if !update.is_empty() {
        let mut stdout = io::stdout().lock();
        stdout.write_all(update.as_bytes())?;
        stdout.flush()?;
    }
    Ok(())
}

/// Names a help key that types a character, since terminals often keep function keys for themselves.
fn greeting(session: &Session) -> Caption {
    let bindings = &session.settings().bindings;
    let typed = bindings.labels(Action::Help).find(|key| matches!(key, Key::Character(_)));
    let help = typed.map_or(bindings.prompt(Action::Help), |key| key.to_string());
    let menu = bindings.prompt(Action::Menu);
    Caption::new(Tone::Plain, format!("{menu} opens the menu"), format!("{help} lists the keys"))
}

fn deliver_mouse(event: MouseEvent, display: &Display, session: &mut Session) {
    let key = |button: MouseButton| match button {
        MouseButton::Left => Key::Click,
        MouseButton::Middle => Key::MiddleClick,
        MouseButton::Right => Key::RightClick,
    };
    match event.kind {
        MouseEventKind::ScrollUp => return session.tap_key(Key::WheelUp),
        MouseEventKind::ScrollDown => return session.tap_key(Key::WheelDown),
        _ => session.point(display.pixel(IVec2::new(event.column.into(), event.row.into()))),
    }
    match event.kind {
        // Once a click has closed a menu, the mouse is no longer reported and no release would come.
        // So in a menu a click is a tap, and only the editor's strokes hold the button.
        MouseEventKind::Down(button) if session.labels().is_some() => session.tap_key(key(button)),
        MouseEventKind::Down(button) => _ = session.key_down(key(button)),
        MouseEventKind::Up(button) => session.key_up(key(button)),
        _ => {}
    }
}

/// Reads events on a thread of their own. Once a terminal is closed, crossterm never returns from
/// reading it, and the game must still be able to end.
fn listen() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}
