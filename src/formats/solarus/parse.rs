//! Reads the groups of `dungeons.dat` as dungeons, floors and markers.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use glam::IVec2;

use super::groups::{self, Group};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, excerpt};
use crate::world::ActorKind;

pub const DUNGEONS: RangeInclusive<i32> = 1..=20;
pub const FLOORS: RangeInclusive<i32> = -16..=15;

/// The floor of a room that is on no minimap.
const SECRET_FLOOR: i32 = -99;

/// In game pixels. The largest real floor is about 3,100 wide.
const MAX_SIDE: i32 = 16_000;

#[derive(Clone, Debug)]
pub struct Dungeon {
    pub number: i32,
    /// By number. There is at least one.
    pub floors: BTreeMap<i32, FloorGroup>,
    pub markers: Vec<Marker>,
}

/// What the file says of a floor.
#[derive(Clone, Copy, Debug)]
pub struct FloorGroup {
    /// In game pixels.
    pub size: IVec2,
    pub span: SourceSpan,
}

/// A chest or a boss.
#[derive(Clone, Debug)]
pub struct Marker {
    pub group: String,
    pub span: SourceSpan,
    pub kind: ActorKind,
    pub floor: i32,
    /// In game pixels.
    pub position: IVec2,
    /// The variable that stores its state.
    pub save: Option<String>,
}

/// What a group's name says that it is.
enum Subject {
    Floor(i64),
    Marker { is_boss: bool },
}

fn subject(name: &str) -> Option<(i64, Subject)> {
    let parts: Vec<&str> = name.splitn(4, '.').collect();
    let numbered =
        |part: &str, word: &str| part.strip_prefix(word)?.strip_prefix('_')?.parse::<i64>().ok();
    let is = |part: &str, word: &str| part == word || numbered(part, word).is_some();
    let subject = match parts[1..] {
        [floor] => Subject::Floor(numbered(floor, "floor")?),
        [map, thing] if is(map, "map") && (is(thing, "boss") || is(thing, "chest")) => {
            Subject::Marker { is_boss: is(thing, "boss") }
        }
        _ => return None,
    };
    Some((numbered(parts[0], "dungeon")?, subject))
}

/// The dungeons in the order of their numbers; nothing if there is none to play.
pub fn dungeons(text: &Text, report: &mut Report) -> Option<Vec<Dungeon>> {
    let (groups, strays) = groups::read(text, report)?;
    if !groups.iter().any(|group| group.name.starts_with("dungeon_")) {
        let fault = match groups.first().map(|group| group.span).or(strays.first().copied()) {
            None => Diagnostic::error(Code::EmptyFile, "Empty map: there is nothing in the file"),
            span => {
                Diagnostic::error(Code::NotSolarus, "This is not a Solarus dungeon file").at(span)
            }
        };
        report.add(fault.help("dungeons.dat has groups like [dungeon_1.floor_0]"));
        return None;
    }
    for span in strays {
        report.add(
            Diagnostic::error(Code::BadLine, "This line is not `[group]` or `key = value`")
                .at(span),
        );
    }

    let mut drafts: BTreeMap<i32, Draft> = BTreeMap::new();
    for group in &groups {
        let within = |number: i64, range: RangeInclusive<i32>, what: &str, report: &mut Report| {
            let number = i32::try_from(number).ok().filter(|number| range.contains(number));
            if number.is_none() {
                let message =
                    format!("A {what}'s number must be from {} to {}", range.start(), range.end());
                report.add(Diagnostic::error(Code::OutOfRange, message).at(group.span));
            }
            number
        };
        let Some((dungeon, subject)) = subject(&group.name) else {
            if group.name.starts_with("dungeon") {
                let fault = Diagnostic::warning(
                    Code::UnknownGroup,
                    format!("[{}] is ignored", excerpt(&group.name)),
                )
                .at(group.span);
                report.warn(fault.help("groups are [dungeon_D.floor_F], [dungeon_D.map_M.chest_N] and [dungeon_D.map_M.boss_N]"));
            }
            continue;
        };
        let Some(dungeon) = within(dungeon, DUNGEONS, "dungeon", report) else { continue };
        let draft = drafts.entry(dungeon).or_default();
        match subject {
            Subject::Floor(floor) => draft
                .floors
                .extend(within(floor, FLOORS, "floor", report).map(|floor| (floor, group))),
            Subject::Marker { is_boss } => {
                draft.markers.extend(marker(group, is_boss, report).map(|marker| (marker, group)))
            }
        }
    }
    check_variables(drafts.values().flat_map(|draft| &draft.markers), report);
    let dungeons: Vec<Dungeon> =
        drafts.into_iter().filter_map(|(number, draft)| draft.finish(number, report)).collect();
    if dungeons.is_empty() && report.error_count() == 0 {
        report.add(
            Diagnostic::error(Code::NoMap, "The file declares no floor")
                .help("add a group like [dungeon_1.floor_0], with width and height"),
        );
    }
    (!dungeons.is_empty()).then_some(dungeons)
}

