//! From pictures to floors: rooms, stairs, the entrance, teleporters and halls.

use cub3d::internals::play::Action;
use cub3d::internals::texture::Picture;
use cub3d::internals::world::{LinkKind, Side};
use glam::IVec2;
use serde_json::Value;

use super::sketches::{BLUE, FILE, ROOM, edit, faults, info, minimap, one_floor, play, quest};
use crate::support::{Scratch, hold, world_at};

const GREEN: u32 = 0xff_10_80_20;

/// A floor that does not fill its picture, with a chest, a big chest and a boss.
const WIDE_FLOOR: &str = "[dungeon_1.floor_0]\nwidth = 1040\nheight = 696\n\
    [dungeon_1.map_2.chest_0]\nx = 392\ny = 280\n\
    [dungeon_1.map_2.chest_1]\nx = 288\ny = 488\nbig = 1\n\
    [dungeon_1.map_2.boss_0]\nx = 648\ny = 184\n";

fn markers(folder: &Scratch) -> Vec<String> {
    let cell = |marker: &Value| format!("{},{}", marker["cell_x"], marker["cell_y"]);
    info(folder, "")["markers"].as_array().unwrap().iter().map(cell).collect()
}

#[test]
fn each_floor_is_fitted_into_its_own_picture() {
    let folder = quest(&[(1, 1, &ROOM.replacen('.', "c", 1))]);
    edit(&folder, "big = 0\n", WIDE_FLOOR);
    let all_floor = format!("#{}\n", ".".repeat(122)).repeat(119);
    folder.write("map1_0.png", minimap(&all_floor, BLUE));
    assert_eq!(markers(&folder), ["1,1", "47,52", "35,77", "76,39"]);
}

#[test]
fn a_floor_with_no_usable_picture_is_a_hall() {
    for (picture, reason, is_shown) in [
        (None, "is missing", false),
        (Some(b"not a picture".to_vec()), "is damaged", false),
        (Some(Picture::from_fn(9, 9, |_, _| BLUE).to_png()), "is 9 x 9", true),
        (Some(minimap(ROOM, GREEN)), "--walkable", true),
    ] {
        let folder = Scratch::new();
        let path = folder.write(FILE, WIDE_FLOOR);
        picture.map(|bytes| folder.write("map1_0.png", bytes));
        folder.run("check dungeons.dat").exits(0).says(reason).says("one hall");
        assert_eq!(faults(&folder), ["warning no-picture 1:1"]);
        assert_eq!(markers(&folder), ["25,18", "19,31", "40,11"]);
        let level = &world_at(&path).levels[0];
        assert_eq!((level.walkable_count(), level.plan.sketch.is_some()), (65 * 44, is_shown));
    }
}

#[test]
fn walkable_names_the_floor_colours_of_any_picture() {
    let folder = one_floor(ROOM);
    let stripes = Picture::from_fn(9, 5, |x, _| [GREEN, BLUE, 0xff_00_00_01][x as usize / 3]);
    folder.write("map1_0.png", stripes.to_png());
    for (colours, cells) in [("108020", 15), ("108020,6890E8", 30)] {
        let info = info(&folder, &format!("--walkable {colours}"));
        assert_eq!(info["floors"][0]["walkable_cells"], cells);
    }
    folder.run("check dungeons.dat --walkable green").exits(2);
}

#[test]
fn specks_are_filled_and_a_sealed_room_gets_a_teleporter() {
    let folder = one_floor("############\n#.....#c.#.#\n#.....#..#.#\n############");
    assert_eq!(info(&folder, "")["floors"][0]["walkable_cells"], 14);
    assert_eq!(faults(&folder), ["warning added-teleporter 1:1"]);
    let world = world_at(&folder.path(FILE));
    assert_eq!(
        world.levels[0].links().map(|it| it.kind).collect::<Vec<_>>(),
        [LinkKind::Teleporter; 2]
    );
    assert_eq!(world.reach()[0].count(), 14);
}

#[test]
fn markers_far_from_a_large_room_go_to_the_nearest_cells_of_its_edge() {
    let folder = Scratch::new();
    let boss = |x: i32| format!("[dungeon_1.map.boss_{x}]\nx = {x}\ny = 500\n");
    let bosses = String::from_iter((0..512).map(boss));
    folder.write(FILE, format!("[dungeon_1.floor_0]\nwidth = 512\nheight = 512\n{bosses}"));
    let half = Picture::from_fn(512, 512, |_, y| if y < 256 { BLUE } else { GREEN });
    folder.write("map1_0.png", half.to_png());
    let info = info(&folder, "--walkable 6890E8");
    for x in 0..512 {
        let marker = &info["markers"][x];
        assert_eq!([&marker["cell_x"], &marker["cell_y"]], [x, 255]);
    }
}

