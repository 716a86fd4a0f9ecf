//! Solarus 0.9 dungeons: `dungeons.dat`, and the minimap pictures beside it.
//!
//! The text gives floor sizes, chests and bosses, and no walls. Those come from the pictures, one
//! cell to a pixel. Every dungeon of a file is laid out and checked; one of them is built and played.

mod build;
mod chambers;
mod draft;
mod dungeon;
mod enemies;
mod floor;
mod focus;
mod furniture;
mod groups;
mod identify;
mod layout;
mod looks;
mod minimap;
mod modern;
mod names;
mod options;
mod parse;
mod routes;
mod tiles;

use serde_json::{Value, json};

pub(super) use options::SolarusOptions;

use self::layout::{DungeonLayout, Placed};
use self::names::{floor_name, pixel_of};
use super::{FolderRule, Format, Identity, LoadedMap, Model, ReadContext};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{Text, count};
use crate::world::{Hit, World};

pub(super) const FORMAT: Format =
    Format { extensions: &["dat", "zsd"], folder_rule: Some(FOLDER_RULE), read };

/// Countless files of other kinds end in `.dat`, so these go by name.
const FOLDER_RULE: FolderRule = FolderRule {
    file_names: &["dungeons.dat", "dungeons.zsd"],
    subfolders: &["", "maps/dungeons", "data/maps/dungeons"],
    refuse: modern::refuse_folder,
};

/// Every dungeon of a file.
#[derive(Debug)]
struct Dungeons(Vec<DungeonLayout>);

fn read(context: &mut ReadContext<'_>) -> Option<LoadedMap> {
    if let Some(fault) = modern::refuse_file(context.text) {
        context.report.add(fault);
        return None;
    }
    let chosen = context.options.episode.or(context.options.formats.solarus.dungeon);
    let (dungeons, focus) = parse::dungeons(context.text, chosen, &mut context.report)?;
    let numbers: Vec<i32> = dungeons.iter().map(|dungeon| dungeon.number).collect();
    let wanted = chosen.unwrap_or(numbers[0]);
    let Some(index) = numbers.iter().position(|&number| number == wanted) else {
        let message = format!("There is no dungeon {wanted}; the file has {numbers:?}");
        context.report.add(Diagnostic::error(Code::NoSuchDungeon, message));
        return None;
    };
    let layouts = layout::lay_out(dungeons, focus, context)?;
    let next = (numbers.len() > 1).then(|| numbers[(index + 1) % numbers.len()]);
    let world = build::world(context.stem(), &layouts[index], next);
    for (other, layout) in layouts.iter().enumerate() {
        layout.report(focus, &mut context.report, (other == index).then_some(&world));
    }
    Some(LoadedMap::new(world, Dungeons(layouts)))
}

impl Model for Dungeons {
    fn format(&self) -> &'static str {
        "solarus"
    }

    fn json(&self) -> Value {
        json!({
            "floors": Vec::from_iter(self.0.iter().flat_map(floors_json)),
            "dungeons": Vec::from_iter(self.0.iter().map(dungeon_json)),
            "markers": Vec::from_iter(self.0.iter().flat_map(|it| &it.placed).map(marker_json)),
        })
    }

    fn facts(&self) -> Vec<(String, String)> {
        let describe = |layout: &DungeonLayout| {
            let markers = &layout.dungeon.markers;
            let bosses = markers.iter().filter(|marker| marker.kind.is_boss()).count();
            let floors: Vec<String> =
                layout.floors.iter().map(|floor| floor_name(floor.number)).collect();
            let mut text = format!(
                "{}; {}, {}",
                floors.join(" "),
                count(markers.len() - bosses, "chest"),
                count(bosses, "boss")
            );
            if let secret @ 1.. = markers.len() - layout.placed.len() {
                text += &format!(" ({secret} on no minimap)");
            }
            (format!("dungeon {}", layout.dungeon.number), text)
        };
        self.0.iter().map(describe).collect()
    }

    fn identify(&self, world: &World, level: usize, hit: &Hit, _text: &Text) -> Identity {
        let played = world.episode.map(|episode| episode.number);
        let layout = self.0.iter().find(|layout| Some(layout.dungeon.number) == played);
        layout.and_then(|layout| identify::identify(layout, world, level, hit)).unwrap_or_default()
    }
}

fn floors_json(layout: &DungeonLayout) -> impl Iterator<Item = Value> {
    layout.floors.iter().enumerate().map(|(level, floor)| {
        let here = || layout.placed.iter().filter(|placed| placed.spot.level == level);
        let bosses = here().filter(|placed| placed.marker.kind.is_boss()).count();
        json!({
            "dungeon": layout.dungeon.number,
            "floor": floor.number,
            "width": floor.size.x,
            "height": floor.size.y,
            "chests": here().count() - bosses,
            "bosses": bosses,
            "walkable_cells": floor.rooms.iter().map(Vec::len).sum::<usize>(),
            "components": floor.rooms.len(),
            "from_picture": floor.sketch_is_plan,
        })
    })
}

fn dungeon_json(layout: &DungeonLayout) -> Value {
    let start = layout.start.spot();
    let pixel = pixel_of(start.cell);
    json!({
        "dungeon": layout.dungeon.number,
        "start_floor": layout.floors[start.level].number,
        "start_x": pixel.x,
        "start_y": pixel.y,
        "stair_pairs": layout.stairs.len(),
        "added_links": layout.teleporters.len() + layout.closets,
    })
}

fn marker_json(Placed { marker, spot, .. }: &Placed) -> Value {
    let pixel = pixel_of(spot.cell);
    json!({ "group": marker.group, "floor": marker.floor, "cell_x": pixel.x, "cell_y": pixel.y })
}
