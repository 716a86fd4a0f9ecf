//! `cub3d [MAP]`.

use std::path::PathBuf;

use glam::IVec2;

use super::arguments::{Inspecting, Reading, Viewing};
use super::{Failure, Outcome, output};
use crate::frontend::window::Screen;
use crate::play::SaveFile;
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to walk [default: the built-in Engel]
    map: Option<PathBuf>,
    /// The most frames a second; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 120)]
    fps: u32,
    /// Start a dungeon afresh, forgetting its saved progress
    #[arg(long)]
    new_game: bool,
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
    let (mut session, _) = args.inspecting.session(&loaded, &args.reading, &args.viewing)?;
    session.watch(&loaded, args.reading.options()?);

    // Maps of the 2020 edition ask for absurd sizes on purpose, expecting the screen's instead.
    let asked = loaded.map.as_ref().and_then(|map| map.model.window_size());
    let asked = asked.map(|(width, height)| {
        IVec2::new(width.clamp(320, 1920) as i32, height.clamp(200, 1080) as i32)
    });
    let size = args.viewing.size.or(asked).unwrap_or(args.viewing.size());
    let screen = open_window(&session.game().world().name, size)?;
    let save = SaveFile::usual_folder().map(|folder| SaveFile::new(&folder, &loaded.path));
    if let Some(Err(reason)) = save.map(|save| session.keep_progress(save, args.new_game)) {
        output::complain(&format!("warning: {}\n", printable(&reason)));
    }
    drop(loaded);
    let played = screen.play(&mut session, args.fps);
    session.save_progress(None);
    played.map_err(Failure::Surroundings)
}

pub fn open_window(name: &str, size: IVec2) -> Outcome<Screen> {
    Screen::open(name, size).map_err(|reason| {
        let advice = "`cub3d render MAP -o view.png` draws a frame without a display";
        Failure::Surroundings(format!("cannot open a window ({reason}); {advice}"))
    })
}
