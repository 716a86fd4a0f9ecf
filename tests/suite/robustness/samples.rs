//! A small sound file for each reader. Each has a letter outside ASCII.

use crate::support::{HALL, cub};

/// A picture of two pixels, red and blue.
pub const XPM: &str =
    "/* XPM, café */\nstatic char *a[] = {\n\"2 1 2 1\",\n\"a c red\",\n\"b c #00F\",\n\"ab\"};\n";

/// The same in MLX42's format.
pub const XPM42: &str = "!XPM42\n2 1 2 1 c\na #FF0000FF\nb #0000FFFF\nab\n";

const BOARD: &str = "map Café\nwidth 5\nheight 4\ndifficult B2\n";
const CLASSIC_FOMAP: &str = "[Header]\nVersion 4\nMaxHexX 12\nMaxHexY 10\nScriptModule café\n\n\
    [Tiles]\ntile 2 2 art\\tiles\\a.frm\n\n[Objects]\nMapObjType 2\nProtoId 5622\nMapX 3\nMapY 4\n";
const KEYED_FOMAP: &str = "[ProtoMap]\nSize = 12 10\nName = café\n\n\
    [Item]\n$Proto = wall_light\nHex = 3 4\nMultihexMesh = 4 4 \\\n 5 4\n";
const DUNGEON: &str = "# Café\n[dungeon_1.floor_0]\nwidth = 160\nheight = 96\n\n\
    [dungeon_1.map_1.chest_0]\nfloor = 0\nx = 40\ny = 48\n";

/// The name and text of a map of each format, and of each family of FOnline dialects.
pub fn maps() -> [(&'static str, String); 5] {
    [
        ("a.cub", format!("# Café\n{}\n", cub(HALL))),
        ("a.map", BOARD.into()),
        // These lie a folder down, because prototypes are sought from the folder above a map's.
        ("maps/classic.fomap", CLASSIC_FOMAP.into()),
        ("maps/keyed.fomap", KEYED_FOMAP.into()),
        ("dungeons.dat", DUNGEON.into()),
    ]
}
