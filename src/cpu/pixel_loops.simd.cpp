#include "cpu/pixel_loops.h"

#include "cpu/epilogue.h"
#include "cpu/patch_loops.h"

namespace opsmith::OPSMITH_ISA {
namespace {

using namespace conv;
using V = Vec<float>;
constexpr int kLanes = V::kLanes;

// With six rows, the sums, a row of the panel and one factor take 15 of 16 registers, or 29 of 32.
#if defined(__aarch64__)
constexpr int kPanelVectors = 4;
#else
constexpr int kPanelVectors = kVectorBytes == 64 ? 4 : 2;
#endif

// Computes rows [first, end) in tiles. A last tile of four that is short repeats its last row.
template <int rows, int vectors, bool depthwise>
void multiply_tiles(const PanelProduct& p, int64_t first, int64_t end, int64_t ahead_step) {
  const char* ahead = reinterpret_cast<const char*>(p.ahead ? p.ahead : p.panel) +
                      (first + 5) / 6 * p.step_count * ahead_step;
  for (; first < end; first += rows) {
    const auto row = [&](int r) { return rows == 4 && first + r >= end ? end - 1 : first + r; };
    const float* a[rows];
    V sums[rows][vectors];
#pragma GCC unroll 8
    for (int r = 0; r < rows; ++r) a[r] = p.a + p.rows[row(r)];
#pragma GCC unroll 4
    for (int v = 0; v < vectors; ++v) {
      const V bias = p.bias ? V::load(p.bias + v * kLanes) : V(0);
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r) sums[r][v] = bias;
    }

    const float* b = p.panel;
    const int64_t *step = p.steps, *last = step + p.step_count;
    do {
      const int64_t offset = *step;
      V b_row[vectors];
#pragma GCC unroll 4
      for (int v = 0; v < vectors; ++v) {
        b_row[v] = V::load(b + v * kLanes);
        if (kVectorBytes == 64 && vectors > 2 && !depthwise)
          __builtin_prefetch(b + (4 * vectors + v) * kLanes);
      }
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r) {
#pragma GCC unroll 4
        for (int v = 0; v < vectors; ++v)
          sums[r][v] +=
              (depthwise ? V::load(a[r] + offset + v * kLanes) : V(a[r][offset])) * b_row[v];
      }
      b += vectors * kLanes;
      if constexpr (!depthwise) __builtin_prefetch(ahead += ahead_step, 0, 2);
    } while (++step != last);

    const auto sweep = [&, stride = p.c_stride](auto* matrix, auto visit)
                           __attribute__((always_inline)) {
#pragma GCC unroll 8
                             for (int r = 0; r < rows; ++r) {
#pragma GCC unroll 4
                               for (int v = 0; v < vectors; ++v)
                                 visit(sums[r][v], matrix + row(r) * stride + v * kLanes);
                             }
                           };
    if (p.finish.addend) sweep(p.finish.addend, [](V& sum, const float* x) { sum += V::load(x); });
    if (p.finish.clamps)
      sweep(p.c, [&](V& sum, float*) { sum = clamped(sum, p.finish.low, p.finish.high); });
    sweep(p.c, [](V& sum, float* y) { sum.store(y); });
  }
}

template <int vectors = kPanelVectors>
void multiply(const PanelProduct& p) {
  if constexpr (vectors > 1) {
    if (p.width < vectors * kLanes) return multiply<vectors - 1>(p);
  }
  // Tiles of six, and then a few of four, cover any large count with at most one row to spare.
  constexpr int kRowsInFours[6] = {0, 7, 8, 3, 4, 11};
  const int64_t rest = kRowsInFours[p.row_count % 6];
  const int64_t split = p.row_count > rest ? p.row_count - rest : 0;
  if (p.depthwise) {
    multiply_tiles<6, vectors, true>(p, 0, split, 0);
    return multiply_tiles<4, vectors, true>(p, split, p.row_count, 0);
  }
  // The tiles share the fetching of the next panel, each taking at most a cache line per step.
  const int64_t share = (vectors * kVectorBytes - 1) / ((p.row_count + 5) / 6) + 1;
  const int64_t ahead_step = !p.ahead ? 0 : share < 64 ? share : 64;
  multiply_tiles<6, vectors, false>(p, 0, split, ahead_step);
  multiply_tiles<4, vectors, false>(p, split, p.row_count, ahead_step);
}

