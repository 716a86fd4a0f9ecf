//! The question that the player has put to a board, and its answer so far.
//!
//! Finding every square that a creature sees can take many frames on a cluttered board, so each frame
//! does a bounded share of that sweep.

use glam::IVec2;

use crate::game::Game;
use crate::play::Action;
use crate::render::plan::Sightlines;
use crate::text::count;
use crate::texture::Art;
use crate::world::sight::{Area, Sight, Sweep, Verdict};
use crate::world::{Grid, Level, Names, Sprite, centre_of};

/// The blockers that are looked at for each frame, which takes two or three milliseconds.
const BUDGET: usize = 150_000;

/// The last answer stays up for this many frames. After that, the new one is shown as it grows.
const PATIENCE: u32 = 6;

/// The side of an elemental wall, in squares.
const WALL_SIDE: i32 = 2;

/// Everything that the player can choose. None of it changes the world or its file.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The creature's south-west square, unless that is wherever the player stands.
    pub viewer: Option<IVec2>,
    pub target: Option<IVec2>,
    /// An index into [`Tactics::SIZES`].
    pub size: usize,
    pub smoke_blocks: bool,
    /// The elemental walls that have been placed.
    pub walls: Vec<Area>,
}

impl Question {
    /// What the creature's size is called.
    pub fn size_name(&self) -> &'static str {
        Tactics::SIZES[self.size].0
    }

    /// The wall that has been placed on a square.
    pub fn wall_on(&self, square: IVec2) -> Option<Area> {
        self.walls.iter().copied().find(|wall| wall.contains(square))
    }
}

/// A sweep from one place, and how many frames it has had.
#[derive(Debug)]
struct Work {
    question: Question,
    viewer: Area,
    sweep: Sweep,
    frames: u32,
}

impl Work {
    fn new(sight: &Sight, viewer: Area, question: &Question) -> Self {
        let conditions = sight.conditions(question.smoke_blocks, &question.walls);
        let sweep = Sweep::new(sight, viewer, conditions);
        Self { question: question.clone(), viewer, sweep, frames: 0 }
    }

    /// Whether its sweep serves a question. Another target needs no new sweep.
    fn serves(&self, viewer: Area, question: &Question) -> bool {
        self.viewer == viewer
            && self.question.smoke_blocks == question.smoke_blocks
            && self.question.walls == question.walls
    }

    /// Sweeps for one frame, beginning with the target.
    fn advance(&mut self, sight: &Sight, question: &Question) {
        self.question.clone_from(question);
        if let Some(target) = question.target {
            self.sweep.hurry(target);
        }
        self.sweep.advance(sight, BUDGET);
        self.frames += 1;
    }

    fn answer(&self, sight: &Sight) -> Answer {
        let Self { question, viewer, sweep, .. } = self;
        let aim =
            question.target.and_then(|it| Some((Area::square(it), sweep.verdict(sight, it)?)));
        Answer { viewer: *viewer, visible: sweep.visible(), aim, is_whole: sweep.is_done() }
    }
}

/// What is shown.
#[derive(Debug)]
struct Answer {
    viewer: Area,
    visible: Grid<bool>,
    /// The target, and whether it is seen.
    aim: Option<(Area, Verdict)>,
    /// Whether the sweep had ended.
    is_whole: bool,
}

#[derive(Debug)]
pub struct Tactics {
    /// Whether line of sight is being shown.
    pub is_shown: bool,
    pub question: Question,
    work: Option<Work>,
    answer: Option<Answer>,
}

impl Default for Tactics {
    fn default() -> Self {
        let question =
            Question { viewer: None, target: None, size: 0, smoke_blocks: true, walls: Vec::new() };
        Self { is_shown: false, question, work: None, answer: None }
    }
}

impl Tactics {
    /// The sizes of creature, and the side of each in squares.
    pub const SIZES: [(&str, i32); 5] =
        [("medium", 1), ("large", 2), ("huge", 3), ("gargantuan", 4), ("colossal", 6)];

    /// The same question, to be put to a board that has changed.
    pub fn asked_again(self) -> Self {
        Self { work: None, answer: None, ..self }
    }

