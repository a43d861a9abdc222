// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor randint(int64_t high, IntList size, Generator* generator = {}, const Options& options = {});
Tensor randint_out(const Tensor& out, int64_t high, IntList size, Generator* generator = {}, const Options& options = {});
Tensor randint_composite(int64_t high, IntList size, Generator* generator, const Options& options);

Tensor randint(int64_t low, int64_t high, IntList size, Generator* generator = {}, const Options& options = {});
Tensor randint_out(const Tensor& out, int64_t low, int64_t high, IntList size, Generator* generator = {}, const Options& options = {});
Tensor randint_composite(int64_t low, int64_t high, IntList size, Generator* generator, const Options& options);

}  // namespace opsmith
