#include "ops/softmax.h"
#include "core/thread_state.h"
#include "op/_cross_entropy.h"
#include "op/_cross_entropy_backward.h"
#include "op/_index.h"
#include "op/_log_softmax.h"
#include "op/_nll_loss_backward.h"
#include "op/_softmax.h"
#include "op/_softmax_along.h"
#include "op/_softmax_along_backward.h"
#include "op/cross_entropy_loss.h"
#include "op/exp.h"
#include "op/log_softmax.h"
#include "op/nll_loss.h"
#include "op/nll_loss_nd.h"
#include "op/reshape.h"
#include "op/softmax.h"
#include "op/softmin.h"
#include "op/special_log_softmax.h"
#include "op/sum.h"
#include "op/where.h"
#include "ops/loss_reduction.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

int64_t dim_or_implicit(const Tensor& self, std::optional<int64_t> dim) {
  return dim.value_or(self.dim() == 2 || self.dim() > 3);
}

void check_classes(IntList sizes, DType dtype, const Tensor& weight) {
  if (!is_floating(dtype)) unsupported(dtype);
  OPSMITH_CHECK_AS(Value, !sizes.empty(),
                   "expected an input with a dimension of classes, got shape []");
  if (!weight.defined()) return;
  const int64_t classes = sizes[class_dim(sizes)];
  OPSMITH_CHECK(weight.dim() == 1 && weight.size(0) == classes,
                "expected a weight for each of the ", classes, " classes, got shape ",
                weight.sizes());
}

// Checks the arguments of a loss over class indices, and gives the shape of its result.
TensorSpec class_loss_shape(IntList sizes, DType dtype, const Tensor& target, const Tensor& weight,
                            int64_t reduction) {
  check_classes(sizes, dtype, weight);
  OPSMITH_CHECK(!weight.defined() || weight.dtype() == dtype, "expected a weight of ", dtype,
                ", got ", weight.dtype());
  OPSMITH_CHECK(target.dtype() == DType::Int64 || target.dtype() == DType::UInt8,
                "expected class indices of int64 or uint8, got ", target.dtype(), " of shape ",
                target.sizes(), " for an input of shape ", sizes);
  Dims samples = reduced_sizes(sizes, uint64_t{1} << class_dim(sizes), false);
  if (sizes.size() == 1) {
    OPSMITH_CHECK_AS(Value, target.dim() <= 1 && target.numel() == 1, "an input of shape ", sizes,
                     " takes one target, got shape ", target.sizes());
  } else {
    const int64_t batch = target.dim() ? target.size(0) : 0;
    OPSMITH_CHECK_AS(Value, batch == sizes[0], "expected input batch_size (", sizes[0],
                     ") to match target batch_size (", batch, ")");
    OPSMITH_CHECK(target.sizes() == samples, "an input of shape ", sizes,
                  " takes a target of shape ", samples, ", got ", target.sizes());
  }
  return {reduction == kReduceNone ? std::move(samples) : Dims(), dtype};
}

TensorSpec class_gradient_shape(const Tensor& grad, IntList sizes, const Tensor& target,
                                const Tensor& weight, int64_t reduction) {
  const TensorSpec loss = class_loss_shape(sizes, grad.dtype(), target, weight, reduction);
  OPSMITH_CHECK(grad.sizes() == loss.sizes, "expected a gradient of shape ", loss.sizes, ", got ",
                grad.sizes());
  return {sizes, grad.dtype()};
}

// Sums over the classes, each scaled by its weight.
Tensor class_sum(const Tensor& terms, const Tensor& weight) {
  const int64_t dim = class_dim(terms.sizes());
  if (!weight.defined()) return sum(terms, {dim});
  Dims sizes(terms.dim(), 1);
  sizes[dim] = weight.numel();
  return sum(terms * reshape(weight, sizes), {dim});
}

Tensor soft_cross_entropy(const Tensor& self, const Tensor& target, const Tensor& weight,
                          int64_t reduction, double smoothing) {
  check_classes(self.sizes(), self.dtype(), weight);
  const int64_t dim = class_dim(self.sizes());
  Tensor wanted = widen(target);
  if (smoothing > 0) wanted = wanted * (1 - smoothing) + smoothing / self.size(dim);
  Tensor losses = -class_sum(log_softmax(widen(self), dim) * wanted, weight);
  if (self.size(dim) == 0 && reduction == kReduceMean) losses = losses / 0;  // A mean of nothing.
  return reduce_loss(losses, reduction, result_type({self, target, weight}));
}

Tensor smoothed_cross_entropy(const Tensor& self, const Tensor& target, const Tensor& weight,
                              int64_t reduction, int64_t ignore_index, double smoothing) {
  const Dims samples =
      class_loss_shape(self.sizes(), self.dtype(), target, weight, kReduceNone).sizes;
  const int64_t dim = class_dim(self.sizes());
  const Tensor log_probs = log_softmax(widen(self), dim), weights = widen(weight);
  const Tensor classes = reshape(cast(target, DType::Int64), samples),
               kept = classes != ignore_index;
  const Tensor losses =
      (1 - smoothing) * nll_loss(log_probs, classes, weights, kReduceNone, ignore_index) -
      smoothing / self.size(dim) * where(kept, class_sum(log_probs, weights), 0);
  if (reduction != kReduceMean) return reduce_loss(losses, reduction, self.dtype());
  const Tensor counts =
      weight.defined() ? where(kept, _index(weights, {where(kept, classes, 0)}), 0) : kept;
  return cast(sum(losses) / sum(counts), self.dtype());
}

}  // namespace

