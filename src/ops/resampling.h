// The codes that the resampling kernels take, and the gradient for a sampling grid.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// The smooth filters widen when they shrink an image, which is antialiasing.
enum Filter : int64_t {
  kNearest,
  kNearestExact,
  kLinear,
  kCubic,
  kSmoothLinear,
  kSmoothCubic,
  kSmoothLanczos,
};

// ATen's codes.
enum GridMode : int64_t { kGridLinear, kGridNearest, kGridCubic };
enum GridPadding : int64_t { kGridZeros, kGridBorder, kGridReflection };

// The gradient of sum(values * sample(images, grid)).
Tensor grid_gradient(const Tensor& values, const Tensor& images, const Tensor& grid, IntList orders,
                     int64_t mode, int64_t padding, bool align_corners);

}  // namespace opsmith
