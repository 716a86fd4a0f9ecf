//! Adds up the voices. It runs in the device's callback, so once it is made it neither allocates
//! nor waits.

use super::bank::Bank;
use super::command::{Command, Placement};
use super::cue::{Cue, Loop};
use super::voice::Voice;

/// How many cues may sound at once, and how many of those may be the same one.
const VOICES: usize = 24;
const COPIES: usize = 3;

/// Room for more, which have given up their places and are fading out.
const SPARE_VOICES: usize = 16;

/// The limiter leaves levels up to the knee alone, and bends all others to below the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

/// The seconds in which it lets go after a peak.
const RELEASE: f32 = 0.15;

/// Turns [`Command`]s into stereo samples.
#[derive(Debug)]
pub struct Mixer {
    bank: &'static Bank,
    rate: f32,
    cues: Vec<(Cue, Voice)>,
    loops: Vec<Voice>,
    /// The number of cues so far, which picks the next take.
    played: usize,
    /// The recent peak of the sum, or the knee if that is higher.
    peak: f32,
}

impl Mixer {
    /// For a device that plays `rate` frames a second. The first one waits for the synthesis.
    pub fn new(rate: u32) -> Self {
        let (bank, rate) = (Bank::get(), rate as f32);
        let voice = |&which| {
            let is_all_around = matches!(which, Loop::Wind | Loop::Room);
            Voice::looping(bank.looped(which), rate, is_all_around)
        };
        Self {
            bank,
            rate,
            cues: Vec::with_capacity(VOICES + SPARE_VOICES),
            loops: Loop::ALL.iter().map(voice).collect(),
            played: 0,
            peak: KNEE,
        }
    }

    /// Carries out a command.
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play { cue, placement, speed } => self.play(cue, placement, speed),
            Command::Loops(placements) => {
                self.loops.iter_mut().zip(placements).for_each(|(voice, it)| voice.target = it);
            }
        }
    }

    /// Overwrites `frames` with what is heard next, left and right.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        let cues = self.cues.iter_mut().map(|(_, voice)| voice);
        cues.chain(&mut self.loops).for_each(|voice| voice.add_to(frames));
        self.cues.retain(|(_, voice)| !voice.is_silent());
        self.limit(frames);
    }

    fn play(&mut self, cue: Cue, placement: Placement, speed: f32) {
        let Some(samples) = self.bank.cue(cue, self.played) else { return };
        let voice = Voice::once(samples, self.rate, speed, placement);
        if self.make_room(COPIES, voice.weight(), |other| other == cue)
            && self.make_room(VOICES, voice.weight(), |_| true)
            && self.cues.len() < VOICES + SPARE_VOICES
        {
            self.cues.push((cue, voice));
            self.played = self.played.wrapping_add(1);
        }
    }

    /// Whether a voice of some weight may join its rivals. If there are `most` of them already, it
    /// must outweigh the least, which then fades out.
    fn make_room(&mut self, most: usize, weight: f32, is_rival: impl Fn(Cue) -> bool) -> bool {
        let counts = |(cue, voice): &(Cue, Voice)| is_rival(*cue) && voice.weight() > 0.0;
        if self.cues.iter().filter(|it| counts(it)).count() < most {
            return true;
        }
        let rivals = self.cues.iter_mut().filter(|it| counts(it)).map(|(_, voice)| voice);
        match rivals.min_by(|a, b| a.weight().total_cmp(&b.weight())) {
            Some(least) if least.weight() < weight => {
                least.target.gains = [0.0; 2];
                true
            }
            _ => false,
        }
    }

    /// Turns both ears down together while the sum is loud, so that nothing clips or changes side.
    fn limit(&mut self, frames: &mut [[f32; 2]]) {
        let decay = 1.0 - 1.0 / (RELEASE * self.rate);
        for frame in frames {
            self.peak = (self.peak * decay).max(frame[0].abs()).max(frame[1].abs()).max(KNEE);
            let (excess, room) = (self.peak - KNEE, CEILING - KNEE);
            // This leaves the knee with a slope of 1, and nears the ceiling without reaching it.
            let limited = KNEE + room * excess / (room + excess);
            let gain = limited / self.peak;
            *frame = frame.map(|sample| sample * gain);
        }
    }
}
