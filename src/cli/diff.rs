//! Shows some replaced lines as a unified diff.
//!
//! A file may have millions of lines, so only those around the replacements are compared.

use std::time::Duration;

use similar::TextDiff;
use similar::udiff::UnifiedHunkHeader;

use crate::text::{Replacements, Text};

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 3;

/// Lines that follow one another, before and after.
#[derive(Default)]
struct Stretch {
    /// How many lines are above it.
    above: usize,
    count: usize,
    old: String,
    new: String,
}

/// The diff of a file called `name`; empty if nothing changes.
pub fn unified(name: &str, text: &Text, replacements: &Replacements) -> String {
    let (mut hunks, mut added) = (String::new(), 0);
    for Stretch { above, old, new, .. } in stretches(text, replacements) {
        let changes = TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(&old, &new);
        for hunk in changes.unified_diff().context_radius(CONTEXT).iter_hunks() {
            let (old_start, new_start) = (above, above.saturating_add_signed(added));
            let moved = hunk.ops().iter().map(|change| similar::DiffOp::Replace {
                old_index: change.old_range().start + old_start,
                old_len: change.old_range().len(),
                new_index: change.new_range().start + new_start,
                new_len: change.new_range().len(),
            });
            let header = UnifiedHunkHeader::new(&Vec::from_iter(moved));
            let hunk = hunk.to_string();
            hunks += &format!("{header}\n{}", hunk.split_once('\n').map_or("", |(_, lines)| lines));
        }
        added += changes.new_len() as isize - changes.old_len() as isize;
    }
    if hunks.is_empty() { hunks } else { format!("--- {name}\n+++ {name}\n{hunks}") }
}

fn stretches(text: &Text, replacements: &Replacements) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for line in text.lines() {
        let mut near =
            replacements.range(line.number.saturating_sub(CONTEXT)..=line.number + CONTEXT);
        if near.next().is_none() {
            continue;
        }
        let earlier = stretches.pop_if(|last| last.above + last.count + 1 == line.number);
        let mut stretch =
            earlier.unwrap_or(Stretch { above: line.number - 1, ..Stretch::default() });
        stretch.count += 1;
        stretch.old.extend([line.text, line.ending]);
        let new = replacements.get(&line.number).map_or(Some(line.text), Option::as_deref);
        stretch.new.extend(new.into_iter().flat_map(|new| [new, line.ending]));
        stretches.push(stretch);
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_diff_of_the_whole_files() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..200 {
            let last_ending = if random.bool() { "\n" } else { "" };
            let lines = Vec::from_iter((1..=40).map(|number| number.to_string()));
            let text = Text::from(lines.join("\n") + last_ending);
            let mut replacement = || {
                let line = random.usize(1..=40);
                let kinds = [None, Some(format!("{line}x")), Some(format!("{line}y\n{line}"))];
                (line, random.choice(kinds).unwrap())
            };
            let replacements =
                Replacements::from_iter([replacement(), replacement(), replacement()]);
            let after = String::from_utf8(text.with_lines(&replacements).unwrap()).unwrap();
            let whole = TextDiff::from_lines(&text.string, &after);
            let expected = whole.unified_diff().header("a", "a").to_string();
            assert_eq!(unified("a", &text, &replacements), expected);
        }
    }
}
