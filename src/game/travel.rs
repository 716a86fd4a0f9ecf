//! Taking stairs and teleporters.

use super::{Event, Game};
use crate::world::{Link, LinkKind, Pose, Spot, centre_of};

/// How near a link the player must be to use it, in wall heights.
const REACH: f64 = 0.75;

impl Game {
    /// The nearest link that could be used from here.
    pub(super) fn link_in_reach(&self) -> Option<Link> {
        let (level, position) = (self.level(), self.pose.position);
        let distance = |link: &Link| centre_of(link.from.cell).distance(position);
        let near = self.world.links.iter().filter(|link| {
            link.from.level == self.pose.level && distance(link) < REACH * level.scale
        });
        let seen =
            near.filter(|link| level.clear_fraction(position, centre_of(link.from.cell)) >= 1.0);
        seen.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    }

    /// Takes a teleporter that the player has just stepped onto from `before`. Arriving on one is
    /// not stepping onto it, so nobody is sent straight on.
    pub(super) fn step_onto_links(&mut self, before: Spot) {
        let here = self.pose.spot();
        let is_underfoot = |link: &&Link| link.from == here && link.kind == LinkKind::Teleporter;
        if let Some(&link) =
            (here != before).then(|| self.world.links.iter().find(is_underfoot)).flatten()
        {
            self.take(link);
        }
    }

    /// Follows a link. Someone who would arrive facing a wall is turned towards open space.
    pub(super) fn take(&mut self, link: Link) {
        let pose = self.world.levels[link.to.level]
            .facing_open_space(Pose::at(link.to, self.pose.heading));
        if self.place(pose) {
            self.events.push(Event::Travelled(link.kind));
        }
    }
}
