//! Line of sight, from the slowest square of any battle map, and over the slowest whole map.

use crate::measure::{self, milliseconds};

pub fn run() {
    let (mut square, mut whole) = (0.0_f64, 0.0_f64);
    let paths = [measure::corpus(".map"), vec!["maps/Sunken_Shrine.map".into()]].concat();
    for world in paths.iter().map(measure::load) {
        let Some(sight) = &world.levels[0].sight else { continue };
        for cell in world.levels[0].tiles.cells() {
            let time = || milliseconds(|| sight.visible_from(&[cell], true));
            square = square.max(time().min(time()));
        }
        whole = whole.max(milliseconds(|| sight.pairs(false)));
    }
    println!("  the slowest square of {} maps {square:8.2} ms   target: under 5", paths.len());
    println!("  the slowest whole map {whole:16.2} ms   target: under 1000");
}
