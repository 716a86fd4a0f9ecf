//! Seals one leak, with the part of `fix`'s change that lies at it.

use std::collections::HashMap;

use glam::IVec2;

use super::changes::{Changes, Content};
use super::{Refusal, Snapshot};
use crate::export::fix::Edits;
use crate::world::{World, connected_cells, neighbourhood};

/// The leaking cell that is nearest to `cell`, if there is one within `reach` cells.
pub fn nearest_leak(world: &World, cell: IVec2, reach: i32) -> Option<IVec2> {
    let leaking = world.closure()[0].leaks.iter().flat_map(|leak| &leak.cells).copied();
    let near = leaking.filter(|&leak| (leak - cell).abs().max_element() <= reach);
    near.min_by_key(|leak| leak.as_i64vec2().distance_squared(cell.into()))
}

pub(super) fn changes(map: &Snapshot, leak: IVec2) -> Result<Changes, Refusal> {
    let layout = &map.model().layout;
    if layout.has_void_between_cells() {
        return Err("Every other column is a space. Take those spaces out, or use --guess.".into());
    }
    let edits = Edits::needed(layout, !layout.reach()[leak]);
    let nearest = edits
        .characters()
        .map(|(cell, _)| cell)
        .min_by_key(|it| it.as_i64vec2().distance_squared(leak.into()));
    let mut waiting: HashMap<IVec2, char> = edits.characters().collect();
    let mut changes = Changes::default();
    let mut take =
        |cell: IVec2| waiting.remove(&cell).map(|it| changes.set(cell, Content::Character(it)));
    connected_cells(
        nearest.unwrap_or(leak),
        |cell| neighbourhood(cell, 1),
        |cell| take(cell).is_some(),
    );
    Ok(changes)
}
