//! The two older dialects: `[Header]`, `[Tiles]` and `[Objects]`, with blanks between words.

use glam::IVec2;

use super::gather::Gathered;
use super::record::{Field, Record, number, section_name};
use super::source::MapTile;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, Text, split_word};

/// Gathers the file, and returns the lines that make no sense.
pub(super) fn read<'a>(
    text: &'a Text,
    gathered: &mut Gathered<'a>,
    report: &mut Report,
) -> Vec<Line<'a>> {
    let (mut section, mut strays) = ("", Vec::new());
    let mut record: Option<Record<'a>> = None;
    for line in text.lines() {
        let (key, value) = split_word(line.content());
        if key.is_empty() || key.starts_with('#') {
            continue;
        }
        let name = section_name(key);
        if name.is_some() || key == "MapObjType" {
            section = name.unwrap_or(section);
            finish(
                record.replace(Record { name: name.unwrap_or(key), line, fields: Vec::new() }),
                gathered,
                report,
            );
        }
        let is_word = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let understood = match (section, &mut record) {
            _ if name.is_some() => true,
            ("Tiles", _) => {
                tile(key, value, line.number).map(|tile| gathered.tiles.push(tile)).is_some()
            }
            (_, Some(record)) if is_word && record.name != "Objects" => {
                record.push(Field { line, key, value });
                true
            }
            _ => false,
        };
        if !understood && strays.len() < 100 {
            strays.push(line);
        }
        if gathered.is_full() {
            break;
        }
    }
    finish(record, gathered, report);
    strays
}

fn finish<'a>(record: Option<Record<'a>>, gathered: &mut Gathered<'a>, report: &mut Report) {
    let Some(record) = record else { return };
    record.check_length(report);
    match (record.name, record.text(&["MapObjType"])) {
        ("Header", _) => drop(gathered.header.get_or_insert(record)),
        (_, Some("0")) => gathered.add_critter(&record, report),
        (_, Some(kind @ ("1" | "2"))) => gathered.add_object(&record, Some(kind == "2"), report),
        (_, Some(kind)) => {
            let fault = Diagnostic::error(
                Code::BadNumber,
                "MapObjType must be 0 (critter), 1 (item) or 2 (scenery)",
            );
            report.add(fault.at(SourceSpan::of(record.line, kind)));
        }
        _ => {}
    }
}

/// A line such as `tile_ol x y offset-x offset-y layer picture`.
fn tile<'a>(key: &str, mut rest: &'a str, line: usize) -> Option<MapTile<'a>> {
    let (kind, extras) = key.split_once('_').unwrap_or((key, ""));
    let is_roof = match kind {
        "tile" | "0" => false,
        "roof" | "1" => true,
        _ => return None,
    };
    let mut next = || {
        let word;
        (word, rest) = split_word(rest);
        number(word)
    };
    let hex = IVec2::new(next()?, next()?);
    if extras.contains('o') {
        next().and(next())?;
    }
    let layer = if extras.contains('l') { next()? } else { 0 };
    (!rest.is_empty()).then_some(MapTile { hex, picture: rest, is_roof, layer, line })
}
