//! Fuzzes the readers of a FOnline game's locations.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::locations(bytes));
