//! Sound on Linux. miniaudio loads PulseAudio or ALSA at run time, so building needs neither.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Frames a second. miniaudio converts them if the device wants another rate.
const RATE: u32 = 48_000;

/// The milliseconds that one callback fills. Its default of 10 leaves a busy machine little slack.
const PERIOD: u32 = 20;

/// Plays what the callback for a rate gives, until the result is dropped.
pub fn start<F>(callback_for: impl FnOnce(u32) -> F) -> Option<impl Sized>
where
    F: FnMut(&mut [f32]) + Send + 'static,
{
    let mut callback = callback_for(RATE);
    // Left to choose, miniaudio would end up mixing for a null device.
    let context = ContextBuilder::new()
        .preferred_backends([Backend::PulseAudio, Backend::Alsa])
        .build()
        .ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Custom(RATE))
        .period_size_millis(PERIOD)
        .with_callback(move |_, samples| callback(samples))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}

/// ALSA, its plugins and PulseAudio all complain on C's `stderr` stream: with no sound card, dozens
/// of lines, which would spoil a view in the terminal. This points that stream at nothing. Rust
/// writes straight to the file descriptor, so our own messages are not affected.
#[expect(unsafe_code, reason = "the stream is a global variable of the C library")]
pub fn silence_libraries() {
    unsafe extern "C" {
        static mut stderr: *mut libc::FILE;
    }
    static ONCE: std::sync::Once = std::sync::Once::new();
    // Only glibc allows it.
    if cfg!(target_env = "gnu") {
        // SAFETY: glibc documents `stderr` as a variable that may be assigned. Both streams stay
        // open for good, and no thread of a sound library has been started yet.
        ONCE.call_once(|| unsafe {
            let null = libc::fopen(c"/dev/null".as_ptr(), c"we".as_ptr());
            if !null.is_null() {
                stderr = null;
            }
        });
    }
}
