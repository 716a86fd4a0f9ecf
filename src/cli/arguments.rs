//! The flags that several commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use glam::IVec2;

use super::at::At;
use super::refusal::Refusal;
use super::typed::{self, TypedFlags};
use super::{Failure, Outcome, output};
use crate::diagnostic::{Code, Policy, Severity, print};
use crate::disk::Disk;
use crate::files;
use crate::formats::{self, FormatOptions, Loaded, Loader, Options};
use crate::play::{Session, Settings};
use crate::render::{Camera, Canvas, Look};
use crate::world::{Pose, World};

/// The most pixels in a picture that is asked for: 8K by 8K.
const MAX_PIXELS: i32 = 1 << 26;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading the map")]
pub struct MapArgs {
    // First, because clap takes each of the other values away as it reads it.
    #[command(flatten)]
    pub typed: TypedFlags<Self>,
    /// Apply the classic .cub rules; for other formats, fail on warnings
    #[arg(long)]
    strict: bool,
    /// Never fail on this code, such as map-open-unreachable
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    allow: Vec<Code>,
    /// Always fail on this code, such as diagonal-gap
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    deny: Vec<Code>,
    /// Leave out the warnings and notes of this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    hide: Vec<Code>,
    #[command(flatten)]
    formats: FormatOptions,
    /// The Solarus floor, from -16 to 15 [default: the entrance's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<i32>,
}

fn codes() -> impl TypedValueParser<Value = Code> {
    PossibleValuesParser::new(Code::ALL.iter().map(|code| code.name()))
        .try_map(|name| name.parse::<Code>())
}

impl MapArgs {
    pub fn options(&self) -> Outcome<Options> {
        if let Some(code) = self.allow.iter().find(|code| self.deny.contains(code)) {
            return Err(Failure::Usage(format!(
                "{} is given to both --allow and --deny",
                code.name()
            )));
        }
        Ok(Options {
            policy: Policy {
                strict: self.strict,
                allow: self.allow.clone(),
                deny: self.deny.clone(),
                hide: self.hide.clone(),
            },
            formats: self.formats.clone(),
            ..Options::default()
        })
    }

    /// Reads a map, or with no path the built-in one, without judging it.
    pub fn load(&self, path: Option<&Path>) -> Outcome<Loaded> {
        let options = self.options()?;
        let loaded = path.map_or_else(
            || formats::load_built_in(formats::BUILT_IN_MAPS[0], &options),
            |path| Loader::new(&Disk).load(path, &options),
        );
        match loaded.diagnostics.iter().find(|fault| fault.code == Code::NoSuchDungeon) {
            Some(fault) => Err(Failure::Usage(fault.message.to_lowercase())),
            None => Ok(loaded),
        }
    }

    /// Where play begins: on the floor that `--floor` chooses, if it is given.
    pub fn start(&self, world: &World) -> Outcome<Pose> {
        Ok(self.level(world)?.map_or(world.start, |level| world.start_on(level)))
    }

    /// The level that `--floor` chooses, if it is given.
    pub fn level(&self, world: &World) -> Outcome<Option<usize>> {
        let floors: Vec<i32> = world.levels.iter().map(|level| level.names.floor()).collect();
        let find = |floor: i32| {
            floors
                .iter()
                .position(|&other| other == floor)
                .ok_or(format!("there is no floor {floor}; the map has {floors:?}"))
        };
        self.floor.map(find).transpose().map_err(Failure::Usage)
    }

    /// Prints a map's faults, and fails if it has errors. Testers at 42 expect `Error` on the first line.
    pub fn accept(&self, loaded: &Loaded) -> Outcome {
        if loaded.is_ok() {
            show_faults(loaded);
            return Ok(());
        }
        let refusal =
            Refusal { loaded, guessed: Loader::new(&Disk).try_guess(loaded, &self.options()?) };
        let text = refusal.text(Severity::Warning, &self.typed, typed::again_with("--guess"));
        output::complain(&format!("Error\n{text}"));
        Err(Failure::Rejected)
    }

    /// The same, and gives its world.
    pub fn world_of(&self, loaded: &Loaded) -> Outcome<Arc<World>> {
        self.accept(loaded)?;
        loaded.map.as_ref().map(|map| Arc::clone(&map.world)).ok_or(Failure::Rejected)
    }

    /// Like [`Self::world_of`], for a command with `--json`: a rejected map then gives `check`'s object.
    pub fn world_or_verdict(&self, loaded: &Loaded, json: bool) -> Outcome<Arc<World>> {
        if json && !loaded.is_ok() {
            output::say_json(&output::verdict_json(loaded))?;
        }
        self.world_of(loaded)
    }
}

