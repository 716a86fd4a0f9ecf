//! Paints the game's built-in art into `textures/`.
//!
//! `cargo run --example paint` paints everything, and `cargo run --example paint eagle paving.png` only the
//! pictures named. Every random choice is seeded, so a picture changes only when its code does.
//!
//! [`toolkit`] explains how a picture is made, [`themes`] lists the surfaces, and [`sprites`] the things that stand
//! among them. [`enemies`] are modelled in 3D.

mod board;
mod enemies;
mod quest;
mod sprites;
mod themes;
mod toolkit;
mod wasteland;

use std::error::Error;
use std::ffi::OsStr;
use std::path::Path;
use std::process::ExitCode;

use cub3d::internals::texture::{Picture, xpm};
use image::{Rgba, RgbaImage};

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args().skip(1).collect();
    match paint(&names) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Paints the pictures with these names, or all of them if there are no names.
fn paint(names: &[String]) -> Result<(), String> {
    if let Some(unknown) =
        names.iter().find(|name| !catalogue().any(|(file, _)| is_called(file, name)))
    {
        let known: Vec<&str> = catalogue().map(|(file, _)| file).collect();
        return Err(format!("no picture is called `{unknown}`; choose from {}", known.join(", ")));
    }
    for (file, painter) in catalogue() {
        if names.is_empty() || names.iter().any(|name| is_called(file, name)) {
            save(&painter(), file)
                .map_err(|error| format!("cannot write textures/{file}: {error}"))?;
            println!("textures/{file}");
        }
    }
    Ok(())
}

fn catalogue() -> impl Iterator<Item = themes::Entry> {
    themes::catalogue()
        .chain(sprites::catalogue())
        .chain(board::catalogue())
        .chain(enemies::catalogue())
        .chain(quest::catalogue())
        .chain(wasteland::catalogue())
}

fn is_called(file: &str, name: &str) -> bool {
    name == file || name == stem(file)
}

/// The name without its folder or extension.
fn stem(file: &str) -> &str {
    Path::new(file).file_stem().and_then(OsStr::to_str).unwrap_or(file)
}

/// Writes the picture below `textures/`, in the format that its extension names.
fn save(image: &RgbaImage, file: &str) -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("textures").join(file);
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let argb = image.pixels().map(|&Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    let picture = Picture::new(image.width(), image.height(), argb.collect());
    if file.ends_with(".xpm") {
        std::fs::write(path, xpm::encode(&picture, stem(file)))?;
    } else if file.starts_with("enemies/") || wasteland::is_indexed(file) {
        std::fs::write(path, picture.to_indexed_png().ok_or("it has more than 256 colours")?)?;
    } else {
        image.save(path)?;
    }
    Ok(())
}
