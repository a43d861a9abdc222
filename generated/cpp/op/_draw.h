// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _draw(const Tensor& self, int64_t distribution, double a, double b, Generator* generator = {});
Tensor _draw_(const Tensor& self, int64_t distribution, double a, double b, Generator* generator = {});
void _draw_check(const Tensor& self, int64_t distribution, double a, double b, Generator* generator);
void _draw_cpu(const Tensor& out, int64_t distribution, double a, double b, Generator* generator);

}  // namespace opsmith
