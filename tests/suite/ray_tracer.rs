//! A slow and obvious ray tracer, and the flat look held against it.
//!
//! It knows nothing of columns, windows or planes. Each cell is up to two boxes, each segment and
//! sprite a rectangle, and a pixel shows the nearest that its ray hits where it is not transparent.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use cub3d::internals::render::{Camera, Kernel, Look, Renderer};
use cub3d::internals::texture::Picture;
use cub3d::internals::texture::colour::OPAQUE;
use cub3d::internals::world::*;
use fastrand::Rng;
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use crate::support::{draw, draw_with};
use crate::workshop::{Workshop, solid};

const SKY: u32 = 0x12_34_56;

/// Stands for infinity: the depth of the ground, and the reach of what lies outside the level.
const FAR: f64 = 1e6;

/// One pixel's ray, and the nearest thing that it has hit so far.
struct Trace<'a> {
    world: &'a World,
    origin: DVec3,
    direction: DVec3,
    nearest: f64,
    colour: u32,
}

/// An upright box, and the materials of its faces.
struct Solid {
    corners: [DVec3; 2],
    sides: Faces,
    top: MaterialId,
    bottom: MaterialId,
}

impl Trace<'_> {
    fn level(&self) -> &Level {
        &self.world.levels[0]
    }

    fn at(&self, t: f64) -> DVec3 {
        self.origin + t * self.direction
    }

    /// Keeps a point of a picture if it is ahead, the nearest so far, and not transparent.
    fn hit(&mut self, t: f64, material: MaterialId, uv: DVec2) {
        let picture = &self.world.materials[material].frames[0];
        let texel = (uv - uv.floor()) * DVec2::new(picture.width().into(), picture.height().into());
        let colour = picture.get(texel.x as u32, texel.y as u32);
        if 0.0 < t && t < self.nearest && colour & OPAQUE != 0 {
            (self.nearest, self.colour) = (t, colour & !OPAQUE);
        }
    }

    /// Where the ray enters a box, and across which axis: the last of the three slabs that it enters,
    /// unless it has left another by then.
    fn enter(&self, [low, high]: [DVec3; 2]) -> Option<(f64, usize)> {
        let (a, b) = ((low - self.origin) / self.direction, (high - self.origin) / self.direction);
        let (enters, leaves) = (a.min(b), a.max(b).min_element());
        (enters.max_element() <= leaves).then(|| (enters.max_element(), enters.max_position()))
    }

    /// The side that a viewer faces who looks along the ray and meets a face across `axis`.
    fn facing(&self, axis: usize) -> Side {
        [[Side::West, Side::East], [Side::North, Side::South]][axis]
            [usize::from(self.direction[axis] > 0.0)]
    }

    /// How many pictures along a wall a point is, for a viewer who faces it in the direction `ahead`.
    fn across(&self, t: f64, ahead: DVec2) -> f64 {
        self.at(t).xy().dot(ahead.perp()) / self.level().scale
    }

    fn solid(&mut self, Solid { corners, sides, top, bottom }: Solid) {
        match self.enter(corners) {
            Some((t, 2)) => {
                let material = if self.direction.z < 0.0 { top } else { bottom };
                self.hit(t, material, self.at(t).xy() / self.level().scale);
            }
            Some((t, axis)) => {
                let side = self.facing(axis);
                let uv = DVec2::new(self.across(t, side.step().as_dvec2()), -self.at(t).z);
                self.hit(t, sides[side as usize], uv);
            }
            None => {}
        }
    }

    /// The ground and the roof of a rectangle of cells that are all `tile`.
    fn cells(&mut self, low: DVec2, high: DVec2, tile: &Tile) {
        let (ground, sides, top) = match tile.shape {
            Shape::Wall(faces) => (tile.top, faces, faces[0]),
            _ => (tile.floor_height, tile.riser, tile.floor),
        };
        let corners = [low.extend(-FAR), high.extend(ground.walls())];
        self.solid(Solid { corners, sides, top, bottom: top });
        let underside = tile.ceiling_height.max(ground);
        if tile.ceiling != MaterialId::SKY && ground < tile.roof_height {
            let corners = [low.extend(underside.walls()), high.extend(tile.roof_height.walls())];
            self.solid(Solid {
                corners,
                sides: tile.lintel,
                top: tile.floor,
                bottom: tile.ceiling,
            });
        }
    }

    /// A picture that is fitted to some heights, and repeated a whole number of times.
    fn fitted(&mut self, t: f64, material: MaterialId, u: f64, heights: Range<f64>, repeats: f64) {
        let v = (heights.end - self.at(t).z) / (heights.end - heights.start);
        if (0.0..1.0).contains(&v) {
            self.hit(t, material, DVec2::new(u, v * repeats.round().max(1.0)));
        }
    }

    /// A fence shows on the side by which the ray comes in, unless it comes from the same fence.
    /// It ends at its ceiling.
    fn fence(&mut self, cell: IVec2) {
        let look = |tile: &Tile| (tile.shape, tile.floor_height, tile.top);
        let tile = *self.level().tiles.get(cell);
        let corners = [cell.as_dvec2().extend(-FAR), (cell + 1).as_dvec2().extend(FAR)];
        if let (Shape::Masked(material), Some((t, axis @ ..2))) = (tile.shape, self.enter(corners))
        {
            let ahead = self.facing(axis).step();
            if look(self.level().tiles.get(cell - ahead)) != look(&tile)
                && self.at(t).z < tile.overhead().walls()
            {
                let (bottom, top) = (tile.floor_height.walls(), tile.top.walls());
                self.fitted(
                    t,
                    material,
                    self.across(t, ahead.as_dvec2()),
                    bottom..top,
                    top - bottom,
                );
            }
        }
    }

    fn segment(&mut self, segment: &Segment) {
        let normal = (segment.b - segment.a).perp().normalize();
        let approach = normal.dot(self.direction.xy());
        let t = normal.dot(segment.a - self.origin.xy()) / approach;
        let edge = segment.b - segment.a;
        let along = (self.at(t).xy() - segment.a).dot(edge) / edge.length_squared();
        if !(0.0..1.0).contains(&along) {
            return;
        }
        let (u, heights) = (self.across(t, normal * approach.signum()), segment.heights());
        match segment.kind {
            SegmentKind::Wall if heights.contains(&self.at(t).z) => {
                self.hit(t, segment.material, DVec2::new(u, -self.at(t).z));
            }
            SegmentKind::Wall => {}
            SegmentKind::Masked => {
                self.fitted(t, segment.material, u, heights, segment.top - segment.bottom)
            }
            SegmentKind::Door => {
                self.fitted(t, segment.material, -along * approach.signum(), heights, 1.0);
            }
        }
    }

    fn sprite(&mut self, sprite: &Sprite, forward: DVec2) {
        let t = (sprite.position - self.origin.xy()).dot(forward);
        let picture = &self.world.materials[sprite.material].frames[0];
        let width = sprite.height * f64::from(picture.width()) / f64::from(picture.height());
        let u = 0.5
            + (self.at(t).xy() - sprite.position).dot(forward.perp()) / self.level().scale / width;
        let bottom =
            self.level().tiles.get(cell_of(sprite.position)).floor_height.walls() + sprite.lift;
        if (0.0..1.0).contains(&u) {
            self.fitted(t, sprite.material, u, bottom..bottom + sprite.height, 1.0);
        }
    }
}

