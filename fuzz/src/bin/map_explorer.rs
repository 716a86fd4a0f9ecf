//! Fuzzes the Map Explorer reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::map("fuzz.map", bytes));
