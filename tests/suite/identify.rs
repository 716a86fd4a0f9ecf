//! What is under the crosshair, in the terms of each format.

use std::path::Path;

use cub3d::internals::files::MemoryFiles;
use cub3d::internals::formats::{Identity, Loaded, Loader, Options};
use cub3d::internals::texture::Picture;
use cub3d::internals::world::{
    DoorOpenness, EYE_HEIGHT, Gaze, Hit, Level, MaterialId, Part, World, centre_of,
};
use glam::{DVec2, IVec2, dvec2, ivec2};

use crate::support::{board, load, project};

/// A map, and the level of it that is looked at.
struct Scene {
    loaded: Loaded,
    level: usize,
}

impl Scene {
    /// The first of the files is the map.
    fn of(files: &[(&str, &[u8])]) -> Self {
        let mut memory = MemoryFiles::default();
        files.iter().for_each(|&(name, bytes)| memory.insert(name, bytes.to_vec()));
        let loaded = Loader::new(&memory).load(Path::new(files[0].0), &Options::default());
        assert!(loaded.is_ok(), "{:#?}", loaded.diagnostics);
        Self { loaded, level: 0 }
    }

    /// A board of 9 x 5 squares. Its statements begin at line 4.
    fn board(statements: &str) -> Self {
        Self::of(&[("a.map", board(9, 5, statements).as_bytes())])
    }

    fn world(&self) -> &World {
        &self.loaded.map.as_ref().unwrap().world
    }

    fn level(&self) -> &Level {
        &self.world().levels[self.level]
    }

    /// The middle of the cell that the file calls `place`.
    fn at(&self, place: &str) -> DVec2 {
        centre_of(self.level().names.find(place).unwrap())
    }

    fn pick_with(&self, gaze: Gaze, doors: DoorOpenness<'_>) -> Option<Hit> {
        let (level, materials) = (self.level(), &self.world().materials);
        let actors = level.spawns.iter().map(|spawn| spawn.icon(materials)).enumerate();
        level.pick(gaze, doors, actors, materials)
    }

    /// What is seen from one place, looking at some height over another.
    fn pick(&self, from: &str, to: &str, height: f64) -> Option<Hit> {
        self.pick_with(gaze(self.at(from), self.at(to), height), DoorOpenness::AllShut)
    }

    fn identify(&self, hit: &Hit) -> Identity {
        let model = &self.loaded.map.as_ref().unwrap().model;
        model.identify(self.world(), self.level, hit, &self.loaded.text)
    }

    #[track_caller]
    fn look(&self, from: &str, to: &str, height: f64) -> Identity {
        self.identify(&self.pick(from, to, height).unwrap())
    }

    /// The same, from just south of a point.
    #[track_caller]
    fn peer(&self, point: DVec2, height: f64) -> Identity {
        let gaze = gaze(point + dvec2(0.0, 0.3), point, height);
        self.identify(&self.pick_with(gaze, DoorOpenness::AllShut).unwrap())
    }

    /// The identity's name and picture, and the text of its lines.
    fn quote(&self, Identity { name, picture, lines }: Identity) -> String {
        let text = |&line: &usize| self.loaded.text.lines().nth(line - 1).unwrap().text;
        let lines = Vec::from_iter(lines.iter().map(text)).join(" / ");
        format!("{name}; {}; {lines}", picture.unwrap_or_default())
    }
}

fn gaze(origin: DVec2, target: DVec2, height: f64) -> Gaze {
    let (forward, distance) = (target - origin).normalize_and_length();
    Gaze { origin, forward, height: EYE_HEIGHT, slope: (height - EYE_HEIGHT) / distance }
}

fn identity(name: &str, picture: Option<&str>, lines: &[usize]) -> Identity {
    Identity { name: name.into(), picture: picture.map(Into::into), lines: lines.into() }
}

