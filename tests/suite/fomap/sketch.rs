//! Small FOnline maps, written out in any dialect, and a game's tree to keep them in.

use std::sync::Arc;

use cub3d::internals::world::{World, cells_between};
use glam::{DVec2, IVec2, ivec2};

use crate::support::{Scratch, world_at};

/// Where a map lies in a [`game_tree`].
pub const MAP: &str = "maps/a.fomap";

pub const DIALECTS: [&str; 4] = ["classic", "named", "keyval1", "keyval2"];

/// A prototype: its id, name, type and flags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing(pub u32, pub &'static str, pub u32, pub u32);

pub const WALL: Thing = Thing(5001, "wall_5001", 12, 0);
pub const FENCE: Thing = Thing(5002, "wall_5002", 12, 0x18);
pub const ROCK: Thing = Thing(2500, "generic_2500", 11, 0x18);
pub const DOOR: Thing = Thing(2002, "door_2002", 9, 0x1c);
pub const SCROLL_BLOCKER: Thing = Thing(4012, "scroll_block", 11, 0x18);
pub const ENTRANCE: Thing = Thing(3853, "entrance", 10, 0x1c);
pub const EXIT: Thing = Thing(2049, "exit_grid", 10, 0x1c);
pub const PAINT: Thing = Thing(4016, "grid_4016", 10, 0x1c);
pub const STAIRS: Thing = Thing(2348, "grid_2348", 10, 0x10);
pub const FILLER: Thing = Thing(5621, "block_light", 11, 0x1);
pub const LAMP: Thing = Thing(2141, "light", 11, 0x801c);

/// A folder with the prototypes above, both as `.fopro` and as `.foitem`.
pub fn game_tree() -> Scratch {
    let (mut fopro, mut foitem) = (String::new(), String::new());
    for Thing(id, name, kind, flags) in
        [WALL, FENCE, ROCK, DOOR, SCROLL_BLOCKER, ENTRANCE, EXIT, PAINT, STAIRS, FILLER, LAMP]
    {
        let shared = format!("Type={kind}\nLightDistance=8\nLightIntensity=50\n");
        fopro += &format!("[Proto]\nProtoId={id}\nFlags={flags}\n{shared}");
        foitem += &format!("[ProtoItem]\n$Name = {name}\n{shared}");
        for (bit, key) in [(4, "NoBlock"), (8, "ShootThru"), (16, "LightThru"), (0x8000, "Light")] {
            foitem += &format!("Is{key} = {}\n", flags & bit != 0);
        }
    }
    let scratch = Scratch::new();
    scratch.write("proto/items/items.lst", "all.fopro\n");
    scratch.write("proto/items/all.fopro", fopro);
    scratch.write("Items/all.foitem", foitem);
    scratch
}

/// A [`game_tree`] with this text at [`MAP`].
pub fn game_with(text: impl AsRef<[u8]>) -> Scratch {
    let scratch = game_tree();
    scratch.write(MAP, text);
    scratch
}

/// The middle of a hex, in cells.
pub fn middle(world: &World, hex: IVec2) -> DVec2 {
    world.find(&format!("hex:{}:{}", hex.x, hex.y)).unwrap().cell.as_dvec2()
}

/// The hexes along the sides of a square.
pub fn ring(first: i32, last: i32) -> impl Iterator<Item = IVec2> {
    cells_between(IVec2::splat(first), IVec2::splat(last))
        .filter(move |hex| hex.min_element() == first || hex.max_element() == last)
}

/// A section of the newest dialect that puts one thing on every hex of a square at the origin.
pub fn square_mesh(Thing(_, name, ..): Thing, side: i32) -> String {
    let hexes = cells_between(IVec2::ZERO, IVec2::splat(side - 1));
    let mesh = String::from_iter(hexes.map(|hex| format!(" {} {}", hex.x, hex.y)));
    format!("[Item]\n$Proto = {name}\nMultihexMesh ={mesh}\n")
}

