//! What the script calls.
//!
//! The script and the game take turns at one buffer, the mailbox. The script sizes it, writes JSON there and
//! calls [`start`] or [`step`], which leaves JSON in its place. Pixels and samples stay where they
//! were made, and the reply says where that is.

#![allow(unsafe_code, reason = "functions are exported and imported by name")]

use std::cell::RefCell;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use super::files::PageFiles;
use super::page::Page;

static FILES: LazyLock<PageFiles> = LazyLock::new(|| PageFiles::new(read));

thread_local! {
    static MAILBOX: RefCell<Vec<u8>> = RefCell::default();
    static PAGE: RefCell<Option<Page>> = RefCell::default();
}

/// Makes the mailbox this long, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn mailbox(length: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.resize(length, 0);
        mailbox.as_mut_ptr()
    })
}

/// Begins the game that the [`super::input::Start`] in the mailbox describes.
#[unsafe(no_mangle)]
extern "C" fn start() {
    PAGE.set(Some(Page::new(&FILES, mail())));
}

/// Takes an [`super::input::Step`], and leaves an [`super::output::Reply`]. Returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn step() -> usize {
    let reply =
        PAGE.with_borrow_mut(|page| page.as_mut().expect("`start` comes first").step(mail()));
    MAILBOX.set(serde_json::to_vec(&reply).expect("a reply is plain data"));
    MAILBOX.with_borrow(Vec::len)
}

fn mail<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&MAILBOX.take()).expect("the script is built with this program")
}

fn read(id: u32, buffer: &mut [u8]) -> bool {
    #[link(wasm_import_module = "script")]
    unsafe extern "C" {
        fn read_dropped(id: u32, buffer: *mut u8, length: usize) -> bool;
    }
    // SAFETY: the script writes no more than the length that it is given.
    unsafe { read_dropped(id, buffer.as_mut_ptr(), buffer.len()) }
}
