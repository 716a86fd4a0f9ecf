//! The whole state of play, and one step of it.

use std::sync::Arc;

use super::exploring::STEPS_PER_SWEEP;
use super::level_state::LevelState;
use super::{
    Actor, Event, EventKind, Input, Inventory, Player, Progress, TICK, Tally, Totals, Usable,
};
use crate::world::{
    ActorState, Daylight, DoorOpenness, Grid, Level, Link, LinkKind, Pose, Spawn, Spot, World,
};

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
    /// Whether the maps show everything and no enemy stirs.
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
            levels: world.levels.iter().map(|level| LevelState::new(level, has_map)).collect(),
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
        if let Some(pose) = input.warp {
            self.place(pose);
        }
        let before = self.pose().spot();
        self.move_player(input);
        if input.act {
            self.use_what_is_in_reach();
        }
        self.enter_triggers(before);
        self.fight(input);
        self.update_level();
        self.advance_clocks(input);
        self.decide_outcome();
    }

    fn move_player(&mut self, input: &Input) {
        let before = self.pose().spot();
        self.player
            .steer(input, self.levels[before.level].collision(&self.world.levels[before.level]));
        // Only a step sets off a teleporter, so nobody who arrives on one is sent straight on.
        let cell = self.pose().spot().cell;
        let links = self.level().triggers.at(cell).flat_map(|(_, trigger)| trigger.links());
        let teleporter =
            links.filter(|_| cell != before.cell).find(|link| link.kind == LinkKind::Teleporter);
        if let Some(link) = teleporter {
            self.travel(link);
        }
    }

    fn use_what_is_in_reach(&mut self) {
        let level = self.pose().level;
        match self.usable() {
            Some(Usable::Door { segment, .. }) => self.levels[level].doors.toggle(segment),
            Some(Usable::Link(link)) => self.travel(link),
            Some(Usable::Chest(index)) => {
                let chest = &mut self.levels[level].actors[index];
                chest.state = ActorState::Done;
                if let Some(item) = chest.spawn.item {
                    self.player.take(item);
                    self.events.push(chest.event(EventKind::Found(item)));
                }
            }
            None => {}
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
    fn enter_triggers(&mut self, before: Spot) {
        let pose = self.pose();
        let triggers = &self.world.levels[pose.level].triggers;
        for (index, _) in triggers.at(pose.spot().cell) {
            if before.level != pose.level
                || triggers.at(before.cell).all(|(other, _)| other != index)
            {
                self.events.push(EventKind::Entered(index).at(pose.position));
            }
        }
    }

    fn fight(&mut self, input: &Input) {
        let pose = self.pose();
        let (level, state) = (&self.world.levels[pose.level], &mut self.levels[pose.level]);
        if !self.world.is_peaceful() && self.player.swing_sword(input) {
            state.strike(level, pose, &mut self.events);
        }
        if !self.is_inspecting {
            state.tick_enemies(level, pose, &mut self.events);
        }
        let blows = self.events.iter().filter(|event| event.kind == EventKind::Hurt).count();
        self.player.health = self.player.health.saturating_sub(blows as u32);
    }

    fn update_level(&mut self) {
        let pose = self.pose();
        let (level, state) = (&self.world.levels[pose.level], &mut self.levels[pose.level]);
        if !self.player.inventory.has_map {
            state.explore(level, pose, self.ticks);
        }
        state.tick_doors(level, pose.position);
    }

    fn advance_clocks(&mut self, input: &Input) {
        self.ticks += 1;
        self.skipped_minutes = (self.skipped_minutes + input.skip_minutes) % Daylight::DAY;
        self.time_taken += if self.is_won { 0.0 } else { TICK };
    }

    fn decide_outcome(&mut self) {
        if self.player.health == 0 {
            self.tell(EventKind::Lost);
            self.player.health = Player::MAX_HEALTH;
            self.levels.iter_mut().for_each(LevelState::respawn);
            self.place(self.world.start);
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
        let level = self.levels.get(pose.level).zip(self.world.levels.get(pose.level));
        let room = level.and_then(|(state, level)| state.collision(level).room_for(pose));
        room.map(|position| self.player.stand_at(Pose { position, ..pose })).is_some()
    }

    /// Makes the maps show everything and the enemies harmless, or stops doing so.
    pub fn set_inspecting(&mut self, is_inspecting: bool) {
        self.is_inspecting = is_inspecting;
    }

    /// Applies saved progress.
    pub fn restore(&mut self, progress: &Progress) {
        self.mark_done(|_, spawn| {
            spawn.save_flag.as_ref().is_some_and(|flag| progress.flags.contains(flag))
        });
        self.time_taken = progress.seconds;
    }

    /// Continues where a game in an earlier version of the world left off. What was done stays done,
    /// for each actor that is still in its place.
    pub fn carry_over(&mut self, earlier: &Self) {
        self.mark_done(|level, spawn| {
            let mut actors = earlier.levels.get(level).into_iter().flat_map(|state| &state.actors);
            actors.any(|it| {
                it.is_done()
                    && it.spawn.cell == spawn.cell
                    && it.spawn.kind.is_enemy() == spawn.kind.is_enemy()
            })
        });
        (self.player.pitch, self.player.health) = (earlier.player.pitch, earlier.player.health);
        (self.ticks, self.skipped_minutes, self.time_taken) =
            (earlier.ticks, earlier.skipped_minutes, earlier.time_taken);
        let pose = earlier.pose();
        let Some(level) = self.world.levels.get(pose.level) else { return };
        let shift = earlier.level().names.origin() - level.names.origin();
        self.place(Pose { position: pose.position + shift.as_dvec2(), ..pose });
    }

    /// Opens or beats each actor for which `is_done(level, spawn)` holds, and gives the player its item.
    fn mark_done(&mut self, is_done: impl Fn(usize, &Spawn) -> bool) {
        for (level, state) in self.levels.iter_mut().enumerate() {
            for actor in
                state.actors.iter_mut().filter(|it| !it.is_done() && is_done(level, &it.spawn))
            {
                actor.state = ActorState::Done;
                actor.spawn.item.into_iter().for_each(|item| self.player.take(item));
            }
        }
        self.is_won = self.are_objectives_done();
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

    /// The chests and enemies of a level, in the order of its spawns.
    pub fn actors(&self, level: usize) -> &[Actor] {
        &self.levels[level].actors
    }

    /// What the player carries. While inspecting, that includes the Map and the Compass.
    pub fn inventory(&self) -> Inventory {
        let own = self.player.inventory;
        if self.is_inspecting { Inventory { has_map: true, has_compass: true, ..own } } else { own }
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

    /// Whether a door, an enemy or the sword is moving.
    pub fn has_motion(&self) -> bool {
        let state = &self.levels[self.pose().level];
        state.doors.are_moving()
            || self.player.swing().is_some()
            || state.actors.iter().any(Actor::is_awake)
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
        Totals {
            chests: self.tally(|spawn| !spawn.kind.is_enemy()),
            enemies: self.tally(|spawn| spawn.kind.is_enemy()),
            treasures: self.player.inventory.treasures,
            seconds: self.time_taken,
        }
    }
}
