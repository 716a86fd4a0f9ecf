//! `cub3d [MAP]` and `cub3d FOLDER`.

use std::path::PathBuf;

use glam::I64Vec2;

use super::arguments::{InspectArgs, MapArgs, ViewArgs};
use super::{Failure, Outcome, output};
use crate::disk::Disk;
use crate::files;
use crate::formats::cub::CubModel;
use crate::formats::{BUILT_IN_MAPS, Loaded};
use crate::frontend::terminal;
use crate::frontend::window::{self, GameWindow};
use crate::host::{Host, Maps, SettingsFile};
use crate::play::{Action, MapId, Session, Settings};
use crate::render::hud::{Caption, Tone};

const ADVICE: &str = "`cub3d render MAP -o view.png` draws a frame without a display";

#[derive(Debug, clap::Args)]
#[command(mut_arg("inspect", |inspect| inspect.default_value_if("edit", "true", "true")))]
pub struct Args {
    /// The map to walk, or a folder of maps to choose from [default: the built-in Engel]
    map: Option<PathBuf>,
    /// Open the campaign's page
    #[arg(long, conflicts_with = "map")]
    campaign: bool,
    /// Open a .cub map in the editor, even if it has errors
    #[arg(long, conflicts_with = "campaign")]
    edit: bool,
    /// Make no sound
    #[arg(long)]
    mute: bool,
    /// Play in the terminal; this is automatic where there is no display
    #[arg(long)]
    terminal: bool,
    /// Fill the screen
    #[arg(long, overrides_with = "windowed")]
    fullscreen: bool,
    /// Open a window, even if the settings say fullscreen
    #[arg(long)]
    windowed: bool,
    /// The most frames a second; 0 for no limit [default: 120]
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// Start a dungeon, a level or the campaign afresh, forgetting its saved progress
    #[arg(long)]
    new_game: bool,
    #[command(flatten)]
    inspect_args: InspectArgs,
    #[command(flatten)]
    map_args: MapArgs,
    #[command(flatten)]
    view_args: ViewArgs,
}

impl Args {
    /// `settings`, overridden by these flags.
    fn applied_to(&self, settings: Settings) -> Settings {
        let fullscreen = (settings.fullscreen || self.fullscreen) && !self.windowed;
        let volume = if self.mute { 0.0 } else { settings.volume };
        Settings { fullscreen, volume, fps: self.fps.unwrap_or(settings.fps), ..settings }
    }
}

pub fn run(args: &Args) -> Outcome {
    args.view_args.start_threads()?;
    let options = args.map_args.options()?;
    // The list of a folder's maps opens over the built-in one.
    let (folder, catalog) =
        args.map.as_deref().and_then(|path| Maps::under(&Disk, path, options.clone())).unzip();
    let path = args.map.as_deref().filter(|_| folder.is_none());
    let loaded = args.map_args.load(path)?;

    let settings_file =
        dirs::config_dir().map(|config| SettingsFile::new(&Disk, &config.join("cub3d")));
    let stored = settings_file.as_ref().map_or(Ok(Settings::default()), SettingsFile::load);
    let settings = args.applied_to(stored.clone().unwrap_or_default());
    let is_other_format = loaded.map.as_ref().is_some_and(|it| it.model_as::<CubModel>().is_none());
    if args.edit && (is_other_format || catalog.is_some()) {
        return Err(Failure::Usage(
            "--edit needs a .cub map; `cub3d convert` makes one of any other".into(),
        ));
    }
    let (mut session, _) =
        args.inspect_args.session(&loaded, &args.map_args, &args.view_args, settings)?;
    let window = open_window(args, &loaded, &mut session)?;

    let map = path.map_or(MapId::BuiltIn(BUILT_IN_MAPS[0]), |_| MapId::File(loaded.path.clone()));
    let maps = folder.unwrap_or_else(|| Maps::beside(&Disk, &map, options));
    let saves = dirs::data_dir().map(|data| data.join("cub3d").join("saves"));
    let mut host = Host::new(maps, map, &loaded, saves);
    session.set_source(loaded);
    if let Some(file) = settings_file {
        host.keep_settings(file, &session);
    }
    if let Err(reason) = stored {
        output::warn(&reason);
        session.warn_of_settings(Some(&reason));
    }
    if let Some(reason) = host.resume(&mut session, args.new_game) {
        output::warn(&reason);
    }
    if let Some(catalog) = catalog {
        session.offer_maps(catalog);
    }
    if args.campaign
        && let Some(reason) = host.offer_campaign(&mut session, args.new_game)
    {
        output::warn(&reason);
    }
    if args.edit {
        session.press(Action::Edit);
    }
    play(window, &mut session, &mut host)
}

/// Plays, and saves however that ends.
fn play(window: Option<GameWindow>, session: &mut Session, host: &mut Host) -> Outcome {
    let played = match window {
        Some(window) => window::play(window, session, host),
        None => terminal::play(session, host)
            .map_err(|error| format!("the terminal failed: {}", files::reason(&error))),
    };
    let mut failures: Vec<String> =
        played.err().into_iter().chain(host.save_now(session)).collect();
    match host.recover(session) {
        Some(Ok(path)) => {
            output::warn(&format!("your unsaved changes are in {}", output::shown(&path)))
        }
        Some(Err(reason)) => failures.push(format!("cannot keep your unsaved changes: {reason}")),
        None => {}
    }
    if failures.is_empty() { Ok(()) } else { Err(Failure::Surroundings(failures.join("; "))) }
}

/// The window to play in, or nothing to play in the terminal.
fn open_window(args: &Args, loaded: &Loaded, session: &mut Session) -> Outcome<Option<GameWindow>> {
    if args.terminal {
        let failure = format!("--terminal needs a terminal for input and output; {ADVICE}");
        return terminal::is_available().then_some(None).ok_or(Failure::Surroundings(failure));
    }
    // Maps of the 2020 edition often ask for a huge window, and expect it to be cut to the screen.
    let asked = loaded.map.as_ref().and_then(|map| map.model.window_size());
    let asked =
        asked.map(|size| size.clamp(I64Vec2::new(320, 200), I64Vec2::new(1920, 1080)).as_ivec2());
    let size = args.view_args.size.or(asked).unwrap_or(args.view_args.size());
    match GameWindow::open(&session.game().world().name, size) {
        Ok(window) => Ok(Some(window)),
        Err(reason) if !terminal::is_available() => Err(no_window(reason)),
        Err(reason) => {
            if GameWindow::is_expected() {
                output::warn(&format!("cannot open a window ({reason}); playing in the terminal"));
                session.greet(Caption::new(Tone::Wary, "Cannot open a window", reason));
            }
            Ok(None)
        }
    }
}

pub fn no_window(reason: String) -> Failure {
    Failure::Surroundings(format!("cannot open a window ({reason}); {ADVICE}"))
}
