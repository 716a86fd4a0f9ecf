//! The campaign's levels, with how the player did in each. Finishing one opens the next.

use super::menu::{Choice, Menu};
use super::settings::DIFFICULTY;
use crate::formats::CAMPAIGN;
use crate::game::Totals;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::play::{MapId, feedback};
use crate::render::hud::{Caption, Page, Row, Style, Tone};

const TITLE: &str = "The Long Winter";
const STORY: &str =
    "A lich on the summit has stopped the year. Climb the mountain, and start it again.";

/// The best result in each level.
#[derive(Debug)]
pub struct CampaignMenu(Vec<Option<Totals>>);

impl CampaignMenu {
    /// Its screen, at the first level that has not been finished.
    pub fn open_at_next_level(results: Vec<Option<Totals>>) -> Box<dyn Screen> {
        let next = results.iter().position(Option::is_none).unwrap_or(0);
        Self(results).open_at(next)
    }

    /// Whether the level before it has been finished, or any later one.
    fn is_open(&self, level: usize) -> bool {
        level == 0 || self.0[level - 1..].iter().any(Option::is_some)
    }

    /// The best results added up, once every level has one.
    fn sum(&self) -> Option<Totals> {
        self.0.iter().copied().reduce(|a, b| Some(a? + b?))?
    }

    fn row(&self, level: usize) -> Row {
        let name = CAMPAIGN[level]
            .trim_start_matches("campaign/")
            .trim_end_matches(".cub")
            .replace('-', "  ");
        match self.0[level] {
            Some(best) => Row {
                colours: [Style::TEXT, Tone::Good.colour()],
                ..Row::new(name, feedback::clock(best.seconds))
            },
            None if self.is_open(level) => {
                Row::new(name, if level == 0 { "begin" } else { "go on" })
            }
            None => Row { colours: [Style::FAINT; 2], ..Row::new(name, "") },
        }
    }
}

impl Menu for CampaignMenu {
    const HAS_ARROWS: bool = true;

    fn page(&self, selected: usize, run: &Run) -> Page {
        let plain = |words: String| Caption::new(Tone::Plain, "", words);
        // The only row that can be chosen below the levels is the difficulty.
        let note = match self.0.get(selected) {
            None => DIFFICULTY.help(),
            Some(Some(Totals { kills, treasures, secrets, .. })) => {
                plain(format!("Your best: kills {kills}, treasure {treasures}, secrets {secrets}."))
            }
            Some(None) if self.is_open(selected) => plain(STORY.into()),
            Some(None) => plain("Finish the level before it first.".into()),
        };
        let levels = (0..self.0.len()).map(|level| self.row(level));
        let sums = self.sum().map(|Totals { kills, treasures, secrets, seconds, .. }| {
            [
                Row::heading(format!("In all: {}, kills {kills},", feedback::clock(seconds))),
                Row::heading(format!("treasure {treasures}, secrets {secrets}")),
            ]
        });
        let rows = levels.chain([Row::heading(""), DIFFICULTY.row(run.settings())]);
        Page {
            title: if sums.is_some() { format!("{TITLE} is over") } else { TITLE.into() },
            rows: rows.chain(sums.into_iter().flatten()).collect(),
            widths: [28, 0],
            note,
            note_lines: 2,
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        match CAMPAIGN.get(row) {
            None => DIFFICULTY.turn(choice, run),
            Some(path) if choice == Choice::Accept && self.is_open(row) => {
                run.open_map(MapId::BuiltIn(path), false)
            }
            Some(_) => {}
        }
        Response::Handled
    }
}
