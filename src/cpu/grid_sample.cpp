// Sampling at a grid of points. Each coordinate gives a few taps whose weights are polynomials in
// its fraction, so the derivatives of any order are the same kernel with other polynomials.
#include "core/parallel.h"
#include "op/_grid_sample.h"
#include "ops/math.h"
#include "ops/resampling.h"

namespace opsmith {

namespace {

constexpr int64_t kBlock = 128;  // Points whose taps are found together, for all channels.

// The taps of a block of points along one dim. An offset is negative if it lies in zero padding.
template <class T>
struct AxisTaps {
  int64_t offsets[4][kBlock];
  T weights[4][kBlock];
};

template <class T>
class GridAxis {
 public:
  GridAxis() = default;
  GridAxis(int64_t size, int64_t stride, int64_t order, int64_t mode, int64_t padding, bool aligned)
      : size_(size), stride_(stride), order_(order), padding_(padding), aligned_(aligned) {
    // From the constant term up. The cubic is Keys', with a parameter of -0.75.
    static constexpr double kPolynomials[3][4][4] = {
        {{1, -1}, {0, 1}},
        {{1}},
        {{0, -0.75, 1.5, -0.75}, {1, 0, -2.25, 1.25}, {0, 0.75, 1.5, -1.25}, {0, 0, -0.75, 0.75}}};
    scale_ = T(size - aligned) / 2;
    for (int tap = 0; tap < 4; ++tap) {
      T* c = polynomials_[tap];
      for (int i = 0; i < 4; ++i) c[i] = kPolynomials[mode][tap][i];
      for (int64_t n = 0; n < order && n < 4; ++n)
        for (int i = 0; i < 4; ++i) c[i] = i < 3 ? c[i + 1] * (i + 1) * scale_ : 0;
    }
  }

  // `taps` is 1 for nearest, 2 for linear and 4 for cubic.
  template <int taps>
  void find(AxisTaps<T>& found, const T* grid, int64_t step, int64_t count) const {
    const GridAxis a = *this;  // A copy, which the stores cannot alias.
    const T last = a.size_ - 1, shift = a.aligned_ ? 0 : 0.5;
    for (int64_t p = 0; p < count; ++p) {
      T x = (grid[p * step] + 1) * a.scale_ - shift, slope = 1;
      if (a.padding_ == kGridReflection && !(x >= 0 && x <= last)) {
        // A cubic reflects each tap, so its point only moves by whole periods.
        const T span = 2 * a.scale_;
        x = span ? std::fmod(x + shift, 2 * span) : x * 0;
        if (taps < 4 && x < 0) x = -x, slope = -slope;
        if (taps < 4 && x > span) x = 2 * span - x, slope = -slope;
        x -= shift;
      }
      if (taps < 4 && a.padding_ != kGridZeros && (x <= 0 || x >= last))
        x = x <= 0 ? 0 : last, slope = 0;
      if (x != x) {
        for (int k = 0; k < taps; ++k) found.offsets[k][p] = 0, found.weights[k][p] = x;
        continue;
      }
      // Far outside, all points read the same.
      if (a.padding_ != kGridReflection) x = std::min(std::max(x, T(-4)), last + 4);
      int64_t below = x;
      below -= x < below;
      const T t = x - below, sign = !a.order_ ? 1 : a.order_ & 1 ? slope : slope * slope;
      if (taps == 1) below += (t > T(0.5)) | ((t == T(0.5)) & (below & 1));
      for (int k = 0; k < taps; ++k) {
        int64_t i = below + k - (taps == 4);
        if (taps == 4 && a.padding_ != kGridZeros && (i < 0 || i >= a.size_)) i = a.padded(i);
        const T* c = a.polynomials_[k];
        found.offsets[k][p] = uint64_t(i) < uint64_t(a.size_) ? i * a.stride_ : kOutside;
        found.weights[k][p] = sign * (c[0] + t * (taps == 4 ? c[1] + t * (c[2] + t * c[3]) : c[1]));
      }
    }
  }

 private:
  static constexpr int64_t kOutside = INT64_MIN / 4;  // Stays negative in a sum over the dims.

  int64_t padded(int64_t i) const {
    if (padding_ == kGridBorder || size_ == 1) return i < 0 ? 0 : size_ - 1;
    const int64_t period = 2 * (size_ - aligned_);
    i = (i % period + period) % period;
    return i < size_ ? i : period - i - !aligned_;
  }

  int64_t size_, stride_, order_, padding_;
  bool aligned_;
  T scale_, polynomials_[4][4];
};

// The corners that a block of points read: every combination of the dims' taps.
template <class T, int rank, int taps>
struct Corners {
  static constexpr int kCount = taps * taps * (rank == 3 ? taps : 1);
  int64_t offsets[kBlock][kCount];
  T weights[kBlock][kCount];

