//! Prototypes: what each kind of object is, and whether it blocks.

use std::collections::HashMap;

use super::super::parse::record::number;
use super::super::parse::{Light, Passes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProtoKind {
    #[default]
    Item,
    Door,
    /// Exits, stairs and entrances.
    Grid,
    Scenery,
    Wall,
}

impl ProtoKind {
    /// Whether the engine counts it as scenery, as opposed to an item.
    pub fn is_scenery(self) -> bool {
        matches!(self, Self::Grid | Self::Scenery | Self::Wall)
    }
}

/// What a prototype's `Grid_Type` says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GridType {
    Exit,
    Ladder,
    Elevator,
    /// Stairs, or it does not say.
    #[default]
    Other,
}

/// One leg of the path along which a large item blocks, starting from its own hex.
#[derive(Clone, Copy, Debug)]
pub struct BlockLine {
    /// 0 to 5.
    pub direction: u8,
    pub steps: u8,
}

/// From pairs of digits, up to the first pair that makes no sense.
fn block_lines(text: &str) -> Vec<BlockLine> {
    let digits = Vec::from_iter(text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'));
    let lines = digits.chunks_exact(2).map(|pair| BlockLine { direction: pair[0], steps: pair[1] });
    lines.take_while(|line| line.direction < 6 && line.steps > 0).collect()
}

/// The prototypes that the engine itself gives a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// The edge of the playable area. It blocks its neighbours too.
    ScrollBlocker,
    /// Hidden, and closes a gap between pieces of wall.
    WallFiller,
    /// Hidden, and makes furniture larger than its one hex.
    Blocker,
    Entrance,
    /// The hidden grid that takes a player away.
    Exit,
    /// The picture of one.
    PaintedExit,
    Light,
    /// Hidden, and does not block.
    Marker,
}

/// Each one's id, and its name in lower case without underscores.
const SPECIALS: [(u32, &str, Special); 10] = [
    (4012, "scrollblock", Special::ScrollBlocker),
    (5621, "blocklight", Special::WallFiller),
    (5622, "walllight", Special::WallFiller),
    (2067, "block", Special::Blocker),
    (2344, "minimapinvisibleblock", Special::Blocker),
    (3853, "entrance", Special::Entrance),
    (2049, "exitgrid", Special::Exit),
    (2141, "light", Special::Light),
    (4592, "lightstop", Special::Marker),
    (3852, "trigger", Special::Marker),
];

/// The number in a prototype's name, such as 5174 in `wall_5174`.
pub fn id_of(name: &str) -> Option<u32> {
    let digits =
        ["wall_", "generic_", "door_", "grid_"].iter().find_map(|prefix| name.strip_prefix(prefix));
    digits.unwrap_or(name).parse().ok()
}

impl Special {
    pub fn of(name: &str) -> Option<Self> {
        // The ids of the pictures of exit grids.
        let is_painted_exit = matches!(id_of(name), Some(4016..=4023 | 4031..=4046));
        let listed = SPECIALS.iter().map(|&(.., special)| special).find(|it| it.is_called(name));
        listed.or(is_painted_exit.then_some(Self::PaintedExit))
    }

    /// Whether a prototype's name or number is that of one of [`SPECIALS`] of this kind.
    pub fn is_called(self, name: &str) -> bool {
        let letters = || name.bytes().filter(|&it| it != b'_').map(|it| it.to_ascii_lowercase());
        SPECIALS.iter().any(|&(id, word, special)| {
            special == self && (id_of(name) == Some(id) || letters().eq(word.bytes()))
        })
    }

