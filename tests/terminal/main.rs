//! Plays in a real terminal, each test on a tmux server of its own.
//!
//! Run with `cargo test --test terminal -- --ignored`. `CUB3D_BINARY` names another binary to test,
//! such as an installed one.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod ending;
mod playing;
mod tmux;
