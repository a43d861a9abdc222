// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor multinomial(const Tensor& self, int64_t num_samples, bool replacement = false, Generator* generator = {});
Tensor multinomial_out(const Tensor& out, const Tensor& self, int64_t num_samples, bool replacement = false, Generator* generator = {});
TensorSpec multinomial_shape(const Tensor& self, int64_t num_samples, bool replacement, Generator* generator);
void multinomial_cpu(const Tensor& out, const Tensor& self, int64_t num_samples, bool replacement, Generator* generator);

}  // namespace opsmith
