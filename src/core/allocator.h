// Host memory: per-thread free lists for small blocks and a bounded shared cache for large ones.
#pragma once

#include <cstddef>
#include <cstdint>

namespace opsmith {

inline constexpr size_t kAlignment = 64;

// Aligned to kAlignment and never null: a failure is an Error. Any thread may give a block back,
// with the size that it was asked for.
[[gnu::malloc, gnu::returns_nonnull]] void* allocate(size_t bytes);
void deallocate(void* block, size_t bytes) noexcept;

// Derive from this to have `new` use the free lists.
struct Pooled {
  static void* operator new(size_t bytes) { return allocate(bytes); }
  static void operator delete(void* block, size_t bytes) { deallocate(block, bytes); }
};

// Uninitialised working memory for the length of a scope.
template <class T>
class Scratch {
 public:
  explicit Scratch(int64_t count)
      : bytes_(static_cast<uint64_t>(count) > SIZE_MAX / sizeof(T) ? SIZE_MAX : count * sizeof(T)),
        data_(static_cast<T*>(allocate(bytes_))) {}
  Scratch(const Scratch&) = delete;
  ~Scratch() { deallocate(data_, bytes_); }
  T* data() const { return data_; }
  T& operator[](int64_t index) const { return data_[index]; }

 private:
  size_t bytes_;
  T* data_;
};

}  // namespace opsmith