/// The colour of one pixel. Distances across are in cells, and heights in wall heights.
fn trace(world: &World, camera: Camera, size: IVec2, pixel: IVec2) -> u32 {
    let (level, forward) = (&world.levels[0], camera.pose.forward());
    let focal = f64::from(size.x) / 2.0 / (camera.fov / 2.0).tan();
    let offset = (pixel.as_dvec2() + 0.5 - size.as_dvec2() / 2.0) / focal;
    let floor = level.tiles.get(cell_of(camera.pose.position)).floor_height.walls();
    let mut trace = Trace {
        world,
        origin: camera.pose.position.extend(floor + 0.5),
        direction: (forward + forward.perp() * offset.x)
            .extend((camera.pitch - offset.y) / level.scale),
        nearest: f64::INFINITY,
        colour: SKY,
    };
    for cell in level.tiles.cells() {
        trace.cells(cell.as_dvec2(), (cell + 1).as_dvec2(), level.tiles.get(cell));
        trace.fence(cell);
    }
    // The outside is four great boxes around the grid.
    let end = level.tiles.size().as_dvec2();
    let (least, most) = (DVec2::splat(-FAR), DVec2::splat(FAR));
    for (low, high) in [
        (least, most.with_x(0.0)),
        (least, most.with_y(0.0)),
        (least.with_x(end.x), most),
        (least.with_y(end.y), most),
    ] {
        trace.cells(low, high, level.tiles.outside());
    }
    level.segments.iter().for_each(|segment| trace.segment(segment));
    level.props.iter().for_each(|prop| trace.sprite(&prop.sprite, forward));
    trace.colour
}

