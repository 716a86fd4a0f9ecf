//! `cub3d sight MAP SQUARE [TARGET]`.

use std::cell::LazyCell;
use std::path::PathBuf;

use glam::IVec2;
use serde_json::{Value, json};

use super::arguments::{MapArgs, output_named};
use super::counter::Counter;
use super::{Failure, Outcome, output, writing};
use crate::formats::map_explorer::parse_area;
use crate::render::plan::{Chart, Sheet, Sightlines};
use crate::text::count;
use crate::world::sight::Area;
use crate::world::{Grid, Level};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A Map Explorer .map
    map: PathBuf,
    /// The viewer's square, such as C29, or the area of a large creature, such as A1-B2
    #[arg(required_unless_present = "all")]
    square: Option<String>,
    /// Only say whether this square or area is seen, and why
    target: Option<String>,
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
    let level = &world.levels[0];
    let sight = level.sight.as_ref();
    let sight =
        sight.ok_or(Failure::Usage("sight works on Map Explorer .map files only".into()))?;
    let conditions = sight.conditions(!args.no_smoke, &[]);
    let say = |json: Value, text: String| {
        if args.json { output::say_json(&json) } else { output::say(&text) }
    };
    let Some(square) = &args.square else {
        let counter = Counter::new(level.tiles.size().element_product() as usize, "squares");
        let pairs = sight.pairs(&conditions, || counter.advance());
        drop(counter);
        return say(json!({ "pairs": pairs }), format!("{pairs} visible pairs\n"));
    };

    let (viewer, names) = (area(square, level)?, level.names.as_ref());
    let target = args.target.as_deref().map(|target| area(target, level)).transpose()?;
    let source = viewer.name(names);
    if !viewer.squares().any(|square| sight.is_open(square)) {
        return Err(Failure::Usage(format!("{source} is solid rock")));
    }
    if let Some(misfit) = sight.misfit(viewer) {
        output::warn(&format!("a creature cannot stand on {source}: {}", misfit.words(names)));
    }
    let visible = LazyCell::new(|| sight.visible_from(viewer, &conditions));
    let aim = target.map(|target| (target, sight.verdict(viewer, target, &conditions)));
    let (headline, json, details) = match &aim {
        Some((target, verdict)) => {
            let json = json!({ "source": source, "target": target.name(names), "visible": verdict.is_clear });
            (verdict.words(sight, viewer, *target, names), json, String::new())
        }
        None => {
            let rows = rows_of(&visible, level);
            let seen = rows.concat();
            let headline = format!("{source} sees {}", count(seen.len(), "square"));
            let lines = rows.iter().map(|row| row.join(" ") + "\n").collect();
            (headline, json!({ "source": source, "visible": seen }), lines)
        }
    };
    if let Some(path) = &args.output {
        let aim = aim.as_ref().map(|(target, verdict)| (*target, verdict));
        let charts = Chart::all(&world);
        let sheet =
            Sheet::of_sight(&charts, &headline, Sightlines { viewer, visible: &visible, aim });
        let picture = sheet.draw(sheet.natural_size(Sheet::WIDTH)).into_picture();
        writing::save(path, &picture.to_png(), &loaded.inputs)?;
    }
    say(json, format!("{headline}\n{details}"))
}

fn area(word: &str, level: &Level) -> Result<Area, Failure> {
    let size = level.tiles.size();
    let area = parse_area(word, size.y).map(|(first, last)| Area { first, last });
    area.filter(|it| level.tiles.contains(it.first) && level.tiles.contains(it.last)).ok_or_else(
        || {
            let board = Area { first: IVec2::ZERO, last: size - 1 }.name(level.names.as_ref());
            Failure::Usage(format!(
                "{word} is not a square or an area of this board, which is {board}"
            ))
        },
    )
}

/// The names of the visible squares, for each row that has any, from row A on.
fn rows_of(visible: &Grid<bool>, level: &Level) -> Vec<Vec<String>> {
    let row = |y: i32| {
        let squares = (0..visible.size().x).map(|x| IVec2::new(x, y)).filter(|&it| visible[it]);
        Vec::from_iter(squares.map(|square| level.names.place(square)))
    };
    (0..visible.size().y).rev().map(row).filter(|row| !row.is_empty()).collect()
}
