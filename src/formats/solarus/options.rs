//! The choices in reading a Solarus quest.

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct SolarusOptions {
    /// The colours of rooms in Solarus minimaps that have their own palette or size
    #[arg(long, value_name = "RRGGBB", value_delimiter = ',', value_parser = parse_colour)]
    pub walkable: Vec<u32>,
    /// The Solarus dungeon [default: the first]
    #[arg(long, value_name = "N")]
    pub dungeon: Option<i32>,
}

fn parse_colour(text: &str) -> Result<u32, &'static str> {
    let digits = text.trim().trim_start_matches('#');
    u32::from_str_radix(digits, 16)
        .ok()
        .filter(|_| digits.len() == 6 && !digits.starts_with('+'))
        .ok_or("write six hexadecimal digits, like 6890E8")
}
