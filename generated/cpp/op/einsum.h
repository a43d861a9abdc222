// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor einsum(std::string_view equation, TensorList tensors, OptionalIntList path = {});
Tensor einsum_composite(std::string_view equation, TensorList tensors, OptionalIntList path);

}  // namespace opsmith
