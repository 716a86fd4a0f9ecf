//! The portable painter and the fastest one give the same pixels.

use std::sync::Arc;

use cub3d::internals::render::{Camera, Frame, Kernel, Look, Renderer};
use cub3d::internals::texture::Picture;
use cub3d::internals::world::World;
use glam::IVec2;

use crate::support::{Scratch, camera, cub, project, world_at};

fn assert_kernels_agree(world: &Arc<World>) {
    let mut random = fastrand::Rng::with_seed(1);
    let tiles = &world.levels[0].tiles;
    let floor: Vec<_> = tiles.cells().filter(|&cell| tiles.get(cell).is_walkable()).collect();
    for look in [Look::Flat, Look::Lit] {
        let mut renderers = [Kernel::Portable, Kernel::fastest()]
            .map(|kernel| Renderer::new(Arc::clone(world), look).with_kernel(kernel));
        for size in [(1, 1), (7, 3), (9, 131), (63, 1), (161, 97), (333, 77)].repeat(8) {
            let cell = random.choice(&floor).unwrap().as_dvec2();
            let camera = Camera {
                pitch: random.f64() - 0.5,
                fov: (10.0 + 160.0 * random.f64()).to_radians(),
                ..camera(cell.x + random.f64(), cell.y + random.f64(), 360.0 * random.f64())
            };
            let [portable, fastest] = renderers.each_mut().map(|renderer| {
                let mut frame = Frame::new(IVec2::from(size));
                renderer.draw(&camera.into(), &mut frame.canvas());
                frame
            });
            assert!(portable == fastest, "{look:?} at {size:?} from {camera:?}");
        }
    }
}

#[test]
fn on_engel() {
    assert_kernels_agree(&world_at(&project("maps/Engel.cub")));
}

#[test]
fn on_doors_sprites_and_a_floor_picture_of_an_odd_size() {
    let text = cub("1111111\n1N01021\n120D001\n1001201\n1111111").replace("0,0,1", "w.xpm");
    let scratch = Scratch::with_map(text);
    let mut random = fastrand::Rng::with_seed(2);
    scratch.write("w.xpm", Picture::from_fn(37, 23, |_, _| random.u32(0xff00_0000..)).to_png());
    assert_kernels_agree(&world_at(&scratch.path("a.cub")));
}
