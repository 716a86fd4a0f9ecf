//! What is said of a rejected map: its faults, and the commands that lead on.

use super::output;
use super::typed::TypedFlags;
use crate::diagnostic::{self, Severity, print};
use crate::export::fix::{self, Reading};
use crate::formats::Loaded;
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
        let more =
            fix::would_help(self.loaded, self.guessed.as_ref()).map(|reading| match reading {
                Reading::Plain => "",
                Reading::Guessed => " --guess",
            });
        advise("Seal it:", more.and_then(|more| flags.command("cub3d fix", more, path)));
        text + "\n"
    }
}
