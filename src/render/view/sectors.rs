//! A level as a ray sees it. Cells that differ in nothing but their pictures are one *sector*, and a
//! ray has work to do only where it passes from one sector to another.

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

/// A position in the list of sectors. Those that have more standing in them come later.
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
        let sectors: Vec<Sector> =
            level.tiles.palette().iter().map(|tile| sector(tile, level, &mut planes)).collect();
        let key = |Sector { room, above, fence }: &Sector| {
            let fence = fence.as_ref().map(|it| (it.material.index(), Height::new(it.heights.end)));
            let planes = [room.floor_plane, room.ceiling_plane, above.floor_plane];
            (Height::new(room.floor), fence, planes)
        };
        let distinct: BTreeMap<_, _> = sectors.iter().map(|it| (key(it), it.clone())).collect();
        let list: Vec<Sector> = distinct.into_values().collect();
        let id = |sector: &Sector| list.partition_point(|it| key(it) < key(sector)) as SectorId;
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

fn sector(tile: &Tile, level: &Level, planes: &mut Planes) -> Sector {
    let mut plane = |kind: PlaneKind, height: Height, material: MaterialId| {
        (planes.add(kind, height, material), height.walls())
    };
    let space = |(floor_plane, floor): (PlaneId, f64), (ceiling_plane, ceiling): (PlaneId, f64)| {
        Space { floor, ceiling, floor_plane, ceiling_plane }
    };
    let (kind, ground, material) = match tile.shape {
        Shape::Wall([top, ..]) if tile.is_opaque() => (PlaneKind::Roof, tile.top, top),
        Shape::Wall([top, ..]) => (PlaneKind::Top, tile.top, top),
        _ => (PlaneKind::Floor, tile.floor_height, tile.floor),
    };
    let floor = plane(kind, ground, material);
    let sky = (plane(PlaneKind::Sky, Height::ENDLESS, MaterialId::SKY).0, f64::INFINITY);
    let (ceiling, roof) = if tile.ceiling == MaterialId::SKY || ground >= tile.roof_height {
        (sky, sky)
    } else {
        let (underside, roofing) = (tile.ceiling_height.max(ground), level.appearance.roofing);
        (
            plane(PlaneKind::Ceiling, underside, tile.ceiling),
            plane(PlaneKind::Roof, tile.roof_height.max(underside), roofing.unwrap_or(tile.floor)),
        )
    };
    let heights = tile.floor_height.walls()..tile.top.walls();
    let fence = match tile.shape {
        Shape::Masked(material) => Some(Fence { material, heights }),
        Shape::Boundary => Some(Fence { material: MaterialId::BOUNDARY, heights }),
        Shape::Open | Shape::Void | Shape::Wall(_) => None,
    };
    Sector { room: space(floor, ceiling), above: space(roof, sky), fence }
}

/// The planes of a level, while they are being gathered.
#[derive(Default)]
struct Planes {
    list: Vec<Plane>,
    ids: HashMap<(PlaneKind, Height, Option<MaterialId>), PlaneId>,
}

impl Planes {
    /// Floors at one height share a plane whatever their materials, and so do ceilings. Void has its
    /// own, so that a level with one floor picture has a plane of one material.
    fn add(&mut self, kind: PlaneKind, height: Height, material: MaterialId) -> PlaneId {
        let is_shared =
            matches!(kind, PlaneKind::Floor | PlaneKind::Ceiling) && material != MaterialId::VOID;
        let id = *self.ids.entry((kind, height, (!is_shared).then_some(material))).or_insert_with(
            || {
                self.list.push(Plane { kind, height: height.walls(), material: Some(material) });
                self.list.len() as PlaneId - 1
            },
        );
        self.list[id as usize].material.take_if(|first| *first != material);
        id
    }
}
