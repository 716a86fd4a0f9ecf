//! Draws a plan: its rooms, its corridors and their doors.

use glam::IVec2;

use super::plan::{Corridor, Door, PLOTS, Plan, Role};
use super::prefabs::{self, MAX_SIDE, Prefab};
use super::stock;
use crate::generate::blueprint::{self, Blueprint, FLOOR, VOID, WALL};
use crate::generate::plots::{Plots, Rectangle};
use crate::random::Random;
use crate::world::{Side, neighbourhood};

/// The lamp that hangs in a corridor.
const LANTERN: u8 = b'\'';

/// The cell that tells the player what to do.
const WELCOME: u8 = b'?';

/// The plan as a grid, in the characters that the themes and `pieces.txt` define.
pub fn build(plan: &Plan, random: &mut Random) -> Blueprint {
    let plots = Plots { size: PLOTS * (MAX_SIDE + 1) - 1, count: PLOTS };
    let mut blueprint = Blueprint::filled(plots.size, VOID);
    let floors = draw_rooms(&mut blueprint, plan, &plots, random);
    dig_corridors(&mut blueprint, plan, &plots, &floors);
    wall_in_corridors(&mut blueprint);
    place_player(&mut blueprint, floors[0], plan.corridors[0].side);
    blueprint
}

/// Puts a stocked prefab in each room's plot. Gives the floor of each, inside its walls.
fn draw_rooms(
    blueprint: &mut Blueprint,
    plan: &Plan,
    plots: &Plots,
    random: &mut Random,
) -> Vec<Rectangle> {
    // Dealt like cards, so that a prefab comes again only when all have been seen.
    let mut deck = prefabs::ORDINARY;
    deck.swap(0, random.below(prefabs::STARTS));
    random.shuffle(&mut deck[1..]);
    let mut floors: Vec<Rectangle> = Vec::new();
    for (number, room) in plan.rooms.iter().enumerate() {
        let prefab: Prefab = match room.role {
            Role::Start | Role::Ordinary | Role::Key(_) => deck[number % deck.len()],
            Role::Lair => prefabs::LAIR,
            Role::Exit => prefabs::SHRINE,
            Role::Vault => prefabs::VAULT,
        };
        let mut drawing = prefab.turned(random.below(4));
        stock::fill(&mut drawing, prefab.ground, room.role, number, random);
        let floor = plots.space(room.plot).part(drawing.size() - 2, random);
        for cell in drawing.cells() {
            blueprint[floor.first - 1 + cell] = drawing[cell];
        }
        floors.push(floor);
    }
    floors
}

fn dig_corridors(blueprint: &mut Blueprint, plan: &Plan, plots: &Plots, floors: &[Rectangle]) {
    for &Corridor { from, to, side, door } in &plan.corridors {
        let ends = [doorway(floors[from], side.step()), doorway(floors[to], -side.step())];
        let middle = plots.dig_corridor(blueprint, [from, to].map(|it| plan.rooms[it].plot), ends);
        blueprint[middle] = LANTERN;
        blueprint[ends[0]] = match door {
            Door::Plain => b'D',
            Door::Locked(colour) => b"RGBY"[colour as usize],
            Door::Secret => b's',
        };
    }
}

/// The middle of a room's wall, in this direction from its centre.
fn doorway(floor: Rectangle, direction: IVec2) -> IVec2 {
    floor.centre() + direction * (floor.size() / 2 + 1)
}

fn wall_in_corridors(blueprint: &mut Blueprint) {
    for cell in blueprint.cells() {
        let is_corridor = |near: IVec2| matches!(blueprint.get(near), Some(&(FLOOR | LANTERN)));
        if blueprint[cell] == VOID && neighbourhood(cell, 1).any(is_corridor) {
            blueprint[cell] = WALL;
        }
    }
}

/// The player looks across the room at a door, and walks over the welcome with their first step.
fn place_player(blueprint: &mut Blueprint, floor: Rectangle, facing: Side) {
    blueprint[floor.centre() - facing.step() * 3] = blueprint::player(facing);
    blueprint[floor.centre() - facing.step() * 2] = WELCOME;
}
