//! What a menu is, and the screen that works any of them by keys or mouse.

use std::fmt::Debug;

use glam::IVec2;

use crate::play::run::Run;
use crate::play::screen::{Keystroke, Response, Screen};
use crate::play::{Action, Key};
use crate::render::hud::{Label, Page, PageLayout, Target};
use crate::render::{Canvas, Frame};

/// What the player did to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Enter, or a click.
    Accept,
    /// Left, or a click on the first half of its value.
    Decrease,
    /// Right.
    Increase,
    /// Delete.
    Reset,
}

/// One page of the menu.
pub trait Menu: Debug + Send + Sized + 'static {
    /// Whether its rows can be chosen. If not, the keys that would select them scroll them.
    const HAS_SELECTION: bool = true;

    /// Whether its values have a lower and a higher end to click on.
    const HAS_ARROWS: bool = false;

    /// The row that is selected when it opens.
    const FIRST_CHOICE: usize = 0;

    /// Whether it is a question, over which no second one is to open.
    const IS_QUESTION: bool = false;

    /// What it shows while this row is selected.
    fn page(&self, selected: usize, run: &Run) -> Page;

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response;

    /// Is offered each key before the screen uses it. Returns whether it took this one.
    fn intercept(&mut self, _stroke: Keystroke, _selected: usize, _run: &mut Run) -> bool {
        false
    }

    /// What it makes of an action that is not for moving through it.
    fn press(&mut self, action: Action) -> Response {
        match action {
            Action::Menu => Response::Resume,
            _ if action.is_global() => Response::Ignored,
            _ => Response::Handled,
        }
    }

    /// Called for each frame, once the page has been laid out.
    fn update(&mut self, _selected: usize, _layout: &PageLayout, _run: &mut Run) {}

    fn picture(&self, _selected: usize) -> Option<&Frame> {
        None
    }

    /// Its screen.
    fn open(self) -> Box<dyn Screen> {
        self.open_at(Self::FIRST_CHOICE)
    }

    fn open_at(self, row: usize) -> Box<dyn Screen> {
        Box::new(MenuScreen { menu: self, selected: row, drawn: None, hovered: None })
    }
}

/// A page as the player last saw it.
#[derive(Debug)]
struct Drawn {
    page: Page,
    layout: PageLayout,
    labels: Vec<Label>,
}

#[derive(Debug)]
struct MenuScreen<M> {
    menu: M,
    /// Without a selection, this is the first row that is shown.
    selected: usize,
    drawn: Option<Drawn>,
    /// What a click would choose.
    hovered: Option<Target>,
}

impl<M: Menu> MenuScreen<M> {
    /// Moves the selection by some rows, past headings. If it `wraps`, it goes round at the ends.
    fn step(&mut self, rows: isize, wraps: bool, run: &Run) -> Response {
        let page = self.menu.page(self.selected, run);
        let choices: Vec<usize> =
            (0..page.rows.len()).filter(|&row| !page.rows[row].is_heading).collect();
        let place = choices.partition_point(|&row| row < self.selected) as isize + rows;
        let count = choices.len() as isize;
        let place = if wraps && M::HAS_SELECTION {
            place.rem_euclid(count)
        } else {
            place.clamp(0, count - 1)
        };
        self.selected = choices[place as usize];
        Response::Handled
    }

    /// The row to scroll to, where `room` rows fit. A list opens with its selection in the middle,
    /// and then moves as little as keeps that in view.
    fn first_shown(&self, page: &Page, room: usize) -> usize {
        let row = self.selected;
        match &self.drawn {
            _ if !M::HAS_SELECTION => row,
            // The first row that can be chosen brings its heading along.
            _ if row == 1 && page.rows[0].is_heading && room > 1 => 0,
            None => row.saturating_sub(room / 2),
            Some(drawn) => drawn.layout.shown.start.clamp((row + 1).saturating_sub(room), row),
        }
    }

