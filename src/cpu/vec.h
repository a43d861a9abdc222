// Vec<T>: one register of the instruction set being compiled, over the compiler's vector
// extensions. It has the operators and functions that ops/math.h gives scalars, so one functor
// serves both.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/attributes.h"

// The register width whose x86 builtins may be used, or 0 for portable code only. The builtins are
// called directly because <immintrin.h> takes longer to parse than most kernels take to compile.
#if defined(OPSMITH_VECTOR_BYTES) || !defined(__x86_64__)
#define OPSMITH_X86_BYTES 0
#elif defined(__AVX512F__)
#define OPSMITH_X86_BYTES 64
#elif defined(__AVX2__)
#define OPSMITH_X86_BYTES 32
#else
#define OPSMITH_X86_BYTES 16
#endif

namespace opsmith::OPSMITH_ISA {

#if defined(OPSMITH_VECTOR_BYTES)  // Lets a test run one set's width on another's instructions.
inline constexpr int kVectorBytes = OPSMITH_VECTOR_BYTES;
#else
inline constexpr int kVectorBytes = OPSMITH_X86_BYTES ? OPSMITH_X86_BYTES : 16;
#endif

template <class T, int lanes>
using Native [[gnu::vector_size(lanes * sizeof(T))]] = T;

// A whole register of T. A cast from one such type to another keeps the bits.
template <class T>
using Register = Native<T, kVectorBytes / sizeof(T)>;

// The result of comparing vectors whose lanes have the size of `Int`: all ones where true.
template <class Int>
struct VecMask {
  static constexpr int kLanes = kVectorBytes / sizeof(Int);
  // On SSE2, GCC combines 64-bit comparisons lane by lane unless they pass for 32-bit ones.
  using Logic = Register<std::conditional_t<OPSMITH_X86_BYTES == 16, int32_t, Int>>;
  Native<Int, kLanes> bits;

  // GCC converts between bytes and wider lanes one lane at a time, hence the builtins.
  static OPSMITH_INLINE VecMask load(const bool* flags) {
#if OPSMITH_X86_BYTES
    Native<uint64_t, 2> words{};
    if constexpr (kLanes == 16) {
      __builtin_memcpy(&words, flags, kLanes);
    } else {
      uint64_t word = 0;
      __builtin_memcpy(&word, flags, kLanes);
      words[0] = word;
    }
    const auto bytes = Native<char, 16>(words);
#endif
#if OPSMITH_X86_BYTES == 64
    if constexpr (sizeof(Int) == 4) {
      return {__builtin_ia32_pmovzxbd512_mask(bytes, Register<int>{}, -1) != 0};
    } else {
      return {Register<Int>(__builtin_ia32_pmovzxbq512_mask(bytes, Register<long long>{}, -1)) !=
              0};
    }
#elif OPSMITH_X86_BYTES == 32
    if constexpr (sizeof(Int) == 4) {
      return {__builtin_ia32_pmovzxbd256(bytes) > 0};
    } else {
      return {Register<Int>(__builtin_ia32_pmovzxbq256(bytes)) > 0};
    }
#elif OPSMITH_X86_BYTES == 16
    const auto pairs = Register<short>(__builtin_ia32_punpcklbw128(bytes, bytes));
    auto quads = Register<int>(__builtin_ia32_punpcklwd128(pairs, pairs));
    if constexpr (sizeof(Int) == 8) quads = __builtin_ia32_punpckldq128(quads, quads);
    return {Register<Int>(quads != 0)};
#else
    Native<uint8_t, kLanes> bytes;
    __builtin_memcpy(&bytes, flags, kLanes);
    return {__builtin_convertvector(bytes, Register<Int>) != 0};
#endif
  }
  OPSMITH_INLINE void store(bool* flags) const {
#if OPSMITH_X86_BYTES == 64
    const auto bytes = __builtin_ia32_cvtmask2b128(lane_bits()) & 1;
#elif OPSMITH_X86_BYTES
    const auto words = Register<int>(bits);
    constexpr int high = kVectorBytes == 32 ? 4 : 0;
    auto shorts = __builtin_ia32_packssdw128(
        __builtin_shufflevector(words, words, 0, 1, 2, 3),
        __builtin_shufflevector(words, words, high, high + 1, high + 2, high + 3));
    if constexpr (sizeof(Int) == 8) {
      shorts = __builtin_ia32_packssdw128(Native<int, 4>(shorts), Native<int, 4>(shorts));
    }
    const uint64_t bytes = Native<uint64_t, 2>(__builtin_ia32_packsswb128(shorts, shorts) & 1)[0];
#else
    const auto bytes = __builtin_convertvector(bits, Native<uint8_t, kLanes>) & 1;
#endif
    __builtin_memcpy(flags, &bytes, kLanes);
  }

