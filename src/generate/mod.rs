//! Makes new `.cub` maps from a seed.