/// A hit's part, cell and distance in hundredths.
#[track_caller]
fn outline(hit: Option<Hit>) -> (Part, IVec2, i32) {
    let hit = hit.unwrap();
    (hit.part, hit.cell, (hit.distance * 100.0).round() as i32)
}

#[test]
fn a_line_meets_a_wall_the_floor_or_the_ceiling() {
    let scene = Scene::board("solid C6");
    assert_eq!(outline(scene.pick("C1", "C6", 0.5)), (Part::Wall, ivec2(5, 2), 450));
    assert_eq!(scene.pick("C1", "C6", 0.5).unwrap().before, ivec2(4, 2));
    assert_eq!(outline(scene.pick("C1", "C3", 0.0)), (Part::Floor, ivec2(2, 2), 200));
    assert_eq!(outline(scene.pick("C1", "C4", 1.5)), (Part::Ceiling, ivec2(3, 2), 300));
    assert_eq!(outline(scene.pick("B2", "B1", 0.5)), (Part::Wall, ivec2(-1, 3), 150));
}

#[test]
fn a_line_meets_the_side_of_a_step_and_its_top_but_not_the_sky() {
    let scene = Scene::board("steep_slope C4");
    let side = scene.pick("C1", "C4", 0.0);
    assert_eq!(outline(side), (Part::Floor, ivec2(3, 2), 250));
    assert_eq!(side.unwrap().before, ivec2(2, 2));
    assert_eq!(outline(scene.pick("C1", "C4", 0.2)), (Part::Floor, ivec2(3, 2), 300));
    assert_eq!(scene.pick("C1", "C4", 3.0), None);
}

#[test]
fn a_line_meets_the_nearest_prop_unless_a_wall_hides_it() {
    let scene = Scene::board("statue C3 C5 A5\nsolid A3");
    assert_eq!(outline(scene.pick("C1", "C5", 0.5)), (Part::Prop(0), ivec2(2, 2), 200));
    assert_eq!(outline(scene.pick("C9", "C1", 0.5)), (Part::Prop(1), ivec2(4, 2), 400));
    assert_eq!(outline(scene.pick("A1", "A5", 0.5)), (Part::Wall, ivec2(2, 4), 150));
}

#[test]
fn a_thin_wall_on_a_block_is_met_first_from_any_angle() {
    let scene = Scene::board("solid A6-E6\nwall west A6-E6");
    for step in 0..200 {
        let gaze = gaze(dvec2(0.7, 2.3), dvec2(5.0, 0.1 + 0.023 * f64::from(step)), 0.5);
        assert_eq!(scene.pick_with(gaze, DoorOpenness::AllShut).unwrap().part, Part::Segment(0));
    }
}

#[test]
fn each_stretch_of_a_joined_wall_has_its_own_line() {
    let scene = Scene::board("wall north C1-C2\nwall south D3\nthinwall D4 D6 E7\nwall east D3");
    assert_eq!(scene.look("B2", "E2", 0.5), identity("wall", None, &[4]));
    assert_eq!(scene.look("B3", "E3", 0.5), identity("wall", None, &[5]));
    assert_eq!(scene.look("B4", "E4", 0.5), identity("thinwall", None, &[6]));
    assert_eq!(scene.look("B6", "E6", 0.5), identity("thinwall", None, &[6]));
    assert_eq!(scene.look("D1", "D4", 0.5), identity("wall", None, &[7]));
}

#[test]
fn rock_has_every_line_that_puts_it_there() {
    let scene = Scene::board("solid E1\nsolid A1-A3\nSOLID A3\npolygon B5 B6 D6\npolygon B7 B8 D7");
    assert_eq!(scene.look("C2", "A2", 0.5), identity("solid", None, &[5]));
    assert_eq!(scene.look("C3", "A3", 0.5), identity("solid", None, &[5, 6]));
    assert_eq!(scene.look("C3", "C6", 0.5), identity("polygon", None, &[7]));
    assert_eq!(scene.look("C9", "C6", 0.5), identity("polygon", None, &[8]));
}

