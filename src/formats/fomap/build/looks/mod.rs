//! Chooses our own art for the game's, by the table in `looks.txt`.

mod chosen;
mod index;
mod materials;
mod row;

use std::ops::Deref;
use std::sync::LazyLock;

pub use chosen::{Looks, Unmatched};
pub use materials::MaterialSet;
pub use row::{Form, Kind};

use self::index::Index;
use self::row::Row;

struct Table {
    rows: Vec<Row>,
    index: Index,
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| Table::parse(include_str!("looks.txt")).expect("a test parses the table"));

impl Table {
    fn parse(text: &'static str) -> Result<Self, String> {
        let mut table = Self { rows: Vec::new(), index: Index::default() };
        let mut rows: Vec<Vec<&str>> = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match rows.last_mut() {
                Some(row) if line.starts_with(' ') => row.extend(line.split_whitespace()),
                _ => rows.push(line.split_whitespace().collect()),
            }
        }
        for row in rows {
            table.add(&row).map_err(|fault| format!("{fault}, in `{}`", row.join(" ")))?;
        }
        Ok(table)
    }

    fn add(&mut self, tokens: &[&'static str]) -> Result<(), String> {
        let parts: Vec<_> = tokens.split(|&token| token == "|").collect();
        let [[kind, picture, options @ ..], words, patterns] = parts[..] else {
            return Err("a row has three parts".into());
        };
        let (row, look) = (Row::parse(kind, picture, options)?, Look(self.rows.len() as u16));
        words.iter().try_for_each(|word| self.index.add_word(row.kind, word, look))?;
        patterns.iter().try_for_each(|pattern| self.index.add_pattern(row.kind, pattern, look))?;
        self.rows.push(row);
        Ok(())
    }
}

/// A row of the table. It is small enough to be kept for every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u16);

impl Look {
    /// The row for an English name and a picture's name, if either says anything. One may be empty.
    pub fn find(kind: Kind, title: &str, picture: &str) -> Option<Self> {
        TABLE.index.find(kind, title, picture)
    }

    /// The row for whatever matches nothing.
    pub fn unknown(kind: Kind) -> Self {
        let found = TABLE.rows.iter().position(|row| row.kind == kind && row.is_unknown);
        Self(found.expect("a test finds one for each kind") as u16)
    }

    /// The row that has this word.
    pub fn of_word(kind: Kind, word: &str) -> Self {
        Self::find(kind, word, "").unwrap_or_else(|| Self::unknown(kind))
    }
}

impl Deref for Look {
    type Target = Row;

    fn deref(&self) -> &Row {
        &TABLE.rows[usize::from(self.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_parses_and_names_real_pictures() {
        assert_eq!(Table::parse(include_str!("looks.txt")).err(), None);
        for (_, kind) in Kind::NAMES {
            assert!(Look::unknown(kind).paint.is_some(), "{kind:?}");
        }
    }

    #[test]
    fn a_faulty_row_is_refused() {
        for (text, fault) in [
            ("wall walls/brik | |", "no picture `walls/brik`"),
            ("wall walls/brick tall | |", "no option `tall`"),
            ("wall walls/brick | brick", "three parts"),
            ("wall walls/brick | red |\nwall walls/adobe | ~red |", "`red` is there twice"),
            ("wall walls/brick | | ca1-5\nwall walls/adobe | | ca5", "`ca5` is there twice"),
        ] {
            assert!(Table::parse(text).err().unwrap().contains(fault), "{text}");
        }
    }
}
