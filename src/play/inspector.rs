//! Leads the player from fault to fault.
//!
//! One fault at a time is sought. A flood from its cell gives the way to it from anywhere, and so
//! the trail on the floor, the direction of a leak's hum, and the places to view it from.

use glam::{DVec2, IVec2};

use super::{Action, Bindings};
use crate::diagnostic::{self, Code, Diagnostic, Severity};
use crate::render::Canvas;
use crate::render::hud::{Caption, Signs, Tone};
use crate::render::plan::severity_colour;
use crate::world::{
    Closure, DoorOpenness, Flood, Level, Pose, World, cell_of, centre_of, neighbourhood,
};

/// How far from a fault the player is put, if there is room, in wall heights.
const STAND_OFF: f64 = 2.2;

/// In choosing where to stand, how much facing out through a leak counts against being at that distance.
const FACING_WEIGHT: f64 = 0.8;

/// The furthest that a cell's edge is from its middle: half its diagonal, rounded up.
const HALF_DIAGONAL: f64 = 0.71;

/// The hum comes from the direction of the cell that is this many steps along the way.
const HUM_STEPS: usize = 2;

/// The colour of the trail, which must not be mistaken for a fault's or for the floor's.
const TRAIL: u32 = 0x28_e6_ff;

/// A map's faults, one of which is being sought.
#[derive(Debug)]
pub struct Inspector {
    faults: Vec<Diagnostic>,
    sought: usize,
    /// Whether the player has been taken to the sought fault already.
    visited: bool,
    /// A flood from the sought fault.
    guide: Option<Flood>,
    /// The sought fault's place in the file.
    label: String,
}

impl Inspector {
    /// Begins with the first fault.
    pub fn new(world: &World, faults: Vec<Diagnostic>) -> Self {
        let mut inspector =
            Self { faults, sought: 0, visited: false, guide: None, label: String::new() };
        inspector.seek(world, 0);
        inspector
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    /// The flood that leads to the sought fault, if that is on `level`.
    pub fn guide(&self, level: usize) -> Option<&Flood> {
        self.guide.as_ref().filter(|_| {
            self.faults[self.sought].site.as_ref().is_some_and(|site| site.level == level)
        })
    }

    /// Where the sought fault is heard from, if it is a leak. It lies in the direction of the next
    /// few steps, as far off as the whole walk, so that following it never leads into a wall.
    pub fn hum(&self, level: &Level, pose: Pose) -> Option<DVec2> {
        let guide = self.guide(pose.level)?;
        if !matches!(self.faults[self.sought].code, Code::MapOpen | Code::MapOpenUnreachable) {
            return None;
        }
        let here = pose.spot().cell;
        let ahead = guide.way_back(level, here).take(1 + HUM_STEPS).last()?;
        let onward = centre_of(ahead) - pose.position;
        let distance = onward.length().max(guide.steps(here)?.into());
        Some(pose.position + onward.normalize_or_zero() * distance)
    }

    /// Moves on to the next fault, and gives a pose that faces it if it lies on the map.
    pub fn next(&mut self, world: &World) -> Option<Pose> {
        if std::mem::replace(&mut self.visited, true) {
            self.seek(world, (self.sought + 1).checked_rem(self.faults.len())?);
        }
        let site = self.faults.get(self.sought)?.site.as_ref()?;
        let position = vantage(&world.levels[site.level], self.guide.as_ref()?, site.cell)?;
        Some(Pose {
            level: site.level,
            position,
            heading: (centre_of(site.cell) - position).to_angle(),
        })
    }

    /// Makes a fault the one that [`Self::next`] gives. Returns whether it is one of these.
    pub fn choose(&mut self, world: &World, fault: &Diagnostic) -> bool {
        let is_it =
            |it: &Diagnostic| (it.code, it.span, &it.site) == (fault.code, fault.span, &fault.site);
        let Some(index) = self.faults.iter().position(is_it) else { return false };
        self.visited = false;
        self.seek(world, index);
        true
    }

    fn seek(&mut self, world: &World, index: usize) {
        let Some(fault) = self.faults.get(index) else { return };
        (self.sought, self.label) = (index, fault.whereabouts());
        self.guide = fault.site.as_ref().map(|site| {
            let level = &world.levels[site.level];
            let seed = if level.tiles.get(site.cell).is_walkable() {
                Some(site.cell)
            } else {
                level.nearest_room(site.cell).map(cell_of)
            };
            Flood::new(level, seed)
        });
    }

    /// The sought fault in words.
    pub fn banner(&self, keys: &Bindings) -> Caption {
        let Some(fault) = self.faults.get(self.sought) else {
            return Caption::new(Tone::Good, "No faults", "");
        };
        let mut caption = Caption::from(fault);
        let onward = if self.visited { "the next" } else { "it" };
        // Notes come last, and are counted apart from faults, as `check` does.
        let faults = self.faults.iter().filter(|it| it.severity != Severity::Note).count();
        let position = match self.sought.checked_sub(faults) {
            None => format!(
                "Fault {} of {faults} ({})",
                self.sought + 1,
                diagnostic::tally(&self.faults)
            ),
            Some(note) => format!("Note {} of {}", note + 1, self.faults.len() - faults),
        };
        caption.add_line(&format!(
            "{position}. [{}] goes to {onward}.",
            keys.prompt(Action::NextFault)
        ));
        caption
    }

    /// Draws the trail and the beacons of one level. Returns whether there were any.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        signs: &Signs<'_>,
        world: &World,
        level: usize,
    ) -> bool {
        if let Some(guide) = self.guide(level) {
            let here = cell_of(signs.projection.origin);
            signs.trail(canvas, guide.way_back(&world.levels[level], here), TRAIL);
        }
        let marked = || {
            let faults = self.faults.iter().enumerate().rev();
            faults
                .filter(|&(index, fault)| fault.severity != Severity::Note || index == self.sought)
                .filter_map(|(index, fault)| {
                    let site = fault.site.as_ref().filter(|site| site.level == level)?;
                    Some((index, centre_of(site.cell), severity_colour(fault.severity)))
                })
        };
        for (_, position, colour) in marked() {
            signs.beacon(canvas, position, colour);
        }
        for (index, position, colour) in marked() {
            signs.marker(canvas, position, colour, (index == self.sought).then_some(&self.label));
        }
        marked().next().is_some()
    }
}

/// Where to stand to see a cell: a few steps back, and if it leaks, looking out through the hole.
fn vantage(level: &Level, guide: &Flood, cell: IVec2) -> Option<DVec2> {
    let (target, stand_off) = (centre_of(cell), STAND_OFF * level.scale);
    let outwards =
        Closure::open_side(level, cell).map_or(DVec2::ZERO, |side| side.step().as_dvec2());
    let merit = |position: DVec2| {
        let offset = target - position;
        let facing = offset.normalize_or_zero().dot(outwards);
        let distance_error = (offset.length() / stand_off - 1.0).abs();
        FACING_WEIGHT * facing - distance_error
    };
    // The middle of a wall cannot be seen, but its face can.
    let allowance = if level.tiles.get(cell).is_opaque() { HALF_DIAGONAL } else { 0.0 };
    let sees = |&from: &DVec2| {
        let hidden_share = 1.0 - level.trace(from, target, DoorOpenness::AllOpen);
        hidden_share * from.distance(target) <= allowance
    };
    let near = neighbourhood(cell, stand_off.ceil() as i32).filter(|&near| guide.reaches(near));
    let best = near
        .filter_map(|near| level.standing_room(near))
        .filter(sees)
        .max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
    best.or_else(|| level.nearest_room(cell))
}
