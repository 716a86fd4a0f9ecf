//! The mouse's buttons and motion, and holding its pointer.
//!
//! Raw motion comes from XInput 2, for every kind of device. That of a tablet or a virtual machine is
//! a position, and is dropped. Such a device says that it is absolute, except for those of VNC and
//! xrdp, which are known by sending the very position at which the pointer then appears.

use glam::{DVec2, IVec2};
use x11rb::errors::ReplyError;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xinput::{
    self, ConnectionExt as _, DeviceId, RawMotionEvent, ValuatorMode, XIEventMask,
};
use x11rb::protocol::xproto::{
    ConnectionExt as _, EventMask, GrabMode, GrabStatus, NotifyMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use crate::frontend::event::{Event, Grab};
use crate::play::Key;

/// X reports each notch of the wheel as a press of one of these buttons.
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

#[derive(Default)]
pub struct Pointer {
    /// The device that last moved, and whether it says that it is relative.
    device: Option<(DeviceId, bool)>,
    /// Raw motion that waits for the next event to show whether it is a position.
    undecided: Option<DVec2>,
    /// Where the window last was on the screen.
    window_corner: IVec2,
}

impl Pointer {
    /// Asks for raw motion. A server that has none still gives positions.
    pub fn new(server: &RustConnection, root: Window) -> Self {
        if server.xinput_xi_query_version(2, 2).is_ok_and(|request| request.reply().is_ok()) {
            let devices = xinput::Device::ALL_MASTER.into();
            let mask = xinput::EventMask { deviceid: devices, mask: vec![XIEventMask::RAW_MOTION] };
            let _ = server.xinput_xi_select_events(root, &[mask]);
        }
        Self::default()
    }

    pub fn translate(&mut self, server: &RustConnection, event: &XEvent, events: &mut Vec<Event>) {
        if let XEvent::MotionNotify(motion) = event {
            let on_screen = point(motion.root_x, motion.root_y).as_dvec2();
            self.undecided.take_if(|raw| raw.floor() == on_screen);
        }
        // A `LeaveNotify` comes between the raw motion and its position, and so settles nothing.
        if !matches!(event, XEvent::LeaveNotify(_)) {
            self.decide(events);
        }
        match event {
            XEvent::XinputRawMotion(raw) if self.is_relative(server, raw.sourceid) => {
                self.undecided = Some(axes(raw)).filter(|&motion| motion != DVec2::ZERO);
            }
            XEvent::MotionNotify(motion) => {
                self.move_to(
                    point(motion.event_x, motion.event_y),
                    point(motion.root_x, motion.root_y),
                    events,
                );
            }
            XEvent::LeaveNotify(leave) if leave.mode == NotifyMode::NORMAL => {
                events.push(Event::PointerLeft)
            }
            XEvent::ButtonPress(press) => match (button(press.detail), press.detail) {
                (Some(button), _) => {
                    self.move_to(
                        point(press.event_x, press.event_y),
                        point(press.root_x, press.root_y),
                        events,
                    );
                    events.push(Event::Down(button));
                }
                (_, WHEEL_UP) => events.push(Event::Wheel(1.0)),
                (_, WHEEL_DOWN) => events.push(Event::Wheel(-1.0)),
                _ => {}
            },
            XEvent::ButtonRelease(release) => events.extend(button(release.detail).map(Event::Up)),
            _ => {}
        }
    }

    pub fn is_undecided(&self) -> bool {
        self.undecided.is_some()
    }

    /// Passes on the raw motion that was waiting, since nothing has shown it to be a position.
    pub fn decide(&mut self, events: &mut Vec<Event>) {
        events.extend(self.undecided.take().map(Event::RawMotion));
    }

    fn move_to(&mut self, in_window: IVec2, on_screen: IVec2, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.window_corner, on_screen - in_window) != self.window_corner {
            events.push(Event::Displaced);
        }
        events.push(Event::PointerAt(in_window));
    }

    fn is_relative(&mut self, server: &RustConnection, device: DeviceId) -> bool {
        let ask = || {
            let infos = server.xinput_xi_query_device(device).ok()?.reply().ok()?.infos;
            let mut axes =
                infos.first()?.classes.iter().filter_map(|class| class.data.as_valuator());
            Some(axes.find(|axis| axis.number == 0)?.mode == ValuatorMode::RELATIVE)
        };
        self.device.take_if(|(known, _)| *known != device);
        self.device.get_or_insert_with(|| (device, ask().unwrap_or(false))).1
    }
}

/// The events that the window wants from the mouse.
pub fn events() -> EventMask {
    EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::LEAVE_WINDOW
}

/// Returns whether the server agreed. Xwayland locks a pointer that is both hidden and confined.
pub fn set_grab(server: &RustConnection, window: Window, grab: Grab) -> Result<bool, ReplyError> {
    let confine_to = match grab {
        Grab::Free => return server.ungrab_pointer(CURRENT_TIME)?.check().map(|()| true),
        Grab::Followed => NONE,
        Grab::Confined => window,
    };
    let mode = GrabMode::ASYNC;
    let request =
        server.grab_pointer(false, window, events(), mode, mode, confine_to, NONE, CURRENT_TIME)?;
    Ok(request.reply()?.status == GrabStatus::SUCCESS)
}

/// The first two axes, before acceleration. Only those that moved are sent, and a mask has a bit for
/// each. Values are in fixed point, with 32 bits after the point.
fn axes(raw: &RawMotionEvent) -> DVec2 {
    let moved = raw.valuator_mask.first().copied().unwrap_or(0);
    let mut values = raw
        .axisvalues_raw
        .iter()
        .map(|it| f64::from(it.integral) + f64::from(it.frac) / 2f64.powi(32));
    [1, 2].map(|bit| if moved & bit == 0 { 0.0 } else { values.next().unwrap_or(0.0) }).into()
}

fn button(number: u8) -> Option<Key> {
    match number {
        1 => Some(Key::Click),
        2 => Some(Key::MiddleClick),
        3 => Some(Key::RightClick),
        _ => None,
    }
}

fn point(x: i16, y: i16) -> IVec2 {
    IVec2::new(x.into(), y.into())
}