    /// The prototype of a game that has no file for it.
    pub fn built_in(self) -> Proto {
        let passes = !matches!(self, Self::ScrollBlocker | Self::WallFiller | Self::Blocker);
        Proto {
            kind: if matches!(self, Self::Entrance | Self::Exit | Self::PaintedExit) {
                ProtoKind::Grid
            } else {
                ProtoKind::Scenery
            },
            passes: Passes { walkers: passes, shots: passes, light: self != Self::WallFiller },
            shines: self == Self::Light,
            light: Light { distance: 8, intensity: 50, colour: 0 },
            ..Proto::default()
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Proto {
    pub kind: ProtoKind,
    pub special: Option<Special>,
    pub passes: Passes<bool>,
    pub is_hidden: bool,
    pub is_flat: bool,
    pub shines: bool,
    pub light: Light,
    /// The name of its picture in lower case, without folder and extension. Nothing else says
    /// what the thing looks like.
    pub picture: String,
    /// The same picture as its file writes it.
    pub pic_map: String,
    /// What its file calls it, in English or by a `PID_` name; empty if it does not say.
    pub title: String,
    pub block_lines: Vec<BlockLine>,
    /// A door that is never in the way.
    pub is_hatch: bool,
    pub grid_type: GridType,
}

/// A picture's path as [`Proto::picture`] has it.
pub fn picture_name(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    file.split('.').next().unwrap_or_default().to_lowercase()
}

/// A prototype as its file gives it.
pub type Fields = HashMap<String, String>;

/// The key under which [`Fields`] has the name from the comment above a prototype. A real key
/// cannot begin with `#`.
pub const PID_KEY: &str = "#";

impl Proto {
    /// Its title, or else what kind of thing it is.
    pub fn label(&self) -> &str {
        match (self.special, self.kind) {
            _ if !self.title.is_empty() => &self.title,
            (Some(Special::ScrollBlocker), _) => "scroll blocker",
            (Some(Special::WallFiller), _) => "hidden wall",
            (Some(Special::Blocker), _) => "hidden blocker",
            (Some(Special::Exit), _) => "exit grid",
            (Some(Special::PaintedExit), _) => "painted exit grid",
            (_, ProtoKind::Item) => "item",
            (_, ProtoKind::Door) => "door",
            (_, ProtoKind::Grid) => "grid",
            (_, ProtoKind::Scenery) => "scenery",
            (_, ProtoKind::Wall) => "wall",
        }
    }

    /// From its own fields, and then those of its ancestors.
    pub fn new(lineage: &[&Fields]) -> Self {
        let text = |keys: &[&str]| {
            lineage
                .iter()
                .find_map(|fields| keys.iter().find_map(|&key| fields.get(key)))
                .map_or("", String::as_str)
        };
        let value = |key: &str| number(text(&[key])).unwrap_or(0);
        let is_true = |keys: &[&str]| ["true", "True", "1"].contains(&text(keys));
        // Older games pack these into the bits of one number, and newer ones give each a key.
        let bits = value("Flags");
        let flag = |bit: i32, keys: &[&str]| bits & bit != 0 || is_true(keys);
        Self {
            kind: match text(&["Type"]) {
                "9" | "Door" => ProtoKind::Door,
                "10" | "Grid" => ProtoKind::Grid,
                "11" | "Generic" => ProtoKind::Scenery,
                "12" | "Wall" => ProtoKind::Wall,
                _ => ProtoKind::Item,
            },
            special: None,
            passes: Passes {
                walkers: flag(0x4, &["IsNoBlock", "NoBlock"]),
                shots: flag(0x8, &["IsShootThru", "ShootThru"]),
                light: flag(0x10, &["IsLightThru", "LightThru"]),
            },
            is_hidden: flag(0x1, &["IsHidden", "AlwaysHideSprite"]),
            is_flat: flag(0x2, &["IsFlat"]),
            shines: flag(0x8000, &["IsLight"]),
            light: Light {
                distance: value("LightDistance"),
                intensity: value("LightIntensity"),
                colour: value("LightColor"),
            },
            picture: picture_name(text(&["PicMap", "ModelName"])),
            pic_map: text(&["PicMap"]).into(),
            title: text(&["$Text engl", PID_KEY]).trim_matches('"').into(),
            block_lines: block_lines(text(&["BlockLines"])),
            is_hatch: is_true(&["Door_NoBlockMove"]),
            grid_type: match value("Grid_Type") {
                1 => GridType::Exit,
                3 | 4 => GridType::Ladder,
                5 => GridType::Elevator,
                _ => GridType::Other,
            },
        }
    }
}
