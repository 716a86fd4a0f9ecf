//! What is wrong with a board as a place to play.

use glam::IVec2;

use super::board::Board;
use super::feature::{Feature, Team, Terrain, Zone};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::text::count;
use crate::world::{Flood, Pocket, Spot, World};

/// `chosen` is the player that `--player` names.
pub fn check(board: &Board, world: &World, chosen: Option<Team>, report: &mut Report) {
    let level = &world.levels[0];
    let site = |cell: IVec2| world.site(Spot { level: 0, cell });
    let is_free = |cell: IVec2| {
        !board.solid[cell]
            && !board.features[cell].has(Terrain::Pit)
            && !board.features[cell].has(Terrain::Lava)
    };
    if !board.features.cells().any(is_free) {
        return report.add(Diagnostic::error(Code::NoFloor, "There is no square to stand on"));
    }

    for Pocket { cell, size } in world.reach()[0].clone().pockets(level) {
        let message = format!(
            "{} at {} cannot be reached from the start",
            count(size, "square"),
            level.names.place(cell)
        );
        let fault = Diagnostic::warning(Code::SealedArea, message).on(site(cell));
        report.warn(fault.help("open a way in, or make the area solid"));
    }

    for player in [Team::A, Team::B] {
        let start = Feature::Zone(Zone::Start, player);
        let Some(first) = board.squares_with(start).next() else {
            if chosen == Some(player) {
                let fault = Diagnostic::warning(
                    Code::StartBlocked,
                    format!("Player {player:?} has no start area"),
                );
                report.warn(fault.help("you begin in the largest open region instead"));
            }
            continue;
        };
        let seeds: Vec<Spot> =
            board.squares_with(start).map(|cell| Spot { level: 0, cell }).collect();
        let flood = Flood::across(&world.levels, &seeds).remove(0);
        if flood.count() == 0 {
            let fault = Diagnostic::warning(
                Code::StartBlocked,
                format!("Player {player:?} has no start square to stand on"),
            );
            report.warn(fault.at(board.mentions.get(&start).copied()).on(site(first)));
            continue;
        }
        for goal in [Zone::Victory, Zone::Exit].map(|zone| Feature::Zone(zone, player)) {
            let unreached = board.squares_with(goal).all(|cell| !flood.reaches(cell));
            if let Some(cell) = board.squares_with(goal).next().filter(|_| unreached) {
                let fault = Diagnostic::warning(
                    Code::GoalUnreachable,
                    format!("{} cannot be reached from {}", goal.label(), start.label()),
                );
                let fault = fault.at(board.mentions.get(&goal).copied()).on(site(cell));
                report.warn(fault.help("walls, rock, pits or lava are in the way"));
            }
        }
    }
}
