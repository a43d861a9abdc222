// A forked child has only the thread that forked, so nothing there would release another's lock.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

namespace opsmith {

// Makes `fork` wait while it is held. Threads share it, and may nest it. A holder must not wait for
// long, nor for the host's lock, which the forking thread has.
struct ForkDelay {
  static void lock();
  static void unlock();
};

// For brief sections. No child inherits it locked, or what it guards half changed.
template <class Mutex = std::mutex>
class ForkSafe {
 public:
  void lock() { ForkDelay::lock(), mutex_.lock(); }
  void unlock() { mutex_.unlock(), ForkDelay::unlock(); }

 private:
  Mutex mutex_;
};

// Changes with each fork, in the child, and is never 0. A lock that is held for long records it,
// which tells a living holder from one that was left behind.
extern uint8_t fork_generation;

// A static local that no child inherits half made. `make` returns a pointer, and the object is
// never destroyed, as other threads may outlast main.
template <class Make>
auto& made_once(Make make) {
  static constinit std::atomic<decltype(make())> ready = nullptr;
  if (auto* known = ready.load(std::memory_order_acquire)) return *known;
  ForkDelay delay;
  const std::lock_guard lock(delay);
  static auto* const made = make();
  ready.store(made, std::memory_order_release);
  return *made;
}

}  // namespace opsmith
