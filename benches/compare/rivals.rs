//! The yardsticks: the textbook column loop, and the `raycaster` crate.

use cub3d::internals::texture::Picture;
use cub3d::internals::world::{MaterialId, Pose, Shape, World};
use glam::IVec2;
use raycaster::prelude::{Raycaster, Tile, WorldMap};

/// Half the width of the camera plane. The crate has this built in, so everyone uses it.
pub const PLANE: f64 = 0.66;

fn walls_of(world: &World) -> [MaterialId; 4] {
    let faces = world.levels[0]
        .tiles
        .palette()
        .iter()
        .find_map(|tile| if let Shape::Wall(faces) = tile.shape { Some(faces) } else { None });
    faces.expect("the map has walls")
}

/// The raycaster of the tutorials, written with care: one thread, a grid walk for each column, and
/// a fixed-point step down the texture.
pub struct Textbook {
    width: usize,
    is_wall: Vec<bool>,
    /// North, east, south and west.
    textures: [Picture; 4],
    floor: u32,
    ceiling: u32,
}

impl Textbook {
    pub fn new(world: &World) -> Self {
        let tiles = &world.levels[0].tiles;
        let picture = |material: MaterialId| Picture::clone(&world.materials[material].frames[0]);
        let ground = tiles.get(world.start.spot().cell);
        Self {
            width: tiles.size().x as usize,
            is_wall: tiles.cells().map(|cell| tiles.get(cell).blocks()).collect(),
            textures: walls_of(world).map(picture),
            floor: picture(ground.floor).get(0, 0),
            ceiling: picture(ground.ceiling).get(0, 0),
        }
    }

    pub fn draw(&self, pose: Pose, size: IVec2, pixels: &mut [u32]) {
        let (width, height) = (size.x as usize, size.y as usize);
        let (origin, forward) = (pose.position, pose.forward());
        for x in 0..width {
            let ray =
                forward + forward.perp() * PLANE * (2.0 * (x as f64 + 0.5) / width as f64 - 1.0);
            let (spacing, step) = (ray.recip().abs(), ray.signum().as_ivec2());
            let mut cell = origin.as_ivec2();
            let mut next = ((cell + step.max(IVec2::ZERO)).as_dvec2() - origin).abs() * spacing;
            let (axis, depth) = loop {
                let axis = usize::from(next.x >= next.y);
                let depth = next[axis];
                next[axis] += spacing[axis];
                cell[axis] += step[axis];
                if self.is_wall[cell.y as usize * self.width + cell.x as usize] {
                    break (axis, depth);
                }
            };
            let texture = &self.textures[[[3, 1], [0, 2]][axis][usize::from(step[axis] > 0)]];
            let column =
                ((origin + depth * ray)[1 - axis].fract() * f64::from(texture.width())) as usize;
            let wall = width as f64 / (2.0 * PLANE) / depth;
            let top = ((height as f64 - wall) / 2.0).ceil().max(0.0) as usize;
            let bottom = height - top.min(height / 2);
            let per_row = f64::from(texture.height()) * 65536.0 / wall;
            let (mut v, v_step) = (
                ((top as f64 - (height as f64 - wall) / 2.0) * per_row) as usize,
                per_row as usize,
            );
            let (texels, pitch) = (texture.pixels(), texture.width() as usize);
            for y in 0..top {
                pixels[y * width + x] = self.ceiling;
            }
            for y in top..bottom {
                pixels[y * width + x] = texels[(v >> 16) * pitch + column];
                v += v_step;
            }
            for y in bottom..height {
                pixels[y * width + x] = self.floor;
            }
        }
    }
}

/// The crate, on the same map with the same pictures.
pub struct Crate {
    map: WorldMap,
    frame: Vec<u8>,
}

impl Crate {
    pub fn new(world: &World, with_fog: bool) -> Self {
        let mut map = WorldMap::new();
        let mut tile = |material: MaterialId| {
            let picture = &world.materials[material].frames[0];
            let bytes: Vec<u8> = picture
                .pixels()
                .iter()
                .flat_map(|pixel| pixel.rotate_left(8).to_be_bytes())
                .collect();
            if world.materials[material].plain {
                return Tile::colored([bytes[0], bytes[1], bytes[2], 255]);
            }
            let image = map.add_image(bytes, picture.width(), picture.height());
            Tile::textured(image, (0, 0, picture.width() as usize, picture.height() as usize))
        };
        let tiles = &world.levels[0].tiles;
        let ground = tiles.get(world.start.spot().cell);
        let (wall, floor, ceiling) =
            (tile(walls_of(world)[0]), tile(ground.floor), tile(ground.ceiling));
        for cell in tiles.cells().filter(|&cell| tiles.get(cell).is_opaque()) {
            map.set_wall(cell.x, cell.y, wall.clone());
        }
        map.set_default_floor(floor);
        map.set_default_ceiling(ceiling);
        if with_fog {
            map.set_fog([8, 6, 13, 255], 14.0);
        }
        Self { map, frame: Vec::new() }
    }

    pub fn draw(&mut self, pose: Pose, size: IVec2) {
        let (width, height) = (size.x as usize, size.y as usize);
        self.frame.resize(4 * width * height, 0);
        // A new caster faces west.
        let mut caster = Raycaster::new();
        caster.set_pos(pose.position.x as f32, pose.position.y as f32);
        caster.turn_by(pose.heading.to_degrees() as f32 - 180.0);
        caster.render(&mut self.frame, (0, 0, width, height), width, &mut self.map);
    }
}
