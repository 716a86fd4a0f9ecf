//! What lies between two points. Sight, blows, lamps and paths all ask here, and each says how far
//! open the doors are.

use glam::{DVec2, DVec3, IVec2};

use super::{DoorOpenness, GridRay, Level, SegmentKind, Shape, Tile, beside, cell_of, centre_of};

/// The middle of a cell, moved very slightly. A wall may run exactly through the true middle, and
/// this point is always on one side of it.
pub fn off_centre(cell: IVec2) -> DVec2 {
    centre_of(cell) + DVec2::new(1e-4, -1e-7)
}

/// Whether a tile has anything solid between two heights.
fn is_solid_between(tile: &Tile, low: f64, high: f64) -> bool {
    let ground = match tile.shape {
        Shape::Open | Shape::Masked(_) => tile.floor_height,
        Shape::Wall(_) => tile.top,
        Shape::Void | Shape::Boundary => return true,
    };
    low < ground.walls() || (high > tile.overhead().walls() && low <= tile.roof_height.walls())
}

impl Level {
    /// How much of the way from one point to another, 0 to 1, is free of opaque walls and doors.
    pub fn trace(&self, from: DVec2, to: DVec2, doors: DoorOpenness<'_>) -> f64 {
        self.trace_cells(from, to, doors, |_| {})
    }

    /// Whether [`Self::trace`] gets all the way.
    pub fn is_clear(&self, from: DVec2, to: DVec2, doors: DoorOpenness<'_>) -> bool {
        self.trace(from, to, doors) >= 1.0
    }

    /// [`Self::trace`], calling `visit` for each cell on the way, the one that stops it included.
    pub fn trace_cells(
        &self,
        from: DVec2,
        to: DVec2,
        doors: DoorOpenness<'_>,
        mut visit: impl FnMut(IVec2),
    ) -> f64 {
        let mut ray = GridRay::new(from, to - from);
        let mut nearest: f64 = 1.0;
        while ray.entry < nearest {
            visit(ray.cell);
            if self.tiles.get(ray.cell).is_opaque() {
                return ray.entry;
            }
            let opaque = self.segments.at(ray.cell).filter(|(_, segment)| segment.is_opaque());
            let hits = opaque.filter_map(|(index, segment)| {
                segment.hit(from, to - from, doors.of(index, segment))
            });
            nearest = hits.map(|hit| hit.t).filter(|&t| t >= 0.0).fold(nearest, f64::min);
            ray.step();
        }
        nearest
    }

    /// Whether a line through the air meets nothing. Each point's z is its height, in wall heights.
    /// Unlike [`Self::trace`], it passes over what is low, and is stopped by a floor or a roof.
    pub fn is_clear_in_3d(&self, from: DVec3, to: DVec3, doors: DoorOpenness<'_>) -> bool {
        let (origin, direction) = (from.truncate(), (to - from).truncate());
        let height_at = |t: f64| from.z + (to.z - from.z) * t;
        let mut ray = GridRay::new(origin, direction);
        while ray.entry < 1.0 {
            let (a, b) = (height_at(ray.entry), height_at(ray.exit().min(1.0)));
            let meets_segment = self.segments.at(ray.cell).any(|(index, segment)| {
                let hit = segment.hit(origin, direction, doors.of(index, segment));
                segment.kind != SegmentKind::Masked
                    && hit.is_some_and(|hit| {
                        (0.0..=1.0).contains(&hit.t)
                            && segment.heights().contains(&height_at(hit.t))
                    })
            });
            if meets_segment || is_solid_between(self.tiles.get(ray.cell), a.min(b), a.max(b)) {
                return false;
            }
            ray.step();
        }
        true
    }

    /// The cell that a flood should count someone as in. A flood goes from middle to middle, so if a
    /// shut door stands between them and the middle of their own cell, it is the next one on their side.
    pub fn flood_cell(&self, position: DVec2, doors: DoorOpenness<'_>) -> IVec2 {
        let cell = cell_of(position);
        if self.is_clear(position, off_centre(cell), doors) {
            return cell;
        }
        let is_on_their_side = |&next: &IVec2| self.is_clear(position, centre_of(next), doors);
        beside(cell).into_iter().find(is_on_their_side).unwrap_or(cell)
    }

    /// Whether a ledge or a segment stops a walker between two neighbouring cells.
    pub fn is_parted(&self, from: IVec2, to: IVec2, doors: DoorOpenness<'_>) -> bool {
        self.tiles.is_ledge(from, to) || self.has_segment_between(from, to, doors)
    }

    /// Whether a segment stops a walker between the middles of two neighbouring cells. Unlike a
    /// trace, a walker is stopped by fences and low walls too.
    pub fn has_segment_between(&self, from: IVec2, to: IVec2, doors: DoorOpenness<'_>) -> bool {
        if self.segments.is_empty() {
            return false;
        }
        self.segments.at(from).chain(self.segments.at(to)).any(|(index, segment)| {
            let hit =
                segment.hit(off_centre(from), (to - from).as_dvec2(), doors.of(index, segment));
            segment.blocks() && hit.is_some_and(|hit| (0.0..=1.0).contains(&hit.t))
        })
    }
}
