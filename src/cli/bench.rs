//! `cub3d bench [MAP]`.

use std::f64::consts::TAU;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::arguments::{MapArgs, ViewArgs};
use super::play::no_window;
use super::{Failure, Outcome, output};
use crate::frontend::window::GameWindow;
use crate::play::Settings;
use crate::render::{Camera, Frame, Kernel, Renderer};
use crate::text::count;
use crate::world::Pose;

/// Frames drawn before timing starts, to prepare the level and warm the caches.
const WARM_UP: u32 = 3;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The map to draw [default: the built-in Engel]
    map: Option<PathBuf>,
    /// Frames in the turn
    #[arg(long, value_name = "N", default_value_t = 360, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Draw without AVX2, as on a processor that lacks it
    #[arg(long)]
    portable: bool,
    /// Time whole frames in a window, and compare with presenting them through minifb alone
    #[arg(long)]
    window: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map_args: MapArgs,
    #[command(flatten)]
    view_args: ViewArgs,
}

/// Frame times in milliseconds.
struct Timing {
    median: f64,
    p99: f64,
    /// Frames a second, over the whole turn.
    rate: f64,
}

/// Times `frame` for each camera of one turn on the spot.
fn time_turn(
    start: Camera,
    frames: u32,
    mut frame: impl FnMut(Camera) -> Outcome,
) -> Outcome<Timing> {
    let mut times = Vec::new();
    for index in 0..WARM_UP + frames {
        let heading = start.pose.heading + TAU * f64::from(index) / f64::from(frames);
        let began = Instant::now();
        frame(Camera { pose: Pose { heading, ..start.pose }, ..start })?;
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    let times = &mut times[WARM_UP as usize..];
    times.sort_by(f64::total_cmp);
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    Ok(Timing {
        median: percentile(50),
        p99: percentile(99),
        rate: 1000.0 * f64::from(frames) / times.iter().sum::<f64>(),
    })
}

/// The same for whole frames in a window: reading input, drawing and presenting.
fn time_in_window(
    window: &mut GameWindow,
    renderer: &mut Renderer,
    start: Camera,
    frames: u32,
) -> Outcome<Timing> {
    time_turn(start, frames, |camera| {
        window.poll().map_err(Failure::Surroundings)?;
        let shown = window.present(|canvas| renderer.draw(&camera.into(), canvas));
        shown.map_err(Failure::Surroundings)
    })
}

pub fn run(args: &Args) -> Outcome {
    args.view_args.start_threads()?;
    let world =
        args.map_args.world_or_verdict(&args.map_args.load(args.map.as_deref())?, args.json)?;
    let (settings, mut size) =
        (args.view_args.applied_to(Settings::default()), args.view_args.size());
    let start = Camera {
        fov: settings.fov.to_radians(),
        ..Camera::new(args.view_args.pose(&world, &args.map_args)?)
    };
    let kernel = if args.portable { Kernel::Portable } else { Kernel::fastest() };
    let mut window =
        args.window.then(|| GameWindow::open(&world.name, size)).transpose().map_err(no_window)?;
    let mut renderer = Renderer::new(world, settings.look).with_kernel(kernel);

    let mut comparison = None;
    let Timing { median, p99, rate } = if let Some(window) = &mut window {
        let timing = time_in_window(window, &mut renderer, start, args.frames)?;
        let presenter = if window.is_sharing() { "shared memory" } else { "minifb" };
        window.stop_sharing();
        size = window.size();
        let plain = time_in_window(window, &mut renderer, start, args.frames)?;
        comparison = Some((presenter, plain.rate));
        timing
    } else {
        let mut frame = Frame::new(size);
        time_turn(start, args.frames, |camera| {
            renderer.draw(&camera.into(), &mut frame.canvas());
            Ok(())
        })?
    };

    let (threads, frames) = (rayon::current_num_threads(), args.frames as usize);
    let mut object = json!({
        "width": size.x, "height": size.y, "threads": threads, "frames": frames, "kernel": kernel.name(),
        "median_ms": median, "p99_ms": p99, "fps": rate,
    });
    let mut text = format!(
        "{} x {}, {}, {}, {}\n",
        size.x,
        size.y,
        count(frames, "frame"),
        count(threads, "thread"),
        kernel.name()
    );
    text +=
        &format!("median {median:.2} ms, 99th percentile {p99:.2} ms, {rate:.0} frames a second\n");
    if let Some((presenter, plain)) = comparison {
        (object["presenter"], object["plain_fps"]) = (json!(presenter), json!(plain));
        text += &format!(
            "through {presenter}: {:.2} times the {plain:.0} frames a second of update_with_buffer\n",
            rate / plain
        );
    }
    if args.json { output::say_json(&object) } else { output::say(&text) }
}
