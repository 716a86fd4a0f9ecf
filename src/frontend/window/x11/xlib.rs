//! The two things that must be done on minifb's own connection, which is Xlib's.

#![expect(unsafe_code, reason = "calls to Xlib")]

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering};

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, XErrorEvent, Xlib};

type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

static IS_LOST: AtomicBool = AtomicBool::new(false);

/// Whether minifb's connection has broken.
pub fn is_lost() -> bool {
    IS_LOST.load(Ordering::Relaxed)
}

/// Has minifb stop listening for input, since only one client may have a window's buttons. Also
/// keeps Xlib from ending the process when the window or the display goes. Gives the window's id.
pub fn hand_over_input(window: &minifb::Window) -> Result<u32, String> {
    let handles = (window.display_handle().map(Into::into), window.window_handle().map(Into::into));
    let (Ok(RawDisplayHandle::Xlib(display)), Ok(RawWindowHandle::Xlib(handle))) = handles else {
        return Err("the window is not an X11 window".into());
    };
    let display: *mut Display = display.display.ok_or("the window has no display")?.as_ptr().cast();
    let xlib = Xlib::open().map_err(|error| error.to_string())?;
    // SAFETY: both handles are valid while `window` is borrowed, and the handlers are functions.
    unsafe {
        (xlib.XSetErrorHandler)(Some(ignore_error));
        if let Some(set_exit_handler) = find_set_exit_handler() {
            (xlib.XSetIOErrorHandler)(Some(note_loss));
            set_exit_handler(display, carry_on, std::ptr::null_mut());
        }
        (xlib.XSelectInput)(display, handle.window, xlib::StructureNotifyMask);
        (xlib.XSync)(display, xlib::False);
    }
    Ok(handle.window as u32)
}

/// `XSetIOErrorExitHandler`, which came with libX11 1.7 and which x11-dl lacks.
fn find_set_exit_handler() -> Option<SetExitHandler> {
    // SAFETY: the library is loaded already and is never closed here. The type is that of the
    // function in Xlib.h, and null becomes `None`.
    unsafe {
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let function = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        std::mem::transmute::<*mut c_void, Option<SetExitHandler>>(function)
    }
}

/// minifb's requests fail once its window has been destroyed, which our own connection hears of.
extern "C" fn ignore_error(_display: *mut Display, _error: *mut XErrorEvent) -> c_int {
    0
}

extern "C" fn note_loss(_display: *mut Display) -> c_int {
    IS_LOST.store(true, Ordering::Relaxed);
    0
}

extern "C" fn carry_on(_display: *mut Display, _data: *mut c_void) {}
