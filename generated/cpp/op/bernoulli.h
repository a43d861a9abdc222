// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bernoulli(const Tensor& self, Generator* generator = {});
Tensor bernoulli_out(const Tensor& out, const Tensor& self, Generator* generator = {});
TensorSpec bernoulli_shape(const Tensor& self, Generator* generator);
void bernoulli_cpu(const Tensor& out, const Tensor& self, Generator* generator);

Tensor bernoulli(const Tensor& self, double p, Generator* generator = {});
Tensor bernoulli_composite(const Tensor& self, double p, Generator* generator);

}  // namespace opsmith
