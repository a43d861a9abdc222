// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

TensorVector meshgrid(TensorList tensors, std::string_view indexing);
TensorVector meshgrid_composite(TensorList tensors, std::string_view indexing);

TensorVector meshgrid(TensorList tensors);
TensorVector meshgrid_composite(TensorList tensors);

}  // namespace opsmith