    /// Carries out `CreatureSize`, `Smoke` or `Sight`. The last turns line of sight on or off, and
    /// has it follow the player again.
    pub fn change(&mut self, action: Action) {
        let question = &mut self.question;
        match action {
            Action::CreatureSize => question.size = (question.size + 1) % Self::SIZES.len(),
            Action::Smoke => question.smoke_blocks ^= true,
            _ => {
                self.is_shown ^= true;
                (question.viewer, question.target) = (None, None);
            }
        }
    }

    /// The squares that a creature of the chosen size would fill.
    pub fn creature_at(&self, square: IVec2, level: &Level) -> Area {
        Area::from_south_west(square, Self::SIZES[self.question.size].1, level.tiles.size())
    }

    /// The placed wall on a square, or else where a new one would go.
    pub fn wall_at(&self, square: IVec2, level: &Level) -> Area {
        let placed = self.question.wall_on(square);
        placed.unwrap_or(Area::from_south_west(square, WALL_SIDE, level.tiles.size()))
    }

    /// Takes away the elemental wall on a square, or places one. If it can do neither, it says why.
    pub fn toggle_wall(
        &mut self,
        square: IVec2,
        level: &Level,
        sight: &Sight,
    ) -> Result<(), &'static str> {
        let (area, question) = (self.wall_at(square, level), &mut self.question);
        let is_taken = |it: IVec2| sight.is_elemental(it) || question.wall_on(it).is_some();
        if question.wall_on(square).is_some() {
            question.walls.retain(|&wall| wall != area);
        } else if sight.is_elemental(square) {
            return Err("That wall is part of the file");
        } else if !area.squares().all(|it| sight.is_open(it)) {
            return Err("A wall cannot cover rock");
        } else if area.squares().any(is_taken) {
            return Err("A wall cannot cover another");
        } else {
            question.walls.push(area);
        }
        Ok(())
    }

    /// Does one frame's share of the work. Returns whether there is something new to show.
    pub fn advance(&mut self, game: &Game) -> bool {
        let Some(sight) = game.level().sight.as_ref().filter(|_| self.is_shown) else {
            self.work = None;
            return self.answer.take().is_some();
        };
        let square = self.question.viewer.unwrap_or(game.pose().spot().cell);
        let (viewer, question) = (self.creature_at(square, game.level()), &self.question);
        self.work.take_if(|work| !work.serves(viewer, question));
        if self.is_answered() {
            return false;
        }
        let work = self.work.get_or_insert_with(|| Work::new(sight, viewer, question));
        work.advance(sight, question);
        if !work.sweep.is_done() && work.frames < PATIENCE && self.answer.is_some() {
            return false;
        }
        self.answer = Some(work.answer(sight));
        true
    }

    /// Whether what is shown is the whole answer to the question as it now is.
    fn is_answered(&self) -> bool {
        let (Some(work), Some(answer)) = (&self.work, &self.answer) else { return false };
        answer.is_whole && work.sweep.is_done() && work.question == self.question
    }

    pub fn sightlines(&self) -> Option<Sightlines<'_>> {
        let Answer { viewer, visible, aim, .. } = self.answer.as_ref()?;
        let aim = aim.as_ref().map(|(target, verdict)| (*target, verdict));
        Some(Sightlines { viewer: *viewer, visible, aim })
    }

    /// The squares that keep their light in the first-person view.
    pub fn lit(&self) -> Option<Grid<bool>> {
        let sightlines = self.sightlines()?;
        Some(Grid::from_fn(sightlines.visible.size(), |square| sightlines.is_lit(square)))
    }

    /// Such as "H12 sees 184 squares".
    pub fn headline(&self, names: &dyn Names) -> Option<String> {
        let Answer { viewer, visible, is_whole, .. } = self.answer.as_ref()?;
        let seen = count(visible.values().iter().filter(|&&seen| seen).count(), "square");
        Some(format!(
            "{} sees {seen}{}",
            viewer.name(names),
            if *is_whole { "" } else { " so far" }
        ))
    }

    /// One for each square of each placed wall.
    pub fn sprites(&self, game: &Game) -> impl Iterator<Item = Sprite> {
        let squares = self.question.walls.iter().flat_map(|wall| wall.squares());
        let material = game.world().materials.find(Art::Elemental);
        squares.map(move |square| Sprite::sized_for(Art::Elemental, centre_of(square), material))
    }
}
