//! `cub3d new`, and generated dungeons.
