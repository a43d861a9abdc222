// What the ops that gather and scatter along one dim share with their kernels and gradients.
#pragma once

#include "core/tensor.h"
#include "ops/operators.h"

namespace opsmith {

enum class Combine { Replace, Sum, Product, Mean, Largest, Smallest };

// From the `reduce` argument.
Combine combine_named(std::string_view name);

void check_index_dtype(const Tensor& index);
// What is left of a bounds check when the result is empty, and so no kernel runs.
void check_not_empty(ErrorKind kind, const Tensor& self, int64_t dim, const Tensor& index);
[[noreturn]] void index_out_of_bounds(ErrorKind kind, int64_t index, int64_t dim, int64_t size);

// A list of indices as a view of shape `sizes`, in which it runs along `dim`.
Tensor spread_along(const Tensor& index, int64_t dim, IntList sizes);

// `corner` at the start of every dim of a tensor of zeros.
Tensor padded(const Tensor& corner, IntList sizes);
Tensors<2> scatter_reduce_gradients(const Tensor& grad, const Tensor& self, int64_t dim,
                                    const Tensor& index, const Tensor& src, std::string_view reduce,
                                    bool include_self);

}  // namespace opsmith
