// Vec<T>: one register of the instruction set being compiled, over the compiler's vector
// extensions. It has the operators and functions that ops/math.h gives scalars, so one functor
// serves both.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/attributes.h"

namespace opsmith::OPSMITH_ISA {

#if defined(OPSMITH_VECTOR_BYTES)  // Lets a test run one set's width on another's instructions.
inline constexpr int kVectorBytes = OPSMITH_VECTOR_BYTES;
#elif defined(__AVX512F__)
inline constexpr int kVectorBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kVectorBytes = 32;
#else
inline constexpr int kVectorBytes = 16;
#endif

template <class T, int lanes>
using Native [[gnu::vector_size(lanes * sizeof(T))]] = T;

// The result of comparing vectors whose lanes have the size of `Int`: all ones where true.
template <class Int>
struct VecMask {
  static constexpr int kLanes = kVectorBytes / sizeof(Int);
  Native<Int, kLanes> bits;

  static OPSMITH_INLINE VecMask load(const bool* flags) {
    Native<uint8_t, kLanes> bytes;
    __builtin_memcpy(&bytes, flags, kLanes);
    return {__builtin_convertvector(bytes, Native<Int, kLanes>) != 0};
  }
  OPSMITH_INLINE void store(bool* flags) const {
    const auto bytes = __builtin_convertvector(bits, Native<uint8_t, kLanes>) & 1;
    __builtin_memcpy(flags, &bytes, kLanes);
  }

  friend OPSMITH_INLINE VecMask operator&&(VecMask a, VecMask b) { return {a.bits & b.bits}; }
  friend OPSMITH_INLINE VecMask operator||(VecMask a, VecMask b) { return {a.bits | b.bits}; }
  friend OPSMITH_INLINE VecMask operator!=(VecMask a, VecMask b) { return {a.bits ^ b.bits}; }
  friend OPSMITH_INLINE VecMask operator!(VecMask a) { return {~a.bits}; }
  friend OPSMITH_INLINE bool any_lane(VecMask a) {
    Int merged = 0;
    for (int i = 0; i < kLanes; ++i) merged |= a.bits[i];
    return merged;
  }
};

// T is a float or an integer of 4 or 8 bytes. Loads and stores need no alignment.
template <class T>
struct Vec {
  using Element = T;
  using Int = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;
  using Mask = VecMask<Int>;
  static constexpr int kLanes = kVectorBytes / sizeof(T);
  Native<T, kLanes> lanes;

  Vec() = default;
  OPSMITH_INLINE Vec(Native<T, kLanes> native) : lanes(native) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  OPSMITH_INLINE Vec(Number value) : lanes(static_cast<T>(value) - Native<T, kLanes>{}) {}

  static OPSMITH_INLINE Vec load(const T* data) {
    Vec loaded;
    __builtin_memcpy(&loaded.lanes, data, kVectorBytes);
    return loaded;
  }
  OPSMITH_INLINE void store(T* data) const { __builtin_memcpy(data, &lanes, kVectorBytes); }

  // The first `count` lanes (0 to kLanes) and no memory beyond them.
  static OPSMITH_INLINE Vec load(const T* data, int64_t count, T rest = 0) {
    Vec loaded(rest);
    for (int64_t i = 0; i < count; ++i) loaded.lanes[i] = data[i];
    return loaded;
  }
  OPSMITH_INLINE void store(T* data, int64_t count) const {
    for (int64_t i = 0; i < count; ++i) data[i] = lanes[i];
  }

  // 0, 1, 2, ...
  static OPSMITH_INLINE Vec iota() {
    Vec indices(0);
    for (int i = 0; i < kLanes; ++i) indices.lanes[i] = i;
    return indices;
  }
  OPSMITH_INLINE T operator[](int lane) const { return lanes[lane]; }

  friend OPSMITH_INLINE Vec operator-(Vec a) { return -a.lanes; }
  friend OPSMITH_INLINE Vec operator+(Vec a, Vec b) { return a.lanes + b.lanes; }
  friend OPSMITH_INLINE Vec operator-(Vec a, Vec b) { return a.lanes - b.lanes; }
  friend OPSMITH_INLINE Vec operator*(Vec a, Vec b) { return a.lanes * b.lanes; }
  friend OPSMITH_INLINE Vec operator/(Vec a, Vec b) { return a.lanes / b.lanes; }
  OPSMITH_INLINE Vec& operator+=(Vec b) { return *this = *this + b; }
  OPSMITH_INLINE Vec& operator-=(Vec b) { return *this = *this - b; }
  OPSMITH_INLINE Vec& operator*=(Vec b) { return *this = *this * b; }

  friend OPSMITH_INLINE Mask operator==(Vec a, Vec b) { return {a.lanes == b.lanes}; }
  friend OPSMITH_INLINE Mask operator!=(Vec a, Vec b) { return {a.lanes != b.lanes}; }
  friend OPSMITH_INLINE Mask operator<(Vec a, Vec b) { return {a.lanes < b.lanes}; }
  friend OPSMITH_INLINE Mask operator<=(Vec a, Vec b) { return {a.lanes <= b.lanes}; }
  friend OPSMITH_INLINE Mask operator>(Vec a, Vec b) { return {a.lanes > b.lanes}; }
  friend OPSMITH_INLINE Mask operator>=(Vec a, Vec b) { return {a.lanes >= b.lanes}; }

  friend OPSMITH_INLINE Vec blend(Mask mask, Vec chosen, Vec otherwise) {
    return mask.bits ? chosen.lanes : otherwise.lanes;
  }
};

// Folds the lanes in a fixed tree order. `combine` takes and returns whole vectors.
template <class T, class Combine, int distance = Vec<T>::kLanes / 2>
OPSMITH_INLINE T fold_lanes(Vec<T> x, const Combine& combine) {
  if constexpr (distance == 0) {
    return x[0];
  } else {
    const auto partners = Vec<typename Vec<T>::Int>::iota().lanes ^ distance;
    return fold_lanes<T, Combine, distance / 2>(
        combine(x, Vec<T>(__builtin_shuffle(x.lanes, partners))), combine);
  }
}

template <class T>
OPSMITH_INLINE T sum_lanes(Vec<T> x) {
  return fold_lanes(x, [](Vec<T> a, Vec<T> b) { return a + b; });
}

}  // namespace opsmith::OPSMITH_ISA
