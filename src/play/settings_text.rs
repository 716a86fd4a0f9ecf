//! Settings as TOML. Only what the player has changed is written, and the rest of the text is kept.

use std::ops::{Range, RangeInclusive};

use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use super::action::ACTIONS;
use super::{Action, Bindings, Key, Settings};
use crate::game::Difficulty;
use crate::render::Camera;
use crate::text::excerpt;

const VERSION: i64 = 1;

/// The most keys for one action: more than a keyboard has.
const MAX_KEYS: usize = 256;

/// Something wrong in the text.
struct Fault {
    span: Option<Range<usize>>,
    message: String,
}

impl Fault {
    fn at(item: &Item, message: impl Into<String>) -> Self {
        Self { span: item.span(), message: message.into() }
    }

    /// In words, with the line of `text` that it is on.
    fn describe(self, text: &str) -> String {
        let start = self.span.map_or(0, |span| span.start);
        let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        format!("is damaged (line {line}: {})", self.message)
    }
}

impl Settings {
    /// Reads settings, or says what is wrong with the text, such as "is damaged (line 2: ...)".
    pub fn from_toml(text: &str) -> Result<Self, String> {
        let document = Document::parse(text).map_err(|error| {
            Fault { span: error.span(), message: error.message().into() }.describe(text)
        })?;
        match document.get("version").and_then(Item::as_integer) {
            Some(version) if version > VERSION => {
                Err(format!("is of version {version}, from a newer cub3d"))
            }
            _ => read(document.as_table()).map_err(|fault| fault.describe(text)),
        }
    }

    /// `text`, with each setting that differs from `before` written into it.
    pub fn to_toml(&self, text: &str, before: &Self) -> Result<String, String> {
        // This also proves that `keys`, if it is there, is a table.
        Self::from_toml(text)?;
        let mut document: DocumentMut = text.parse().map_err(|_| "is damaged")?;
        document.entry("version").or_insert(VERSION.into());
        for ((name, value), (_, earlier)) in self.values().into_iter().zip(before.values()) {
            if value.to_string() != earlier.to_string() {
                set(&mut document[name], value);
            }
        }
        for row in &ACTIONS {
            let keys = self.bindings.keys(row.action);
            if keys != before.bindings.keys(row.action) {
                let names: Array = keys.iter().map(Key::to_string).collect();
                set(&mut document["keys"].or_insert(toml_edit::table())[row.name], names.into());
            }
        }
        Ok(document.to_string())
    }

    fn values(&self) -> [(&'static str, Value); 9] {
        [
            ("sensitivity", self.sensitivity.into()),
            ("invert", self.invert.into()),
            ("fov", self.fov.into()),
            ("fullscreen", self.fullscreen.into()),
            ("fps", i64::from(self.fps).into()),
            ("hud-size", self.hud_size.into()),
            ("volume", self.volume.into()),
            ("difficulty", self.difficulty.name().into()),
            ("vassal-names", self.vassal_names.into()),
        ]
    }
}

/// Replaces a value, and keeps the comment beside it.
fn set(item: &mut Item, mut value: Value) {
    if let Some(earlier) = item.as_value() {
        *value.decor_mut() = earlier.decor().clone();
    }
    *item = value.into();
}

fn read(table: &dyn TableLike) -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    for (name, item) in table.iter() {
        let wrong = |what: &str| Fault::at(item, format!("{name} must be {what}"));
        let switch = || item.as_bool().ok_or_else(|| wrong("true or false"));
        let number = |range: RangeInclusive<f64>| {
            let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
            let expected = || wrong(&format!("a number from {} to {}", range.start(), range.end()));
            number.filter(|number| range.contains(number)).ok_or_else(expected)
        };
        match name {
            "version" if item.as_integer() == Some(VERSION) => {}
            "version" => return Err(wrong(&VERSION.to_string())),
            "sensitivity" => settings.sensitivity = number(Settings::SENSITIVITY_RANGE)?,
            "invert" => settings.invert = switch()?,
            "fov" => settings.fov = number(Camera::FOV_RANGE)?,
            "fullscreen" => settings.fullscreen = switch()?,
            "fps" => settings.fps = number(0.0..=10_000.0)?.ceil() as u32,
            "hud-size" => settings.hud_size = number(Settings::HUD_SIZE_RANGE)?,
            "volume" => settings.volume = number(0.0..=1.0)?,
            "difficulty" => {
                let named = Difficulty::ALL.into_iter().find(|it| item.as_str() == Some(it.name()));
                settings.difficulty =
                    named.ok_or_else(|| wrong(r#""easy", "normal" or "hard""#))?;
            }
            "vassal-names" => settings.vassal_names = switch()?,
            "keys" => {
                settings.bindings = read_keys(item.as_table_like().ok_or(wrong("a table"))?)?;
            }
            _ => return Err(Fault::at(item, format!("there is no setting {}", excerpt(name)))),
        }
    }
    Ok(settings)
}

fn read_keys(table: &dyn TableLike) -> Result<Bindings, Fault> {
    let mut bindings = Bindings::default();
    for (name, item) in table.iter() {
        let unknown = |what: &str, name: &str| {
            Fault::at(item, format!("there is no {what} {}", excerpt(name)))
        };
        let not_a_list = || Fault::at(item, format!(r#"{name} must be a list, like ["W", "Up"]"#));
        let action = Action::named(name).ok_or(unknown("action", name))?;
        let key = |value: &Value| {
            let name = value.as_str().ok_or_else(not_a_list)?;
            Key::named(name).ok_or_else(|| unknown("key", name))
        };
        let list = item.as_array().ok_or_else(not_a_list)?;
        if list.len() > MAX_KEYS {
            return Err(Fault::at(item, format!("{name} has over {MAX_KEYS} keys")));
        }
        let keys: Result<Vec<Key>, Fault> = list.iter().map(key).collect();
        bindings.assign(action, &keys?);
    }
    Ok(bindings)
}