    fn click(&mut self, run: &mut Run) -> Response {
        match self.hovered {
            Some(Target::Back) => Response::Close,
            Some(Target::Row { index, is_decrease }) if M::HAS_SELECTION => {
                self.selected = index;
                let choice =
                    if is_decrease && M::HAS_ARROWS { Choice::Decrease } else { Choice::Accept };
                self.menu.choose(index, choice, run)
            }
            _ => Response::Handled,
        }
    }
}

impl<M: Menu> Screen for MenuScreen<M> {
    fn key(&mut self, stroke: Keystroke, run: &mut Run) -> Response {
        if self.menu.intercept(stroke, self.selected, run) {
            return Response::Handled;
        }
        if stroke.shortcut.is_some() {
            return Response::Ignored;
        }
        let screenful = self.drawn.as_ref().map_or(1, |drawn| drawn.layout.shown.len() as isize);
        let choice = match as_arrow(stroke.key, run) {
            Key::Up => return self.step(-1, !stroke.is_repeat, run),
            Key::Down => return self.step(1, !stroke.is_repeat, run),
            Key::WheelUp => return self.step(-1, false, run),
            Key::WheelDown => return self.step(1, false, run),
            Key::PageUp => return self.step(-screenful, false, run),
            Key::PageDown => return self.step(screenful, false, run),
            // Further than any list is long, with room to add the present place.
            Key::Home => return self.step(isize::MIN / 2, false, run),
            Key::End => return self.step(isize::MAX / 2, false, run),
            Key::Left => Choice::Decrease,
            Key::Right => Choice::Increase,
            _ if stroke.is_repeat => return Response::Ignored,
            Key::Click => return self.click(run),
            Key::RightClick => return Response::Close,
            Key::Enter | Key::Character(' ') => Choice::Accept,
            Key::Delete | Key::Backspace => Choice::Reset,
            _ => return Response::Ignored,
        };
        self.menu.choose(self.selected, choice, run)
    }

    fn press(&mut self, action: Action, _run: &mut Run) -> Response {
        self.menu.press(action)
    }

    fn point(&mut self, pixel: IVec2) -> bool {
        let Some(Drawn { page, layout, .. }) = &self.drawn else { return false };
        self.hovered = layout.target(pixel).filter(|&target| match target {
            Target::Row { index, .. } => !page.rows[index].is_heading,
            Target::Back => true,
        });
        match self.hovered {
            Some(Target::Row { index, .. }) if M::HAS_SELECTION => {
                std::mem::replace(&mut self.selected, index) != index
            }
            _ => false,
        }
    }

    fn advance(&mut self, _seconds: f64, run: &mut Run) {
        if let Some(drawn) = &self.drawn {
            self.menu.update(self.selected, &drawn.layout, run);
        }
    }

    fn is_question(&self) -> bool {
        M::IS_QUESTION
    }

    fn is_opaque(&self) -> bool {
        false
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let page = self.menu.page(self.selected, run);
        let mut layout = PageLayout::new(&page, canvas.size(), run.view.character_size);
        let selected = M::HAS_SELECTION.then_some(self.selected);
        layout.scroll_to(self.first_shown(&page, layout.shown.len()), &page);
        self.selected = selected.unwrap_or(layout.shown.start);

        let labels = layout.labels(&page, selected);
        layout.draw(canvas, &labels, selected, page.rows.len());
        layout.draw_picture(canvas, self.menu.picture(self.selected));
        self.drawn = Some(Drawn { page, layout, labels });
    }

    fn labels(&self) -> Option<&[Label]> {
        Some(self.drawn.as_ref().map_or(&[], |drawn| &drawn.labels))
    }
}

/// The walking letters work a menu as the arrows do.
fn as_arrow(key: Key, run: &Run) -> Key {
    let is_letter = matches!(key, Key::Character(character) if character != ' ');
    match run.settings().bindings.actions(key).next().filter(|_| is_letter) {
        Some(Action::Forward) => Key::Up,
        Some(Action::Back) => Key::Down,
        Some(Action::Left) => Key::Left,
        Some(Action::Right) => Key::Right,
        _ => key,
    }
}
