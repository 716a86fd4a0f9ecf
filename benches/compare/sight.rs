//! Line of sight, from the slowest square of any battle map, and over the slowest whole map.

use cub3d::internals::world::sight::Area;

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
}
