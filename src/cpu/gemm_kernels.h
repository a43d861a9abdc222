// The single-threaded kernels that gemm.cpp chooses among. Each multiplies the first batch only,
// needs m, n and k to be positive, takes any strides for c, and reads the addend unless it is null.
#pragma once

#include "core/isa.h"
#include "core/shape.h"
#include "cpu/gemm.h"

namespace opsmith {

// Multiples of every kernel's tile. A product may be cut at multiples of these, into pieces of at
// least half as much, without changing which code computes an element, and so how it is rounded.
inline constexpr int64_t kGemmRowUnit = 12, kGemmColumnUnit = 64;

// An operand that spans no more than this is read as fast in place as packed.
inline constexpr int64_t kGemmInPlaceBytes = 128 * 1024;

// For any product.
OPSMITH_PER_ISA(template <class T> void gemm_blocks(const Gemm<T>& product))
// For a few rows times a large b with contiguous rows, which is read once, in order and in place.
OPSMITH_PER_ISA(template <class T> void gemm_stream(const Gemm<T>& product))
// For a few rows times a b with contiguous columns, which is read in place. k is at least 16.
OPSMITH_PER_ISA(template <class T> void gemm_dots(const Gemm<T>& product))
// For a linear layer with a modest number of rows: b is the transpose of a large contiguous matrix,
// a has contiguous rows, any addend is a contiguous bias, and nothing is scaled. k is at least 64.
OPSMITH_PER_ISA(void gemm_panels(const Gemm<float>& product))

// For a b[k, n] that fits the cache and serves many products: gemm_prepack copies it to `room`, and
// gemm_prepacked takes the result, or its top left part, as b. There the rows of c and the addend
// are contiguous, and n may be rounded up to whole vectors.
constexpr int64_t gemm_prepack_room(int64_t k, int64_t n) {
  return (k + 1) * round_up(n, kGemmColumnUnit);
}
OPSMITH_PER_ISA(template <class T> MatrixRef<const T> gemm_prepack(const MatrixRef<const T>& b,
                                                                   int64_t k, int64_t n, T* room))
OPSMITH_PER_ISA(template <class T> void gemm_prepacked(const Gemm<T>& product))

}  // namespace opsmith
