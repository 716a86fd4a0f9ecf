//! `cub3d render MAP -o OUT.png`.

use std::path::PathBuf;

use super::arguments::{Reading, Viewing, world_of};
use super::{Outcome, output};
use crate::render::{Camera, Frame, Renderer};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to draw
    map: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    viewing: Viewing,
}

pub fn run(args: &Args) -> Outcome {
    args.viewing.start_threads()?;
    let loaded = args.reading.load(Some(&args.map))?;
    let world = world_of(&loaded)?;
    let settings = args.viewing.settings();
    let camera = Camera { fov: settings.fov, ..Camera::new(args.viewing.pose(&world)?) };
    let mut frame = Frame::new(args.viewing.size());
    Renderer::new(world, settings.look).draw(&camera.into(), &mut frame.canvas());
    output::save(&args.output, &frame.into_picture().to_png(), &loaded.files)
}
