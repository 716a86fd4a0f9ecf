//! What comes of dropping files on the page, or choosing them.

use std::collections::HashSet;

use super::document::Document;
use super::input::Dropped;
use crate::files::FileSource;
use crate::formats;
use crate::host::Host;
use crate::play::{Catalog, MapId, Session};
use crate::render::hud::{Caption, Tone};
use crate::text::count;
use crate::texture::is_picture;

impl Document {
    /// Opens the map among some files, or the list if there are several.
    pub fn add(&mut self, dropped: &[Dropped], host: &mut Host, session: &mut Session) {
        let paths = || dropped.iter().map(|file| file.path.as_path());
        if !paths().all(is_picture) {
            self.keep_draft(host, session);
        }
        dropped.iter().for_each(|file| self.files.add(file));
        let inputs = HashSet::<_>::from_iter(
            self.shown.inputs.iter().filter_map(|it| self.files.canonical(it)),
        );
        let maps = Vec::from_iter(paths().filter(|path| formats::is_map(path)));
        match maps[..] {
            [map] => self.open(map.into(), false, host, session),
            [_, _, ..] => {
                let catalog = host.catalog();
                let is_new =
                    |map: &MapId| matches!(map, MapId::File(path) if maps.contains(&&**path));
                let first_choice = catalog.maps.iter().position(is_new).unwrap_or(0);
                session.close_menus();
                session.offer_maps(Catalog { first_choice, ..catalog });
            }
            [] if paths().any(|path| inputs.contains(path)) => match session.draft() {
                Some(_) => host.reload(session),
                None => self.reload(self.own_path(host), host, session),
            },
            [] if paths().all(is_picture) => {
                let heading = format!("Added {}", count(dropped.len(), "picture"));
                session.announce(Caption::new(Tone::Plain, heading, "The next map may name them."));
            }
            // The reader says what is wrong with the file or its folder.
            [] => {
                let other = paths().find(|path| !is_picture(path)).and_then(|it| it.iter().next());
                self.open(other.unwrap_or_default().into(), false, host, session);
            }
        }
    }
}
