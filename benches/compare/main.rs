//! `cargo bench`: cub3d against its yardsticks, all in one run so that the ratios hold on any machine.
//!
//! `cargo bench -- frames` runs one section: `loading`, `sight`, `frames`, `game`, `editing` or `released`.
//! The larger real maps are not part of the project. If `CUB3D_CORPUS` names a folder, they are looked for below
//! it; otherwise the project's own maps stand in.

mod editing;
mod frames;
mod game;
mod loading;
mod measure;
mod released;
mod rivals;
mod sight;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).use_current_thread();
    pool.build_global().expect("two threads can be started");
    // Loading comes first, while no built-in picture has been decoded yet.
    let sections: [(&str, fn()); 6] = [
        ("loading", loading::run),
        ("sight", sight::run),
        ("frames", frames::run),
        ("game", game::run),
        ("editing", editing::run),
        ("released", released::run),
    ];
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
