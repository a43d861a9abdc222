// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor searchsorted(const Tensor& sorted_sequence, const Operand& self, bool out_int32 = false, bool right = false, std::optional<std::string_view> side = {}, const Tensor& sorter = {});
Tensor searchsorted_out(const Tensor& out, const Tensor& sorted_sequence, const Operand& self, bool out_int32 = false, bool right = false, std::optional<std::string_view> side = {}, const Tensor& sorter = {});
Tensor searchsorted_composite(const Tensor& sorted_sequence, const Operand& self, bool out_int32, bool right, std::optional<std::string_view> side, const Tensor& sorter);

}  // namespace opsmith
