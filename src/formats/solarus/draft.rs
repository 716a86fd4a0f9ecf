//! Reads the keys of one dungeon's groups, as floors and markers.

use std::collections::BTreeMap;

use glam::IVec2;

use super::dungeon::{Dungeon, FLOORS, FloorGroup, Marker, MarkerKind};
use super::focus::Focus;
use super::groups::Group;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::text::excerpt;

const FLOOR_KEYS: [&str; 2] = ["width", "height"];
const MARKER_KEYS: [&str; 5] = ["floor", "x", "y", "big", "save"];

/// Another name for `save`. It is read, but not suggested.
const OTHER_SAVE_KEY: &str = "savegameindex";

/// The floor of a room that is on no minimap.
const SECRET_FLOOR: i32 = -99;

/// In game pixels. The largest real floor is about 3,100 wide.
const MAX_SIDE: i32 = 16_000;

/// The size that advice suggests for a floor, if the dungeon has no other to go by.
const TYPICAL_SIZE: IVec2 = IVec2::new(1040, 696);

/// The groups of one dungeon. Floors may come after the markers on them, so nothing is settled
/// until the whole file is read.
#[derive(Default)]
pub struct Draft<'a> {
    floors: BTreeMap<i32, &'a Group<'a>>,
    markers: Vec<(Marker, &'a Group<'a>)>,
}

impl<'a> Draft<'a> {
    pub fn add_floor(&mut self, number: i32, group: &'a Group<'a>) {
        self.floors.insert(number, group);
    }

    pub fn add_marker(
        &mut self,
        group: &'a Group<'a>,
        is_boss: bool,
        focus: Focus,
        report: &mut Report,
    ) {
        for key in group.other_keys(&MARKER_KEYS).filter(|&key| key != OTHER_SAVE_KEY) {
            focus.warn_about(group, unknown_key(group, key, &MARKER_KEYS), report);
        }
        self.markers.extend(marker(group, is_boss, report).map(|marker| (marker, group)));
    }

    /// The save variables of its markers, each with its group.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Group<'_>)> {
        self.markers.iter().filter_map(|(marker, group)| Some((marker.save.as_deref()?, *group)))
    }

    /// Nothing if no floor has a size.
    pub fn finish(self, number: i32, focus: Focus, report: &mut Report) -> Option<Dungeon> {
        let floors = self.sizes(focus, report);
        let example = floors.values().next().map_or(TYPICAL_SIZE, |floor| floor.size);
        let mut markers = Vec::new();
        for (mut marker, group) in self.markers {
            if let Some(floor) = floors.get(&marker.floor) {
                if let Some(fault) = move_inside(&mut marker, floor.size, group) {
                    focus.warn_about(group, fault, report);
                }
            } else if marker.floor != SECRET_FLOOR && !self.floors.contains_key(&marker.floor) {
                let fault = undeclared_floor(number, marker.floor, example);
                report.add(fault.at(group.span_of("floor")));
            }
            markers.push(marker);
        }
        (!floors.is_empty()).then_some(Dungeon { number, floors, markers })
    }

    /// A side that a floor lacks, or has wrong, is borrowed from the nearest floor that has it.
    fn sizes(&self, focus: Focus, report: &mut Report) -> BTreeMap<i32, FloorGroup> {
        let mut stated = Vec::new();
        for (&floor, group) in &self.floors {
            let sides =
                FLOOR_KEYS.map(|key| group.number(key, 1..=MAX_SIDE, report).ok().flatten());
            stated.push((floor, sides));
        }
        let nearest = |floor: i32, axis: usize| {
            let known = stated.iter().filter_map(|&(other, sides)| Some((other, sides[axis]?)));
            known.min_by_key(|&(other, side)| (other.abs_diff(floor), side)).map(|(_, side)| side)
        };

        let mut sizes = BTreeMap::new();
        for (&floor, group) in &self.floors {
            for key in group.other_keys(&FLOOR_KEYS) {
                focus.warn_about(group, unknown_key(group, key, &FLOOR_KEYS), report);
            }
            let sides = [0, 1].map(|axis| nearest(floor, axis));
            for (key, side) in FLOOR_KEYS.into_iter().zip(sides) {
                if group.value(key).is_none() {
                    report_missing_side(floor, key, side, group, focus, report);
                }
            }
            if let [Some(width), Some(height)] = sides {
                sizes.insert(
                    floor,
                    FloorGroup { size: IVec2::new(width, height), span: group.span },
                );
            }
        }
        sizes
    }
}

