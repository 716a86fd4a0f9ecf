//! A map's size and light.

use glam::{IVec2, IVec3};

use super::record::Record;
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};

/// The engine's own limit.
const MAX_SIDE: i32 = 10_000;

/// What nearly every map has, and a map that says nothing gets.
const USUAL_TIMES: [i32; 4] = [300, 600, 1140, 1380];
const USUAL_COLOURS: [[i32; 3]; 4] = [[18, 18, 53], [128, 128, 128], [103, 95, 86], [51, 40, 29]];

/// The boundary of the newest dialect: a rectangle on the game's screen, counted in hexes.
#[derive(Clone, Copy, Debug)]
pub struct ScrollArea {
    pub left: i64,
    pub top: i64,
    pub width: i64,
    pub height: i64,
    pub span: SourceSpan,
}

impl ScrollArea {
    /// How far inside each of the four sides a hex is; negative if it is outside.
    fn depths(self, hex: IVec2) -> [i64; 4] {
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
    pub times: [i32; 4],
    pub colours: [IVec3; 4],
    pub scroll_area: Option<ScrollArea>,
    pub has_script: bool,
    /// Every key and its value, as written.
    pub lines: Vec<(String, String)>,
}

impl Header {
    /// Nothing if the size is unusable, which has been reported.
    pub fn read(record: &Record<'_>, report: &mut Report) -> Option<Self> {
        let errors = report.error_count();
        let mut pair = |both: &str, x: &[&str], y: &[&str]| {
            record.numbers(&[both], report).map_or_else(
                || IVec2::new(record.number(x, report), record.number(y, report)),
                IVec2::from,
            )
        };
        let size = pair("Size", &["MaxHexX", "Width"], &["MaxHexY", "Height"]);
        let camera = pair("WorkHex", &["WorkHexX", "CenterX"], &["WorkHexY", "CenterY"]);
        if size.min_element() < 1 || size.max_element() > MAX_SIDE {
            let keys: &[&str] = if (1..=MAX_SIDE).contains(&size.x) {
                &["Size", "MaxHexY", "Height"]
            } else {
                &["Size", "MaxHexX", "Width"]
            };
            let fault = Diagnostic::error(
                Code::MapSize,
                format!(
                    "The map is {} x {} hexes, and each side must be 1 to {MAX_SIDE}",
                    size.x, size.y
                ),
            );
            if report.error_count() == errors {
                report
                    .add(fault.at(record.field(keys).map_or(record.span(), |field| field.span())));
            }
            return None;
        }

        let by_channel: Option<[i32; 12]> = record.numbers(&["DayColor"], report);
        let colours = std::array::from_fn(|index| {
            let own = record.numbers(&[&format!("DayColor{index}")], report);
            let shared =
                by_channel.map(|numbers| [0, 4, 8].map(|channel| numbers[channel + index]));
            IVec3::from(own.or(shared).unwrap_or(USUAL_COLOURS[index]))
                .clamp(IVec3::ZERO, IVec3::splat(255))
        });
        let scroll_area =
            record.numbers(&["ScrollAxialArea"], report).filter(|&area| area != [0; 4]);
        let spaced = |value: &str| {
            let words = value.split_whitespace().filter(|&word| word != "\\");
            words.take(1000).collect::<Vec<_>>().join(" ")
        };
        Some(Self {
            span: record.span(),
            version: record.number(&["Version"], report),
            size,
            camera: camera.clamp(IVec2::ZERO, size - 1),
            time: record.number(&["Time", "CurDayTime", "FixedDayTime"], report),
            times: record
                .numbers(&["DayColorTime", "DayTime"], report)
                .unwrap_or(USUAL_TIMES)
                .map(|time| time.clamp(0, 1440)),
            colours,
            scroll_area: scroll_area.zip(record.field(&["ScrollAxialArea"])).map(
                |(area, field)| {
                    let [left, top, width, height] = area.map(i64::from);
                    ScrollArea { left, top, width, height, span: field.span() }
                },
            ),
            has_script: record.name_in(&["ScriptModule", "InitScript"]).is_some(),
            lines: record
                .fields
                .iter()
                .take(200)
                .map(|field| (field.key.to_owned(), spaced(field.value)))
                .collect(),
        })
    }
}
