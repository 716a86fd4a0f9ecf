//! The game loop of a window.

use std::time::{Duration, Instant};

use super::GameWindow;
use crate::files;
use crate::frontend::audio::Speaker;
use crate::frontend::event::Event;
use crate::frontend::mouse::Mouse;
use crate::frontend::pacer::Pacer;
use crate::frontend::signals::Flag;
use crate::host::Host;
use crate::play::Session;

/// A still picture is sent again this often, in case the window has been uncovered.
const REFRESH: Duration = Duration::from_millis(500);

/// Runs the game until the player quits, the process is asked to stop, or the display goes.
pub fn play(mut window: GameWindow, session: &mut Session, host: &mut Host) -> Result<(), String> {
    let ending = Flag::for_ending()
        .map_err(|error| format!("cannot catch signals: {}", files::reason(&error)))?;
    let (mut mouse, mut speaker, mut pacer) =
        (Mouse::default(), Speaker::default(), Pacer::start());
    let (mut idle, mut presented, mut has_greeted) = (false, Instant::now(), false);

    while !session.is_over() && !ending.take() {
        let seconds = pacer.wait(session.settings().fps, idle);
        for event in window.poll()? {
            if let Event::Fullscreen(is_fullscreen) = event {
                window.is_fullscreen = is_fullscreen;
            }
            mouse.deliver(event, session);
        }
        // The first events say what the keys are called.
        if !std::mem::replace(&mut has_greeted, true) {
            session.greet(Mouse::greeting(session));
        }
        mouse.end_frame(window.size(), session);
        host.advance(session, seconds);
        speaker.play(session);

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
