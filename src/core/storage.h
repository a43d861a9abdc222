// The memory that tensors share.
#pragma once

#include "core/device.h"
#include "core/ref.h"

namespace opsmith {

class Storage : public RefCounted {
 public:
  // Uninitialised; with no data at all on the meta device.
  static Ref<Storage> allocate(int64_t bytes, Device device);
  // Someone else's memory, which lives as long as `owner`.
  static Ref<Storage> foreign(void* data, int64_t bytes, bool read_only, Ref<Object> owner);
  void destroy() noexcept;

  bool is_exposed() const {
    return __atomic_load_n(&given_out, __ATOMIC_RELAXED) ||
           __atomic_load_n(&loans, __ATOMIC_RELAXED);
  }
  // Threads may write to separate parts of a storage. A sole owner needs no locked instruction.
  void count(uint32_t& counter) const {
    use_count() > 1 ? __atomic_add_fetch(&counter, 1, __ATOMIC_RELAXED) : ++counter;
  }
  // Also called once a write has ended: what another thread derived meanwhile is out of date.
  void count_write() { count(writes); }
  bool is_foreign() const { return static_cast<bool>(owner_); }

  char* data = nullptr;
  int64_t bytes = 0;
  uint32_t version = 0;  // Counts writes, so that autograd notices changes to what it saved.
  // What is derived from the contents holds as long as `writes`, which counts those through `.data`
  // too, stays the same and nothing outside the library can write.
  uint32_t writes = 0, loans = 0;
  bool given_out = false;
  bool read_only = false;

 private:
  bool inline_data_ = false;
  int8_t gpu_ = -1;  // Whose allocator `data` came from, if not the host's.
  Ref<Object> owner_;
};

}  // namespace opsmith
