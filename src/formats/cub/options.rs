//! The choices in reading a `.cub` file.

use super::GridLegend;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct CubOptions {
    /// Meanings of a .cub file's own characters (wall, floor, door, sprite, void), as in 'K=sprite,5=wall'
    #[arg(long, allow_hyphen_values = true)]
    pub legend: Option<GridLegend>,
}
