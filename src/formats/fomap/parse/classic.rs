//! The two older dialects: `[Header]`, `[Tiles]` and `[Objects]`, with blanks between words.
//!
//! A tile is one line. An object is a run of lines that begins with its `MapObjType`.

use glam::IVec2;

use super::gather::Gathered;
use super::record::{Field, Record, Strays, clipped, number, section_name};
use super::source::MapTile;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, split_word};

/// Gathers the file, and returns the lines that make no sense.
pub(super) fn read<'a>(
    text: &'a Text,
    gathered: &mut Gathered<'a>,
    report: &mut Report,
) -> Strays<'a> {
    let mut section = "";
    let mut current: Option<Record<'a>> = None;
    let mut strays = Strays::default();
    for line in text.lines() {
        let (key, value) = split_word(line.content());
        if key.is_empty() || key.starts_with('#') {
            continue;
        }
        if let Some(name) = section_name(key) {
            section = name;
            finish(current.replace(Record::new(name, line)), gathered, report);
            continue;
        }
        if key == "MapObjType" {
            finish(current.replace(Record::new(key, line)), gathered, report);
        }
        if section == "Tiles" {
            match tile(key, value, line.number) {
                Some(tile) => gathered.tiles.push(tile),
                None => strays.add(line),
            }
        } else if let Some(record) = &mut current
            && record.name != "Objects"
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            record.push(Field { line, key, value });
        } else {
            strays.add(line);
        }
        if gathered.is_full() {
            break;
        }
    }
    finish(current, gathered, report);
    strays
}

/// Gathers a record whose last line has been read.
fn finish<'a>(record: Option<Record<'a>>, gathered: &mut Gathered<'a>, report: &mut Report) {
    let Some(record) = record else { return };
    record.check_length(report);
    match (record.name, record.text(&["MapObjType"])) {
        ("Header", _) => gathered.add_header(&record),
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

/// A line such as `tile_ol x y offset-x offset-y layer picture`. The `o` says that it has the
/// offset, and the `l` the layer.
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
        let _offset_in_pixels = (next()?, next()?);
    }
    let layer = if extras.contains('l') { next()? } else { 0 };
    (!rest.is_empty()).then_some(MapTile { hex, picture: clipped(rest), is_roof, layer, line })
}
