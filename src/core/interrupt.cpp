#include "core/interrupt.h"

#include <atomic>
#include <ctime>

#include "core/observer.h"

namespace opsmith {
namespace {

// Python's check takes the GIL, which a busy thread may keep for 5 ms.
constexpr int64_t kNanosecondsBetweenChecks = 100'000'000;

std::atomic<int (*)()> host_check = nullptr;

}  // namespace

void set_interrupt_check(int (*check)()) { host_check = check; }

void Interrupts::poll() {
  int (*const check)() = host_check.load(std::memory_order_acquire);
  if (!check) return;
  timespec time;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  const int64_t now = time.tv_sec * 1'000'000'000 + time.tv_nsec;
  if (now < due_nanoseconds_ || !std::exchange(due_nanoseconds_, now + kNanosecondsBetweenChecks))
    return;

  // A signal handler takes the host's lock again, and its ops are no part of a trace or a plan.
  const ObserverScope unobserved(nullptr);
  const bool was_unlocked = std::exchange(thread_state().host_unlocked, false);
  const int status = check();
  thread_state().host_unlocked = was_unlocked;
  OPSMITH_CHECK_AS(Callback, status == 0, "interrupted");
}

}  // namespace opsmith
