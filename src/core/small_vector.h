// A vector that keeps up to N items inside itself, for shapes and other short lists.
#pragma once

#include <new>
#include <utility>

#include "core/allocator.h"
#include "core/array_ref.h"

namespace opsmith {

// Items are moved with memcpy, so T must not point into itself. Nor does a SmallVector.
template <class T, int N>
class SmallVector {
 public:
  SmallVector() {}
  explicit SmallVector(int64_t count, const T& value = T()) { resize(count, value); }
  SmallVector(ArrayRef<T> items) { append(items); }
  SmallVector(std::initializer_list<T> items) { append(items); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector(SmallVector&& other) noexcept { take(other); }
  SmallVector& operator=(SmallVector other) noexcept {
    this->~SmallVector();
    take(other);
    return *this;
  }
  ~SmallVector() {
    clear();
    if (capacity_ > N) deallocate(heap_, capacity_ * sizeof(T));
  }

  T* data() { return capacity_ > N ? heap_ : reinterpret_cast<T*>(local_); }
  const T* data() const { return capacity_ > N ? heap_ : reinterpret_cast<const T*>(local_); }
  int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](int64_t index) { return data()[index]; }
  const T& operator[](int64_t index) const { return data()[index]; }
  T& back() { return data()[size_ - 1]; }
  const T& back() const { return data()[size_ - 1]; }

  void push_back(T value) {
    reserve(size_ + 1);
    new (end()) T(std::move(value));
    ++size_;
  }
  void pop_back() { data()[--size_].~T(); }
  // `items` must not be part of this vector.
  void append(ArrayRef<T> items) {
    reserve(size_ + items.size());
    T* next = end();
    for (const T& item : items) new (next++) T(item);
    size_ += items.size();
  }
  void insert(int64_t index, T value) {
    push_back(std::move(value));
    for (int64_t i = size_ - 1; i > index; --i) std::swap(data()[i], data()[i - 1]);
  }
  void erase(int64_t index) {
    for (int64_t i = index + 1; i < size_; ++i) data()[i - 1] = std::move(data()[i]);
    pop_back();
  }
  void resize(int64_t count, const T& value = T()) {
    while (size_ > count) pop_back();
    reserve(count);
    for (T* items = data(); size_ < count; ++size_) new (items + size_) T(value);
  }
  void clear() {
    for (T& item : *this) item.~T();
    size_ = 0;
  }
  void reserve(int64_t count) {
    if (__builtin_expect(count > capacity_, 0)) grow(count);
  }

 private:
  void take(SmallVector& other) {
    __builtin_memcpy(static_cast<void*>(this), &other, sizeof other);
    other.size_ = 0;
    other.capacity_ = N;
  }

  [[gnu::noinline]] void grow(int64_t count) {
    if (count > INT32_MAX / 2) throw std::bad_alloc();
    const int64_t capacity = count > 2 * capacity_ ? count : 2 * capacity_;
    void* grown = allocate(capacity * sizeof(T));
    __builtin_memcpy(grown, static_cast<void*>(data()), size_ * sizeof(T));
    if (capacity_ > N) deallocate(heap_, capacity_ * sizeof(T));
    heap_ = static_cast<T*>(grown);
    capacity_ = capacity;
  }

  int32_t size_ = 0, capacity_ = N;
  union {
    T* heap_;
    alignas(T) char local_[N * sizeof(T)];
  };
};

// Sizes, strides or a list of dims.
using Dims = SmallVector<int64_t, 5>;

}  // namespace opsmith
