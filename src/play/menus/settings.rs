//! The page of settings.

use super::menu::{Choice, Menu};
use crate::game::Difficulty;
use crate::play::Settings;
use crate::play::run::Run;
use crate::play::screen::Response;
use crate::render::hud::{Caption, Page, Row, Tone};

/// One setting, seen as a number. A switch is 0 or 1.
pub struct Dial {
    label: &'static str,
    help: &'static str,
    /// The values that the menu offers, from the lowest up. The file may hold others.
    stops: &'static [f64],
    get: fn(&Settings) -> f64,
    set: fn(&mut Settings, f64),
    show: fn(f64) -> String,
}

const SWITCH: &[f64] = &[0.0, 1.0];

const DIALS: [Dial; 9] = [
    Dial {
        label: "Mouse sensitivity",
        help: "How fast the mouse turns the view",
        stops: &[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0],
        get: |settings| settings.sensitivity,
        set: |settings, value| settings.sensitivity = value,
        show: percent,
    },
    Dial {
        label: "Invert the mouse",
        help: "Push the mouse away to look down",
        stops: SWITCH,
        get: |settings| settings.invert.into(),
        set: |settings, value| settings.invert = value > 0.0,
        show: on_or_off,
    },
    Dial {
        label: "Field of view",
        help: "The angle across the picture",
        stops: &[50.0, 60.0, 66.0, 72.0, 80.0, 90.0, 100.0, 110.0, 120.0],
        get: |settings| settings.fov,
        set: |settings, value| settings.fov = value,
        show: |degrees| format!("{degrees:.0}°"),
    },
    Dial {
        label: "Fullscreen",
        help: "The window fills the screen",
        stops: SWITCH,
        get: |settings| settings.fullscreen.into(),
        set: |settings, value| settings.fullscreen = value > 0.0,
        show: on_or_off,
    },
    Dial {
        label: "Frame cap",
        help: "Fewer frames spare the battery",
        stops: &[30.0, 60.0, 90.0, 120.0, 144.0, 165.0, 240.0, f64::INFINITY],
        get: |settings| if settings.fps == 0 { f64::INFINITY } else { settings.fps.into() },
        set: |settings, value| settings.fps = if value.is_finite() { value as u32 } else { 0 },
        show: |rate| if rate.is_finite() { format!("{rate} fps") } else { "none".into() },
    },
    Dial {
        label: "HUD size",
        help: "The minimap, hearts and captions",
        stops: &[0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0],
        get: |settings| settings.hud_size,
        set: |settings, value| settings.hud_size = value,
        show: percent,
    },
    Dial {
        label: "Volume",
        help: "How loud the sound is",
        stops: &[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0],
        get: |settings| settings.volume,
        set: |settings, value| settings.volume = value,
        show: percent,
    },
    DIFFICULTY,
    Dial {
        label: "Names of squares",
        help: "On a battle map, Vassal puts the column first",
        stops: SWITCH,
        get: |settings| settings.vassal_names.into(),
        set: |settings, value| settings.vassal_names = value > 0.0,
        show: |value| if value > 0.0 { "Vassal's" } else { "usual" }.into(),
    },
];

pub const DIFFICULTY: Dial = Dial {
    label: "Difficulty",
    help: "How fast and hard enemies strike",
    stops: &[0.0, 1.0, 2.0],
    get: |settings| f64::from(settings.difficulty as u8),
    set: |settings, value| settings.difficulty = Difficulty::ALL[value as usize],
    show: |value| Difficulty::ALL[value as usize].name().into(),
};

impl Dial {
    pub fn row(&self, settings: &Settings) -> Row {
        Row::new(self.label, format!("< {:^8} >", (self.show)((self.get)(settings))))
    }

    pub fn help(&self) -> Caption {
        let words = format!("{}.\nLeft and Right change; Delete resets.", self.help);
        Caption::new(Tone::Plain, "", words)
    }

    /// Moves to the next stop up or down, flips a switch, or resets it.
    pub fn turn(&self, choice: Choice, run: &mut Run) {
        let now = (self.get)(run.settings());
        let mut stops = self.stops.iter().copied();
        let value = match choice {
            Choice::Reset => Some((self.get)(&Settings::default())),
            _ if self.stops == SWITCH => Some(1.0 - now),
            Choice::Decrease => stops.rfind(|&stop| stop < now),
            Choice::Increase | Choice::Accept => stops.find(|&stop| stop > now),
        };
        run.change_settings(|settings| (self.set)(settings, value.unwrap_or(now)));
    }
}

#[derive(Debug)]
pub struct SettingsMenu;

impl Menu for SettingsMenu {
    const HAS_ARROWS: bool = true;

    fn page(&self, selected: usize, run: &Run) -> Page {
        Page {
            title: "Settings".into(),
            rows: DIALS.iter().map(|dial| dial.row(run.settings())).collect(),
            widths: [22, 0],
            note: run.settings_warning.clone().unwrap_or(DIALS[selected].help()),
            note_lines: 2,
            ..Page::default()
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        DIALS[row].turn(choice, run);
        Response::Handled
    }
}

fn percent(value: f64) -> String {
    format!("{:.0}%", 100.0 * value)
}

fn on_or_off(value: f64) -> String {
    if value > 0.0 { "on" } else { "off" }.into()
}
