//! Finds each floor's picture, and reads the artists' colours in it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::IVec2;

use super::focus::Focus;
use super::parse::Dungeon;
use crate::diagnostic::{Code, Diagnostic};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::PictureError;
use crate::texture::Picture;
use crate::world::Grid;

/// The size of the engine's minimaps.
const USUAL_SIZE: (u32, u32) = (123, 119);

/// The longest side of a minimap of another size.
const MAX_SIDE: u32 = 1024;

const ROOM: u32 = 0x68_90_e8;
const OUTLINE: u32 = 0xdc_9a_9a;
const SHADOW: u32 = 0x48_1f_1f;
const MARK: u32 = 0xff_ff_00;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Solid,
    Room,
    /// Part of a staircase's dash or an entrance's arrow.
    Mark,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FloorId {
    dungeon: i32,
    floor: i32,
}

/// The picture files of a quest.
pub struct Minimaps {
    paths: BTreeMap<FloorId, PathBuf>,
    /// The cells of the floors made so far, in all dungeons.
    pub cells_used: usize,
}

impl Minimaps {
    /// Looks beside the file, and where the earliest quests kept them. Warns of any that has no floor.
    pub fn find(dungeons: &[Dungeon], focus: Focus, context: &mut ReadContext<'_>) -> Self {
        let folder = files::folder_of(context.path);
        let entries = [folder.join("images/dungeons"), folder.to_owned()]
            .into_iter()
            .filter_map(|folder| context.files.list(&folder).ok());
        let numbered = entries.flatten().filter_map(|path| {
            let name = path.file_name()?.to_string_lossy().to_lowercase();
            let (dungeon, floor) =
                name.strip_prefix("map")?.strip_suffix(".png")?.split_once('_')?;
            Some((FloorId { dungeon: dungeon.parse().ok()?, floor: floor.parse().ok()? }, path))
        });
        let paths: BTreeMap<FloorId, PathBuf> = numbered.collect();
        for &FloorId { dungeon: number, floor } in paths.keys() {
            if !dungeons
                .iter()
                .any(|dungeon| dungeon.number == number && dungeon.floors.contains_key(&floor))
            {
                let fault = Diagnostic::warning(
                    Code::UnusedPicture,
                    format!("map{number}_{floor}.png has no floor group"),
                );
                let help = format!(
                    "add [dungeon_{number}.floor_{floor}], with the floor's width and height"
                );
                focus.warn(number, fault.help(help), &mut context.report);
            }
        }
        Self { paths, cells_used: 0 }
    }

    /// A floor's picture, or why there is none.
    pub fn picture(
        &self,
        dungeon: i32,
        floor: i32,
        context: &mut ReadContext<'_>,
    ) -> Result<Arc<Picture>, String> {
        let expected = || files::folder_of(context.path).join(format!("map{dungeon}_{floor}.png"));
        let path = self.paths.get(&FloorId { dungeon, floor }).cloned().unwrap_or_else(expected);
        match context.picture(&path).map(|file| file.picture) {
            Ok(picture) if picture.width().max(picture.height()) <= MAX_SIDE => Ok(picture),
            Ok(_) => Err(format!("is over {MAX_SIDE} pixels on a side")),
            Err(PictureError::Absent) => Err("is missing".into()),
            Err(PictureError::Unreadable(reason)) => Err(format!("cannot be read: {reason}")),
            Err(PictureError::Corrupt(reason)) => Err(format!("is damaged: {reason}")),
        }
    }
}

/// The picture as a plan inside a solid border, or why it is not one. `walkable` are the colours of
/// rooms in a quest that has its own.
pub fn classify(picture: &Picture, walkable: &[u32]) -> Result<Grid<Pixel>, String> {
    let opaque = |pixel: u32| (pixel >> 24 >= 128).then_some(pixel & 0xff_ff_ff);
    let colours = || picture.pixels().iter().copied().filter_map(opaque);
    if walkable.is_empty() {
        if (picture.width(), picture.height()) != USUAL_SIZE {
            return Err(format!(
                "is {} x {}, not {} x {}",
                picture.width(),
                picture.height(),
                USUAL_SIZE.0,
                USUAL_SIZE.1
            ));
        }
        let usual =
            colours().filter(|colour| [ROOM, OUTLINE, SHADOW, MARK].contains(colour)).count();
        if usual * 10 < colours().count() * 9
            || ![ROOM, OUTLINE].iter().all(|&needed| colours().any(|colour| colour == needed))
        {
            return Err("is not drawn in the usual blue and pink".into());
        }
    }
    let rooms = if walkable.is_empty() { &[ROOM] } else { walkable };
    let size = IVec2::new(picture.width() as i32, picture.height() as i32);
    Ok(Grid::from_fn(size + 2, |cell| {
        let is_inside = cell.cmpgt(IVec2::ZERO).all() && cell.cmple(size).all();
        match is_inside.then(|| opaque(picture.get(cell.x as u32 - 1, cell.y as u32 - 1))).flatten()
        {
            Some(colour) if rooms.contains(&colour) => Pixel::Room,
            Some(MARK) => Pixel::Mark,
            _ => Pixel::Solid,
        }
    }))
}
