//! Which of our pictures stands for what.

use std::path::PathBuf;
use std::sync::Arc;

use cub3d::internals::disk::Disk;
use cub3d::internals::files::FileSource;
use cub3d::internals::texture::{Art, Picture};
use cub3d::internals::world::{
    Height, MaterialId, SegmentKind, Shape, Side, Sprite, Tile, World, cell_of, cells_between,
};
use glam::{IVec2, ivec2};
use serde_json::{Value, json};

use super::sketch::{MAP, middle, ring};
use crate::support::{Run, Scratch, binary, world_at};

/// The fields of a prototype, apart from its names.
const WALL: &str = "Type = Wall";
const LIGHT_WALL: &str = "Type = Wall\nIsLightThru = True";
const PROP: &str = "Type = Generic";
const DECOR: &str = "Type = Generic\nIsNoBlock = True\nIsShootThru = True";
const DOOR: &str = "Type = Door";

const HERE: IVec2 = ivec2(12, 12);

/// A map of 24 x 24 hexes within a boundary, and the files of its game.
#[derive(Default)]
struct Place {
    map: String,
    items: String,
    critters: String,
}

impl Place {
    /// Floored all over with one picture.
    fn on(floor: &str) -> Self {
        let place = Self::default().placing("entrance", [ivec2(5, 5)]);
        place.placing("scroll_block", ring(1, 22)).tiles(floor, false, 0, 22)
    }

    /// Tiles over the square of hexes from `first` to `last`.
    fn tiles(mut self, picture: &str, is_roof: bool, first: i32, last: i32) -> Self {
        for hex in cells_between(IVec2::splat(first / 2), IVec2::splat(last / 2)) {
            let IVec2 { x, y } = 2 * hex;
            self.map += &format!(
                "[Item]\n$Proto = tile_{picture}\nHex = {x} {y}\nIsRoofTile = {is_roof}\n"
            );
        }
        self
    }

    fn placing(mut self, proto: &str, hexes: impl IntoIterator<Item = IVec2>) -> Self {
        for IVec2 { x, y } in hexes {
            self.map += &format!("[Item]\n$Proto = {proto}\nHex = {x} {y}\n");
        }
        self
    }

    /// `names` is a picture's name, and then any English name.
    fn with(mut self, fields: &str, names: &str, hexes: impl IntoIterator<Item = IVec2>) -> Self {
        let (picture, title) = names.split_once(' ').unwrap_or((names, ""));
        let proto = format!("thing_{}", self.items.len());
        self.items += &format!(
            "[ProtoItem]\n$Name = {proto}\n{fields}\nPicMap = art/{picture}.frm\n\
             $Text engl = \"{title}\"\n"
        );
        self.placing(&proto, hexes)
    }

    fn saved(self) -> Scratch {
        let scratch = Scratch::new();
        scratch.write("Items/all.foitem", format!("[ProtoItem]\n$Name = spare\n{}", self.items));
        scratch.write("Critters/all.focr", self.critters);
        scratch.write(MAP, format!("[ProtoMap]\nSize = 24 24\n{}", self.map));
        scratch
    }

    fn world(self) -> Arc<World> {
        world_at(&self.saved().path(MAP))
    }
}

/// The tile of a hex; of a wall's, a part that has not been trimmed.
fn tile(world: &World, hex: IVec2) -> Tile {
    let corner = cell_of(middle(world, hex));
    let tiles = cells_between(corner - 1, corner).map(|cell| *world.levels[0].tiles.get(cell));
    tiles.max_by_key(Tile::blocks).unwrap()
}

fn art(world: &World, material: MaterialId) -> Option<Art> {
    world.materials[material].art
}

fn sprites(world: &World) -> Vec<Sprite> {
    world.levels[0].props.iter().map(|prop| prop.sprite).collect()
}

/// The sprite of a lone prop with these names.
fn prop(fields: &str, names: &str) -> Option<Art> {
    let world = Place::on("edg5000").with(fields, names, [HERE]).world();
    art(&world, sprites(&world).first()?.material)
}

/// The picture of a lone wall with these names.
fn wall(names: &str) -> Option<Art> {
    let world = Place::on("edg5000").with(WALL, names, [HERE]).world();
    let Shape::Wall([face, ..]) = tile(&world, HERE).shape else { return None };
    art(&world, face)
}

