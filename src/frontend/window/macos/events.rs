//! Reads the application's events on their way to minifb.

use std::cell::RefCell;
use std::ptr::NonNull;

use block2::RcBlock;
use glam::{DVec2, IVec2};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadOnly, Message, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventMask,
    NSEventModifierFlags, NSEventType, NSView,
};

use super::keyboard;
use crate::frontend::event::Event;
use crate::play::Key;
use crate::render::Rect;

/// A touchpad's scroll of this many points counts as one notch of a wheel.
const POINTS_PER_NOTCH: f64 = 30.0;

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

define_class!(
    /// Turns Cmd-Q and the Dock's Quit, which would end the process at once, into a request.
    // SAFETY: NSObject may be subclassed freely, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    // SAFETY: the protocol asks for nothing.
    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for Delegate {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _sender: &NSApplication) -> NSApplicationTerminateReply {
            report([Event::Close]);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// Listens until it is dropped.
pub struct Listener {
    monitor: Option<Retained<AnyObject>>,
    /// The application does not keep its delegate alive.
    _delegate: Retained<Delegate>,
}

impl Listener {
    pub fn new(view: &NSView) -> Self {
        // SAFETY: `init` is NSObject's own.
        let delegate: Retained<Delegate> = unsafe { msg_send![Delegate::alloc(view.mtm()), init] };
        NSApplication::sharedApplication(view.mtm())
            .setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        let view = view.retain();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for the call.
            translate(unsafe { event.as_ref() }, &view);
            event.as_ptr()
        });
        // SAFETY: the handler returns the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        report([Event::Layout(keyboard::layout())]);
        Self { monitor, _delegate: delegate }
    }

    /// Moves out what has been heard.
    pub fn take(&self, events: &mut Vec<Event>) {
        EVENTS.with_borrow_mut(|heard| events.append(heard));
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: it is a monitor, and is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

fn report(events: impl IntoIterator<Item = Event>) {
    EVENTS.with_borrow_mut(|heard| heard.extend(events));
}

fn translate(event: &NSEvent, view: &NSView) {
    use NSEventType as Kind;
    let button = || {
        [Key::Click, Key::RightClick, Key::MiddleClick].get(event.buttonNumber() as usize).copied()
    };
    match event.r#type() {
        // A key with Cmd is a shortcut of the system's.
        Kind::KeyDown if event.modifierFlags().contains(NSEventModifierFlags::Command) => {}
        Kind::KeyDown => report(keyboard::key(event.keyCode()).map(Event::Down)),
        Kind::KeyUp => report(keyboard::key(event.keyCode()).map(Event::Up)),
        Kind::FlagsChanged => report(keyboard::modifiers(event.modifierFlags())),
        Kind::MouseMoved
        | Kind::LeftMouseDragged
        | Kind::RightMouseDragged
        | Kind::OtherMouseDragged => {
            let motion = DVec2::new(event.deltaX(), event.deltaY());
            report((motion != DVec2::ZERO).then_some(Event::RawMotion(motion)));
            report([pointer(view).map_or(Event::PointerLeft, Event::PointerAt)]);
        }
        Kind::LeftMouseDown | Kind::RightMouseDown | Kind::OtherMouseDown => {
            // A click on the title bar comes here too.
            if let (Some(position), Some(button)) = (pointer(view), button()) {
                report([Event::PointerAt(position), Event::Down(button)]);
            }
        }
        Kind::LeftMouseUp | Kind::RightMouseUp | Kind::OtherMouseUp => {
            report(button().map(Event::Up))
        }
        Kind::ScrollWheel => report([Event::Wheel(match event.scrollingDeltaY() {
            points if event.hasPreciseScrollingDeltas() => points / POINTS_PER_NOTCH,
            // A wheel that is turned slowly gives a tenth of a line for each notch.
            lines => lines.abs().ceil().copysign(lines),
        })]),
        _ => {}
    }
}

pub fn size(view: &NSView) -> IVec2 {
    let size = view.bounds().size;
    IVec2::new(size.width as i32, size.height as i32)
}

/// The pixel that the pointer is on, if it is in the view. AppKit counts rows from the bottom.
fn pointer(view: &NSView) -> Option<IVec2> {
    let point =
        view.convertPoint_fromView(view.window()?.mouseLocationOutsideOfEventStream(), None);
    let pixel = DVec2::new(point.x, view.bounds().size.height - point.y).floor().as_ivec2();
    Rect::new(IVec2::ZERO, size(view)).contains(pixel).then_some(pixel)
}
