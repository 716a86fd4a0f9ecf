//! The choices in reading a FOnline map.

use std::path::PathBuf;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct FomapOptions {
    /// The folder of a FOnline map's prototypes [default: found from the map's folder]
    #[arg(long, value_name = "DIR")]
    pub protos: Option<PathBuf>,
    /// The time of day on a FOnline map
    #[arg(long, value_name = "HH:MM", value_parser = parse_time)]
    pub time: Option<i32>,
}

/// Gives minutes after midnight.
fn parse_time(text: &str) -> Result<i32, &'static str> {
    let below =
        |part: &str, limit: i32| part.parse().ok().filter(|number| (0..limit).contains(number));
    let minutes = text
        .split_once(':')
        .and_then(|(hour, minute)| Some(60 * below(hour, 24)? + below(minute, 60)?));
    minutes.ok_or("write it like 21:30, from 00:00 to 23:59")
}