#[test]
fn the_sea_is_under_the_sky_and_goes_on_beyond_the_level() {
    let world = Place::on("shore10").placing("block", [HERE]).world();
    let beyond = *world.levels[0].tiles.get(IVec2::splat(-50));
    for tile in [tile(&world, HERE), beyond] {
        assert_eq!((art(&world, tile.floor), tile.ceiling), (Some(Art::Sea), MaterialId::SKY));
    }
    // What keeps walkers out of the water is not shown.
    assert!(tile(&world, HERE).blocks() && tile(&world, HERE).shape == Shape::Open);
}

#[test]
fn only_the_floor_that_is_walked_on_says_whether_there_is_a_sky() {
    let cellar =
        Place::on("cav1000").tiles("edg5000", false, 12, 22).with(WALL, "ca1", ring(2, 10));
    let world = cellar.world();
    assert_eq!(art(&world, tile(&world, ivec2(5, 5)).ceiling), Some(Art::CaveCeiling));
    // The black tile that fills the space around a level is no floor at all.
    let world = Place::on("bld2043").tiles("edg5000", false, 4, 4).world();
    assert_eq!(tile(&world, HERE).ceiling, MaterialId::SKY);
}

#[test]
fn an_exit_does_not_change_the_ceiling_above_it() {
    let world = Place::on("plt1000").placing("exit_grid", [HERE]).world();
    let (exit, plain) = (tile(&world, HERE), tile(&world, HERE + 3));
    assert_ne!(exit.floor, plain.floor);
    assert_eq!(exit.ceiling, plain.ceiling);
}

#[test]
fn a_railing_is_low_and_seen_through() {
    let world = Place::on("road01").with(LIGHT_WALL, "rl004", [HERE]).world();
    let Tile { shape: Shape::Masked(face), top, .. } = tile(&world, HERE) else { panic!() };
    assert_eq!((art(&world, face), top), (Some(Art::Railing), Height::new(0.36)));
}

#[test]
fn an_english_name_beats_the_pictures_unless_it_says_little() {
    assert_eq!(wall("jcs1000 Wooden Wall"), Some(Art::Planks));
    assert_eq!(wall("jcs1000 Wall"), Some(Art::Corrugated));
    assert_eq!(prop(PROP, "barrel2 Fire Hydrant"), Some(Art::Hydrant));
    assert_eq!(prop(PROP, "corn01 Plant"), Some(Art::Crop));
    assert_eq!(prop(PROP, "zq1 Plant"), Some(Art::Scrub));
}

#[test]
fn words_match_whole_and_the_last_says_what_a_thing_is() {
    assert_eq!(prop(PROP, "zq1 Old Chairs"), Some(Art::Chair));
    assert_eq!(prop(PROP, "zq1 Carving"), Some(Art::Bundle));
    assert_eq!(prop(PROP, "zq1 Coffin Table"), Some(Art::Table));
    assert_eq!(prop(PROP, "zq1 Slot Machine"), Some(Art::SlotMachine));
    assert_eq!(prop(PROP, "old_truck2"), Some(Art::Wreck));
}

#[test]
fn pictures_with_like_names_are_told_apart() {
    for (picture, art) in [
        ("bath04", Art::Toilet),
        ("bath10", Art::Shower),
        ("firehy01", Art::Hydrant),
        ("wdbeam01", Art::Post),
        ("ladder01", Art::Ladder),
    ] {
        assert_eq!(prop(PROP, picture), Some(art), "{picture}");
    }
}

#[test]
fn what_is_unknown_is_neutral_and_counted() {
    assert_eq!(wall("zq1 Wall"), Some(Art::Plain));
    assert_eq!(prop(PROP, "zq1 Scenery"), Some(Art::Bundle));
    assert_eq!(prop(DECOR, "zq1 Scenery"), None);
    let place = (Place::on("edg5000").tiles("zq1", false, 4, 6))
        .with(WALL, "zq2", [ivec2(8, 8)])
        .with(WALL, "adb1", [ivec2(10, 8), ivec2(12, 8)])
        .with(PROP, "zq3", [HERE])
        .with(DECOR, "zq4", [HERE + 2]);
    assert_eq!(
        place.saved().run(&format!("info --json {MAP}")).json()["source"]["unmatched"],
        json!({"walls": [1, 3], "props": [1, 1], "floors": [4, 148]})
    );
}

