//! From a file to a first frame, a verdict or a plan.

use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loader, Options};
use cub3d::internals::play::{Session, Settings};
use cub3d::internals::render::Frame;
use cub3d::internals::render::plan::{Chart, Sheet};
use cub3d::internals::world::World;
use glam::IVec2;
use rayon::prelude::*;

use crate::measure::{self, median, milliseconds, time_and_memory};

type Task = fn(Arc<World>);

/// What a window first shows, with the HUD.
fn first_frame(world: Arc<World>) -> Frame {
    let (start, mut frame) = (world.start, Frame::new(IVec2::new(1920, 1080)));
    let mut session = Session::new(world, start, Settings::default());
    session.settle();
    session.draw(&mut frame.canvas());
    frame
}

fn plan(world: Arc<World>) -> Frame {
    let charts = Chart::all(&world);
    let sheet = Sheet::new(&charts, &[]);
    sheet.draw(sheet.natural_size(Sheet::WIDTH))
}

pub fn run() {
    for path in ["maps/Engel.cub".into(), measure::town()] {
        let (time, memory) = time_and_memory(|| first_frame(measure::load(&path)));
        println!(
            "  first frame of {:22} {time:7.1} ms {memory:6.1} MB",
            path.file_name().unwrap_or_default().to_string_lossy()
        );
    }

    let (maps, loader) = (measure::corpus(".cub"), Loader::new(&Disk));
    if !maps.is_empty() {
        let time = milliseconds(|| {
            maps.par_iter().filter(|path| loader.load(path, &Options::default()).is_ok()).count()
        });
        println!("  checking {} .cub files {time:20.1} ms", maps.len());
    }

    let tasks: [(&str, Task); 3] = [
        ("check", drop),
        ("plan", |world| drop(plan(world))),
        ("first frame", |world| drop(first_frame(world))),
    ];
    for (name, task) in tasks {
        let [small, large, huge] = [500, 1581, 2000].map(|side| {
            let text = measure::empty_room(side);
            let (times, memories): (Vec<_>, Vec<_>) =
                (0..5).map(|_| time_and_memory(|| task(measure::load_cub(&text)))).unzip();
            (median(times), median(memories))
        });
        print!("  {name:12} 500x500 {:5.1} ms {:5.1} MB;", small.0, small.1);
        print!(
            " ten times the cells {:4.1}x the time, {:4.1}x the memory;",
            large.0 / small.0,
            large.1 / small.1
        );
        println!(" 2000x2000 {:5.1} ms", huge.0);
    }
}
