// The vector loops of attention, for float and double.
#pragma once

#include "core/isa.h"
#include "cpu/gemm.h"

namespace opsmith {

// Some queries' scores for some keys. Rows are padded to whole cache lines, which the loops use.
template <class T>
struct ScoreTile {
  T* data;
  int64_t pitch, rows, columns;
  int64_t visible;  // The first row sees this many columns at most, and each later row one more.
};

// Each row has two `statistics`: its highest score, and the sum of exp(score - highest).
template <class T>
struct AttentionLoops {
  // Adds -inf where `allowed` is false.
  void (*hide)(const ScoreTile<T>&, const MatrixRef<const bool>& allowed);
  // Turns scores into unnormalised weights, and updates the statistics. `rescale` gets the factor
  // that brings what each row has summed so far to its new highest score.
  void (*accumulate)(const ScoreTile<T>&, T* statistics, T* rescale);
  // Turns scores into weights, given the final statistics with the reciprocal of the sum.
  void (*normalize)(const ScoreTile<T>&, const T* statistics);
  // Turns `grads`, laid out like the weights, from their gradient into that of the scores.
  void (*differentiate)(const ScoreTile<T>& weights, const T* row_dots, T* grads);
  T (*dot)(const T* a, const T* b, int64_t count);
  void (*pack)(const MatrixRef<const T>&, int64_t rows, int64_t columns, T* packed, int64_t pitch);
};

OPSMITH_PER_ISA(template <class T> AttentionLoops<T> attention_loops())

}  // namespace opsmith
