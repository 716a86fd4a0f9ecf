//! Where each picture is taken, and what is played first. `cub3d render --at` is the quick way to try a pose.

use cub3d::internals::formats::map_explorer::parse_area;
use cub3d::internals::formats::{BUILT_IN_MAPS, Options, load_built_in};
use cub3d::internals::game::{EventKind, TICK};
use cub3d::internals::play::{Action, Catalog, MapId, Request, preview};
use cub3d::internals::render::Frame;
use cub3d::internals::render::plan::{Chart, Sheet, Sightlines};
use cub3d::internals::world::ActorKind;
use cub3d::internals::world::sight::Area;

use crate::stage::{Stage, load};

/// A picture's name, and what draws it.
type Shot = (&'static str, fn() -> Frame);

pub const ALL: &[Shot] = &[
    ("summit", summit),
    ("gatehouse", gatehouse),
    ("keep", keep),
    ("heights", heights),
    ("beacon", beacon),
    ("plan", plan),
    ("editor", editor),
    ("battle-map", battle_map),
    ("board", board),
    ("sight", sight),
    ("fomap", fomap),
    ("dungeon", dungeon),
    ("maps", maps),
];

/// The lich raises its staff. A boss that is woken by a bolt has no caption to hide it.
fn summit() -> Frame {
    let mut stage = Stage::new("campaign/6-Summit.cub", [27.0, 21.3, 285.0]);
    stage.keys("C X").until(EventKind::WoundUp(ActorKind::Lich));
    stage.hold(Action::Forward, 0.35).look(8.0, 0.1).wait(0.25).screen()
}

/// The gate from across the stream, with the mountain between its towers.
fn gatehouse() -> Frame {
    Stage::new("campaign/1-Gatehouse.cub", [24.5, 37.3, 270.0]).look(0.0, 0.06).view()
}

/// The hall, along its carpet.
fn keep() -> Frame {
    Stage::new("Keep.cub", [17.5, 25.9, 270.0]).look(0.0, 0.04).view()
}

/// The stair, the battlements and the towers, from the courtyard.
fn heights() -> Frame {
    Stage::new("Keep.cub", [18.9, 15.0, 262.0]).look(0.0, 0.06).view()
}

/// The last steps of the trail to Engel's leak.
fn beacon() -> Frame {
    Stage::new("broken/Engel.cub", [10.4, 10.45, 82.0]).look(0.0, -0.06).screen()
}

/// What `cub3d plan maps/broken/Engel.cub` draws.
fn plan() -> Frame {
    let loaded = load("broken/Engel.cub");
    let world = loaded.map.expect("Engel has a grid").world;
    let charts = Chart::all(&world);
    let sheet = Sheet::new(&charts, &loaded.diagnostics);
    sheet.draw(sheet.natural_size(Sheet::WIDTH))
}

/// A red key is painted before the gate.
fn editor() -> Frame {
    let mut stage = Stage::new("campaign/1-Gatehouse.cub", [24.5, 24.5, 270.0]);
    stage.keys("F2 M").point(522, 320).keys("+ + + +");
    stage.point(1165, 55).keys("Click"); // The palette's Game tab
    stage.point(1024, 324).keys("Click"); // Its red key
    stage.point(545, 395).keys("Click").screen()
}

/// The shrine, from its south door.
fn battle_map() -> Frame {
    Stage::new("Sunken_Shrine.map", [11.5, 13.1, 270.0]).look(0.0, 0.02).screen()
}

/// A large creature cannot see its target for an elemental wall.
fn board() -> Frame {
    let mut stage = Stage::new("Sunken_Shrine.map", [0.5, 8.5, 0.0]);
    stage.keys("M B");
    stage.point(256, 390).keys("X"); // H6
    stage.point(916, 390).keys("T"); // H22
    stage.point(710, 390).keys("C"); // H17
    // The pointer rests on I12 while sight is worked out, a share in each frame.
    stage.point(503, 349).wait(2.0).screen()
}

/// What `cub3d sight maps/Sunken_Shrine.map I12 -o` draws.
fn sight() -> Frame {
    let world = load("Sunken_Shrine.map").map.expect("the shrine has a board").world;
    let level = &world.levels[0];
    let sight = level.sight.as_ref().expect("a battle map has line of sight");
    let (first, last) = parse_area("I12", level.tiles.size().y).expect("I12 is a square");
    let viewer = Area { first, last };
    let visible = sight.visible_from(viewer, &sight.conditions(true, &[]));
    let seen = visible.cells().filter(|&square| visible[square]).count();
    let (charts, headline) = (Chart::all(&world), format!("I12 sees {seen} squares"));
    let sightlines = Sightlines { viewer, visible: &visible, aim: None };
    let sheet = Sheet::of_sight(&charts, &headline, sightlines);
    sheet.draw(sheet.natural_size(Sheet::WIDTH))
}

/// The main street of Dry Wells at 23:00. The day begins at noon, and T skips an hour.
fn fomap() -> Frame {
    let mut stage = Stage::new("dry_wells/maps/Dry_Wells.fomap", [68.5, 89.5, 255.0]);
    stage.keys("T T T T T T T T T T T").look(0.0, 0.03).screen()
}

/// The golem lifts its hammer, and the player steps back.
fn dungeon() -> Frame {
    let mut stage = Stage::on_level("dungeons/dungeons.dat", 2, [57.5, 69.5, 90.0]);
    stage.keys("C X").look(2.0, 0.06).until(EventKind::WoundUp(ActorKind::Golem));
    stage.hold(Action::Back, 0.25).wait(0.5).screen()
}

/// The list of built-in maps. Its previews are made here, since a host's would come from another thread.
fn maps() -> Frame {
    let mut stage = Stage::new("Keep.cub", [17.5, 25.9, 270.0]);
    let maps = BUILT_IN_MAPS.map(MapId::BuiltIn).to_vec();
    let first_choice = BUILT_IN_MAPS.iter().position(|&it| it == "Sunken_Shrine.map").unwrap_or(0);
    stage.session.offer_maps(Catalog { maps, first_choice, ..Catalog::default() });
    stage.screen();
    while let Some(Request::Preview { map: map @ MapId::BuiltIn(path), size }) =
        stage.wait(TICK).session.next_request()
    {
        let loaded = load_built_in(path, &Options::default());
        stage.session.show_preview(preview(map, &loaded, None, size));
    }
    stage.screen()
}
