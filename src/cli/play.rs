//! `cub3d [MAP]`.

use std::path::PathBuf;

use glam::IVec2;

use super::arguments::{Inspecting, Reading, Viewing};
use super::{Failure, Outcome};
use crate::frontend::window::Screen;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to walk [default: the built-in Engel]
    map: Option<PathBuf>,
    /// The most frames a second; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 120)]
    fps: u32,
    #[command(flatten)]
    inspecting: Inspecting,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    viewing: Viewing,
}

pub fn run(args: &Args) -> Outcome {
    args.viewing.start_threads()?;
    let loaded = args.reading.load(args.map.as_deref())?;
    let (mut session, _) = args.inspecting.session(&loaded, &args.viewing)?;
    session.watch(&loaded, args.reading.options()?);

    // Maps of the 2020 edition ask for absurd sizes on purpose, expecting the screen's instead.
    let asked = loaded.map.as_ref().and_then(|map| map.model.window_size());
    let asked = asked.map(|(width, height)| {
        IVec2::new(width.clamp(320, 1920) as i32, height.clamp(200, 1080) as i32)
    });
    let size = args.viewing.size.or(asked).unwrap_or(args.viewing.size());
    let screen = Screen::open(&session.game().world().name, size).map_err(|reason| {
        let advice = "`cub3d render MAP -o view.png` draws a frame without a display";
        Failure::Surroundings(format!("cannot open a window ({reason}); {advice}"))
    })?;
    drop(loaded);
    screen.play(&mut session, args.fps).map_err(Failure::Surroundings)
}
