// Runs a layer over its steps, on any device, given that device's kernels.
#pragma once

#include "ops/recurrent.h"
#include "ops/recurrent_gates.h"

namespace opsmith::recurrent {

// The multiply-adds that make a second thread worthwhile.
inline constexpr int64_t kStepCostPerThread = 1 << 18;

struct Kernels {
  void (*mm)(const Tensor& out, const Tensor& self, const Tensor& mat2);
  void (*forward)(const ForwardStep&);
  void (*backward)(const BackwardStep&);

  // A device may leave these two out, and each step's product is then an `mm`.
  // Copies a matrix into panels of columns, as wide as suits products with `batch` rows.
  Tensor (*pack)(const Tensor& matrix, int64_t batch) = nullptr;
  // out[rows, columns] = left @ the packed matrix. Both are contiguous.
  void (*multiply_packed)(void* out, const void* left, const Tensor& panels, int64_t rows,
                          int64_t columns) = nullptr;
};

// The bodies of _recurrent_layer and _recurrent_layer_backward. Tensors are checked, contiguous,
// and float32 or float64.
void run_forward(const Kernels& kernels, const Tensors<4>& out, const Layer& layer);
void run_backward(const Kernels& kernels, const Tensors<8>& out, const Layer& layer,
                  const Tensor& workspace, const Tensor& grad_output, const Tensor& grad_h,
                  const Tensor& grad_c);

}  // namespace opsmith::recurrent
