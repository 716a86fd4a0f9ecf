//! Reads any of the four dialects into one list of tiles and objects.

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
use super::hex::Bounds;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Line, Text};

pub fn source<'a>(text: &'a Text, report: &mut Report) -> Option<Source<'a>> {
    let is_content =
        |line: &Line<'_>| !line.text.trim().is_empty() && !line.text.trim_start().starts_with('#');
    let Some(first) = text.lines().find(is_content) else {
        report.add(Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"));
        return None;
    };
    let mut gathered = Gathered::default();
    let is_classic = section_name(first.text.trim()) == Some("Header");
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
    if let Some(&line) = strays.first() {
        let fault = Diagnostic::error(Code::BadLine, "This line makes no sense here")
            .at(SourceSpan::of(line, line.text.trim()));
        report.add(fault.first_of(strays.len()).help("the file may be cut short, or badly merged"));
    }
    if gathered.is_full() {
        report.add(Diagnostic::error(
            Code::TooLarge,
            format!("The map has over {MAX_ENTRIES} tiles and objects"),
        ));
        return None;
    }

    let Gathered { header: record, mut tiles, objects, critters, .. } = gathered;
    let (header, has_size_pair) = record.and_then(|record| {
        Some((Header::read(&record, report)?, record.field(&["Size"]).is_some()))
    })?;
    let dialect = match is_classic {
        true if header.version > 4 => Dialect::Named,
        true => Dialect::Classic,
        false if has_size_pair => Dialect::KeyVal2,
        false => Dialect::KeyVal1,
    };
    if header.version == 1 {
        tiles.iter_mut().for_each(|tile| tile.hex = tile.hex.saturating_mul(IVec2::splat(2)));
    }
    tiles.retain(|tile| Bounds::of_size(header.size).contains(tile.hex));
    Some(Source { dialect, header, tiles, objects, critters })
}
