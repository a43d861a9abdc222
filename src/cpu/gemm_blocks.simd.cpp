// Covers a product with tiles, in blocks that fit the caches.
//
// A block of b stays in the second-level cache while strips of a, each in the first, sweep it.
// Nothing is shared between threads, and a is packed only when its rows are scattered.
#include <array>
#include <cstdlib>

#include "core/allocator.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_matrix.h"
#include "cpu/gemm_pack.h"
#include "cpu/gemm_tile.h"

namespace opsmith::OPSMITH_ISA {
namespace {

constexpr int64_t kBlockDepth = 256;
constexpr int64_t kBlockBytes = 256 * 1024;
constexpr int64_t kInPlaceBytes = 128 * 1024;
constexpr int64_t kStreamDepth = 16;
constexpr int64_t kStreamColumns = 2048;
constexpr int64_t kPackedStrips = 8;
constexpr int64_t kStackBytes = 32 * 1024;

// One or two rows need a wider tile to have enough sums in flight.
constexpr int kMostVectors = std::min(8, 256 / kVectorBytes);
constexpr int vectors_for(int64_t rows) {
  return rows == 1 ? kMostVectors : rows == 2 ? 4 : kTileVectors;
}

template <class T, int... i>
constexpr auto strip_kernels(std::integer_sequence<int, i...>) {
  constexpr int n = kMostVectors;
  return std::array{&multiply_strip<T, i / n + 1, std::min(i % n + 1, vectors_for(i / n + 1))>...};
}

template <class T>
void run_strip(const Strip<T>& strip, int64_t rows) {
  static constexpr auto kKernels =
      strip_kernels<T>(std::make_integer_sequence<int, kTileRows * kMostVectors>());
  kKernels[(rows - 1) * kMostVectors + uint64_t(strip.tile_columns - 1) / Vec<T>::kLanes](strip);
}

// For what the microkernel cannot store: rows narrower than a vector, and other column strides.
template <class T>
void run_strip_buffered(const Strip<T>& strip, int64_t rows) {
  constexpr int kStride = kMostVectors * Vec<T>::kLanes;
  alignas(kAlignment) T sums[kTileRows * kStride];
  const int64_t columns = strip.tile_columns, padded = std::max<int64_t>(columns, Vec<T>::kLanes);
  Strip<T> one{strip.k, 1, padded, strip.a, strip.b, {}, {sums, kStride, 1}, strip.alpha, 0};
  for (int64_t tile = 0; tile < strip.tiles; ++tile, one.b.data += one.b.batch_stride) {
    run_strip(one, rows);
    finish(sums, kStride, rows, columns, strip.beta, from(strip.addend, 0, tile * columns),
           from(strip.c, 0, tile * columns));
  }
}

// The size of the next piece, given what is left. The last but one gives up `loan` where the last
// would be smaller than `least`.
int64_t next_piece(int64_t left, int64_t whole, int64_t least, int64_t loan) {
  return left <= whole ? left : left < whole + least ? whole - loan : whole;
}

int64_t next_rows(int64_t left) { return next_piece(left, kTileRows, 3, 2); }

struct Blocking {
  int64_t depth, columns;  // Of a block of b; its last may be wider by less than a vector.
  int64_t tile_columns;
  bool pack_a, pack_b;
};

// The tiles across a block: some whole ones, then up to two narrower.
struct Columns {
  int64_t whole_tiles, rest[2];
};

template <class T>
Columns cut_columns(int64_t columns, int64_t whole) {
  constexpr int kLanes = Vec<T>::kLanes;
  const int64_t tiles = columns >> __builtin_ctzll(whole), rest = columns & (whole - 1);
  if (tiles && rest && rest < kLanes) return {tiles - 1, {whole - kLanes, rest + kLanes}};
  return {tiles, {rest, 0}};
}

// Each tile's panel becomes `depth` rows of `whole` elements.
template <class T>
void pack_panels(const MatrixRef<const T>& b, int64_t depth, const Columns& cut, int64_t whole,
                 T* packed) {
  // A few rows at a time across all panels, so that contiguous rows are read in order.
  const int64_t step = b.column_stride == 1 ? 8 : depth;
  for (int64_t i = 0; i < depth; i += step) {
    for (int64_t tile = 0, j = 0; tile < cut.whole_tiles + 2; ++tile) {
      const int64_t columns = tile < cut.whole_tiles ? whole : cut.rest[tile - cut.whole_tiles];
      if (!columns) break;
      pack(from(b, i, j), std::min(step, depth - i), columns, packed + (tile * depth + i) * whole,
           whole);
      j += columns;
    }
  }
}

template <class T>
void multiply_blocks(const Gemm<T>& p, const Blocking& blocking, T* packed_a, T* packed_b) {
  constexpr int kLanes = Vec<T>::kLanes;
  const int64_t whole = blocking.tile_columns;
  for (int64_t j = 0, columns; j < p.n; j += columns) {
    columns = p.n - j < blocking.columns + kLanes ? p.n - j : blocking.columns;
    const Columns cut = cut_columns<T>(columns, whole);
    for (int64_t l = 0; l < p.k; l += blocking.depth) {
      Strip<T> strip;
      strip.k = std::min(blocking.depth, p.k - l);
      strip.alpha = p.alpha;
      strip.beta = l ? 1 : p.beta;
      const MatrixRef<const T> addend = l ? as_addend(p.c) : p.addend;
      const bool direct = p.n >= kLanes && p.c.column_stride == 1 &&
                          (!addend.data || uint64_t(addend.column_stride) <= 1);
      MatrixRef<const T> b = from(p.b, l, j);
      b.batch_stride = whole;
      if (blocking.pack_b) {
        pack_panels(b, strip.k, cut, whole, packed_b);
        b = {packed_b, whole, 1, whole * strip.k};
      }
      for (int64_t i = 0, rows, packed_from = 0, packed_to = 0; i < p.m; i += rows) {
        rows = next_rows(p.m - i);
        strip.a = from(p.a, i, l);
        if (blocking.pack_a) {
          const int64_t stride = kPackedStrips * kTileRows;
          if (i + rows > packed_to) {
            packed_from = i, packed_to = std::min(p.m, i + stride);
            pack(transposed(strip.a), strip.k, packed_to - i, packed_a, stride);
          }
          strip.a = {packed_a + (i - packed_from), 1, stride};
        }
        strip.b = b;
        int64_t done = 0;
        const auto run = [&](int64_t tiles, int64_t tile_columns) {
          if (!tiles || !tile_columns) return;
          strip.tiles = tiles;
          strip.tile_columns = tile_columns;
          strip.addend = from(addend, i, j + done);
          strip.c = from(p.c, i, j + done);
          direct ? run_strip(strip, rows) : run_strip_buffered(strip, rows);
          done += tiles * tile_columns;
          strip.b.data += blocking.pack_b ? tiles * b.batch_stride : tiles * tile_columns;
        };
        run(cut.whole_tiles, whole);
        for (const int64_t rest : cut.rest) run(1, rest);
      }
    }
  }
}

}  // namespace

template <class T>
void gemm_blocks(const Gemm<T>& p) {
  constexpr int kLanes = Vec<T>::kLanes;
  constexpr int64_t kSize = sizeof(T);
  const int64_t whole = vectors_for(p.m) * kLanes;
  int64_t depth = p.k;
  if (depth > kBlockDepth) depth = (depth - 1) / ((depth - 1) / kBlockDepth + 1) + 1;
  int64_t columns = p.n;
  if (columns * depth * kSize > kBlockBytes)
    columns = kBlockBytes / kSize / depth / kGemmColumnUnit * kGemmColumnUnit;
  const auto scattered = [&](int64_t stride) {
    return depth * std::abs(stride) * kSize > kInPlaceBytes;
  };
  const bool pack_a = scattered(p.a.column_stride);
  const bool pack_b = p.b.column_stride != 1 || p.n < kLanes || scattered(p.b.row_stride);
  const Blocking blocking{depth, columns, whole, pack_a, pack_b};

  const int64_t a_size = pack_a ? depth * kPackedStrips * kTileRows : 0;
  const int64_t b_size =
      pack_b ? depth * ((std::min(p.n, columns + kLanes) + whole - 1) & -whole) : 0;
  if ((a_size + b_size) * kSize <= kStackBytes) {
    alignas(kAlignment) T packed[kStackBytes / kSize];
    multiply_blocks(p, blocking, packed + b_size, packed);
  } else {
    const Scratch<T> packed(a_size + b_size);
    multiply_blocks(p, blocking, packed.data() + b_size, packed.data());
  }
}

template <class T>
void gemm_stream(const Gemm<T>& p) {
  const int64_t whole = vectors_for(p.m) * Vec<T>::kLanes;
  multiply_blocks<T>(p, {kStreamDepth, kStreamColumns, whole, false, false}, nullptr, nullptr);
}

template void gemm_blocks(const Gemm<float>&);
template void gemm_blocks(const Gemm<double>&);
template void gemm_stream(const Gemm<float>&);
template void gemm_stream(const Gemm<double>&);

}  // namespace opsmith::OPSMITH_ISA
