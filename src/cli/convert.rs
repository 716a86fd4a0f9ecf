//! `cub3d convert IN -o OUT`.

use std::path::PathBuf;

use super::arguments::{MapArgs, world_of};
use super::{Failure, Outcome, output};
use crate::disk::Disk;
use crate::export::classic;
use crate::files::{self, FileSource};
use crate::formats;
use crate::texture::{self, xpm};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A map of any format; or an XPM, XPM42, PNG, JPEG or BMP texture
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// For a map, the .cub to write, with a folder of textures beside it; for a texture, a .png or .xpm
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    map_args: MapArgs,
}

pub fn run(args: &Args) -> Outcome {
    let name = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let is_texture = ["xpm", "xpm42", "png", "jpg", "jpeg", "bmp"]
        .contains(&files::extension(&args.input).as_str());
    match files::extension(&args.output).as_str() {
        "cub" if is_texture => {
            Err(Failure::Usage("a texture converts to .png or .xpm, not to a map".into()))
        }
        "png" | "xpm" if formats::is_map(&args.input) => Err(Failure::Usage(
            "a map converts to .cub; `render` and `plan` make pictures of it".into(),
        )),
        "cub" => convert_map(args, &name),
        "png" => convert_texture(args, texture::Picture::to_png),
        "xpm" => convert_texture(args, |picture| xpm::encode(picture, &name).into_bytes()),
        _ => Err(Failure::Usage(
            "the output's name must end in .cub for a map, or in .png or .xpm for a texture".into(),
        )),
    }
}

fn convert_texture(args: &Args, encode: impl Fn(&texture::Picture) -> Vec<u8>) -> Outcome {
    let invalid = |reason: String| {
        Failure::Input(format!("cannot read the texture {}: {reason}", args.input.display()))
    };
    let bytes = Disk.read(&args.input).map_err(|error| invalid(files::reason(&error)))?;
    let picture = texture::decode(&bytes).map_err(|reason| invalid(reason.to_string()))?;
    output::save(&args.output, &encode(&picture), std::slice::from_ref(&args.input))
}

fn convert_map(args: &Args, name: &str) -> Outcome {
    let loaded = args.map_args.load(Some(&args.input))?;
    let world = world_of(&loaded)?;
    let converted =
        classic::convert(&world, args.map_args.level(&world)?.unwrap_or(world.start.level), name);

    // The map comes last, so that there is never one without its textures.
    let folder = files::folder_of(&args.output);
    let textures = converted
        .textures
        .iter()
        .map(|(path, picture)| (folder.join(path), xpm::encode(picture, "wall")));
    let outputs: Vec<_> = textures.chain([(args.output.clone(), converted.map.clone())]).collect();
    outputs.iter().try_for_each(|(path, _)| output::refuse_inputs(path, &loaded.inputs))?;
    let texture_folder = files::folder_of(&outputs[0].0);
    if !texture_folder.is_dir() {
        std::fs::create_dir(texture_folder)
            .map_err(|error| output::cannot_write(texture_folder, &error))?;
    }
    outputs.iter().try_for_each(|(path, text)| output::save(path, text.as_bytes(), &[]))?;

    let size = converted.size;
    let mut text = format!(
        "Wrote {}, {} x {} cells, with its textures in {}.\n",
        output::shown(&args.output),
        size.x,
        size.y,
        output::shown(texture_folder)
    );
    text += "Classic programs, and `check --strict`, find them when run from the map's folder.\n";
    if !converted.lost.is_empty() {
        text += &format!("The classic format cannot hold:\n  {}\n", converted.lost.join("\n  "));
    }
    if !converted.fits() {
        output::complain(
            "warning: the map cannot be made to fit 500 x 500, so `check --strict` reports classic-size\n",
        );
    }
    output::say(&text)
}
