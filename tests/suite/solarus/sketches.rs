//! Small dungeons, drawn as text.
//!
//! In a sketch `#` is wall, `.` is floor and `=` is yellow. `c` is a chest, `b` a miniboss and `B` a
//! boss; their save variables count from 1 in reading order. With no yellow arrow, the player starts
//! in the middle of the bottom row, facing north.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cub3d::internals::game::{Tally, Totals};
use cub3d::internals::play::{Key, Session};
use cub3d::internals::texture::Picture;
use cub3d::internals::world::World;
use serde_json::Value;

use crate::support::{Hosted, Scratch, project};

pub const FILE: &str = "dungeons.dat";
pub const BLUE: u32 = 0xff_68_90_e8;
const PINK: u32 = 0xff_dc_9a_9a;
const YELLOW: u32 = 0xff_ff_ff_00;

/// An empty room.
pub const ROOM: &str = "#######\n#.....#\n#.....#\n#.....#\n#######";

/// A row of square chambers from south to north, each `side` cells across. Their doorways are at
/// opposite ends, so that the entrance has no view of the third.
pub fn chambers(count: usize, side: usize) -> String {
    let (wall, row) = ("#".repeat(side + 2), format!("#{}#\n", ".".repeat(side)));
    let chamber = |index: usize| {
        let door = [2, side - 1][index % 2];
        let north = if index == 0 {
            wall.clone()
        } else {
            format!("{}.{}", &wall[..door], &wall[door + 1..])
        };
        format!("{north}\n{}", row.repeat(side))
    };
    String::from_iter((0..count).map(chamber)) + &wall
}

/// The world of each of a quest's dungeons.
#[track_caller]
pub fn worlds(quest: &Scratch) -> Vec<Arc<World>> {
    let mut session = play(&quest.path(FILE));
    let mut worlds = vec![Arc::clone(session.game().world())];
    while session.game().world().next_episode() > session.game().world().episode.map(|it| it.number)
    {
        next_dungeon(&mut session);
        worlds.push(Arc::clone(session.game().world()));
    }
    worlds
}

/// The dungeon that comes with cub3d.
pub fn shipped() -> PathBuf {
    project("maps/dungeons/dungeons.dat")
}

/// A floor's group, in three lines. At this size a pixel of the picture is 16 of the game's.
pub fn floor(dungeon: i32, number: i32) -> String {
    format!("[dungeon_{dungeon}.floor_{number}]\nwidth = 1968\nheight = 1904\n")
}

/// A minimap with the sketch in its corner, and floors of the colour `ground`.
pub fn minimap(sketch: &str, ground: u32) -> Vec<u8> {
    let rows: Vec<&[u8]> = sketch.lines().map(str::as_bytes).collect();
    let paint = |x: u32, y: u32| match rows.get(y as usize).and_then(|row| row.get(x as usize)) {
        // Transparent, but blue underneath, as in some real pictures.
        None => BLUE & 0xff_ff_ff,
        Some(b'#') => PINK,
        Some(b'=') => YELLOW,
        Some(_) => ground,
    };
    Picture::from_fn(123, 119, paint).to_png()
}

/// A quest's folder. Each sketch comes after its dungeon's number and its floor's.
pub fn quest(sketches: &[(i32, i32, &str)]) -> Scratch {
    let (scratch, mut text, mut variable) = (Scratch::new(), String::new(), 0);
    for &(dungeon, number, sketch) in sketches {
        scratch.write(&format!("map{dungeon}_{number}.png"), minimap(sketch, BLUE));
        text += &floor(dungeon, number);
        for (y, row) in sketch.lines().enumerate() {
            for (x, letter) in row.match_indices(['c', 'b', 'B']) {
                let kind = if letter == "c" { "chest" } else { "boss" };
                let (x, y, big) = (16 * x, 16 * y, u8::from(letter == "B"));
                variable += 1;
                text += &format!("[dungeon_{dungeon}.map_1.{kind}_{variable}]\n");
                text += &format!(
                    "floor = {number}\nx = {x}\ny = {y}\nsave = {variable}\nbig = {big}\n"
                );
            }
        }
    }
    scratch.write(FILE, text);
    scratch
}

/// A quest of one floor.
pub fn one_floor(sketch: &str) -> Scratch {
    quest(&[(1, 0, sketch)])
}

/// Changes the first `from` in a quest's file.
pub fn edit(quest: &Scratch, from: &str, to: &str) {
    let text = String::from_utf8(quest.read(FILE)).unwrap();
    assert!(text.contains(from), "no `{from}` in:\n{text}");
    quest.write(FILE, text.replacen(from, to, 1));
}

/// What `info --json` says of the floors, dungeons and markers.
#[track_caller]
pub fn info(quest: &Scratch, flags: &str) -> Value {
    quest.run(&format!("info --json {FILE} {flags}")).exits(0).json()["source"].take()
}

/// The faults that `check --json` finds.
#[track_caller]
pub fn faults(quest: &Scratch) -> Vec<String> {
    quest.run(&format!("check --json {FILE}")).faults()
}

/// A game as the command line starts it, but with no save.
#[track_caller]
pub fn play(path: &Path) -> Hosted {
    Hosted::new(path, None)
}

pub fn totals(session: &Session) -> Totals {
    session.game().totals()
}

pub fn is_won(session: &Session) -> bool {
    session.game().is_won()
}

/// A tally as those done and all.
pub fn pair(tally: Tally) -> (usize, usize) {
    (tally.done, tally.total)
}

/// The bosses and minibosses that are beaten, and all of them.
pub fn bosses(session: &Session) -> (usize, usize) {
    let game = session.game();
    let actors = (0..game.world().levels.len()).flat_map(|level| game.actors(level));
    pair(actors.filter(|it| it.spawn.kind.is_boss()).map(|it| it.is_done()).collect())
}

/// Presses J, and has the next dungeon loaded.
pub fn next_dungeon(session: &mut Hosted) {
    session.tap_key(Key::typed('J'));
    session.answer_requests();
}
