//! Frame times over one turn on the spot.

use std::f64::consts::TAU;
use std::sync::Arc;

use cub3d::internals::render::{Camera, Frame, Kernel, Look, Renderer};
use cub3d::internals::world::{Pose, Spot, World};
use glam::IVec2;
use rayon::prelude::*;

use crate::measure::{self, median, milliseconds};
use crate::rivals::{Crate, PLANE, Textbook};

const FULL_HD: IVec2 = IVec2::new(1920, 1080);
const ULTRA_HD: IVec2 = IVec2::new(3840, 2160);

/// Frames in a turn.
const STEPS: u32 = 60;

/// Every contestant makes its turn once in each round, and its best round counts. Whatever else
/// the machine is doing then falls on them all alike.
const ROUNDS: u32 = 5;

/// Draws one frame, given how far the camera has turned.
type Contestant<'a> = Box<dyn FnMut(f64) + 'a>;

fn camera(pose: Pose) -> Camera {
    Camera { fov: 2.0 * PLANE.atan(), ..Camera::new(pose) }
}

fn turned(pose: Pose, angle: f64) -> Pose {
    Pose { heading: pose.heading + angle, ..pose }
}

/// A renderer for a world at midnight, when its lamps are lit.
fn renderer(world: &Arc<World>, look: Look) -> Renderer {
    let mut renderer = Renderer::new(Arc::clone(world), look);
    if let Some(daylight) = world.levels[0].appearance.daylight {
        renderer.set_atmosphere(0, daylight.atmosphere(0, &world.materials));
    }
    renderer
}

fn ours(
    mut renderer: Renderer,
    size: IVec2,
    pose: impl Fn(f64) -> Pose + Send,
) -> impl FnMut(f64) + Send {
    let mut frame = Frame::new(size);
    move |angle| renderer.draw(&camera(pose(angle)).into(), &mut frame.canvas())
}

/// The least that any renderer must do, on the same two threads.
fn fill(size: IVec2) -> impl FnMut(f64) {
    let mut pixels = vec![0u32; size.element_product() as usize];
    move |angle| {
        pixels
            .par_chunks_mut(24 * size.x as usize)
            .for_each(|band| band.fill(angle.to_bits() as u32 | 1))
    }
}

/// Eight headings from each place that the player can reach, on a grid of some spacing.
fn views_all_over(world: &World, spacing: i32) -> impl Iterator<Item = Pose> {
    let cells = world.levels[0].tiles.cells();
    let places =
        cells.filter(move |&cell| cell % spacing == IVec2::ZERO && world.reach()[0].reaches(cell));
    places.flat_map(|cell| {
        (0..8).map(move |step| Pose::at(Spot { level: 0, cell }, TAU * f64::from(step) / 8.0))
    })
}

/// The pose that takes longest to draw.
fn worst_view(world: &Arc<World>, poses: impl Iterator<Item = Pose>) -> Pose {
    let (mut renderer, mut frame) = (renderer(world, Look::Lit), Frame::new(FULL_HD));
    let mut time = |pose: Pose, tries: u32| {
        let times = (0..tries)
            .map(|_| milliseconds(|| renderer.draw(&camera(pose).into(), &mut frame.canvas())));
        (times.fold(f64::MAX, f64::min), pose)
    };
    let mut timed: Vec<_> = poses.map(|pose| time(pose, 2)).collect();
    timed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let slowest =
        timed.iter().take(30).map(|&(_, pose)| time(pose, 15)).max_by(|a, b| a.0.total_cmp(&b.0));
    slowest.map_or(world.start, |(_, pose)| pose)
}

