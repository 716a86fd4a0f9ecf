//! The 42 school's `.cub` maps: a header of textures and colours, then a grid of characters.
//!
//! [`read`] is the outline. Each step reports its faults and carries on.
//!
//! | Step | Gives | With the help of |
//! |---|---|---|
//! | [`rows`] | The [`Header`], and the lines of the grid | `identifier`, `entry`, `definition`, `placed` |
//! | [`grid`] | The [`Layout`]: what each cell is | `spacing`, `legend`, `guess`, `checks` |
//! | [`surfaces`] | Materials, and a style for each character | `lookup`, `materials`, `role` |
//! | [`build`] | The [`World`] | `styles`, `tiles`, `doors` |
//! | [`exits`], [`closure`] | Triggers; the faults of exits and leaks | `goal`, `strays` |

mod build;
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
mod role;
mod rows;
mod spacing;
mod strays;
mod styles;
mod surfaces;
mod tiles;

use std::collections::BTreeMap;

use glam::I64Vec2;
use serde_json::{Map, Value, json};

pub use definition::{Definition, HIGHEST, Properties, Property, SHORTEST};
pub use header::MAX_DEFINITIONS;
pub use identifier::Identifier;
pub use layout::{CLASSIC_SIDE, Layout};
pub use legend::Meaning;
pub(super) use options::CubOptions;
pub use spacing::Spacing;

use self::header::Header;
use self::legend::GridLegend;
use self::surfaces::Surfaces;
use super::{Format, Identity, LoadedMap, Model, ReadContext};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{Text, count};
use crate::world::{Hit, World};

pub(super) const FORMAT: Format = Format { extensions: &["cub"], folder_rule: None, read };

/// What a `.cub` file says.
#[derive(Debug)]
pub struct CubModel {
    header: Header,
    /// The grid.
    pub layout: Layout,
    game: [Tally; 4],
}

/// How many a map has of one of the things that make it a game.
#[derive(Debug)]
struct Tally {
    singular: &'static str,
    plural: &'static str,
    number: usize,
}

impl Tally {
    fn all(world: &World) -> [Self; 4] {
        let tally = |singular, plural, number| Self { singular, plural, number };
        [
            tally("enemy", "enemies", world.spawns().filter(|it| it.kind.is_enemy()).count()),
            tally("item", "items", world.spawns().filter(|it| it.item.is_some()).count()),
            tally("secret", "secrets", world.levels[0].secrets.len()),
            tally("exit", "exits", world.exits().count()),
        ]
    }

    fn in_words(&self) -> String {
        format!("{} {}", self.number, if self.number == 1 { self.singular } else { self.plural })
    }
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
    checks::file(context);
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

    context.or_report(layout::check_share(&rows, context.share))?;
    let grid = grid::read(&rows, &header, &legend, &mut context.report);
    let (layout, guesses) = context.or_report(grid).unzip();
    // The header's faults are reported even if there is no grid.
    let surfaces = Surfaces::load(&header, &guesses.unwrap_or_default(), context);
    let layout = layout?;
    context.or_report(closure::check_size(&layout, context.share))?;
    let mut world = build::world(context.stem(), &layout, surfaces, &mut context.report);
    exits::add_triggers(&mut world, &header, &layout, context);
    closure::check(&world, &layout, &mut context.report);
    let game = Tally::all(&world);
    Some(LoadedMap::new(world, CubModel { header, layout, game }))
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
            self.game.iter().map(|it| (it.plural.into(), json!(it.number))).collect();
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
        if self.game.iter().any(|tally| tally.number > 0) {
            let parts = self.game.each_ref().map(Tally::in_words);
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
