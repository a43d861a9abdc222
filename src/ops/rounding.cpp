#include <cmath>

#include "op/_round_scaled.h"
#include "op/round.h"

namespace opsmith {

Tensor round_composite(const Tensor& self, int64_t decimals) {
  if (decimals == 0) return round(self);
  if (!self.is_floating()) unsupported(self.dtype());
  return _round_scaled(self, std::pow(10.0, std::fabs(decimals)), decimals < 0);
}

}  // namespace opsmith
