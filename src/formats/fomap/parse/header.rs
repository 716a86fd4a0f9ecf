//! A map's size and light.

use glam::{IVec2, IVec3};

use super::super::hex::Bounds;
use super::record::{Field, Record};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};

/// The engine's own limit.
const MAX_SIDE: i32 = 10_000;

/// The most keys of a header that `info` shows, and the most words of each.
const MAX_SHOWN_KEYS: usize = 200;
const MAX_SHOWN_WORDS: usize = 1000;

const MINUTES_IN_DAY: i32 = 24 * 60;

/// What nearly every map has, and a map that says nothing gets.
const USUAL_TIMES: [i32; 4] = [300, 600, 1140, 1380];
const USUAL_COLOURS: [[i32; 3]; 4] = [[18, 18, 53], [128, 128, 128], [103, 95, 86], [51, 40, 29]];

/// The boundary of the newest dialect: a rectangle on the game's screen, counted in hexes.
#[derive(Clone, Copy, Debug)]
pub struct ScrollArea {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
    pub span: SourceSpan,
}

impl ScrollArea {
    /// Four zeros mean that the map has none.
    fn read(record: &Record<'_>, report: &mut Report) -> Option<Self> {
        let keys = &["ScrollAxialArea"];
        let area = record.numbers(keys, report).filter(|&area| area != [0; 4])?;
        let [left, top, width, height] = area.map(i64::from);
        Some(Self { left, top, width, height, span: record.field(keys)?.span() })
    }

    /// How far inside each of the four sides a hex is; negative if it is outside.
    fn depths(self, hex: IVec2) -> [i64; 4] {
        // The grid lies aslant on the screen, so each of the screen's axes mixes x and y.
        let [across, down] = [hex.y - 2 * hex.x + hex.x / 2, hex.y + hex.x / 2].map(i64::from);
        let (across, down) = (across - self.left, down - self.top);
        [across, self.width - across, down, self.height - down]
    }

    pub fn contains(self, hex: IVec2) -> bool {
        self.depths(hex).into_iter().all(|depth| depth > 0)
    }

    /// Whether a hex is within one of the line of a side.
    pub fn blocks(self, hex: IVec2) -> bool {
        self.depths(hex).into_iter().any(|depth| depth.abs() <= 1)
    }
}

#[derive(Clone, Debug)]
pub struct Header {
    pub span: SourceSpan,
    pub version: i32,
    /// In hexes.
    pub size: IVec2,
    /// The hex that the editor was looking at.
    pub camera: IVec2,
    /// Minutes after midnight; below 0 to follow the clock.
    pub time: i32,
    /// The minutes of the day at which the light has each of the `colours`.
    pub times: [i32; 4],
    pub colours: [IVec3; 4],
    pub scroll_area: Option<ScrollArea>,
    pub has_script: bool,
    /// Every key and its value, as written.
    pub lines: Vec<(String, String)>,
}

impl Header {
    /// All of the map's hexes.
    pub fn bounds(&self) -> Bounds {
        Bounds { first: IVec2::ZERO, last: self.size - 1 }
    }

    /// Nothing if the size is unusable, which has been reported.
    pub fn read(record: &Record<'_>, report: &mut Report) -> Option<Self> {
        let errors = report.error_count();
        let size = record.pair("Size", &["MaxHexX", "Width"], &["MaxHexY", "Height"], report);
        let camera =
            record.pair("WorkHex", &["WorkHexX", "CenterX"], &["WorkHexY", "CenterY"], report);
        if size.min_element() < 1 || size.max_element() > MAX_SIDE {
            // A side that is not a number reads as 0, and has been reported already.
            if report.error_count() == errors {
                report.add(size_fault(record, size));
            }
            return None;
        }
        let times = record.numbers(&["DayColorTime", "DayTime"], report).unwrap_or(USUAL_TIMES);
        Some(Self {
            span: record.span(),
            version: record.number(&["Version"], report),
            size,
            camera: camera.clamp(IVec2::ZERO, size - 1),
            time: record.number(&["Time", "CurDayTime", "FixedDayTime"], report),
            times: times.map(|time| time.clamp(0, MINUTES_IN_DAY)),
            colours: day_colours(record, report),
            scroll_area: ScrollArea::read(record, report),
            has_script: record.nonempty_field(&["ScriptModule", "InitScript"]).is_some(),
            lines: record.fields.iter().take(MAX_SHOWN_KEYS).map(on_one_line).collect(),
        })
    }
}

fn size_fault(record: &Record<'_>, IVec2 { x, y }: IVec2) -> Diagnostic {
    let keys = match x {
        1..=MAX_SIDE => ["Size", "MaxHexY", "Height"],
        _ => ["Size", "MaxHexX", "Width"],
    };
    let span = record.field(&keys).map_or(record.span(), Field::span);
    let message = format!("The map is {x} x {y} hexes, and each side must be 1 to {MAX_SIDE}");
    Diagnostic::error(Code::MapSize, message).at(span)
}

/// From `DayColor0` to `DayColor3`, or else from `DayColor`: four reds, four greens and four blues.
fn day_colours(record: &Record<'_>, report: &mut Report) -> [IVec3; 4] {
    let by_channel: Option<[i32; 12]> = record.numbers(&["DayColor"], report);
    std::array::from_fn(|index| {
        let own = record.numbers(&[&format!("DayColor{index}")], report);
        let shared = by_channel.map(|numbers| [0, 4, 8].map(|channel| numbers[channel + index]));
        let colour = own.or(shared).unwrap_or(USUAL_COLOURS[index]);
        IVec3::from(colour).clamp(IVec3::ZERO, IVec3::splat(255))
    })
}

/// A key, and its value without the backslashes that continue it.
fn on_one_line(field: &Field<'_>) -> (String, String) {
    let words = field.value.split_whitespace().filter(|&word| word != "\\");
    (field.key.to_owned(), Vec::from_iter(words.take(MAX_SHOWN_WORDS)).join(" "))
}
