// The taps of each interpolation filter.
#include "ops/resampling.h"

#include "cpu/separable.h"
#include "op/_resample.h"
#include "ops/math.h"

namespace opsmith {

namespace {

// The weight of a source at `distance`, within the filter's radius.
double weight_at(int64_t filter, double distance) {
  const double x = std::abs(distance);
  if (filter == kLinear || filter == kSmoothLinear) return std::max(1 - x, 0.0);
  if (filter == kSmoothLanczos) {
    const double angle = math::kPi * x;
    return x >= 3 ? 0 : x < 1e-9 ? 1 : 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle);
  }
  // Keys' cubic, with OpenCV's parameter or, when antialiasing, Pillow's.
  const double a = filter == kCubic ? -0.75 : -0.5;
  if (x < 1) return ((a + 2) * x - (a + 3)) * x * x + 1;
  return x < 2 ? a * (x - 1) * (x - 2) * (x - 2) : 0;
}

// PyTorch picks the source in float32, and its choices are kept wherever that can count the dim.
Taps nearest_taps(int64_t input, int64_t output, double scale, bool exact) {
  Taps taps{input, Table<Window>(output)};
  const bool narrow = std::max(input, output) <= 1 << 23;
  if (!exact && (output == input || output == 2 * input)) scale = double(input) / output;
  for (int64_t o = 0; o < output; ++o) {
    const double center = exact ? o + 0.5 : o;
    const int64_t source = narrow ? int64_t(float(center) * float(scale)) : int64_t(center * scale);
    taps.windows[o] = {std::min(source, input - 1), 1};
  }
  return taps;
}

// Taps beyond an edge read the edge.
Taps plain_taps(int64_t input, int64_t output, double scale, int64_t filter, bool align_corners) {
  const int64_t radius = filter == kLinear ? 1 : 2;
  Taps taps{input, Table<Window>(output), Table<double>(output * 2 * radius),
            Table<int64_t>(output)};
  const auto clamped = [&](int64_t i) { return std::max<int64_t>(std::min(i, input - 1), 0); };
  for (int64_t o = 0; o < output; ++o) {
    const double center = align_corners ? scale * o : scale * (o + 0.5) - 0.5;
    const int64_t below = center < 0 ? -1 : int64_t(center), begin = clamped(below + 1 - radius);
    taps.windows[o] = {begin, clamped(below + radius) + 1 - begin};
    taps.starts[o] = o * 2 * radius;
    for (int64_t i = below + 1 - radius; i <= below + radius; ++i)
      taps.weights[taps.starts[o] + clamped(i) - begin] += weight_at(filter, i - center);
  }
  return taps;
}

// Taps beyond an edge are dropped, and the rest sum to 1.
Taps smooth_taps(int64_t input, int64_t output, double scale, int64_t filter) {
  Taps taps{input, Table<Window>(output), {}, Table<int64_t>(output)};
  const double stretch = std::max(scale, 1.0);
  const double radius = stretch * (filter == kSmoothLinear ? 1 : filter == kSmoothCubic ? 2 : 3);
  for (int64_t o = 0; o < output; ++o) {
    const double center = scale * (o + 0.5);
    const int64_t end = std::min<int64_t>(center + radius + 0.5, input);
    const int64_t begin = std::min(std::max<int64_t>(center - radius + 0.5, 0), end);
    taps.windows[o] = {begin, end - begin};
    taps.starts[o] = taps.weights.size();
    double total = 0;
    for (int64_t i = begin; i < end; ++i) {
      taps.weights.push_back(weight_at(filter, (i + 0.5 - center) / stretch));
      total += taps.weights.back();
    }
    for (int64_t k = 0; total != 0 && k < end - begin; ++k)
      taps.weights[taps.starts[o] + k] /= total;
  }
  return taps;
}

Taps taps_for(int64_t input, int64_t output, double factor, int64_t filter, bool align_corners) {
  double scale = factor ? 1 / factor : double(input) / output;
  if (filter <= kNearestExact) return nearest_taps(input, output, scale, filter == kNearestExact);
  if (align_corners) scale = output > 1 ? (input - 1.0) / (output - 1) : 0;
  if (input == output && (filter != kCubic || scale == 1))
    return nearest_taps(input, output, 1, false);
  return filter <= kCubic ? plain_taps(input, output, scale, filter, align_corners)
                          : smooth_taps(input, output, scale, filter);
}

}  // namespace

void _resample_cpu(const Tensor& out, const Tensor& self, IntList input_size, IntList output_size,
                   ArrayRef<double> scale_factors, int64_t filter, bool align_corners,
                   bool transposed) {
  SeparableMap map;
  for (int64_t d = 0, rank = input_size.size(); d < rank; ++d)
    map[3 - rank + d] =
        taps_for(input_size[d], output_size[d], scale_factors.empty() ? 0 : scale_factors[d],
                 filter, align_corners);
  apply_separable(out, self, std::move(map), transposed);
}

}  // namespace opsmith
