//! Fuzzes the reader of the settings.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::settings(bytes));
