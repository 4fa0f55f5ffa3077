//! Asks Linux to use huge pages for large vectors.
//!
//! Faulting in fresh memory 4 KB at a time is a fifth of the time spent on a huge game, and most
//! distributions hand out 2 MB pages only on request.

use std::alloc::{GlobalAlloc, Layout, System};

use rustix::mm::{Advice, madvise};

const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: Advising = Advising;

struct Advising;

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged.
unsafe impl GlobalAlloc for Advising {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        advise(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !block.is_null() {
        // Advice for only part of a mapping would split it, and then it could not grow in place.
        let into_page = block.addr() % 4096;
        let page = block.wrapping_sub(into_page).cast();
        // SAFETY: this advice changes no contents or permissions, and failure is harmless.
        let _ = unsafe { madvise(page, into_page + size, Advice::LinuxHugepage) };
    }
    block
}
