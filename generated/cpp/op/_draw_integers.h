// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor _draw_integers(const Tensor& self, int64_t lowest, int64_t highest, Generator* generator = {});
Tensor _draw_integers_(const Tensor& self, int64_t lowest, int64_t highest, Generator* generator = {});
void _draw_integers_check(const Tensor& self, int64_t lowest, int64_t highest, Generator* generator);
void _draw_integers_cpu(const Tensor& out, int64_t lowest, int64_t highest, Generator* generator);

}  // namespace opsmith
