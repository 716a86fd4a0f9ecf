//! The game loop of a window.

use std::time::{Duration, Instant};

use super::GameWindow;
use super::mouse::Mouse;
use super::platform::Event;
use crate::files;
use crate::frontend::Host;
use crate::frontend::pacer::Pacer;
use crate::frontend::signals::Flag;
use crate::play::{Action, Session};
use crate::render::hud::{Caption, Tone};

/// A still picture is sent again this often, in case the window has been uncovered.
const REFRESH: Duration = Duration::from_millis(500);

/// Runs the game until the player quits, the process is asked to stop, or the display goes.
pub fn play(mut window: GameWindow, session: &mut Session, host: &mut Host) -> Result<(), String> {
    let ending = Flag::for_ending()
        .map_err(|error| format!("cannot catch signals: {}", files::reason(&error)))?;
    let (mut mouse, mut pacer) = (Mouse::default(), Pacer::start());
    let (mut idle, mut presented, mut has_greeted) = (false, Instant::now(), false);

    while !session.is_over() && !ending.take() {
        let seconds = pacer.wait(session.settings().fps, idle);
        for event in window.poll()? {
            mouse.deliver(&event, session);
            deliver(event, &mut window, &mut mouse, session);
        }
        // The first events say what the keys are called.
        if !std::mem::replace(&mut has_greeted, true) {
            session.greet(greeting(session));
        }
        mouse.end_frame(window.size(), session);
        host.advance(session, seconds);

        if !window.set_grab(mouse.grab(session)) {
            mouse.grab_was_refused(session);
        }
        window.set_fullscreen(session.settings().fullscreen);
        window.set_name(&session.game().world().name);
        idle = !session.needs_drawing(window.size());
        if !idle || presented.elapsed() > REFRESH {
            window.present(|canvas| session.draw(canvas))?;
            presented = Instant::now();
        }
    }
    Ok(())
}

/// Passes on the events that are not the mouse's.
fn deliver(event: Event, window: &mut GameWindow, mouse: &mut Mouse, session: &mut Session) {
    match event {
        Event::Down(key) if !key.is_mouse() => mouse.follow(session.key_down(key)),
        Event::Up(key) => session.key_up(key),
        Event::Focus(has_focus) => session.set_focus(has_focus),
        Event::Layout(layout) => session.set_layout(layout),
        Event::Fullscreen(is_fullscreen) => {
            window.is_fullscreen = is_fullscreen;
            session.set_fullscreen(is_fullscreen);
        }
        Event::Close => session.quit(),
        _ => {}
    }
}

fn greeting(session: &Session) -> Caption {
    let [menu, help] =
        [Action::Menu, Action::Help].map(|it| session.settings().bindings.prompt(it));
    let keys = format!("{menu} opens the menu  ·  {help} lists the keys");
    Caption::new(Tone::Plain, "Click to look with the mouse", keys)
}
