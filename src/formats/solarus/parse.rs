//! Reads the groups of `dungeons.dat` as dungeons, floors and markers.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use glam::IVec2;

use super::focus::Focus;
use super::groups::{self, Group};
use crate::diagnostic::{Code, Diagnostic, Report, SourceSpan};
use crate::text::{Text, excerpt};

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
    pub kind: MarkerKind,
    pub floor: i32,
    /// In game pixels.
    pub position: IVec2,
    /// The variable that stores its state.
    pub save: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    Chest,
    BigChest,
    Miniboss,
    Boss,
}

impl MarkerKind {
    /// Whether it is a boss of either rank.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Miniboss | Self::Boss)
    }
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

/// The dungeon that a group is about, even if the rest of its name means nothing.
fn owner(group: &Group<'_>) -> Option<i32> {
    group.name.split('.').next()?.strip_prefix("dungeon_")?.parse().ok()
}

/// Reports a warning about a group. One that belongs to no dungeon concerns them all.
fn warn(group: &Group<'_>, fault: Diagnostic, focus: Focus, report: &mut Report) {
    focus.warn(owner(group).unwrap_or(focus.dungeon()), fault, report);
}

/// The dungeons in the order of their numbers, and the one in focus, which is the first if none is
/// `chosen`. Nothing if there is none to play.
pub fn dungeons(
    text: &Text,
    chosen: Option<i32>,
    report: &mut Report,
) -> Option<(Vec<Dungeon>, Focus)> {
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

    let is_floor =
        |group: &&Group<'_>| matches!(subject(&group.name), Some((_, Subject::Floor(_))));
    let first = groups.iter().filter(is_floor).filter_map(owner).min();
    let focus = chosen.map_or(Focus::First(first.unwrap_or_default()), Focus::Chosen);
    let drafts = drafts(&groups, focus, report);
    check_variables(drafts.values().flat_map(|draft| &draft.markers), focus, report);
    let finish = |(number, draft): (i32, Draft<'_>)| draft.finish(number, focus, report);
    let dungeons: Vec<Dungeon> = drafts.into_iter().filter_map(finish).collect();
    if dungeons.is_empty() && report.error_count() == 0 {
        report.add(
            Diagnostic::error(Code::NoMap, "The file declares no floor")
                .help("add a group like [dungeon_1.floor_0], with width and height"),
        );
    }
    (!dungeons.is_empty()).then_some((dungeons, focus))
}

/// Sorts the groups by dungeon.
fn drafts<'a>(
    groups: &'a [Group<'a>],
    focus: Focus,
    report: &mut Report,
) -> BTreeMap<i32, Draft<'a>> {
    let mut drafts: BTreeMap<i32, Draft> = BTreeMap::new();
    for group in groups {
        check_repeats(group, focus, report);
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
                let help = "groups are [dungeon_D.floor_F], [dungeon_D.map_M.chest_N] and [dungeon_D.map_M.boss_N]";
                warn(group, fault.help(help), focus, report);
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
                check_keys(
                    group,
                    &["floor", "x", "y", "big", "save", "savegameindex"],
                    focus,
                    report,
                );
                draft.markers.extend(marker(group, is_boss, report).map(|marker| (marker, group)))
            }
        }
    }
    drafts
}

fn marker(group: &Group<'_>, is_boss: bool, report: &mut Report) -> Option<Marker> {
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
            (false, false) => MarkerKind::Chest,
            (false, true) => MarkerKind::BigChest,
            (true, false) => MarkerKind::Miniboss,
            (true, true) => MarkerKind::Boss,
        },
        floor: floor.ok()?.unwrap_or_default(),
        position: IVec2::new(x.ok()?, y.ok()?),
        save: save.filter(|&value| !value.is_empty() && value != "-1").map(str::to_owned),
    })
}

fn check_repeats(group: &Group<'_>, focus: Focus, report: &mut Report) {
    for &span in &group.repeats {
        let message = format!("[{}] is given twice", excerpt(&group.name));
        let fault = Diagnostic::warning(Code::DuplicateGroup, message)
            .at(span)
            .also(group.span, "first here")
            .help("they are merged, and the later values win");
        warn(group, fault, focus, report);
    }
}

fn check_keys(group: &Group<'_>, known: &[&str], focus: Focus, report: &mut Report) {
    for key in group.values.keys().filter(|key| !known.contains(&key.as_str())) {
        let fault =
            Diagnostic::warning(Code::UnknownKey, format!("The key `{}` is ignored", excerpt(key)))
                .at(group.span_of(key))
                .help(format!("the keys here are {}", known[..known.len().min(5)].join(", ")));
        warn(group, fault, focus, report);
    }
}

/// A variable that two dungeons share concerns both.
fn check_variables<'a>(
    markers: impl Iterator<Item = &'a (Marker, &'a Group<'a>)>,
    focus: Focus,
    report: &mut Report,
) {
    let mut users: HashMap<&str, &Group<'_>> = HashMap::new();
    for (variable, group) in
        markers.filter_map(|(marker, group)| Some((marker.save.as_deref()?, *group)))
    {
        if let Some(other) = users.insert(variable, group) {
            let message = format!("The save variable {} is used twice", excerpt(variable));
            let fault = Diagnostic::warning(Code::DuplicateSave, message)
                .at(group.span_of("save"))
                .also(other.span_of("save"), "and here")
                .help("dealing with one of them would count for both");
            let concerned = if owner(other) == Some(focus.dungeon()) { other } else { group };
            warn(concerned, fault, focus, report);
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
    fn finish(self, number: i32, focus: Focus, report: &mut Report) -> Option<Dungeon> {
        let floors = self.sizes(focus, report);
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
                    let fault = Diagnostic::warning(Code::OffMap, message).at(span);
                    warn(group, fault.help("it is put at the edge"), focus, report);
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
    fn sizes(&self, focus: Focus, report: &mut Report) -> BTreeMap<i32, FloorGroup> {
        const KEYS: [&str; 2] = ["width", "height"];
        let stated: Vec<_> = self
            .floors
            .iter()
            .map(|(&floor, group)| (floor, KEYS.map(|key| group.number(key, 1..=MAX_SIDE, report))))
            .collect();
        let mut sizes = BTreeMap::new();
        for ((floor, own), group) in stated.iter().zip(self.floors.values()) {
            check_keys(group, &KEYS, focus, report);
            let [width, height] = [0, 1].map(|axis| {
                let others = stated
                    .iter()
                    .filter_map(|(other, sides)| Some(((other - floor).abs(), sides[axis].ok()??)));
                let side = others.min().map(|(_, side)| side);
                if own[axis] == Ok(None) {
                    let message = format!("Floor {floor} has no {}", KEYS[axis]);
                    match side {
                        Some(side) => {
                            let fault = Diagnostic::warning(Code::MissingSize, message)
                                .help(format!("another floor's, {side}, is used"));
                            warn(group, fault.at(group.span), focus, report);
                        }
                        None => report.warn(
                            Diagnostic::error(Code::MissingSize, message)
                                .help(format!("add `{} =` and its size in pixels", KEYS[axis]))
                                .at(group.span),
                        ),
                    }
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
