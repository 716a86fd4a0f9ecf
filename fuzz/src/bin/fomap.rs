//! Fuzzes the FOnline reader, with the prototypes of Dry Wells.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cub3d_fuzz::map("dry_wells/maps/fuzz.fomap", bytes));
