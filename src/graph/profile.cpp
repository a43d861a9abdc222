#include "graph/profile.h"

#include <algorithm>
#include <atomic>
#include <map>

#include "core/fork.h"

namespace opsmith::graph {
namespace {

std::atomic<bool> profiling = false;
ForkSafe<> mutex;
// Never destroyed: other threads may outlast main.
auto& times = *new std::map<std::string, OpTime, std::less<>>;
thread_local bool within_run = false;

}  // namespace

void set_profiling(bool on) { profiling = on; }

std::vector<OpTime> profile(bool reset) {
  const std::lock_guard lock(mutex);
  std::vector<OpTime> all;
  for (const auto& [name, time] : times) all.push_back({name, time.calls, time.nanoseconds});
  if (reset) times.clear();
  std::ranges::sort(all, std::greater(), &OpTime::nanoseconds);
  return all;
}

ProfiledRun::ProfiledRun() {
  if (!profiling.load(std::memory_order_relaxed) || within_run) return;
  timeline_.emplace(false);
  within_run = true;
}

ProfiledRun::~ProfiledRun() {
  if (!timeline_) return;
  within_run = false;
  const std::lock_guard lock(mutex);
  for (const Timeline::Event& event : timeline_->events) {
    if (!event.is_op) continue;
    OpTime& time = times[event.name];
    time.calls += 1, time.nanoseconds += event.end - event.start;
  }
}

}  // namespace opsmith::graph
