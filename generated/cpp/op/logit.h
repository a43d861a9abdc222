// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor logit(const Tensor& self, std::optional<double> eps = {});
Tensor logit_(const Tensor& self, std::optional<double> eps = {});
Tensor logit_out(const Tensor& out, const Tensor& self, std::optional<double> eps = {});
Tensor logit_composite(const Tensor& self, std::optional<double> eps);

}  // namespace opsmith
