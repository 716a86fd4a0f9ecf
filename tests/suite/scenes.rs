//! One small exact picture for each thing that the engine draws.
//!
//! A reference in `tests/references/` has the flat look on its left and the lit look on its right.
//! `UPDATE_REFERENCES=1 cargo test scenes` writes them afresh: look at each before committing it.

use std::sync::Arc;
use std::{env, fs};

use cub3d::internals::render::{Camera, Frame, Kernel, Look, Renderer, Scene};
use cub3d::internals::texture::colour::OPAQUE;
use cub3d::internals::texture::{self, Picture};
use cub3d::internals::world::{
    Atmosphere, DoorOpenness, Height, Lamp, Material, MaterialId, SegmentKind, Shape, Tile, TileMap,
};
use glam::{DVec2, IVec2, Vec3};

use crate::support::project;
use crate::workshop::*;

const WIDTH: u32 = 100;
const HEIGHT: u32 = 75;

#[track_caller]
fn assert_looks_like(name: &str, shop: Workshop) {
    assert_moment_looks_like(name, shop, |_| {});
}

/// Draws the room with every kernel, once `adjust` has set the time, the doors or the camera.
#[track_caller]
fn assert_moment_looks_like(name: &str, shop: Workshop, adjust: impl Fn(&mut Scene<'_>)) {
    let world = shop.finish();
    let mut scene = Scene::from(Camera::new(world.start));
    adjust(&mut scene);
    let reference = project(&format!("tests/references/{name}.png"));
    for kernel in Kernel::available() {
        let halves = [Look::Flat, Look::Lit].map(|look| {
            let mut frame = Frame::new(IVec2::new(WIDTH as i32, HEIGHT as i32));
            let mut renderer = Renderer::new(Arc::clone(&world), look).with_kernel(kernel);
            renderer.draw(&scene, &mut frame.canvas());
            frame.into_picture()
        });
        let picture = Picture::from_fn(2 * WIDTH, HEIGHT, |x, y| {
            halves[(x / WIDTH) as usize].get(x % WIDTH, y)
        });
        if kernel == Kernel::Scalar && env::var_os("UPDATE_REFERENCES").is_some() {
            fs::write(&reference, picture.to_png()).unwrap();
        }
        if picture != texture::decode(&fs::read(&reference).unwrap()).unwrap() {
            let drawn = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
            fs::write(&drawn, picture.to_png()).unwrap();
            panic!(
                "{drawn}, from the {} kernel, differs from {}",
                kernel.name(),
                reference.display()
            );
        }
    }
}

#[test]
fn each_cell_has_its_own_floor_and_ceiling() {
    let mut shop = Workshop::new();
    let [red, green, blue] = [RED, GREEN, BLUE].map(|it| shop.materials.add(checks(it)));
    shop.edit([3, 4], [4, 5], |tile| tile.floor = red);
    shop.edit([5, 3], [5, 6], |tile| tile.floor = green);
    shop.edit([4, 5], [5, 5], |tile| tile.ceiling = blue);
    assert_looks_like("cells", shop);
}

#[test]
fn one_picture_is_stretched_over_the_floor() {
    let mut shop = Workshop::new();
    let quarter = |x, y| OPAQUE | [RED, GREEN, BLUE, YELLOW][(x / 9 + y / 9 * 2) as usize];
    let picture = shop.materials.add(Picture::from_fn(18, 18, quarter));
    shop.edit([1, 1], [7, 7], |tile| tile.floor = picture);
    shop.level.appearance.floor_repeat = Some(DVec2::splat(9.0));
    assert_looks_like("stretched-floor", shop);
}

#[test]
fn floors_walls_and_sprites_are_animated() {
    for (name, seconds) in [("animation-first", 0.0), ("animation-second", 0.2)] {
        let mut shop = Workshop::new();
        let frames = [RED, BLUE].map(|it| Arc::new(checks(it))).into();
        let flashing = shop.materials.add(Material::animated(frames).glowing());
        shop.edit([4, 5], [4, 5], |tile| tile.floor = flashing);
        shop.edit([3, 3], [3, 3], |tile| tile.shape = Shape::wall(flashing));
        shop.sprite([5.5, 4.5], hoop(RED), 0.6).sprite.material = flashing;
        assert_moment_looks_like(name, shop, |scene| scene.seconds = seconds);
    }
}

#[test]
fn a_roof_with_eaves_stands_under_the_sky() {
    let mut shop = Workshop::new();
    let sky = Picture::from_fn(32, 8, |x, y| OPAQUE | (0x30_60_e0 + y * 0x10_10_00 + x % 2 * 31));
    shop.level.appearance.atmosphere =
        Atmosphere::outdoors(shop.materials.add(sky), &shop.materials);
    let [roof, eaves] = [RED, YELLOW].map(|it| shop.materials.add(checks(it)));
    let wall = Tile { ceiling: MaterialId::SKY, ..*shop.level.tiles.outside() };
    shop.level.tiles = TileMap::new(IVec2::splat(9), wall);
    shop.edit([1, 1], [7, 7], |tile| tile.shape = Shape::Open);
    shop.edit([3, 4], [4, 5], |tile| {
        (tile.ceiling, tile.lintel) = (roof, [eaves; 4]);
        (tile.ceiling_height, tile.roof_height) = (Height::new(0.85), Height::WALL);
    });
    assert_looks_like("sky-and-roof", shop);
}

#[test]
fn slanted_walls_cross() {
    let mut shop = Workshop::new();
    shop.segment([[3.2, 5.6], [5.9, 3.1]], SegmentKind::Wall, checks(RED));
    shop.segment([[3.4, 3.2], [5.6, 5.5]], SegmentKind::Wall, checks(GREEN));
    assert_looks_like("slanted", shop);
}

#[test]
fn masked_walls_are_seen_through() {
    let mut shop = Workshop::new();
    let cage = shop.materials.add(hoop(GREEN));
    shop.edit([3, 4], [3, 4], |tile| tile.shape = Shape::Masked(cage));
    shop.segment([[3.9, 5.7], [5.6, 5.0]], SegmentKind::Masked, hoop(YELLOW));
    shop.sprite([4.8, 3.5], checks(RED), 0.7);
    assert_looks_like("see-through", shop);
}

#[test]
fn a_lintel_hangs_and_a_parapet_stands() {
    let mut shop = Workshop::new();
    shop.segment([[3.5, 5.5], [5.5, 5.5]], SegmentKind::Wall, checks(RED)).bottom = 0.75;
    shop.segment([[3.5, 5.0], [5.5, 5.0]], SegmentKind::Wall, checks(BLUE)).top = 0.25;
    assert_looks_like("lintel", shop);
}

#[test]
fn low_blocks_are_seen_over() {
    let mut shop = Workshop::new();
    let low = Shape::wall(shop.materials.add(checks(GREEN)));
    shop.edit([3, 5], [4, 5], |tile| (tile.shape, tile.top) = (low, Height::LOW));
    shop.sprite([4.5, 4.5], checks(RED), 0.7);
    assert_looks_like("low-blocks", shop);
}

#[test]
fn a_stair_climbs_past_a_pit_into_a_tall_room() {
    let mut shop = Workshop::new();
    let [green, blue] = [GREEN, BLUE].map(|it| shop.materials.add(checks(it)));
    shop.edit([1, 1], [7, 5], |tile| tile.ceiling_height = Height::new(2.0));
    shop.edit([0, 0], [8, 8], |tile| (tile.top, tile.riser) = (Height::new(2.0), [blue; 4]));
    for (row, height) in [(4, 0.2), (3, 0.4), (2, 0.6)] {
        shop.edit([4, row], [5, row], |it| {
            (it.floor, it.floor_height) = (green, Height::new(height))
        });
    }
    shop.edit([3, 4], [3, 5], |tile| tile.floor_height = Height::new(-0.3));
    shop.sprite([4.7, 2.5], hoop(YELLOW), 0.7);
    shop.sprite([3.5, 4.7], checks(RED), 0.5);
    assert_looks_like("heights", shop);
}

#[test]
fn a_boundary_shows_only_from_close_by() {
    for (name, row) in [("boundary-near", 6), ("boundary-far", 1)] {
        let mut shop = Workshop::new();
        shop.edit([1, row], [7, row], |tile| tile.shape = Shape::Boundary);
        shop.start.position.x = 4.2;
        assert_looks_like(name, shop);
    }
}

#[test]
fn a_door_is_half_open() {
    let mut shop = Workshop::new();
    let wall = Shape::wall(shop.materials.add(checks(BLUE)));
    shop.edit([1, 5], [7, 5], |tile| tile.shape = wall);
    shop.edit([4, 5], [4, 5], |tile| tile.shape = Shape::Open);
    shop.segment([[4.0, 5.5], [5.0, 5.5]], SegmentKind::Door, checks(YELLOW));
    shop.sprite([4.5, 3.5], checks(RED), 0.8);
    assert_moment_looks_like("door", shop, |scene| scene.doors = DoorOpenness::BySegment(&[0.5]));
}

#[test]
fn sprites_are_transparent_ordered_and_clipped() {
    let mut shop = Workshop::new();
    let wall = *shop.level.tiles.outside();
    shop.edit([5, 5], [5, 5], |tile| *tile = wall);
    shop.sprite([4.3, 4.5], checks(RED), 0.6);
    shop.sprite([4.4, 5.8], hoop(YELLOW), 0.7);
    shop.sprite([4.0, 3.5], checks(BLUE), 0.9);
    shop.sprite([5.3, 4.4], checks(GREEN), 0.8);
    shop.sprite([3.4, 5.9], checks(GREEN), 0.3).sprite.lift = 0.7;
    assert_looks_like("sprites", shop);
}

#[test]
fn walls_are_seven_cells_high() {
    let mut shop = Workshop::new();
    let floor = shop.materials.add(checks(GREEN));
    shop.edit([1, 1], [7, 7], |tile| tile.floor = floor);
    shop.sprite([4.5, 2.5], hoop(RED), 0.4);
    shop.level.scale = 7.0;
    assert_moment_looks_like("scale-7", shop, |scene| scene.camera.fov = 1.9);
}

#[test]
fn ambient_light_tints_and_fog_thickens() {
    let mut shop = Workshop::new();
    let air = &mut shop.level.appearance.atmosphere;
    (air.ambient, air.fog, air.visibility) =
        (Vec3::new(1.0, 0.5, 0.3), Vec3::new(0.3, 0.6, 0.9), 3.0);
    shop.sprite([4.0, 6.0], checks(0xc0_c0_c0), 0.6);
    shop.sprite([5.0, 2.0], checks(0xc0_c0_c0), 0.6);
    assert_looks_like("fog", shop);
}

#[test]
fn a_wall_stops_a_lamp() {
    let mut shop = Workshop::new();
    let white = shop.materials.add(solid(0xe0_e0_e0));
    shop.edit([1, 1], [7, 7], |tile| tile.floor = white);
    shop.level.appearance.atmosphere.ambient = Vec3::splat(0.2);
    shop.segment([[5.0, 1.0], [5.0, 6.0]], SegmentKind::Wall, checks(BLUE));
    shop.scenery.lamps.push(Lamp::new(DVec2::new(4.3, 4.5), Vec3::new(1.2, 0.9, 0.4), 4.0));
    shop.start.position.x = 4.9;
    assert_looks_like("lamp", shop);
}

#[test]
fn the_view_pitches() {
    for (name, pitch) in [("pitch-up", 0.3), ("pitch-down", -0.3)] {
        let mut shop = Workshop::new();
        let [red, blue] = [RED, BLUE].map(|it| shop.materials.add(checks(it)));
        shop.edit([1, 1], [7, 7], |tile| (tile.floor, tile.ceiling) = (red, blue));
        shop.sprite([4.5, 5.0], hoop(YELLOW), 1.0);
        assert_moment_looks_like(name, shop, |scene| scene.camera.pitch = pitch);
    }
}
