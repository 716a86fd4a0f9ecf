//! Changes the text of a `.cub` map, a stroke at a time.
