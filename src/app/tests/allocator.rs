//! Counts the allocations of our own code. wgpu makes some in every frame, and those are told apart by
//! their call stacks.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

thread_local! {
    /// `None` while this thread is not counting.
    static COUNT: Cell<Option<u64>> = const { Cell::new(None) };
    /// This thread's blocks that are not yet freed, wgpu's among them.
    static LIVE_BLOCKS: Cell<i64> = const { Cell::new(0) };
    /// By return address, since looking up a name is slow.
    static IS_WGPU: RefCell<BTreeMap<usize, bool>> = const { RefCell::new(BTreeMap::new()) };
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call is passed on to the system's allocator as it came.
#[expect(unsafe_code, reason = "an allocator can only be written with it")]
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Counting is off while the stack is read, which itself allocates.
        if let Some(count) = COUNT.take() {
            COUNT.set(Some(count + u64::from(!is_inside_wgpu())));
        }
        LIVE_BLOCKS.set(LIVE_BLOCKS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BLOCKS.set(LIVE_BLOCKS.get() - 1);
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn is_inside_wgpu() -> bool {
    let is_wgpu = |frame: &backtrace::Frame| {
        let mut names = Vec::new();
        backtrace::resolve_frame(frame, |symbol| names.extend(symbol.name().map(|name| name.to_string())));
        names.iter().any(|name| name.trim_start_matches('<').starts_with("wgpu"))
    };
    let mut is_inside = false;
    IS_WGPU.with_borrow_mut(|known| {
        backtrace::trace(|frame| {
            is_inside = *known.entry(frame.ip().addr()).or_insert_with(|| is_wgpu(frame));
            !is_inside
        })
    });
    is_inside
}

pub fn live_blocks() -> i64 {
    LIVE_BLOCKS.get()
}

/// Growing a buffer counts too.
pub fn count_allocations(work: impl FnOnce()) -> u64 {
    COUNT.set(Some(0));
    work();
    COUNT.take().expect("counts are not nested")
}