  // Bit i is lane i.
  OPSMITH_INLINE unsigned lane_bits() const {
#if OPSMITH_X86_BYTES == 64
    if constexpr (sizeof(Int) == 4) return __builtin_ia32_cvtd2mask512(Register<int>(bits));
    return __builtin_ia32_cvtq2mask512(Register<long long>(bits));
#elif OPSMITH_X86_BYTES == 32
    if constexpr (sizeof(Int) == 4) return __builtin_ia32_movmskps256(Register<float>(bits));
    return __builtin_ia32_movmskpd256(Register<double>(bits));
#elif OPSMITH_X86_BYTES == 16
    if constexpr (sizeof(Int) == 4) return __builtin_ia32_movmskps(Register<float>(bits));
    return __builtin_ia32_movmskpd(Register<double>(bits));
#else
    unsigned merged = 0;
    for (int i = 0; i < kLanes; ++i) merged |= bits[i] & (1u << i);
    return merged;
#endif
  }

  friend OPSMITH_INLINE VecMask operator&&(VecMask a, VecMask b) {
    return {Register<Int>(Logic(a.bits) & Logic(b.bits))};
  }
  friend OPSMITH_INLINE VecMask operator||(VecMask a, VecMask b) {
    return {Register<Int>(Logic(a.bits) | Logic(b.bits))};
  }
  friend OPSMITH_INLINE VecMask operator!=(VecMask a, VecMask b) {
    return {Register<Int>(Logic(a.bits) ^ Logic(b.bits))};
  }
  friend OPSMITH_INLINE VecMask operator!(VecMask a) { return {Register<Int>(~Logic(a.bits))}; }
  friend OPSMITH_INLINE bool any_lane(VecMask a) { return a.lane_bits() != 0; }
  friend OPSMITH_INLINE bool all_lanes(VecMask a) { return a.lane_bits() == (1u << kLanes) - 1; }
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

  // AddressSanitizer does not see masked loads and stores, so it is shown their two ends.
  static OPSMITH_INLINE void show_to_sanitizer([[maybe_unused]] const volatile T* data,
                                               [[maybe_unused]] int64_t count) {
#if defined(__SANITIZE_ADDRESS__) && OPSMITH_X86_BYTES > 16
    if (count > 0) data[0], data[(count < kLanes ? count : kLanes) - 1];
#endif
  }

  // The first `count` lanes (0 to kLanes) and no memory beyond them.
  static OPSMITH_INLINE Vec load(const T* data, int64_t count, T rest = 0) {
    show_to_sanitizer(data, count);
    Vec loaded(rest);
#if OPSMITH_X86_BYTES == 64
    return Register<T>(__builtin_ia32_loaddqusi512_mask(
        reinterpret_cast<const int*>(data), Register<int>(loaded.lanes), first_words(count)));
#elif OPSMITH_X86_BYTES == 32
    const auto mask = first_words(count);
    const auto words =
        __builtin_ia32_maskloadd256(reinterpret_cast<const Register<int>*>(data), mask);
    if (__builtin_constant_p(rest) && __builtin_bit_cast(Int, rest) == 0) return Register<T>(words);
    return blend(Mask{Register<Int>(mask)}, Register<T>(words), loaded);
#else
    // Constant lane numbers keep the vector in a register.
#pragma GCC unroll 16
    for (int i = 0; i < kLanes; ++i) {
      if (i < count) loaded.lanes[i] = data[i];
    }
    return loaded;
#endif
  }
  OPSMITH_INLINE void store(T* data, int64_t count) const {
    show_to_sanitizer(data, count);
#if OPSMITH_X86_BYTES == 64
    __builtin_ia32_storedqusi512_mask(reinterpret_cast<int*>(data), Register<int>(lanes),
                                      first_words(count));
#elif OPSMITH_X86_BYTES == 32
    __builtin_ia32_maskstored256(reinterpret_cast<Register<int>*>(data), first_words(count),
                                 Register<int>(lanes));
#else
#pragma GCC unroll 16
    for (int i = 0; i < kLanes; ++i) {
      if (i < count) data[i] = lanes[i];
    }
#endif
  }

  // 0, 1, 2, ...
  static OPSMITH_INLINE Vec iota() {
    Vec indices(0);
#pragma GCC unroll 16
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
#if OPSMITH_X86_BYTES == 32
    // Given `?:`, GCC compares a combined mask with zero again.
    return Register<T>(__builtin_ia32_blendvps256(Register<float>(otherwise.lanes),
                                                  Register<float>(chosen.lanes),
                                                  Register<float>(mask.bits)));
#elif OPSMITH_X86_BYTES == 16
    // SSE2 has no blend, and no 64-bit comparison to test the mask with.
    return Register<T>((mask.bits & Register<Int>(chosen.lanes)) |
                       (~mask.bits & Register<Int>(otherwise.lanes)));
#else
    return mask.bits ? chosen.lanes : otherwise.lanes;
#endif
  }

 private:
  // Selects the 4-byte words of the first `count` lanes, so one masked move serves every T.
#if OPSMITH_X86_BYTES == 64
  static OPSMITH_INLINE uint16_t first_words(int64_t count) {
    return (1u << (count * (sizeof(T) / 4))) - 1;
  }
#elif OPSMITH_X86_BYTES == 32
  static OPSMITH_INLINE Register<int> first_words(int64_t count) {
    return Register<int>{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<int>(count * (sizeof(T) / 4));
  }
#endif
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
