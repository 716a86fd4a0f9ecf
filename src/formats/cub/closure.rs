//! Reports where a `.cub` grid is open. The world finds the leaks, and this words them for the file.

use glam::IVec2;

use super::{Layout, Meaning};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::formats::Share;
use crate::world::{Closure, Flood, Grid, Leak, World, beside, flood_fill, neighbourhood};

/// The most floor cells with void at a side or a corner. Each is listed, as part of a leak or as a gap.
const MAX_BY_VOID: usize = 1_000_000;

/// Refuses a grid whose leaks and gaps would take more than a share of the memory.
pub fn check_size(layout: &Layout, share: Share) -> Result<(), Box<Diagnostic>> {
    let (cells, most) = (layout.cells.values(), share.of(MAX_BY_VOID));
    if cells.len() <= most || !cells.contains(&Meaning::Void) {
        return Ok(());
    }
    let is_void = |cell: IVec2| layout.meaning(cell) == Meaning::Void;
    let is_by_void = |&cell: &IVec2| layout.is_open(cell) && neighbourhood(cell, 1).any(is_void);
    layout.cells.cells().filter(is_by_void).nth(most).map_or(Ok(()), |cell| {
        let message = format!("Over {most} floor cells touch the void");
        Err(Box::new(Diagnostic::error(Code::TooLarge, message).at(layout.names.span(cell))))
    })
}

pub fn check(world: &World, layout: &Layout, report: &mut Report) {
    let level = &world.levels[0];
    // The world floods from its one start. A file with no player, or several, needs its own flood.
    let from_players;
    let closure = if layout.players.len() == 1 {
        &world.closure()[0]
    } else {
        let flood = || Flood::over_ledges(level, layout.players.iter().map(|player| player.cell));
        from_players = Closure::of(level, flood);
        &from_players
    };

    if layout.has_void_between_cells()
        && let Some(leak) = closure.leaks.iter().find(|leak| leak.reachable)
    {
        let fault = layout
            .locate(Diagnostic::error(Code::MapOpen, "Map is not closed"), leak.cell)
            .with_context(2);
        let help =
            "take out the spaces between the characters, which only the 2019 edition allowed";
        return report
            .add(fault.label("every other column is a space, and a space is void").help(help));
    }
    report_leaks(layout, closure, report);
    for gap in &closure.diagonal_gaps {
        let fault = Diagnostic::note(Code::DiagonalGap, "Floor touches the void at a corner");
        let fault = layout.locate(fault, gap.cell).with_context(1);
        report.add(fault.help("nothing gets through, but some evaluators want a 1 in the corner"));
    }
}

/// Reports each leak as a hole in a wall, or as the stray spaces that are its only cause.
fn report_leaks(layout: &Layout, closure: &Closure, report: &mut Report) {
    // The builder opens one cell of a grid that has no floor. That cell's leak is not the file's.
    let mut leaks: Vec<&Leak> =
        closure.leaks.iter().filter(|leak| layout.meaning(leak.cell).is_floor()).collect();
    if leaks.is_empty() {
        return;
    }
    // A patch of spaces is reported for its first leak only, so those that are errors go first.
    leaks.sort_by_key(|leak| !leak.reachable);
    let is_stray = layout.stray_spaces();
    let mut unreported = is_stray.clone();
    for leak in leaks {
        let void = || leak.cells.iter().flat_map(|&cell| layout.void_beside(cell));
        if void().all(|cell| is_stray.get(cell) == Some(&true)) {
            let patches = void().filter_map(|cell| stray(layout, leak, cell, &mut unreported));
            patches.for_each(|fault| report.warn(fault));
        } else {
            report.warn(hole(layout, leak));
        }
    }
}

/// The fault that a leak is, with no place yet.
fn fault_of(layout: &Layout, leak: &Leak) -> Diagnostic {
    let unreachable = |message: &str| Diagnostic::warning(Code::MapOpenUnreachable, message);
    let fault = match leak.reachable {
        true => Diagnostic::error(Code::MapOpen, "Map is not closed"),
        false if layout.players.is_empty() => unreachable("Floor touches the void"),
        false => unreachable("Floor touches the void, where the player cannot go"),
    };
    fault.with_context(2)
}

fn hole(layout: &Layout, leak: &Leak) -> Diagnostic {
    let mut label = format!("this floor is open to the void on its {} side", leak.side.name());
    if leak.cells.len() > 1 {
        label += &format!(", in a hole of {} cells", leak.cells.len());
    }
    let other_way = if layout.has_player(leak.cell) { "move the player" } else { "make it a 1" };
    let fault = layout.locate(fault_of(layout, leak), leak.cell).label(label);
    fault.help(format!("{other_way}, or put a 1 on each side that is open"))
}

/// The fault for the patch of stray spaces at `cell`, if it is still `unreported`.
fn stray(
    layout: &Layout,
    leak: &Leak,
    cell: IVec2,
    unreported: &mut Grid<bool>,
) -> Option<Diagnostic> {
    let (mut spaces, mut first) = (0, cell);
    flood_fill(cell, beside, |space| {
        let is_new = unreported.get_mut(space).is_some_and(std::mem::take);
        if is_new {
            spaces += 1;
            first = std::cmp::min_by_key(first, space, |it| (it.y, it.x));
        }
        is_new
    });
    let (label, help) = match spaces {
        0 => return None,
        1 => ("this space is inside the walls, and a space is void".into(), "make it a 0"),
        _ => (
            format!("{spaces} spaces are inside the walls here, and a space is void"),
            "make each of them a 0",
        ),
    };
    Some(layout.locate(fault_of(layout, leak), first).label(label).help(help))
}
