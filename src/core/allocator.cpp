#include "core/allocator.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <new>
#include <vector>

#include "core/error.h"
#include "core/fork.h"
#include "core/out_of_memory.h"
#include "core/thread_state.h"

namespace opsmith {
namespace {

// In a loaded library, finding a thread-local variable takes a call, and a tiny op needs several.
// The main thread, which runs most ops, is known by its thread pointer instead.
thread_local constinit ThreadState other_threads_state{};
constinit ThreadState main_threads_state{};
void* const main_thread = gettid() == getpid() ? __builtin_thread_pointer() : nullptr;

OPSMITH_INLINE ThreadState& state() {
  if (__builtin_thread_pointer() == main_thread) [[likely]]
    return main_threads_state;
  return other_threads_state;
}

constexpr size_t kKiB = 1024, kMiB = kKiB * kKiB;
constexpr size_t kLargestSmall = 64 * kKiB;
constexpr size_t kBytesPerList = 256 * kKiB;
constexpr size_t kHugePage = 2 * kMiB;
constexpr size_t kMostCachedBlocks = 512;

// Sizes go in steps of 64 bytes up to 512, then four steps per doubling: at most a fifth is waste.
constexpr int size_class(size_t bytes) {
  if (bytes <= 512) return bytes ? (bytes - 1) / 64 : 0;
  const int exponent = 63 - __builtin_clzll(bytes - 1);
  return 8 + 4 * (exponent - 9) + ((bytes - 1) >> (exponent - 2) & 3);
}

constexpr size_t class_bytes(int index) {
  return index < 8 ? 64 * (index + 1) : size_t(5 + index % 4) << (index / 4 + 5);
}

static_assert(size_class(kLargestSmall) == kSmallClasses - 1);
static_assert(class_bytes(kSmallClasses - 1) == kLargestSmall &&
              class_bytes(size_class(513)) == 640);

[[noreturn]] void out_of_memory(size_t bytes) {
  OPSMITH_FAIL(Memory, "not enough memory to allocate ", std::to_string(bytes), " bytes");
}

// Fresh pages fault on first touch, which costs more than most kernels, so freed blocks are kept.
// What is kept never lifts the footprint far above the most that the program has had in use.
class LargeBlocks {
 public:
  LargeBlocks() { blocks_.reserve(kMostCachedBlocks + 1); }

  void* take(size_t bytes) {
    const std::lock_guard lock(mutex_);
    for (size_t i = blocks_.size(); i-- > 0;) {
      if (blocks_[i].bytes != bytes) continue;
      void* data = blocks_[i].data;
      blocks_.erase(blocks_.begin() + i);
      cached_ -= bytes;
      peak_ = std::max(peak_, in_use_ += bytes);
      return data;
    }
    limit_ = cache_limit();
    const size_t peak = std::max(peak_, in_use_ + bytes);
    trim(peak + peak / 4 + 32 * kMiB - (in_use_ + bytes));
    void* data = map(bytes);
    if (!data) {
      trim(0);
      if (!(data = map(bytes))) return nullptr;
    }
    in_use_ += bytes;
    peak_ = peak;
    return data;
  }

  [[gnu::noinline]] void give(void* data, size_t bytes) {
    const std::lock_guard lock(mutex_);
    blocks_.push_back({data, bytes});
    in_use_ -= bytes;
    cached_ += bytes;
    trim(limit_);
  }

  void release() {
    const std::lock_guard lock(mutex_);
    trim(0);
  }

 private:
  struct Block {
    void* data;
    size_t bytes;
  };

  // Python and NumPy cannot ask for these blocks back, so under a cap they get a share of the cap.
  size_t cache_limit() const {
    rlimit cap;
    getrlimit(RLIMIT_AS, &cap);
    return std::min<size_t>(std::min<size_t>(ram_, cap.rlim_cur) / 16, 2048 * kMiB);
  }

