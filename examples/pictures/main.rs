//! Renders the manual's pictures into `docs/pictures/`, from the maps in `maps/`.
//!
//! `cargo run --example pictures` renders them all, and `cargo run --example pictures summit plan.png` only
//! those named. Nothing depends on the clock, so a picture changes only when the game does.
//!
//! [`shots`] has a function for each picture. `page.png` needs a browser: `npm run picture` in `web/` takes it.

mod shots;
mod stage;

use std::path::Path;
use std::process::ExitCode;

use cub3d::internals::disk;
use cub3d::internals::render::Frame;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = arguments.iter().map(|name| name.trim_end_matches(".png")).collect();
    match render(&names) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Renders the pictures with these names, or all of them if there are no names.
fn render(names: &[&str]) -> Result<(), String> {
    let known: Vec<&str> = shots::ALL.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        return Err(format!("no picture is called `{unknown}`; choose from {}", known.join(", ")));
    }
    for (name, shot) in shots::ALL {
        if names.is_empty() || names.contains(name) {
            let file = format!("docs/pictures/{name}.png");
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&file);
            disk::replace(&path, &smallest_png(&shot()))
                .map_err(|error| format!("cannot write {file}: {error}"))?;
            println!("{file}");
        }
    }
    Ok(())
}

/// Pixel art often packs best with no filter, and smooth light with one, so both are tried.
fn smallest_png(frame: &Frame) -> Vec<u8> {
    let [width, height] = frame.size().to_array().map(|side| side as u32);
    let image = RgbImage::from_fn(width, height, |x, y| {
        let [_, red, green, blue] = frame.pixels()[(y * width + x) as usize].to_be_bytes();
        Rgb([red, green, blue])
    });
    let [plain, filtered] = [FilterType::NoFilter, FilterType::Adaptive].map(|filter| {
        let mut file = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Best, filter);
        image.write_with_encoder(encoder).expect("memory takes any write");
        file
    });
    std::cmp::min_by_key(plain, filtered, Vec::len)
}
