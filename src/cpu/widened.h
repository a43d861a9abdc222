// For CPU kernels that compute the half types in float32, while their op's CUDA kernel takes them
// as they are, so that the schema's `widen` does not serve.
#pragma once

#include "ops/transfer.h"

namespace opsmith {

inline bool is_half(const Tensor& tensor) { return tensor.defined() && is_half(tensor.dtype()); }

// A float32 copy of a half tensor, and any other argument itself.
template <class Argument>
const Argument& wide_input(const Argument& argument) {
  return argument;
}
inline Tensor wide_input(const Tensor& tensor) {
  return is_half(tensor) ? packed_copy(tensor, DType::Float32) : tensor;
}

// Where to compute `out`. Then `transfer(out, wide)`, which does nothing if they are the same.
inline Tensor wide_result(const Tensor& out) {
  return is_half(out) ? Tensor::allocate(out.sizes(), DType::Float32) : out;
}

// Calls `kernel(wide_result(out))`, and leaves the result in `out`.
template <class Kernel>
void in_float32(const Tensor& out, const Kernel& kernel) {
  const Tensor wide = wide_result(out);
  kernel(wide);
  transfer(out, wide);
}

template <size_t count, class Kernel>
void in_float32(const Tensors<count>& outs, const Kernel& kernel) {
  Tensors<count> wide;
  for (size_t i = 0; i < count; ++i) wide[i] = wide_result(outs[i]);
  kernel(wide);
  for (size_t i = 0; i < count; ++i)
    if (is_half(outs[i])) transfer(outs[i], wide[i]);
}

// Runs `kernel` with float32 in place of the half types, in arguments and results alike.
template <class Kernel, class Out, class... Arguments>
void run_widened(Kernel* kernel, const Out& out, const Arguments&... arguments) {
  in_float32(out, [&](const Out& wide) { kernel(wide, wide_input(arguments)...); });
}

}  // namespace opsmith