  void find(const GridAxis<T>* axes, const T* grid, int64_t count) {
    AxisTaps<T> along[rank];
    for (int d = 0; d < rank; ++d) axes[d].template find<taps>(along[d], grid + d, rank, count);
    for (int64_t p = 0; p < count; ++p) {
#pragma GCC unroll 16
      for (int corner = 0; corner < kCount; ++corner) {
        int64_t offset = 0;
        T weight = 1;
        for (int d = 0, rest = corner; d < rank; ++d, rest /= taps)
          offset += along[d].offsets[rest % taps][p], weight *= along[d].weights[rest % taps][p];
        offsets[p][corner] = offset, weights[p][corner] = weight;
      }
    }
  }

  void read(T* values, const T* image, int64_t count) const {
    for (int64_t p = 0; p < count; ++p) {
      T sum = 0;
      for (int k = 0; k < kCount; ++k)
        if (offsets[p][k] >= 0) sum += weights[p][k] * image[offsets[p][k]];
      values[p] = sum;
    }
  }

  void spread(double* image, const T* values, int64_t count) const {
    for (int64_t p = 0; p < count; ++p)
      for (int k = 0; k < kCount; ++k)
        if (offsets[p][k] >= 0) image[offsets[p][k]] += weights[p][k] * values[p];
  }
};

template <class T, int rank, int taps>
void sample(const Tensor& out, const Tensor& self, const Tensor& grid, const GridAxis<T>* axes,
            int64_t pixels, bool transposed) {
  using Block = Corners<T, rank, taps>;
  const int64_t samples = self.size(0), channels = self.size(1);
  const int64_t points = grid.numel() / samples / rank, blocks = (points + kBlock - 1) / kBlock;
  const T *x = self.data<T>(), *coordinates = grid.data<T>();
  T* y = out.data<T>();
  if (!transposed) {
    const int64_t grain = grain_for(std::min(points, kBlock) * Block::kCount * (channels + 4));
    return parallel_for(samples * blocks, grain, [&](int64_t begin, int64_t end) {
      const Scratch<Block> block(1);
      for (int64_t task = begin; task < end; ++task) {
        const int64_t n = task / blocks, first = task % blocks * kBlock;
        const int64_t count = std::min(kBlock, points - first);
        block[0].find(axes, coordinates + (n * points + first) * rank, count);
        for (int64_t c = n * channels; c < (n + 1) * channels; ++c)
          block[0].read(y + c * points + first, x + c * pixels, count);
      }
    });
  }
  // Points collide, so a thread takes whole channels, and sums in double.
  const int64_t group = std::min<int64_t>(channels, 8), groups = (channels + group - 1) / group;
  const int64_t grain = grain_for(group * (pixels + points * Block::kCount));
  parallel_for(samples * groups, grain, [&](int64_t begin, int64_t end) {
    const Scratch<Block> block(1);
    const Scratch<double> sums(group * pixels);
    for (int64_t task = begin; task < end; ++task) {
      const int64_t n = task / groups, used = std::min(group, channels - task % groups * group);
      const int64_t channel = n * channels + task % groups * group;
      __builtin_memset(sums.data(), 0, used * pixels * sizeof(double));
      for (int64_t first = 0; first < points; first += kBlock) {
        const int64_t count = std::min(kBlock, points - first);
        block[0].find(axes, coordinates + (n * points + first) * rank, count);
        for (int64_t c = 0; c < used; ++c)
          block[0].spread(&sums[c * pixels], x + (channel + c) * points + first, count);
      }
      std::copy(sums.data(), sums.data() + used * pixels, y + channel * pixels);
    }
  });
}

}  // namespace

void _grid_sample_cpu(const Tensor& out, const Tensor& self, const Tensor& grid, IntList size,
                      IntList orders, int64_t mode, int64_t padding, bool align_corners,
                      bool transposed) {
  dispatch_float(self.dtype(), [&]<class T>() {
    const int64_t rank = size.size();
    GridAxis<T> axes[3];  // In the grid's order: x, the last dim, first.
    int64_t pixels = 1;
    for (int64_t d = 0; d < rank; ++d) {
      axes[d] = {size[rank - 1 - d], pixels, orders[d], mode, padding, align_corners};
      pixels *= size[rank - 1 - d];
    }
    const auto kernel = mode == kGridCubic    ? sample<T, 2, 4>
                        : mode == kGridLinear ? (rank == 2 ? sample<T, 2, 2> : sample<T, 3, 2>)
                                              : (rank == 2 ? sample<T, 2, 1> : sample<T, 3, 1>);
    kernel(out, self, grid, axes, pixels, transposed);
  });
}

}  // namespace opsmith
