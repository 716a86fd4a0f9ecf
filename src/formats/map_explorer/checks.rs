//! What is wrong with a board as a place to play.

use glam::IVec2;

use super::board::Board;
use super::feature::{Feature, Team, Zone};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::text::count;
use crate::world::{Flood, Pocket, Spot, World};

/// `chosen` is the player that `--player` names.
pub fn check(board: &Board, world: &World, chosen: Option<Team>, report: &mut Report) {
    let is_free = |cell: IVec2| !board.solid[cell] && !board.features[cell].is_sunk();
    if !board.features.cells().any(is_free) {
        return report.add(Diagnostic::error(Code::NoFloor, "There is no square to stand on"));
    }
    check_pockets(world, report);
    for player in [Team::A, Team::B] {
        check_zones(board, world, player, chosen == Some(player), report);
    }
}

fn check_pockets(world: &World, report: &mut Report) {
    let level = &world.levels[0];
    for Pocket { cell, size } in world.reach()[0].clone().pockets(level) {
        let (squares, place) = (count(size, "square"), level.names.place(cell));
        let message = format!("{squares} at {place} cannot be reached from the start");
        let fault = Diagnostic::warning(Code::SealedArea, message).on(world.site(spot(cell)));
        report.warn(fault.help("open a way in, or make the area solid"));
    }
}

/// Whether a player can start, and can get from there to their victory area and their exit.
fn check_zones(board: &Board, world: &World, player: Team, is_chosen: bool, report: &mut Report) {
    let fault_of = |zone: Feature, cell: IVec2, code: Code, message: String| {
        let fault = Diagnostic::warning(code, message);
        fault.at(board.mentions.get(&zone).copied()).on(world.site(spot(cell)))
    };
    let start = Feature::Zone(Zone::Start, player);
    let seeds: Vec<Spot> = board.squares_with(start).map(spot).collect();
    let Some(first) = seeds.first() else {
        if is_chosen {
            let message = format!("Player {player:?} has no start area");
            let fault = Diagnostic::warning(Code::StartBlocked, message);
            report.warn(fault.help("you begin in the largest open region instead"));
        }
        return;
    };
    let flood = Flood::across(&world.levels, &seeds).remove(0);
    if flood.count() == 0 {
        let message = format!("Player {player:?} has no start square to stand on");
        return report.warn(fault_of(start, first.cell, Code::StartBlocked, message));
    }
    for goal in [Zone::Victory, Zone::Exit].map(|zone| Feature::Zone(zone, player)) {
        if let Some(cell) = board.squares_with(goal).next()
            && !board.squares_with(goal).any(|cell| flood.reaches(cell))
        {
            let message = format!("{} cannot be reached from {}", goal.label(), start.label());
            let fault = fault_of(goal, cell, Code::GoalUnreachable, message);
            report.warn(fault.help("walls, rock, pits or lava are in the way"));
        }
    }
}

fn spot(cell: IVec2) -> Spot {
    Spot { level: 0, cell }
}
