//! What the player does to the things around them: doors, chests, items, stairs and triggers.

use super::Game;
use crate::game::{ActorState, EventKind, Usable};
use crate::world::{ActorKind, Effect, Link, LinkKind, Passage, Pose, Spot};

/// How near an item must be to be picked up, in wall heights.
const PICKUP_REACH: f64 = 0.6;

impl Game {
    pub(super) fn use_what_is_in_reach(&mut self) {
        let level = self.pose().level;
        let Some(usable) = self.usable() else { return };
        if let Some(colour) = usable.key().filter(|&colour| !self.inventory().has_key(colour)) {
            return self.tell(EventKind::Locked(colour));
        }
        match usable {
            Usable::Door { segment, .. } => {
                self.levels[level].doors.toggle(
                    &self.world.levels[level],
                    segment,
                    &mut self.events,
                );
                self.levels[level].paths.clear();
            }
            Usable::Link(link) => self.travel(link),
            Usable::Passage(trigger) => self.tell(EventKind::Departed(trigger)),
            Usable::Chest(index) => self.take_item_of(index),
        }
    }

    pub(super) fn pick_up_items(&mut self) {
        if self.player.health == 0 || self.is_inspecting {
            return;
        }
        let pose = self.pose();
        let collision = self.levels[pose.level].collision(self.level());
        let underfoot = self.actors(pose.level).iter().position(|actor| {
            actor.spawn.kind == ActorKind::Pickup
                && !actor.is_done()
                && actor.spawn.item.is_some_and(|item| self.player.wants(item))
                && collision.is_in_reach(pose.position, actor.position, PICKUP_REACH)
        });
        if let Some(index) = underfoot {
            self.take_item_of(index);
        }
    }

    /// Opens a chest, or takes a pickup.
    fn take_item_of(&mut self, index: usize) {
        let actor = &mut self.levels[self.player.pose.level].actors[index];
        actor.enter(ActorState::Done, 0.0);
        if let Some(item) = actor.spawn.item {
            self.player.take(item);
            self.events.push(actor.event(EventKind::Found(item)));
        }
    }

    /// Follows a teleporter that the player has stepped onto since `before`. Only a step sets one off,
    /// so nobody who arrives on one is sent straight on.
    pub(super) fn take_teleporter(&mut self, before: Spot) {
        let cell = self.pose().spot().cell;
        if cell == before.cell {
            return;
        }
        let triggers = self.level().triggers.at(cell);
        let teleporter =
            triggers.flat_map(|(_, it)| it.links()).find(|link| link.kind == LinkKind::Teleporter);
        if let Some(link) = teleporter {
            self.travel(link);
        }
    }

    /// Follows a link. Someone who would arrive facing a wall is turned towards open space.
    fn travel(&mut self, link: Link) {
        let arrival = Pose::at(link.to, self.pose().heading);
        if self.place(self.world.levels[link.to.level].facing_open_space(arrival)) {
            self.tell(EventKind::Travelled(link.kind));
        }
    }

    /// Tells of each trigger that the player is in, and was not in at `before`.
    pub(super) fn enter_triggers(&mut self, before: Spot) {
        let pose = self.pose();
        let triggers = &self.world.levels[pose.level].triggers;
        for (index, trigger) in triggers.at(pose.spot().cell) {
            let was_in_it = before.level == pose.level
                && triggers.at(before.cell).any(|(other, _)| other == index);
            if was_in_it {
                continue;
            }
            let kind = match &trigger.effect {
                Effect::Exit(_) if !self.is_inspecting && self.player.health > 0 => {
                    EventKind::Exited(index)
                }
                Effect::Passage(Passage { prompt: None, .. }) => EventKind::Departed(index),
                _ => EventKind::Entered(index),
            };
            self.events.push(kind.at(pose.position));
        }
    }
}
