//! What is worked out once for a level, so that no frame has to.

use super::floor_map::FloorMap;
use super::light_map::LightMap;
use super::sectors::{PlaneKind, Sectors};
use super::shortcuts::Shortcuts;
use crate::world::{Atmosphere, Level, MaterialId, Shape, Tile, World};

#[derive(Debug)]
pub struct LevelCache {
    pub sectors: Sectors,
    pub shortcuts: Shortcuts,
    /// Present if some plane of that kind has more than one material.
    pub floors: Option<FloorMap>,
    pub ceilings: Option<FloorMap>,
    pub light: LightMap,
    pub atmosphere: Atmosphere,
    /// The height of the highest thing that a ray can meet.
    pub highest: f64,
    /// The height of the top of the highest prop.
    pub highest_prop: f64,
    pub has_sky: bool,
    pub has_animated_surfaces: bool,
}

impl LevelCache {
    pub fn new(world: &World, level: &Level, light: impl FnOnce() -> LightMap + Send) -> Self {
        let (palette, sectors) = (level.tiles.palette(), Sectors::new(level));
        let floor_map = |kind: PlaneKind, material: fn(&Tile) -> MaterialId| {
            let is_mixed = sectors.planes.iter().any(|it| it.kind == kind && it.material.is_none());
            is_mixed.then(|| FloorMap::new(&level.tiles, material))
        };
        let ((shortcuts, floors, ceilings), light) = rayon::join(
            || {
                (
                    Shortcuts::new(level, &sectors),
                    floor_map(PlaneKind::Floor, |tile| tile.floor),
                    floor_map(PlaneKind::Ceiling, |tile| tile.ceiling),
                )
            },
            light,
        );
        let animated = |material: MaterialId| world.materials[material].frames.len() > 1;
        let animated_tile = |tile: &Tile| match tile.shape {
            Shape::Wall(faces) => faces.into_iter().any(animated),
            Shape::Masked(fence) if animated(fence) => true,
            _ => animated(tile.floor) || animated(tile.ceiling),
        };
        let segment_tops = level.segments.iter().map(|segment| segment.heights().end);
        let prop_tops = level.props.iter().map(|prop| level.heights_of(&prop.sprite).end);
        Self {
            shortcuts,
            floors,
            ceilings,
            light,
            atmosphere: level.appearance.atmosphere,
            highest: segment_tops.fold(sectors.highest(), f64::max),
            highest_prop: prop_tops.fold(f64::MIN, f64::max),
            has_sky: palette.iter().any(|tile| tile.ceiling == MaterialId::SKY),
            has_animated_surfaces: palette.iter().any(animated_tile)
                || level.segments.iter().any(|segment| animated(segment.material)),
            sectors,
        }
    }
}
