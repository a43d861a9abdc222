#include "ops/loss.h"
#include "op/_mse_loss.h"
#include "op/_squared_error.h"
#include "op/mean.h"
#include "op/mse_loss.h"
#include "op/sum.h"
#include "ops/loss_reduction.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

void check_weight_fits(const Tensor& weight, const Tensor& self) {
  OPSMITH_CHECK_AS(Value, weight.sizes() == self.sizes(), "expected a weight of the input's shape ",
                   self.sizes(), ", got ", weight.sizes());
}

// Its mean divides by the total weight.
Tensor reduce_weighted(const Tensor& losses, const Tensor& weight, int64_t reduction, DType dtype) {
  if (reduction != kReduceMean) return reduce_loss(losses * weight, reduction, dtype);
  const Tensor average = sum(losses * weight) / sum(widen(weight));
  return is_half(dtype) ? cast(average, dtype) : average;
}

}  // namespace

Tensor reduce_loss(const Tensor& losses, int64_t reduction, DType dtype) {
  const Tensor reduced = reduction == kReduceMean  ? mean(losses)
                         : reduction == kReduceSum ? sum(losses)
                                                   : losses;
  return is_floating(dtype) ? cast(reduced, dtype) : reduced;
}

double loss_share(IntList sizes, IntList target_sizes, int64_t reduction) {
  return reduction == kReduceMean ? 1.0 / product(broadcast_sizes(sizes, target_sizes)) : 1;
}

Tensor _mse_loss_composite(const Tensor& self, const Tensor& target, int64_t reduction,
                           const Tensor& weight) {
  if (!weight.defined()) return mse_loss(self, target, reduction);
  check_weight_fits(weight, self);
  return reduce_weighted(_squared_error(widen(self), widen(target)), weight, reduction,
                         result_type({self, target, weight}));
}

Tensor mse_loss_composite(const Tensor& self, const Tensor& target, int64_t reduction) {
  if (reduction == kReduceNone) return _squared_error(self, target);
  return reduce_loss(_squared_error(widen(self), widen(target)), reduction,
                     result_type({self, target}));
}

}  // namespace opsmith
