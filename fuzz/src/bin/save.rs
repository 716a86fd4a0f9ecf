//! Fuzzes the reader of saves.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::save(bytes));
