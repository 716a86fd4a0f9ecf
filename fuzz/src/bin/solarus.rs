//! Fuzzes the Solarus reader, with the floor pictures of the Three Halls.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::map("dungeons/dungeons.dat", bytes));
