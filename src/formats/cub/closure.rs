//! Reports where a `.cub` grid is open.

use super::{Layout, Meaning};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::world::{Closure, Flood, Leak, World};

pub fn check(world: &World, layout: &Layout, report: &mut Report) {
    let level = &world.levels[0];
    // The world floods from its one start. A file with no player, or several, needs its own flood.
    let from_players;
    let closure = if layout.players.len() == 1 {
        &world.closure()[0]
    } else {
        let flood = Flood::new(level, layout.players.iter().map(|player| player.cell));
        from_players = Closure::of(level, &flood);
        &from_players
    };

    if let Some(leak) =
        closure.leaks.iter().find(|leak| leak.reachable).filter(|_| is_spaced_out(layout))
    {
        let fault = layout
            .locate(Diagnostic::error(Code::MapOpen, "Map is not closed"), leak.cell)
            .with_context(2);
        let help =
            "take out the spaces between the characters, which only the 2019 edition allowed";
        return report
            .add(fault.label("every other column is a space, and a space is void").help(help));
    }
    // The builder opens one cell of a grid that has no floor. That cell's leak is not the file's.
    for leak in closure.leaks.iter().filter(|leak| layout.meaning(leak.cell).is_floor()) {
        let fault = if leak.reachable {
            Diagnostic::error(Code::MapOpen, "Map is not closed")
        } else if layout.players.is_empty() {
            Diagnostic::warning(Code::MapOpenUnreachable, "Floor touches the void")
        } else {
            Diagnostic::warning(
                Code::MapOpenUnreachable,
                "Floor touches the void, where the player cannot go",
            )
        };
        let fault = layout.locate(fault, leak.cell).label(label(leak)).with_context(2);
        let is_player = layout
            .players
            .binary_search_by_key(&(leak.cell.y, leak.cell.x), |player| {
                (player.cell.y, player.cell.x)
            })
            .is_ok();
        let other_way = if is_player { "move the player" } else { "make it a 1" };
        report.warn(fault.help(format!("{other_way}, or put a 1 on each side that is open")));
    }
    for gap in &closure.diagonal_gaps {
        let fault = Diagnostic::note(Code::DiagonalGap, "Floor touches the void at a corner");
        let fault = layout.locate(fault, gap.cell).with_context(1);
        report.add(fault.help("nothing gets through, but some evaluators want a 1 in the corner"));
    }
}

fn label(leak: &Leak) -> String {
    let side = leak.side.name();
    match leak.cells.len() {
        1 => format!("this floor is open to the void on its {side} side"),
        cells => {
            format!("this floor is open to the void on its {side} side, in a hole of {cells} cells")
        }
    }
}

/// Whether the grid is written `1 0 0 1`. Every cell of it would be reported as a leak.
fn is_spaced_out(layout: &Layout) -> bool {
    let cells = &layout.cells;
    cells.size().min_element() > 2
        && cells.cells().all(|cell| cell.x % 2 == 0 || cells[cell] == Meaning::Void)
}
