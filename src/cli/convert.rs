//! `cub3d convert IN -o OUT`.

use std::path::{Path, PathBuf};

use super::arguments::MapArgs;
use super::{Failure, Outcome, output, writing};
use crate::disk::Disk;
use crate::export::classic::{self, TextureFormat};
use crate::files::{self, FileSource};
use crate::formats;
use crate::texture::{self, Art, Picture, xpm};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A map of any format; an XPM, XPM42, PNG, JPEG or BMP texture; or a built-in one, such as @walls/brick
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// For a map, the .cub to write, with a folder of textures beside it; for a texture, a .png or .xpm
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The kind of textures to write beside a .cub
    #[arg(long, value_name = "KIND", default_value = "xpm")]
    textures: TextureFormat,
    /// Replace files that are read-only, or that an earlier conversion to this name did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    map_args: MapArgs,
}

impl Args {
    /// What follows the `@`, if the input is a built-in picture and no file.
    fn built_in(&self) -> Option<&str> {
        self.input.to_str()?.strip_prefix('@').filter(|_| !self.input.exists())
    }
}

pub fn run(args: &Args) -> Outcome {
    let name = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let is_texture = args.built_in().is_some() || texture::is_picture(&args.input);
    match files::extension(&args.output).as_str() {
        "cub" if is_texture => {
            Err(Failure::Usage("a texture converts to .png or .xpm, not to a map".into()))
        }
        "png" | "xpm" if formats::is_map(&args.input) => Err(Failure::Usage(
            "a map converts to .cub; `render` and `plan` make pictures of it".into(),
        )),
        "cub" => convert_map(args, &name),
        "png" => convert_texture(args, |picture| picture.to_png()),
        "xpm" => convert_texture(args, |picture| to_xpm(picture, &name)),
        _ => Err(Failure::Usage(
            "the output's name must end in .cub for a map, or in .png or .xpm for a texture".into(),
        )),
    }
}

fn convert_texture(args: &Args, encode: impl Fn(Picture) -> Vec<u8>) -> Outcome {
    let invalid = |reason: String| {
        Failure::Input(format!("cannot read the texture {}: {reason}", args.input.display()))
    };
    let bytes = match args.built_in() {
        Some(name) => Art::named(name).map(|art| art.bytes().to_vec()),
        None => Disk.read(&args.input).map_err(|error| files::reason(&error)),
    };
    let decoded = texture::decode_with_quirks(&bytes.map_err(invalid)?);
    let (picture, quirks) = decoded.map_err(|reason| invalid(reason.to_string()))?;
    writing::check_output(&args.output, std::slice::from_ref(&args.input), Some(args.force))?;
    let bytes = encode(picture);
    files::check_length(bytes.len() as u64).map_err(|error| {
        let (output, reason) = (args.output.display(), files::reason(&error));
        Failure::Input(format!(
            "{output} could not be read again, since {reason}: make the picture smaller"
        ))
    })?;
    writing::replace(&args.output, &bytes)?;
    quirks.warning().iter().for_each(|warning| output::warn(warning));
    Ok(())
}

fn to_xpm(picture: Picture, name: &str) -> Vec<u8> {
    let reduced = picture.reduced(xpm::MAX_COLOURS).inspect(|_| {
        let most = xpm::MAX_COLOURS;
        output::complain(&format!(
            "note: reduced to at most {most} colours, for MiniLibX's sake\n"
        ));
    });
    xpm::encode(&reduced.unwrap_or(picture), name).into_bytes()
}

fn convert_map(args: &Args, name: &str) -> Outcome {
    let loaded = args.map_args.load(Some(&args.input))?;
    let world = args.map_args.world_of(&loaded)?;
    let level = args.map_args.level(&world)?.unwrap_or(world.start.level);
    let converted = classic::convert(&world, level, name, args.textures);

    let beside = files::folder_of(&args.output);
    let encode =
        |(path, picture): &(String, Picture)| (beside.join(path), args.textures.encode(picture));
    let textures: Vec<(PathBuf, Vec<u8>)> = converted.textures.iter().map(encode).collect();
    let folder_name = classic::folder_name(name);
    for path in textures.iter().map(|(path, _)| path).chain([&args.output]) {
        writing::check_output(path, &loaded.inputs, Some(args.force))?;
    }
    if !args.force {
        keep_others_files(args, &folder_name, &textures)?;
    }

    let folder = beside.join(folder_name);
    writing::replace_map(&args.output, &converted.map, &folder, &textures)?;

    let size = converted.size;
    let mut text = format!(
        "Wrote {}, {} x {} cells, with its textures in {}.\n",
        output::shown(&args.output),
        size.x,
        size.y,
        output::shown(&folder)
    );
    text += writing::WHERE_TEXTURES_ARE_FOUND;
    if !converted.lost.is_empty() {
        text += &format!("The classic format cannot hold:\n  {}\n", converted.lost.join("\n  "));
    }
    if !converted.fits() {
        output::warn(
            "the map cannot be made to fit 500 x 500, so `check --strict` reports classic-size",
        );
    }
    output::say(&text)
}

/// Refuses to replace anything but what an earlier conversion to the same name wrote.
fn keep_others_files(args: &Args, folder: &str, textures: &[(PathBuf, Vec<u8>)]) -> Outcome {
    let refuse = |path: &Path, why: &str| {
        let path = path.display();
        Err(Failure::Usage(format!(
            "{path} {why}: choose another output, or replace it with --force"
        )))
    };
    // A file that cannot be read counts as somebody else's, so it must not seem empty.
    let contents = |path: &Path| path.is_file().then(|| Disk.read(path).unwrap_or(vec![0]));
    let folder_of_map = |path: &Path| {
        classic::folder_named_in(&String::from_utf8_lossy(&contents(path)?)).map(str::to_owned)
    };
    let is_converted = folder_of_map(&args.output).is_some();
    if !is_converted && contents(&args.output).is_some_and(|old| !old.is_empty()) {
        return refuse(&args.output, "is not a converted map");
    }
    let uses_folder = |map: &PathBuf| folder_of_map(map).is_some_and(|it| it == folder);
    for (path, new) in textures {
        let Some(old) = contents(path).filter(|old| old != new) else { continue };
        if !args.textures.wrote(&old) {
            return refuse(path, "was made or changed by something other than convert");
        }
        let maps = Disk.list(files::folder_of(&args.output)).into_iter().flatten();
        if !uses_folder(&args.output)
            && let Some(other) = maps.filter(|it| files::extension(it) == "cub").find(uses_folder)
        {
            return refuse(path, &format!("belongs to {}", other.display()));
        }
    }
    Ok(())
}
