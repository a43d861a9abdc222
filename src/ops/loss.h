// Functors and gradient helpers of the elementwise losses.
#pragma once

#include "core/tensor.h"
#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct SquaredError {
  OPSMITH_INLINE V operator()(V x, V target) const { return (x - target) * (x - target); }
};

template <class V>
struct SquaredErrorBackward {
  V share;
  OPSMITH_INLINE V operator()(V grad, V x, V target) const {
    return V(2) * share * grad * (x - target);
  }
};

}  // namespace opsmith::math

namespace opsmith {

// What each element's loss counts for in the result, for operands of these shapes.
double loss_share(IntList sizes, IntList target_sizes, int64_t reduction);

}  // namespace opsmith
