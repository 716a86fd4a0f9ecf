//! The 42 school's `.cub` maps: a header of textures and colours, then a grid of characters.

mod build;
mod closure;
mod definition;
mod header;
mod layout;
mod legend;
mod lookup;
mod names;
mod surfaces;

use serde_json::{Map, Value, json};

pub use layout::Layout;
pub use legend::{Legend, Meaning};
pub use names::TAB_WIDTH;

use self::header::{Header, Key};
use self::surfaces::Surfaces;
use super::{Built, Format, Model, Reading};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::text::{Line, count};

pub(super) const FORMAT: Format = Format { name: "cub", extensions: &["cub"], read };

/// What a `.cub` file says.
#[derive(Debug)]
pub struct CubModel {
    header: Header,
    /// The grid.
    pub layout: Layout,
}

fn read(reading: &mut Reading<'_>) -> Option<Built> {
    let text = reading.text;
    check_file(reading);
    if text.string.trim().is_empty() {
        let fault = Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file");
        reading
            .report
            .add(fault.help("a map needs the NO, SO, WE, EA, F and C lines, and then a grid"));
        return None;
    }

    let mut header = Header::default();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next_if(|line| !layout::is_first_row(line.text)) {
        header.read_line(line, &mut reading.report);
    }
    let rows = layout::rows(lines, &mut header, &reading.options.legend, &mut reading.report);
    header.check_complete(&mut reading.report);

    let surfaces = Surfaces::load(&header, reading);
    let layout = Layout::read(&rows, &header, &reading.options.legend, &mut reading.report);
    let layout = reading.or_report(layout)?;
    let world = build::world(reading.stem(), &layout, surfaces);
    closure::check(&world, &layout, &mut reading.report);
    Some((world, Box::new(CubModel { header, layout })))
}

/// Reports what the classic rules forbid in the file's name and encoding.
fn check_file(reading: &mut Reading<'_>) {
    let (text, report) = (reading.text, &mut reading.report);
    if reading.path.extension().is_some_and(|extension| extension != "cub") {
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
        let fault = Diagnostic::error(Code::Bom, message).at(Span::point(1, 1));
        report.if_forbidden(fault.help("save it as UTF-8 without a byte-order mark"));
    }
    if let Some(line) = text.lines().find(|line| line.ending.starts_with('\r')) {
        let fault = Diagnostic::error(Code::Crlf, "Lines end in a carriage return")
            .at(Span::of(line, line.ending));
        report.if_forbidden(fault.help("save the file with Unix (LF) line endings"));
    }
    let odd_space = |line: Line<'_>| Some(Span::of(line, line.text.matches('\u{a0}').next()?));
    if let Some(span) = text.lines().find_map(odd_space) {
        let fault = Diagnostic::error(Code::Bom, "The file has non-breaking spaces").at(span);
        report.if_forbidden(fault.help("replace them with ordinary spaces"));
    }
}

impl Model for CubModel {
    fn json(&self) -> Value {
        let header: Map<_, _> = self
            .header
            .entries()
            .map(|(key, entry)| (key.name().into(), json!(entry.value)))
            .collect();
        let size = self.layout.cells.size();
        json!({
            "width": size.x,
            "height": size.y,
            "header": header,
            "doors": self.layout.count(Meaning::Door),
            "sprites": self.layout.count(Meaning::Sprite),
        })
    }

    fn facts(&self) -> Vec<(String, String)> {
        let stated =
            |(key, entry): (Key, &header::Entry)| (key.name().to_owned(), entry.value.clone());
        let mut facts: Vec<_> = self.header.entries().map(stated).collect();
        let contents =
            [(Meaning::Wall, "wall"), (Meaning::Door, "door"), (Meaning::Sprite, "sprite")];
        let contents = contents.map(|(meaning, noun)| count(self.layout.count(meaning), noun));
        facts.push(("contents".into(), contents.join(", ")));
        facts
    }

    fn window_size(&self) -> Option<(usize, usize)> {
        self.header.resolution()
    }
}
