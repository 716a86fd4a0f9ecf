//! Seals one leak, with the part of `fix`'s change that lies at it.

use std::collections::HashMap;

use glam::IVec2;

use super::changes::{Changes, Content};
use super::{Refusal, Snapshot};
use crate::export::fix::Edits;
use crate::world::{World, flood_fill, neighbourhood};

/// The leaking cell that is nearest to `cell`, if there is one within `reach` cells.
pub fn nearest_leak(world: &World, cell: IVec2, reach: i32) -> Option<IVec2> {
    let leaking = world.closure()[0].leaks.iter().flat_map(|leak| &leak.cells).copied();
    nearest_to(cell, leaking.filter(|&leak| (leak - cell).abs().max_element() <= reach))
}

/// Of all the cells that `fix` would change, the connected group that is nearest to the leak.
pub(super) fn changes(map: &Snapshot, leak: IVec2) -> Result<Changes, Refusal> {
    let layout = &map.model().layout;
    if layout.has_void_between_cells() {
        return Err("Every other column is a space. Take those spaces out, or use --guess.".into());
    }
    // `fix` leaves a leak that the player cannot reach, unless it is told to seal everywhere.
    let everywhere = !layout.reach()[leak];
    let edits = Edits::needed(layout, everywhere)?;
    let cells = edits.characters().map(|(cell, _)| cell);
    let nearest = nearest_to(leak, cells).unwrap_or(leak);
    let mut waiting: HashMap<IVec2, char> = edits.characters().collect();
    let mut changes = Changes::default();
    let take = |cell: IVec2| {
        let Some(character) = waiting.remove(&cell) else { return false };
        changes.set(cell, Content::Character(character));
        true
    };
    flood_fill(nearest, |cell| neighbourhood(cell, 1), take);
    Ok(changes)
}

fn nearest_to(target: IVec2, cells: impl Iterator<Item = IVec2>) -> Option<IVec2> {
    cells.min_by_key(|cell| cell.as_i64vec2().distance_squared(target.into()))
}