void finish(const MatrixRef<const float>& sums, int64_t rows, int64_t columns, const Finish& how,
            const MatrixRef<float>& target) {
  const auto [addend, clamps, low, high] = how;
  const auto limited = [clamps = clamps, low = low, high = high](V x) {
    return clamps ? clamped(x, low, high) : x;
  };
  for (int64_t i = 0; i < rows; ++i) {
    const float* x = sums.data + i * sums.row_stride;
    const int64_t row = i * target.row_stride;
    float* y = target.data + row;
    int64_t j = 0;
    for (; j + kLanes <= columns; j += kLanes)
      limited(addend ? V::load(x + j) + V::load(addend + row + j) : V::load(x + j)).store(y + j);
    if (const int64_t rest = columns - j)
      limited(addend ? V::load(x + j) + V::load(addend + row + j, rest) : V::load(x + j))
          .store(y + j, rest);
  }
}

// Winograd's transforms along one dim. F(2, 3) interpolates at 0, 1, -1 and infinity.
struct Image2 {
  static constexpr int kFrom = 4, kTo = 4;
  static OPSMITH_INLINE void apply(const V* x, V* y) {
    y[0] = x[0] - x[2], y[1] = x[1] + x[2], y[2] = x[2] - x[1], y[3] = x[3] - x[1];
  }
};
struct Filter2 {
  static constexpr int kFrom = 3, kTo = 4;
  static OPSMITH_INLINE void apply(const V* x, V* y) {
    const V ends = x[0] + x[2];
    y[0] = x[0], y[1] = (ends + x[1]) * 0.5f, y[2] = (ends - x[1]) * 0.5f, y[3] = x[2];
  }
};
struct Result2 {
  static constexpr int kFrom = 4, kTo = 2;
  static OPSMITH_INLINE void apply(const V* x, V* y) {
    y[0] = x[0] + x[1] + x[2], y[1] = x[1] - x[2] + x[3];
  }
};
struct ResultGradient2 {
  static constexpr int kFrom = 2, kTo = 4;
  static OPSMITH_INLINE void apply(const V* x, V* y) {
    y[0] = x[0], y[1] = x[0] + x[1], y[2] = x[0] - x[1], y[3] = x[1];
  }
};
struct FilterGradient2 {
  static constexpr int kFrom = 4, kTo = 3;
  static OPSMITH_INLINE void apply(const V* x, V* y) {
    const V mean = (x[1] + x[2]) * 0.5f;
    y[0] = x[0] + mean, y[1] = (x[1] - x[2]) * 0.5f, y[2] = mean + x[3];
  }
};

template <class Rule>
bool transform(const Squares& source, const Squares& target, int64_t count, int64_t width,
               const float* bias) {
  constexpr int kFrom = Rule::kFrom, kTo = Rule::kTo;
  const Squares from = source, to = target;
  V poison = 0;  // Turns to NaN with the first result that is not finite.
  for (int64_t square = 0; square < count; ++square) {
    for (int64_t c = 0; c < width; c += kLanes) {
      V half[kTo][kFrom], x[kFrom], y[kTo];
      const float* column = from.data + square * from.next + c;
#pragma GCC unroll 4
      for (int j = 0; j < kFrom; ++j, column += from.across) {
#pragma GCC unroll 4
        for (int i = 0; i < kFrom; ++i) x[i] = V::load(column + i * from.down);
        Rule::apply(x, y);
#pragma GCC unroll 4
        for (int i = 0; i < kTo; ++i) half[i][j] = y[i];
      }
      const V shift = kTo < kFrom && bias ? V::load(bias + c) : V(0);
      V total = 0;
      float* row = to.data + square * to.next + c;
#pragma GCC unroll 4
      for (int i = 0; i < kTo; ++i, row += to.down) {
        Rule::apply(half[i], y);
#pragma GCC unroll 4
        for (int j = 0; j < kTo; ++j) {
          if constexpr (kTo < kFrom) y[j] += shift, total += y[j];
          y[j].store(row + j * to.across);
        }
      }
      if constexpr (kTo < kFrom) poison += total * 0;
    }
  }
  return all_lanes(poison == poison);
}

}  // namespace

PixelLoops pixel_loops() {
  return {kLanes,
          kPanelVectors * kLanes,
          multiply<>,
          finish,
          activate,
          patch_loops<float>().copy,
          {transform<Image2>, transform<Filter2>, transform<Result2>},
          transform<ResultGradient2>,
          transform<FilterGradient2>};
}

}  // namespace opsmith::OPSMITH_ISA
