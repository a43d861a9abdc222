// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor eye(int64_t n, const Options& options = {});
Tensor eye_out(const Tensor& out, int64_t n, const Options& options = {});
Tensor eye_composite(int64_t n, const Options& options);

Tensor eye(int64_t n, int64_t m, const Options& options = {});
Tensor eye_out(const Tensor& out, int64_t n, int64_t m, const Options& options = {});
Tensor eye_composite(int64_t n, int64_t m, const Options& options);

}  // namespace opsmith
