// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor div(const Operand& self, const Operand& other);
Tensor div_(const Operand& self, const Operand& other);
Tensor div_out(const Tensor& out, const Operand& self, const Operand& other);

Tensor div(const Operand& self, const Operand& other, std::optional<std::string_view> rounding_mode);
Tensor div_(const Operand& self, const Operand& other, std::optional<std::string_view> rounding_mode);
Tensor div_out(const Tensor& out, const Operand& self, const Operand& other, std::optional<std::string_view> rounding_mode);
Tensor div_composite(const Operand& self, const Operand& other, std::optional<std::string_view> rounding_mode);

}  // namespace opsmith
