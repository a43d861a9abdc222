// What it takes to fail cleanly when memory runs out.
#pragma once

namespace opsmith {

// Gives the allocator's cached blocks back to the system.
void release_cached_blocks() noexcept;

// Thread-local variables are allocated on first use, which for the C++ runtime's is the first
// exception, and glibc aborts if that fails. This does it early, in a thread's first `allocate`.
void prepare_to_throw() noexcept;

}  // namespace opsmith
