//! What the editor says.

use std::collections::BTreeMap;

use glam::IVec2;

use super::Editor;
use crate::diagnostic::Code;
use crate::edit::Snapshot;
use crate::play::{Action, Bindings, Key};
use crate::render::hud::{Caption, Tone};
use crate::text::{count, printable};
use crate::world::{KeyedReach, Lock};

/// Up to this many changed cells are all named. Of more, only the first is.
const NAMED_CELLS: usize = 3;

/// The file's name, and whether it is saved.
pub fn title(editor: &Editor) -> String {
    editor.file_name() + if editor.draft.is_changed() { " (unsaved)" } else { "" }
}

/// Some actions' keys, each with a word.
pub fn keys(actions: &[(Action, &str)], bindings: &Bindings, has_window: bool) -> String {
    // A terminal gets no clicks in the view, and Ctrl+Z suspends it.
    let works = |key: &Key| has_window || !(key.is_mouse() || *key == Key::Shortcut('z'));
    let hints = actions.iter().filter_map(|&(action, word)| {
        Some(format!("{} {word}", bindings.labels(action).find(works)?))
    });
    Vec::from_iter(hints).join(" · ")
}

/// The words in the corner of the view.
pub fn tool(editor: &Editor, bindings: &Bindings, has_window: bool) -> Caption {
    use Action::*;
    let keys = |actions: &[(Action, &str)]| keys(actions, bindings, has_window);
    if !editor.is_open {
        return Caption::new(
            Tone::Plain,
            "",
            format!("{} · {}", title(editor), keys(&[(Edit, "edits")])),
        );
    }
    let heading = format!("{} · {}", title(editor), printable(&editor.brushes.chosen.name));
    let tools = keys(&[
        (Place, "paint"),
        (Remove, "clear"),
        (Palette, "brushes"),
        (Raise, "raise"),
        (Lower, "lower"),
    ]);
    let others =
        keys(&[(Map, "map"), (Undo, "undo"), (Save, "save"), (Edit, "play"), (Help, "more")]);
    Caption::new(Tone::Plain, heading, format!("{tools}\n{others}"))
}

/// Whether a map is closed, can all be reached, and keeps to the classic rules.
pub fn verdict(map: &Snapshot) -> Caption {
    let (world, level) = (map.world(), &map.world().levels[0]);
    let has_locks = level.segments.iter().any(|door| matches!(door.lock, Lock::Key(_)));
    let reached = match has_locks {
        true => KeyedReach::of(level, world.start.spot().cell).flood.count(),
        false => world.reach()[0].count(),
    };
    let (leaks, cut_off) =
        (world.closure()[0].leaks.len(), level.walkable_count().saturating_sub(reached));
    let reach = match cut_off {
        _ if map.model().layout.players.is_empty() => "no start".into(),
        0 => "all reachable".into(),
        _ => count(cut_off, "cell") + " out of reach",
    };
    let parts = [
        if leaks == 0 { "Closed".into() } else { count(leaks, "leak") },
        reach,
        if broken_rules(map).next().is_none() { "classic" } else { "not classic" }.into(),
    ];
    Caption::new(if leaks + cut_off == 0 { Tone::Good } else { Tone::Wary }, parts.join(" · "), "")
}

/// The classic rules that a map's text breaks. A missing picture does not count, since that depends on
/// the working folder. Nor does a leak, which is reported by itself.
fn broken_rules(map: &Snapshot) -> impl Iterator<Item = Code> {
    let counts = |code: &Code| {
        !matches!(code, Code::TextureNotFound | Code::MapOpen | Code::MapOpenUnreachable)
    };
    map.loaded().strict_failures.iter().copied().filter(counts)
}

/// What a change has done that its author may not have meant.
pub fn side_effect(before: &Snapshot, after: &Snapshot) -> Option<Caption> {
    change_of_meaning(before, after).or_else(|| change_of_rules(before, after))
}

/// The meaning of `2`, and of any guessed character, is judged from the cells around it. So a stroke
/// beside one can change what all of them are.
fn change_of_meaning(before: &Snapshot, after: &Snapshot) -> Option<Caption> {
    let earlier_cells = BTreeMap::from_iter(before.model().layout.own_characters());
    after.model().layout.own_characters().find_map(|(character, cell)| {
        let earlier = *earlier_cells.get(&character)?;
        let (old, new) = (before.meaning(earlier), after.meaning(cell));
        let heading =
            format!("Every `{character}` is now read as {}, not {}", new.name(), old.name());
        (old != new)
            .then(|| Caption::new(Tone::Wary, printable(&heading), "A DEF line would settle it."))
    })
}

/// Whether it has taken the map outside the classic rules, or back inside.
fn change_of_rules(before: &Snapshot, after: &Snapshot) -> Option<Caption> {
    match (broken_rules(before).next(), broken_rules(after).next()) {
        (None, Some(code)) => {
            let reason = match code {
                Code::ClassicSize => "has at most 500 cells on a side",
                Code::MapCharacter | Code::UnknownIdentifier => "has only 0, 1 and the start",
                _ => "must pass `check --strict`",
            };
            let body =
                format!("A classic map {reason}.\nOther cub3D programs may refuse this one.");
            Some(Caption::new(Tone::Wary, "The map is no longer classic", body))
        }
        (Some(_), None) => Some(Caption::new(Tone::Good, "The map is classic again", "")),
        _ => None,
    }
}

/// What became of some cells.
pub fn differences(heading: &str, before: &Snapshot, after: &Snapshot, cells: &[IVec2]) -> Caption {
    let mut caption = Caption::new(Tone::Good, heading, "");
    let shown = |character: char| {
        if character == ' ' { "a space".into() } else { format!("`{character}`") }
    };
    let level = &after.world().levels[0];
    let inside = cells.iter().filter(|&&cell| level.tiles.contains(cell));
    let most_named = if cells.len() > NAMED_CELLS { 1 } else { NAMED_CELLS };
    let named = Vec::from_iter(inside.take(most_named));
    for &&cell in &named {
        let (old, new) =
            (before.character(cell + before.offset - after.offset), after.character(cell));
        let line = format!("{}: {} becomes {}", level.names.describe(cell), shown(old), shown(new));
        caption.add_line(&printable(&line));
    }
    match (named.len(), cells.len() - named.len()) {
        (_, 0) => {}
        (0, all) => caption.add_line(&count(all, "cell")),
        (_, others) => caption.add_line(&format!("and {}", count(others, "other cell"))),
    }
    caption
}
