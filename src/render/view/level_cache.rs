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
    /// Present if some plane of floor has more than one material.
    pub floors: Option<FloorMap>,
    /// The same for ceilings.
    pub ceilings: Option<FloorMap>,
    pub light: LightMap,
    pub atmosphere: Atmosphere,
    /// The height of the highest thing that a ray can meet.
    pub highest: f64,
    /// The height of the top of the highest prop.
    pub highest_prop: f64,
    /// The width of the widest prop, in wall heights.
    pub widest_prop: f64,
    pub has_sky: bool,
    pub has_animated_surfaces: bool,
}

impl LevelCache {
    /// `light` is slow, so it is called in parallel with the rest of the work.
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
        let segment_tops = level.segments.iter().map(|segment| segment.heights().end);
        let prop_tops = level.props.iter().map(|prop| level.heights_of(&prop.sprite).end);
        let prop_widths = level.props.iter().map(|prop| {
            let picture = &world.materials[prop.sprite.material].frames[0];
            prop.sprite.height * f64::from(picture.width()) / f64::from(picture.height())
        });
        Self {
            shortcuts,
            floors,
            ceilings,
            light,
            atmosphere: level.appearance.atmosphere,
            highest: segment_tops.fold(sectors.highest(), f64::max),
            highest_prop: prop_tops.fold(f64::MIN, f64::max),
            widest_prop: prop_widths.fold(0.0, f64::max),
            has_sky: palette.iter().any(|tile| tile.ceiling == MaterialId::SKY),
            has_animated_surfaces: has_animated_surfaces(world, level),
            sectors,
        }
    }
}

/// Whether anything but a sprite is animated.
fn has_animated_surfaces(world: &World, level: &Level) -> bool {
    let is_animated = |material: MaterialId| world.materials[material].frames.len() > 1;
    let is_tile_animated = |tile: &Tile| {
        let shape = match &tile.shape {
            Shape::Wall(faces) => &faces[..],
            Shape::Masked(fence) => std::slice::from_ref(fence),
            Shape::Open | Shape::Void | Shape::Boundary => &[],
        };
        let materials = [shape, &[tile.floor, tile.ceiling], &tile.riser, &tile.lintel];
        materials.into_iter().flatten().copied().any(is_animated)
    };
    level.tiles.palette().iter().any(is_tile_animated)
        || level.segments.iter().any(|segment| is_animated(segment.material))
        || level.appearance.roofing.is_some_and(is_animated)
        || is_animated(level.appearance.atmosphere.sky)
}
