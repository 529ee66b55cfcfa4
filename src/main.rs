//! The `tollens` program.

use mimalloc::{
    MiMalloc,
    sys::{mi_option_arena_purge_immediate_size, mi_option_destroy_on_exit},
};

// Large problems wait on memory, and this allocator's huge pages nearly halve their time.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

/// The value at which mimalloc leaves its pages to the system at exit, which is quicker than giving back each one.
/// An upgrade must be checked for it, in `_mi_auto_process_done`: a 1 would free them under threads that still run.
const NO_CLEAN_UP: std::ffi::c_long = 2;

fn main() -> std::process::ExitCode {
    mimalloc::option_set(mi_option_destroy_on_exit, NO_CLEAN_UP);
    tollens::cli::main(|kib| mimalloc::option_set(mi_option_arena_purge_immediate_size, kib.into()))
}
