// Products as dot products, with vectors along k. With few rows this beats transposing b.
#include "core/allocator.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_matrix.h"
#include "cpu/gemm_pack.h"
#include "cpu/gemm_tile.h"

namespace opsmith::OPSMITH_ISA {
namespace {

constexpr int kDotColumns = 4, kDotRows = kTileRows * kTileVectors / kDotColumns;
// A tile's columns of b stay in the first-level cache while the rows of a pass.
constexpr int64_t kDepthBytes = 4096;

// The vector that ends at `end`, with all but its last `count` lanes zero. Both factors are masked
// so, as zero times an infinity in the other would be NaN.
template <class T>
OPSMITH_INLINE Vec<T> load_last(const T* end, int64_t count) {
  using V = Vec<T>;
  return blend(V::iota() >= V(V::kLanes - count), V::load(end - V::kLanes), V(0));
}

// totals[i] = the sum of the lanes of sums[i], for kSegment<T> vectors.
template <class T>
OPSMITH_INLINE void sum_each(Vec<T>* sums, T alpha, T* totals) {
  transpose_segments(sums);
  Vec<T> total = sums[0] + sums[1];
  if constexpr (kSegment<T> == 4) total += sums[2] + sums[3];
  const auto lanes = Vec<typename Vec<T>::Int>::iota().lanes;
#pragma GCC unroll 2
  for (int distance = Vec<T>::kLanes / 2; distance >= kSegment<T>; distance /= 2)
    total += Vec<T>(__builtin_shuffle(total.lanes, lanes ^ distance));
  total *= Vec<T>(alpha);
  __builtin_memcpy(totals, &total, kSegment<T> * sizeof(T));
}

// c[i : i + rows, j : j + kDotColumns], over `depth` steps of k from l.
template <class T, int rows>
void dot_tile(const Gemm<T>& p, int64_t i, int64_t j, int64_t l, int64_t depth) {
  using V = Vec<T>;
  const int64_t columns = std::min<int64_t>(kDotColumns, p.n - j);
  const T* a = from(p.a, i, l).data;
  const T* b[kDotColumns];  // Past the edge, the last column again.
#pragma GCC unroll 4
  for (int s = 0; s < kDotColumns; ++s) b[s] = from(p.b, l, std::min(j + s, p.n - 1)).data;
  V sums[rows][kDotColumns];
#pragma GCC unroll 32
  for (int s = 0; s < rows * kDotColumns; ++s) sums[s / kDotColumns][s % kDotColumns] = V(0);
  const auto step = [&](const auto& load) __attribute__((always_inline)) {
    V a_part[rows];
#pragma GCC unroll 8
    for (int r = 0; r < rows; ++r) a_part[r] = load(a + r * p.a.row_stride);
#pragma GCC unroll 4
    for (int s = 0; s < kDotColumns; ++s) {
      const V b_part = load(b[s]);
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r) sums[r][s] += a_part[r] * b_part;
    }
  };
  const int64_t rest = depth & (V::kLanes - 1);
  if (rest) step([&](const T* x) { return load_last(x + depth, rest); });
  for (int64_t at = 0; at < depth - rest; at += V::kLanes)
    step([at](const T* x) { return V::load(x + at); });

  T totals[rows][kDotColumns];
#pragma GCC unroll 8
  for (int r = 0; r < rows; ++r) {
#pragma GCC unroll 2
    for (int s = 0; s < kDotColumns; s += kSegment<T>)
      sum_each(&sums[r][s], p.alpha, &totals[r][s]);
  }
  const MatrixRef<T> c = from(p.c, i, j);
  const MatrixRef<const T> addend = l ? as_addend(c) : from(p.addend, i, j);
  if (columns == kDotColumns)
    finish(totals[0], kDotColumns, rows, kDotColumns, l ? 1 : p.beta, addend, c);
  else
    finish(totals[0], kDotColumns, rows, columns, l ? 1 : p.beta, addend, c);
}

template <class T>
void dot(const Gemm<T>& p) {
  using V = Vec<T>;
  constexpr int kChains = 4;
  const T *a = p.a.data, *b = p.b.data;
  const auto term = [&](int64_t at) { return V::load(a + at) * V::load(b + at); };
  const int64_t rest = p.k % V::kLanes;
  V sums[kChains] = {load_last(a + p.k, rest) * load_last(b + p.k, rest), V(0), V(0), V(0)};
  int64_t at = 0;
  for (; at + kChains * V::kLanes <= p.k; at += kChains * V::kLanes)
    for (int chain = 0; chain < kChains; ++chain) sums[chain] += term(at + chain * V::kLanes);
  for (; at + V::kLanes <= p.k; at += V::kLanes) sums[0] += term(at);
  const T total = p.alpha * sum_lanes((sums[0] + sums[1]) + (sums[2] + sums[3]));
  finish(&total, 0, 1, 1, p.beta, p.addend, p.c);
}

template <class T, int... r>
void dot_tiles(const Gemm<T>& p, std::integer_sequence<int, r...>) {
  static constexpr decltype(&dot_tile<T, 1>) kKernels[] = {&dot_tile<T, r + 1>...};
  constexpr int64_t kDepth = kDepthBytes / sizeof(T);
  for (int64_t j = 0; j < p.n; j += kDotColumns) {
    for (int64_t l = 0, depth; l < p.k; l += depth) {
      depth = p.k - l < kDepth * 3 / 2 ? p.k - l : kDepth;
      for (int64_t i = 0, rows; i < p.m; i += rows) {
        // A last row on its own would wait on its few sums.
        rows = p.m - i == kDotRows + 1 ? kDotRows - 1 : std::min<int64_t>(kDotRows, p.m - i);
        kKernels[rows - 1](p, i, j, l, depth);
      }
    }
  }
}

}  // namespace

template <class T>
void gemm_dots(const Gemm<T>& p) {
  if (p.a.column_stride != 1) {
    const Scratch<T> packed(p.m * p.k);
    pack(p.a, p.m, p.k, packed.data(), p.k);
    Gemm<T> dense = p;
    dense.a = {packed.data(), p.k, 1};
    return gemm_dots(dense);
  }
  if (p.m == 1 && p.n == 1) return dot(p);
  dot_tiles(p, std::make_integer_sequence<int, kDotRows>());
}

template void gemm_dots(const Gemm<float>&);
template void gemm_dots(const Gemm<double>&);

}  // namespace opsmith::OPSMITH_ISA
