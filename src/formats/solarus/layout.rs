//! One dungeon laid out: its floors as cells, and everything on them.

use glam::IVec2;

use super::dungeon::{Dungeon, FloorGroup, Marker, MarkerKind};
use super::floor::Floor;
use super::focus::Focus;
use super::minimap::{self, Minimaps};
use super::names::PixelNames;
use super::routes;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::formats::ReadContext;
use crate::world::{MAX_CELLS, Names, Pose, Spot, World};

/// A marker that is on one of the floors.
#[derive(Debug)]
pub struct Placed {
    pub marker: Marker,
    pub spot: Spot,
    /// Whether it had to be moved out of a wall.
    moved: bool,
}

#[derive(Debug)]
pub struct DungeonLayout {
    pub dungeon: Dungeon,
    /// From the lowest up. A spot's level is an index here.
    pub floors: Vec<Floor>,
    pub placed: Vec<Placed>,
    pub start: Pose,
    /// The two ends of each staircase, and of each teleporter.
    pub stairs: Vec<[Spot; 2]>,
    pub teleporters: Vec<[Spot; 2]>,
    /// How many more teleporters it would take to reach every empty closet.
    pub closets: usize,
}

/// Lays out every dungeon of a file; nothing if their floors together are too large.
pub fn lay_out(
    dungeons: Vec<Dungeon>,
    focus: Focus,
    context: &mut ReadContext<'_>,
) -> Option<Vec<DungeonLayout>> {
    let minimaps = Minimaps::find(context);
    minimaps.report_unused(&dungeons, focus, &mut context.report);
    let (mut layouts, mut cell_count) = (Vec::new(), 0);
    for dungeon in dungeons {
        let mut floors = Vec::new();
        for (&number, group) in &dungeon.floors {
            let floor = read_floor(&dungeon, number, &minimaps, focus, context);
            cell_count += floor.cells.values().len();
            context.or_report(context.share.check(cell_count, MAX_CELLS))?;
            if cell_count > MAX_CELLS {
                let message = format!("The floors have over {MAX_CELLS} cells in all");
                context.report.add(Diagnostic::error(Code::TooLarge, message).at(group.span));
                return None;
            }
            floors.push(floor);
        }
        layouts.push(DungeonLayout::new(dungeon, floors));
    }
    Some(layouts)
}

impl DungeonLayout {
    fn new(dungeon: Dungeon, floors: Vec<Floor>) -> Self {
        let placed = place(&dungeon.markers, &floors);
        let (start, stairs) = (routes::entrance(&floors), routes::stairs(&floors));
        let wanted: Vec<Spot> =
            placed.iter().map(|placed| placed.spot).chain(stairs.concat()).collect();
        let mut teleporters = routes::teleporters(&floors, start.spot(), &stairs, &wanted);
        let closets = routes::leave_out_closets(&floors, &mut teleporters, wanted);
        Self { dungeon, floors, placed, start, stairs, teleporters, closets }
    }

    /// Warns of what had to be moved or invented. `world` is this dungeon's, if it is the one built.
    pub fn report(&self, focus: Focus, report: &mut Report, world: Option<&World>) {
        let name =
            |spot: Spot| PixelNames { floor: self.floors[spot.level].number }.describe(spot.cell);
        let mut warn = |fault: Diagnostic, spot: Spot| {
            let site = world.map(|world| world.site(spot));
            focus.warn(self.dungeon.number, Diagnostic { site, ..fault }, report);
        };
        for Placed { marker, spot, .. } in self.placed.iter().filter(|placed| placed.moved) {
            let fault = Diagnostic::warning(
                Code::MarkerInWall,
                format!("This is in a wall of the picture, and is moved to {}", name(*spot)),
            );
            warn(fault.at(marker.span), *spot);
        }
        for &[from, to] in &self.teleporters {
            let message = format!(
                "Dungeon {}: a teleporter is added from {} to {}",
                self.dungeon.number,
                name(from),
                name(to)
            );
            let fault = Diagnostic::warning(Code::AddedTeleporter, message)
                .at(self.dungeon.floors[&self.floors[to.level].number].span);
            warn(fault.help("no doorway or staircase in the pictures leads there"), from);
        }
    }
}

/// A floor as its minimap shows it, or else, with a warning, as one hall.
fn read_floor(
    dungeon: &Dungeon,
    number: i32,
    minimaps: &Minimaps,
    focus: Focus,
    context: &mut ReadContext<'_>,
) -> Floor {
    let FloorGroup { size, span } = dungeon.floors[&number];
    let picture = minimaps.picture(dungeon.number, number, context);
    let walkable = &context.options.formats.solarus.walkable;
    let pixels = picture.clone().and_then(|picture| minimap::classify(&picture, walkable));
    let planned = pixels.and_then(|pixels| Floor::from_plan(number, size, &pixels));
    let floor = planned.unwrap_or_else(|reason| {
        let file = minimap::file_name(dungeon.number, number);
        let message = format!("{file} {reason}, so the floor is built as one hall");
        let mut fault = Diagnostic::warning(Code::NoPicture, message).at(span);
        if picture.is_ok() {
            fault = fault.help(
                "if the quest has its own palette or size, name its floor colours with \
                 --walkable RRGGBB,...",
            );
        }
        focus.warn(dungeon.number, fault, &mut context.report);
        Floor::hall(number, size)
    });
    Floor { sketch: picture.ok(), ..floor }
}

/// Gives each marker that is on one of the floors a walkable cell there.
fn place(markers: &[Marker], floors: &[Floor]) -> Vec<Placed> {
    let nearest_walkable: Vec<_> = floors.iter().map(Floor::walkable_finder).collect();
    let place = |marker: &Marker| {
        let level = floors.iter().position(|floor| floor.number == marker.floor)?;
        // The file gives a chest's top left corner, but the game marks the middle of its base.
        let anchor = match marker.kind {
            MarkerKind::Chest => IVec2::new(8, 13),
            MarkerKind::BigChest => IVec2::new(16, 21),
            MarkerKind::Miniboss | MarkerKind::Boss => IVec2::ZERO,
        };
        let wanted = floors[level].cell_of(marker.position + anchor);
        let cell = nearest_walkable[level](wanted);
        Some(Placed { marker: marker.clone(), spot: Spot { level, cell }, moved: cell != wanted })
    };
    markers.iter().filter_map(place).collect()
}
