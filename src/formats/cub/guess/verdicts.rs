//! Decides what each character means, from what is claimed of it and where its cells stand.

use std::collections::BTreeMap;

use super::census::{self, Census};
use super::hints::Hint;
use crate::formats::cub::header::Header;
use crate::formats::cub::{GridLegend, Identifier, Layout, Meaning};
use crate::text::Line;

/// When the header has a door's picture that nothing claims, the share of a character's cells that
/// must stand between two walls for it to be that door.
const LEAST_DOOR_PERCENTAGE: usize = 20;

/// Why a character is taken to mean what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// `--legend` says so, which is no guess.
    Stated,
    Key,
    PictureName,
    /// Most maps that have the character use it so.
    Convention,
    AgainstVoid,
    InDoorways,
    InRuns,
    LikeOtherDigits,
    Default,
}

pub type Verdict = (Meaning, Reason);

/// What the user and the header say of one character.
pub struct Claim {
    character: char,
    /// What is said outright, which the grid cannot overrule.
    certain: Option<Verdict>,
    /// What the name of its picture suggests.
    pictured: Option<Meaning>,
}

impl Claim {
    pub fn new(character: char, hint: Option<&Hint>, header: &Header, stated: &GridLegend) -> Self {
        let certain = match (stated.get(character), hint.and_then(Hint::by_key), character) {
            (Some(meaning), ..) => Some((meaning, Reason::Stated)),
            (_, Some(meaning), _) => Some((meaning, Reason::Key)),
            (.., '2') if header.has_s_line => Some((Meaning::Sprite, Reason::Key)),
            (.., 'D') => Some((Meaning::Door, Reason::Convention)),
            _ => None,
        };
        Self { character, certain, pictured: hint.and_then(Hint::by_picture) }
    }

    fn meaning(&self) -> Option<Meaning> {
        self.certain.map(|(meaning, _)| meaning).or(self.pictured)
    }
}

/// The verdict on each character, in the order of the claims.
pub fn judge(
    claims: &[Claim],
    layout: &Layout,
    rows: &[Line<'_>],
    header: &Header,
) -> Vec<(char, Verdict)> {
    if let Some(verdicts) = claims.iter().map(|it| Some((it.character, it.certain?))).collect() {
        // With nothing left to judge, the grid need not be studied.
        return verdicts;
    }
    let evidence = Evidence::gather(claims, layout, rows, header);
    let verdict = |claim: &Claim| claim.certain.unwrap_or_else(|| evidence.verdict(claim));
    claims.iter().map(|claim| (claim.character, verdict(claim))).collect()
}

/// What the map as a whole says, for judging each character.
struct Evidence {
    census: BTreeMap<char, Census>,
    /// Whether some character is claimed to be a door.
    has_door: bool,
    /// The character that the header's door picture must be for.
    likeliest_door: Option<char>,
    player: Option<char>,
    has_numbered_walls: bool,
}

impl Evidence {
    fn gather(claims: &[Claim], layout: &Layout, rows: &[Line<'_>], header: &Header) -> Self {
        let is_wall = claims.iter().map(|it| (it.character, it.meaning() == Some(Meaning::Wall)));
        let census = census::take(layout, rows, &is_wall.collect());
        let has_door = claims.iter().any(|it| it.meaning() == Some(Meaning::Door));
        let lacks_door = !has_door && header.get(Identifier::Door).is_some();
        let unclaimed = || claims.iter().filter(|it| it.meaning().is_none()).map(|it| it.character);
        let is_numbered_wall = |it: char| it.is_ascii_digit() && census[&it].is_against_void;
        Self {
            has_door,
            likeliest_door: likeliest_door(unclaimed(), &census).filter(|_| lacks_door),
            player: likeliest_player(layout).filter(|&player| unclaimed().any(|it| it == player)),
            has_numbered_walls: unclaimed().any(is_numbered_wall),
            census,
        }
    }

    /// The first rule that fits decides.
    fn verdict(&self, claim: &Claim) -> Verdict {
        let (character, census) = (claim.character, self.census[&claim.character]);
        let is_mostly_in_walls = 2 * (census.in_runs + census.buried) >= census.cells;
        match claim.pictured {
            // A wall may have a torch painted on it.
            Some(Meaning::Sprite | Meaning::Floor) if census.is_against_void => {
                (Meaning::Wall, Reason::AgainstVoid)
            }
            Some(meaning) => (meaning, Reason::PictureName),
            None if self.player == Some(character) => (Meaning::Player, Reason::Convention),
            None if census.is_outer_wall => (Meaning::Wall, Reason::AgainstVoid),
            None if self.is_door(character) => (Meaning::Door, Reason::InDoorways),
            None if census.is_against_void => (Meaning::Wall, Reason::AgainstVoid),
            None if character == '.' => (Meaning::Floor, Reason::Convention),
            None if is_mostly_in_walls => (Meaning::Wall, Reason::InRuns),
            None if self.has_numbered_walls && character.is_ascii_digit() => {
                (Meaning::Wall, Reason::LikeOtherDigits)
            }
            None => (Meaning::Sprite, Reason::Default),
        }
    }

    /// Whether enough of a character's cells stand between two walls. Things that are picked up
    /// stand in corridors too, so those count for less than doorways.
    fn is_door(&self, character: char) -> bool {
        let Census { cells, in_doorways, in_corridors, buried, .. } = self.census[&character];
        let seen = (cells - buried).max(1);
        if self.likeliest_door == Some(character) {
            true
        } else if character == 'd' || (character == '2' && !self.has_door) {
            // These are often doors: half of them, in either place.
            2 * (in_doorways + in_corridors) >= seen
        } else if self.has_door {
            // A second kind of door is rare: two thirds, in doorways.
            3 * in_doorways >= 2 * seen
        } else {
            // Over half, where a corridor counts as half a doorway.
            2 * in_doorways + in_corridors > seen
        }
    }
}

/// In a grid with no player, a character that is often used for one and appears once.
fn likeliest_player(layout: &Layout) -> Option<char> {
    let is_single = |it: &char| layout.own_characters.get(it).is_some_and(|own| own.count == 1);
    "Pnsew^>v<p".chars().find(is_single).filter(|_| layout.players.is_empty())
}

/// The character that most often stands between two walls, if that is often enough.
fn likeliest_door(
    characters: impl Iterator<Item = char>,
    census: &BTreeMap<char, Census>,
) -> Option<char> {
    let percentage = |character: &char| {
        let Census { cells, in_doorways, in_corridors, .. } = census[character];
        100 * (in_doorways + in_corridors) / cells
    };
    characters.max_by_key(percentage).filter(|best| percentage(best) >= LEAST_DOOR_PERCENTAGE)
}
