//! Sprites for scenery and critters, and the map's lamps.

use std::collections::{HashMap, HashSet};

use glam::Vec3;

use super::super::hex;
use super::super::occupancy::{Occupant, Placement};
use super::super::parse::Critter;
use super::super::protos::ProtoKind;
use super::{Builder, looks};
use crate::texture::{Art, colour};
use crate::world::{Lamp, Sprite, scatter};

/// The farthest that a lamp shines, in hexes.
const MAX_LIGHT_DISTANCE: i32 = 30;

impl Builder<'_> {
    pub(super) fn add_props(&mut self) {
        let (occupancy, crop) = (self.occupancy, self.crop);
        let (mut chosen, mut taken) = (HashMap::new(), HashSet::new());
        for placement in
            occupancy.placements.iter().filter(|placement| crop.contains(placement.hex))
        {
            self.scenery.lamps.extend(self.lamp(placement));
            let Placement { hex, proto, occupant, .. } = *placement;
            let blocks = occupant == Occupant::Prop;
            let is_shown = !proto.is_hidden
                && proto.special.is_none()
                && !matches!(proto.kind, ProtoKind::Door | ProtoKind::Wall);
            // A hex shows one thing: what blocks it, or else the first thing on it.
            if !is_shown
                || occupancy.hexes.get(hex).is_some_and(|top| top.blocks() && top != occupant)
            {
                continue;
            }
            let floor = self.ground.floor(hex::brick(hex));
            let key = (placement.object.proto, blocks, floor);
            let art = *chosen.entry(key).or_insert_with(|| {
                looks::prop(&proto.picture, placement.object.proto, blocks, floor)
            });
            let Some(art) = art.filter(|&art| {
                blocks || !proto.is_flat || matches!(art, Art::Bones | Art::Rubble | Art::Tuft)
            }) else {
                continue;
            };
            if taken.insert(hex) {
                self.add_sprite(art, placement);
            }
        }
    }

    fn add_sprite(&mut self, art: Art, placement: &Placement<'_>) {
        let (hex, chance) = (placement.hex, scatter(placement.hex, 0));
        let (art, size) = match art {
            Art::DeadTree if chance < 0.3 => (Art::Oak, 0.7 + chance),
            Art::Rubble | Art::Mushroom => (art, 0.35 + 0.3 * chance),
            Art::DeadTree
            | Art::Scrub
            | Art::Boulder
            | Art::Stalagmite
            | Art::Cactus
            | Art::Crop => (art, 0.7 + 0.45 * chance),
            Art::Wreck | Art::Table => (art, 0.8),
            // A barrel burns only if the map gives it a light.
            Art::FireDrum if self.lamp(placement).is_none() => (Art::Drum, 0.85),
            Art::Drum => (art, 0.85),
            _ => (art, 1.0),
        };
        let sprite =
            Sprite::of(art, self.position(hex), &mut self.material_set.materials).scaled(size);
        let is_roofed = self.ground.ceiling(hex::brick(hex)).is_some();
        self.scenery.add(Sprite {
            height: if is_roofed { sprite.height.min(1.0) } else { sprite.height },
            ..sprite
        });
        self.lines.props.push(placement.object.span.line);
    }

    /// Critters are decoration: in the game they move.
    pub(super) fn add_critters(&mut self, critters: &[Critter<'_>]) {
        for critter in critters.iter().filter(|critter| self.crop.contains(critter.hex)) {
            let art = if critter.is_dead {
                Art::Bones
            } else {
                looks::critter(critter.proto, self.ground.is_underground)
            };
            let position = self.position(critter.hex);
            self.scenery.add(Sprite::of(art, position, &mut self.material_set.materials));
            self.lines.props.push(critter.line);
        }
    }

    /// The light that an object gives. Its own values, where they are not zero, override its prototype's.
    fn lamp(&self, placement: &Placement<'_>) -> Option<Lamp> {
        let (own, proto) = (placement.object.light, placement.proto);
        let is_scenery = proto.kind.is_scenery();
        let either = |own: i32, inherited: i32| if own != 0 { own } else { inherited };
        let intensity = either(own.intensity, proto.light.intensity);
        if intensity == 0 || !(proto.shines || is_scenery && own.intensity != 0) {
            return None;
        }
        let percent = if intensity.unsigned_abs() > 100 { 50 } else { intensity.abs() };
        let hue = match either(own.colour, proto.light.colour) as u32 & 0xff_ff_ff {
            0 => Vec3::ONE,
            rgb => colour::to_vector(rgb),
        };
        let distance = either(own.distance, proto.light.distance).clamp(1, MAX_LIGHT_DISTANCE);
        // The engine adds up to 200 to a colour in which 128 is full daylight.
        let lamp = Lamp::new(
            self.position(placement.hex),
            hue * (2.0 * percent as f32 / 128.0),
            f64::from(2 * distance),
        );
        Some(Lamp { night_only: intensity > 0, ..lamp })
    }
}
