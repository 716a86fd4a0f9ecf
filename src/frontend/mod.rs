//! Events in, pixels and samples out. A frontend runs a [`Session`](crate::play::Session) and holds
//! no rules. Between frames, a [`Host`](crate::host::Host) loads and saves for it.

#[cfg(not(target_family = "wasm"))]
mod audio;
mod event;
mod mouse;
#[cfg(not(target_family = "wasm"))]
mod pacer;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod signals;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "it is checked, but never run"))]
mod web;
#[cfg(not(target_family = "wasm"))]
pub mod window;
