// Non-owning views of an array and of a callable, for use as parameters.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace opsmith {

// One made from a braced list lasts until the end of the statement: pass it, never keep it.
template <class T>
class ArrayRef {
 public:
  constexpr ArrayRef() = default;
  // A template, so that {0, 1} is a list of two and not a null pointer with a length.
  template <class U>
    requires std::is_convertible_v<U*, const T*>
  constexpr ArrayRef(U* data, int64_t size) : data_(data), size_(size) {}
  constexpr ArrayRef(const std::initializer_list<T>& items)
      : ArrayRef(items.begin(), items.size()) {}
  template <class Container>
    requires requires(const Container& items) {
      { items.data() } -> std::convertible_to<const T*>;
    }
  constexpr ArrayRef(const Container& items) : data_(items.data()), size_(items.size()) {}

  constexpr const T* data() const { return data_; }
  constexpr int64_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T* begin() const { return data_; }
  constexpr const T* end() const { return data_ + size_; }
  constexpr const T& operator[](int64_t index) const { return data_[index]; }
  constexpr const T& back() const { return data_[size_ - 1]; }
  constexpr ArrayRef first(int64_t count) const { return ArrayRef(data_, count); }
  constexpr ArrayRef last(int64_t count) const { return ArrayRef(end() - count, count); }
  constexpr ArrayRef from(int64_t start) const { return last(size_ - start); }

 private:
  const T* data_ = nullptr;
  int64_t size_ = 0;
};

using IntList = ArrayRef<int64_t>;

inline bool operator==(IntList a, IntList b) {
  if (a.size() != b.size()) return false;
  for (int64_t i = 0; i < a.size(); ++i)
    if (a[i] != b[i]) return false;
  return true;
}

template <class Signature>
class FunctionRef;

template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <class Callable>
  FunctionRef(const Callable& callable)
      : context_(&callable), call_([](const void* context, Args... args) -> Result {
          return (*static_cast<const Callable*>(context))(args...);
        }) {}
  Result operator()(Args... args) const { return call_(context_, args...); }

 private:
  const void* context_;
  Result (*call_)(const void*, Args...);
};

}  // namespace opsmith
