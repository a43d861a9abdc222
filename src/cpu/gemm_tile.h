// The microkernel: a tile of c that stays in registers while it accumulates over k.
#pragma once

#include "cpu/gemm_matrix.h"
#include "cpu/vec.h"

namespace opsmith::OPSMITH_ISA {

// The sums, one row of b and one element of a take 15 of 16 registers, or 29 of 32.
#if defined(__aarch64__)
inline constexpr int kTileRows = 6, kTileVectors = 4;
#else
inline constexpr int kTileRows = 6, kTileVectors = kVectorBytes == 64 ? 4 : 2;
#endif

// Tiles side by side, which share their rows of a: c = alpha * a @ b + beta * addend. Operands may
// be packed or in place. The rows of b and c are contiguous; the addend's column stride is 0 or 1.
template <class T>
struct Strip {
  int64_t k;
  int64_t tiles, tile_columns;
  MatrixRef<const T> a, b, addend;  // b.batch_stride leads from one tile's panel to the next.
  MatrixRef<T> c;
  T alpha, beta;
};

// tile_columns rounds up to `vectors`. The last vector ends where the tile does, overlapping the
// one before if need be, so only a `narrow` tile, of less than one vector, takes masks.
template <class T, int rows, int vectors, bool narrow = false>
void multiply_strip(const Strip<T>& strip) {
  using V = Vec<T>;
  const int64_t columns = strip.tile_columns;
  const int64_t last = narrow ? 0 : columns - V::kLanes;
  const auto offset = [last](int v) { return v + 1 < vectors ? v * V::kLanes : last; };
  const auto load = [columns](const T* x) { return narrow ? V::load(x, columns) : V::load(x); };
  for (int64_t tile = 0; tile < strip.tiles; ++tile) {
    const int64_t column = tile * columns;
    if (strip.k >= 64) {  // Long enough to hide misses on this tile of c and the next strip of a.
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r) {
        __builtin_prefetch(from(strip.a, rows + r, tile * kCacheLine<T>).data, 0, 2);
        for (int j = 0; j < vectors * V::kLanes; j += kCacheLine<T>)
          __builtin_prefetch(from(strip.c, r, column + j).data);
      }
    }
    V sums[rows][vectors];
#pragma GCC unroll 32
    for (int i = 0; i < rows * vectors; ++i) sums[i / vectors][i % vectors] = V(0);

    const T* a = strip.a.data;
    const T* b = strip.b.data + tile * strip.b.batch_stride;
    int64_t steps = strip.k;
    do {
      // The panel is too large for the first-level cache, and a wide tile takes it in too fast.
      constexpr int lines = kVectorBytes == 64 ? (rows > 4 && vectors > 2 ? vectors : 0)
                                               : rows == kTileRows && vectors * kVectorBytes == 64;
#pragma GCC unroll 4
      for (int i = 0; i < lines; ++i)
        __builtin_prefetch(b + 8 * strip.b.row_stride + i * kCacheLine<T>);
      V b_row[vectors];
#pragma GCC unroll 8
      for (int v = 0; v < vectors; ++v) b_row[v] = load(b + offset(v));
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r) {
        const V factor(a[r * strip.a.row_stride]);
#pragma GCC unroll 8
        for (int v = 0; v < vectors; ++v) sums[r][v] += factor * b_row[v];
      }
      a += strip.a.column_stride;
      b += strip.b.row_stride;
    } while (--steps);

    // Calls visit(sum, address in the row) over the tile, for a matrix with contiguous rows.
    const auto sweep = [&](auto* row, int64_t stride, auto visit) __attribute__((always_inline)) {
#pragma GCC unroll 8
      for (int r = 0; r < rows; ++r, row += stride) {
#pragma GCC unroll 8
        for (int v = 0; v < vectors; ++v) visit(sums[r][v], row, offset(v));
      }
    };
    const V alpha(strip.alpha), beta(strip.beta);
    if (strip.alpha != 1) sweep(a, 0, [&](V& sum, const T*, int64_t) { sum *= alpha; });
    // All loads come before any store, as the addend may be c and vectors may overlap.
    if (const auto& addend = strip.addend; addend.data && addend.column_stride) {
      sweep(addend.data + column, addend.row_stride,
            [&](V& sum, const T* row, int64_t j) { sum += beta * load(row + j); });
    } else if (addend.data) {
      sweep(addend.data, addend.row_stride,
            [&](V& sum, const T* row, int64_t) { sum += beta * V(*row); });
    }
    sweep(strip.c.data + column, strip.c.row_stride, [&](V& sum, T* row, int64_t j) {
      narrow ? sum.store(row, columns) : sum.store(row + j);
    });
  }
}

}  // namespace opsmith::OPSMITH_ISA
