#include "core/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "core/call_host.h"
#include "core/error.h"
#include "core/fork.h"
#include "core/out_of_memory.h"
#include "core/thread_state.h"

namespace opsmith {
namespace {

constexpr int kMostThreads = 1024;
// Waking a sleeper takes about 50 us, so a worker stays up across the gaps of a training step.
constexpr auto kSpinTime = std::chrono::microseconds(300);

void* (*release_host)() = nullptr;
void (*reacquire_host)(void*) = nullptr;

// The `index`th number of a small file; 0 if there is none.
long number_in_file(const char* path, int index) {
  long numbers[2] = {};
  if (FILE* file = std::fopen(path, "r")) {
    if (std::fscanf(file, "%ld %ld", &numbers[0], &numbers[1]) <= index) numbers[index] = 0;
    std::fclose(file);
  }
  return numbers[index];
}

int default_thread_count() {
  for (const char* name : {"OPSMITH_NUM_THREADS", "OMP_NUM_THREADS"})
    if (const char* text = std::getenv(name); text && std::atoi(text) > 0)
      return std::min(std::atoi(text), kMostThreads);
  cpu_set_t allowed;
  long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  const auto limit = [&](long quota, long period) {
    if (quota > 0 && period > 0) count = std::min(count, (quota + period - 1) / period);
  };
  limit(number_in_file("/sys/fs/cgroup/cpu.max", 0), number_in_file("/sys/fs/cgroup/cpu.max", 1));
  limit(number_in_file("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", 0),
        number_in_file("/sys/fs/cgroup/cpu/cpu.cfs_period_us", 0));
  return count;
}

std::atomic<int>& thread_count() {
  return made_once([] { return new std::atomic<int>(default_thread_count()); });
}

// Spins until `ready` or until kSpinTime has passed, and says which.
template <class Ready>
bool spin_until(const Ready& ready) {
  const auto deadline = std::chrono::steady_clock::now() + kSpinTime;
  do {
    for (int i = 0; i < 64; ++i) {
      if (ready()) return true;
#ifdef __x86_64__
      __builtin_ia32_pause();
#endif
    }
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

// Runs one job at a time. The caller never waits for a worker to wake, only for those that joined.
class Pool {
 public:
  bool try_run(int64_t count, int helpers, FunctionRef<void(int64_t)> task) {
    if (busy_.exchange(true, std::memory_order_acquire)) return false;
    start_workers(helpers);
    Job job{task, count};
    job_ = &job;
    helpers_.store(helpers, std::memory_order_relaxed);
    door_.store((door_.load(std::memory_order_relaxed) | (kNextJob - 1)) + 1 + kOpen);
    if (sleepers_.load() > 0) {
      const std::lock_guard lock(mutex_);
      wake_.notify_all();
    }
    job.work();
    door_.fetch_and(~kOpen);
    while (!spin_until([&] { return door_.load() % kOpen == 0; })) std::this_thread::yield();
    busy_.store(false, std::memory_order_release);
    if (job.error) std::rethrow_exception(job.error);
    return true;
  }

 private:
  struct Job {
    FunctionRef<void(int64_t)> task;
    int64_t count;
    std::atomic<int64_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr error = nullptr;

    void work() noexcept {
      bool& in_parallel = thread_state().in_parallel;
      in_parallel = true;
      try {
        for (int64_t index; (index = next.fetch_add(1)) < count;) task(index);
      } catch (...) {
        next = count;
        if (!failed.exchange(true)) error = std::current_exception();
      }
      in_parallel = false;
    }
  };

  // The door is one word: the job's number, whether workers may still join it, and how many are in.
  static constexpr uint64_t kOpen = 1 << 15, kNextJob = 1 << 16;

  void start_workers(int count) noexcept {
    if (workers_ >= count) return;
    sigset_t all,
        previous;  // Workers inherit a full mask, so that signals reach the host's threads.
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    try {
      for (; workers_ < count; ++workers_) std::thread(&Pool::serve, this, workers_).detach();
    } catch (const std::exception&) {  // No more threads to be had: those that exist do the work.
    }
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  }

  void serve(int index) {
    thread_state().mode = kNoGrad;
    prepare_to_throw();
    for (uint64_t last_job = 0;;) {
      uint64_t door = 0;
      const auto invited = [&] {
        return (door = door_.load()) / kNextJob != last_job && index < helpers_;
      };
      if (!spin_until(invited)) {
        std::unique_lock lock(mutex_);
        ++sleepers_;
        wake_.wait(lock, invited);
        --sleepers_;
      }
      if (door & kOpen) {
        if (!door_.compare_exchange_strong(door, door + 1)) continue;
        job_->work();
        --door_;
      }
      last_job = door / kNextJob;
    }
  }

  alignas(64) std::atomic<uint64_t> door_ = 0;
  std::atomic<int> helpers_ = 0;
  Job* job_ = nullptr;
  alignas(64) std::atomic<bool> busy_ = false;
  std::atomic<int> sleepers_ = 0;
  int workers_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
};

// Never destroyed, as its workers are never joined. A forked child has no workers: it starts anew.
Pool& pool = *new Pool;
[[gnu::constructor]] void renew_pool_in_children() {
  pthread_atfork(nullptr, nullptr, [] { new (&pool) Pool; });
}

}  // namespace

int num_threads() { return thread_count().load(std::memory_order_relaxed); }

void set_num_threads(int64_t count) {
  OPSMITH_CHECK(count >= 1 && count <= kMostThreads, "expected 1 to ", kMostThreads,
                " threads, got ", count);
  thread_count() = count;
}

void parallel_tasks(int64_t count, FunctionRef<void(int64_t)> task) {
  const HostUnlock unlock;
  const int helpers = std::min<int64_t>(num_threads(), count) - 1;
  if (helpers > 0 && !thread_state().in_parallel && pool.try_run(count, helpers, task)) return;
  for (int64_t index = 0; index < count; ++index) task(index);
}

void parallel_ranges(int64_t count, int64_t grain, FunctionRef<void(int64_t, int64_t)> body) {
  const int64_t parts = std::clamp<int64_t>(count / std::max<int64_t>(grain, 1), 1, num_threads());
  const auto start = [&](int64_t part) {
    return count / parts * part + std::min(part, count % parts);
  };
  parallel_tasks(parts, [&](int64_t part) { body(start(part), start(part + 1)); });
}

void set_host_lock(void* (*release)(), void (*reacquire)(void*)) {
  reacquire_host = reacquire;
  release_host = release;
}

HostUnlock::HostUnlock(bool worthwhile) {
  if (!worthwhile || !release_host) return;
  ThreadState& state = thread_state();
  if (state.host_unlocked || state.in_parallel) return;
  token_ = release_host();
  state.host_unlocked = token_ != nullptr;
}

HostUnlock::~HostUnlock() noexcept(false) {
  if (!token_) return;
  thread_state().host_unlocked = false;
  // Where it can, an ending thread does unwind, which releases its locks for finalizers to take.
  const auto reacquire = [&] { return reacquire_host(token_), 0; };
  std::uncaught_exceptions() ? call_host(reacquire) : reacquire();
}

}  // namespace opsmith
