//! `cub3d sight MAP SQUARE`.

use std::path::PathBuf;

use glam::IVec2;
use serde_json::json;

use super::arguments::{MapArgs, output_named};
use super::{Failure, Outcome, output};
use crate::formats::map_explorer::parse_area;
use crate::render::plan::{Chart, Sheet, Sightlines};
use crate::text::count;
use crate::world::cells_between;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A Map Explorer .map
    map: PathBuf,
    /// The viewer's square, such as C29, or the area of a large creature, such as A1-B2
    #[arg(required_unless_present = "all")]
    square: Option<String>,
    /// Count the pairs of squares that see each other, on the whole map
    #[arg(long, conflicts_with_all = ["square", "output"])]
    all: bool,
    /// Let smoke be seen through
    #[arg(long)]
    no_smoke: bool,
    /// Also draw what is seen on a plan
    #[arg(short, long, value_name = "OUT.png", value_parser = output_named(&["png"]))]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map_args: MapArgs,
}

pub fn run(args: &Args) -> Outcome {
    let loaded = args.map_args.load(Some(&args.map))?;
    let world = args.map_args.world_or_verdict(&loaded, args.json)?;
    let sight = world.levels[0]
        .sight
        .as_ref()
        .ok_or(Failure::Usage("sight works on Map Explorer .map files only".into()))?;
    let Some(square) = &args.square else {
        let pairs = sight.pairs(!args.no_smoke);
        return if args.json {
            output::say_json(&json!({ "pairs": pairs }))
        } else {
            output::say(&format!("{pairs} visible pairs\n"))
        };
    };

    let level = &world.levels[0];
    let (size, name) = (level.tiles.size(), |cell: IVec2| level.names.place(cell));
    let area = parse_area(square, size.y)
        .filter(|&(first, last)| level.tiles.contains(first) && level.tiles.contains(last));
    let board = name(IVec2::new(size.x - 1, 0));
    let (first, last) = area.ok_or(Failure::Usage(format!(
        "{square} is not a square or an area of this board, which is A1-{board}"
    )))?;
    let sources: Vec<IVec2> = cells_between(first, last).collect();
    if !sources.iter().any(|&source| sight.is_open(source)) {
        return Err(Failure::Usage(format!("{square} is solid rock")));
    }
    let source = if first == last {
        name(first)
    } else {
        format!("{}-{}", name(first.with_y(last.y)), name(last.with_y(first.y)))
    };
    let visible = sight.visible_from(&sources, !args.no_smoke);
    let row = |y: i32| {
        (0..size.x)
            .map(|x| IVec2::new(x, y))
            .filter(|&cell| visible[cell])
            .map(name)
            .collect::<Vec<_>>()
    };
    let rows: Vec<Vec<String>> = (0..size.y).rev().map(row).filter(|row| !row.is_empty()).collect();
    let headline = format!("{source} sees {}", count(rows.iter().map(Vec::len).sum(), "square"));

    if let Some(path) = &args.output {
        let sightlines = Sightlines { headline: &headline, sources: &sources, visible: &visible };
        let charts = Chart::all(&world);
        let sheet = Sheet::new(&charts, &[]).with_sightlines(sightlines);
        output::save(
            path,
            &sheet.draw(sheet.natural_size(Sheet::WIDTH)).into_picture().to_png(),
            &loaded.inputs,
        )?;
    }
    if args.json {
        return output::say_json(&json!({ "source": source, "visible": rows.concat() }));
    }
    output::say(&format!(
        "{headline}\n{}",
        rows.iter().map(|row| row.join(" ") + "\n").collect::<String>()
    ))
}
