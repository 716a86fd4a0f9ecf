//! Turns a frontend's keys and mouse into actions, and hands those to the screens.

use glam::{DVec2, IVec2};

use super::screen::Keystroke;
use super::{Action, Key, Layout, Session, Settings};

/// A key that is down.
#[derive(Clone, Copy, Debug)]
pub struct HeldKey {
    key: Key,
    /// What its press began, which its release ends even if the bindings have changed.
    action: Option<Action>,
}

impl Session {
    /// A key went down, or repeated. Returns the action that it is now holding, if any.
    pub fn key_down(&mut self, key: Key) -> Option<Action> {
        let earlier = self.held.iter().find(|held| held.key == key).copied();
        let stroke = self.keystroke(key, earlier.is_some());
        // Only the window that has the focus is sent keys.
        self.run.has_focus = true;
        self.run.is_stale = true;
        let is_taken = self.screens.offer_key(stroke, &mut self.run);
        if let Some(held) = earlier {
            if let Some(action) = held.action.filter(|action| action.repeats()) {
                self.press(action);
            }
            return held.action;
        }
        let actions = if is_taken { Vec::new() } else { self.actions_of(stroke) };
        let action = actions.into_iter().find(|&action| self.screens.offer(action, &mut self.run));
        self.held.push(HeldKey { key, action });
        action
    }

    /// What a key may mean, in the order in which that is tried.
    fn actions_of(&self, Keystroke { key, shortcut, .. }: Keystroke) -> Vec<Action> {
        // Esc closes what is open, whatever it is bound to.
        if key == Key::Escape && self.screens.is_covered() {
            return vec![Action::Quit];
        }
        // In a fight Ctrl is held while walking, but in the editor Ctrl+C must not be taken for C.
        let keys = match shortcut {
            Some(_) if self.run.is_editing() => [shortcut, None],
            _ => [shortcut, Some(key)],
        };
        let bindings = &self.run.settings().bindings;
        let actions = keys.into_iter().flatten().flat_map(|key| bindings.actions(key));
        // Ctrl+Shift+Z redoes, as it does in other programs.
        let is_reversed = shortcut.is_some() && self.is_down(Key::Shift);
        actions
            .map(|it| if it == Action::Undo && is_reversed { Action::Redo } else { it })
            .collect()
    }

    fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.key == key)
    }

    fn keystroke(&self, key: Key, is_repeat: bool) -> Keystroke {
        let key = if key == Key::Enter && self.is_down(Key::Alt) { Key::AltEnter } else { key };
        let bindings = &self.run.settings().bindings;
        let [own_key, _] = bindings.layout.meanings(key, false);
        let shortcut = bindings.layout.shortcut(key).filter(|_| self.is_down(Key::Control));
        Keystroke {
            key: bindings.resolve(key, self.is_down(Key::Shift), self.run.is_editing()),
            own_key,
            shortcut,
            is_repeat,
        }
    }

    /// A key came up.
    pub fn key_up(&mut self, key: Key) {
        let index = self.held.iter().position(|held| held.key == key);
        if let Some(action) = index.and_then(|index| self.held.remove(index).action) {
            self.release(action);
        }
    }

    /// A key went down and came up again.
    pub fn tap_key(&mut self, key: Key) {
        self.key_down(key);
        self.key_up(key);
    }

    /// Begins an action, whichever key it has.
    pub fn press(&mut self, action: Action) {
        self.run.is_stale = true;
        self.screens.offer(action, &mut self.run);
    }

    /// Ends it.
    pub fn release(&mut self, action: Action) {
        self.screens.each().for_each(|screen| screen.release(action));
    }

    /// The captured mouse moved to the right and downwards, by radians at the usual sensitivity.
    pub fn look(&mut self, right: f64, down: f64) {
        let Settings { sensitivity, invert, .. } = *self.run.settings();
        let movement = sensitivity * DVec2::new(right, if invert { down } else { -down });
        if !self.is_paused() {
            self.screens.each().for_each(|screen| screen.look(movement));
        }
    }

    /// The free pointer moved to a pixel of the picture.
    pub fn point(&mut self, pixel: IVec2) {
        self.run.is_stale |= self.screens.each().next_back().is_some_and(|top| top.point(pixel));
    }

    /// The window gained or lost the keyboard. Either way, no key is known to be down any more.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.run.has_focus = has_focus;
        while let Some(held) = self.held.last() {
            self.key_up(held.key);
        }
    }

    /// Keys are given by position from now on, and this is what they type.
    pub fn set_layout(&mut self, layout: Layout) {
        self.run.set_layout(layout);
    }
}
