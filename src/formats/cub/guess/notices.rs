//! Tells the user what was guessed, and where a guess is all that keeps the map closed.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use super::Guesses;
use super::verdicts::Reason;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::formats::cub::header::Header;
use crate::formats::cub::layout::characters;
use crate::formats::cub::{GridLegend, Layout, Meaning};
use crate::text::{self, Line};

/// Gives the guess as a `--legend` with its reasons, and notes the header lines that were not used.
pub fn announce(guesses: &Guesses, header: &Header, report: &mut Report) {
    note_legend(guesses, report);
    note_unused_lines(guesses, header, report);
}

fn note_legend(guesses: &Guesses, report: &mut Report) {
    let guessed = || guesses.iter().filter(|(_, guess)| guess.reason != Reason::Stated);
    let legend = GridLegend(guessed().map(|(&key, guess)| (key, guess.meaning)).collect());
    let mut groups: BTreeMap<(Meaning, Reason), Vec<String>> = BTreeMap::new();
    for (&character, guess) in guessed() {
        groups.entry((guess.meaning, guess.reason)).or_default().push(format!("`{character}`"));
    }
    if !groups.is_empty() {
        let reasons = groups.into_iter().map(|((meaning, reason), characters)| {
            format!("{}: {}, {}\n", meaning.name(), text::list(characters), in_words(reason))
        });
        let help = String::from_iter(reasons) + "if one is wrong, give your own --legend as well";
        report
            .add(Diagnostic::note(Code::Guess, format!("Guessed {}", legend.as_flag())).help(help));
    }
}

fn note_unused_lines(guesses: &Guesses, header: &Header, report: &mut Report) {
    let pictures = guesses.values().flat_map(|guess| guess.pictures.iter().cloned());
    let standard = header.entries().flat_map(|(key, _)| header.pictures(key));
    let used: BTreeSet<SourceSpan> = pictures.chain(standard).map(|it| it.key_span).collect();
    for line in header.own_lines.iter().filter(|line| !used.contains(&line.entry.key_span)) {
        let fault = Diagnostic::note(Code::UnknownIdentifier, "A line of the header is not used");
        report.add(fault.at(line.entry.key_span));
    }
}

fn in_words(reason: Reason) -> &'static str {
    match reason {
        Reason::Stated => "as you said",
        Reason::Key => "by a key in the header",
        Reason::PictureName => "by a picture's name",
        Reason::Convention => "as in many maps",
        Reason::AgainstVoid => "for standing against the void",
        Reason::InDoorways => "for standing in doorways",
        Reason::InRuns => "for standing in runs",
        Reason::LikeOtherDigits => "like the other digits",
        Reason::Default => "since nothing says otherwise",
    }
}

/// Closes what other programs take for closed: stray spaces become floor, and a door that opens on
/// the void stays shut. Warns of each, and of guessed walls that stand where a leak would be.
pub fn close(layout: &mut Layout, rows: &[Line<'_>], guesses: &Guesses, report: &mut Report) {
    let strays = layout.fill_stray_spaces();
    let message = "Spaces inside the walls are taken for floor, which may hide a leak";
    warn(layout, &strays, message, "by the rules a space is void: write 0 for floor", report);

    let doors: Vec<IVec2> = layout.rim().filter(|&it| layout.cells[it] == Meaning::Door).collect();
    doors.iter().for_each(|&cell| layout.cells[cell] = Meaning::Wall);
    let message = "A door that opens on the void is kept shut, which may hide a leak";
    warn(layout, &doors, message, "by the rules a door is floor: put a wall behind it", report);
    layout.shut_doors = doors;

    check_guessed_walls(layout, rows, guesses, report);
}

/// Warns where the map would leak if the characters that are guessed to be walls were floor.
fn check_guessed_walls(layout: &Layout, rows: &[Line<'_>], guesses: &Guesses, report: &mut Report) {
    let is_guessed_wall = |character: &char| {
        guesses
            .get(character)
            .is_some_and(|it| it.meaning == Meaning::Wall && it.reason != Reason::Stated)
    };
    let walls: Vec<String> =
        guesses.keys().filter(|it| is_guessed_wall(it)).map(|it| format!("`{it}`")).collect();
    if walls.is_empty() {
        return;
    }
    let mut without = layout.clone();
    for (cell, _) in characters(rows, layout.spacing).filter(|(_, it)| is_guessed_wall(it)) {
        without.cells[cell] = Meaning::Floor;
    }
    let reach = layout.reach();
    let hidden: Vec<IVec2> = without.leaking_cells().filter(|&cell| !reach[cell]).collect();
    let message = format!("Taking {} for wall may hide a leak", text::list(walls));
    let help = "if that is wrong, the map is open here; --legend settles it";
    warn(layout, &hidden, &message, help, report);
}

/// One warning for all of some cells, if there are any.
fn warn(layout: &Layout, cells: &[IVec2], message: &str, help: &str, report: &mut Report) {
    if let Some(&first) = cells.first() {
        let fault = layout.locate(Diagnostic::warning(Code::GuessedClosed, message), first);
        report.warn(fault.first_of(cells.len()).with_context(1).help(help));
    }
}
