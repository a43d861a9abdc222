#include "cpu/patches.h"

#include <algorithm>
#include <numeric>

namespace opsmith {

Slide::Range Slide::inside(int64_t tap, int64_t start, int64_t count) const {
  const int64_t origin = element(tap, start);
  const auto steps_to = [&](int64_t limit) {
    if (limit <= origin) return int64_t{0};
    return std::min(count, stride == 1 ? limit - origin : (limit - origin - 1) / stride + 1);
  };
  return {steps_to(0), steps_to(source)};
}

Slides::Slides(IntList image, IntList positions, IntList kernel, IntList stride, IntList padding,
               IntList dilation) {
  for (int64_t d = 0; d < image.size(); ++d)
    (*this)[3 - image.size() + d] = {image[d],    positions[d], stride[d],   kernel[d],
                                     -padding[d], dilation[d],  positions[d]};
}

bool Slides::is_pointwise() const {
  return std::all_of(begin(), end(), [](const Slide& s) {
    return s.taps == 1 && s.first == 0 && s.stride == 1 && s.positions == s.source;
  });
}

Blocks::Blocks(const Slides& slides, int64_t batch, int64_t most, bool join_images)
    : sizes_{batch, slides[0].positions, slides[1].positions, slides[2].positions} {
  for (int d = 3; d >= 0; --d) {
    if (d == 0 && !join_images) most = 1;
    parts_[d] = (sizes_[d] - 1) / most + 1;
    lengths_[d] = (sizes_[d] - 1) / parts_[d] + 1;
    // Parts of a row should be whole vectors.
    if (d == 3 && parts_[d] > 1) lengths_[d] = std::min(most, (lengths_[d] + 15) & -16);
    parts_[d] = (sizes_[d] - 1) / lengths_[d] + 1;
    most = parts_[d] > 1 ? 1 : most / sizes_[d];
  }
}

Blocks::Block Blocks::operator[](int64_t index) const {
  int64_t start[4], size[4];
  for (int d = 3; d >= 0; index /= parts_[d--]) {
    start[d] = index % parts_[d] * lengths_[d];
    size[d] = std::min(lengths_[d], sizes_[d] - start[d]);
  }
  return {start[0],
          size[0],
          {{start[1], start[2], start[3]}, {size[1], size[2], size[3]}},
          (start[1] * sizes_[2] + start[2]) * sizes_[3] + start[3]};
}

bool GatherPlan::aim(const Box& box) {
  if (box == box_) return false;
  box_ = box;
  moves_.clear();
  int64_t row = 0;
  for (int64_t z = 0; z < slides_[0].taps; ++z)
    for (int64_t y = 0; y < slides_[1].taps; ++y)
      for (int64_t x = 0; x < slides_[2].taps; ++x) add_tap({z, y, x}, row++ * pitch_);
  return true;
}

void GatherPlan::add_tap(const Triple& tap, int64_t row) {
  Slide::Range range[3];
  for (int d = 0; d < 3; ++d) range[d] = slides_[d].inside(tap[d], box_.start[d], box_.size[d]);
  const auto element = [&](int d, int64_t i) {
    return slides_[d].element(tap[d], box_.start[d] + i);
  };
  // A short move ends in zeros, which often are all the padding that follows it.
  int64_t filled = row;
  const auto pad_to = [&](int64_t end) {
    for (; filled < end; filled += lanes_) moves_.push_back({0, filled, 0});
  };
  for (int64_t z = range[0].begin; z < range[0].end; ++z) {
    for (int64_t y = range[1].begin; y < range[1].end; ++y) {
      const int64_t from = (element(0, z) * slides_[1].source + element(1, y)) * slides_[2].source;
      const int64_t to = row + (z * box_.size[1] + y) * box_.size[2];
      for (int64_t x = range[2].begin; x < range[2].end; x += lanes_) {
        pad_to(to + x);
        moves_.push_back({from + element(2, x), to + x, std::min(lanes_, range[2].end - x)});
        filled = to + x + lanes_;
      }
    }
  }
  pad_to(row + box_.volume());
}

std::vector<Phase> adjoint_phases(const Slide& forward) {
  const int64_t stride = forward.stride, common = std::gcd(stride, forward.spacing);
  const int64_t period = stride / common;
  std::vector<Phase> phases;
  for (int64_t tap = 0; tap < std::min(forward.taps, period); ++tap) {
    int64_t remainder = forward.element(tap, 0) % stride;
    if (remainder < 0) remainder += stride;
    if (remainder >= forward.source) continue;
    const int64_t taps = (forward.taps - 1 - tap) / period + 1, last = tap + (taps - 1) * period;
    phases.push_back({{.source = forward.positions,
                       .positions = (forward.source - 1 - remainder) / stride + 1,
                       .taps = taps,
                       .first = (remainder - forward.element(last, 0)) / stride,
                       .spacing = forward.spacing / common,
                       .target = forward.source,
                       .target_first = remainder,
                       .target_step = stride},
                      last,
                      period});
  }
  return phases;
}

}  // namespace opsmith
