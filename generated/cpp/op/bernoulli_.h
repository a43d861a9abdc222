// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor bernoulli_(const Tensor& self, const Tensor& p, Generator* generator = {});
Tensor bernoulli__composite(const Tensor& self, const Tensor& p, Generator* generator);

Tensor bernoulli_(const Tensor& self, double p = 0.5, Generator* generator = {});
Tensor bernoulli__composite(const Tensor& self, double p, Generator* generator);

}  // namespace opsmith
