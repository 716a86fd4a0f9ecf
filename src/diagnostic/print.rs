//! Diagnostics as compiler-style text and as JSON.

use std::collections::BTreeMap;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::{Code, Diagnostic, Severity, SourceSpan};
use crate::text::{Text, printable, printable_but};

/// Characters kept to the right of the last caret; the renderer trims further to fit its width.
const KEPT_AFTER_CARET: usize = 200;

/// A line is not quoted for a fault beyond this column: the renderer would measure all before it.
const MAX_QUOTED_COLUMN: usize = 10_000;

/// How many warnings that say the same thing are shown.
const ALIKE_WARNINGS: usize = 3;

/// Renders the faults of one file, each with its source lines and followed by an empty line.
pub fn human(path: &Path, text: &Text, faults: &[Diagnostic], colour: bool) -> String {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let path = path.to_string_lossy();
    let path = printable(&path);
    let lines = quoted_lines(text, faults);
    faults.iter().map(|fault| renderer.render(&[group(&path, &lines, fault)]) + "\n\n").collect()
}

/// The faults worth showing to people, down to the severity `least`, and the guess. Every error is
/// kept, but of those that say the same thing, only a few warnings and one note.
pub fn condensed(faults: &[Diagnostic], least: Severity) -> Vec<Diagnostic> {
    first_few(faults, |fault| match fault.severity {
        _ if fault.severity > least && fault.code != Code::Guess => 0,
        Severity::Error => usize::MAX,
        Severity::Warning => ALIKE_WARNINGS,
        Severity::Note => 1,
    })
}

/// The first error with each message.
pub fn first_of_each_error(faults: &[Diagnostic]) -> Vec<Diagnostic> {
    first_few(faults, |fault| usize::from(fault.severity == Severity::Error))
}

/// The `most` first faults with each message. The last of them says how many more there are.
fn first_few(faults: &[Diagnostic], most: impl Fn(&Diagnostic) -> usize) -> Vec<Diagnostic> {
    let mut chosen = Vec::new();
    for (index, fault) in faults.iter().enumerate() {
        let is_alike =
            |it: &&Diagnostic| (it.severity, &it.message) == (fault.severity, &fault.message);
        let [earlier, later] =
            [&faults[..index], &faults[index + 1..]].map(|it| it.iter().filter(is_alike).count());
        if earlier + 1 == most(fault) && later > 0 {
            let more = format!("and {later} more like this, which `check --json` lists");
            let help = fault.help.iter().cloned().chain([more]).collect::<Vec<_>>().join("\n");
            chosen.push(fault.clone().help(help));
        } else if earlier < most(fault) {
            chosen.push(fault.clone());
        }
    }
    chosen
}

/// One fault as an object of `check --json`.
pub fn json(fault: &Diagnostic) -> Value {
    let mut object = json!({
        "severity": fault.severity,
        "code": fault.code.name(),
        "classic": fault.classic(),
        "message": fault.message,
        "line": fault.line(),
        "column": fault.column(),
    });
    if let Some(site) = &fault.site {
        object["place"] = json!(site.place);
    }
    if let Some(help) = &fault.help {
        object["help"] = json!(help);
    }
    object
}

/// The lines that some fault shows, by number.
fn quoted_lines<'a>(text: &'a Text, faults: &[Diagnostic]) -> BTreeMap<usize, &'a str> {
    let mut wanted = BTreeMap::new();
    for fault in faults {
        for span in fault.span.iter().chain(fault.related.iter().map(|(span, _)| span)) {
            let around = span.line.saturating_sub(fault.context)..=span.line + fault.context;
            wanted.extend(around.map(|number| (number, None)));
        }
    }
    let last = wanted.last_key_value().map_or(0, |(&number, _)| number);
    for line in text.lines().take(last) {
        wanted.entry(line.number).and_modify(|slot| *slot = Some(line.text));
    }
    wanted.into_iter().filter_map(|(number, text)| Some((number, text?))).collect()
}

fn group<'a>(path: &'a str, lines: &BTreeMap<usize, &str>, fault: &'a Diagnostic) -> Group<'a> {
    let level = match fault.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let classic = fault.classic().map(|name| format!(" ({name})")).unwrap_or_default();
    let title = format!("{}{classic}", printable(&fault.message));
    let mut group = Group::with_title(level.primary_title(title).id(fault.code.name()));

    match fault.span.filter(|span| lines.contains_key(&span.line)) {
        None => group = group.element(Origin::path(path)),
        Some(span) if span.column > MAX_QUOTED_COLUMN => {
            group = group.element(Origin::path(path).line(span.line).char_column(span.column));
        }
        Some(span) => {
            let primary = (span, fault.label.as_str(), AnnotationKind::Primary);
            group = group.element(snippet(path, lines, primary, fault.context));
            for (span, label) in
                fault.related.iter().filter(|(span, _)| span.column <= MAX_QUOTED_COLUMN)
            {
                let related = (*span, label.as_str(), AnnotationKind::Context);
                group = group.element(snippet(path, lines, related, 0));
            }
        }
    }
    if let Some(help) = &fault.help {
        group = group.element(Level::HELP.message(printable_but(help, '\n')));
    }
    group
}

fn snippet<'a>(
    path: &'a str,
    lines: &BTreeMap<usize, &str>,
    (span, label, kind): (SourceSpan, &'a str, AnnotationKind),
    context: usize,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let shown = lines.range(span.line.saturating_sub(context)..=span.line + context);
    let first = shown.clone().next().map_or(span.line, |(&number, _)| number);
    let (mut source, mut marked) = (String::new(), 0..0);
    for (&number, text) in shown {
        let kept: String = text.chars().take(span.column + KEPT_AFTER_CARET).collect();
        let kept = printable_but(&kept, '\t');
        if number == span.line {
            let offset = |column: usize| {
                source.len() + kept.char_indices().nth(column - 1).map_or(kept.len(), |(at, _)| at)
            };
            marked = offset(span.column)..offset(span.column + span.length);
        }
        source += &kept;
        source.push('\n');
    }
    let label = (!label.is_empty()).then(|| printable(label));
    let snippet = Snippet::source(source).path(path).line_start(first).fold(false);
    snippet.annotation(kind.span(marked).label(label))
}