pub fn run() {
    let (engel, rich, room) = (
        measure::load("maps/Engel.cub"),
        measure::load_cub(&measure::rich_engel()),
        measure::load_cub(&measure::empty_room(2000)),
    );
    let town = measure::load(measure::town());
    let (start, worst) = (engel.start, worst_view(&town, views_all_over(&town, 40)));
    let keep = measure::load("maps/Keep.cub");
    let worst_in_keep = worst_view(&keep, views_all_over(&keep, 1));
    let across_hall = |properties: &str| {
        let hall = measure::load_cub(&measure::striped_hall(properties));
        let turn =
            (0..STEPS).map(|step| turned(hall.start, TAU * f64::from(step) / f64::from(STEPS)));
        let worst = worst_view(&hall, turn);
        Box::new(ours(renderer(&hall, Look::Lit), FULL_HD, move |_| worst))
    };
    let turning = |world: &Arc<World>, look: Look, size: IVec2| {
        let start = world.start;
        ours(renderer(world, look), size, move |angle| turned(start, angle))
    };
    let in_town = || ours(renderer(&town, Look::Lit), FULL_HD, move |_| worst);
    let (textbook, mut pixels) =
        (Textbook::new(&engel), vec![0; FULL_HD.element_product() as usize]);
    let (mut plain_crate, mut rich_crate) = (Crate::new(&engel, false), Crate::new(&rich, true));
    let (one_thread, mut alone) = (
        rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can be started"),
        in_town(),
    );
    let portable = renderer(&rich, Look::Lit).with_kernel(Kernel::Portable);

    let mut contestants: [(&str, Contestant<'_>); 17] = [
        ("one fill of the buffer", Box::new(fill(FULL_HD))),
        ("Engel, flat", Box::new(turning(&engel, Look::Flat, FULL_HD))),
        (
            "Engel, textbook loop",
            Box::new(|angle| textbook.draw(turned(start, angle), FULL_HD, &mut pixels)),
        ),
        (
            "Engel, raycaster crate",
            Box::new(|angle| plain_crate.draw(turned(start, angle), FULL_HD)),
        ),
        ("rich scene", Box::new(turning(&rich, Look::Lit, FULL_HD))),
        (
            "rich scene, portable kernel",
            Box::new(ours(portable, FULL_HD, move |angle| turned(start, angle))),
        ),
        (
            "rich scene, raycaster crate",
            Box::new(|angle| rich_crate.draw(turned(start, angle), FULL_HD)),
        ),
        ("town, worst view", Box::new(in_town())),
        ("town, worst view, one thread", Box::new(|angle| one_thread.install(|| alone(angle)))),
        (
            "Keep, worst view",
            Box::new(ours(renderer(&keep, Look::Lit), FULL_HD, move |_| worst_in_keep)),
        ),
        ("hall of low walls, worst view", across_hall("low=@walls/brick")),
        ("hall of fences, worst view", across_hall("fence=@walls/bars")),
        ("hall of skylights, worst view", across_hall("ceiling=sky")),
        ("empty 2000x2000 room", Box::new(turning(&room, Look::Lit, FULL_HD))),
        ("one fill at 3840x2160", Box::new(fill(ULTRA_HD))),
        ("rich scene at 3840x2160", Box::new(turning(&rich, Look::Lit, ULTRA_HD))),
        ("Engel, flat, at 3840x2160", Box::new(turning(&engel, Look::Flat, ULTRA_HD))),
    ];
    let mut best = [f64::MAX; 17];
    for _ in 0..ROUNDS {
        for ((_, draw), best) in contestants.iter_mut().zip(&mut best) {
            let turn = (0..STEPS)
                .map(|step| milliseconds(|| draw(TAU * f64::from(step) / f64::from(STEPS))));
            *best = best.min(median(turn.collect()));
        }
    }

    let place = town.site(worst.spot()).place;
    println!(
        "  {} kernel, two threads; the town is {}, at {place},{:.0}",
        Kernel::fastest().name(),
        town.name,
        worst.heading.to_degrees()
    );
    let Pose { position, heading, .. } = worst_in_keep;
    println!("  the Keep is at {},{},{:.0}", position.x, position.y, heading.to_degrees());
    for ((name, _), time) in contestants.iter().zip(best) {
        println!("  {name:32} {time:7.2} ms");
    }
    let [
        fill,
        flat,
        textbook,
        plain_crate,
        rich,
        portable,
        rich_crate,
        town,
        town_alone,
        keep,
        low,
        fences,
        skylights,
        room,
        large_fill,
        large_rich,
        large_flat,
    ] = best;
    for (name, ratio, target) in [
        ("textbook loop / flat", textbook / flat, "at least 5"),
        ("crate / flat", plain_crate / flat, "at least 20"),
        ("crate / rich", rich_crate / rich, "at least 20"),
        ("portable kernel / rich", portable / rich, "at most 2.5"),
        ("Keep / rich", keep / rich, "at most 2"),
        ("low walls / rich", low / rich, "at most 15"),
        ("fences / rich", fences / rich, "at most 15"),
        ("skylights / rich", skylights / rich, "at most 15"),
        ("town / rich", town / rich, "at most 3"),
        ("empty room / rich", room / rich, "at most 2"),
        ("4K / 1080p, rich, net of fill", (large_rich - large_fill) / (rich - fill), "at most 4.5"),
        ("4K / 1080p, flat, net of fill", (large_flat - large_fill) / (flat - fill), "at most 4.5"),
        ("one thread / two, in town", town_alone / town, "at least 1.6"),
    ] {
        println!("  {name:32} {ratio:7.2}x   target: {target}");
    }
}
