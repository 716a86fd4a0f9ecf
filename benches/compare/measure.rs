//! Clocks, a count of memory, and the maps to measure.

#![expect(unsafe_code, reason = "an allocator that counts")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loaded, Loader, Options};
use cub3d::internals::world::World;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every request is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How long some work takes.
pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

/// How long some work takes, and the most heap that it holds at once, in megabytes.
pub fn time_and_memory<T>(work: impl FnOnce() -> T) -> (f64, f64) {
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    (milliseconds(work), (PEAK.load(Relaxed) - before) as f64 / 1e6)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The corpus's files with some ending, in order.
pub fn corpus(ending: &str) -> Vec<PathBuf> {
    let entries = std::env::var_os("CUB3D_CORPUS")
        .into_iter()
        .flat_map(|root| walkdir::WalkDir::new(root).sort_by_file_name());
    entries
        .flatten()
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.to_string_lossy().ends_with(ending))
        .collect()
}

/// The largest town at hand.
pub fn town() -> PathBuf {
    corpus("junktown.fomap").pop().unwrap_or_else(|| "maps/dry_wells/maps/Dry_Wells.fomap".into())
}

pub fn load(path: impl AsRef<Path>) -> Arc<World> {
    world_of(Loader::new(&Disk).load(path.as_ref(), &Options::default()))
}

pub fn load_cub(text: &str) -> Arc<World> {
    world_of(Loader::new(&Disk).load_bytes(
        Path::new("bench.cub"),
        text.into(),
        &Options::default(),
    ))
}

fn world_of(loaded: Loaded) -> Arc<World> {
    loaded.map.expect("a benchmark's map loads").world
}

/// Engel, with pictures on its floor and ceiling.
pub fn rich_engel() -> String {
    let engel = include_str!("../../maps/Engel.cub");
    engel.replace("F 220,100,0", "F @floors/flagstone").replace("C 225,30,0", "C @ceilings/beams")
}

/// An empty square room like [`rich_engel`]'s, with the player in the middle.
pub fn empty_room(side: usize) -> String {
    let header: String = rich_engel()
        .lines()
        .take_while(|line| !line.starts_with('1'))
        .flat_map(|line| [line, "\n"])
        .collect();
    let (wall, row) = ("1".repeat(side) + "\n", format!("1{}1\n", "0".repeat(side - 2)));
    let middle = format!("{}N{}", &row[..side / 2], &row[side / 2 + 1..]);
    [header, wall.clone(), row.repeat(side / 2 - 1), middle, row.repeat(side - side / 2 - 2), wall]
        .concat()
}

/// A hall of 1001 x 1001 cells in which every second column has some `DEF` properties. The player
/// looks across them all.
pub fn striped_hall(properties: &str) -> String {
    let header = "NO @doom\nSO @doom\nWE @doom\nEA @doom\nF 90,90,90\nC 30,30,60";
    let (wall, row) = ("1".repeat(1001) + "\n", format!("10{}1\n", "f0".repeat(499)));
    let (half, middle) = (row.repeat(499), row.replacen('0', "E", 1));
    format!("{header}\nDEF f {properties}\n{wall}{half}{middle}{half}{wall}")
}
