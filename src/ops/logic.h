// Functors of the bitwise and logical ops.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct BitwiseAnd {
  OPSMITH_INLINE V operator()(V a, V b) const { return a & b; }
};

template <class V>
struct BitwiseOr {
  OPSMITH_INLINE V operator()(V a, V b) const { return a | b; }
};

template <class V>
struct BitwiseXor {
  OPSMITH_INLINE V operator()(V a, V b) const { return a ^ b; }
};

template <class V>
struct BitwiseNot {
  OPSMITH_INLINE V operator()(V x) const { return ~x; }
};

// C++ leaves a shift undefined if its count is negative or reaches the width.
template <class V>
OPSMITH_INLINE bool is_valid_shift(V count) {
  return std::make_unsigned_t<V>(count) < 8 * sizeof(V);
}

template <class V>
struct LeftShift {
  OPSMITH_INLINE V operator()(V x, V count) const { return is_valid_shift(count) ? x << count : 0; }
};

template <class V>
struct RightShift {
  OPSMITH_INLINE V operator()(V x, V count) const {
    return x >> (is_valid_shift(count) ? count : 8 * sizeof(V) - 1);
  }
};

}  // namespace opsmith::math
