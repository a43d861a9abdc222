// The vector loops of convolution, for float and double.
#pragma once

#include "core/isa.h"
#include "cpu/gemm.h"

namespace opsmith {

// Writes a whole vector at `to`: `count` elements from `from`, then zeros.
struct Move {
  int64_t from, to, count;
};

// Moves in the order to make them. The elements that one reads are `step` apart.
struct Gather {
  const Move* moves;
  int64_t count, step;
};

// Tap t of position i reads element offsets[t] + i. The loops round `length` up to two vectors.
struct Stencil {
  const int64_t* offsets;
  int64_t taps, length;
};

template <class T>
struct PatchLoops {
  int64_t lanes;
  // For each of `channels`, which are `source_stride` and `target_stride` apart.
  void (*gather)(const Gather&, int64_t channels, const T* source, int64_t source_stride, T* target,
                 int64_t target_stride);
  // result[i] = bias + the sum over taps of weight[t] * tap t of position i.
  void (*filter)(const Stencil&, const T* source, const T* weight, T bias, T* result);
  // sums[t * stride] += the sum of grad[i] * tap t of position i, wherever counted[i] is not 0.
  void (*correlate)(const Stencil&, const T* source, const T* grad, const T* counted, T* sums,
                    int64_t stride);
  void (*copy)(const MatrixRef<const T>& source, int64_t rows, int64_t columns,
               const MatrixRef<T>& target);
};

OPSMITH_PER_ISA(template <class T> PatchLoops<T> patch_loops())

}  // namespace opsmith
