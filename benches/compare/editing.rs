//! The time from a click in the editor to the frame that shows its stroke, on maps of 500 x 500.

use std::path::Path;
use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{Loader, Options};
use cub3d::internals::generate::{self, Kind};
use cub3d::internals::host::{Host, Maps};
use cub3d::internals::play::{Action, Key, MapId, Session, Settings};
use cub3d::internals::render::Frame;
use glam::IVec2;

use crate::measure::{self, median, milliseconds};

const SIDE: i32 = 500;
const STROKES: usize = 40;

/// A generated grid under Engel's header, which `furnish` may add to.
fn generated(kind: Kind, furnish: impl Fn(&str) -> String) -> String {
    let text = generate::classic(kind, IVec2::splat(SIDE), 1, "").text;
    let grid = &text[text.rfind("\n\n").expect("a blank line comes before the grid")..];
    let engel = measure::rich_engel();
    engel[..engel.find("\n1").expect("Engel has a grid")].to_owned() + &furnish(grid)
}

/// With a thousand each of torches and enemies, and carpets on raised floors.
fn furnished(grid: &str) -> String {
    let (mut floors, spacing) = (0, grid.matches('0').count() / 2000);
    let cell = |character: char| {
        floors += usize::from(character == '0');
        match (character, floors % spacing, floors / spacing % 2) {
            ('0', 0, 0) => 't',
            ('0', 0, _) => ['h', 'a', 'k', 'b'][floors / spacing / 2 % 4],
            ('0', 1..=4, _) => ',',
            _ => character,
        }
    };
    "\nDEF t sprite=@sprites/torch\nDEF , floor=@floors/carpet floor-height=0.25\n\
     DEF h enemy=hound\nDEF a enemy=archer\nDEF k enemy=knight\nDEF b enemy=bat"
        .to_owned()
        + &String::from_iter(grid.chars().map(cell))
}

/// Builds a wall and clears it, or in the view raises and lowers the floor. Gives each time.
fn strokes(text: &str, is_on_map: bool) -> Vec<f64> {
    let path = Path::new("bench.cub");
    let loaded = Loader::new(&Disk).load_bytes(path, text.into(), &Options::default());
    let world = Arc::clone(&loaded.map.as_ref().expect("a benchmark's map loads").world);
    let map = MapId::File(path.into());
    let mut host = Host::new(Maps::beside(&Disk, &map, Options::default()), map, &loaded, None);
    let mut session = Session::new(Arc::clone(&world), world.start, Settings::default());
    session.set_source(loaded);
    let mut frame = Frame::new(IVec2::new(1920, 1080));
    let mut tap = |session: &mut Session, key: Key| {
        session.tap_key(key);
        host.advance(session, 0.0);
        session.draw(&mut frame.canvas());
    };
    tap(&mut session, Key::Function(2));
    if is_on_map {
        session.press(Action::Map);
        tap(&mut session, Key::Shift);
        session.point(IVec2::new(700, 500));
    } else {
        session.look(0.0, 0.3);
    }
    // The first stroke only makes sure that the next has something to change.
    tap(&mut session, Key::Click);
    let stroke = |key: Key| {
        let before = Arc::clone(session.game().world());
        let time = milliseconds(|| tap(&mut session, key));
        assert!(!Arc::ptr_eq(&before, session.game().world()), "the stroke changed nothing");
        time
    };
    let keys =
        if is_on_map { [Key::RightClick, Key::Click] } else { ['r', 'v'].map(Key::Character) };
    keys.into_iter().cycle().take(STROKES).map(stroke).collect()
}

pub fn run() {
    let maps = [
        ("one room", generated(Kind::Room, str::to_owned)),
        ("maze", generated(Kind::Maze, str::to_owned)),
        ("furnished dungeon", generated(Kind::Dungeon, furnished)),
    ];
    for (name, text) in maps {
        let loading = median((0..9).map(|_| milliseconds(|| measure::load_cub(&text))).collect());
        for (place, is_on_map) in [("on the map", true), ("in the view", false)] {
            let times = strokes(&text, is_on_map);
            let (slowest, usual) = (times.iter().copied().fold(0.0, f64::max), median(times));
            println!(
                "  {name:17} {place:11} {usual:5.1} ms, {:.1} loads of it; slowest {slowest:5.1} ms   target: under 50 ms",
                usual / loading
            );
        }
    }
}
