#include "ops/activation.h"
#include "op/_gate.h"
#include "op/_gelu_erf.h"
#include "op/_gelu_tanh.h"
#include "op/celu.h"
#include "op/elu.h"
#include "op/exp.h"
#include "op/gelu.h"
#include "op/glu.h"
#include "op/selu.h"
#include "op/sigmoid.h"
#include "op/softplus.h"
#include "op/split_with_sizes.h"
#include "op/tanh.h"
#include "ops/operators.h"

namespace opsmith {

Tensor selu_composite(const Tensor& self) {
  return elu(self, 1.6732632423543772, 1.0507009873554805);
}

Tensor celu_composite(const Tensor& self, const Scalar& alpha) {
  OPSMITH_CHECK(alpha.to_double() != 0, "alpha cannot be 0");
  return elu(self, alpha, 1, 1 / alpha.to_double());
}

Tensor gelu_composite(const Tensor& self, std::string_view approximate) {
  return approximate == "tanh" ? _gelu_tanh(self) : _gelu_erf(self);
}

Tensor glu_composite(const Tensor& self, int64_t dim) {
  OPSMITH_CHECK(self.dim() > 0 && self.size(dim) % 2 == 0, "dim ", dim,
                " must have an even size, got shape ", self.sizes());
  const TensorVector halves = split_with_sizes(self, {self.size(dim) / 2, self.size(dim) / 2}, dim);
  return _gate(halves[0], halves[1]);
}

Tensor gelu_erf_curvature(const Tensor& x) {
  const Tensor square = x * x;
  return math::kNormalPeak * exp(-0.5 * square) * (2 - square);
}

Tensor gelu_tanh_curvature(const Tensor& x) {
  const Tensor cubic = math::kGeluCubic * x * x, slope = math::kGeluLinear + 3 * cubic;
  const Tensor gate = sigmoid(x * (math::kGeluLinear + cubic));
  return gate * (1 - gate) * (2 * slope + 6 * cubic + x * (1 - 2 * gate) * slope * slope);
}

Tensor silu_curvature(const Tensor& x) {
  const Tensor gate = sigmoid(x);
  return gate * (1 - gate) * (2 + x * (1 - 2 * gate));
}

Tensor mish_curvature(const Tensor& x) {
  const Tensor slope = sigmoid(x), gate = tanh(softplus(x));
  return slope * (1 - gate * gate) * (2 + x * (1 - slope - 2 * gate * slope));
}

}  // namespace opsmith
