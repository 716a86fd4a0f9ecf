//! The list of maps, with a preview and a verdict for each.
//!
//! A folder may hold thousands, so a map is read only when its row is shown, and one at a time.

use std::path::Path;

use glam::IVec2;

use super::menu::{Choice, Menu};
use crate::play::preview::GUESS_KEY;
use crate::play::run::Run;
use crate::play::screen::{Keystroke, Response, Screen};
use crate::play::{Catalog, Key, MapId, Preview, Request};
use crate::render::Frame;
use crate::render::hud::{Caption, Page, PageLayout, Row, Style, Tone};

/// Pictures are kept for the maps this near to the selection.
const PICTURES_KEPT: usize = 8;

#[derive(Debug)]
struct Entry {
    name: String,
    /// Nothing for a heading.
    map: Option<MapId>,
    preview: Option<Preview>,
}

impl Entry {
    fn heading(name: String) -> Self {
        Self { name, map: None, preview: None }
    }

    fn picture(&self) -> Option<&Frame> {
        self.preview.as_ref()?.picture.as_ref()
    }

    /// Whether it has to be read, to be shown with a picture of this size or with none.
    fn is_lacking(&self, size: Option<IVec2>) -> bool {
        let Some(preview) = &self.preview else { return self.map.is_some() };
        let can_be_drawn = preview.can_open || preview.needs_guess;
        can_be_drawn && size.is_some() && self.picture().map(Frame::size) != size
    }
}

#[derive(Debug)]
pub struct MapMenu {
    entries: Vec<Entry>,
    /// Whether a preview has been asked for, and has not come.
    is_waiting: bool,
}

impl MapMenu {
    pub fn open_at_first_choice(catalog: Catalog) -> Box<dyn Screen> {
        let Catalog { folder, maps, first_choice } = catalog;
        let (mut entries, mut selected) = (vec![Entry::heading("Built in".into())], 1);
        let first_file = maps.iter().position(|map| matches!(map, MapId::File(_)));
        for (index, map) in maps.into_iter().enumerate() {
            if first_file == Some(index) {
                let heading = format!("In {}", folder.display());
                let has_name = !folder.as_os_str().is_empty();
                entries.push(Entry::heading(if has_name { heading } else { "Yours".into() }));
            }
            if index == first_choice {
                selected = entries.len();
            }
            let name = name_in_list(&map, &folder);
            entries.push(Entry { name, map: Some(map), preview: None });
        }
        Self { entries, is_waiting: false }.open_at(selected)
    }

    fn take_previews(&mut self, run: &mut Run) {
        for preview in run.previews.drain(..) {
            let is_its_own = |entry: &&mut Entry| entry.map.as_ref() == Some(&preview.map);
            if let Some(entry) = self.entries.iter_mut().find(is_its_own) {
                entry.preview = Some(preview);
                self.is_waiting = false;
                run.is_stale = true;
            }
        }
    }

    /// The preview to ask for next: the selected map's with a picture, and then the other shown rows'.
    fn next_request(&self, selected: usize, layout: &PageLayout) -> Option<Request> {
        let size = layout.picture().map(|area| area.size()).filter(|size| size.min_element() > 0);
        let others = layout.shown.clone().map(|row| (row, None));
        let mut wanted = [(selected, size)].into_iter().chain(others);
        let (row, size) = wanted.find(|&(row, size)| self.entries[row].is_lacking(size))?;
        Some(Request::Preview { map: self.entries[row].map.clone()?, size })
    }

    fn drop_far_pictures(&mut self, selected: usize) {
        for (row, entry) in self.entries.iter_mut().enumerate() {
            if row.abs_diff(selected) > PICTURES_KEPT
                && let Some(preview) = &mut entry.preview
            {
                preview.picture = None;
            }
        }
    }
}

impl Menu for MapMenu {
    fn page(&self, selected: usize, _run: &Run) -> Page {
        let row = |entry: &Entry| match (&entry.map, &entry.preview) {
            (None, _) => Row::heading(&entry.name),
            (_, None) => Row::new(&entry.name, ""),
            (_, Some(Preview { verdict, details, .. })) => Row {
                colours: [Style::TEXT, details.tone.colour()],
                ..Row::new(&entry.name, verdict)
            },
        };
        let details = self.entries[selected].preview.as_ref().map(|it| it.details.clone());
        Page {
            title: "Choose a map".into(),
            rows: self.entries.iter().map(row).collect(),
            widths: [20, "10 warnings".len() as i32],
            note: details.unwrap_or(Caption::new(Tone::Plain, "", "Reading...")),
            note_lines: 3,
            has_picture: true,
        }
    }

    fn choose(&mut self, row: usize, choice: Choice, run: &mut Run) -> Response {
        if let Some(map) = self.entries[row].map.clone().filter(|_| choice == Choice::Accept) {
            run.open_map(map, false);
        }
        Response::Handled
    }

    fn intercept(&mut self, stroke: Keystroke, selected: usize, run: &mut Run) -> bool {
        let Entry { map, preview, .. } = &self.entries[selected];
        let is_offered = preview.as_ref().is_some_and(|preview| preview.needs_guess);
        let is_taken = is_offered && stroke.key == Key::Character(GUESS_KEY);
        if is_taken && let Some(map) = map {
            run.open_map(map.clone(), true);
        }
        is_taken
    }

    fn update(&mut self, selected: usize, layout: &PageLayout, run: &mut Run) {
        self.take_previews(run);
        if !self.is_waiting
            && let Some(request) = self.next_request(selected, layout)
        {
            run.requests.push_back(request);
            self.is_waiting = true;
            self.drop_far_pictures(selected);
        }
    }

    fn picture(&self, selected: usize) -> Option<&Frame> {
        self.entries[selected].picture()
    }
}

/// A map's path, without the folders that every neighbour has too.
fn name_in_list(map: &MapId, folder: &Path) -> String {
    match map {
        MapId::BuiltIn(path) => path.rsplit_once("/maps/").map_or(*path, |(_, name)| name).into(),
        MapId::Generated(seed) => format!("Dungeon {seed}"),
        MapId::File(path) => path.strip_prefix(folder).unwrap_or(path).display().to_string(),
    }
}