#[test]
fn a_teleporter_to_an_empty_closet_is_counted_but_left_out() {
    for (row, rows, counted, played) in [
        ("#.....#..#", 2, 1, 0),
        ("#.....#..#..#", 2, 2, 0),
        // The way to the chests leads through the closet.
        ("#.....#..#c.#", 2, 2, 2),
        // This room is empty, but too large for a closet.
        ("#............#.........#", 9, 1, 1),
    ] {
        let wall = "#".repeat(row.len());
        let folder = one_floor(&format!("{wall}\n{}{wall}", format!("{row}\n").repeat(rows)));
        assert_eq!(info(&folder, "")["dungeons"][0]["added_links"], counted, "{row}");
        let links = world_at(&folder.path(FILE)).levels[0].links().count();
        assert_eq!((links, faults(&folder).len()), (2 * played, played), "{row}");
    }
}

#[test]
fn the_player_starts_on_the_arrow_and_faces_its_way() {
    let folder = one_floor("#########\n#....=..#\n#.=====.#\n#....=..#\n#########");
    let start = world_at(&folder.path(FILE)).start;
    assert_eq!((start.spot().cell - 1, start.heading), (IVec2::new(4, 2), Side::East.heading()));
}

#[test]
fn stairs_join_dashes_and_wait_for_a_key() {
    let landing = "#######\n#.....#\n#..==.#\n#.....#\n#######";
    let folder = quest(&[(1, 0, landing), (1, -1, landing)]);
    assert_eq!(faults(&folder), [""; 0]);
    let mut session = play(&folder.path(FILE));
    hold(&mut session, &[Action::Forward], 0.25);
    assert_eq!(session.game().level().names.level_name(), "1F");
    for name in ["B1", "1F"] {
        hold(&mut session, &[Action::Use], 0.5);
        assert_eq!(session.game().level().names.level_name(), name);
    }
}

#[test]
fn flags_choose_the_dungeon_and_the_floor() {
    let folder = quest(&[(1, 0, ROOM), (2, 0, ROOM), (2, -1, ROOM)]);
    let render =
        |flags: &str| folder.run(&format!("render {FILE} -o a.png --size 320x200 {flags}"));
    let view = |flags: &str| {
        render(flags).exits(0);
        folder.read("a.png")
    };
    let (first, second) = (view(""), view("--dungeon 2"));
    assert!(first == view("--dungeon 1") && first != second);
    assert!(second != view("--dungeon 2 --floor -1"));
    render("--dungeon 3").exits(2).says("no dungeon 3");
    render("--floor -1").exits(2).says("no floor -1");
}

#[test]
fn a_larger_room_is_taller_and_the_doorway_between_is_low() {
    let row = |y: usize| {
        let small = if (10..18).contains(&y) { "." } else { "#" }.repeat(8);
        format!("#{}{}{small}#\n", ".".repeat(28), if y == 14 { ".." } else { "##" })
    };
    let wall = "#".repeat(40);
    let quest = one_floor(&format!("{wall}\n{}{wall}", String::from_iter((0..28).map(row))));
    let world = world_at(&quest.path(FILE));
    let tiles = &world.levels[0].tiles;
    let across = tiles.cells().filter(|cell| cell.y == 16).map(|cell| tiles.get(cell));
    let mut ceilings: Vec<f64> =
        across.filter(|tile| tile.is_walkable()).map(|tile| tile.ceiling_height.walls()).collect();
    // The lower ceilings before the doorway are those of the large room's arches.
    ceilings.dedup();
    assert!(
        matches!(ceilings[..], [large, .., 1.0, small] if large > small && small > 1.0),
        "{ceilings:?}"
    );
}

#[test]
fn a_quest_opens_from_its_own_folder_or_its_data_folder() {
    let folder = Scratch::new();
    folder.write(
        "quest/data/maps/dungeons/dungeons.dat",
        "[dungeon_1.floor_0]\nwidth = 320\nheight = 240",
    );
    for path in ["quest", "quest/data", "quest/data/maps/dungeons"] {
        assert!(folder.run(&format!("info {path}")).exits(0).stdout.contains("solarus"), "{path}");
    }
}
