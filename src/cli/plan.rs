//! `cub3d plan MAP -o OUT.png`.

use std::path::PathBuf;

use glam::IVec2;

use super::arguments::{InspectArgs, MapArgs, output_named, parse_size};
use super::{Outcome, writing};
use crate::render::plan::{Chart, Sheet};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to draw
    map: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png", value_parser = output_named(&["png"]))]
    output: PathBuf,
    /// The picture's size [default: to suit the map]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<IVec2>,
    #[command(flatten)]
    inspect_args: InspectArgs,
    #[command(flatten)]
    map_args: MapArgs,
}

pub fn run(args: &Args) -> Outcome {
    let loaded = args.map_args.load(Some(&args.map))?;
    let verdict = args.inspect_args.world_of(&loaded, &args.map_args);
    if let Some(map) = &loaded.map {
        let all = Chart::all(&map.world);
        let charts = args.map_args.level(&map.world)?.map_or(&all[..], |level| &all[level..=level]);
        let sheet = Sheet::new(charts, &loaded.diagnostics);
        let frame = sheet.draw(args.size.unwrap_or_else(|| sheet.natural_size(Sheet::WIDTH)));
        writing::save(&args.output, &frame.into_picture().to_png(), &loaded.inputs)?;
    }
    verdict.map(drop)
}
