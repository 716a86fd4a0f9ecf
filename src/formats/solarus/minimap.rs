//! Finds each floor's picture, and reads the artists' colours in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;

use super::dungeon::Dungeon;
use super::focus::Focus;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::files;
use crate::formats::ReadContext;
use crate::formats::pictures::PictureError;
use crate::texture::Picture;
use crate::world::{Grid, cells_between};

/// The size of the engine's minimaps.
const USUAL_SIZE: (u32, u32) = (123, 119);

/// The longest side of a minimap of another size.
const MAX_SIDE: u32 = 1024;

/// The colours that the engine's own quests draw their minimaps in.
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

impl FloorId {
    /// The floor whose picture has this [`file_name`], in any letter case.
    fn of_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let (dungeon, floor) = name.strip_prefix("map")?.strip_suffix(".png")?.split_once('_')?;
        Some(Self { dungeon: dungeon.parse().ok()?, floor: floor.parse().ok()? })
    }
}

/// The name of a floor's picture.
pub fn file_name(dungeon: i32, floor: i32) -> String {
    format!("map{dungeon}_{floor}.png")
}

/// The picture files of a quest.
pub struct Minimaps {
    paths: BTreeMap<FloorId, PathBuf>,
}

impl Minimaps {
    /// Looks beside the file, and where the earliest quests kept them.
    pub fn find(context: &ReadContext<'_>) -> Self {
        let folder = files::folder_of(context.path);
        let folders = [folder.join("images/dungeons"), folder.to_owned()];
        let entries = folders.iter().filter_map(|folder| context.files.list(folder).ok()).flatten();
        Self { paths: entries.filter_map(|path| Some((FloorId::of_file(&path)?, path))).collect() }
    }

    /// Warns of each picture that has no floor.
    pub fn report_unused(&self, dungeons: &[Dungeon], focus: Focus, report: &mut Report) {
        for &FloorId { dungeon, floor } in self.paths.keys() {
            if !dungeons.iter().any(|it| it.number == dungeon && it.floors.contains_key(&floor)) {
                let message = format!("{} has no floor group", file_name(dungeon, floor));
                let help = format!(
                    "add [dungeon_{dungeon}.floor_{floor}], with the floor's width and height"
                );
                let fault = Diagnostic::warning(Code::UnusedPicture, message).help(help);
                focus.warn(dungeon, fault, report);
            }
        }
    }

    /// A floor's picture, or why there is none.
    pub fn picture(
        &self,
        dungeon: i32,
        floor: i32,
        context: &mut ReadContext<'_>,
    ) -> Result<Arc<Picture>, String> {
        let expected = || files::folder_of(context.path).join(file_name(dungeon, floor));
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
    if walkable.is_empty() {
        check_is_usual(picture)?;
    }
    let rooms = if walkable.is_empty() { &[ROOM] } else { walkable };
    let size = IVec2::new(picture.width() as i32, picture.height() as i32);
    let mut plan = Grid::filled(size + 2, Pixel::Solid);
    for (cell, &pixel) in cells_between(IVec2::ONE, size).zip(picture.pixels()) {
        plan[cell] = match opaque(pixel) {
            Some(colour) if rooms.contains(&colour) => Pixel::Room,
            Some(MARK) => Pixel::Mark,
            _ => Pixel::Solid,
        };
    }
    Ok(plan)
}

/// A usual minimap has the engine's size, has rooms and outlines, and is at least nine tenths in
/// the usual colours.
fn check_is_usual(picture: &Picture) -> Result<(), String> {
    let (width, height) = (picture.width(), picture.height());
    if (width, height) != USUAL_SIZE {
        return Err(format!("is {width} x {height}, not {} x {}", USUAL_SIZE.0, USUAL_SIZE.1));
    }
    let colours = || picture.pixels().iter().copied().filter_map(opaque);
    let has = |wanted: u32| colours().any(|colour| colour == wanted);
    let usual = colours().filter(|colour| [ROOM, OUTLINE, SHADOW, MARK].contains(colour)).count();
    if usual * 10 < colours().count() * 9 || !has(ROOM) || !has(OUTLINE) {
        return Err("is not drawn in the usual blue and pink".into());
    }
    Ok(())
}

/// A pixel's colour, unless it is mostly transparent.
fn opaque(pixel: u32) -> Option<u32> {
    (pixel >> 24 >= 128).then_some(pixel & 0xff_ff_ff)
}
