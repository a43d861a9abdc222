// Copies strided operands into the dense panels that a tile reads fastest.
#pragma once

#include <algorithm>
#include <utility>

#include "cpu/gemm_matrix.h"
#include "cpu/vec.h"

namespace opsmith::OPSMITH_ISA {

// Shuffles are cheap only within the 16-byte segments of a register, so transposes work on those.
template <class T>
inline constexpr int kSegment = 16 / sizeof(T);

// Within each segment, alternates the lanes of x and y from their first or second `half`.
template <int half, class T, int... lane>
OPSMITH_INLINE Vec<T> interleave(Vec<T> x, Vec<T> y, std::integer_sequence<int, lane...>) {
  constexpr int size = kSegment<T>;
  return __builtin_shufflevector(
      x.lanes, y.lanes,
      (lane / size * size + half * size / 2 + lane % size / 2 + lane % 2 * Vec<T>::kLanes)...);
}

// Transposes the square that each segment forms across kSegment<T> vectors.
template <class T>
OPSMITH_INLINE void transpose_segments(Vec<T>* rows) {
  constexpr int size = kSegment<T>;
  constexpr auto lanes = std::make_integer_sequence<int, Vec<T>::kLanes>();
#pragma GCC unroll 2
  for (int round = 1; round < size; round *= 2) {
    Vec<T> mixed[size];
#pragma GCC unroll 4
    for (int i = 0; i < size / 2; ++i) {
      mixed[2 * i] = interleave<0>(rows[i], rows[i + size / 2], lanes);
      mixed[2 * i + 1] = interleave<1>(rows[i], rows[i + size / 2], lanes);
    }
#pragma GCC unroll 4
    for (int i = 0; i < size; ++i) rows[i] = mixed[i];
  }
}

// Lane i comes from data[i / kSegment * kSegment * stride + i % kSegment].
template <class T, int... lane>
OPSMITH_INLINE Native<T, sizeof...(lane)> load_segments(const T* data, int64_t stride,
                                                        std::integer_sequence<int, lane...>) {
  constexpr int half = sizeof...(lane) / 2;
  if constexpr (half < kSegment<T>) {
    Native<T, kSegment<T>> segment;
    __builtin_memcpy(&segment, data, sizeof segment);
    return segment;
  } else {
    constexpr auto lanes = std::make_integer_sequence<int, half>();
    return __builtin_shufflevector(load_segments(data, stride, lanes),
                                   load_segments(data + half * stride, stride, lanes), lane...);
  }
}

// Turns a segment from each of kLanes columns, `across` apart, into rows that are `stride` apart.
template <class T>
OPSMITH_INLINE void pack_transposed(const T* data, int64_t across, T* packed, int64_t stride) {
  Vec<T> rows[kSegment<T>];
#pragma GCC unroll 4
  for (int r = 0; r < kSegment<T>; ++r)
    rows[r] =
        load_segments(data + r * across, across, std::make_integer_sequence<int, Vec<T>::kLanes>());
  transpose_segments(rows);
#pragma GCC unroll 4
  for (int r = 0; r < kSegment<T>; ++r) rows[r].store(packed + r * stride);
}

// Copies source[rows, columns] to rows that are `stride` apart.
template <class T>
void pack(const MatrixRef<const T>& source, int64_t rows, int64_t columns, T* packed,
          int64_t stride) {
  constexpr int kLanes = Vec<T>::kLanes, size = kSegment<T>;
  const auto [data, down, across, _] = source;
  // A ragged end is covered by stepping back over elements that are already done.
  if (columns >= kLanes && across == 1) {
    for (int64_t i = 0; i < rows; ++i) {
      for (int64_t next = 0; next < columns; next += kLanes) {
        const int64_t j = std::min(next, columns - kLanes);

        Vec<T>::load(data + i * down + j).store(packed + i * stride + j);
      }
    }
  } else if (columns >= kLanes && down == 1 && rows >= size) {
    for (int64_t next = 0; next < columns; next += kLanes) {
      const int64_t j = std::min(next, columns - kLanes);
      const T *in = data + j * across, *last = in + rows - size;
      T* out = packed + j;
      for (int64_t i = 0; in < last; i += size, in += size, out += size * stride) {
        // Short columns end before the hardware notices them.
        if (i % kCacheLine<T> == 0)
          for (int r = 0; r < kLanes; ++r) __builtin_prefetch(in + (2 * kLanes + r) * across, 0, 2);
        pack_transposed(in, across, out, stride);
      }
      pack_transposed(last, across, packed + (rows - size) * stride + j, stride);
    }
  } else {
    for (int64_t i = 0; i < rows; ++i) {
      for (int64_t j = 0; j < columns; ++j) packed[i * stride + j] = data[i * down + j * across];
    }
  }
}

}  // namespace opsmith::OPSMITH_ISA
