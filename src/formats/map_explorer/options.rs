//! The choices in reading a battle map.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::feature::Team;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct BoardOptions {
    /// Whose start area to begin in, on a Map Explorer map [default: A]
    #[arg(long, ignore_case = true, value_parser = players())]
    pub player: Option<Team>,
    /// The Vassal module that has a Map Explorer map's `image`, to be its floor
    #[arg(long, value_name = "FILE")]
    pub vassal: Option<PathBuf>,
}

fn players() -> impl TypedValueParser<Value = Team> {
    PossibleValuesParser::new(["A", "B"])
        .map(|name| if name.eq_ignore_ascii_case("B") { Team::B } else { Team::A })
}
