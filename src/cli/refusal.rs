//! What is said of a rejected map: its faults, and the commands that lead on.

use super::output;
use super::typed::TypedFlags;
use crate::diagnostic::{self, Code, Diagnostic, Severity, print};
use crate::formats::Loaded;
use crate::formats::cub::{CubModel, Layout, Meaning};
use crate::text::printable;

/// A map with errors.
pub struct Refusal<'a> {
    pub loaded: &'a Loaded,
    /// The same map under `--guess`, if that was worth trying.
    pub guessed: Option<Loaded>,
}

impl Refusal<'_> {
    /// Whether `--guess` is all that it needs.
    pub fn opens_with_guess(&self) -> bool {
        self.guessed.as_ref().is_some_and(Loaded::is_ok)
    }

    /// The faults down to `least`, and then the advice. `to_guess` is the command that would guess.
    pub fn text<A>(
        &self,
        least: Severity,
        flags: &TypedFlags<A>,
        to_guess: Option<String>,
    ) -> String {
        let Loaded { path, diagnostics, map, .. } = self.loaded;
        let guessed = self.guessed.as_ref().filter(|_| self.opens_with_guess());
        // Most of a dialect's other faults follow from its errors, and go once those are understood.
        let chosen = match guessed {
            Some(_) => print::first_of_each_error(diagnostics),
            None => print::condensed(diagnostics, least),
        };
        let mut text = output::faults(self.loaded, &chosen);
        text += &format!("{} has {}.\n", output::shown(path), diagnostic::tally(diagnostics));
        let mut advise = |what: &str, advice: Option<String>| {
            text.extend(advice.map(|advice| format!("  {what:8} {advice}\n")));
        };
        if let Some(guessed) = guessed {
            let legend = guessed.guess().and_then(|note| note.message.split_once(' '));
            advise("Guess:", legend.map(|(_, flag)| printable(flag).into()));
            advise("Try it:", to_guess);
        }
        advise("See it:", map.as_ref().and_then(|_| flags.command("cub3d --inspect", "", path)));
        advise(
            "Seal it:",
            self.flag_to_seal().and_then(|more| flags.command("cub3d fix", more, path)),
        );
        text + "\n"
    }

    /// What `fix` needs beyond the user's flags. Nothing if it would not help.
    fn flag_to_seal(&self) -> Option<&'static str> {
        let is_leak =
            |fault: &&Diagnostic| matches!(fault.code, Code::MapOpen | Code::MapOpenUnreachable);
        let layout = layout_of(self.loaded)?;
        if !self.loaded.errors().any(|it| is_leak(&it)) || layout.has_void_between_cells() {
            return None;
        }
        let has_only_leaks = |map: &Loaded| map.errors().all(|it| is_leak(&it));
        let walls = |map: &Loaded| layout_of(map).map(|layout| layout.count(Meaning::Wall));
        // The leaks may be a dialect's walls, which `fix` would spoil.
        let is_dialect =
            |guessed: &&Loaded| walls(guessed) > walls(self.loaded) || !has_only_leaks(self.loaded);
        match self.guessed.as_ref().filter(is_dialect) {
            Some(guessed) if guessed.is_ok() => None,
            Some(guessed) if has_only_leaks(guessed) => Some(" --guess"),
            _ => Some(""),
        }
    }
}

fn layout_of(loaded: &Loaded) -> Option<&Layout> {
    Some(&loaded.map.as_ref()?.model_as::<CubModel>()?.layout)
}
