#include "ops/trigonometry.h"

#include "op/addcmul.h"
#include "op/deg2rad.h"
#include "op/rad2deg.h"
#include "op/where.h"
#include "ops/operators.h"

namespace opsmith {

Tensor deg2rad_composite(const Tensor& self) { return self * (math::kPi / 180); }

Tensor rad2deg_composite(const Tensor& self) { return self * (180 / math::kPi); }

Tensor over_squared_radius(const Tensor& a, const Tensor& b) {
  const DType dtype = widened(result_type({a, b}));
  const Tensor x = cast(a, dtype), y = cast(b, dtype), squared = addcmul(x * x, y, y);
  return x / where(squared == 0, math::kInfinity, squared);
}

}  // namespace opsmith
