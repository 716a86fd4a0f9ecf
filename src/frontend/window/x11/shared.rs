//! Presents frames through memory shared with the X server (MIT-SHM).
//!
//! minifb copies each frame through a scaler and then down a socket, which takes longer than drawing
//! it. Here the renderer draws straight into memory that the server reads. There are two buffers,
//! so that the server copies one while the next is drawn.

#![expect(unsafe_code, reason = "calls to Xlib and System V shared memory")]

use std::ffi::c_int;
use std::ptr;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::IVec2;
use x11_dl::xlib::{self, Display, XErrorEvent, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

use super::X11;
use crate::render::Canvas;

/// Set by the error handler, which Xlib gives nothing of ours to write to.
static REFUSED: AtomicBool = AtomicBool::new(false);

extern "C" fn note_refusal(_display: *mut Display, _error: *mut XErrorEvent) -> c_int {
    REFUSED.store(true, Ordering::Relaxed);
    0
}

/// The handles that the buffers need. Their validity is [`X11`]'s.
struct Connection {
    x11: Rc<X11>,
    xext: Xext,
    attributes: xlib::XWindowAttributes,
}

/// A frame in shared memory.
struct Buffer {
    connection: Rc<Connection>,
    /// Boxed, because the image points at it.
    segment: Box<XShmSegmentInfo>,
    image: *mut XImage,
    size: IVec2,
    attached: bool,
}

impl Buffer {
    /// Nothing if the server cannot share memory with this process, as a remote one cannot.
    fn new(connection: &Rc<Connection>, size: IVec2) -> Option<Self> {
        let Connection { x11, xext, attributes } = &**connection;
        let segment = Box::new(XShmSegmentInfo {
            shmseg: 0,
            shmid: -1,
            shmaddr: ptr::null_mut(),
            readOnly: xlib::True,
        });
        let mut buffer = Self {
            connection: Rc::clone(connection),
            segment,
            image: ptr::null_mut(),
            size,
            attached: false,
        };
        let (width, height) = (size.x as u32, size.y as u32);
        // SAFETY: the display and the visual are valid, and the segment outlives the image.
        let image = unsafe {
            let (visual, depth) = (attributes.visual, attributes.depth as u32);
            buffer.image = (xext.XShmCreateImage)(
                x11.display,
                visual,
                depth,
                xlib::ZPixmap,
                ptr::null_mut(),
                &mut *buffer.segment,
                width,
                height,
            );
            buffer.image.as_mut()?
        };
        let layout = (
            image.bits_per_pixel,
            image.bytes_per_line,
            image.red_mask,
            image.blue_mask,
            image.byte_order == xlib::LSBFirst,
        );
        if layout != (32, 4 * size.x, 0xff_0000, 0xff, cfg!(target_endian = "little")) {
            return None;
        }

        // SAFETY: both results are checked before use, and a segment that is marked for removal
        // lasts until everyone has detached from it.
        unsafe {
            buffer.segment.shmid =
                libc::shmget(libc::IPC_PRIVATE, 4 * buffer.length(), libc::IPC_CREAT | 0o600);
            let address = libc::shmat(buffer.segment.shmid, ptr::null(), 0);
            if address as isize != -1 {
                (buffer.segment.shmaddr, image.data) = (address.cast(), address.cast());
                // A refusal comes as an X error, which would otherwise end the process.
                let usual_handler = (x11.xlib.XSetErrorHandler)(Some(note_refusal));
                (xext.XShmAttach)(x11.display, &mut *buffer.segment);
                x11.sync();
                (x11.xlib.XSetErrorHandler)(usual_handler);
                buffer.attached = !REFUSED.swap(false, Ordering::Relaxed);
            }
            libc::shmctl(buffer.segment.shmid, libc::IPC_RMID, ptr::null_mut());
        }
        buffer.attached.then_some(buffer)
    }

    fn length(&self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    fn pixels(&mut self) -> &mut [u32] {
        // SAFETY: the segment is this long, page-aligned and zeroed at first. The server only reads
        // it, and `&mut self` keeps anything else in this process from doing either.
        unsafe { std::slice::from_raw_parts_mut(self.segment.shmaddr.cast(), self.length()) }
    }

    fn send(&self) {
        let (Connection { x11, xext, .. }, IVec2 { x: width, y: height }) =
            (&*self.connection, self.size);
        // SAFETY: the handles are valid and the image is attached.
        unsafe {
            let context =
                (x11.xlib.XDefaultGC)(x11.display, (x11.xlib.XDefaultScreen)(x11.display));
            (xext.XShmPutImage)(
                x11.display,
                x11.window,
                context,
                self.image,
                0,
                0,
                0,
                0,
                width as u32,
                height as u32,
                xlib::False,
            );
            (x11.xlib.XFlush)(x11.display);
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let Connection { x11, xext, .. } = &*self.connection;
        // SAFETY: each step undoes one that `new` completed, and the server lets go first.
        unsafe {
            if self.attached {
                (xext.XShmDetach)(x11.display, &mut *self.segment);
                x11.sync();
            }
            if !self.segment.shmaddr.is_null() {
                libc::shmdt(self.segment.shmaddr.cast());
            }
            if !self.image.is_null() {
                (x11.xlib.XFree)(self.image.cast());
            }
        }
    }
}

/// The pair of buffers.
pub struct SharedFrames {
    connection: Rc<Connection>,
    /// The first is the one to draw in next.
    buffers: Option<[Buffer; 2]>,
}

impl SharedFrames {
    /// Nothing unless the server has the extension.
    pub fn new(x11: &Rc<X11>) -> Option<Self> {
        let xext = Xext::open().ok()?;
        // SAFETY: the handles are valid, and the attributes are plain data for which zeros will do.
        let attributes = unsafe {
            let mut attributes = std::mem::zeroed();
            let is_known =
                (x11.xlib.XGetWindowAttributes)(x11.display, x11.window, &mut attributes) != 0;
            (is_known && (xext.XShmQueryExtension)(x11.display) != xlib::False)
                .then_some(attributes)?
        };
        Some(Self {
            connection: Rc::new(Connection { x11: Rc::clone(x11), xext, attributes }),
            buffers: None,
        })
    }

    /// Where to draw the next frame; nothing if memory cannot be shared after all.
    pub fn canvas(&mut self, size: IVec2) -> Option<Canvas<'_>> {
        self.buffers.take_if(|buffers| buffers[0].size != size);
        if self.buffers.is_none() {
            self.buffers =
                Some([Buffer::new(&self.connection, size)?, Buffer::new(&self.connection, size)?]);
        }
        Canvas::new(self.buffers.as_mut()?[0].pixels(), size.x as usize)
    }

    /// Shows what has been drawn.
    pub fn present(&mut self) {
        if let Some(buffers) = &mut self.buffers {
            // Once the server has caught up, it has finished with the buffer that is drawn in next.
            self.connection.x11.sync();
            buffers[0].send();
            buffers.swap(0, 1);
        }
    }
}
