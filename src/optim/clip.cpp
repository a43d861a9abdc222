#include "optim/clip.h"

#include <algorithm>
#include <cmath>

#include "autograd/history.h"
#include "core/thread_state.h"
#include "core/write.h"
#include "op/clamp.h"
#include "op/linalg_vector_norm.h"
#include "op/mul.h"
#include "op/reshape.h"
#include "op/sqrt.h"
#include "op/stack.h"
#include "op/sum.h"
#include "op/to.h"
#include "op/zeros.h"
#include "ops/layout.h"
#include "ops/operators.h"

namespace opsmith::optim {
namespace {

void check_limit(const char* name, double limit) {
  OPSMITH_CHECK_AS(Value, limit >= 0, name, " must be at least 0, got ", limit);
}

TensorVector grads_of(TensorList parameters) {
  TensorVector grads;
  grads.reserve(parameters.size());
  for (const Tensor& parameter : parameters)
    if (Tensor grad = autograd::grad_of(parameter); grad.defined())
      grads.push_back(std::move(grad));
  return grads;
}

Tensor moved(const Tensor& tensor, Device device) {
  return tensor.device() == device ? tensor : to(tensor, std::optional(device));
}

// Whether `gpu_clipping` takes them.
bool form_a_batch(TensorList tensors) {
  if (tensors.empty() || !tensors[0].device().is_cuda() || !tensors[0].is_floating()) return false;
  std::vector<std::pair<const char*, const char*>> spans;
  for (const Tensor& tensor : tensors) {
    if (!is_dense(tensor) || tensor.device() != tensors[0].device() ||
        tensor.dtype() != tensors[0].dtype())
      return false;
    spans.emplace_back(tensor.bytes(), tensor.bytes() + tensor.numel() * tensor.item_size());
  }
  std::sort(spans.begin(), spans.end());
  for (size_t i = 1; i < spans.size(); ++i)
    if (spans[i].first < spans[i - 1].second) return false;
  return true;
}

Tensor norm_of_norms(TensorList tensors, double order) {
  TensorVector norms;
  norms.reserve(tensors.size());
  for (const Tensor& tensor : tensors)
    if (tensor.numel() > 0)
      norms.push_back(moved(linalg_vector_norm(widen(tensor), order), tensors[0].device()));
  if (norms.empty()) return zeros({}, tensors.empty() ? Options() : tensors[0].options());
  return linalg_vector_norm(stack(norms), order);
}

// In float32 for the half types: the norm of ordinary float16 gradients can pass 65504.
Tensor wide_norm(TensorList tensors, double order, bool require_finite) {
  OPSMITH_CHECK_AS(Value, !std::isnan(order), "norm_type must be a number, got nan");
  Tensor norm = order == 2 && form_a_batch(tensors)
                    ? sqrt(sum(gpu_clipping.sums_of_squares(tensors)))
                    : norm_of_norms(tensors, order);
  if (require_finite) {
    const double value = norm.item().to_double();
    OPSMITH_CHECK(std::isfinite(value), "the total norm of order ", order, " is non-finite (",
                  value, "), so it cannot be clipped; error_if_nonfinite=False accepts it");
  }
  return norm;
}

Tensor narrowed(const Tensor& norm, TensorList tensors) {
  if (tensors.empty()) return norm;
  DType dtype = tensors[0].dtype();
  for (const Tensor& tensor : tensors) dtype = promote_types(dtype, tensor.dtype());
  return cast(norm, dtype);
}

void scale_down(TensorList grads, double max_norm, const Tensor& norm) {
  // PyTorch's 1e-6 leaves the result just short of the limit.
  const Tensor factor = clamp(max_norm / (widen(norm) + 1e-6), std::nullopt, Scalar(1));
  if (factor.device().is_cpu() && factor.item().to_double() == 1) return;
  if (form_a_batch(grads)) {
    for (const Tensor& grad : grads) begin_write(grad);
    return gpu_clipping.scale(grads, moved(factor, grads[0].device()));
  }
  for (const Tensor& grad : grads) mul_(grad, moved(factor, grad.device()));
}

}  // namespace

BatchedClipping gpu_clipping;

Tensor total_norm(TensorList tensors, double order, bool require_finite) {
  const GradMode mode(false);
  return narrowed(wide_norm(tensors, order, require_finite), tensors);
}

Tensor clip_grad_norm(TensorList parameters, double max_norm, double order, bool require_finite) {
  check_limit("max_norm", max_norm);
  const GradMode mode(false);
  const TensorVector grads = grads_of(parameters);
  const Tensor norm = wide_norm(grads, order, require_finite);
  scale_down(grads, max_norm, norm);
  return narrowed(norm, grads);
}

void clip_grads_with_norm(TensorList parameters, double max_norm, const Tensor& norm) {
  check_limit("max_norm", max_norm);
  OPSMITH_CHECK(norm.numel() == 1, "total_norm must have one element, got shape ", norm.sizes());
  const GradMode mode(false);
  scale_down(grads_of(parameters), max_norm, reshape(norm, {}));
}

void clip_grad_value(TensorList parameters, double limit) {
  check_limit("clip_value", limit);
  const GradMode mode(false);
  for (const Tensor& grad : grads_of(parameters)) clamp_(grad, Scalar(-limit), Scalar(limit));
}

}  // namespace opsmith::optim
