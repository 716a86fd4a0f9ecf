//! Plays in a web page. The other half is the script in `web/`.

mod document;
mod dropping;
#[cfg(target_family = "wasm")]
mod exports;
mod files;
mod input;
mod output;
mod page;
mod panel;