fn show_faults(loaded: &Loaded) {
    let chosen = print::condensed(&loaded.diagnostics, Severity::Warning);
    output::complain(&output::faults(loaded, &chosen));
}

#[derive(Debug, clap::Args)]
pub struct InspectArgs {
    /// Load a broken map anyway, and show what is wrong
    #[arg(long)]
    inspect: bool,
}

impl InspectArgs {
    /// Like [`MapArgs::world_of`], but with `--inspect` any world will do.
    pub fn world_of(&self, loaded: &Loaded, map_args: &MapArgs) -> Outcome<Arc<World>> {
        let Some(map) = loaded.map.as_ref().filter(|_| self.inspect) else {
            return map_args.world_of(loaded);
        };
        show_faults(loaded);
        Ok(Arc::clone(&map.world))
    }

    /// Starts a session, showing the map's faults if that was asked for. Also gives the pose that
    /// was asked for, which may be closer to a wall than the player can stand.
    pub fn session(
        &self,
        loaded: &Loaded,
        map_args: &MapArgs,
        view_args: &ViewArgs,
        settings: Settings,
    ) -> Outcome<(Session, Pose)> {
        let world = self.world_of(loaded, map_args)?;
        let pose = view_args.pose(&world, map_args)?;
        let mut session = Session::new(world, pose, view_args.applied_to(settings));
        if self.inspect {
            session.inspect(loaded.diagnostics.clone());
        }
        Ok((session, pose))
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "The view")]
pub struct ViewArgs {
    /// The picture's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<IVec2>,
    /// The horizontal field of view [default: 72]
    #[arg(long, value_name = "DEG", value_parser = parse_fov)]
    fov: Option<f64>,
    /// The camera's position in cells, or a place such as line:22:11, and its heading (east 0, south 90)
    #[arg(long, value_name = "X,Y[,DEG]", allow_hyphen_values = true)]
    at: Option<At>,
    /// With light, shade and fog, or as the exact reference picture
    #[arg(long, default_value = "lit", value_parser = looks())]
    look: Look,
    /// Threads to draw with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn looks() -> impl TypedValueParser<Value = Look> {
    PossibleValuesParser::new(["lit", "flat"])
        .map(|name| if name == "flat" { Look::Flat } else { Look::Lit })
}

impl ViewArgs {
    pub fn size(&self) -> IVec2 {
        self.size.unwrap_or(IVec2::new(1280, 720))
    }

    /// `settings`, overridden by these flags.
    pub fn applied_to(&self, settings: Settings) -> Settings {
        Settings { look: self.look, fov: self.fov.unwrap_or(settings.fov), ..settings }
    }

    /// Starts the threads that draw. The calling thread is one of them, so that a frame need not
    /// wait for a hand-over.
    pub fn start_threads(&self) -> Outcome {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .use_current_thread();
        pool.build_global()
            .map_err(|error| Failure::Surroundings(format!("cannot start the threads: {error}")))
    }

    /// Where the camera begins.
    pub fn pose(&self, world: &World, map_args: &MapArgs) -> Outcome<Pose> {
        let start = map_args.start(world)?;
        self.at.as_ref().map_or(Ok(start), |at| at.resolve(world, start).map_err(Failure::Usage))
    }
}

pub fn parse_size(text: &str) -> Result<IVec2, String> {
    let side =
        |number: &str| number.parse().ok().filter(|side| (1..=Canvas::MAX_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(IVec2::new(side(width)?, side(height)?)));
    size.filter(|size| size.x * size.y <= MAX_PIXELS).ok_or_else(|| {
        format!(
            "write it like 1280x720, with sides of 1 to {} and at most {MAX_PIXELS} pixels",
            Canvas::MAX_SIDE
        )
    })
}

/// A name for an output of one kind. Insisting on the extension keeps a slip such as
/// `check --report maps/*.cub` from writing over a map.
pub fn output_named(extensions: &'static [&'static str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        let is_device = path.metadata().is_ok_and(|metadata| !metadata.is_file());
        match is_device || extensions.contains(&files::extension(&path).as_str()) {
            true => Ok(path),
            false => Err(format!("the name must end in .{}", extensions[0])),
        }
    })
}

fn parse_fov(text: &str) -> Result<f64, String> {
    let range = Camera::FOV_RANGE;
    text.parse().ok().filter(|fov| range.contains(fov)).ok_or(format!(
        "it is {} to {} degrees",
        range.start(),
        range.end()
    ))
}
