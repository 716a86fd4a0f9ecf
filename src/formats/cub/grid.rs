//! Settles how the rows are read: their spacing, and what their characters mean.
//!
//! A guess needs a layout to study, and may then change what the characters mean. So the rows are
//! read once with what is known, and again if the guess adds to that.

use std::collections::BTreeSet;

use super::guess::{self, Guesses};
use super::header::Header;
use super::{GridLegend, Layout, Meaning, Spacing, checks};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::text::Line;

/// The layout, and the guesses that it follows. What the user has `stated` overrules all else.
pub fn read(
    rows: &[Line<'_>],
    header: &Header,
    stated: &GridLegend,
    report: &mut Report,
) -> Result<(Layout, Guesses), Box<Diagnostic>> {
    let Some(&first_row) = rows.first() else {
        let fault = Diagnostic::error(Code::NoMap, "Empty map: there is no grid");
        let help = "end the file with rows of 1 (wall), 0 (floor) and one N, S, E or W";
        return Err(Box::new(fault.help(help)));
    };
    let mut legend = GridLegend([('2', Meaning::Sprite), ('D', Meaning::Door)].into());
    legend.0.extend(header.definitions.iter().map(|(&key, it)| (key, it.meaning())));
    legend.0.extend(&stated.0);
    let mut styled: BTreeSet<char> =
        header.definitions.keys().copied().filter(|&it| stated.get(it).is_none()).collect();

    let mut layout = with_best_spacing(rows, header.is_guessing, &legend, &styled)?;
    // Even without `--guess`, the guesses give advice and tell whether `2` is a door.
    let mut guesses = guess::characters(&layout, rows, header, stated);
    let (first_legend, first_styled) = (legend.clone(), styled.clone());
    if header.is_guessing {
        legend.0.extend(guesses.iter().map(|(&key, guess)| (key, guess.meaning)));
        styled.extend(guesses.iter().filter(|(_, guess)| guess.has_look()).map(|(key, _)| key));
    } else if guesses.get(&'2').is_some_and(|it| it.meaning == Meaning::Door) {
        legend.0.insert('2', Meaning::Door);
    }
    if legend != first_legend || styled != first_styled {
        layout = Layout::read(rows, layout.spacing, &legend, &styled)?;
    }

    checks::characters(&layout, stated, &guesses, report);
    checks::players(&layout, first_row, report);
    checks::form(&layout, rows, report);
    if header.is_guessing {
        guess::announce(&guesses, header, report);
        guess::close(&mut layout, rows, &guesses, report);
    } else {
        guesses.clear();
    }
    Ok((layout, guesses))
}

/// The first reading that is closed, or else the one that leaks least.
fn with_best_spacing(
    rows: &[Line<'_>],
    is_guessing: bool,
    legend: &GridLegend,
    styled: &BTreeSet<char>,
) -> Result<Layout, Box<Diagnostic>> {
    let candidates = Spacing::candidates(rows, is_guessing);
    let mut best = Layout::read(rows, candidates[0], legend, styled)?;
    if candidates.len() == 1 {
        return Ok(best);
    }
    let mut fewest = Leaks::of(&best);
    for &spacing in &candidates[1..] {
        if fewest.reachable == 0 {
            break;
        }
        let Ok(other) = Layout::read(rows, spacing, legend, styled) else { continue };
        let leaks = Leaks::of(&other);
        if leaks < fewest {
            (best, fewest) = (other, leaks);
        }
    }
    Ok(best)
}

/// How many cells of floor touch the void. Those that the player can reach are compared first.
#[derive(PartialEq, PartialOrd)]
struct Leaks {
    reachable: usize,
    anywhere: usize,
}

impl Leaks {
    fn of(layout: &Layout) -> Self {
        Self { reachable: layout.leaking_cells().count(), anywhere: layout.rim().count() }
    }
}
