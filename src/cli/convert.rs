//! `cub3d convert IN -o OUT`.

use std::path::PathBuf;

use super::{Failure, Outcome, output};
use crate::files;
use crate::texture::{self, xpm};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An XPM, XPM42, PNG, JPEG or BMP texture
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The .png or .xpm file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Outcome {
    let extension = files::extension(&args.output);
    if extension != "png" && extension != "xpm" {
        return Err(Failure::Usage("the output's name must end in .png or .xpm".into()));
    }
    let invalid = |reason: String| {
        Failure::Input(format!("cannot read the texture {}: {reason}", args.input.display()))
    };
    let bytes = files::read(&args.input).map_err(|error| invalid(files::reason(&error)))?;
    let picture = texture::decode(&bytes).map_err(|reason| invalid(reason.to_string()))?;
    let name = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let bytes = if extension == "png" {
        picture.to_png()
    } else {
        xpm::encode(&picture, &name).into_bytes()
    };
    output::save(&args.output, &bytes, std::slice::from_ref(&args.input))
}