/// Nothing if any of its numbers is wrong. They are all reported, and one that is absent is 0.
fn marker(group: &Group<'_>, is_boss: bool, report: &mut Report) -> Option<Marker> {
    let is_secret = group.value("floor").is_some_and(|value| value.parse() == Ok(SECRET_FLOOR));
    let floor =
        if is_secret { Ok(Some(SECRET_FLOOR)) } else { group.number("floor", FLOORS, report) };
    let [x, y, big] =
        ["x", "y", "big"].map(|key| group.number(key, -1_000_000..=1_000_000, report));
    let [floor, x, y, big] = [floor, x, y, big].map(|it| it.ok().map(Option::unwrap_or_default));
    let save = group.value("save").or(group.value(OTHER_SAVE_KEY));
    Some(Marker {
        group: group.name.clone(),
        span: group.span,
        kind: match (is_boss, big? != 0) {
            (false, false) => MarkerKind::Chest,
            (false, true) => MarkerKind::BigChest,
            (true, false) => MarkerKind::Miniboss,
            (true, true) => MarkerKind::Boss,
        },
        floor: floor?,
        position: IVec2::new(x?, y?),
        save: save.filter(|&value| !value.is_empty() && value != "-1").map(str::to_owned),
    })
}

/// Moves a marker that is beyond a floor of this `size` to its edge, and returns the warning.
fn move_inside(marker: &mut Marker, size: IVec2, group: &Group<'_>) -> Option<Diagnostic> {
    let stated = marker.position;
    marker.position = stated.clamp(IVec2::ZERO, size - 1);
    (marker.position != stated).then(|| {
        let message =
            format!("{},{} is outside the floor's {} x {}", stated.x, stated.y, size.x, size.y);
        let span = group.span_of(if marker.position.x == stated.x { "y" } else { "x" });
        Diagnostic::warning(Code::OffMap, message).at(span).help("it is put at the edge")
    })
}

fn undeclared_floor(dungeon: i32, floor: i32, IVec2 { x: width, y: height }: IVec2) -> Diagnostic {
    let group = format!("[dungeon_{dungeon}.floor_{floor}]\nwidth = {width}\nheight = {height}");
    Diagnostic::error(Code::UndeclaredFloor, format!("Dungeon {dungeon} has no floor {floor}"))
        .help(format!("add this group, with the floor's size:\n{group}"))
}

fn unknown_key(group: &Group<'_>, key: &str, known: &[&str]) -> Diagnostic {
    Diagnostic::warning(Code::UnknownKey, format!("The key `{}` is ignored", excerpt(key)))
        .at(group.span_of(key))
        .help(format!("the keys here are {}", known.join(", ")))
}

/// It is only a warning if a side could be `borrowed`.
fn report_missing_side(
    floor: i32,
    key: &str,
    borrowed: Option<i32>,
    group: &Group<'_>,
    focus: Focus,
    report: &mut Report,
) {
    let message = format!("Floor {floor} has no {key}");
    if let Some(side) = borrowed {
        let fault = Diagnostic::warning(Code::MissingSize, message).at(group.span);
        focus.warn_about(group, fault.help(format!("another floor's, {side}, is used")), report);
    } else {
        let fault = Diagnostic::error(Code::MissingSize, message).at(group.span);
        report.warn(fault.help(format!("add `{key} =` and its size in pixels")));
    }
}
