// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor rand(IntList size, Generator* generator = {}, const Options& options = {});
Tensor rand_out(const Tensor& out, IntList size, Generator* generator = {}, const Options& options = {});
Tensor rand_composite(IntList size, Generator* generator, const Options& options);

}  // namespace opsmith
