//! The figures of a map, for people and as JSON.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::build::{Survey, Unmatched};
use super::travel::LinkSummary;

/// What `info` says of a map.
#[derive(Debug, Serialize)]
pub struct Summary {
    dialect: &'static str,
    /// Where the prototypes came from.
    protos: &'static str,
    width: i32,
    height: i32,
    tiles: usize,
    roofs: usize,
    critters: usize,
    doors: usize,
    /// Entrances, as the engine spells them.
    entires: usize,
    blocked: usize,
    spawn_x: i32,
    spawn_y: i32,
    reachable: usize,
    solid_cells: usize,
    unmatched: Unmatched,
    /// The name of the location that lists it.
    location: Option<String>,
    links: Vec<LinkSummary>,
    /// Every line of the header, as it is written.
    #[serde(skip)]
    header: Vec<(String, String)>,
}

impl Summary {
    pub fn new(survey: Survey<'_>) -> Self {
        let Survey { source, occupancy, regions, bricks, travel, looks, .. } = survey;
        let roofs = source.tiles.iter().filter(|tile| tile.is_roof).count();
        Self {
            dialect: source.dialect.name(),
            protos: occupancy.protos.origin(),
            width: source.header.size.x,
            height: source.header.size.y,
            tiles: source.tiles.len() - roofs,
            roofs,
            critters: source.critters.len(),
            doors: occupancy.door_count(),
            entires: occupancy.entrances().count(),
            blocked: occupancy.blocked_count(),
            spawn_x: regions.start.x,
            spawn_y: regions.start.y,
            reachable: regions.reachable_count(occupancy),
            solid_cells: bricks.solid_count(),
            unmatched: looks.unmatched(source, occupancy),
            location: travel.location().map(|location| location.name.clone()),
            links: travel.links(),
            header: source.header.lines.clone(),
        }
    }

    pub fn json(&self) -> Value {
        let header = self.header.iter().map(|(key, value)| (key.clone(), json!(value)));
        let mut object = json!(self);
        object["header"] = Map::from_iter(header).into();
        object
    }

    /// Headings and what goes under them: our own, where there is anything to say, and the header's.
    pub fn facts(&self) -> Vec<(String, String)> {
        let Self { width, height, blocked, reachable, .. } = self;
        let Self { tiles, roofs, critters, doors, entires, .. } = self;
        let contents = format!(
            "{tiles} floor tiles, {roofs} roof tiles, {critters} critters, {doors} doors, \
             {entires} entrances"
        );
        let link =
            |it: &LinkSummary| format!("{}:{}", it.map.as_deref().unwrap_or("?"), it.entrance);
        let own = [
            ("dialect", self.dialect.to_owned()),
            ("prototypes", self.protos.replace("table:", "none; estimated from the id table ")),
            ("hexes", format!("{width} x {height}, {blocked} blocked, {reachable} reachable")),
            ("contents", contents),
            ("location", self.location.clone().unwrap_or_default()),
            ("leads to", Vec::from_iter(self.links.iter().map(link)).join(", ")),
        ];
        own.into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(heading, value)| (heading.to_owned(), value))
            .chain(self.header.iter().cloned())
            .collect()
    }
}
