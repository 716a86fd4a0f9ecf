//! Sound on Windows and macOS.

use cpal::StreamConfig;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Plays what the callback for a rate gives, until the result is dropped.
pub fn start<F>(callback_for: impl FnOnce(u32) -> F) -> Option<impl Sized>
where
    F: FnMut(&mut [f32]) + Send + 'static,
{
    let device = cpal::default_host().default_output_device()?;
    // The device keeps its own rate, and the system fits two channels to however many it has.
    let config = StreamConfig { channels: 2, ..device.default_output_config().ok()?.config() };
    let mut callback = callback_for(config.sample_rate);
    let stream =
        device.build_output_stream(config, move |samples, _| callback(samples), drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

/// These systems' libraries print nothing.
pub fn silence_libraries() {}
