//! The `tollens` program.

use mimalloc::{MiMalloc, sys::mi_option_arena_purge_immediate_size};

// Large problems wait on memory, and this allocator's huge pages nearly halve their time.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

/// Where memory matters, a freed block of this size goes back to the system at once. Kept for the usual seconds,
/// such blocks would count against the service's `--memory`, and raise a game's peak.
const LARGE_BLOCK_KIB: std::ffi::c_long = 1024;

fn main() -> std::process::ExitCode {
    tollens::cli::main(|| {
        mimalloc::option_set(mi_option_arena_purge_immediate_size, LARGE_BLOCK_KIB)
    })
}
