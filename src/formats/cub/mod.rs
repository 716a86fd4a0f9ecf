//! The 42 school's `.cub` maps: a header of textures and colours, then a grid of characters.

mod build;
mod cast;
mod checks;
mod closure;
mod definition;
mod doors;
mod entry;
mod exits;
mod goal;
mod grid;
mod guess;
mod header;
mod identifier;
mod identify;
mod layout;
mod legend;
mod lookup;
mod materials;
mod names;
mod options;
mod placed;
mod rows;
mod spacing;
mod strays;
mod styles;
mod surfaces;
mod tiles;

use std::collections::BTreeMap;

use glam::I64Vec2;
use serde_json::{Map, Value, json};

pub use definition::{Definition, HIGHEST, Properties, Property};
pub use header::MAX_DEFINITIONS;
pub use identifier::Identifier;
pub use layout::{CLASSIC_SIDE, Layout};
pub use legend::{GridLegend, Meaning};
pub(super) use options::CubOptions;
pub use spacing::Spacing;

use self::header::Header;
use self::surfaces::Surfaces;
use super::{Format, Identity, LoadedMap, Model, ReadContext};
use crate::diagnostic::{Code, Diagnostic, SourceSpan};
use crate::text::{Line, Text, count};
use crate::world::{Hit, World};

pub(super) const FORMAT: Format = Format { extensions: &["cub"], folder_rule: None, read };

/// What a `.cub` file says.
#[derive(Debug)]
pub struct CubModel {
    header: Header,
    /// The grid.
    pub layout: Layout,
    /// How many it has of each thing that makes a game, by its name and its plural.
    game: [(&'static str, &'static str, usize); 4],
}

impl CubModel {
    /// The `DEF` lines, by character.
    pub fn definitions(&self) -> &BTreeMap<char, Definition> {
        &self.header.definitions
    }

    /// The value of a key, and the number of its line.
    pub fn value_of(&self, key: Identifier) -> Option<(&str, usize)> {
        self.header.get(key).map(|entry| (entry.value.as_str(), entry.span.line))
    }
}

fn read(context: &mut ReadContext<'_>) -> Option<LoadedMap> {
    let text = context.text;
    check_file(context);
    if text.string.trim().is_empty() {
        let fault = Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file");
        context
            .report
            .add(fault.help("a map needs the NO, SO, WE, EA, F and C lines, and then a grid"));
        return None;
    }

    let options = &context.options.formats.cub;
    let legend = options.legend.clone().unwrap_or_default();
    let mut header = Header::new(options.guess);
    let rows = rows::split(text, &mut header, &legend, &mut context.report);
    if options.guess {
        guess::adopt_keys(&mut header);
    }
    header.check_complete(&mut context.report);

    let grid = grid::read(&rows, &header, &legend, &mut context.report);
    let (layout, guesses) = context.or_report(grid).unzip();
    // The header's faults are reported even if there is no grid.
    let surfaces = Surfaces::load(&header, &guesses.unwrap_or_default(), context);
    let layout = layout?;
    let mut world = build::world(context.stem(), &layout, surfaces, &mut context.report);
    exits::add_triggers(&mut world, &header, &layout, context);
    closure::check(&world, &layout, &mut context.report);
    let enemies = world.spawns().filter(|spawn| spawn.kind.is_enemy()).count();
    let game = [
        ("enemy", "enemies", enemies),
        ("item", "items", world.spawns().filter(|spawn| spawn.item.is_some()).count()),
        ("secret", "secrets", world.levels[0].secrets.len()),
        ("exit", "exits", world.exits().count()),
    ];
    Some(LoadedMap::new(world, CubModel { header, layout, game }))
}

/// Reports what the classic rules forbid in the file's name and encoding.
fn check_file(context: &mut ReadContext<'_>) {
    let (text, report) = (context.text, &mut context.report);
    if context.path.extension().is_some_and(|extension| extension != "cub") {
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
        let fault = Diagnostic::error(Code::Bom, message).at(SourceSpan::point(1, 1));
        report.if_forbidden(fault.help("save it as UTF-8 without a byte-order mark"));
    }
    if let Some(line) = text.lines().find(|line| line.ending.starts_with('\r')) {
        let fault = Diagnostic::error(Code::Crlf, "Lines end in a carriage return")
            .at(SourceSpan::of(line, line.ending));
        report.if_forbidden(fault.help("save the file with Unix (LF) line endings"));
    }
    let odd_space =
        |line: Line<'_>| Some(SourceSpan::of(line, line.text.matches('\u{a0}').next()?));
    if let Some(span) = text.lines().find_map(odd_space) {
        let fault = Diagnostic::error(Code::Bom, "The file has non-breaking spaces").at(span);
        report.if_forbidden(fault.help("replace them with ordinary spaces"));
    }
}

impl Model for CubModel {
    fn format(&self) -> &'static str {
        "cub"
    }

    fn json(&self) -> Value {
        let header: Map<_, _> = self
            .header
            .entries()
            .map(|(key, entry)| (key.name().into(), json!(entry.value)))
            .collect();
        let own = self.layout.own_characters.iter();
        let legend: Map<_, _> = own
            .map(|(character, own)| (character.to_string(), json!(own.meaning.name())))
            .collect();
        let size = self.layout.cells.size();
        let game: Map<_, _> =
            self.game.iter().map(|&(_, name, number)| (name.into(), json!(number))).collect();
        json!({
            "width": size.x,
            "height": size.y,
            "header": header,
            "legend": legend,
            "doors": self.layout.count(Meaning::Door),
            "sprites": self.layout.count(Meaning::Sprite),
            "game": game,
        })
    }

    fn facts(&self) -> Vec<(String, String)> {
        let stated = |(key, entry): (Identifier, &entry::Entry)| {
            (key.name().to_owned(), entry.value.clone())
        };
        let mut facts: Vec<_> = self.header.entries().map(stated).collect();
        let contents =
            [(Meaning::Wall, "wall"), (Meaning::Door, "door"), (Meaning::Sprite, "sprite")];
        let contents = contents.map(|(meaning, noun)| count(self.layout.count(meaning), noun));
        facts.push(("contents".into(), contents.join(", ")));
        if self.game.iter().any(|&(.., number)| number > 0) {
            let parts = self.game.map(|(one, many, number)| {
                format!("{number} {}", if number == 1 { one } else { many })
            });
            facts.push(("game".into(), parts.join(", ")));
        }
        facts
    }

    fn identify(&self, world: &World, _level: usize, hit: &Hit, text: &Text) -> Identity {
        identify::identify(&self.header, &self.layout, world, hit, text)
    }

    fn window_size(&self) -> Option<I64Vec2> {
        self.header.resolution()
    }
}
