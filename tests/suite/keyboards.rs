//! Keys go by position, and are named as the player's keyboard names them.

use cub3d::internals::play::{Action, Key, Keycap, Layout, Session};

use crate::support::*;

const QWERTY: &str = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/// What each of those keys types, and what it types with Shift where that matters here.
const AZERTY: [&str; 2] = ["&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!", "1234567890°+"];
const DVORAK: [&str; 2] = ["1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz", ""];
const GERMAN: [&str; 2] = ["1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-", "!\"§$%&/()=?`"];
const RUSSIAN: [&str; 2] = ["1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.", ""];

fn playing_on([plain, shifted]: [&str; 2]) -> Session {
    let keycap = |(index, position)| Keycap {
        position: Key::typed(position),
        plain: plain.chars().nth(index),
        shifted: shifted.chars().nth(index),
    };
    let mut session = session(&world(HALL));
    session.set_layout(Layout(QWERTY.chars().enumerate().map(keycap).collect()));
    session
}

/// The action of the key that is where QWERTY has `position`.
fn action_at(session: &mut Session, position: char) -> Option<Action> {
    let action = session.key_down(Key::typed(position));
    session.key_up(Key::typed(position));
    action
}

#[test]
fn the_same_four_keys_walk_on_every_layout() {
    for (layout, names) in
        [(AZERTY, "Z Q S D"), (DVORAK, ", A O E"), (GERMAN, "W A S D"), (RUSSIAN, "W A S D")]
    {
        let mut session = playing_on(layout);
        let actions = ['w', 'a', 's', 'd'].map(|position| action_at(&mut session, position));
        assert_eq!(actions, [Action::Forward, Action::Left, Action::Back, Action::Right].map(Some));
        assert_eq!(help(&mut session)[0], format!("{names}: walk (or Up Down)"));
    }
}

#[test]
fn the_key_that_the_help_names_is_one_that_works() {
    for (layout, action, name, position) in [
        (AZERTY, Action::Map, "M", ';'),
        (DVORAK, Action::Menu, "P", 'r'),
        (DVORAK, Action::Use, ".", 'e'),
        (RUSSIAN, Action::Map, "M", 'm'),
    ] {
        let mut session = playing_on(layout);
        assert_eq!(session.settings().bindings.prompt(action), name);
        assert_eq!(action_at(&mut session, position), Some(action));
    }
}

#[test]
fn signs_go_by_what_is_printed_on_them() {
    let mut session = playing_on(GERMAN);
    session.press(Action::Map);
    assert_eq!(
        [']', '/'].map(|it| action_at(&mut session, it)),
        [Action::ZoomIn, Action::ZoomOut].map(Some)
    );
    session.key_down(Key::Shift);
    assert_eq!(action_at(&mut session, '-'), Some(Action::Help));
}

#[test]
fn a_terminal_gives_only_letters_and_french_and_russian_ones_walk() {
    let mut session = session(&world(HALL));
    let actions = ['z', 'q', 'ц', 'Ы'].map(|letter| action_at(&mut session, letter));
    assert_eq!(actions, [Action::Forward, Action::Left, Action::Forward, Action::Back].map(Some));
}

#[test]
fn alt_and_enter_is_fullscreen_and_enter_alone_the_menu() {
    let mut session = session(&world(HALL));
    session.key_down(Key::Alt);
    session.tap_key(Key::Enter);
    assert!(session.settings().fullscreen && !session.is_paused());
    session.key_up(Key::Alt);
    session.tap_key(Key::Enter);
    session.tap_key(Key::Function(11));
    assert!(!session.settings().fullscreen && session.is_paused());
}
