//! The sound device.
//!
//! Synthesis takes a while and a sound server may never answer, so both are left to a thread that
//! nothing waits for. If there is no device, that thread ends without a word.

#[cfg_attr(target_os = "linux", path = "miniaudio.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "none.rs")]
mod device;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use crate::play::Session;
use crate::sound::{Command, Mixer};

/// The commands that may wait for the device's next callback. Any more are dropped.
const QUEUE: usize = 1024;

/// Plays a session's sound. The device is opened when the volume is first above zero.
#[derive(Debug, Default)]
pub struct Speaker(Option<Device>);

impl Speaker {
    /// Passes on what there is to be heard, and never waits.
    pub fn play(&mut self, session: &mut Session) {
        if session.settings().volume > 0.0 {
            self.0.get_or_insert_with(Device::open);
        }
        while let Some(command) = session.next_sound() {
            if let Some(device) = &self.0 {
                let _ = device.commands.try_send(command);
            }
        }
    }
}

/// The default device, which is open until this is dropped.
#[derive(Debug)]
struct Device {
    commands: SyncSender<Command>,
    /// Nothing is ever sent. Dropping it lets the thread close the device.
    _keep_open: Sender<()>,
}

impl Device {
    /// Returns at once. Whatever is sent before the device is ready is not played.
    fn open() -> Self {
        let (commands, received) = mpsc::sync_channel(QUEUE);
        let (keep_open, dropped) = mpsc::channel();
        device::silence_libraries();
        // With no thread there is no sound, just as with no device.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            if let Some(_stream) = device::start(|rate| callback(rate, received)) {
                let _ = dropped.recv();
            }
        });
        Self { commands, _keep_open: keep_open }
    }
}

/// What a device calls to have its buffer of left and right samples filled.
fn callback(rate: u32, commands: Receiver<Command>) -> impl FnMut(&mut [f32]) + Send {
    let (mut mixer, mut is_first) = (Mixer::new(rate), true);
    move |samples| {
        if std::mem::take(&mut is_first) {
            // What came while the device was opening would all sound at once, and late.
            commands.try_iter().for_each(drop);
        }
        commands.try_iter().for_each(|command| mixer.apply(command));
        mixer.fill(samples.as_chunks_mut().0);
    }
}
