//! The choices in reading a `.cub` file.

use super::GridLegend;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct CubOptions {
    /// Open a .cub in its author's own dialect, guessing what its keys and characters mean
    #[arg(long, conflicts_with = "strict")]
    pub guess: bool,
    /// Meanings of a .cub file's own characters (wall, floor, door, sprite, void, player), as in 'K=sprite,5=wall'
    #[arg(long, allow_hyphen_values = true)]
    pub legend: Option<GridLegend>,
}
