//! Paints the game's built-in art into `textures/`.
//!
//! `cargo run --example paint` paints everything, and `cargo run --example paint eagle paving.png` only the
//! pictures named. Every random choice is seeded, so a picture changes only when its code does.
//!
//! [`toolkit`] explains how a picture is made, and [`themes`] lists the pictures.

mod themes;
mod toolkit;

use std::error::Error;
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
        names.iter().find(|name| !themes::catalogue().any(|(file, _)| is_called(file, name)))
    {
        let known: Vec<&str> = themes::catalogue().map(|(file, _)| stem(file)).collect();
        return Err(format!("no picture is called `{unknown}`; choose from {}", known.join(", ")));
    }
    for (file, painter) in themes::catalogue() {
        if names.is_empty() || names.iter().any(|name| is_called(file, name)) {
            save(&painter(), file)
                .map_err(|error| format!("cannot write textures/{file}: {error}"))?;
            println!("textures/{file}");
        }
    }
    Ok(())
}

fn is_called(file: &str, name: &str) -> bool {
    name == file || name == stem(file)
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// Writes the picture below `textures/`, in the format that its extension names.
fn save(image: &RgbaImage, file: &str) -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("textures").join(file);
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    if file.ends_with(".xpm") {
        let argb =
            image.pixels().map(|&Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b])).collect();
        std::fs::write(
            path,
            xpm::encode(&Picture::new(image.width(), image.height(), argb), stem(file)),
        )?;
    } else {
        image.save(path)?;
    }
    Ok(())
}