/// A map's name, and its number in the classic dialect.
pub type Target = (&'static str, u32);

const WORLD_MAP: Target = ("0", 0);

/// A square map with one tile of desert, which puts it outdoors.
#[derive(Clone, Debug)]
pub struct Sketch {
    side: i32,
    pub time: i32,
    /// Each with its hex, the number of an entrance, and the map that it leads to.
    objects: Vec<(Thing, IVec2, i32, Target)>,
}

impl Sketch {
    pub fn new(side: i32) -> Self {
        Self { side, time: 720, objects: Vec::new() }
    }

    /// 16 x 16, with a wall one hex in from the edge.
    pub fn yard() -> Self {
        Self::new(16).with(WALL, ring(1, 14))
    }

    pub fn with(mut self, thing: Thing, hexes: impl IntoIterator<Item = IVec2>) -> Self {
        self.objects.extend(hexes.into_iter().map(|hex| (thing, hex, 0, WORLD_MAP)));
        self
    }

    pub fn entrance(mut self, number: i32, x: i32, y: i32) -> Self {
        self.objects.push((ENTRANCE, ivec2(x, y), number, WORLD_MAP));
        self
    }

    /// An exit to the world map.
    pub fn exit(self, x: i32, y: i32) -> Self {
        self.with(EXIT, [ivec2(x, y)])
    }

    pub fn link(mut self, thing: Thing, hex: IVec2, map: Target, entrance: i32) -> Self {
        self.objects.push((thing, hex, entrance, map));
        self
    }

    pub fn text(&self, dialect: &str) -> String {
        let Self { side, time, .. } = self;
        let classic = |version: i32| {
            format!(
                "[Header]\nVersion {version}\nMaxHexX {side}\nMaxHexY {side}\nTime {time}\n\
                 [Tiles]\ntile 2 2 art\\tiles\\edg5000.frm\n[Objects]\n"
            )
        };
        let mut text = match dialect {
            "classic" => classic(4),
            "named" => classic(7),
            "keyval1" => format!(
                "[ProtoMap]\nWidth = {side}\nHeight = {side}\nCurDayTime = {time}\n\
                 [Tile]\nPicMap = art/tiles/edg5000.frm\nHexX = 2\nHexY = 2\n"
            ),
            _ => format!(
                "[ProtoMap]\nSize = {side} {side}\nFixedDayTime = {time}\n\
                 [$Name/Item]\n$Proto = tile_edg5000\nHex = 2 2\n"
            ),
        };
        for &(Thing(id, name, kind, _), IVec2 { x, y }, number, (map, pid)) in &self.objects {
            let classic = |proto: String| {
                let class = if kind >= 10 { 2 } else { 1 };
                format!(
                    "MapObjType {class}\n{proto}\nMapX {x}\nMapY {y}\nScenery_ToEntire {number}\n"
                )
            };
            let item = format!(
                "[Item]\n$Proto = {name}\nGrid_ToMapEntry = {number}\nGrid_ToMap = {map}\n"
            );
            text += &match dialect {
                "classic" => {
                    classic(format!("ProtoId {id}")) + &format!("Scenery_ToMapPid {pid}\n")
                }
                "named" => classic(format!("ProtoName {name}")) + &format!("Scenery_ToMap {map}\n"),
                "keyval1" => format!("{item}HexX = {x}\nHexY = {y}\n"),
                _ => format!("{item}Hex = {x} {y}\n"),
            };
        }
        text
    }

    /// The line of the classic text that names the prototype of the first such thing on a hex.
    pub fn line_of(&self, thing: Thing, hex: IVec2) -> usize {
        let object = format!("ProtoId {}\nMapX {}\nMapY {}\n", thing.0, hex.x, hex.y);
        self.text("classic").split_once(&object).unwrap().0.lines().count() + 1
    }

    pub fn saved(&self) -> Scratch {
        game_with(self.text("classic"))
    }

    pub fn world(&self) -> Arc<World> {
        world_at(&self.saved().path(MAP))
    }
}

/// The maps of a [`town`]. The last is in a location of its own.
pub const STREET: Target = ("a", 6);
pub const CELLAR: Target = ("cellar", 47);
pub const ATTIC: Target = ("attic", 48);
pub const CAVE: Target = ("cave", 90);

/// A game in one dialect, whose street is at [`MAP`].
pub fn town(dialect: &str, street: &Sketch, cellar: &Sketch) -> Scratch {
    let scratch = game_with(street.text(dialect));
    scratch.write("maps/Cellar.fomap", cellar.text(dialect));
    for name in ["attic", "cave"] {
        let sketch = Sketch::yard().entrance(0, 5, 5).exit(3, 3);
        scratch.write(&format!("maps/{name}.fomap"), sketch.text(dialect));
    }
    if dialect == "classic" {
        let areas = b"# \xd1\xe5\xeb\xee\r\n[Area 1]\r\nname=Tinpot\r\nmap_0=a* 6\r\n\
            map_1 =\tcellar  47 # damp\r\nmap_2=attic 48\r\nentrance=$0 0, 2 0\r\n\
            [Area 2]\r\nname=Hollow\r\nmap_0=cave 90\r\n";
        scratch.write("maps/locations.cfg", areas);
    } else {
        let place = |name: &str, maps: &str, entrances: &str| {
            format!(
                "[ProtoLocation]\n$Name = {name}\nMapProtos = {maps}\nMapEntrances = {entrances}\n"
            )
        };
        scratch.write("maps/tinpot.foloc", place("Tinpot", "a cellar attic", "a 0 attic 0"));
        scratch.write("maps/hollow.foloc", place("Hollow", "cave", "cave 0"));
    }
    scratch
}
