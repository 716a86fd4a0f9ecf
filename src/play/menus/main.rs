//! The first page of the menu.

use super::keys::KeyMenu;
use super::menu::{Choice, Menu};
use super::restart::RestartMenu;
use super::settings::SettingsMenu;
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::play::{Request, feedback};
use crate::render::hud::{Caption, Page, Row, Tone};

struct Item {
    label: &'static str,
    act: fn(&mut Run) -> Response,
}

const ITEMS: [Item; 9] = [
    Item { label: "Campaign", act: |run| ask(Request::ListCampaign, run) },
    Item { label: "Resume", act: |_| Response::Resume },
    Item { label: "Restart", act: restart },
    Item { label: "Choose a map", act: |run| ask(Request::ListMaps, run) },
    Item { label: "Random dungeon", act: |run| ask(Request::NewDungeon, run) },
    Item { label: "Edit this map", act: |run| ask(Request::Edit { then: None }, run) },
    Item { label: "Settings", act: |_| Response::Open(SettingsMenu.open()) },
    Item { label: "Keys", act: |_| Response::Open(KeyMenu::default().open()) },
    Item { label: "Quit", act: quit },
];

#[derive(Debug)]
pub struct MainMenu;

impl Menu for MainMenu {
    /// Resume, so that Enter twice is a pause.
    const FIRST_CHOICE: usize = 1;

    fn page(&self, _selected: usize, run: &Run) -> Page {
        let mut note = Caption::new(Tone::Plain, "", feedback::title(&run.game.world().name));
        if let Some(objective) = feedback::objective(&run.game) {
            note.add_line(&objective);
        }
        // The last is Quit.
        let offered = if run.can_quit { &ITEMS[..] } else { &ITEMS[..ITEMS.len() - 1] };
        Page {
            title: "Paused".into(),
            rows: offered.iter().map(|item| Row::new(item.label, "")).collect(),
            widths: [18, 0],
            note,
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        if choice == Choice::Accept { (ITEMS[row].act)(run) } else { Response::Handled }
    }
}

fn restart(run: &mut Run) -> Response {
    if run.saved_episode().is_some() {
        return Response::Open(RestartMenu.open());
    }
    run.restart(false);
    Response::Resume
}

fn ask(request: Request, run: &mut Run) -> Response {
    run.requests.push_back(request);
    Response::Handled
}

fn quit(run: &mut Run) -> Response {
    run.is_over = true;
    Response::Handled
}
