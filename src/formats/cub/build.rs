//! Builds the world of a `.cub` grid.

use glam::{DVec2, IVec2};

use super::doors::DoorHanger;
use super::materials::Look;
use super::styles::{CellStyle, Styles};
use super::surfaces::Surfaces;
use super::{Layout, Meaning, tiles};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::texture::{Art, colour};
use crate::world::{
    ActorKind, Lamp, Level, Pose, Scenery, Side, Spawn, Spot, Sprite, TileMap, World, cell_of,
    centre_of,
};

/// The most enemies and items in one map. Each takes time in every step of the game.
const MAX_ACTORS: usize = 4096;

/// How far the glow of a locked door carries, in cells, and how much of its key's colour it has.
const LOCK_REACH: f64 = 2.2;
const LOCK_BRIGHTNESS: f32 = 0.6;

/// The radius of a sprite that is in the way. Two of them in a row can still be walked between.
const SPRITE_RADIUS: f64 = 0.18;

/// How far the light of a `light=` property carries, in cells.
const LIGHT_REACH: f64 = 4.0;

/// The world of a layout, however faulty that is.
pub fn world(name: String, layout: &Layout, surfaces: Surfaces, report: &mut Report) -> World {
    let player = layout.players.first().map(|player| (player.cell, player.facing));
    let (start, facing) = player.unwrap_or_else(|| (somewhere(layout), Side::East));
    let mut builder = Builder::new(layout, surfaces, start);
    let secrets = builder.hang_doors();
    builder.light_lamps();
    for cell in layout.cells_with(Meaning::Sprite) {
        builder.add_thing(cell);
    }
    builder.place_sprites(report);
    builder.check_limits(report);
    builder.finish(name, Pose::at(Spot { level: 0, cell: start }, facing.heading()), secrets)
}

/// Where to stand in a map that has no player.
fn somewhere(layout: &Layout) -> IVec2 {
    let first = |meaning: Meaning| layout.cells_with(meaning).next();
    first(Meaning::Floor).or_else(|| first(Meaning::Unknown)).unwrap_or(layout.cells.size() / 2)
}

struct Builder<'a> {
    layout: &'a Layout,
    surfaces: Surfaces,
    styles: Styles<'a>,
    tiles: TileMap,
    scenery: Scenery,
    spawns: Vec<Spawn>,
}

impl<'a> Builder<'a> {
    /// With the tiles laid, and nothing on them yet.
    fn new(layout: &'a Layout, mut surfaces: Surfaces, start: IVec2) -> Self {
        let styles = Styles::new(layout, &surfaces.styles);
        let tiles = tiles::lay(layout, &styles, &mut surfaces, start);
        Self { layout, surfaces, styles, tiles, scenery: Scenery::default(), spawns: Vec::new() }
    }

    /// Gives the cells of each secret.
    fn hang_doors(&mut self) -> Vec<Vec<IVec2>> {
        let Self { layout, surfaces, styles, tiles, scenery, .. } = self;
        DoorHanger { layout, styles, surfaces, tiles, segments: &mut scenery.segments }.hang_all()
    }

    fn light_lamps(&mut self) {
        for &(cell, _) in &self.layout.styled {
            let style = self.styles.get(cell);
            let glow = style
                .role
                .lock
                .map(|it| (colour::to_vector(it.rgb()) * LOCK_BRIGHTNESS, LOCK_REACH));
            let light = style.light.map(|colour| (colour, LIGHT_REACH)).or(glow);
            if let Some((colour, reach)) = light {
                self.scenery.lamps.push(Lamp::new(centre_of(cell), colour, reach));
            }
        }
    }

    /// An enemy, an item, or else a sprite.
    fn add_thing(&mut self, cell: IVec2) {
        let (style, position) = (*self.styles.get(cell), centre_of(cell));
        let item = style.role.item;
        match style.role.enemy.or(item.map(|_| ActorKind::Pickup)) {
            Some(kind) => {
                let look = style.sprite.map(|look| self.sprite(look, position, style.size));
                self.spawns.push(Spawn { item, look, ..Spawn::new(kind, cell) });
                if style.role.is_exit {
                    self.add_sprite(position, CellStyle { sprite: None, ..style });
                }
            }
            None => self.add_sprite(position, style),
        }
    }

    /// Adds the sprites that the header puts at coordinates.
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
        let usual = if style.role.is_exit {
            Some(Look::BuiltIn(Art::WayOut))
        } else {
            self.surfaces.sprite
        };
        let look = style.sprite.or(usual).unwrap_or(Look::BuiltIn(Art::Barrel));
        if let Look::BuiltIn(art) = look {
            self.scenery.light_up(art, position);
        }
        let (sprite, cell) = (self.sprite(look, position, style.size), cell_of(position));
        // Sprites count as floor, so one in a corridor or on a causeway must not close it.
        let in_corridor = IVec2::AXES
            .into_iter()
            .any(|axis| tiles::flanks(self.layout, &self.tiles, cell, axis) == 2);
        let is_in_the_way = sprite.is_bulky() && !in_corridor && !style.role.is_exit;
        self.scenery.add(sprite).radius = if is_in_the_way { SPRITE_RADIUS } else { 0.0 };
    }

    fn sprite(&mut self, look: Look, position: DVec2, size: Option<f64>) -> Sprite {
        let mut sprite = match look {
            // A wall high, as the 2020 edition draws them.
            Look::Own(material) => Sprite::new(position, material, 1.0),
            Look::BuiltIn(art) => Sprite::of(art, position, &mut self.surfaces.materials),
        };
        sprite.height = size.unwrap_or(sprite.height);
        if sprite.lift > 0.0 {
            // It hangs from the ceiling, however high that is.
            let tile = self.tiles.get(cell_of(position));
            sprite.lift =
                ((tile.ceiling_height - tile.floor_height).walls() - sprite.height).max(0.0);
        }
        sprite
    }

    fn check_limits(&self, report: &mut Report) {
        if self.tiles.is_full() {
            let fault = Diagnostic::error(Code::TooLarge, "The map has too many different cells");
            report.add(fault.help("pictures and heights can combine in 65,535 ways: use fewer"));
        }
        if let Some(extra) = self.spawns.get(MAX_ACTORS) {
            let message = format!("The map has over {MAX_ACTORS} enemies and items");
            let fault = self.layout.locate(Diagnostic::error(Code::TooLarge, message), extra.cell);
            report.add(fault.label("this is one too many"));
        }
    }

    fn finish(self, name: String, start: Pose, secrets: Vec<Vec<IVec2>>) -> World {
        let Self { layout, tiles, surfaces, scenery, spawns, .. } = self;
        let mut level = Level::new(tiles, layout.names.clone());
        level.appearance.atmosphere = surfaces.atmosphere;
        level.appearance.roofing = Some(surfaces.floor);
        scenery.furnish(&mut level);
        level.secrets = secrets;
        let mut world = World::new(name, vec![level], surfaces.materials, start);
        spawns.into_iter().take(MAX_ACTORS).for_each(|spawn| world.add_spawn(0, spawn));
        // In a game, the player starts without the map and the compass, and must explore.
        if !world.is_peaceful() || !world.levels[0].secrets.is_empty() {
            world.starting_items.clear();
        }
        world
    }
}
