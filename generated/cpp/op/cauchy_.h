// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor cauchy_(const Tensor& self, double median = 0, double sigma = 1, Generator* generator = {});
Tensor cauchy__composite(const Tensor& self, double median, double sigma, Generator* generator);

}  // namespace opsmith
