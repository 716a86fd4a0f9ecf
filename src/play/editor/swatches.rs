//! Everything that there is to paint with: the map's own characters, and every built-in picture.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::IVec2;

use crate::edit::{Brush, Snapshot, Surface};
use crate::formats::cub::{Meaning, Properties, Property};
use crate::render::hud::Icon;
use crate::texture::{Art, Picture, marks};
use crate::world::{ActorKind, Item, KeyColour, Shape, Side};

/// The pictures of walls that have holes to see through.
const FENCES: [Art; 7] =
    [Art::Bars, Art::Chainlink, Art::Fence, Art::Glass, Art::Palisade, Art::Railing, Art::Sandbags];

/// A page of the palette, whose tab has this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Map,
    Walls,
    Floors,
    Above,
    Doors,
    Sprites,
    Game,
    Height,
}

impl Group {
    /// Every page, in order.
    pub const ALL: [Self; 8] = [
        Self::Map,
        Self::Walls,
        Self::Floors,
        Self::Above,
        Self::Doors,
        Self::Sprites,
        Self::Game,
        Self::Height,
    ];
}

/// A brush, as the palette shows it.
#[derive(Clone, Debug)]
pub struct Swatch {
    /// What it does.
    pub brush: Brush,
    /// In the file's own words, where it has any.
    pub name: String,
    /// What it looks like.
    pub icon: Icon,
}

impl Swatch {
    fn picture(property: Property, value: &str, art: Art) -> Self {
        let properties = Properties::default().with(property, value);
        let icon = Icon::Picture(Arc::clone(art.picture()));
        Self { name: properties.to_string(), brush: Brush::Picture(properties), icon }
    }

    fn built_in(art: Art) -> Option<Self> {
        let value = format!("@{}", art.name());
        let swatch = Self::picture(home(art)?.1, &value, art);
        Some(match folder(art) {
            "skies" => {
                Self { brush: Brush::Sky(art), name: format!("ceiling=sky, SKY {value}"), ..swatch }
            }
            _ => swatch,
        })
    }

    fn start(side: Side) -> Self {
        let name = format!("the start, facing {}", side.name());
        Self { brush: Brush::Start(side), name, icon: Icon::Start(side.step().as_vec2()) }
    }

    /// One of a map's characters. Its icon is taken from `cell`, where the grid has it.
    fn character(map: &Snapshot, character: char, cell: Option<IVec2>) -> Self {
        let properties = map.properties(character);
        let brush = Brush::Character(character, properties.clone());
        let name = match (character, &properties) {
            (' ', _) => "a space: void".into(),
            (_, Some(properties)) => format!("`{character}`: {properties}"),
            (_, None) => format!("`{character}`: {}", brush.meaning(map).name()),
        };
        // A character that is in no cell shows the first built-in picture that its `DEF` line names.
        let mut values = properties.iter().flat_map(|properties| properties.0.values());
        let named = values.find_map(|value| Art::named(value.strip_prefix('@')?).ok());
        let art = named.or((character == 'D').then_some(Art::OakDoor));
        let picture = match character {
            ' ' => Some(marks::void().into()),
            _ => cell
                .and_then(|cell| picture_at(map, cell))
                .or(art.map(|it| Arc::clone(it.picture()))),
        };
        Self { brush, name, icon: picture.map_or(Icon::Blank, Icon::Picture) }
    }
}

/// The swatches of one page.
pub fn palette(group: Group, map: &Snapshot) -> Vec<Swatch> {
    match group {
        Group::Map => own_swatches(map),
        Group::Game => game_swatches(),
        Group::Height => height_swatches(),
        _ => picture_swatches(group),
    }
}

/// The brush that would paint a cell as it is.
pub fn swatch_at(map: &Snapshot, cell: IVec2) -> Swatch {
    match map.model().layout.players.iter().find(|start| start.cell == cell) {
        Some(start) => Swatch::start(start.facing),
        None => Swatch::character(map, map.character(cell), Some(cell)),
    }
}

