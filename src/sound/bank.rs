//! Every sound, synthesised once and kept.

use std::sync::LazyLock;

use super::cue::{Cue, Loop};
use super::recipes;
use crate::random::Random;

/// Footsteps are heard so often that one take of each would sound like a machine.
const TAKES_OF_A_STEP: usize = 5;

/// The samples of all the cues and loops.
#[derive(Debug)]
pub struct Bank {
    /// Each cue with its takes, which differ in their noise.
    cues: Vec<(Cue, Vec<Vec<f32>>)>,
    /// In the order of [`Loop::ALL`].
    loops: Vec<Vec<f32>>,
}

impl Bank {
    /// The one bank. The first call synthesises it, which is too slow to do between frames.
    pub fn get() -> &'static Self {
        static BANK: LazyLock<Bank> = LazyLock::new(Bank::synthesise);
        &BANK
    }

    fn synthesise() -> Self {
        let takes = |cue| {
            let (recipe, mut random) = (recipes::of(cue), Random::default());
            let count = if matches!(cue, Cue::Step(_)) { TAKES_OF_A_STEP } else { 1 };
            (0..count).map(|_| recipe.render(recipe.length(), &mut random)).collect()
        };
        // Loops play in step, so with the same noise they would cancel each other in places.
        let mut random = Random::default();
        let looped = |&it| recipes::of_loop(it).render(recipes::PERIOD, &mut random);
        Self {
            cues: Cue::all().map(|cue| (cue, takes(cue))).collect(),
            loops: Loop::ALL.iter().map(looped).collect(),
        }
    }

    /// The samples of a cue. Any number picks one of its takes.
    pub fn cue(&self, cue: Cue, take: usize) -> Option<&[f32]> {
        let (_, takes) = self.cues.iter().find(|(it, _)| *it == cue)?;
        Some(&takes[take % takes.len()])
    }

    /// The samples of a loop.
    pub fn looped(&self, which: Loop) -> &[f32] {
        &self.loops[which as usize]
    }
}
