//! Picking: the first thing that a line of sight meets, such as what is under the crosshair.

use glam::{DVec2, IVec2};

use super::{DoorOpenness, GridRay, Height, Level, MaterialId, Materials, Shape, Sprite, cell_of};

/// Nothing farther off than this is picked, in wall heights.
const RANGE: f64 = 64.0;

/// A boundary fades with distance, and from this many wall heights away it is looked through.
const BOUNDARY_RANGE: f64 = 1.0;

/// A segment between two cells is met in the nearer one, before a block that fills the farther.
const EDGE_SLACK: f64 = 1e-7;

/// Which of the things in a cell was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The floor, or the side of a step.
    Floor,
    /// The ceiling, the face above it, or the top of its roof.
    Ceiling,
    /// A block: a wall, a fence, a low one or a boundary.
    Wall,
    /// The level's segment of this index.
    Segment(usize),
    /// The level's prop of this index.
    Prop(usize),
    /// The actor of this index, which is also its spawn's unless an enemy dropped it.
    Actor(usize),
}

/// Where a line of sight ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The cell that the thing is in, which may be void or outside the grid.
    pub cell: IVec2,
    /// The cell before that one on the line, if the side of a block or a step was hit. Otherwise the same.
    pub before: IVec2,
    /// What it is.
    pub part: Part,
    /// Its picture.
    pub material: MaterialId,
    /// How far off it is on the plan, in cells.
    pub distance: f64,
}

/// A line from an eye.
#[derive(Clone, Copy, Debug)]
pub struct Gaze {
    /// In cells.
    pub origin: DVec2,
    /// A unit vector on the plan.
    pub forward: DVec2,
    /// The eye's height, in wall heights.
    pub height: f64,
    /// The wall heights that it rises with each cell.
    pub slope: f64,
}

impl Gaze {
    fn height_at(self, distance: f64) -> f64 {
        self.height + self.slope * distance
    }
}

impl Level {
    /// The first thing on a line, among the level's own and the `actors`, which come with their indices.
    pub fn pick(
        &self,
        gaze: Gaze,
        doors: DoorOpenness<'_>,
        actors: impl Iterator<Item = (usize, Sprite)>,
        materials: &Materials,
    ) -> Option<Hit> {
        let solid = self.pick_solid(gaze, doors);
        let reach = solid.map_or(RANGE * self.scale, |hit| hit.distance);
        let props = self.props.iter().enumerate().map(|(index, it)| (Part::Prop(index), it.sprite));
        let actors = actors.map(|(index, sprite)| (Part::Actor(index), sprite));
        props
            .chain(actors)
            .filter_map(|(part, sprite)| self.pick_sprite(gaze, part, &sprite, materials))
            .filter(|hit| hit.distance < reach)
            .chain(solid)
            .min_by(nearer)
    }

    /// The first tile or segment on a line, found by following it from cell to cell.
    fn pick_solid(&self, gaze: Gaze, doors: DoorOpenness<'_>) -> Option<Hit> {
        let mut ray = GridRay::new(gaze.origin, gaze.forward);
        let mut before = ray.cell;
        while ray.entry < RANGE * self.scale {
            let cell = ray.cell;
            let segments = self.segments.at(cell).filter_map(|(index, segment)| {
                let distance = segment.hit(gaze.origin, gaze.forward, doors.of(index, segment))?.t;
                let is_hit = (0.0..=ray.exit() + EDGE_SLACK).contains(&distance)
                    && segment.heights().contains(&gaze.height_at(distance));
                let (part, material) = (Part::Segment(index), segment.material);
                is_hit.then_some(Hit { cell, before: cell, part, material, distance })
            });
            let tile = self.pick_tile(gaze, &ray).map(|(part, material, distance)| {
                let is_side = part != Part::Ceiling && distance == ray.entry;
                let before = if is_side { before } else { cell };
                Hit { cell, before, part, material, distance }
            });
            if let Some(hit) = segments.chain(tile).min_by(nearer) {
                return Some(hit);
            }
            before = cell;
            ray.step();
        }
        None
    }

    /// What the line meets of the tile that `ray` is in, and at what distance.
    ///
    /// A tile is solid up to its `ground`, and again from what is `overhead` to its `roof`. The line's
    /// heights on entering and leaving the cell tell which face of those it meets.
    fn pick_tile(&self, gaze: Gaze, ray: &GridRay) -> Option<(Part, MaterialId, f64)> {
        let (tile, side) = (self.tiles.get(ray.cell), ray.side as usize);
        let (part, face, top, ground) = match tile.shape {
            Shape::Wall(faces) => (Part::Wall, faces[side], faces[0], tile.top),
            Shape::Masked(fence) => (Part::Wall, fence, fence, tile.top),
            Shape::Boundary if ray.entry < BOUNDARY_RANGE * self.scale => {
                (Part::Wall, MaterialId::BOUNDARY, MaterialId::BOUNDARY, tile.top)
            }
            _ => (Part::Floor, tile.riser[side], tile.floor, tile.floor_height),
        };
        let [ground, overhead, roof] =
            [ground, tile.overhead(), tile.roof_height].map(Height::walls);
        let (entering, leaving) = (gaze.height_at(ray.entry), gaze.height_at(ray.exit()));
        let distance_to = |height: f64| (height - gaze.height) / gaze.slope;
        if entering < ground {
            Some((part, face, ray.entry))
        } else if entering > overhead && entering < roof {
            Some((Part::Ceiling, tile.lintel[side], ray.entry))
        } else if entering > overhead && ground < roof {
            // It comes in above the roof, and may land on it.
            let roofing = self.appearance.roofing.unwrap_or(tile.floor);
            (leaving < roof).then(|| (Part::Ceiling, roofing, distance_to(roof)))
        } else if leaving < ground {
            Some((part, top, distance_to(ground)))
        } else if entering <= overhead && leaving > overhead {
            Some((Part::Ceiling, tile.ceiling, distance_to(overhead)))
        } else {
            None
        }
    }

    /// A sprite counts as its whole rectangle, so that a thin one is easy to hit.
    fn pick_sprite(
        &self,
        gaze: Gaze,
        part: Part,
        sprite: &Sprite,
        materials: &Materials,
    ) -> Option<Hit> {
        let picture = &materials[sprite.material].frames[0];
        let aspect = f64::from(picture.width()) / f64::from(picture.height());
        let half_width = sprite.height * aspect * self.scale / 2.0;
        let offset = sprite.position - gaze.origin;
        let (distance, aside) = (offset.dot(gaze.forward), offset.perp_dot(gaze.forward));
        let is_hit = distance > 0.0
            && aside.abs() < half_width
            && self.heights_of(sprite).contains(&gaze.height_at(distance));
        let cell = cell_of(sprite.position);
        is_hit.then_some(Hit { cell, before: cell, part, material: sprite.material, distance })
    }
}

fn nearer(a: &Hit, b: &Hit) -> std::cmp::Ordering {
    a.distance.total_cmp(&b.distance)
}
