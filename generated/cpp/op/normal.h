// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor normal(const Tensor& mean, const Tensor& std, Generator* generator = {});
Tensor normal_out(const Tensor& out, const Tensor& mean, const Tensor& std, Generator* generator = {});
Tensor normal_composite(const Tensor& mean, const Tensor& std, Generator* generator);

Tensor normal(const Tensor& mean, double std = 1, Generator* generator = {});
Tensor normal_out(const Tensor& out, const Tensor& mean, double std = 1, Generator* generator = {});
Tensor normal_composite(const Tensor& mean, double std, Generator* generator);

Tensor normal(double mean, const Tensor& std, Generator* generator = {});
Tensor normal_out(const Tensor& out, double mean, const Tensor& std, Generator* generator = {});
Tensor normal_composite(double mean, const Tensor& std, Generator* generator);

Tensor normal(double mean, double std, IntList size, Generator* generator = {}, const Options& options = {});
Tensor normal_out(const Tensor& out, double mean, double std, IntList size, Generator* generator = {}, const Options& options = {});
Tensor normal_composite(double mean, double std, IntList size, Generator* generator, const Options& options);

}  // namespace opsmith
