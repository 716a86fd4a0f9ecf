//! The way to the player, for every enemy at once.

use glam::{DVec2, IVec2};

use super::motion::CollisionWorld;
use crate::world::{Flood, cell_of, centre_of, neighbourhood};

/// A flood from the player's cell. An enemy walks towards ever smaller numbers of steps.
#[derive(Debug, Default)]
pub struct FlowField(Option<Flood>);

impl FlowField {
    /// Forgets the flood, because a door has changed the ways.
    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// The point to walk towards from `position`, if the player can be reached.
    pub fn waypoint(
        &mut self,
        collision: CollisionWorld<'_>,
        position: DVec2,
        player: DVec2,
    ) -> Option<DVec2> {
        let (CollisionWorld { level, doors, .. }, goal, here) =
            (collision, cell_of(player), cell_of(position));
        self.0.take_if(|flood| flood.steps(goal) != Some(0));
        let flood = self.0.get_or_insert_with(|| Flood::with_doors(level, doors, [goal]));
        let steps = flood.steps(here)?;
        // A diagonal step keeps an enemy from zigzagging. Both cells beside it must be free.
        let is_free = |next: IVec2| {
            [next.with_x(here.x), next.with_y(here.y)].into_iter().all(|via| {
                flood.reaches(via)
                    && !level.is_parted(here, via, doors)
                    && !level.is_parted(via, next, doors)
            })
        };
        let nearer = neighbourhood(here, 1)
            .filter(|&next| flood.steps(next).is_some_and(|its| its < steps) && is_free(next));
        Some(nearer.min_by_key(|&next| flood.steps(next)).map_or(player, centre_of))
    }
}
