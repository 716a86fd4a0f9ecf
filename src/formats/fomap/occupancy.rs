//! What stands on each hex.

use glam::IVec2;

use super::hex::{self, Bounds, Patch};
use super::parse::{Header, Object, Source};
use super::protos::{Proto, ProtoKind, Protos, Special};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Share;

/// The most hexes that are kept. A header may claim 100 million. Such a map is cropped to the part
/// that has something in it.
const MAX_HEXES: usize = 1_500_000;

/// The hexes that are kept around the contents of such a map.
const MARGIN: i32 = 24;

/// The most doors. Each becomes two segments of the level, which take far more memory than a hex.
const MAX_DOORS: usize = 100_000;

/// What is on a hex. Where several things are, the latest in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occupant {
    Nothing,
    Door,
    Boundary,
    /// A hidden blocker.
    Blocker,
    /// Blocking scenery, or an item.
    Prop,
    /// A hidden piece of wall.
    Filler,
    /// A wall that lets light through: a fence or a window.
    Masked,
    Wall,
}

impl Occupant {
    /// Whether it blocks with every door open.
    pub fn blocks(self) -> bool {
        self > Self::Door
    }

    /// Whether it is a piece of wall, hidden or not.
    pub fn is_wall(self) -> bool {
        self >= Self::Filler
    }
}

/// One object on one hex.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'a> {
    pub hex: IVec2,
    pub object: &'a Object<'a>,
    pub proto: &'a Proto,
    pub occupant: Occupant,
}

impl Placement<'_> {
    /// Passes `visit` its own hex and each other that it blocks, with what it puts there.
    pub fn each_hex(&self, mut visit: impl FnMut(IVec2, Occupant)) {
        let Self { mut hex, proto, occupant, .. } = *self;
        visit(hex, occupant);
        if proto.special == Some(Special::ScrollBlocker) {
            hex::neighbours(hex).into_iter().for_each(|next| visit(next, Occupant::Boundary));
        }
        if proto.kind.is_scenery() {
            return;
        }
        for line in &proto.block_lines {
            for _ in 0..line.steps {
                hex = hex::step(hex, line.direction.into());
                visit(hex, Occupant::Blocker);
            }
        }
    }
}

/// A map's objects, each joined to its prototype and put on its hexes.
#[derive(Debug)]
pub struct Occupancy<'a> {
    pub header: &'a Header,
    pub protos: &'a Protos,
    /// The whole map, unless that is too large; then its contents and a margin.
    pub hexes: Patch<Occupant>,
    /// In the file's order.
    pub placements: Vec<Placement<'a>>,
    /// Objects with no usable prototype, and the first hex of each. The engine drops them.
    pub unknown: Vec<(&'a Object<'a>, IVec2)>,
    /// Objects with a hex outside the map, and the first such hex of each.
    pub off_map: Vec<(&'a Object<'a>, IVec2)>,
}

impl<'a> Occupancy<'a> {
    pub fn new(source: &'a Source<'a>, protos: &'a Protos) -> Result<Self, Box<Diagnostic>> {
        let hexes = Patch::filled(bounds_to_keep(source)?, Occupant::Nothing);
        let mut occupancy = Self {
            header: &source.header,
            protos,
            hexes,
            placements: Vec::new(),
            unknown: Vec::new(),
            off_map: Vec::new(),
        };
        for object in &source.objects {
            occupancy.add(object);
        }
        if occupancy.door_count() > MAX_DOORS {
            let message = format!("The map has over {MAX_DOORS} doors");
            return Err(Box::new(Diagnostic::error(Code::TooLarge, message)));
        }
        if let Some(area) = source.header.scroll_area {
            for hex in occupancy.hexes.bounds.iter().filter(|&hex| area.blocks(hex)) {
                occupancy.occupy(hex, Occupant::Boundary);
            }
        }
        Ok(occupancy)
    }

    /// Refuses a map whose level would take more than its share of memory. A hex of an exit takes
    /// about twice as much as a door.
    pub fn check_share(&self, share: Share) -> Result<(), Box<Diagnostic>> {
        share.check(self.hexes.bounds.count().max(self.placements.len()), MAX_HEXES)?;
        share.check(self.door_count() + 2 * self.exits().count(), MAX_DOORS)
    }

