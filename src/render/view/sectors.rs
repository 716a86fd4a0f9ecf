//! A level as a ray sees it. Cells that have the same planes and the same fence are one *sector*,
//! even if they do not touch. A ray has work to do only where it passes from one sector to another.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use glam::IVec2;

use crate::world::{Grid, Height, Level, MaterialId, Shape, Tile, TileMap};

/// What a level surface is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaneKind {
    Floor,
    Ceiling,
    /// The top of a low block.
    Top,
    /// The top of a roof or a wall, which no lamp reaches.
    Roof,
    Sky,
}

/// All the level surfaces of one kind at one height. They are painted together, row by row.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub kind: PlaneKind,
    /// In wall heights.
    pub height: f64,
    /// Nothing if it differs from cell to cell.
    pub material: Option<MaterialId>,
}

/// A position in [`Sectors::planes`].
pub type PlaneId = u32;

/// The open air between two planes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub floor: f64,
    pub ceiling: f64,
    pub floor_plane: PlaneId,
    pub ceiling_plane: PlaneId,
}

/// A picture with holes that stands around a sector.
#[derive(Clone, Debug, PartialEq)]
pub struct Fence {
    pub material: MaterialId,
    pub heights: Range<f64>,
}

/// From the bottom up, a sector is solid ground, a room, a solid roof, and the space above that.
/// A wall is very high ground. Under the sky, the room has no end and the roof is never reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Sector {
    pub room: Space,
    pub above: Space,
    pub fence: Option<Fence>,
}

impl Sector {
    fn new(tile: &Tile, level: &Level, planes: &mut Planes) -> Self {
        let (kind, ground, material) = match tile.shape {
            Shape::Wall([top, ..]) if tile.is_opaque() => (PlaneKind::Roof, tile.top, top),
            Shape::Wall([top, ..]) => (PlaneKind::Top, tile.top, top),
            _ => (PlaneKind::Floor, tile.floor_height, tile.floor),
        };
        let floor = planes.add(kind, ground, material);
        let sky = planes.add(PlaneKind::Sky, Height::ENDLESS, MaterialId::SKY);
        let (ceiling, roof) = if tile.ceiling == MaterialId::SKY || ground >= tile.roof_height {
            (sky, sky)
        } else {
            let underside = tile.ceiling_height.max(ground);
            let roofing = level.appearance.roofing.unwrap_or(tile.floor);
            (
                planes.add(PlaneKind::Ceiling, underside, tile.ceiling),
                planes.add(PlaneKind::Roof, tile.roof_height.max(underside), roofing),
            )
        };
        let heights = tile.floor_height.walls()..tile.top.walls();
        let fence = match tile.shape {
            Shape::Masked(material) => Some(Fence { material, heights }),
            Shape::Boundary => Some(Fence { material: MaterialId::BOUNDARY, heights }),
            Shape::Open | Shape::Void | Shape::Wall(_) => None,
        };
        Self { room: planes.space(floor, ceiling), above: planes.space(roof, sky), fence }
    }

    /// What tells sectors apart, and sorts them.
    fn key(&self) -> impl Ord + use<> {
        let Self { room, above, fence } = self;
        let fence = fence.as_ref().map(|it| (it.material.index(), Height::new(it.heights.end)));
        (Height::new(room.floor), fence, [room.floor_plane, room.ceiling_plane, above.floor_plane])
    }
}

/// A position in the list of sectors, which is sorted by the height of the ground and then by fence.
pub type SectorId = u16;

#[derive(Debug)]
pub struct Sectors {
    pub planes: Vec<Plane>,
    list: Vec<Sector>,
    /// For each entry of the level's palette.
    by_tile: Vec<SectorId>,
}

impl Sectors {
    pub fn new(level: &Level) -> Self {
        let mut planes = Planes::default();
        let sectors: Vec<Sector> = level
            .tiles
            .palette()
            .iter()
            .map(|tile| Sector::new(tile, level, &mut planes))
            .collect();
        let distinct: BTreeMap<_, _> = sectors.iter().map(|it| (it.key(), it.clone())).collect();
        let list: Vec<Sector> = distinct.into_values().collect();
        let id = |sector: &Sector| list.partition_point(|it| it.key() < sector.key()) as SectorId;
        Self { planes: planes.list, by_tile: sectors.iter().map(id).collect(), list }
    }

    pub fn id(&self, tiles: &TileMap, cell: IVec2) -> SectorId {
        self.by_tile[tiles.id(cell).index()]
    }

    pub fn ids(&self, tiles: &TileMap) -> Grid<SectorId> {
        tiles.ids().map(|id| self.by_tile[id.index()])
    }

    pub fn get(&self, id: SectorId) -> &Sector {
        &self.list[usize::from(id)]
    }

    pub fn plane(&self, id: PlaneId) -> &Plane {
        &self.planes[id as usize]
    }

    /// The height of the highest ground, roof or fence.
    pub fn highest(&self) -> f64 {
        let planes = self.planes.iter().filter(|it| it.kind != PlaneKind::Sky).map(|it| it.height);
        let fences = self.list.iter().filter_map(|it| Some(it.fence.as_ref()?.heights.end));
        planes.chain(fences).fold(f64::MIN, f64::max)
    }
}

/// The planes of a level, while they are being gathered.
#[derive(Default)]
struct Planes {
    list: Vec<Plane>,
    /// By kind, height and, unless the plane is shared among materials, its material.
    ids: HashMap<(PlaneKind, Height, Option<MaterialId>), PlaneId>,
}

impl Planes {
    /// Floors at one height share a plane whatever their materials, and so do ceilings. Void has its
    /// own, so that a level with one floor picture has a plane of one material.
    fn add(&mut self, kind: PlaneKind, height: Height, material: MaterialId) -> PlaneId {
        let is_shared =
            matches!(kind, PlaneKind::Floor | PlaneKind::Ceiling) && material != MaterialId::VOID;
        let key = (kind, height, (!is_shared).then_some(material));
        let id = *self.ids.entry(key).or_insert_with(|| {
            self.list.push(Plane { kind, height: height.walls(), material: Some(material) });
            self.list.len() as PlaneId - 1
        });
        let plane = &mut self.list[id as usize];
        if plane.material != Some(material) {
            plane.material = None;
        }
        id
    }

    /// The air between two of them. The sky is infinitely high.
    fn space(&self, floor_plane: PlaneId, ceiling_plane: PlaneId) -> Space {
        let height = |id: PlaneId| match self.list[id as usize] {
            Plane { kind: PlaneKind::Sky, .. } => f64::INFINITY,
            Plane { height, .. } => height,
        };
        let (floor, ceiling) = (height(floor_plane), height(ceiling_plane));
        Space { floor, ceiling, floor_plane, ceiling_plane }
    }
}
