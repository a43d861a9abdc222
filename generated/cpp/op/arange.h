// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor arange(const Scalar& end, const Options& options = {});
Tensor arange_out(const Tensor& out, const Scalar& end, const Options& options = {});
Tensor arange_composite(const Scalar& end, const Options& options);

Tensor arange(const Scalar& start, const Scalar& end, const Scalar& step = 1, const Options& options = {});
Tensor arange_out(const Tensor& out, const Scalar& start, const Scalar& end, const Scalar& step = 1, const Options& options = {});
Tensor arange_composite(const Scalar& start, const Scalar& end, const Scalar& step, const Options& options);

}  // namespace opsmith