    fn add(&mut self, object: &'a Object<'a>) {
        let whole = self.header.bounds();
        if let Some(&hex) = object.hexes.iter().find(|&&hex| !whole.contains(hex)) {
            self.off_map.push((object, hex));
        }
        let mut on_map = object.hexes.iter().copied().filter(|&hex| whole.contains(hex));
        let Some(proto) = self.protos.get(object.proto, object.is_scenery) else {
            self.unknown.extend(on_map.next().map(|hex| (object, hex)));
            return;
        };
        for hex in on_map {
            let placement = Placement { hex, object, proto, occupant: occupant(object, proto) };
            placement.each_hex(|hex, occupant| self.occupy(hex, occupant));
            self.placements.push(placement);
        }
    }

    fn occupy(&mut self, hex: IVec2, occupant: Occupant) {
        self.hexes.update(hex, |before| before.max(occupant));
    }

    /// Whether the hex is on the map and can be walked on.
    pub fn is_open(&self, hex: IVec2) -> bool {
        self.hexes.get(hex).is_some_and(|occupant| !occupant.blocks())
    }

    pub fn open_hexes(&self) -> impl Iterator<Item = IVec2> {
        self.hexes.bounds.iter().filter(|&hex| self.is_open(hex))
    }

    pub fn blocked_count(&self) -> usize {
        self.hexes.values().iter().filter(|occupant| occupant.blocks()).count()
    }

    pub fn door_count(&self) -> usize {
        self.placements.iter().filter(|placement| placement.proto.kind == ProtoKind::Door).count()
    }

    pub fn entrances(&self) -> impl Iterator<Item = &Placement<'a>> {
        self.placements
            .iter()
            .filter(|placement| placement.proto.special == Some(Special::Entrance))
    }

    /// Exit grids, painted or not, stairs and ladders.
    pub fn exits(&self) -> impl Iterator<Item = &Placement<'a>> {
        let is_exit = |proto: &Proto| match proto.special {
            Some(special) => matches!(special, Special::Exit | Special::PaintedExit),
            None => proto.kind == ProtoKind::Grid,
        };
        self.placements.iter().filter(move |placement| is_exit(placement.proto))
    }
}

fn bounds_to_keep(source: &Source<'_>) -> Result<Bounds, Box<Diagnostic>> {
    let whole = source.header.bounds();
    if whole.count() <= MAX_HEXES {
        return Ok(whole);
    }
    let objects = source.objects.iter().flat_map(|object| object.hexes.iter().copied());
    let mut contents =
        objects.chain(source.tiles.iter().map(|tile| tile.hex)).filter(|&hex| whole.contains(hex));
    let bounds = Bounds::around(contents.next().unwrap_or(source.header.camera), contents)
        .grown(MARGIN, whole);
    if bounds.count() > MAX_HEXES {
        let size = bounds.size();
        let fault = Diagnostic::error(
            Code::TooLarge,
            format!("The map's contents spread over {} x {} hexes", size.x, size.y),
        );
        return Err(Box::new(
            fault.at(source.header.span).help(format!("the limit is {MAX_HEXES} hexes")),
        ));
    }
    Ok(bounds)
}

/// What an object puts on its own hex. To be walked over, it must let shots through too.
fn occupant(object: &Object<'_>, proto: &Proto) -> Occupant {
    let (own, inherited) = (object.passes, proto.passes);
    let is_passable =
        own.walkers.unwrap_or(inherited.walkers) && own.shots.unwrap_or(inherited.shots);
    match (proto.kind, proto.special) {
        (_, Some(Special::Entrance)) => Occupant::Nothing,
        (ProtoKind::Door, _) => Occupant::Door,
        (_, Some(Special::ScrollBlocker)) => Occupant::Boundary,
        _ if is_passable => Occupant::Nothing,
        (_, Some(Special::WallFiller)) => Occupant::Filler,
        (_, Some(_)) => Occupant::Blocker,
        (ProtoKind::Wall, _) if own.light.unwrap_or(inherited.light) => Occupant::Masked,
        (ProtoKind::Wall, _) => Occupant::Wall,
        _ if proto.is_hidden => Occupant::Blocker,
        _ => Occupant::Prop,
    }
}
