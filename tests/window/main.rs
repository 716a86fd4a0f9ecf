//! Drives the real window, each test on a display of its own.
//!
//! Run with `cargo test --test window -- --ignored`. It needs Xvfb, xdotool, openbox, setxkbmap,
//! `xwd` and `xlogo` from x11-apps, and `pulseaudio` and `parec`.

#![cfg(target_os = "linux")]

mod bench;
mod board;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod desktop;
mod editing;
mod endings;
mod game;
mod layouts;
mod lifecycle;
mod menu;
mod mouse;
mod reload;
mod sound;
mod view;
