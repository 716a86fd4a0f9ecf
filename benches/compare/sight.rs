//! Line of sight, from the slowest square of any battle map, and over the slowest whole map. Then the
//! frames of a walk with sight shown, on a board of 6000 splinters of wall.

use cub3d::internals::play::{Action, Session, Settings};
use cub3d::internals::render::Frame;
use cub3d::internals::world::sight::Area;

use glam::IVec2;

use crate::measure::{self, milliseconds};

pub fn run() {
    let (mut square, mut whole) = (0.0_f64, 0.0_f64);
    let paths = [measure::corpus(".map"), vec!["maps/Sunken_Shrine.map".into()]].concat();
    for world in paths.iter().map(measure::load) {
        let Some(sight) = &world.levels[0].sight else { continue };
        let [smoky, clear] = [true, false].map(|smoke| sight.conditions(smoke, &[]));
        for cell in world.levels[0].tiles.cells() {
            let time = || milliseconds(|| sight.visible_from(Area::square(cell), &smoky));
            square = square.max(time().min(time()));
        }
        whole = whole.max(milliseconds(|| sight.pairs(&clear, || ())));
    }
    println!("  the slowest square of {} maps {square:8.2} ms   target: under 5", paths.len());
    println!("  the slowest whole map {whole:16.2} ms   target: under 1000");

    let [without, with] = [false, true].map(slowest_frame);
    println!(
        "  the slowest frame among splinters {with:5.1} ms, and {without:.1} ms with no sight"
    );
}

fn slowest_frame(has_sight: bool) -> f64 {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::from("map Splinters\nwidth 99\nheight 26\nstart A M50\n");
    for _ in 0..6000 {
        let square = format!("{}{}", random.char('B'..='X'), random.u8(2..98));
        let (x, y) = (random.i32(0..16), random.i32(0..16));
        let (far_x, far_y) = (x + random.i32(-5..=5), y + random.i32(2..=5));
        text += &format!("thinwall {square}+{x}/16+{y}/16 {square}+{far_x}/16+{far_y}/16\n");
    }
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    std::fs::write(folder.path().join("a.map"), text).expect("it can be written to");
    let world = measure::load(folder.path().join("a.map"));
    let mut session = Session::new(world.clone(), world.start, Settings::default());
    let mut frame = Frame::new(IVec2::new(1280, 720));
    session.draw(&mut frame.canvas());
    // Four steps up in size make the largest creature.
    let sight = [Action::CreatureSize; 4].into_iter().filter(|_| has_sight);
    sight.chain([Action::Forward, Action::TurnLeft]).for_each(|action| session.press(action));
    let mut step = || {
        session.advance(1.0 / 60.0);
        session.draw(&mut frame.canvas());
    };
    (0..600).map(|_| milliseconds(&mut step)).fold(0.0, f64::max)
}
