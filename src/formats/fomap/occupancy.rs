//! What stands on each hex.

use glam::IVec2;

use super::hex::{self, Bounds, Patch};
use super::parse::{Header, Object, Source};
use super::protos::{Proto, ProtoKind, Protos, Special};
use crate::diagnostic::{Code, Diagnostic};

/// The most hexes that are kept. A header may claim 100 million. Such a map is cropped to the part
/// that has something in it.
const MAX_HEXES: usize = 1_500_000;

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
        let lines =
            proto.block_lines.chunks_exact(2).take_while(|line| line[0] <= 5 && line[1] > 0);
        for line in lines.filter(|_| !proto.kind.is_scenery()) {
            for _ in 0..line[1] {
                hex = hex::step(hex, line[0].into());
                visit(hex, Occupant::Blocker);
            }
        }
    }
}

#[derive(Debug)]
pub struct Occupancy<'a> {
    pub header: &'a Header,
    pub protos: &'a Protos,
    /// The whole map, unless that is too large; then its contents and a margin.
    pub hexes: Patch<Occupant>,
    /// In the file's order.
    pub placements: Vec<Placement<'a>>,
    /// Objects that the engine would drop, with the first hex of each.
    pub unknown: Vec<(&'a Object<'a>, IVec2)>,
    pub off_map: Vec<(&'a Object<'a>, IVec2)>,
}

impl<'a> Occupancy<'a> {
    pub fn new(source: &'a Source<'a>, protos: &'a Protos) -> Result<Self, Box<Diagnostic>> {
        let whole = Bounds::of_size(source.header.size);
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
            occupancy.off_map.extend(
                object.hexes.iter().find(|&&hex| !whole.contains(hex)).map(|&hex| (object, hex)),
            );
            let mut on_map = object.hexes.iter().copied().filter(|&hex| whole.contains(hex));
            match protos.get(object.proto, object.is_scenery) {
                Some(proto) => on_map.for_each(|hex| {
                    occupancy.place(Placement {
                        hex,
                        object,
                        proto,
                        occupant: occupant(object, proto),
                    })
                }),
                None => occupancy.unknown.extend(on_map.next().map(|hex| (object, hex))),
            }
        }
        if let Some(area) = source.header.scroll_area {
            for hex in occupancy.hexes.bounds.iter().filter(|&hex| area.blocks(hex)) {
                occupancy.occupy(hex, Occupant::Boundary);
            }
        }
        Ok(occupancy)
    }

    fn place(&mut self, placement: Placement<'a>) {
        placement.each_hex(|hex, occupant| self.occupy(hex, occupant));
        self.placements.push(placement);
    }

    fn occupy(&mut self, hex: IVec2, occupant: Occupant) {
        self.hexes.update(hex, |before| before.max(occupant));
    }

    /// Whether the hex is on the map and can be walked on.
    pub fn is_open(&self, hex: IVec2) -> bool {
        self.hexes.get(hex).is_some_and(|occupant| !occupant.blocks())
    }

    pub fn blocked_count(&self) -> usize {
        self.hexes.values().iter().filter(|occupant| occupant.blocks()).count()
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
    let whole = Bounds::of_size(source.header.size);
    if whole.count() <= MAX_HEXES {
        return Ok(whole);
    }
    let objects = source.objects.iter().flat_map(|object| object.hexes.iter().copied());
    let mut contents =
        objects.chain(source.tiles.iter().map(|tile| tile.hex)).filter(|&hex| whole.contains(hex));
    let bounds =
        Bounds::around(contents.next().unwrap_or(source.header.camera), contents).grown(24, whole);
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
