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

}  // namespace opsmith::math
