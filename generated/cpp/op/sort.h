// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensors<2> sort(const Tensor& self, int64_t dim = -1, bool descending = false);
Tensors<2> sort_out(const Tensors<2>& out, const Tensor& self, int64_t dim = -1, bool descending = false);
Tensors<2> sort_composite(const Tensor& self, int64_t dim, bool descending);

Tensors<2> sort(const Tensor& self, std::optional<bool> stable, int64_t dim = -1, bool descending = false);
Tensors<2> sort_out(const Tensors<2>& out, const Tensor& self, std::optional<bool> stable, int64_t dim = -1, bool descending = false);
Tensors<2> sort_composite(const Tensor& self, std::optional<bool> stable, int64_t dim, bool descending);

}  // namespace opsmith
