//! Every kernel that the processor can run draws what a plain raycaster does, and gives exactly the
//! pixels of the scalar one.

use std::sync::Arc;

use cub3d::internals::render::{Camera, Kernel, Look, Renderer};
use cub3d::internals::texture::Picture;
use cub3d::internals::world::World;
use fastrand::Rng;
use glam::{DVec2, IVec2};

use crate::support::{
    CEILING, FLOOR, HALL, Scratch, camera, cub, draw_with, project, textured_world, world_at,
};

/// Views from anywhere on the floor, at sizes that leave part of a group of columns or of a band over.
fn random_views(world: &World, random: &mut Rng) -> Vec<(Camera, IVec2)> {
    let tiles = &world.levels[0].tiles;
    let floor: Vec<_> = tiles.cells().filter(|&cell| tiles.get(cell).is_walkable()).collect();
    let view = |size: (i32, i32)| {
        let cell = random.choice(&floor).unwrap().as_dvec2();
        let camera = Camera {
            pitch: random.f64() - 0.5,
            fov: (10.0 + 160.0 * random.f64()).to_radians(),
            ..camera(cell.x + random.f64(), cell.y + random.f64(), 360.0 * random.f64())
        };
        (camera, size.into())
    };
    [(1, 1), (7, 3), (9, 131), (63, 1), (161, 97), (333, 77)]
        .repeat(8)
        .into_iter()
        .map(view)
        .collect()
}

/// One pixel of [`HALL`] in the flat look, from the definition alone. Its floor runs from 1 to 6,
/// and `walls` are the north, south, west and east ones.
fn plain_pixel(walls: &[Picture; 4], camera: Camera, size: IVec2, pixel: IVec2) -> u32 {
    let (eye, forward) = (camera.pose.position, camera.pose.forward());
    let focal = f64::from(size.x) / 2.0 / (camera.fov / 2.0).tan();
    let offset = (pixel.as_dvec2() + 0.5 - size.as_dvec2() / 2.0) / focal;
    let ray = forward + forward.perp() * offset.x;
    let depths = (DVec2::select(ray.cmpgt(DVec2::ZERO), DVec2::splat(6.0), DVec2::ONE) - eye) / ray;
    let hit = eye + ray * depths.min_element();
    let (wall, u) = match (depths.y < depths.x, ray.y < 0.0, ray.x < 0.0) {
        (true, true, _) => (&walls[0], hit.x),
        (true, false, _) => (&walls[1], -hit.x),
        (false, _, true) => (&walls[2], -hit.y),
        (false, _, false) => (&walls[3], hit.y),
    };
    match 0.5 + (offset.y - camera.pitch) * depths.min_element() {
        ..0.0 => CEILING,
        1.0.. => FLOOR,
        v => {
            let texel = |fraction: f64, count: u32| (fraction * f64::from(count)) as u32;
            wall.get(texel(u.rem_euclid(1.0), wall.width()), texel(v, wall.height())) & 0xff_ff_ff
        }
    }
}

#[test]
fn every_kernel_draws_what_a_plain_raycaster_does() {
    let mut random = Rng::with_seed(1);
    let walls = [(16, 16), (37, 23), (5, 64), (1, 1)]
        .map(|(width, height)| Picture::from_fn(width, height, |_, _| random.u32(0xff00_0000..)));
    let world = textured_world(HALL, walls.clone());
    let views = random_views(&world, &mut random);
    for kernel in Kernel::available() {
        let mut renderer = Renderer::new(Arc::clone(&world), Look::Flat).with_kernel(kernel);
        let (mut wrong, mut all) = (0, 0);
        for &(camera, size) in &views {
            for (index, &drawn) in (0..).zip(draw_with(&mut renderer, camera, size).pixels()) {
                let pixel = IVec2::new(index % size.x, index / size.x);
                wrong += usize::from(drawn != plain_pixel(&walls, camera, size, pixel));
                all += 1;
            }
        }
        // A kernel counts in 16 bits down a picture, so it may round the other way at a texel's edge.
        assert!(wrong * 2000 < all, "{kernel:?} has {wrong} of {all} pixels wrong");
    }
}

#[test]
fn the_fastest_kernel_is_chosen() {
    let has_avx2 = cfg_select! {
        target_arch = "x86_64" => { is_x86_feature_detected!("avx2") }
        _ => { false }
    };
    assert_eq!(Kernel::fastest().name(), if has_avx2 { "avx2" } else { "portable" });
}

fn assert_agrees_with_scalar(world: &Arc<World>) {
    for look in [Look::Flat, Look::Lit] {
        let renderer =
            |kernel| (kernel, Renderer::new(Arc::clone(world), look).with_kernel(kernel));
        let mut others: Vec<_> = Kernel::available().map(renderer).collect();
        let (Kernel::Scalar, mut scalar) = others.remove(0) else { panic!("scalar comes first") };
        for (camera, size) in random_views(world, &mut Rng::with_seed(1)) {
            let expected = draw_with(&mut scalar, camera, size);
            for (kernel, other) in &mut others {
                let is_same = draw_with(other, camera, size) == expected;
                assert!(is_same, "{kernel:?}, {look:?} at {size} from {camera:?}");
            }
        }
    }
}

#[test]
fn every_kernel_agrees_on_engel() {
    assert_agrees_with_scalar(&world_at(&project("maps/Engel.cub")));
}

#[test]
fn every_kernel_agrees_on_doors_sprites_and_a_floor_picture_of_an_odd_size() {
    let text = cub("1111111\n1N01021\n120D001\n1001201\n1111111").replace("0,0,1", "w.xpm");
    let scratch = Scratch::with_map(text);
    let mut random = Rng::with_seed(2);
    scratch.write("w.xpm", Picture::from_fn(37, 23, |_, _| random.u32(0xff00_0000..)).to_png());
    assert_agrees_with_scalar(&world_at(&scratch.path("a.cub")));
}
