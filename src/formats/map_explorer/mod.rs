//! Map Explorer's `.map` files: the battle maps of D&D Miniatures.
//!
//! The file counts rows northwards from `A`. Everything here is turned, as it is read, into the
//! world's cells, whose rows count southwards.

mod board;
mod build;
mod checks;
mod deviations;
mod emblems;
mod feature;
mod floors;
mod heading;
mod identify;
mod image;
mod options;
mod parse;
mod props;
mod slab;
mod squares;
mod start;
mod teleporters;
mod theme;
mod vassal;
mod words;

use glam::IVec2;
use serde_json::{Map, Value, json};

pub(super) use options::BoardOptions;
pub use squares::parse_area;

use self::board::{Board, WHITE};
use self::feature::Team;
use self::theme::Theme;
use super::{Format, Identity, LoadedMap, Model, ReadContext};
use crate::text::{Text, count};
use crate::world::{Hit, Side, World};

pub(super) const FORMAT: Format = Format { extensions: &["map"], folder_rule: None, read };

fn read(context: &mut ReadContext<'_>) -> Option<LoadedMap> {
    let words = context.text.string.split_whitespace().count();
    context.or_report(context.share.check(words, heading::MAX_WORDS))?;
    let board = parse::board(context.text, &mut context.report)?;
    let picture = image::find(&board, context);
    let name = board.title.clone().unwrap_or_else(|| context.stem());
    let player = context.options.formats.map_explorer.player;
    let (world, props) = build::world(name, &board, picture, player.unwrap_or(Team::A));
    checks::check(&board, &world, player, &mut context.report);
    Some(LoadedMap::new(world, Board { props, ..board }))
}

impl Model for Board {
    fn format(&self) -> &'static str {
        "map-explorer"
    }

    fn json(&self) -> Value {
        let size = self.size();
        let row_a_first = self.features.cells().map(|cell| cell.with_y(size.y - 1 - cell.y));
        let squares =
            row_a_first.map(|cell| (squares::name(cell, size.y), square_json(self, cell)));
        json!({
            "width": size.x,
            "height": size.y,
            "basecolor": base_colour(self),
            "image": self.image.as_ref().map(|(name, _)| name),
            "squares": squares.collect::<Map<_, _>>(),
        })
    }

    fn facts(&self) -> Vec<(String, String)> {
        let solid = self.features.cells().filter(|&cell| self.solid[cell]).count();
        let mut facts = vec![("basecolor".to_owned(), base_colour(self))];
        facts.push(("theme".into(), Theme::of(self).name.into()));
        facts.extend(self.image.iter().map(|(name, _)| ("image".to_owned(), name.clone())));
        facts.push((
            "rock".into(),
            format!("{}, {}", count(solid, "square"), count(self.polygons.len(), "polygon")),
        ));
        facts.push(("thin walls".into(), self.thin_walls.len().to_string()));
        facts.extend(
            self.features_used().map(|feature| {
                (feature.label(), count(self.squares_with(feature).count(), "square"))
            }),
        );
        facts
    }

    fn identify(&self, _world: &World, _level: usize, hit: &Hit, text: &Text) -> Identity {
        identify::identify(self, hit, text).unwrap_or_default()
    }
}

fn base_colour(board: &Board) -> String {
    format!("{:06x}", board.colour.unwrap_or(WHITE))
}

fn square_json(board: &Board, cell: IVec2) -> Value {
    let sides = Side::ALL.into_iter().zip("NESW".chars());
    let walls: String =
        sides.filter(|&(side, _)| board.has_wall(cell, side)).map(|(_, letter)| letter).collect();
    let mut features: Vec<String> = board.features[cell].iter().map(|it| it.to_string()).collect();
    features.sort();
    json!({ "solid": board.solid[cell], "walls": walls, "features": features })
}
