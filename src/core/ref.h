// Intrusive reference counting. An object starts with one reference, which a Ref adopts.
#pragma once

#include <utility>

#include "core/allocator.h"
#include "core/attributes.h"

namespace opsmith {

class RefCounted {
 public:
  RefCounted() = default;
  RefCounted(const RefCounted&) = delete;

  int32_t use_count() const { return __atomic_load_n(&count_, __ATOMIC_ACQUIRE); }
  void retain() const { __atomic_fetch_add(&count_, 1, __ATOMIC_RELAXED); }
  // Whether that was the last reference. A sole owner needs no locked instruction.
  bool release() const {
    return use_count() == 1 || __atomic_sub_fetch(&count_, 1, __ATOMIC_ACQ_REL) == 0;
  }

 private:
  mutable int32_t count_ = 1;
};

class OPSMITH_EXPORT Object : public RefCounted, public Pooled {
 public:
  virtual ~Object() = default;
  virtual void destroy() noexcept { delete this; }
};

template <class T>
class Ref {
 public:
  Ref() = default;
  Ref(const Ref& other) : Ref(share(other.object_)) {}
  Ref(Ref&& other) noexcept : object_(other.leak()) {}
  template <class Derived>
  Ref(Ref<Derived> other) : object_(other.leak()) {}
  Ref& operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() {
    if (object_) drop(object_);
  }

  static Ref adopt(T* object) {
    Ref ref;
    ref.object_ = object;
    return ref;
  }
  static Ref share(T* object) {
    if (object) object->retain();
    return adopt(object);
  }
  // Gives up the reference without releasing it.
  T* leak() { return std::exchange(object_, nullptr); }

  T* get() const { return object_; }
  T* operator->() const { return object_; }
  T& operator*() const { return *object_; }
  explicit operator bool() const { return object_; }

 private:
  // Out of line: destructors are most of the code of an op, and so of its compile time.
  [[gnu::noinline]] static void drop(T* object) noexcept {
    if (object->release()) object->destroy();
  }

  T* object_ = nullptr;
};

template <class T, class... Args>
Ref<T> make_ref(Args&&... args) {
  return Ref<T>::adopt(new T(std::forward<Args>(args)...));
}

}  // namespace opsmith