#[test]
fn a_floor_has_all_its_features_and_a_prop_only_its_own() {
    let scene = Scene::board("image a.jpg\nrisky A1\nstatue C5\nrisky C3 C5\nstart B C3\npit E3");
    let image = Some("a.jpg");
    assert_eq!(scene.look("C1", "C3", 0.0), identity("start B, risky", image, &[8, 7]));
    assert_eq!(scene.look("C1", "C5", 0.5), identity("statue", image, &[6]));
    assert_eq!(scene.look("E2", "E4", -0.4), identity("pit", image, &[9]));
}

#[test]
fn the_border_and_bare_floor_come_from_the_size_and_the_ceiling_from_nothing() {
    let scene = Scene::board("basecolor 808080");
    assert_eq!(scene.look("C3", "A3", 0.5), identity("border", None, &[2, 3]));
    assert_eq!(scene.level().names.describe(ivec2(2, 5)), "beside A3");
    assert_eq!(scene.look("C3", "A3", 0.0), identity("floor", None, &[2, 3, 4]));
    assert_eq!(scene.look("C3", "A3", 1.5), Identity::default());
}

const DIALECTS: [&str; 4] = ["classic", "named", "keyval1", "keyval2"];

/// Each prototype's id, name, type and other keys.
const PROTOS: [(u32, &str, u32, &str); 8] = [
    (5001, "adobe", 12, "PicMap=art/walls/Adobe.frm"),
    (5002, "brick", 12, "PicMap=art/walls/Brick.frm"),
    (2002, "gate", 9, "PicMap=art/Gate.frm"),
    (2500, "rock", 11, "PicMap=art/Rock.frm"),
    (2501, "weed", 11, "PicMap=art/Weed.frm\nFlags=12"),
    (2067, "block", 11, "Flags=1"),
    (4012, "scroll_block", 11, "Flags=1"),
    (2049, "exit_grid", 10, "Flags=12"),
];

/// A map of 24 x 24 hexes with these prototypes at these hexes; any other name is a critter's. It has
/// two overlapping floor tiles, of which the first is in the higher layer, and a roof.
fn town(dialect: &str, objects: &[(&str, i32, i32)]) -> Scene {
    let tiles = "[Tiles]\ntile_l 4 4 1 road1.frm\ntile 4 4 edg1.frm\nroof 4 4 tin.frm\n[Objects]\n";
    let tile = |picture: &str, more: &str| match dialect {
        "keyval1" => format!("[Tile]\nHexX = 4\nHexY = 4\nPicMap = {picture}.frm\n{more}\n"),
        _ => format!("[$Name/Item]\nHex = 4 4\n$Proto = tile_{picture}\n{more}\n"),
    };
    let sections = tile("road1", "Layer = 1") + &tile("edg1", "") + &tile("tin", "IsRoof = True");
    let mut text = match dialect {
        "classic" => format!("[Header]\nVersion 4\nMaxHexX 24\nMaxHexY 24\n{tiles}"),
        "named" => format!("[Header]\nVersion 7\nMaxHexX 24\nMaxHexY 24\n{tiles}"),
        "keyval1" => format!("[ProtoMap]\nWidth = 24\nHeight = 24\n{sections}"),
        _ => format!("[ProtoMap]\nSize = 24 24\n{sections}"),
    };
    for &(name, x, y) in objects {
        let (id, class, section) = match PROTOS.iter().find(|proto| proto.1 == name) {
            Some(&(id, _, kind, _)) => (id, if kind == 9 { 1 } else { 2 }, "Item"),
            None => (9, 0, "Critter"),
        };
        text += &match dialect {
            "classic" => format!("MapObjType {class}\nProtoId {id}\nMapX {x}\nMapY {y}\n"),
            "named" => format!("MapObjType {class}\nProtoName {name}\nMapX {x}\nMapY {y}\n"),
            "keyval1" => format!("[{section}]\n$Proto = {name}\nHexX = {x}\nHexY = {y}\n"),
            _ => format!("[$Name/{section}]\n$Proto = {name}\nHex = {x} {y}\n"),
        };
    }
    fomap(&text)
}

