//! `cub3d render [MAP] -o OUT.png`.

use std::path::PathBuf;

use super::arguments::{InspectArgs, MapArgs, ViewArgs, output_named};
use super::{Outcome, writing};
use crate::play::Settings;
use crate::render::Frame;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to draw [default: the built-in Engel]
    map: Option<PathBuf>,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png", value_parser = output_named(&["png"]))]
    output: PathBuf,
    /// Add the minimap and the captions
    #[arg(long)]
    hud: bool,
    #[command(flatten)]
    inspect_args: InspectArgs,
    #[command(flatten)]
    map_args: MapArgs,
    #[command(flatten)]
    view_args: ViewArgs,
}

pub fn run(args: &Args) -> Outcome {
    args.view_args.start_threads()?;
    let loaded = args.map_args.load(args.map.as_deref())?;
    let (mut session, pose) =
        args.inspect_args.session(&loaded, &args.map_args, &args.view_args, Settings::default())?;
    let mut frame = Frame::new(args.view_args.size());
    if args.hud {
        session.settle();
        session.draw(&mut frame.canvas());
    } else {
        session.draw_view(pose, &mut frame.canvas());
    }
    writing::save(&args.output, &frame.into_picture().to_png(), &loaded.inputs)
}
