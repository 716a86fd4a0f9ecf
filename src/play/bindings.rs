//! Which keys ask for which actions, and what the player's keyboard calls those keys.

use super::action::ACTIONS;
use super::{Action, Key, Layout};

/// The keys of every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: [Vec<Key>; Action::COUNT],
    pub(super) layout: Layout,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keys: ACTIONS.each_ref().map(|row| row.keys.to_vec()), layout: Layout::default() }
    }
}

impl Bindings {
    /// Every key that asks for an action.
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.keys[action as usize]
    }

    /// The actions of a key, in the order in which they are tried.
    pub fn actions(&self, key: Key) -> impl Iterator<Item = Action> {
        let actions = ACTIONS.iter().rev().map(|row| row.action);
        actions.filter(move |&action| self.keys(action).contains(&key))
    }

    /// Gives an action these keys and no others. Returns the actions that they were taken from.
    pub fn assign(&mut self, action: Action, keys: &[Key]) -> Vec<Action> {
        let mut robbed = Vec::new();
        for other in ACTIONS.iter().filter(|row| row.action != action) {
            // Two actions whose usual keys overlap are never wanted at once, so they may share any key.
            let may_share = other.keys.iter().any(|key| action.info().keys.contains(key));
            let held = &mut self.keys[other.action as usize];
            if !may_share && held.extract_if(.., |key| keys.contains(key)).count() > 0 {
                robbed.push(other.action);
            }
        }
        self.keys[action as usize] = keys.to_vec();
        robbed
    }

    /// The key that a press stands for on this keyboard. The editor's keys count only in the editor.
    pub(super) fn resolve(&self, pressed: Key, is_shifted: bool, is_editing: bool) -> Key {
        let meanings = self.layout.meanings(pressed, is_shifted);
        let is_bound = |&key: &Key| self.actions(key).any(|it| is_editing || !it.is_for_editing());
        meanings.into_iter().find(is_bound).unwrap_or(meanings[0])
    }

    /// An action's keys, as they are printed on this keyboard.
    pub fn labels(&self, action: Action) -> impl Iterator<Item = Key> {
        self.keys(action).iter().map(move |&key| {
            // The walking keys are a shape under the hand, so they always go by position.
            let keeps_name = !action.is_walking() && self.works_as_typed(key, action);
            if keeps_name { key } else { self.layout.label(key) }
        })
    }

    /// Whether typing a key's own character has that key's effect on this keyboard. AZERTY has M
    /// where nothing else is bound, so M opens the map there too.
    fn works_as_typed(&self, key: Key, action: Action) -> bool {
        self.layout.0.iter().any(|keycap| {
            [false, true].into_iter().any(|is_shifted| {
                keycap.types(is_shifted) == Some(key)
                    && self.resolve(keycap.position, is_shifted, action.is_for_editing()) == key
            })
        })
    }

    /// The key to name in a prompt.
    pub fn prompt(&self, action: Action) -> String {
        self.labels(action).next().map_or("no key".into(), |key| key.to_string())
    }
}
