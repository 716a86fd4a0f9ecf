//! Presents frames through memory shared with the X server (MIT-SHM).
//!
//! minifb copies each frame through a scaler and then down a socket, which takes longer than drawing
//! it. Here the renderer draws straight into memory that the server reads. There are two buffers,
//! so that the server copies one while the next is drawn.
//!
//! The memory is handed over as an open file. The older way, by number, can name somebody else's
//! memory when the game runs in a container.

#![expect(unsafe_code, reason = "maps memory")]

use std::fs::File;
use std::rc::Rc;

use glam::IVec2;
use rustix::mm::{MapFlags, ProtFlags, mmap, munmap};
use x11rb::connection::Connection;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, ImageOrder, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::render::Canvas;

/// Bits of colour in a pixel, as `0x00RRGGBB` has.
const DEPTH: u8 = 24;

/// A frame in shared memory.
struct Buffer {
    server: Rc<RustConnection>,
    segment: Seg,
    pixels: *mut [u32],
    size: IVec2,
}

impl Buffer {
    /// Nothing if the server cannot share memory with this process, as a remote one cannot.
    fn new(server: &Rc<RustConnection>, size: IVec2) -> Option<Self> {
        let (length, segment) = (size.x as usize * size.y as usize, server.generate_id().ok()?);
        let file: File = cfg_select! {
            target_os = "linux" => rustix::fs::memfd_create("cub3d", rustix::fs::MemfdFlags::CLOEXEC).ok()?.into(),
            _ => tempfile::tempfile().ok()?,
        };
        file.set_len(4 * length as u64).ok()?;
        let access = ProtFlags::READ | ProtFlags::WRITE;
        // SAFETY: the system chooses the address, so nothing that is in use is mapped over.
        let start =
            unsafe { mmap(std::ptr::null_mut(), 4 * length, access, MapFlags::SHARED, &file, 0) };
        let pixels = std::ptr::slice_from_raw_parts_mut(start.ok()?.cast(), length);
        let buffer = Self { server: Rc::clone(server), segment, pixels, size };
        server.shm_attach_fd(segment, file, true).ok()?.check().ok().map(|()| buffer)
    }

    fn canvas(&mut self) -> Option<Canvas<'_>> {
        // SAFETY: the mapping is this long, page-aligned and zeroed at first. The server only reads
        // it, and `&mut self` keeps anything else in this process from doing either.
        Canvas::new(unsafe { &mut *self.pixels }, self.size.x as usize)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let _ = self.server.shm_detach(self.segment);
        // SAFETY: `new` mapped exactly this, and no canvas outlives the buffer.
        let _ = unsafe { munmap(self.pixels.cast(), 4 * self.pixels.len()) };
    }
}

/// The pair of buffers.
pub struct SharedFrames {
    server: Rc<RustConnection>,
    window: Window,
    context: Gcontext,
    /// The first is the one to draw in next.
    buffers: Option<[Buffer; 2]>,
}

impl SharedFrames {
    /// Nothing unless the server has the extension, and keeps its pixels as we do.
    pub fn new(server: &Rc<RustConnection>, window: Window) -> Option<Self> {
        let version = server.shm_query_version().ok()?.reply().ok()?;
        let is_little_endian = server.setup().image_byte_order == ImageOrder::LSB_FIRST;
        let is_usable = (version.major_version, version.minor_version) >= (1, 2)
            && server.get_geometry(window).ok()?.reply().ok()?.depth == DEPTH
            && is_little_endian == cfg!(target_endian = "little");
        let context = server.generate_id().ok().filter(|_| is_usable)?;
        server.create_gc(context, window, &CreateGCAux::new()).ok()?;
        Some(Self { server: Rc::clone(server), window, context, buffers: None })
    }

    /// Where to draw the next frame; nothing if memory cannot be shared after all.
    pub fn canvas(&mut self, size: IVec2) -> Option<Canvas<'_>> {
        self.buffers.take_if(|buffers| buffers[0].size != size);
        if self.buffers.is_none() {
            self.buffers =
                Some([Buffer::new(&self.server, size)?, Buffer::new(&self.server, size)?]);
        }
        self.buffers.as_mut()?[0].canvas()
    }

    /// Shows what has been drawn. It fails only with the connection, which the next poll reports.
    #[rustfmt::skip]
    pub fn present(&mut self) -> Option<()> {
        let buffers = self.buffers.as_mut()?;
        let Buffer { segment, size, .. } = buffers[0];
        let (width, height, format) = (size.x as u16, size.y as u16, ImageFormat::Z_PIXMAP.into());
        buffers.swap(0, 1);
        // Once the server has caught up, it has finished with the buffer that is drawn in next.
        self.server.sync().ok()?;
        self.server.shm_put_image(
            self.window, self.context, width, height, 0, 0, width, height, 0, 0, DEPTH, format, false, segment, 0,
        ).ok()?;
        self.server.flush().ok()
    }
}
