//! `cub3d info MAP`.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::arguments::MapArgs;
use super::{Failure, Outcome, output};
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to describe
    map: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map_args: MapArgs,
}

#[derive(Serialize)]
struct LevelSummary {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    width: i32,
    height: i32,
    walkable: usize,
    reachable: usize,
}

pub fn run(args: &Args) -> Outcome {
    let loaded = args.map_args.load(Some(&args.map))?;
    let world = args.map_args.world_or_verdict(&loaded, args.json)?;
    let map = loaded.map.as_ref().ok_or(Failure::Rejected)?;
    let start = args.map_args.start(&world)?;
    let levels = world.levels.iter().zip(world.reach()).map(|(level, flood)| LevelSummary {
        name: level.names.level_name(),
        width: level.tiles.size().x,
        height: level.tiles.size().y,
        walkable: level.walkable_count(),
        reachable: flood.count(),
    });
    let levels: Vec<_> = levels.collect();
    if args.json {
        let source = map.model.json();
        return output::say_json(
            &json!({ "format": map.model.format(), "name": world.name, "levels": levels, "source": source }),
        );
    }

    let mut facts = vec![
        ("name".to_owned(), world.name.clone()),
        ("format".to_owned(), map.model.format().to_owned()),
    ];
    facts.extend(levels.iter().map(|LevelSummary { name, width, height, walkable, reachable }| {
        let heading = if name.is_empty() { "size" } else { name };
        (
            heading.to_owned(),
            format!("{width} x {height} cells, {walkable} walkable, {reachable} reachable"),
        )
    }));
    let heading = start.heading.to_degrees().rem_euclid(360.0);
    facts.push((
        "start".to_owned(),
        format!("{}, heading {heading:.0}", world.site(start.spot()).place),
    ));
    facts.extend(map.model.facts());
    let width = facts.iter().map(|(heading, _)| heading.chars().count()).max().unwrap_or(0);
    let lines = facts
        .iter()
        .map(|(heading, value)| format!("{:width$}  {}\n", printable(heading), printable(value)));
    output::say(&lines.collect::<String>())
}