/// A map in a game that has the [`PROTOS`]. Only the rock has a title.
fn fomap(text: &str) -> Scene {
    let (mut fopro, mut foitem) = (String::new(), String::new());
    for (id, name, kind, keys) in PROTOS {
        let (comment, title) =
            if name == "rock" { ("# PID_ROCK", "$Text engl = \"Big Rock\"") } else { ("", "") };
        fopro += &format!("{comment}\r\n[Proto]\nProtoId={id}\nType={kind}\n{keys}\n");
        foitem += &format!("[ProtoItem]\n$Name = {name}\nType = {kind}\n{keys}\n{title}\n");
    }
    Scene::of(&[
        ("game/maps/a.fomap", text.as_bytes()),
        ("game/maps/all.fopro", fopro.as_bytes()),
        ("game/all.foitem", foitem.as_bytes()),
    ])
}

/// A gate between two walls, and another wall behind it.
const GATEWAY: [(&str, i32, i32); 4] =
    [("adobe", 12, 9), ("gate", 12, 10), ("adobe", 12, 11), ("brick", 16, 10)];

#[test]
fn a_line_meets_a_shut_door_and_passes_an_open_one() {
    let scene = town("classic", &GATEWAY);
    let gaze = gaze(scene.at("hex:8:10"), scene.at("hex:12:10"), 0.5);
    assert_eq!(scene.pick_with(gaze, DoorOpenness::AllShut).unwrap().part, Part::Segment(0));
    let beyond = scene.pick_with(gaze, DoorOpenness::AllOpen).unwrap();
    assert_eq!(scene.level().names.describe(beyond.cell), "hex 16,10");
}

#[test]
fn a_line_passes_over_a_low_wall_or_meets_its_top() {
    let scene = town("classic", &[("block", 12, 10), ("brick", 12, 14)]);
    let seen = |height: f64| {
        let hit = scene.pick("hex:12:6", "hex:12:10", height).unwrap();
        (hit.part, scene.level().names.describe(hit.cell), hit.before != hit.cell)
    };
    assert_eq!(seen(0.5), (Part::Wall, "hex 12,14".into(), true));
    assert_eq!(seen(0.12), (Part::Wall, "hex 12,10".into(), false));
    assert_eq!(seen(0.0), (Part::Wall, "hex 12,10".into(), true));
}

#[test]
fn a_line_from_above_meets_the_top_of_a_roof() {
    let scene = town("classic", &[]);
    let high =
        Gaze { height: 2.0, slope: -0.22, ..gaze(scene.at("hex:4:6"), scene.at("hex:4:4"), 0.5) };
    let origin = high.origin - DVec2::X;
    let hit = scene.pick_with(Gaze { origin, ..high }, DoorOpenness::AllShut).unwrap();
    assert_eq!((hit.part, hit.distance.round()), (Part::Ceiling, 4.0));
}

