//! Windows. Input comes from a window procedure that is put in front of minifb's. Fullscreen is a
//! window with no frame that covers its monitor.

#![expect(unsafe_code, reason = "calls to Win32")]

mod keyboard;
mod messages;

use std::ptr::{null, null_mut};

use glam::IVec2;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MapWindowPoints, MonitorFromWindow,
    ScreenToClient,
};
use windows_sys::Win32::UI::WindowsAndMessaging as win;

use super::platform::Platform;
use crate::frontend::event::{Event, Grab};

/// Its handle is valid while minifb's window lives, which is longer than this does.
pub struct Win32 {
    window: HWND,
    grab: Grab,
    pointer: IVec2,
    /// Where the window was, while it is fullscreen.
    windowed: Option<win::WINDOWPLACEMENT>,
}

impl Win32 {
    fn pointer(&self) -> Option<IVec2> {
        let mut point = POINT::default();
        // SAFETY: the handle is valid, and the point is a live variable.
        let is_known = unsafe {
            win::GetCursorPos(&mut point) != 0 && ScreenToClient(self.window, &mut point) != 0
        };
        is_known.then_some(IVec2::new(point.x, point.y))
    }

    fn set_frame(&self, has_frame: bool) {
        // SAFETY: the handle is valid, and the rest are plain values.
        unsafe {
            let bare =
                win::GetWindowLongW(self.window, win::GWL_STYLE) as u32 & !win::WS_OVERLAPPEDWINDOW;
            let style = if has_frame { bare | win::WS_OVERLAPPEDWINDOW } else { bare };
            win::SetWindowLongW(self.window, win::GWL_STYLE, style as i32);
        }
    }

    fn enter_fullscreen(&mut self) {
        let mut placement = win::WINDOWPLACEMENT {
            length: size_of::<win::WINDOWPLACEMENT>() as u32,
            ..Default::default()
        };
        let mut monitor =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the handle is valid, and each structure is live and states its size.
        unsafe {
            win::GetWindowPlacement(self.window, &mut placement);
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor);
            self.set_frame(false);
            let RECT { left, top, right, bottom } = monitor.rcMonitor;
            win::SetWindowPos(
                self.window,
                win::HWND_TOP,
                left,
                top,
                right - left,
                bottom - top,
                win::SWP_FRAMECHANGED,
            );
        }
        self.windowed = Some(placement);
    }

    fn leave_fullscreen(&mut self) {
        let Some(placement) = self.windowed.take() else { return };
        let frame_only =
            win::SWP_NOMOVE | win::SWP_NOSIZE | win::SWP_NOZORDER | win::SWP_FRAMECHANGED;
        self.set_frame(true);
        // SAFETY: the handle is valid, and the placement is one that Windows gave.
        unsafe {
            win::SetWindowPlacement(self.window, &placement);
            win::SetWindowPos(self.window, null_mut(), 0, 0, 0, 0, frame_only);
        }
    }
}

impl Platform for Win32 {
    fn attach(window: &minifb::Window) -> Result<Self, String> {
        messages::listen(window);
        Ok(Self {
            window: window.get_window_handle(),
            grab: Grab::Free,
            pointer: IVec2::MIN,
            windowed: None,
        })
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> Result<(), String> {
        messages::take(events);
        if events.contains(&Event::Displaced) && self.grab == Grab::Confined {
            self.set_grab(Grab::Confined);
        }
        // Asked for, because no message follows the pointer out of the window.
        if let Some(pointer) = self.pointer().filter(|&pointer| pointer != self.pointer) {
            self.pointer = pointer;
            events.push(Event::PointerAt(pointer));
        }
        Ok(())
    }

    fn set_grab(&mut self, grab: Grab) -> bool {
        self.grab = grab;
        let mut area = RECT::default();
        // SAFETY: the handle is valid, the area is a live variable, and a rectangle is two points.
        unsafe {
            win::GetClientRect(self.window, &mut area);
            MapWindowPoints(self.window, null_mut(), (&raw mut area).cast(), 2);
            win::ClipCursor(if grab == Grab::Confined { &area } else { null() }) != 0
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen { self.enter_fullscreen() } else { self.leave_fullscreen() }
    }
}