  static void* map(size_t bytes) {
    const size_t slack = bytes >= kHugePage ? kHugePage : 0;
    void* room =
        mmap(nullptr, bytes + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) return nullptr;
    if (!slack) return room;
    // Only aligned stretches get huge pages.
    const size_t skipped = -reinterpret_cast<uintptr_t>(room) % kHugePage;
    char* data = static_cast<char*>(room) + skipped;
    if (skipped) munmap(room, skipped);
    munmap(data + bytes, slack - skipped);
    madvise(data, bytes, MADV_HUGEPAGE);
    return data;
  }

  void trim(size_t kept_bytes) {
    auto oldest = blocks_.begin();
    for (; cached_ > kept_bytes || size_t(blocks_.end() - oldest) > kMostCachedBlocks; ++oldest) {
      munmap(oldest->data, oldest->bytes);
      cached_ -= oldest->bytes;
    }
    blocks_.erase(blocks_.begin(), oldest);
  }

  ForkSafe<> mutex_;
  std::vector<Block> blocks_;  // Oldest first.
  size_t in_use_ = 0, cached_ = 0, peak_ = 0, limit_ = 0;
  const size_t ram_ = sysconf(_SC_PHYS_PAGES) * getpagesize();
};

[[gnu::noinline]] LargeBlocks& large_blocks() {
  return made_once([] { return new LargeBlocks; });
}

void close_free_lists(void*) {
  for (ThreadState::FreeList& list : state().free_lists) {
    while (void* block = list.head) {
      list.head = *static_cast<void**>(block);
      std::free(block);
    }
    list.room = 0;
  }
}

// A pthread key stands in for the destructor that ThreadState must not have.
void open_free_lists() {
  prepare_to_throw();
  large_blocks();  // Now, so that releasing them never has to allocate.
  const pthread_key_t key = made_once([] {
    auto* created = new pthread_key_t;
    pthread_key_create(created, close_free_lists);
    return created;
  });
  pthread_setspecific(key, &state());
  state().lists_opened = true;
  for (int i = 0; i < kSmallClasses; ++i)
    state().free_lists[i].room = std::max<size_t>(16, kBytesPerList / class_bytes(i));
}

[[gnu::noinline]] void* allocate_fresh(size_t bytes) {
  if (bytes >> 62) out_of_memory(bytes);
  if (!state().lists_opened) open_free_lists();
  const size_t rounded = class_bytes(size_class(bytes));
  void* block = bytes > kLargestSmall ? large_blocks().take(rounded)
                                      : std::aligned_alloc(kAlignment, rounded);
  if (!block && bytes <= kLargestSmall) {
    release_cached_blocks();
    block = std::aligned_alloc(kAlignment, rounded);
  }
  if (!block) out_of_memory(bytes);
  return block;
}

}  // namespace

void release_cached_blocks() noexcept { large_blocks().release(); }

ThreadState& thread_state() noexcept { return state(); }

#ifdef __SANITIZE_ADDRESS__
// Recycled, rounded and mapped blocks would hide use after free, overflows and leaks. These
// operators also check that a block comes back with the size that it was asked for.
void* allocate(size_t bytes) {
  void* block = operator new(bytes, std::align_val_t{kAlignment}, std::nothrow);
  if (!block) out_of_memory(bytes);
  return block;
}

void deallocate(void* block, size_t bytes) noexcept {
  operator delete(block, bytes, std::align_val_t{kAlignment});
}
#else
void* allocate(size_t bytes) {
  if (bytes > kLargestSmall) return allocate_fresh(bytes);
  ThreadState::FreeList& list = state().free_lists[size_class(bytes)];
  void* block = list.head;
  if (!block) return allocate_fresh(bytes);
  list.head = *static_cast<void**>(block);
  ++list.room;
  return block;
}

void deallocate(void* block, size_t bytes) noexcept {
  const int index = size_class(bytes);
  if (bytes > kLargestSmall) return large_blocks().give(block, class_bytes(index));
  ThreadState::FreeList& list = state().free_lists[index];
  if (!list.room) return std::free(block);
  *static_cast<void**>(block) = list.head;
  list.head = block;
  --list.room;
}
#endif

}  // namespace opsmith
