//! Finds a character for each cell that is to change, and writes the `DEF` lines of new ones.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use super::changes::{Changes, Content};
use super::{Refusal, Snapshot};
use crate::formats::cub::{Identifier, MAX_DEFINITIONS, Meaning, Properties};
use crate::text::Replacements;

/// The characters that a new definition may have. None is classic, begins a comment, or could be
/// taken for a key. Ground prefers the signs.
const LETTERS: &str = "abdghijkmpqrtuvxyzABGHIJKLMOPQRTUVXYZ";
const SIGNS: &str = ".,:;_-~=+3456789*%&@$!?^<>()[]{}";

/// After those, accented letters, if the file's encoding has them.
const ACCENTED: std::ops::RangeInclusive<char> = 'À'..='ž';

/// A stroke's [`Changes`], worked out as characters of the grid and lines of the header.
pub struct Plan<'a> {
    base: &'a Snapshot,
    /// The cells that get another character, in reading order.
    pub cells: Vec<(IVec2, char)>,
    /// Lines to add to the header.
    added: Vec<String>,
    /// Lines of the header that change or go.
    replaced: Replacements,
}

impl<'a> Plan<'a> {
    /// `own` are the characters that the editor has defined, to which new ones are added.
    pub fn new(
        base: &'a Snapshot,
        changes: &Changes,
        own: &mut BTreeSet<char>,
    ) -> Result<Self, Refusal> {
        let definitions = base.model().definitions();
        // Of two characters with the same properties, the first is used.
        let mut known: BTreeMap<Properties, char> =
            definitions.iter().rev().map(|(&key, it)| (it.properties(), key)).collect();
        let mut taken: BTreeSet<char> = definitions.keys().copied().collect();
        taken.extend(base.model().layout.own_characters().map(|(character, _)| character));
        let mut plan =
            Self { base, cells: Vec::new(), added: Vec::new(), replaced: Replacements::new() };

        for (&(y, x), content) in &changes.cells {
            let character = match content {
                Content::Character(character) => *character,
                Content::Defined(properties) if known.contains_key(properties) => known[properties],
                Content::Defined(properties) => {
                    let character = plan.unused_character(properties, &taken)?;
                    plan.added.push(format!("DEF {character} {properties}"));
                    known.insert(properties.clone(), character);
                    taken.insert(character);
                    own.insert(character);
                    character
                }
            };
            let cell = IVec2::new(x, y);
            if character != base.character(cell) {
                plan.cells.push((cell, character));
            }
        }
        plan.drop_unused(own);
        if let Some(sky) = &changes.sky {
            plan.set_sky(sky);
        }
        Ok(plan)
    }

    /// A character for a new definition. To keep the grid legible, ground gets a sign, and anything
    /// else a letter of its picture's name: a capital for a wall or a door.
    fn unused_character(
        &self,
        properties: &Properties,
        taken: &BTreeSet<char>,
    ) -> Result<char, Refusal> {
        let value = properties.0.values().next().map_or("", String::as_str);
        let name = value.rsplit(['/', '@']).next().unwrap_or_default();
        let usable = |name: String| name.replace(|it| !LETTERS.contains(it), "");
        let preferred = match properties.meaning() {
            Meaning::Floor => SIGNS.to_owned(),
            Meaning::Sprite => usable(name.to_lowercase()),
            _ => usable(name.to_uppercase()),
        };
        let accented =
            ACCENTED.filter(|&it| it.is_alphabetic() && self.base.loaded().text.can_hold(it));
        let mut choices =
            preferred.chars().chain(LETTERS.chars()).chain(SIGNS.chars()).chain(accented);
        let free = choices.find(|it| !taken.contains(it) && taken.len() < MAX_DEFINITIONS);
        free.ok_or("No character is left for another DEF line.".into())
    }

    /// Takes out the editor's own definitions that no cell will have.
    fn drop_unused(&mut self, own: &BTreeSet<char>) {
        let mut counts: BTreeMap<char, isize> = own.iter().map(|&it| (it, 0)).collect();
        let mut count = |character: char, more: isize| {
            counts.entry(character).and_modify(|count| *count += more);
        };
        // Most of a large grid is these three, and skipping them is quicker than looking them up.
        let may_be_own = |character: &&char| !matches!(character, '0' | '1' | ' ');
        self.base.characters().values().iter().filter(may_be_own).for_each(|&it| count(it, 1));
        for &(cell, character) in &self.cells {
            count(self.base.character(cell), -1);
            count(character, 1);
        }
        let definitions = self.base.model().definitions();
        let unused = counts.iter().filter(|(_, count)| **count == 0);
        let lines = unused.filter_map(|(character, _)| definitions.get(character)?.line());
        self.replaced.extend(lines.map(|line| (line, None)));
    }

    fn set_sky(&mut self, picture: &str) {
        let line = format!("SKY {picture}");
        match self.base.model().value_of(Identifier::Sky) {
            Some((present, _)) if present == picture => {}
            Some((_, number)) => _ = self.replaced.insert(number, Some(line)),
            None => self.added.insert(0, line),
        }
    }

    /// The changes to the `rows`, and those to the header. New lines go at the header's end.
    pub fn with_header(&self, mut rows: Replacements) -> Replacements {
        let (text, layout) = (&self.base.loaded().text, &self.base.model().layout);
        let first_row = layout.names.span(IVec2::ZERO).line;
        let header = text.lines().take(first_row - 1).filter(|line| !line.text.trim().is_empty());
        let header_length = header.last().map_or(0, |line| line.number);
        // Only whole lines can be replaced, so the new ones are joined to the line that follows them.
        if !self.added.is_empty()
            && let Some(following) = text.lines().nth(header_length)
        {
            let own_text =
                rows.remove(&following.number).unwrap_or(Some(following.text.to_owned()));
            let lines = Vec::from_iter(self.added.iter().cloned().chain(own_text));
            rows.insert(following.number, Some(lines.join(text.newline())));
        }
        rows.extend(self.replaced.clone());
        rows
    }
}
