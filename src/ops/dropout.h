// The scaling that dropout and its gradient share.
#pragma once

#include <optional>

#include "ops/math.h"

namespace opsmith {

inline double dropout_scale(double p, std::optional<bool> train) {
  return !train.value_or(true) ? 1 : p == 1 ? 0 : 1 / (1 - p);
}

namespace math {

template <class V>
struct MaskedScale {
  V scale;
  // A product, so that a NaN shows even where it is dropped.
  OPSMITH_INLINE V operator()(V x, Mask<V> kept) const { return x * blend(kept, scale, V(0)); }
};

}  // namespace math
}  // namespace opsmith
