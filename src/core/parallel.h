// The thread pool, and the hook that lets the host's other threads run during long kernels.
#pragma once

#include <cstdint>

#include "core/array_ref.h"

namespace opsmith {

// Elements of a cheap loop below which a second thread costs more than it saves.
#ifdef __SANITIZE_THREAD__
inline constexpr int64_t kGrain = 2;  // So that the tests' small tensors are shared out too.
#else
inline constexpr int64_t kGrain = 32768;
#endif

int num_threads();
void set_num_threads(int64_t count);

// Runs task(0) to task(count - 1), handed out in order to whichever thread is free; the caller
// takes part. A task must not wait for another: they run one after the other when the pool is busy
// or the call is nested. The first exception is rethrown once the running tasks have ended.
void parallel_tasks(int64_t count, FunctionRef<void(int64_t)> task);

void parallel_ranges(int64_t count, int64_t grain, FunctionRef<void(int64_t, int64_t)> body);

// Calls body(begin, end) on ranges that cover [0, count), each of at least `grain` items. Where the
// ranges fall depends on the thread count, so results must not.
template <class Body>
void parallel_for(int64_t count, int64_t grain, const Body& body) {
  if (count / 2 >= grain && count > 1) {
    parallel_ranges(count, grain, body);
  } else if (count > 0) {
    body(int64_t{0}, count);
  }
}

// The grain for items that each cost as much as `work` elements of a cheap loop.
inline int64_t grain_for(int64_t work) { return work > 1 ? (kGrain + work - 1) / work : kGrain; }

// The host's global lock (Python's GIL). `release` returns a token for `reacquire`, or null when
// the calling thread did not hold the lock.
void set_host_lock(void* (*release)(), void (*reacquire)(void*));

// Releases the host's lock for a scope. The parallel loops do this themselves; a kernel that runs
// several, or a long serial one, takes it once around them.
class HostUnlock {
 public:
  explicit HostUnlock(bool worthwhile = true);
  HostUnlock(const HostUnlock&) = delete;
  ~HostUnlock() noexcept(false);  // Python ends a daemon thread by unwinding from here.

 private:
  void* token_ = nullptr;
};

}  // namespace opsmith
