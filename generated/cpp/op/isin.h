// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor isin(const Operand& elements, const Operand& test_elements, bool assume_unique = false, bool invert = false);
Tensor isin_out(const Tensor& out, const Operand& elements, const Operand& test_elements, bool assume_unique = false, bool invert = false);
Tensor isin_composite(const Operand& elements, const Operand& test_elements, bool assume_unique, bool invert);

}  // namespace opsmith
