//! What the view, the HUD and the sound may ask of a game.

use std::sync::Arc;

use super::Game;
use crate::game::animation::FALL_TIME;
use crate::game::{Actor, Event, Inventory, Missile, Player, TICK, Tally, Totals, Usable};
use crate::world::{Daylight, DoorOpenness, Grid, Item, KeyColour, Level, Pose, World};

impl Game {
    /// The world being played.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The player.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Where the player is.
    pub fn pose(&self) -> Pose {
        self.player.pose
    }

    /// The level that the player is on.
    pub fn level(&self) -> &Level {
        &self.world.levels[self.pose().level]
    }

    /// How far open its doors are.
    pub fn doors(&self) -> DoorOpenness<'_> {
        self.levels[self.pose().level].doors.openness()
    }

    /// The actors of a level: first its spawns, in order, and then what enemies have dropped.
    pub fn actors(&self, level: usize) -> &[Actor] {
        &self.levels[level].actors
    }

    /// What is in flight on the player's level.
    pub fn missiles(&self) -> &[Missile] {
        &self.levels[self.pose().level].missiles
    }

    /// Whether the player has found each of a level's secrets.
    pub fn found_secrets(&self, level: usize) -> &[bool] {
        self.levels[level].doors.found_secrets()
    }

    /// Whether the player has enemies, and so weapons.
    pub fn is_armed(&self) -> bool {
        self.has_enemies && !self.is_inspecting
    }

    /// What the player carries. While inspecting, that includes the Map, the Compass and every key.
    pub fn inventory(&self) -> Inventory {
        let (own, keys) = (self.player.inventory, KeyColour::ALL.map(|_| true));
        if self.is_inspecting {
            Inventory { has_map: true, has_compass: true, keys, ..own }
        } else {
            own
        }
    }

    /// The cells of a level that the player has seen; nothing if the Map shows them all.
    pub fn explored(&self, level: usize) -> Option<&Grid<bool>> {
        self.levels[level].explored.as_ref().filter(|_| !self.inventory().has_map)
    }

    /// What pressing the use key would act on.
    pub fn usable(&self) -> Option<Usable> {
        self.levels[self.pose().level].usable(self.level(), self.pose())
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether a door, an actor, a missile or a weapon is moving.
    pub fn has_motion(&self) -> bool {
        let state = &self.levels[self.pose().level];
        let is_moving =
            |it: &Actor| it.is_awake() || (it.is_done() && it.time_in_state < FALL_TIME);
        state.doors.are_moving()
            || self.player.hands.progress().is_some()
            || !state.missiles.is_empty()
            || state.actors.iter().any(is_moving)
    }

    /// The seconds since this game began, not counting saved ones.
    pub fn elapsed(&self) -> f64 {
        self.ticks as f64 * TICK
    }

    /// The time of day in minutes, on a level that has one. A running clock gains a minute a second.
    pub fn minute(&self) -> Option<i32> {
        let daylight = self.level().appearance.daylight.as_ref()?;
        let passed = if daylight.runs { self.elapsed() as i32 } else { 0 };
        Some((daylight.start % Daylight::DAY + self.skipped_minutes + passed) % Daylight::DAY)
    }

    /// Whether every objective has been dealt with.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// The score so far.
    pub fn totals(&self) -> Totals {
        let treasures = self.world.spawns().filter(|it| it.item == Some(Item::Treasure)).count();
        Totals {
            chests: self.tally(|spawn| spawn.kind.is_chest()),
            kills: self.tally(|spawn| spawn.kind.is_enemy()),
            treasures: Tally { done: self.player.inventory.treasures, total: treasures },
            secrets: self.levels.iter().flat_map(|it| it.doors.found_secrets()).copied().collect(),
            seconds: self.time_taken,
        }
    }
}