/// Makes the parts of random worlds.
struct Dice {
    random: Rng,
    opaque: Vec<MaterialId>,
    holed: Vec<MaterialId>,
}

impl Dice {
    fn new(seed: u64, materials: &mut Materials) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut picture = |holes: f64| {
            let (width, height) = (random.u32(2..6), random.u32(3..6));
            let texel = |_, _| if random.f64() < holes { 0 } else { random.u32(OPAQUE..) };
            materials.add(Picture::from_fn(width, height, texel))
        };
        let (opaque, holed) =
            ([0.0; 8].map(&mut picture).into(), [0.5; 3].map(&mut picture).into());
        Self { random, opaque, holed }
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.random.f64()
    }

    fn height(&mut self, low: f64, high: f64) -> Height {
        Height::new(self.between(low, high))
    }

    fn material(&mut self) -> MaterialId {
        *self.random.choice(&self.opaque).unwrap()
    }

    fn holed(&mut self) -> MaterialId {
        *self.random.choice(&self.holed).unwrap()
    }

    fn tile(&mut self, has_sky: bool) -> Tile {
        let mut tile = Tile::open(self.material(), self.material());
        (tile.riser, tile.lintel) = [(); 2].map(|()| [(); 4].map(|()| self.material())).into();
        if self.random.bool() {
            tile.floor_height = self.height(-1.0, 1.2);
            tile.ceiling_height = tile.floor_height + self.height(0.6, 2.5);
        }
        if has_sky {
            tile.roof_height = tile.ceiling_height + self.height(0.0, 0.6);
            tile.ceiling = if self.random.u8(..3) == 0 { tile.ceiling } else { MaterialId::SKY };
        }
        tile.top = tile.floor_height + self.height(0.1, 3.0);
        match self.random.u8(..8) {
            0 => tile.with(Shape::Wall([(); 4].map(|()| self.material()))),
            1 => tile.with(Shape::Masked(self.holed())),
            _ => tile,
        }
    }

    fn position(&mut self, size: IVec2) -> DVec2 {
        DVec2::new(self.random.f64(), self.random.f64()) * size.as_dvec2()
    }
}

/// Rectangles of random tiles, with segments and sprites among them, and a view of it from open ground.
fn random_scene(seed: u64) -> (Arc<World>, Camera) {
    let (mut shop, size) = (Workshop::new(), IVec2::splat(9));
    let (mut dice, has_sky) = (Dice::new(seed, &mut shop.materials), !seed.is_multiple_of(3));
    shop.level.tiles = TileMap::new(size, dice.tile(has_sky).with(Shape::Void));
    shop.level.scale = dice.random.choice([1.0, 1.0, 2.0]).unwrap();
    shop.level.appearance.atmosphere.sky = shop.materials.add(solid(SKY));
    for side in [18, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1] {
        let (corner, tile) = (cell_of(dice.position(size)) - side / 2, dice.tile(has_sky));
        shop.edit(corner.into(), (corner + side - 1).into(), |it| *it = tile);
    }
    for kind in [SegmentKind::Wall, SegmentKind::Wall, SegmentKind::Masked, SegmentKind::Door] {
        let material = if kind == SegmentKind::Masked { dice.holed() } else { dice.material() };
        let (a, b, bottom) = (dice.position(size), dice.position(size), dice.between(-0.5, 1.0));
        let (floor_height, top) = (dice.between(-0.3, 0.3), bottom + dice.between(0.2, 1.4));
        let segment = Segment::new(a, a.midpoint(b), kind, material);
        shop.scenery.segments.push(Segment { floor_height, bottom, top, ..segment });
    }
    let position = dice.position(size);
    let underfoot = dice.tile(has_sky).with(Shape::Open);
    shop.level.tiles.set(cell_of(position), underfoot);
    let heading = (size.as_dvec2() / 2.0 - position).to_angle() + dice.between(-0.1, 0.1) * TAU;
    let pose = Pose { level: 0, position, heading };
    for _ in 0..8 {
        let sprite = Sprite::new(dice.position(size), dice.holed(), dice.between(0.3, 1.4));
        // One that is very near fades out.
        if (sprite.position - position).dot(pose.forward()) > 0.6 {
            shop.scenery.add(Sprite { lift: dice.between(-0.3, 0.4).max(0.0), ..sprite });
        }
    }
    let (pitch, fov) = (dice.between(-0.4, 0.4), dice.between(0.8, 2.0));
    (shop.finish(), Camera { pitch, fov, ..Camera::new(pose) })
}

