//! Sprites for scenery and critters.

use std::collections::HashSet;

use glam::{DVec2, FloatExt, IVec2};

use super::super::hex;
use super::super::occupancy::{Occupant, Placement};
use super::super::parse::Critter;
use super::Builder;
use super::looks::{Form, Kind, Look};
use crate::world::{MaterialId, Paint, Side, Sprite, centre_of, neighbourhood, scatter};

/// The game draws some things flat on the ground. A sprite may stand for one if it is no higher
/// than this, in wall heights.
const LOW: f64 = 0.36;

/// How many cells a lamp or a sink may move to find its wall.
const WALL_SEARCH: i32 = 3;

/// The share of sprites that take their row's second picture, if it has one.
const VARIANT_SHARE: f64 = 0.3;

impl Builder<'_> {
    /// The look of an object that is drawn as a sprite. What blocks gets one even if it is unknown.
    pub(super) fn sprite_look(&self, it: &Placement<'_>, look: Option<Look>) -> Option<Look> {
        let blocks = it.occupant == Occupant::Prop;
        let look = look.or_else(|| blocks.then(|| Look::unknown(Kind::Prop)))?;
        let Form::Sprite(paint) = look.form else { return None };
        let is_low = || {
            Sprite::sized_for(paint.art, DVec2::ZERO, MaterialId::VOID).height * look.size.start
                <= LOW
        };
        // What blocks a hex hides all else on it, except what hangs on a wall.
        let is_clear = match self.occupancy.hexes.get(it.hex)? {
            Occupant::Blocker => look.is_furniture || look.is_on_wall,
            top => top == it.occupant || !top.blocks() || look.is_on_wall && !blocks,
        };
        let stands_up = blocks || !it.proto.is_flat || is_low();
        (is_clear && stands_up && !it.proto.is_hidden).then_some(look)
    }

    pub(super) fn add_props(&mut self) {
        let mut taken = HashSet::new();
        for (placement, look) in self.objects() {
            let Some(look) = self.sprite_look(placement, look) else { continue };
            let Placement { hex, occupant, .. } = *placement;
            let position = if look.is_on_wall && !occupant.blocks() {
                self.against_wall(hex)
            } else {
                // A hex shows only the first of the things on it.
                taken.insert(hex).then(|| self.position(hex))
            };
            let paint = match (look.lit, look.some) {
                (Some(lit), _) if self.lamp(placement).is_some() => Some(lit),
                (_, Some(other)) if scatter(hex, 1) < VARIANT_SHARE => Some(other),
                _ => look.paint,
            };
            if let (Some(position), Some(paint)) = (position, paint) {
                self.add_sprite(look, paint, position, hex, placement.object.span.line);
            }
        }
    }

    /// The middle of the nearest free cell that has a wall beside it. The game sees its walls from the
    /// south and the west, so that is where things hang on them.
    fn against_wall(&self, hex: IVec2) -> Option<DVec2> {
        let wished = self.position(hex) + DVec2::new(-0.6, 0.6);
        let is_by_wall = |&cell: &IVec2| {
            !self.tiles.get(cell).blocks()
                && Side::ALL.iter().any(|side| self.tiles.get(cell + side.step()).is_opaque())
        };
        let places = neighbourhood(self.names.cell_of(hex), WALL_SEARCH).filter(is_by_wall);
        places.map(centre_of).min_by(|a, b| a.distance(wished).total_cmp(&b.distance(wished)))
    }

    /// Critters are decoration: in the game they move.
    pub(super) fn add_critters(&mut self, critters: &[Critter<'_>]) {
        let (crop, looks) = (self.crop, self.looks);
        for (critter, look) in critters.iter().zip(&looks.critters) {
            let look = match critter.is_dead {
                true => Look::of_word(Kind::Prop, "bones"),
                false => look.unwrap_or_else(|| Look::unknown(Kind::Critter)),
            };
            if let Some(paint) = look.paint.filter(|_| crop.contains(critter.hex)) {
                self.add_sprite(look, paint, self.position(critter.hex), critter.hex, critter.line);
            }
        }
    }

    fn add_sprite(&mut self, look: Look, paint: Paint, position: DVec2, hex: IVec2, line: usize) {
        let size = look.size.start.lerp(look.size.end, scatter(hex, 0));
        let sprite =
            Sprite::sized_for(paint.art, position, self.material_set.materials.paint(paint));
        let height = match self.ground.is_roofed(hex::brick(hex)) {
            true => (sprite.height * size).min(1.0 - look.lift),
            false => sprite.height * size * look.unroofed.unwrap_or(1.0),
        };
        self.scenery.add(Sprite { height, lift: look.lift, ..sprite });
        self.lines.props.push(line);
    }
}
