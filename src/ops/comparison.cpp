#include "op/masked_fill.h"
#include "op/nonzero.h"
#include "op/unbind.h"
#include "op/unsqueeze.h"
#include "op/where.h"
#include "ops/operators.h"

namespace opsmith {

TensorVector where_composite(const Tensor& condition) {
  return unbind(nonzero(condition.dim() ? condition : unsqueeze(condition, 0)), 1);
}

Tensor masked_fill_composite(const Tensor& self, const Tensor& mask, const Operand& value) {
  OPSMITH_CHECK(value.dim() == 0, "value must be a number or a 0-dim tensor, got shape ",
                value.sizes());
  if (value.is_number()) value.item().check_fits(self.dtype());
  return where(mask, cast(value, self.dtype()), self);
}

}  // namespace opsmith