#[test]
fn every_dialect_names_its_objects_and_critters() {
    let others = [("weed", 8, 16), ("rock", 8, 16), ("weed", 14, 16), ("dog", 20, 16)];
    let objects = [&GATEWAY[..], &others, &[("exit_grid", 4, 16), ("adobe", 16, 10)]].concat();
    for (dialect, first_line) in DIALECTS.into_iter().zip([11, 11, 20, 16]) {
        let scene = town(dialect, &objects);
        let expected = |index: usize, id: &str, label: &str, picture: Option<&str>| {
            let (name, x, y) = objects[index];
            let proto = if dialect == "classic" { id } else { name };
            let line = first_line + index * if dialect == "keyval2" { 3 } else { 4 };
            identity(&format!("{proto} ({label}) at hex {x},{y}"), picture, &[line])
        };
        let rock = if dialect == "classic" { "PID_ROCK" } else { "Big Rock" };
        let adobe = Some("art/walls/Adobe.frm");
        let door = expected(1, "2002", "door", Some("art/Gate.frm"));
        let lintel = Identity { name: format!("lintel over {}", door.name), ..door.clone() };
        for (from, to, height, expected) in [
            ("12:6", "12:9", 0.5, expected(0, "5001", "wall", adobe)),
            ("12:14", "12:11", 0.5, expected(2, "5001", "wall", adobe)),
            ("8:10", "12:10", 0.5, door),
            ("8:10", "12:10", 0.9, lintel),
            // Of two walls on a hex the later is drawn, and a rock hides a weed.
            ("16:6", "16:10", 0.5, expected(9, "5001", "wall", adobe)),
            ("8:14", "8:16", 0.1, expected(5, "2500", rock, Some("art/Rock.frm"))),
            ("14:14", "14:16", 0.1, expected(6, "2501", "scenery", Some("art/Weed.frm"))),
            ("20:14", "20:16", 0.1, expected(7, "9", "critter", None)),
            ("4:14", "4:16", 0.0, expected(8, "2049", "exit grid", None)),
        ] {
            let found = scene.look(&format!("hex:{from}"), &format!("hex:{to}"), height);
            assert_eq!(found, expected, "{dialect}");
        }
    }
}

#[test]
fn every_dialect_names_the_uppermost_tile_and_the_roof() {
    let lines = [[6, 8], [6, 8], [7, 17], [5, 13]];
    for (dialect, [floor_line, roof_line]) in DIALECTS.into_iter().zip(lines) {
        let scene = town(dialect, &[]);
        let [floor, roof] =
            if dialect == "keyval2" { ["road1", "tin"] } else { ["road1.frm", "tin.frm"] };
        let under = scene.at("hex:5:4");
        assert_eq!(scene.peer(under, 0.0), identity("tile at hex 4,4", Some(floor), &[floor_line]));
        assert_eq!(scene.peer(under, 1.0), identity("roof at hex 4,4", Some(roof), &[roof_line]));
        assert_eq!(scene.peer(scene.at("hex:9:9"), 0.0), Identity::default());
    }
}

#[test]
fn a_boundary_is_traced_to_what_blocks_it_but_only_from_nearby() {
    let scene = town("classic", &[("scroll_block", 12, 10), ("brick", 12, 14)]);
    let blocker = identity("4012 (scroll blocker) at hex 12,10", None, &[11]);
    assert_eq!(scene.look("hex:12:7", "hex:12:10", 0.5), blocker);
    assert_eq!(scene.look("hex:12:1", "hex:12:10", 0.5).name, "5002 (wall) at hex 12,14");

    let scene = fomap("[ProtoMap]\nSize = 24 24\nScrollAxialArea = -50 -50 100 70\n");
    assert_eq!(scene.look("hex:12:11", "hex:12:14", 0.5), identity("ScrollAxialArea", None, &[3]));
}

#[test]
fn an_object_on_many_hexes_gives_the_one_looked_at_and_its_own_picture() {
    let item = "[Item]\n$Proto = rock\nHex = 4 8\nMultihexMesh = \"12 8\"\nPicMap = own.frm";
    let scene = fomap(&format!("[ProtoMap]\nSize = 24 24\n{item}\n"));
    let expected = identity("rock (Big Rock) at hex 12,8", Some("own.frm"), &[4]);
    assert_eq!(scene.look("hex:12:6", "hex:12:8", 0.1), expected);
}

/// The dungeon that comes with cub3d, on its ground floor.
fn halls() -> Scene {
    Scene { loaded: load(&project("maps/dungeons/dungeons.dat")), level: 1 }
}

