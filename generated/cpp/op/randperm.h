// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor randperm(int64_t n, Generator* generator = {}, const Options& options = {});
Tensor randperm_out(const Tensor& out, int64_t n, Generator* generator = {}, const Options& options = {});
TensorSpec randperm_shape(int64_t n, Generator* generator, const Options& options);
void randperm_cpu(const Tensor& out, int64_t n, Generator* generator, const Options& options);

}  // namespace opsmith