Tensor softmax_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype) {
  return _softmax_along(dtype ? cast(self, *dtype) : self, dim, false);
}

Tensor log_softmax_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype) {
  return _softmax_along(dtype ? cast(self, *dtype) : self, dim, true);
}

Tensor special_log_softmax_composite(const Tensor& self, int64_t dim, std::optional<DType> dtype) {
  return log_softmax(self, dim, dtype);
}

// `_stacklevel` places a warning that PyTorch gives and we do not. It keeps `dtype` in its
// position.
Tensor _softmax_composite(const Tensor& self, std::optional<int64_t> dim, int64_t,
                          std::optional<DType> dtype) {
  return softmax(self, dim_or_implicit(self, dim), dtype);
}

Tensor _log_softmax_composite(const Tensor& self, std::optional<int64_t> dim, int64_t,
                              std::optional<DType> dtype) {
  return log_softmax(self, dim_or_implicit(self, dim), dtype);
}

Tensor softmin_composite(const Tensor& self, std::optional<int64_t> dim, int64_t,
                         std::optional<DType> dtype) {
  return softmax(-self, dim_or_implicit(self, dim), dtype);
}

TensorSpec _softmax_along_shape(const Tensor& self, int64_t dim, bool) {
  wrap_dim(dim, self.dim());
  if (!self.is_floating()) unsupported(self.dtype());
  return {self.sizes(), self.dtype()};
}

TensorSpec _softmax_along_backward_shape(const Tensor& grad_output, const Tensor& output,
                                         int64_t dim, bool logarithm) {
  same_dtype({grad_output, output});
  OPSMITH_CHECK(grad_output.sizes() == output.sizes(), "expected a gradient of shape ",
                output.sizes(), ", got ", grad_output.sizes());
  return _softmax_along_shape(output, dim, logarithm);
}

Tensor softmax_output_gradient(const Tensor& grad, const Tensor& grad_output, const Tensor& output,
                               int64_t dim, bool logarithm) {
  if (logarithm) return -grad * exp(output) * sum(grad_output, {dim}, true);
  return grad * (grad_output - sum(grad_output * output, {dim}, true)) -
         grad_output * sum(grad * output, {dim}, true);
}

TensorSpec nll_loss_shape(const Tensor& self, const Tensor& target, const Tensor& weight,
                          int64_t reduction, int64_t) {
  return class_loss_shape(self.sizes(), self.dtype(), target, weight, reduction);
}

Tensor nll_loss_nd_composite(const Tensor& self, const Tensor& target, const Tensor& weight,
                             int64_t reduction, int64_t ignore_index) {
  return nll_loss(self, target, weight, reduction, ignore_index);
}

TensorSpec _nll_loss_backward_shape(const Tensor& grad_output, IntList input_sizes,
                                    const Tensor& target, const Tensor& weight, int64_t reduction,
                                    int64_t) {
  return class_gradient_shape(grad_output, input_sizes, target, weight, reduction);
}

Tensor cross_entropy_loss_composite(const Tensor& self, const Tensor& target, const Tensor& weight,
                                    int64_t reduction, int64_t ignore_index,
                                    double label_smoothing) {
  OPSMITH_CHECK(label_smoothing >= 0 && label_smoothing <= 1,
                "label_smoothing must be between 0.0 and 1.0, got ", label_smoothing);
  if (self.sizes() == target.sizes()) {
    OPSMITH_CHECK(target.is_floating(),
                  "a target with the input's shape holds probabilities, so it "
                  "must be floating-point, got ",
                  target.dtype());
    OPSMITH_CHECK(ignore_index < 0, "ignore_index is for class indices, not for probabilities");
    return soft_cross_entropy(self, target, weight, reduction, label_smoothing);
  }
  if (label_smoothing == 0) return _cross_entropy(self, target, weight, reduction, ignore_index);
  return smoothed_cross_entropy(self, target, weight, reduction, ignore_index, label_smoothing);
}

TensorSpec _cross_entropy_shape(const Tensor& self, const Tensor& target, const Tensor& weight,
                                int64_t reduction, int64_t) {
  return class_loss_shape(self.sizes(), self.dtype(), target, weight, reduction);
}

TensorSpec _cross_entropy_backward_shape(const Tensor& grad_output, const Tensor& self,
                                         const Tensor& target, const Tensor& weight,
                                         int64_t reduction, int64_t) {
  same_dtype({grad_output, self});
  return class_gradient_shape(grad_output, self.sizes(), target, weight, reduction);
}

Tensor cross_entropy_gradient(const Tensor& grad, const Tensor& self, const Tensor& target,
                              const Tensor& weight, int64_t reduction, int64_t ignore_index) {
  if (!is_grad_enabled())
    return _cross_entropy_backward(grad, self, target, weight, reduction, ignore_index);
  const int64_t dim = class_dim(self.sizes());
  return _softmax_along_backward(
      _nll_loss_backward(grad, self.sizes(), target, weight, reduction, ignore_index),
      log_softmax(self, dim), dim, true);
}

}  // namespace opsmith
