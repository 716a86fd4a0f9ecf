//! Reads `dungeons.dat`: sorts its groups into dungeons by their names, and checks what concerns
//! the whole file. The keys of each group are read by a [`Draft`].

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use super::draft::Draft;
use super::dungeon::{DUNGEONS, Dungeon, FLOORS};
use super::focus::Focus;
use super::groups::{self, Group};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, excerpt};

/// The dungeons in the order of their numbers, and the one in focus, which is the first if none is
/// `chosen`. Nothing if there is none to play.
pub fn dungeons(
    text: &Text,
    chosen: Option<i32>,
    report: &mut Report,
) -> Option<(Vec<Dungeon>, Focus)> {
    let (groups, strays) = groups::read(text, report)?;
    if !groups.iter().any(|group| group.name.starts_with("dungeon_")) {
        report.add(refusal(groups.first().map(|group| group.span).or(strays.first().copied())));
        return None;
    }
    for span in strays {
        let message = "This line is not `[group]` or `key = value`";
        report.add(Diagnostic::error(Code::BadLine, message).at(span));
    }

    let is_floor =
        |group: &&Group<'_>| matches!(subject(&group.name), Some((_, Subject::Floor(_))));
    let first = groups.iter().filter(is_floor).filter_map(Group::dungeon).min();
    let focus = chosen.map_or(Focus::First(first.unwrap_or_default()), Focus::Chosen);
    let drafts = drafts(&groups, focus, report);
    check_variables(drafts.values().flat_map(Draft::variables), focus, report);
    let finish = |(number, draft): (i32, Draft<'_>)| draft.finish(number, focus, report);
    let dungeons: Vec<Dungeon> = drafts.into_iter().filter_map(finish).collect();
    if dungeons.is_empty() && report.error_count() == 0 {
        let fault = Diagnostic::error(Code::NoMap, "The file declares no floor");
        report.add(fault.help("add a group like [dungeon_1.floor_0], with width and height"));
    }
    (!dungeons.is_empty()).then_some((dungeons, focus))
}

/// The error for a file with no dungeon's group. `content` is where it has anything else.
fn refusal(content: Option<SourceSpan>) -> Diagnostic {
    let fault = match content {
        None => Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"),
        Some(_) => Diagnostic::error(Code::NotSolarus, "This is not a Solarus dungeon file"),
    };
    fault.at(content).help("dungeons.dat has groups like [dungeon_1.floor_0]")
}

/// What a group's name says that it is.
enum Subject {
    Floor(i64),
    Marker { is_boss: bool },
}

/// The dungeon's number and the subject, from a name such as `dungeon_1.floor_0` or
/// `dungeon_1.map_25.chest_3`. A map, a chest or a boss needs no number.
fn subject(name: &str) -> Option<(i64, Subject)> {
    let parts: Vec<&str> = name.splitn(4, '.').collect();
    let numbered =
        |part: &str, word: &str| part.strip_prefix(word)?.strip_prefix('_')?.parse::<i64>().ok();
    let is = |part: &str, word: &str| part == word || numbered(part, word).is_some();
    let subject = match parts[1..] {
        [floor] => Subject::Floor(numbered(floor, "floor")?),
        [map, thing] if is(map, "map") && (is(thing, "boss") || is(thing, "chest")) => {
            Subject::Marker { is_boss: is(thing, "boss") }
        }
        _ => return None,
    };
    Some((numbered(parts[0], "dungeon")?, subject))
}

/// Sorts the groups by dungeon.
fn drafts<'a>(
    groups: &'a [Group<'a>],
    focus: Focus,
    report: &mut Report,
) -> BTreeMap<i32, Draft<'a>> {
    let mut drafts: BTreeMap<i32, Draft> = BTreeMap::new();
    for group in groups {
        check_repeats(group, focus, report);
        let Some((dungeon, subject)) = subject(&group.name) else {
            if group.name.starts_with("dungeon") {
                focus.warn_about(group, unknown_group(group), report);
            }
            continue;
        };
        let Some(dungeon) = within(dungeon, DUNGEONS, "dungeon", group, report) else { continue };
        let draft = drafts.entry(dungeon).or_default();
        match subject {
            Subject::Floor(floor) => {
                if let Some(floor) = within(floor, FLOORS, "floor", group, report) {
                    draft.add_floor(floor, group);
                }
            }
            Subject::Marker { is_boss } => draft.add_marker(group, is_boss, focus, report),
        }
    }
    drafts
}

/// A number in a group's name, or nothing once it has been reported as out of range.
fn within(
    number: i64,
    range: RangeInclusive<i32>,
    what: &str,
    group: &Group<'_>,
    report: &mut Report,
) -> Option<i32> {
    let number = i32::try_from(number).ok().filter(|number| range.contains(number));
    if number.is_none() {
        let message =
            format!("A {what}'s number must be from {} to {}", range.start(), range.end());
        report.add(Diagnostic::error(Code::OutOfRange, message).at(group.span));
    }
    number
}

fn unknown_group(group: &Group<'_>) -> Diagnostic {
    let message = format!("[{}] is ignored", excerpt(&group.name));
    Diagnostic::warning(Code::UnknownGroup, message).at(group.span).help(
        "groups are [dungeon_D.floor_F], [dungeon_D.map_M.chest_N] and [dungeon_D.map_M.boss_N]",
    )
}

fn check_repeats(group: &Group<'_>, focus: Focus, report: &mut Report) {
    for &span in &group.repeats {
        let message = format!("[{}] is given twice", excerpt(&group.name));
        let fault = Diagnostic::warning(Code::DuplicateGroup, message)
            .at(span)
            .also(group.span, "first here")
            .help("they are merged, and the later values win");
        focus.warn_about(group, fault, report);
    }
}

/// No two markers may have one save variable. If they are in two dungeons, that concerns both.
fn check_variables<'a>(
    variables: impl Iterator<Item = (&'a str, &'a Group<'a>)>,
    focus: Focus,
    report: &mut Report,
) {
    let mut users: HashMap<&str, &Group<'_>> = HashMap::new();
    for (variable, group) in variables {
        if let Some(other) = users.insert(variable, group) {
            let message = format!("The save variable {} is used twice", excerpt(variable));
            let fault = Diagnostic::warning(Code::DuplicateSave, message)
                .at(group.span_of("save"))
                .also(other.span_of("save"), "and here")
                .help("dealing with one of them would count for both");
            let concerned = if other.dungeon() == Some(focus.dungeon()) { other } else { group };
            focus.warn_about(concerned, fault, report);
        }
    }
}
