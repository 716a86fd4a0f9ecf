//! The stable names of faults. Scripts rely on them, so one is never renamed or removed.

use std::str::FromStr;

macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        /// A kind of fault.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in messages, JSON, `--allow` and `--deny`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    FileExtension = "file-extension",
    FileName = "file-name",
    FileUnreadable = "file-unreadable",
    EmptyFile = "empty-file",
    NotText = "not-text",
    TooLarge = "too-large",

    NoMap = "no-map",
    MapOpen = "map-open",
    MapOpenUnreachable = "map-open-unreachable",
    DiagonalGap = "diagonal-gap",
    MissingIdentifier = "missing-identifier",
    DuplicateIdentifier = "duplicate-identifier",
    UnknownIdentifier = "unknown-identifier",
    NoPlayer = "no-player",
    MultiplePlayers = "multiple-players",
    MapCharacter = "map-character",
    ColourRange = "colour-range",
    ColourSyntax = "colour-syntax",
    MissingValue = "missing-value",
    MapNotLast = "map-not-last",
    TextureNotFound = "texture-not-found",
    TextureCorrupt = "texture-corrupt",
    TextureExtension = "texture-extension",
    TextureAmbiguous = "texture-ambiguous",
    TextureColour = "texture-colour",
    TextureMinilibx = "texture-minilibx",
    FloorCeilingTexture = "floor-ceiling-texture",
    Resolution = "resolution",
    Definition = "definition",
    Bom = "bom",
    Crlf = "crlf",
    Comment = "comment",
    TabInGrid = "tab-in-grid",
    BlankLineInMap = "blank-line-in-map",
    ClassicSize = "classic-size",
    ExitBroken = "exit-broken",
    Guess = "guess",
    GuessedClosed = "guessed-closed",

    NotMapExplorer = "not-map-explorer",
    UnknownTag = "unknown-tag",
    MissingTag = "missing-tag",
    DuplicateTag = "duplicate-tag",
    TagOrder = "tag-order",
    BoardSize = "board-size",
    BadSquare = "bad-square",
    OffBoard = "off-board",
    OriginalRejects = "original-rejects",
    NoFloor = "no-floor",
    SealedArea = "sealed-area",
    StartBlocked = "start-blocked",
    GoalUnreachable = "goal-unreachable",

    NotFomap = "not-fomap",
    BadLine = "bad-line",
    BadNumber = "bad-number",
    MapSize = "map-size",
    NoProtos = "no-protos",
    UnknownProto = "unknown-proto",
    OffMap = "off-map",
    NoEntrance = "no-entrance",
    EntranceBlocked = "entrance-blocked",
    ExitUnreachable = "exit-unreachable",
    NoExit = "no-exit",
    ExitPainted = "exit-painted",
    WallGap = "wall-gap",

    NotSolarus = "not-solarus",
    NoSuchDungeon = "no-such-dungeon",
    OutOfRange = "out-of-range",
    MissingSize = "missing-size",
    UndeclaredFloor = "undeclared-floor",
    DuplicateGroup = "duplicate-group",
    UnknownGroup = "unknown-group",
    UnknownKey = "unknown-key",
    DuplicateSave = "duplicate-save",
    NoPicture = "no-picture",
    UnusedPicture = "unused-picture",
    MarkerInWall = "marker-in-wall",
    AddedTeleporter = "added-teleporter",
}

impl Code {
    /// The original Cub3D's name for this fault, where it has one.
    pub fn classic(self) -> Option<&'static str> {
        Some(match self {
            Self::FileExtension => "ARGERROR3",
            Self::EmptyFile | Self::NoMap => "MAPERROR3",
            Self::MapOpen => "MAPERROR4",
            Self::MissingIdentifier => "MAPERROR10",
            Self::DuplicateIdentifier => "MAP_ARG_DUP",
            Self::NoPlayer | Self::MultiplePlayers | Self::MapCharacter => "SPOTERROR",
            Self::ColourRange => "RGBERROR2",
            _ => return None,
        })
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|code| code.name() == name);
        found.copied().ok_or_else(|| format!("no fault has the code `{name}`"))
    }
}
