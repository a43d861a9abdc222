// Sampling at a grid of points, a block of them at a time.
#include "core/parallel.h"
#include "op/_grid_sample.h"
#include "ops/grid_taps.h"

namespace opsmith {

namespace {

constexpr int64_t kBlock = 128;  // Points whose taps are found together, for all channels.

// The taps of a block of points along one dim. An offset is negative if it lies in zero padding.
template <class T>
struct AxisTaps {
  int64_t offsets[4][kBlock];
  T weights[4][kBlock];
};

// The corners that a block of points read: every combination of the dims' taps.
template <class T, int rank, int taps>
struct Corners {
  static constexpr int kCount = taps * taps * (rank == 3 ? taps : 1);
  int64_t offsets[kBlock][kCount];
  T weights[kBlock][kCount];

  void find(const GridAxis<T>* axes, const T* grid, int64_t count) {
    AxisTaps<T> along[rank];
    for (int d = 0; d < rank; ++d) {
      const GridAxis<T> axis = axes[d];  // A copy, which the stores cannot alias.
      for (int64_t p = 0; p < count; ++p)
        axis.template find<taps>(grid[p * rank + d], [&](int k, int64_t offset, T weight) {
          along[d].offsets[k][p] = offset, along[d].weights[k][p] = weight;
        });
    }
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
  const int64_t points = grid.numel() / samples / rank, blocks = ceil_div(points, kBlock);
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
  const int64_t group = std::min<int64_t>(channels, 8), groups = ceil_div(channels, group);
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
    const GridAxes<T> axes(size, orders, mode, padding, align_corners);
    const auto kernel = mode == kGridCubic    ? sample<T, 2, 4>
                        : mode == kGridLinear ? (rank == 2 ? sample<T, 2, 2> : sample<T, 3, 2>)
                                              : (rank == 2 ? sample<T, 2, 1> : sample<T, 3, 1>);
    kernel(out, self, grid, axes.of, axes.pixels, transposed);
  });
}

}  // namespace opsmith
