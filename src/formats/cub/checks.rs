//! Reports the faults of a file's name and encoding, and of its grid's characters, players and form.

use super::guess::Guesses;
use super::layout::{OwnCharacter, Start};
use super::{CLASSIC_SIDE, GridLegend, Layout, Meaning, Spacing};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::formats::ReadContext;
use crate::text::{Line, count};

/// Reports what the classic rules forbid in the file's name and encoding.
pub fn file(context: &mut ReadContext<'_>) {
    let (text, report) = (context.text, &mut context.report);
    if context.path.extension().is_some_and(|extension| extension != "cub") {
        report.if_forbidden(Diagnostic::error(
            Code::FileExtension,
            "The extension must be `.cub`, in lower case",
        ));
    }
    if text.has_bom() {
        let message = if text.is_utf16() {
            "The file is UTF-16"
        } else {
            "The file begins with a byte-order mark"
        };
        let fault = Diagnostic::error(Code::Bom, message).at(SourceSpan::point(1, 1));
        report.if_forbidden(fault.help("save it as UTF-8 without a byte-order mark"));
    }
    if let Some(line) = text.lines().find(|line| line.ending.starts_with('\r')) {
        let fault = Diagnostic::error(Code::Crlf, "Lines end in a carriage return")
            .at(SourceSpan::of(line, line.ending));
        report.if_forbidden(fault.help("save the file with Unix (LF) line endings"));
    }
    let non_breaking =
        |line: Line<'_>| Some(SourceSpan::of(line, line.text.matches('\u{a0}').next()?));
    if let Some(span) = text.lines().find_map(non_breaking) {
        let fault = Diagnostic::error(Code::Bom, "The file has non-breaking spaces").at(span);
        report.if_forbidden(fault.help("replace them with ordinary spaces"));
    }
}

/// Reports each character that is not in the classic format, unless the user has `stated` what it is.
pub fn characters(layout: &Layout, stated: &GridLegend, guesses: &Guesses, report: &mut Report) {
    for (&character, &OwnCharacter { meaning, first, count }) in &layout.own_characters {
        let shown = character.escape_debug();
        let fault = |message: String| {
            layout.locate(Diagnostic::error(Code::MapCharacter, message), first).first_of(count)
        };
        if meaning == Meaning::Unknown {
            let guess = guesses.get(&character).map(|guess| guess.meaning);
            let help = advice(character, guess, layout.players.is_empty());
            report.add(fault(format!("Unknown character `{shown}` in the grid")).help(help));
        } else if stated.get(character).is_none() {
            let fault = fault(format!("`{shown}` is not in the classic format"));
            report.if_forbidden(
                fault.help("a classic grid has only 0, 1, spaces and one of N, S, E, W"),
            );
        }
    }
}

/// What to do about an unknown character.
fn advice(character: char, guess: Option<Meaning>, lacks_player: bool) -> String {
    match (character, guess) {
        ('n' | 's' | 'e' | 'w', _) if lacks_player => {
            format!("if this is the player, write `{}`", character.to_ascii_uppercase())
        }
        ('O' | 'o', Some(Meaning::Sprite)) => "if this is floor, write the digit 0".into(),
        ('l' | 'I' | '|', Some(Meaning::Wall)) => "if this is a wall, write the digit 1".into(),
        (_, Some(meaning)) => {
            let legend = GridLegend([(character, meaning)].into());
            format!("if it is as it seems, say so with {}", legend.as_flag())
        }
        (_, None) => "remove it, or say what it is with --legend".into(),
    }
}

/// Reports a grid with no player, or each player after the first.
pub fn players(layout: &Layout, first_row: Line<'_>, report: &mut Report) {
    let Some((first, others)) = layout.players.split_first() else {
        let fault = Diagnostic::error(Code::NoPlayer, "Should have only one player: there is none");
        let fault = fault
            .at(SourceSpan::of(first_row, first_row.text.trim()))
            .label("in the grid that begins here");
        return report.add(fault.help("replace one 0 with N, S, E or W, the way the player faces"));
    };
    let message = format!("Should have only one player: there are {}", layout.players.len());
    for &Start { cell, .. } in others {
        let fault = layout.locate(Diagnostic::error(Code::MultiplePlayers, &message), cell);
        let fault =
            fault.label("another player").also(layout.names.span(first.cell), "the first player");
        report.add(fault.help("keep one, and replace the others with 0"));
    }
}

/// Reports tabs, spacing and size.
pub fn form(layout: &Layout, rows: &[Line<'_>], report: &mut Report) {
    let mut tabs =
        rows.iter().filter_map(|row| Some(SourceSpan::of(*row, row.text.matches('\t').next()?)));
    if let Some(first) = tabs.next() {
        let (rows, each) = (count(tabs.count() + 1, "row"), layout.spacing.describe_tab());
        let message = format!("Tabs in {rows} of the grid: each {each}");
        let fault = Diagnostic::warning(Code::TabInGrid, message).at(first);
        report.warn(fault.help("use spaces: programs differ over tabs"));
    }
    let beginning = SourceSpan::point(rows[0].number, 1);
    if layout.spacing == Spacing::SpacedOut {
        let message = "Every other column is taken to part two cells, and not to be void";
        report.warn(Diagnostic::warning(Code::GuessedClosed, message).at(beginning));
    }
    let size = layout.cells.size();
    if size.max_element() > CLASSIC_SIDE {
        let message = format!(
            "The grid is {} x {}, over the original's {CLASSIC_SIDE} x {CLASSIC_SIDE}",
            size.x, size.y
        );
        let fault = Diagnostic::warning(Code::ClassicSize, message).at(beginning);
        report.warn(fault.help("other cub3D programs may refuse it"));
    }
}
