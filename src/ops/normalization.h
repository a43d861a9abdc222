// What the normalization layers' one kernel is told, and its gradient.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Where the mean and the variance come from.
enum Statistic : int64_t {
  kOfSample,  // Each group of each sample.
  kRms,       // The same, with the mean taken as 0.
  kOfBatch,   // Each group, over all samples. A group is one channel.
  kGiven,     // The same, from the arguments.
};

// A contiguous tensor seen as [samples, groups, channels, positions], with a weight and a bias for
// each channel of each group.
struct NormLayout {
  int64_t samples, groups, channels, positions;
  int64_t statistic;

  NormLayout(IntList sizes, int64_t kind)
      : samples(sizes[0]),
        groups(sizes[1]),
        channels(sizes[2]),
        positions(sizes[3]),
        statistic(kind) {}
  bool spans_batch() const { return statistic >= kOfBatch; }
  // A set is the elements that share a mean and a variance.
  int64_t sets() const { return spans_batch() ? groups : samples * groups; }
  int64_t set_size() const { return (spans_batch() ? samples : channels) * positions; }
};

Tensors<3> normalize_gradients(const Tensor& grad, const Tensor& input, const Tensor& weight,
                               const Tensor& moments, IntList layout, int64_t statistic, double eps,
                               bool for_input, bool for_weight, OptionalIntList bias_size);

}  // namespace opsmith
