//! `cub3d bench [MAP]`.

use std::f64::consts::TAU;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::arguments::{Reading, Viewing, world_of};
use super::{Outcome, output};
use crate::render::{Camera, Frame, Kernel, Renderer};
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
    /// Draw without vector instructions
    #[arg(long)]
    portable: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    viewing: Viewing,
}

pub fn run(args: &Args) -> Outcome {
    args.viewing.start_threads()?;
    let world = world_of(&args.reading.load(args.map.as_deref())?)?;
    let (start, settings, size) =
        (args.viewing.pose(&world, &args.reading)?, args.viewing.settings(), args.viewing.size());
    let kernel = if args.portable { Kernel::Portable } else { Kernel::fastest() };
    let mut renderer = Renderer::new(world, settings.look).with_kernel(kernel);
    let mut frame = Frame::new(size);

    let mut times = Vec::new();
    for index in 0..WARM_UP + args.frames {
        let pose = Pose {
            heading: start.heading + TAU * f64::from(index) / f64::from(args.frames),
            ..start
        };
        let began = Instant::now();
        renderer
            .draw(&Camera { fov: settings.fov, ..Camera::new(pose) }.into(), &mut frame.canvas());
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    let times = &mut times[WARM_UP as usize..];
    times.sort_by(f64::total_cmp);
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let (median, p99, threads) = (percentile(50), percentile(99), rayon::current_num_threads());

    if args.json {
        return output::say_json(&json!({
            "width": size.x, "height": size.y, "threads": threads, "frames": args.frames, "kernel": kernel.name(),
            "median_ms": median, "p99_ms": p99,
        }));
    }
    output::say(&format!(
        "{} x {}, {}, {}, {}\nmedian {median:.2} ms ({:.0} frames a second), 99th percentile {p99:.2} ms\n",
        size.x,
        size.y,
        crate::text::count(args.frames as usize, "frame"),
        crate::text::count(threads, "thread"),
        kernel.name(),
        1000.0 / median,
    ))
}
