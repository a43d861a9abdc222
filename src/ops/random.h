// What the random ops and their kernels agree on.
#pragma once

#include "core/dtype.h"
#include "core/shape.h"

namespace opsmith {

// What `_draw` draws from, with the meaning of its parameters `a` and `b`.
enum Distribution : int64_t {
  kUniform,      // From a up to b.
  kNormal,       // Mean a, standard deviation b.
  kLogNormal,    // The same, of the logarithm.
  kExponential,  // Mean a.
  kCauchy,       // Median a, scale b.
  kGeometric,    // 1 / log(1 - p) is a, and b is the most that the dtype holds.
  kBernoulli,    // Probability a.
};

// Normal numbers come in pairs, half a group apart, whatever the width of a vector.
inline constexpr int64_t kRandomGroup = 32;

// How many blocks of a stream `count` elements take.
constexpr int64_t random_blocks(int64_t count, int64_t word_bytes) {
  return ceil_div(count, kRandomGroup) * (kRandomGroup * word_bytes / 16);
}

// The type that `_draw` computes in, whose size is that of an element's word.
constexpr DType drawn_in(DType dtype, int64_t distribution) {
  const bool single = is_floating(dtype) ? dtype != DType::Float64 : distribution == kBernoulli;
  return single ? DType::Float32 : DType::Float64;
}

// The Taylor series in x^2 of cos(x), from `power` 0, or of sin(x) / x, from 1.
template <class T>
struct Series {
  T terms[sizeof(T) == 4 ? 5 : 9];

  consteval explicit Series(int power) : terms() {
    double term = 1;
    for (T& stored : terms) {
      stored = term;
      term /= -(power + 1) * (power + 2);
      power += 2;
    }
  }
};

// A trial of probability `p`. Rounding may carry a word up to 2^31, hence the test for certainty.
template <class T>
OPSMITH_INLINE bool is_success(uint32_t word, T p) {
  return (T(int32_t(word >> 1)) < p * T(0x1p31)) | (p == 1);
}

// Whether sums and quotients of a row of weights might leave the range of a double.
OPSMITH_INLINE bool needs_rescaling(double largest) { return largest > 1e100 || largest < 1e-100; }

[[noreturn]] void bad_probability(double p);
[[noreturn]] void bad_weight(double weight);
[[noreturn]] void no_positive_weight();

}  // namespace opsmith
