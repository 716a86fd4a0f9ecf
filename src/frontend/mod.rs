//! Events in, pixels out. A frontend runs a [`Session`](crate::play::Session) and holds no rules.

mod pacer;
pub mod terminal;
pub mod window;
