//! Drawing a frame allocates nothing, and a map's header alone allocates little. This has its own
//! binary because it replaces the allocator.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::f64::consts::TAU;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loader, Options};
use cub3d::internals::play::{Action, Session, Settings};
use cub3d::internals::render::{Camera, Frame, Look, Renderer};
use cub3d::internals::world::World;
use glam::IVec2;

const SIZE: IVec2 = IVec2::new(323, 201);
const FRAMES: u32 = 90;

thread_local! {
    /// Kept by thread, so that tests which run at once do not count each other's.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request is passed unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES.set(BYTES.get() + layout.size());
        // SAFETY: the caller's promises are the ones that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the pointer came from `System`, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The allocations, on all the threads of a pool, of `FRAMES` frames after as many to warm up.
fn allocations(mut frame: impl FnMut() + Send) -> usize {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    // A thread allocates once, when it first looks for work to steal.
    pool.broadcast(|_| rayon::yield_now());
    pool.install(|| {
        (0..FRAMES).for_each(|_| frame());
        pool.broadcast(|_| ALLOCATIONS.set(0));
        let start = ALLOCATIONS.get();
        (0..FRAMES).for_each(|_| frame());
        // This thread is read apart from the others, because a broadcast allocates on it.
        let (own, index) = (ALLOCATIONS.get() - start, pool.current_thread_index());
        let others =
            pool.broadcast(|thread| (Some(thread.index()) != index).then(|| ALLOCATIONS.get()));
        own + others.into_iter().flatten().sum::<usize>()
    })
}

/// Engel as it is, and with sprites and a door in sight of the start, each in both looks.
fn scenes() -> impl Iterator<Item = (Arc<World>, Look)> {
    let plain = include_str!("../maps/Engel.cub");
    let furnished = plain.replace("0000N", "D020N");
    assert_ne!(plain, furnished);
    [plain.to_owned(), furnished].into_iter().flat_map(|text| {
        let (path, options) = (Path::new("maps/Engel.cub"), Options::default());
        let loaded = Loader::new(&Disk).load_bytes(path, text.into(), &options);
        let world = loaded.map.unwrap().world;
        [Look::Flat, Look::Lit].map(|look| (Arc::clone(&world), look))
    })
}

#[test]
fn the_counter_sees_every_thread() {
    let counted = allocations(|| drop(rayon::broadcast(|_| black_box(Box::new(0)))));
    assert!(counted >= 3 * FRAMES as usize);
}

#[test]
fn the_renderer_allocates_nothing() {
    for (world, look) in scenes() {
        let (mut pose, mut frame) = (world.start, Frame::new(SIZE));
        let mut renderer = Renderer::new(world, look);
        let counted = allocations(|| {
            pose.heading += TAU / f64::from(FRAMES);
            renderer.draw(&Camera::new(pose).into(), &mut frame.canvas());
        });
        assert_eq!(counted, 0, "{look:?}");
    }
}

#[test]
fn a_session_allocates_nothing_to_turn_and_draw_with_its_hud() {
    for (world, look) in scenes() {
        let settings = Settings { look, ..Settings::default() };
        let mut session = Session::new(Arc::clone(&world), world.start, settings);
        let mut frame = Frame::new(SIZE);
        session.press(Action::TurnRight);
        let counted = allocations(|| {
            session.advance(1.0 / 30.0);
            session.draw(&mut frame.canvas());
        });
        assert_eq!(counted, 0, "{look:?}");
    }
}

#[test]
fn a_fight_allocates_nothing_once_it_is_under_way() {
    // Neither can get at the other through the bars, and the fight lasts.
    let text = "NO @doom\nSO @doom\nWE @doom\nEA @doom\nF 0,0,0\nC 0,0,0\nDEF k enemy=knight\n\
                DEF b enemy=bat\nDEF # fence=@walls/bars\n11111\n1kbk1\n1###1\n10001\n10N01\n11111";
    let loaded =
        Loader::new(&Disk).load_bytes(Path::new("a.cub"), text.into(), &Options::default());
    let world = loaded.map.unwrap().world;
    let mut session = Session::new(Arc::clone(&world), world.start, Settings::default());
    let mut frame = Frame::new(SIZE);
    session.press(Action::Strike);
    let counted = allocations(|| {
        session.advance(1.0 / 30.0);
        session.draw(&mut frame.canvas());
    });
    assert!(session.game().actors(0).iter().all(|actor| actor.is_awake()));
    assert_eq!(counted, 0);
}

/// The bytes asked for, freed or not, to load a FOnline map that has only an entrance.
fn bytes_to_load_fomap(side: i32) -> usize {
    let header = format!("[Header]\nVersion 4\nMaxHexX {side}\nMaxHexY {side}\n");
    let text = header + "[Objects]\nMapObjType 2\nProtoId 3853\nMapX 50\nMapY 50\n";
    // On a new pool of one thread, so that all of the work is counted and nothing else is.
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let (path, options) = (Path::new("maps/empty.fomap"), Options::default());
        let loaded = Loader::new(&Disk).load_bytes(path, text.into(), &options);
        assert!(loaded.is_ok(), "{:#?}", loaded.diagnostics);
        BYTES.get()
    })
}

#[test]
fn a_fomap_is_not_given_the_memory_that_its_header_claims() {
    let [small, huge] = [100, 10_000].map(bytes_to_load_fomap);
    // Even one bit for each hex would be 12.5 MB.
    assert!(small > 0 && huge < small + 1_000_000, "{huge} bytes, against {small}");
}