#[test]
fn walls_floors_and_stairs_come_from_the_floors_picture() {
    let scene = halls();
    let floor = identity("dungeon_1.floor_0", Some("map1_0.png"), &[7]);
    let start = scene.world().start.position;
    assert_eq!(scene.peer(start, 0.0), floor);
    assert_eq!(scene.peer(start, 9.0), Identity::default());
    let behind =
        scene.pick_with(gaze(start, start + DVec2::Y, 0.5), DoorOpenness::AllShut).unwrap();
    assert_eq!((behind.part, scene.identify(&behind)), (Part::Wall, floor));

    let stairs = centre_of(scene.level().links().next().unwrap().from);
    assert_eq!(
        scene.quote(scene.peer(stairs, 0.1)),
        "stairs of dungeon_1.floor_0; map1_0.png; [dungeon_1.floor_0]"
    );
}

#[test]
fn chests_and_bosses_have_their_groups_and_other_enemies_and_furniture_have_none() {
    let mut scene = halls();
    scene.level = 2;
    let mut named = Vec::new();
    for spawn in &scene.level().spawns {
        let found = scene.peer(centre_of(spawn.cell), 0.1);
        match &spawn.save_flag {
            Some(variable) => named.push((variable.as_str(), scene.quote(found))),
            None => assert_eq!(found, Identity::default()),
        }
    }
    named.sort();
    let groups = [("10", "chest_2"), ("7", "chest_0"), ("8", "chest_1"), ("9", "boss_0")];
    let quoted = |group: &str| format!("dungeon_1.map_3.{group}; ; [dungeon_1.map_3.{group}]");
    assert_eq!(named, groups.map(|(variable, group)| (variable, quoted(group))));
    assert!(scene.level().spawns.len() > named.len());

    let furniture = scene.level().props.iter().find(|prop| prop.radius > 0.0).unwrap();
    assert_eq!(scene.peer(furniture.sprite.position, 0.1), Identity::default());
}

#[test]
fn markers_on_one_cell_are_told_apart_and_a_hall_has_no_picture() {
    let marker = |name: &str| format!("[dungeon_2.map_1.{name}]\nx = 80\ny = 80\n");
    let markers = ["boss", "chest_0", "chest_1"].map(marker).concat();
    let text = format!("[dungeon_2.floor_0]\nwidth = 320\nheight = 320\n{markers}");
    let unusable = Picture::from_fn(4, 4, |_, _| 0).to_png();
    let scene = Scene::of(&[("dungeons.dat", text.as_bytes()), ("map2_0.png", &unusable)]);
    let hit = scene.pick("floor:0:5:5", "floor:0:5:6", -9.0).unwrap();
    assert_eq!(scene.identify(&hit), identity("dungeon_2.floor_0", None, &[1]));
    let lines = |index: usize| scene.identify(&Hit { part: Part::Actor(index), ..hit }).lines;
    assert_eq!([0, 1, 2].map(lines), [[7], [10], [4]]);
}

#[test]
fn what_is_not_there_has_no_name() {
    let far = usize::MAX;
    for scene in [Scene::board("solid C3"), town("classic", &GATEWAY), halls()] {
        for cell in [IVec2::ZERO, IVec2::NEG_ONE, ivec2(5000, -5000)] {
            let hit =
                |part| Hit { cell, before: cell, part, material: MaterialId::VOID, distance: 1.0 };
            for part in [Part::Segment(far), Part::Prop(far), Part::Actor(far)] {
                assert_eq!(scene.identify(&hit(part)), Identity::default());
            }
            for part in [Part::Floor, Part::Ceiling, Part::Wall, Part::Segment(0), Part::Prop(0)] {
                let found = scene.identify(&hit(part));
                assert_eq!(found.name.is_empty(), found.lines.is_empty());
            }
        }
    }
}
