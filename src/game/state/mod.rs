//! The whole state of play, and one step of it.

mod resuming;
mod using;

use std::sync::Arc;

use super::animation::FALL_TIME;
use super::exploring::STEPS_PER_SWEEP;
use super::fight::Fight;
use super::level_state::LevelState;
use super::{
    Actor, Difficulty, Event, EventKind, Input, Inventory, Missile, Player, TICK, Tally, Totals,
    Usable, combat,
};
use crate::world::{
    Daylight, DoorOpenness, Grid, Item, KeyColour, Level, LinkKind, PLAYER_RADIUS, Pose, Spawn,
    World,
};

/// The seconds from the player's death to the map's new beginning.
const MOURNING: f64 = 2.0;

/// The state of play in one world.
#[derive(Debug)]
pub struct Game {
    world: Arc<World>,
    player: Player,
    /// One for each of the world's levels.
    levels: Vec<LevelState>,
    ticks: u64,
    /// Minutes that the player has put the time of day forward by.
    skipped_minutes: i32,
    /// The seconds spent on the objectives, in this run and in saved ones.
    time_taken: f64,
    is_won: bool,
    /// Whether the world has enemies.
    is_armed: bool,
    difficulty: Difficulty,
    /// Whether the maps show everything, no enemy stirs and no door is locked.
    is_inspecting: bool,
    /// What happened in the last step.
    events: Vec<Event>,
}

impl Game {
    /// A game at its start.
    pub fn new(world: Arc<World>) -> Self {
        let mut player = Player::new(world.start);
        world.starting_items.iter().for_each(|&item| player.take(item));
        let has_map = player.inventory.has_map;
        let mut game = Self {
            levels: (0..world.levels.len())
                .map(|it| LevelState::new(&world, it, has_map))
                .collect(),
            is_armed: !world.is_peaceful(),
            difficulty: Difficulty::default(),
            world,
            player,
            ticks: 0,
            skipped_minutes: 0,
            time_taken: 0.0,
            is_won: false,
            is_inspecting: false,
            events: Vec::with_capacity(8),
        };
        game.place(game.world.start);
        game
    }

    /// Advances by one [`TICK`].
    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        let input = if self.player.health > 0 { input } else { &Input::default() };
        if let Some(pose) = input.warp {
            self.place(pose);
        }
        let before = self.pose().spot();
        self.move_player(input);
        if input.act {
            self.use_what_is_in_reach();
        }
        self.pick_up_items();
        self.enter_triggers(before);
        self.fight(input);
        self.update_level();
        self.advance_clocks(input);
        self.decide_outcome();
    }

    fn move_player(&mut self, input: &Input) {
        let before = self.pose().spot();
        let (level, state) = (&self.world.levels[before.level], &mut self.levels[before.level]);
        state.gather_bodies(
            level,
            self.player.pose.position,
            PLAYER_RADIUS * level.scale,
            None,
            None,
        );
        let bodies = if self.is_inspecting { &[] } else { &state.bodies[..] };
        if self.player.steer(input, state.collision(level), bodies) {
            self.tell(EventKind::Stepped);
        }
        // Only a step sets off a teleporter, so nobody who arrives on one is sent straight on.
        let cell = self.pose().spot().cell;
        let links = self.level().triggers.at(cell).flat_map(|(_, trigger)| trigger.links());
        let teleporter =
            links.filter(|_| cell != before.cell).find(|link| link.kind == LinkKind::Teleporter);
        if let Some(link) = teleporter {
            self.travel(link);
        }
    }

    fn fight(&mut self, input: &Input) {
        if !self.is_armed() {
            return;
        }
        let (index, was_alive) = (self.pose().level, self.player.health > 0);
        let mut fight = Fight {
            level: &self.world.levels[index],
            state: &mut self.levels[index],
            player: &mut self.player,
            events: &mut self.events,
            difficulty: self.difficulty,
        };
        combat::use_weapons(&mut fight, input);
        combat::run_enemies(&mut fight);
        combat::fly_missiles(&mut fight);
        if was_alive && self.player.health == 0 {
            self.tell(EventKind::Lost);
        }
    }

    fn update_level(&mut self) {
        let pose = self.pose();
        let (level, state) = (&self.world.levels[pose.level], &mut self.levels[pose.level]);
        if !self.player.inventory.has_map {
            state.explore(level, pose, self.ticks);
        }
        state.actors.iter_mut().for_each(|actor| actor.age(level));
        let enemies = state.actors.iter().filter(|it| it.traits().is_some()).map(|it| it.position);
        state.doors.tick(level, enemies.chain([pose.position]), &mut self.events);
    }

    fn advance_clocks(&mut self, input: &Input) {
        self.ticks += 1;
        self.skipped_minutes = (self.skipped_minutes + input.skip_minutes) % Daylight::DAY;
        self.time_taken += if self.is_won { 0.0 } else { TICK };
    }

    fn decide_outcome(&mut self) {
        if self.player.health == 0 && self.player.since_hurt > MOURNING {
            self.begin_again();
            self.tell(EventKind::Restarted);
        }
        if !self.is_won && self.are_objectives_done() {
            self.is_won = true;
            self.tell(EventKind::Won);
        }
    }

    fn tell(&mut self, kind: EventKind) {
        self.events.push(kind.at(self.player.pose.position));
    }

    fn are_objectives_done(&self) -> bool {
        let Tally { done, total } = self.tally(|spawn| spawn.is_objective);
        total > 0 && done == total
    }

    fn tally(&self, counts: impl Fn(&Spawn) -> bool) -> Tally {
        self.all_actors().filter(|actor| counts(&actor.spawn)).map(Actor::is_done).collect()
    }

    fn all_actors(&self) -> impl Iterator<Item = &Actor> {
        self.levels.iter().flat_map(|state| &state.actors)
    }
}

/// Setting a game up, before it is played.
impl Game {
    /// Puts the player at `pose`, or as near as there is room. Returns whether there was any.
    pub fn place(&mut self, pose: Pose) -> bool {
        let level = self.levels.get_mut(pose.level).zip(self.world.levels.get(pose.level));
        let room = level.and_then(|(state, level)| {
            state.gather_bodies(level, pose.position, PLAYER_RADIUS, None, None);
            state.collision(level).room_for(pose, &state.bodies)
        });
        room.map(|position| self.player.stand_at(Pose { position, ..pose })).is_some()
    }

    /// Makes the maps show everything and the enemies harmless, or stops doing so.
    pub fn set_inspecting(&mut self, is_inspecting: bool) {
        self.is_inspecting = is_inspecting;
    }

    /// Makes the enemies easier or harder from now on.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
    }

    /// Marks everything in view as explored, as standing still for a moment would.
    pub fn look_around(&mut self) {
        let pose = self.pose();
        for step in 0..STEPS_PER_SWEEP {
            self.levels[pose.level].explore(&self.world.levels[pose.level], pose, step);
        }
    }
}

/// Reading the state.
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
        self.is_armed && !self.is_inspecting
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
        state.doors.are_moving()
            || self.player.hands.progress().is_some()
            || !state.missiles.is_empty()
            || state
                .actors
                .iter()
                .any(|it| it.is_awake() || (it.is_done() && it.time_in_state < FALL_TIME))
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
