// Variance and mean, in double. Each tile is read twice, for its mean and then for the deviations
// from it, and tiles merge by Chan's formula: nothing cancels, however far from zero the values
// are.
#include <cmath>

#include "cpu/tiles.h"
#include "op/_moments.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

constexpr int64_t kRun = 4096, kRows = 128, kColumns = 256;

struct Moments {
  double mean, squares;  // The second is the sum of the squared deviations.

  void merge(int64_t count, Moments other, int64_t other_count) {
    const double gap = other.mean - mean, share = double(other_count) / (count + other_count);
    mean = std::isfinite(gap) ? mean + gap * share : mean * (1 - share) + other.mean * share;
    squares += other.squares + gap * gap * count * share;
  }
};

// Summing distances from the first element gives equal values a variance of exactly 0.
double origin_for(double first) { return std::isfinite(first) ? first : 0; }

template <class T, class Term>
double sum_of(const T* x, int64_t count, const Term& term) {
  double total = 0;
  int64_t i = 0;
  if (count >= 16) {
    double chains[8] = {};
    for (; i + 8 <= count; i += 8) {
#pragma GCC unroll 1
      for (int j = 0; j < 8; ++j) chains[j] += term(x[i + j]);
    }
    for (const double chain : chains) total += chain;
  }
  for (; i < count; ++i) total += term(x[i]);
  return total;
}

template <class T>
Moments along(const T* x, int64_t count) {
  const double origin = origin_for(x[0]);
  const double mean = origin + sum_of(x, count, [=](double v) { return v - origin; }) / count;
  return {mean, sum_of(x, count, [=](double v) { return (v - mean) * (v - mean); })};
}

template <class T>
void across(Moments* results, const T* x, const Tile& tile, int64_t step) {
  double means[kColumns], sums[kColumns];
  const int64_t rows = tile.rows, width = tile.columns;
  for (int64_t j = 0; j < width; ++j) means[j] = origin_for(x[j]), sums[j] = 0;
  for (int64_t i = 0; i < rows; ++i)
    for (int64_t j = 0; j < width; ++j) sums[j] += x[i * step + j] - means[j];
  for (int64_t j = 0; j < width; ++j) means[j] += sums[j] / rows, sums[j] = 0;
  for (int64_t i = 0; i < rows; ++i) {
    for (int64_t j = 0; j < width; ++j) {
      const double deviation = x[i * step + j] - means[j];
      sums[j] += deviation * deviation;
    }
  }
  for (int64_t j = 0; j < width; ++j) results[j] = {means[j], sums[j]};
}

}  // namespace

void _moments_cpu(const Tensors<2>& out, const Tensor& self, double divisor, bool root) {
  const Split shape = split_at(self.sizes(), 1);
  if (shape.size == 0) return transfer(out[0], Scalar(NAN)), transfer(out[1], Scalar(NAN));
  const int64_t lines = shape.outer * shape.inner, rows = shape.inner == 1 ? kRun : kRows;
  const Tiles tiles(shape, rows, kColumns);
  const Scratch<Moments> partial(tiles.bands() * lines);
  dispatch_float(self.dtype(), [&]<class T>() {
    const T* data = self.data<T>();
    tiles.each([&](const Tile& tile) {
      Moments* results = &partial[tile.band * lines + tile.line];
      if (shape.inner == 1) {
        *results = along(data + tile.offset, tile.rows);
      } else {
        across(results, data + tile.offset, tile, shape.inner);
      }
    });
    for (int64_t band = 1; band < tiles.bands(); ++band) {
      const int64_t done = band * rows, count = std::min(rows, shape.size - done);
      for (int64_t i = 0; i < lines; ++i) partial[i].merge(done, partial[band * lines + i], count);
    }
    T *spreads = out[0].data<T>(), *means = out[1].data<T>();
    for (int64_t i = 0; i < lines; ++i) {
      const double variance = partial[i].squares / divisor;
      spreads[i] = root ? std::sqrt(variance) : variance, means[i] = partial[i].mean;
    }
  });
}

}  // namespace opsmith
