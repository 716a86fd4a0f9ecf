//! `cub3d [MAP]`.

use std::path::PathBuf;

use glam::{I64Vec2, IVec2};

use super::arguments::{InspectArgs, MapArgs, ViewArgs};
use super::{Failure, Outcome, output};
use crate::files;
use crate::frontend::terminal;
use crate::frontend::window::GameWindow;
use crate::frontend::{Host, SaveFile};
use crate::text::printable;

const ADVICE: &str = "`cub3d render MAP -o view.png` draws a frame without a display";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to walk [default: the built-in Engel]
    map: Option<PathBuf>,
    /// Play in the terminal; this is automatic where there is no display
    #[arg(long)]
    terminal: bool,
    /// The most frames a second; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 120)]
    fps: u32,
    /// Start a dungeon afresh, forgetting its saved progress
    #[arg(long)]
    new_game: bool,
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
    let (mut session, _) = args.inspect_args.session(&loaded, &args.map_args, &args.view_args)?;

    // Maps of the 2020 edition often ask for a huge window, and expect it to be cut to the screen.
    let asked = loaded.map.as_ref().and_then(|map| map.model.window_size());
    let asked =
        asked.map(|size| size.clamp(I64Vec2::new(320, 200), I64Vec2::new(1920, 1080)).as_ivec2());
    let size = args.view_args.size.or(asked).unwrap_or(args.view_args.size());
    let window = match (!args.terminal).then(|| open_window(&session.game().world().name, size)) {
        Some(Ok(window)) => Some(window),
        _ if terminal::is_available() => None,
        Some(Err(no_display)) => return Err(no_display),
        None => {
            return Err(Failure::Surroundings(format!(
                "--terminal needs a terminal for input and output; {ADVICE}"
            )));
        }
    };
    let save = SaveFile::usual_folder().map(|folder| SaveFile::new(&folder, &loaded.path));
    let mut host = Host::new(&loaded, args.map_args.options()?, save);
    if let Some(reason) = host.resume(&mut session, args.new_game) {
        output::complain(&format!("warning: {}\n", printable(&reason)));
    }
    drop(loaded);
    let played = match window {
        Some(window) => window.play(&mut session, &mut host, args.fps),
        None => terminal::play(&mut session, &mut host, args.fps)
            .map_err(|error| format!("the terminal failed: {}", files::reason(&error))),
    };
    session.save_progress();
    host.answer_requests(&mut session);
    played.map_err(Failure::Surroundings)
}

pub fn open_window(name: &str, size: IVec2) -> Outcome<GameWindow> {
    GameWindow::open(name, size).map_err(|reason| {
        Failure::Surroundings(format!("cannot open a window ({reason}); {ADVICE}"))
    })
}
