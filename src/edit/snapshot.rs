//! One version of a map, as the reader understands it.

use std::sync::Arc;

use glam::IVec2;

use crate::diagnostic::Code;
use crate::formats::cub::{CubModel, Meaning, Properties};
use crate::formats::{Loaded, LoadedMap};
use crate::world::{Grid, World, cells_between};

/// Why a map cannot be edited, or a change cannot be made, as a sentence.
pub type Refusal = String;

/// A `.cub` file that has a world.
#[derive(Debug)]
pub struct Snapshot {
    loaded: Arc<Loaded>,
    characters: Grid<char>,
    /// Where the first version's cell 0, 0 lies in this one's grid.
    pub offset: IVec2,
}

impl Snapshot {
    pub(super) fn new(loaded: Loaded, offset: IVec2) -> Result<Self, Refusal> {
        let fault = || match loaded.errors().next() {
            Some(fault) if fault.code == Code::TooLarge => {
                "Its grid or its pictures are too large for the editor.".into()
            }
            fault => fault.map(|it| it.message.clone()).unwrap_or_default(),
        };
        let map = loaded.map.as_ref().ok_or_else(fault)?;
        let model = map.model_as::<CubModel>().ok_or("It is not a .cub map.")?;
        // The editor will ask what can be reached. The world keeps the answer, so it is worked out
        // now, on another core.
        let (characters, _) =
            rayon::join(|| model.layout.characters(&loaded.text), || map.world.reach());
        Ok(Self { loaded: Arc::new(loaded), characters, offset })
    }

    /// All that the reader gave.
    pub fn loaded(&self) -> &Arc<Loaded> {
        &self.loaded
    }

    fn map(&self) -> &LoadedMap {
        self.loaded.map.as_ref().expect("`new` checks for a map")
    }

    /// What the file says.
    pub fn model(&self) -> &CubModel {
        self.map().model_as().expect("`new` checks the format")
    }

    /// What is played.
    pub fn world(&self) -> &Arc<World> {
        &self.map().world
    }

    /// The character of any cell. Outside the grid, it is a space.
    pub fn character(&self, cell: IVec2) -> char {
        self.characters.get(cell).copied().unwrap_or(' ')
    }

    /// What a cell is, where the start counts apart from the floor that it is on.
    pub fn meaning(&self, cell: IVec2) -> Meaning {
        self.model().layout.meaning_or_player(cell)
    }

    /// What a character's `DEF` line says, if it has one.
    pub fn properties(&self, character: char) -> Option<Properties> {
        self.model().definitions().get(&character).map(|definition| definition.properties())
    }

    /// The characters of the whole grid.
    pub fn characters(&self) -> &Grid<char> {
        &self.characters
    }

    /// The cells, in this grid or around it, whose characters have changed since an `earlier` version.
    pub fn differences(&self, earlier: &Self) -> impl Iterator<Item = IVec2> {
        let shift = self.offset - earlier.offset;
        let end = self.characters.size().max(earlier.characters.size() + shift);
        cells_between(shift.min(IVec2::ZERO), end - 1)
            .filter(move |&cell| self.character(cell) != earlier.character(cell - shift))
    }
}
