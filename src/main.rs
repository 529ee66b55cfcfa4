//! The `tollens` program.

use mimalloc::{MiMalloc, sys::mi_option_arena_purge_immediate_size};

// Large problems wait on memory, and this allocator's huge pages nearly halve their time.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> std::process::ExitCode {
    tollens::cli::main(|kib| mimalloc::option_set(mi_option_arena_purge_immediate_size, kib.into()))
}
