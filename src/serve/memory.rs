//! How much memory the process holds.

/// Whether it holds more than so many bytes.
pub(super) fn exceeds(bytes: usize) -> bool {
    memory_stats::memory_stats().is_some_and(|usage| usage.physical_mem > bytes)
}