/// The share of pixels in which the flat look differs from the ray tracer.
fn disagreement(world: &Arc<World>, camera: Camera, size: IVec2) -> f64 {
    let frame = draw(world, camera, size.x, size.y);
    let pixels = cells_between(IVec2::ZERO, size - 1).zip(frame.pixels());
    let wrong = pixels.filter(|&(pixel, &drawn)| drawn != trace(world, camera, size, pixel));
    wrong.count() as f64 / f64::from(size.element_product())
}

#[test]
fn the_flat_look_agrees_with_a_ray_tracer_on_random_worlds() {
    let mut all = 0.0;
    for seed in 0..60 {
        let (world, camera) = random_scene(seed);
        let wrong = disagreement(&world, camera, IVec2::new(45, 35));
        assert!(wrong < 0.01, "seed {seed}: {wrong} of the pixels differ");
        all += wrong / 60.0;
    }
    assert!(all < 0.001, "{all} of the pixels differ");
}

/// Through a long lens, down a hall of 410 cells, where rays pass whole blocks of cells.
#[test]
fn passing_blocks_far_away_leaves_nothing_out() {
    for seed in 0..12 {
        let (mut shop, size) = (Workshop::new(), IVec2::new(410, 16));
        let (mut dice, has_sky) = (Dice::new(seed, &mut shop.materials), seed % 2 == 0);
        let open =
            Tile { roof_height: Height::WALL, ..Tile::open(dice.material(), dice.material()) };
        shop.level.tiles = TileMap::new(size, open.with(Shape::wall(dice.material())));
        shop.level.appearance.atmosphere.sky = shop.materials.add(solid(SKY));
        for x in 0..size.x {
            let mut tile = Tile { floor_height: dice.height(-0.1, 0.2), ..open };
            tile.ceiling_height = dice.height(0.8, 0.9);
            tile.ceiling =
                if has_sky && dice.random.bool() { MaterialId::SKY } else { tile.ceiling };
            tile = if x > 30 && dice.random.u8(..150) == 0 { dice.tile(has_sky) } else { tile };
            shop.edit([x, 0], [x, 15], |it| *it = tile);
        }
        let pose = Pose { level: 0, position: DVec2::new(0.5, 8.1), heading: 0.0001 };
        let camera = Camera { fov: 0.003, ..Camera::new(pose) };
        assert_eq!(disagreement(&shop.finish(), camera, IVec2::new(1, 60)), 0.0, "seed {seed}");
    }
}

#[test]
fn every_kernel_gives_the_scalar_pixels_on_random_worlds() {
    for (seed, look) in (100..120).zip([Look::Lit, Look::Flat].into_iter().cycle()) {
        let ((world, camera), size) = (random_scene(seed), IVec2::new(101, 67));
        let draw = |kernel| {
            draw_with(
                &mut Renderer::new(Arc::clone(&world), look).with_kernel(kernel),
                camera,
                size,
            )
        };
        let scalar = draw(Kernel::Scalar);
        for kernel in Kernel::available().skip(1) {
            assert!(draw(kernel) == scalar, "{kernel:?}, seed {seed}");
        }
    }
}