fn marker(group: &Group<'_>, is_boss: bool, report: &mut Report) -> Option<Marker> {
    check_keys(group, &["floor", "x", "y", "big", "save", "savegameindex"], report);
    let floors =
        if group.values.get("floor").is_some_and(|&(value, _)| value.parse() == Ok(SECRET_FLOOR)) {
            SECRET_FLOOR..=0
        } else {
            FLOORS
        };
    let floor = group.number("floor", floors, report);
    let [x, y, big] = ["x", "y", "big"].map(|key| {
        group.number(key, -1_000_000..=1_000_000, report).map(Option::unwrap_or_default)
    });
    let save = ["save", "savegameindex"]
        .iter()
        .find_map(|&key| group.values.get(key))
        .map(|&(value, _)| value);
    Some(Marker {
        group: group.name.clone(),
        span: group.span,
        kind: match (is_boss, big.ok()? != 0) {
            (false, false) => ActorKind::Chest,
            (false, true) => ActorKind::BigChest,
            (true, false) => ActorKind::Lizard,
            (true, true) => ActorKind::Golem,
        },
        floor: floor.ok()?.unwrap_or_default(),
        position: IVec2::new(x.ok()?, y.ok()?),
        save: save.filter(|&value| !value.is_empty() && value != "-1").map(str::to_owned),
    })
}

fn check_keys(group: &Group<'_>, known: &[&str], report: &mut Report) {
    for key in group.values.keys().filter(|key| !known.contains(&key.as_str())) {
        let fault =
            Diagnostic::warning(Code::UnknownKey, format!("The key `{}` is ignored", excerpt(key)))
                .at(group.span_of(key));
        report.warn(
            fault.help(format!("the keys here are {}", known[..known.len().min(5)].join(", "))),
        );
    }
}

fn check_variables<'a>(
    markers: impl Iterator<Item = &'a (Marker, &'a Group<'a>)>,
    report: &mut Report,
) {
    let mut users: HashMap<&str, SourceSpan> = HashMap::new();
    for (variable, span) in
        markers.filter_map(|(marker, group)| Some((marker.save.as_deref()?, group.span_of("save"))))
    {
        if let Some(other) = users.insert(variable, span) {
            let fault = Diagnostic::warning(
                Code::DuplicateSave,
                format!("The save variable {} is used twice", excerpt(variable)),
            );
            report.warn(
                fault
                    .at(span)
                    .also(other, "and here")
                    .help("dealing with one of them would count for both"),
            );
        }
    }
}

/// The groups of one dungeon. Floors may come after the markers on them, so nothing is settled
/// until the whole file is read.
#[derive(Default)]
struct Draft<'a> {
    floors: BTreeMap<i32, &'a Group<'a>>,
    markers: Vec<(Marker, &'a Group<'a>)>,
}

impl Draft<'_> {
    fn finish(self, number: i32, report: &mut Report) -> Option<Dungeon> {
        let floors = self.sizes(report);
        let mut markers = Vec::new();
        let example = floors.values().next().map_or(IVec2::new(1040, 696), |floor| floor.size);
        for (mut marker, group) in self.markers {
            if let Some(&FloorGroup { size, .. }) = floors.get(&marker.floor) {
                let inside = marker.position.clamp(IVec2::ZERO, size - 1);
                if inside != marker.position {
                    let message = format!(
                        "{},{} is outside the floor's {} x {}",
                        marker.position.x, marker.position.y, size.x, size.y
                    );
                    let span = group.span_of(if inside.x == marker.position.x { "y" } else { "x" });
                    report.warn(
                        Diagnostic::warning(Code::OffMap, message)
                            .at(span)
                            .help("it is put at the edge"),
                    );
                    marker.position = inside;
                }
            } else if marker.floor != SECRET_FLOOR && !self.floors.contains_key(&marker.floor) {
                let fault = Diagnostic::error(
                    Code::UndeclaredFloor,
                    format!("Dungeon {number} has no floor {}", marker.floor),
                );
                let group_to_add = format!(
                    "[dungeon_{number}.floor_{}]\nwidth = {}\nheight = {}",
                    marker.floor, example.x, example.y
                );
                report.add(
                    fault
                        .at(group.span_of("floor"))
                        .help(format!("add this group, with the floor's size:\n{group_to_add}")),
                );
            }
            markers.push(marker);
        }
        (!floors.is_empty()).then_some(Dungeon { number, floors, markers })
    }

    /// A side that a floor lacks is borrowed from the nearest floor that has it.
    fn sizes(&self, report: &mut Report) -> BTreeMap<i32, FloorGroup> {
        const KEYS: [&str; 2] = ["width", "height"];
        let stated: Vec<_> = self
            .floors
            .iter()
            .map(|(&floor, group)| (floor, KEYS.map(|key| group.number(key, 1..=MAX_SIDE, report))))
            .collect();
        let mut sizes = BTreeMap::new();
        for ((floor, own), group) in stated.iter().zip(self.floors.values()) {
            check_keys(group, &KEYS, report);
            let [width, height] = [0, 1].map(|axis| {
                let others = stated
                    .iter()
                    .filter_map(|(other, sides)| Some(((other - floor).abs(), sides[axis].ok()??)));
                let side = others.min().map(|(_, side)| side);
                if own[axis] == Ok(None) {
                    let message = format!("Floor {floor} has no {}", KEYS[axis]);
                    report.warn(
                        match side {
                            Some(side) => Diagnostic::warning(Code::MissingSize, message)
                                .help(format!("another floor's, {side}, is used")),
                            None => Diagnostic::error(Code::MissingSize, message)
                                .help(format!("add `{} =` and its size in pixels", KEYS[axis])),
                        }
                        .at(group.span),
                    );
                }
                side
            });
            sizes.extend(
                width
                    .zip(height)
                    .map(|size| (*floor, FloorGroup { size: size.into(), span: group.span })),
            );
        }
        sizes
    }
}
