// The sizes of a convolution, as all of its CPU kernels see them.
#pragma once

#include <algorithm>

#include "core/tensor.h"
#include "cpu/patches.h"

namespace opsmith::conv {

// Multiply-adds that are worth a thread.
inline constexpr double kWorkPerThread = 1 << 18;

// `in` and `out` count the channels of one group.
struct Problem {
  int64_t batch, groups, in, out;
  Slides slides;

  int64_t taps() const { return slides.total(&Slide::taps); }
  int64_t positions() const { return slides.total(&Slide::positions); }
  int64_t source_plane() const { return slides.total(&Slide::source); }
  int64_t target_plane() const { return slides.total(&Slide::target); }
  // Where a group's channel starts, in contiguous tensors.
  int64_t source_at(int64_t image, int64_t group, int64_t channel = 0) const {
    return ((image * groups + group) * in + channel) * source_plane();
  }
  int64_t target_at(int64_t image, int64_t group, int64_t channel = 0) const {
    return ((image * groups + group) * out + channel) * target_plane();
  }
  // Moving an element costs about as much as eight multiply-adds.
  double work() const { return 1.0 * batch * groups * positions() * (in * taps() + 8) * (out + 8); }
  // The grain for `items` that share the work equally.
  int64_t grain(int64_t items) const { return items * kWorkPerThread / work() + 1; }
};

inline Problem problem_of(IntList image, IntList weight, IntList result, IntList stride,
                          IntList padding, IntList dilation, int64_t groups) {
  return {image[0], groups, weight[1], weight[0] / groups,
          Slides(image.from(2), result.from(2), weight.from(2), stride, padding, dilation)};
}

// The adjoint of a problem as forward problems, from its target's shape to its source's.
struct Adjoint {
  explicit Adjoint(const Problem& forward);

  std::vector<Problem> parts;
  std::vector<int64_t> taps;  // Part after part, the tap of the kernel that each of theirs takes.
  bool covered = true;        // Whether the parts write every element.
};

// The weight's gradient is summed in slices of the blocks, each into an array of `size` of its own.
// That gives threads work, and keeps each chain of additions short.
inline int64_t count_slices(const Problem& p, int64_t blocks, int64_t size) {
  return std::max<int64_t>(
      1, std::min<double>(
             {1.0 * blocks, 0x1p20 / size, p.work() / kWorkPerThread / 4, 32.0 + blocks / 1024}));
}

}  // namespace opsmith::conv
