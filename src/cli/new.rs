//! `cub3d new -o OUT.cub`.

use std::path::{Path, PathBuf};

use glam::IVec2;

use super::{Failure, Outcome, output, typed, writing};
use crate::disk::Disk;
use crate::export::classic::{self, TextureFormat};
use crate::files::{self, FileSource};
use crate::formats::cub::CLASSIC_SIDE;
use crate::generate::{self, Kind, MIN_SIDE};
use crate::host::fresh_seed;
use crate::text::is_unprintable;
use crate::world::{MAX_CELLS, MAX_SIDE, check_size};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The .cub to write, with a folder of textures beside it
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What is in the map
    #[arg(long, default_value = "room")]
    kind: Kind,
    /// The size of the grid, walls included [default: 15x11 for a room, 31x21 for a maze, 49x29 for a dungeon]
    #[arg(long, value_name = "WxH", value_parser = parse_cells)]
    cells: Option<IVec2>,
    /// The same number always gives the same map [default: one is chosen, and printed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Replace files that are already there, even if they are read-only
    #[arg(long)]
    force: bool,
}

fn parse_cells(text: &str) -> Result<IVec2, String> {
    let sides: Option<(usize, usize)> = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)));
    let size = sides.and_then(|(width, height)| check_size(width, height).ok());
    size.filter(|size| size.min_element() >= MIN_SIDE).ok_or(format!(
        "write it like 31x21, with sides of {MIN_SIDE} to {MAX_SIDE} and at most {MAX_CELLS} cells"
    ))
}

pub fn run(args: &Args) -> Outcome {
    let name = name_of(&args.output)?;
    let size = args.cells.unwrap_or(args.kind.usual_size());
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let map = generate::classic(args.kind, size, seed, name);

    let beside = files::folder_of(&args.output);
    let textures = map
        .textures
        .map(|(path, art)| (beside.join(path), TextureFormat::Xpm.encode(art.picture())));
    check_replacing(&args.output, map.text.as_bytes(), args.force)?;
    for (path, bytes) in &textures {
        check_replacing(path, bytes, args.force)?;
    }
    let folder = beside.join(classic::folder_name(name));
    writing::replace_map(&args.output, &map.text, &folder, &textures)?;

    let mut text = format!(
        "Wrote {}, a {} of {} x {} cells from seed {seed}, with its textures in {}.\n",
        output::shown(&args.output),
        args.kind.name(),
        size.x,
        size.y,
        output::shown(&folder)
    );
    text += writing::WHERE_TEXTURES_ARE_FOUND;
    if let Some(map) = typed::path_word(&args.output) {
        text += &format!("To change it: cub3d --edit {map}\n");
    }
    if size.max_element() > CLASSIC_SIDE {
        output::warn(&format!(
            "the map is over {CLASSIC_SIDE} cells on a side, so `check --strict` reports classic-size"
        ));
    }
    output::say(&text)
}

/// The map's name, unless its file is named in a way that `check --strict` would refuse.
fn name_of(path: &Path) -> Outcome<&str> {
    let file = path.file_name().unwrap_or_default().to_str();
    let file = file.filter(|file| !file.contains(is_unprintable));
    let file = file.ok_or(Failure::Usage("the output's name has unprintable characters".into()))?;
    // A slash at the end would make it a folder's name.
    let is_whole = path.to_string_lossy().ends_with(file);
    let name = file.strip_suffix(".cub").filter(|name| is_whole && !name.is_empty());
    name.ok_or(Failure::Usage("the output's name must end in .cub, as in level.cub".into()))
}

/// Refuses to lose a file without `--force`, and always refuses what is not a file.
fn check_replacing(path: &Path, bytes: &[u8], force: bool) -> Outcome {
    let shown = path.display();
    if path.exists() && !path.is_file() {
        return Err(Failure::Surroundings(format!("cannot write {shown}: it is not a file")));
    }
    if path.exists() && !force && !Disk.read(path).is_ok_and(|old| old == bytes) {
        return Err(Failure::Usage(format!(
            "{shown} already exists: choose another output, or replace it with --force"
        )));
    }
    writing::check_output(path, &[], Some(force))
}
