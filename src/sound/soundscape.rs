//! Turns the game into commands for the mixer.

use std::collections::VecDeque;
use std::f32::consts::FRAC_1_SQRT_2;

use glam::DVec2;

use super::command::{Command, Loops, Placement};
use super::cue::Cue;
use super::events::{self, Origin};
use super::listener::Listener;
use super::surroundings;
use crate::game::Game;
use crate::random::Random;

/// The commands that are kept until they are taken. After that, the oldest are dropped.
const QUEUE: usize = 256;

/// How far a cue carries, in wall heights.
const RANGE: f64 = 24.0;

/// The share by which a cue's speed and gain differ from one time to the next.
const SPEED_VARIATION: f32 = 0.06;
const GAIN_VARIATION: f32 = 0.15;

/// What the player hears of a game. It remembers nothing of the world, so any may follow another.
#[derive(Debug)]
pub struct Soundscape {
    commands: VecDeque<Command>,
    /// Of everything, as the last [`Self::follow`] set it.
    gain: f32,
    random: Random,
}

impl Default for Soundscape {
    fn default() -> Self {
        Self { commands: VecDeque::with_capacity(QUEUE), gain: 0.0, random: Random::default() }
    }
}

impl Soundscape {
    /// Plays the events of the last tick. Nothing is heard before the first [`Self::follow`].
    pub fn hear(&mut self, game: &Game) {
        for event in game.events() {
            for (cue, origin) in events::cues_of(event, game) {
                self.play(cue, origin, event.position, &Listener::new(game));
            }
        }
    }

    /// Once a frame, sets the volume from 0 to 1 and places the loops, with the hum at a point on
    /// the player's level. A pause silences the loops, and lets the cues ring out.
    pub fn follow(&mut self, game: &Game, hum: Option<DVec2>, volume: f64, is_paused: bool) {
        // Squared, equal steps of volume sound about equal.
        self.gain = volume.clamp(0.0, 1.0).powi(2) as f32;
        let loops = if is_paused { Loops::default() } else { surroundings::loops(game, hum) };
        self.push(Command::Loops(loops.map(|it| it.scaled(self.gain))));
    }

    /// Takes the oldest command.
    pub fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    fn play(&mut self, cue: Cue, origin: Origin, position: DVec2, listener: &Listener<'_>) {
        let placement = match origin {
            Origin::Player | Origin::Music => Placement::centred(FRAC_1_SQRT_2),
            Origin::Blow => listener.towards(position),
            Origin::Place(radius) => listener.place(position, radius, RANGE),
        };
        let variation = if matches!(origin, Origin::Music) { 0.0 } else { 1.0 };
        let speed = 1.0 + self.random.spread(variation * SPEED_VARIATION);
        let gain = 1.0 - self.random.between(0.0, variation * GAIN_VARIATION);
        let placement = placement.scaled(gain * self.gain);
        if placement.level() > 0.0 {
            self.push(Command::Play { cue, placement, speed });
        }
    }

    fn push(&mut self, command: Command) {
        if self.commands.len() == QUEUE {
            self.commands.pop_front();
        }
        self.commands.push_back(command);
    }
}
