#include "cpu/embedding_kernels.h"
#include "cpu/vec.h"

namespace opsmith::OPSMITH_ISA {
namespace {

// A strip of columns, whose sums stay in registers through all the rows.
template <int kVectors, class T>
OPSMITH_INLINE void add_strip(T* total, const PickedRows<T>& rows, int64_t column) {
  using V = Vec<T>;
  V sums[kVectors];
#pragma GCC unroll 8
  for (int v = 0; v < kVectors; ++v) sums[v] = V::load(total + column + v * V::kLanes);
  for (int64_t i = 0; i < rows.count; ++i) {
    const T* row = rows.table + rows.picks[i] * rows.row_stride + column;
    const V scale = rows.scales ? rows.scales[i] : 1;
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v) sums[v] += scale * V::load(row + v * V::kLanes);
  }
#pragma GCC unroll 8
  for (int v = 0; v < kVectors; ++v) sums[v].store(total + column + v * V::kLanes);
}

}  // namespace

template <class T>
void add_rows(T* total, const PickedRows<T>& rows) {
  using V = Vec<T>;
  int64_t column = 0;
  for (; column + 8 * V::kLanes <= rows.width; column += 8 * V::kLanes)
    add_strip<8>(total, rows, column);
  for (; column + 2 * V::kLanes <= rows.width; column += 2 * V::kLanes)
    add_strip<2>(total, rows, column);
  for (; column < rows.width; column += V::kLanes) {
    const int64_t lanes = rows.width - column < V::kLanes ? rows.width - column : V::kLanes;
    V sum = V::load(total + column, lanes);
    for (int64_t i = 0; i < rows.count; ++i)
      sum += V(rows.scales ? rows.scales[i] : 1) *
             V::load(rows.table + rows.picks[i] * rows.row_stride + column, lanes);
    sum.store(total + column, lanes);
  }
}

template void add_rows(float*, const PickedRows<float>&);
template void add_rows(double*, const PickedRows<double>&);

}  // namespace opsmith::OPSMITH_ISA