/// The classic characters, the four starts, and then whatever else the map has or defines.
fn own_swatches(map: &Snapshot) -> Vec<Swatch> {
    let (grid, model) = (map.characters(), map.model());
    let first_cells = BTreeMap::from_iter(model.layout.own_characters());
    let mut others: BTreeSet<char> =
        first_cells.keys().chain(model.definitions().keys()).copied().collect();
    others.remove(&'D');
    let swatch = |character: char| {
        // The reader does not note where plain walls and floors are, so only they need a search.
        let is_plain = matches!(character, '0' | '1');
        let cell = match first_cells.get(&character) {
            Some(&cell) => Some(cell),
            None if is_plain => grid.cells().find(|&cell| grid[cell] == character),
            None => None,
        };
        Swatch::character(map, character, cell)
    };
    let classic = "10 D".chars().map(swatch).chain(Side::ALL.map(Swatch::start));
    classic.chain(others.into_iter().map(swatch)).collect()
}

/// A page's built-in pictures by name, with those that were made for other uses last.
fn picture_swatches(group: Group) -> Vec<Swatch> {
    let is_on_page = |art: &Art| home(*art).is_some_and(|(page, _)| page == group);
    let mut pictures = Vec::from_iter(Art::ALL.iter().copied().filter(is_on_page));
    pictures.sort_by_key(|&art| (matches!(folder(art), "" | "quest" | "missiles"), art.name()));
    pictures.into_iter().filter_map(Swatch::built_in).collect()
}

fn game_swatches() -> Vec<Swatch> {
    let enemies = ActorKind::ALL.into_iter().filter_map(|kind| {
        let sheet = kind.traits()?.sheet;
        let icon = Icon::Picture(sheet.picture().trimmed().into());
        Some(Swatch { icon, ..Swatch::picture(Property::Enemy, kind.info().name, sheet) })
    });
    let locks = KeyColour::ALL.map(|it| Swatch::picture(Property::Lock, it.name(), it.door()));
    let items = Item::all().map(|item| Swatch::picture(Property::Item, item.name(), item.art()));
    let secret = Swatch::picture(Property::Secret, "", Art::Ashlar);
    let ends = [
        Swatch { name: "secret: a door that looks like its wall".into(), ..secret },
        Swatch::picture(Property::Exit, "end", Art::WayOut),
    ];
    enemies.chain(locks).chain(items).chain(ends).collect()
}

fn height_swatches() -> Vec<Swatch> {
    let surfaces = [(Surface::Ground, "floor or wall"), (Surface::Ceiling, "ceiling")];
    let swatches = surfaces.into_iter().flat_map(|(surface, what)| {
        [(1, "raise"), (-1, "lower")].map(|(steps, verb)| Swatch {
            brush: Brush::Raise(surface, steps),
            name: format!("{verb} the {what} a step"),
            icon: Icon::Arrow { is_up: steps > 0, is_overhead: surface == Surface::Ceiling },
        })
    });
    swatches.collect()
}

fn folder(art: Art) -> &'static str {
    art.name().split_once('/').map_or("", |(folder, _)| folder)
}

/// A built-in picture's page, and the property that it is for. Enemies and items are offered as what
/// they are, and so have none.
fn home(art: Art) -> Option<(Group, Property)> {
    Some(match folder(art) {
        "enemies" | "items" => return None,
        _ if FENCES.contains(&art) => (Group::Walls, Property::Fence),
        "walls" | "" => (Group::Walls, Property::Wall),
        "floors" | "terrain" => (Group::Floors, Property::Floor),
        "ceilings" | "skies" => (Group::Above, Property::Ceiling),
        "doors" => (Group::Doors, Property::Door),
        _ => (Group::Sprites, Property::Sprite),
    })
}

/// The picture that best shows what a cell is.
fn picture_at(map: &Snapshot, cell: IVec2) -> Option<Arc<Picture>> {
    let (world, level) = (map.world(), &map.world().levels[0]);
    let tile = level.tiles.get(cell);
    let material = match (map.meaning(cell), tile.shape) {
        (_, Shape::Wall([face, ..]) | Shape::Masked(face)) => face,
        (Meaning::Door, _) => level.segments.at(cell).next()?.1.material,
        (Meaning::Sprite, _) => match level.spawns.iter().find(|spawn| spawn.cell == cell) {
            Some(spawn) => spawn.icon(&world.materials).material,
            None => level.props.at(cell).next()?.1.sprite.material,
        },
        _ => tile.floor,
    };
    Some(Arc::clone(&world.materials[material].frames[0]))
}
