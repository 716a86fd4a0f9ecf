//! What the player sees at an exit: how they did, and the way on.

use super::menu::{Choice, Menu};
use crate::game::Totals;
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::play::{Request, feedback};
use crate::render::hud::{Caption, Page, Row, Style, Tone};
use crate::world::Exit;

/// The page for the exit that has been reached.
#[derive(Debug)]
pub struct TallyMenu(pub Exit);

impl Menu for TallyMenu {
    /// "Go on", which is below three counts, the time and a gap.
    const FIRST_CHOICE: usize = 5;

    fn page(&self, _selected: usize, run: &Run) -> Page {
        let Totals { kills, treasures, secrets, seconds, .. } = run.game.totals();
        let fact = |label: &str, value: String, colour: u32| Row {
            value,
            colours: [Style::TEXT, colour],
            ..Row::heading(label)
        };
        let counts = [("Kills", kills), ("Treasure", treasures), ("Secrets", secrets)].map(
            |(label, tally)| {
                let colour =
                    if tally.done == tally.total { Tone::Good.colour() } else { Style::ACCENT };
                fact(label, tally.to_string(), colour)
            },
        );
        let title = match self.0.to {
            Some(_) => format!("{} is behind you", feedback::title(&run.game.world().name)),
            None => "The end".into(),
        };
        let rest = [
            fact("Time", feedback::clock(seconds), Style::ACCENT),
            Row::heading(""),
            Row::new("Go on", ""),
        ];
        Page {
            title,
            rows: counts.into_iter().chain(rest).collect(),
            widths: [40, 12],
            note: Caption::new(
                Tone::Plain,
                "",
                feedback::with_keys(&self.0.words, &run.settings().bindings),
            ),
            ..Page::default()
        }
    }

    fn choose(&mut self, _row: usize, choice: Choice, run: &mut Run) -> Response {
        if choice != Choice::Accept {
            return Response::Handled;
        }
        run.requests.push_back(Request::FollowExit(self.0.to.clone()));
        Response::Close
    }
}
