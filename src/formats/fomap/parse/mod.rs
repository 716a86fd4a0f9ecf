//! Reads any of the four dialects into one list of tiles and objects.
//!
//! Each dialect is first cut into [`record`]s of keys and values. From there on they differ only in
//! how a key is spelt, so [`gather`] and [`header`] ask for each value under all of its spellings.

mod classic;
mod gather;
mod header;
pub mod record;
mod source;

use glam::IVec2;

pub use header::Header;
pub use source::{Critter, Dialect, Light, MapTile, Object, Passes, Source};

use self::gather::{Gathered, MAX_ENTRIES};
use self::record::{each_section, section_name};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, Text};

/// The last `Version` whose objects give their prototypes by number.
const LAST_CLASSIC_VERSION: i32 = 4;

/// Nothing if the file is no map at all, or is too large. That has then been reported.
pub fn source<'a>(text: &'a Text, report: &mut Report) -> Option<Source<'a>> {
    let Gathered { header: record, mut tiles, objects, critters, .. } = read_records(text, report)?;
    let record = record?;
    let header = Header::read(&record, report)?;
    let dialect = match record.name {
        "Header" if header.version <= LAST_CLASSIC_VERSION => Dialect::Classic,
        "Header" => Dialect::Named,
        _ if record.field(&["Size"]).is_some() => Dialect::KeyVal2,
        _ => Dialect::KeyVal1,
    };
    if header.version == 1 {
        // The first version places its tiles in steps of a tile, which is two hexes.
        tiles.iter_mut().for_each(|tile| tile.hex = tile.hex.saturating_mul(IVec2::splat(2)));
    }
    tiles.retain(|tile| header.bounds().contains(tile.hex));
    Some(Source { dialect, header, tiles, objects, critters })
}

/// Reads every record, in the syntax that the first line calls for.
fn read_records<'a>(text: &'a Text, report: &mut Report) -> Option<Gathered<'a>> {
    let is_content =
        |line: &Line<'_>| !line.text.trim().is_empty() && !line.text.trim_start().starts_with('#');
    let Some(first) = text.lines().find(is_content) else {
        report.add(Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"));
        return None;
    };
    let mut gathered = Gathered::default();
    let strays = match section_name(first.text.trim()) {
        Some("Header") => classic::read(text, &mut gathered, report),
        Some("ProtoMap") => each_section(text, |record| gathered.add_section(record, report)),
        _ => {
            let fault = Diagnostic::error(Code::NotFomap, "This is not a FOnline text map")
                .at(SourceSpan::of(first, first.text.trim()));
            report.add(fault.help("a .fomap begins with [Header] or [ProtoMap]"));
            return None;
        }
    };
    if let Some(line) = strays.first {
        let fault = Diagnostic::error(Code::BadLine, "This line makes no sense here")
            .at(SourceSpan::of(line, line.text.trim()));
        report.add(fault.first_of(strays.count).help("the file may be cut short, or badly merged"));
    }
    if gathered.is_full() {
        let message = format!("The map has over {MAX_ENTRIES} tiles and objects");
        report.add(Diagnostic::error(Code::TooLarge, message));
        return None;
    }
    Some(gathered)
}
