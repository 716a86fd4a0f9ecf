//! Builds the world of a `.cub` grid.

use glam::{DVec2, IVec2};

use super::materials::Look;
use super::styles::Styles;
use super::surfaces::{CellStyle, Surfaces};
use super::{Layout, Meaning, tiles};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::texture::Art;
use crate::world::{
    Lamp, Level, MaterialId, Pose, Scenery, Segment, SegmentKind, Shape, Side, Spot, Sprite,
    TileMap, World, cell_of, centre_of,
};

/// The radius of a sprite that is in the way. Two of them in a row can still be walked between.
const SPRITE_RADIUS: f64 = 0.18;

/// How far the light of a `light=` property carries, in cells.
const LIGHT_REACH: f64 = 4.0;

pub fn world(name: String, layout: &Layout, mut surfaces: Surfaces, report: &mut Report) -> World {
    let player = layout.players.first().map(|player| (player.cell, player.facing));
    let (start, facing) = player.unwrap_or_else(|| (somewhere(layout), Side::East));
    let styles = Styles::new(layout, &surfaces);
    let tiles = tiles::lay(layout, &styles, &mut surfaces, start);
    let mut builder = Builder { layout, tiles, surfaces, styles, scenery: Scenery::default() };
    builder.light_lamps();
    for (cell, &meaning) in layout.cells.cells().zip(layout.cells.values()) {
        match meaning {
            Meaning::Door => builder.add_door(cell),
            Meaning::Sprite => builder.add_sprite(centre_of(cell), *builder.styles.get(cell)),
            _ => {}
        }
    }
    builder.shut_doors();
    builder.place_sprites(report);
    if builder.tiles.is_full() {
        let fault = Diagnostic::error(Code::TooLarge, "The map has too many different cells");
        report.add(fault.help("pictures and heights can combine in 65,535 ways: use fewer"));
    }

    let Builder { tiles, surfaces, scenery, .. } = builder;
    let mut level = Level::new(tiles, layout.names.clone());
    level.appearance.atmosphere = surfaces.atmosphere;
    level.appearance.roofing = Some(surfaces.floor);
    scenery.furnish(&mut level);
    World::new(
        name,
        vec![level],
        surfaces.materials,
        Pose::at(Spot { level: 0, cell: start }, facing.heading()),
    )
}

/// Where to stand in a map that has no player.
fn somewhere(layout: &Layout) -> IVec2 {
    let first = |meaning: Meaning| layout.cells.cells().find(|&cell| layout.cells[cell] == meaning);
    first(Meaning::Floor).or_else(|| first(Meaning::Unknown)).unwrap_or(layout.cells.size() / 2)
}

struct Builder<'a> {
    layout: &'a Layout,
    surfaces: Surfaces,
    styles: Styles<'a>,
    tiles: TileMap,
    scenery: Scenery,
}

impl Builder<'_> {
    fn light_lamps(&mut self) {
        for &(cell, _) in &self.layout.styled {
            let lamp =
                self.styles.get(cell).light.map(|it| Lamp::new(centre_of(cell), it, LIGHT_REACH));
            self.scenery.lamps.extend(lamp);
        }
    }

    /// How many of the two neighbours along `axis` are walls or doors.
    fn flanks(&self, cell: IVec2, axis: IVec2) -> usize {
        let is_solid =
            |near: &IVec2| !matches!(self.layout.meaning(*near), Meaning::Floor | Meaning::Sprite);
        [cell - axis, cell + axis].into_iter().filter(is_solid).count()
    }

    /// A door across the middle of its cell, so that it is recessed between two jambs.
    fn add_door(&mut self, cell: IVec2) {
        let walls = |axis: IVec2| {
            [cell - axis, cell + axis]
                .iter()
                .filter(|&&near| self.layout.meaning(near) == Meaning::Wall)
                .count()
        };
        let runs_east = (walls(IVec2::X), self.flanks(cell, IVec2::X))
            >= (walls(IVec2::Y), self.flanks(cell, IVec2::Y));
        let mut ends =
            if runs_east { [Side::West, Side::East] } else { [Side::North, Side::South] };
        // It slides towards its first end, which should be a wall. Double doors then part.
        if self.layout.meaning(cell + ends[0].step()) != Meaning::Wall {
            ends.reverse();
        }
        let material = self.door_material(cell);
        let [a, b] = ends.map(|side| centre_of(cell) + side.step().as_dvec2() / 2.0);
        let floor_height = self.tiles.get(cell).floor_height.walls();
        let door = Segment::new(a, b, SegmentKind::Door, material);
        self.scenery.segments.push(Segment { floor_height, ..door });

        let jamb = self.surfaces.materials.art(Art::Jamb);
        for side in ends {
            self.tiles.edit(cell + side.step(), |tile| {
                if tile.is_opaque()
                    && let Shape::Wall(faces) = &mut tile.shape
                {
                    faces[side as usize] = jamb;
                }
            });
        }
    }

    fn door_material(&mut self, cell: IVec2) -> MaterialId {
        let picture = self.styles.get(cell).door.or(self.surfaces.door);
        picture.unwrap_or_else(|| self.surfaces.materials.art(Art::OakDoor))
    }

    /// A door that cannot be opened is a wall with a door's picture.
    fn shut_doors(&mut self) {
        for &cell in &self.layout.shut_doors {
            let shape = Shape::wall(self.door_material(cell));
            self.tiles.edit(cell, |tile| tile.shape = shape);
        }
    }

    fn place_sprites(&mut self, report: &mut Report) {
        for (placed, sprite) in std::mem::take(&mut self.surfaces.placed) {
            if self.layout.meaning(cell_of(placed.position)).is_floor() {
                self.add_sprite(placed.position, CellStyle { sprite, ..CellStyle::PLAIN });
            } else {
                let fault = Diagnostic::warning(Code::OffMap, "A sprite is not on the floor");
                report
                    .add(fault.at(placed.span).help("it is left out; x and y count cells from 0"));
            }
        }
    }

    fn add_sprite(&mut self, position: DVec2, style: CellStyle) {
        let mut sprite =
            match style.sprite.or(self.surfaces.sprite).unwrap_or(Look::BuiltIn(Art::Barrel)) {
                // A wall high, as the 2020 edition draws them.
                Look::Own(material) => Sprite::new(position, material, 1.0),
                Look::BuiltIn(art) => {
                    self.scenery.light_up(art, position, 1.0);
                    Sprite::of(art, position, &mut self.surfaces.materials)
                }
            };
        let cell = cell_of(position);
        sprite.height = style.size.unwrap_or(sprite.height);
        if sprite.lift > 0.0 {
            // It hangs from the ceiling, however high that is.
            let tile = self.tiles.get(cell);
            sprite.lift =
                ((tile.ceiling_height - tile.floor_height).walls() - sprite.height).max(0.0);
        }
        // Sprites count as floor, so one in a corridor must not close it.
        let in_corridor = self.flanks(cell, IVec2::X) == 2 || self.flanks(cell, IVec2::Y) == 2;
        self.scenery.add(sprite).radius =
            if sprite.is_bulky() && !in_corridor { SPRITE_RADIUS } else { 0.0 };
    }
}
