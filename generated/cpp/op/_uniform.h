// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _uniform(const Tensor& self, double from = 0, double to = 1, Generator* generator = {});
Tensor _uniform_(const Tensor& self, double from = 0, double to = 1, Generator* generator = {});
void _uniform_check(const Tensor& self, double from, double to, Generator* generator);
void _uniform_cpu(const Tensor& out, double from, double to, Generator* generator);

}  // namespace opsmith