#[test]
fn an_edge_marker_is_a_boundary() {
    let world = Place::on("edg5000").with(PROP, "exit_new", [HERE]).world();
    assert_eq!((tile(&world, HERE).shape, sprites(&world)), (Shape::Boundary, vec![]));
}

#[test]
fn a_wall_lamp_hangs_beside_its_wall() {
    let place = Place::on("edg5000").with(WALL, "adb1", (6..18).map(|y| ivec2(12, y)));
    let world = place.with(DECOR, "wlamp01", [HERE]).world();
    let [lamp] = sprites(&world)[..] else { panic!() };
    let (cell, tiles) = (cell_of(lamp.position), &world.levels[0].tiles);
    assert!(art(&world, lamp.material) == Some(Art::WallLamp) && lamp.lift > 0.5);
    assert!(!tiles.get(cell).blocks());
    assert!(Side::ALL.iter().any(|side| tiles.get(cell + side.step()).is_opaque()));
}

#[test]
fn rails_lie_along_their_track() {
    for (step, rails) in [(ivec2(2, 0), Art::Rails), (ivec2(0, 2), Art::RailsAcross)] {
        let track = (-2..=2).map(|n| HERE + n * step);
        let world = Place::on("edg5000").with(DECOR, "track03", track).world();
        let laid = &world.materials[tile(&world, HERE).floor].frames[0];
        // The picture is shifted sideways, so it still has each of its lines along the track.
        let line = |picture: &Picture, at: u32| -> Vec<u32> {
            let pixel = |n| if step.y == 0 { picture.get(n, at) } else { picture.get(at, n) };
            (0..picture.width()).map(pixel).collect()
        };
        assert!((0..laid.width()).any(|at| line(laid, at) == line(rails.picture(), 0)));
        assert_eq!(sprites(&world), []);
    }
}

#[test]
fn a_hut_has_a_roof_and_a_door_to_suit_it() {
    let gap = ivec2(8, 12);
    let world = (Place::on("edg5000").tiles("arrf01", true, 8, 16))
        .with(WALL, "yar01", ring(8, 16).filter(|&hex| hex != gap))
        .with(DOOR, "zq1", [gap])
        .world();
    assert_eq!(art(&world, tile(&world, HERE).ceiling), Some(Art::Thatch));
    let door = world.levels[0].segments.iter().find(|it| it.kind == SegmentKind::Door).unwrap();
    assert_eq!(art(&world, door.material), Some(Art::Hide));
}

#[test]
fn a_critter_is_known_by_its_model_its_name_or_its_number() {
    for (proto, fields, sprite) in [
        ("Sentinel", "ModelName = art/critters/magunnaa.frm\n$Text engl = \"Guard\"", Art::Turret),
        ("Pet", "ModelName = zq1.frm\n$Text engl = \"Golden Gecko\"", Art::Gecko),
        ("WildDog2", "", Art::Dog),
        ("75", "", Art::Robot),
        ("Zq", "", Art::Settler),
    ] {
        let mut place = Place::on("edg5000");
        place.map += &format!("[Critter]\n$Proto = {proto}\nHex = 12 12\n");
        place.critters = format!("[ProtoCritter]\n$Name = {proto}\n{fields}\n");
        let world = place.world();
        assert_eq!(art(&world, sprites(&world)[0].material), Some(sprite), "{proto}");
    }
}

#[test]
#[ignore = "needs a real game's folder of maps, named by CUB3D_GAME"]
fn nearly_all_of_a_real_game_is_matched() {
    let folder = PathBuf::from(std::env::var_os("CUB3D_GAME").expect("set CUB3D_GAME"));
    let counts: Vec<Value> = (Disk.with_extensions(&folder, 5, &["fomap"]).into_iter())
        .map(|path| Run::of(binary().args(["info", "--json"]).arg(path)))
        .map(|run| run.json()["source"]["unmatched"].take())
        .collect();
    for kind in ["walls", "props", "floors"] {
        let sum = |part: usize| counts.iter().filter_map(|map| map[kind][part].as_u64()).sum();
        let (unmatched, total): (u64, u64) = (sum(0), sum(1));
        println!("{kind}: {unmatched} of {total} unmatched, in {} maps", counts.len());
        assert!(20 * unmatched < total, "{kind}");
    }
}
