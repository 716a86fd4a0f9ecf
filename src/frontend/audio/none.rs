//! Any other system has no sound.

/// Finds no device.
pub fn start<F>(_callback_for: impl FnOnce(u32) -> F) -> Option<()> {
    None
}

/// No library is loaded.
pub fn silence_libraries() {}
