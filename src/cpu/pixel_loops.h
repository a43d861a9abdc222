// The vector loops of convolution across channels, for float32.
#pragma once

#include "core/isa.h"
#include "cpu/gemm.h"

namespace opsmith::conv {

// What happens to sums on their way out: the addend, unless it is null, and then the limits.
struct Finish {
  const float* addend = nullptr;  // Laid out like the target, which it may be.
  bool clamps = false;
  float low = 0, high = 0;
};

// c[i, j] = bias[j] + the sum over k of a[rows[i] + steps[k]] * panel[k, j], for j below `width`.
// The two tables of offsets stand in for a matrix of patches.
struct PanelProduct {
  const float* a;
  const int64_t *rows, *steps;
  int64_t row_count, step_count;
  const float* panel;
  int64_t width;  // Whole vectors, and no more than PixelLoops::panel.
  float* c;
  int64_t c_stride;
  bool depthwise = false;        // Column j reads j elements further on in `a`.
  const float* bias = nullptr;   // May be null.
  const float* ahead = nullptr;  // As much as a panel, to fetch into the cache meanwhile.
  Finish finish = {};
};

// `count` squares, `next` apart, whose points are each a run of channels.
struct Squares {
  float* data;
  int64_t down, across, next;
};

// Writes each square in row-major order. `width` is whole vectors. A transform that leaves
// Winograd's domain adds `bias`, unless it is null, and says whether all its results are finite.
using Transform = bool (*)(const Squares& from, const Squares& to, int64_t count, int64_t width,
                           const float* bias);

// F(2 x 2, 3 x 3): result = `result` of the elementwise product of `image` and `filter`. It rounds
// no worse than the plain sum, and no result takes anything from outside its window. Larger tiles
// are faster, but do neither.
struct Winograd {
  Transform image, filter, result;
};

struct PixelLoops {
  int64_t lanes, panel;
  void (*multiply)(const PanelProduct&);
  // Rows are contiguous, and those of `sums` are whole vectors.
  void (*finish)(const MatrixRef<const float>& sums, int64_t rows, int64_t columns, const Finish&,
                 const MatrixRef<float>& target);
  void (*activate)(float* data, int64_t rows, int64_t columns, int64_t stride, int64_t activation,
                   float low, float high);
  // The target's rows are contiguous, unless it is to be slow.
  void (*copy)(const MatrixRef<const float>& source, int64_t rows, int64_t columns,
               const MatrixRef<float>& target);
  Winograd winograd;
  // The adjoints of its `result` and `filter`.
  Transform result_gradient, filter_gradient;
};

}  // namespace opsmith::conv

namespace opsmith {
OPSMITH_PER_ISA(conv::PixelLoops pixel_loops())
}
