//! How much memory this process could still take.

use sysinfo::System;

/// What is assumed of a system that does not tell.
const ASSUMED: u64 = 2 << 30;

/// The bytes that solving may take unless it is told otherwise.
pub(crate) fn default_limit() -> usize {
    free_memory() / 3 * 2
}

fn free_memory() -> usize {
    let mut system = System::new();
    system.refresh_memory();
    let available = Some(system.available_memory()).filter(|&bytes| bytes > 0).unwrap_or(ASSUMED);
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let least = [in_container, address_space()].into_iter().flatten().fold(available, u64::min);
    least.try_into().unwrap_or(usize::MAX)
}

/// What `ulimit` leaves. Stacks and the allocator's reserves take address space too, so only half counts.
#[cfg(unix)]
fn address_space() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    limits.into_iter().flatten().min().map(|bytes| bytes / 2)
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}
