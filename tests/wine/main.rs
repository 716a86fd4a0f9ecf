//! Plays the Windows build under Wine, each test on a display of its own.
//!
//! Run with `CUB3D_EXE=path/to/cub3d.exe cargo test --test wine -- --ignored`. It needs Wine, MinGW's C
//! compiler, and what the window tests need. `.ci/other-systems` builds the program.

#![cfg(target_os = "linux")]
#![allow(dead_code, reason = "the window tests use the rest of what is borrowed from them")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../window/desktop.rs"]
mod desktop;
#[path = "../window/game.rs"]
mod game;
mod playing;
#[path = "../window/view.rs"]
mod view;
mod wine;
