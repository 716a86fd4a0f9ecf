//! Reads the window's messages on their way to minifb.

#![allow(clippy::missing_const_for_thread_local, reason = "for MinGW, it misses the `const`")]

use std::cell::{Cell, RefCell};

use glam::{DVec2, IVec2};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_F4};
use windows_sys::Win32::UI::Input::{
    GetRawInputData, MOUSE_MOVE_ABSOLUTE, RAWINPUT, RAWINPUTDEVICE, RAWINPUTHEADER, RID_INPUT,
    RIM_TYPEMOUSE, RegisterRawInputDevices,
};
use windows_sys::Win32::UI::WindowsAndMessaging as win;

use super::keyboard;
use crate::frontend::event::Event;
use crate::play::Key;

/// Each button, and its messages for going down and up.
const BUTTONS: [(Key, u32, u32); 3] = [
    (Key::Click, win::WM_LBUTTONDOWN, win::WM_LBUTTONUP),
    (Key::MiddleClick, win::WM_MBUTTONDOWN, win::WM_MBUTTONUP),
    (Key::RightClick, win::WM_RBUTTONDOWN, win::WM_RBUTTONUP),
];

// A window procedure is given nothing of ours to write to.
thread_local! {
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    static MINIFB_PROCEDURE: Cell<win::WNDPROC> = const { Cell::new(None) };
}

/// Puts [`procedure`] in front of minifb's, and asks for raw motion.
pub fn listen(window: &minifb::Window) {
    let window = window.get_window_handle();
    // These two numbers are USB's name for a mouse.
    let mouse = RAWINPUTDEVICE { usUsagePage: 1, usUsage: 2, dwFlags: 0, hwndTarget: window };
    // SAFETY: the handle is valid, and what is swapped out is a window procedure or null. If raw
    // motion is refused, there are still positions.
    unsafe {
        let earlier =
            win::SetWindowLongPtrW(window, win::GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<usize, win::WNDPROC>(earlier as usize));
        RegisterRawInputDevices(&mouse, 1, size_of::<RAWINPUTDEVICE>() as u32);
    }
    report([Event::Layout(keyboard::layout())].into_iter().chain(keyboard::held_shift()));
}

/// Moves out what has been heard.
pub fn take(events: &mut Vec<Event>) {
    EVENTS.with_borrow_mut(|heard| events.append(heard));
}

fn report(events: impl IntoIterator<Item = Event>) {
    EVENTS.with_borrow_mut(|heard| heard.extend(events));
}

extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    match message {
        // minifb keeps Alt-F4 from Windows, which would close the window.
        win::WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => report([Event::Close]),
        win::WM_KEYDOWN | win::WM_SYSKEYDOWN => {
            report(keyboard::key(wparam, lparam).map(Event::Down))
        }
        win::WM_KEYUP | win::WM_SYSKEYUP => report(keyboard::key(wparam, lparam).map(Event::Up)),
        win::WM_INPUTLANGCHANGE => report([Event::Layout(keyboard::layout())]),
        win::WM_INPUT => report(raw_motion(lparam).map(Event::RawMotion)),
        win::WM_MOUSEWHEEL => {
            report([Event::Wheel(f64::from((wparam >> 16) as i16) / f64::from(win::WHEEL_DELTA))])
        }
        win::WM_SETFOCUS => report([Event::Focus(true)].into_iter().chain(keyboard::held_shift())),
        win::WM_KILLFOCUS => report([Event::Focus(false)]),
        win::WM_MOVE | win::WM_SIZE => report([Event::Displaced]),
        win::WM_CLOSE | win::WM_QUERYENDSESSION => report([Event::Close]),
        _ => report_button(window, message, lparam),
    }
    // SAFETY: the message goes on unchanged to the procedure that it was meant for.
    unsafe { win::CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wparam, lparam) }
}

/// While a button is down, the window asks to hear of its release wherever that happens.
fn report_button(window: HWND, message: u32, lparam: LPARAM) {
    for (button, down, up) in BUTTONS {
        if message == down {
            let position = IVec2::new((lparam as i16).into(), ((lparam >> 16) as i16).into());
            report([Event::PointerAt(position), Event::Down(button)]);
            // SAFETY: the handle came with the message.
            unsafe { SetCapture(window) };
        } else if message == up {
            report([Event::Up(button)]);
            // SAFETY: it takes nothing.
            unsafe { ReleaseCapture() };
        }
    }
}

/// Nothing for a remote desktop or a virtual machine, which sends positions.
fn raw_motion(lparam: LPARAM) -> Option<DVec2> {
    let (mut input, mut size) = (RAWINPUT::default(), size_of::<RAWINPUT>() as u32);
    // SAFETY: the buffer is as large as `size` says, and any bits are a valid `RAWMOUSE`.
    let mouse = unsafe {
        GetRawInputData(
            lparam as _,
            RID_INPUT,
            (&raw mut input).cast(),
            &mut size,
            size_of::<RAWINPUTHEADER>() as u32,
        );
        input.data.mouse
    };
    let is_relative =
        input.header.dwType == RIM_TYPEMOUSE && mouse.usFlags & MOUSE_MOVE_ABSOLUTE == 0;
    Some(IVec2::new(mouse.lLastX, mouse.lLastY).as_dvec2())
        .filter(|&motion| is_relative && motion != DVec2::ZERO)
}
