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

// A block of b takes about half of the second-level cache, which is larger where AVX-512 is.
constexpr int64_t kBlockBytes = (kVectorBytes == 64 ? 512 : 256) * 1024;
// Each block of b reads all of a. When a is tall that costs more than a block that spills to the
// third-level cache, which keeps up with tiles of AVX2 but not with wider ones.
constexpr int64_t kTallRows = 384, kTallBlockBytes = kVectorBytes == 32 ? 1024 * 1024 : kBlockBytes;
constexpr int64_t kBlockDepthBytes = 2048;
constexpr int64_t kStackBytes = 32 * 1024;
// The hardware prefetches only so many rows at once: 8 beat 16 and 32 on a matrix in main memory.
constexpr int64_t kStreamDepth = 8;
constexpr int64_t kStreamColumns = 4096;

// One or two rows need a wider tile to have enough sums in flight.
constexpr int kMostVectors = std::min(8, 256 / kVectorBytes);
constexpr int vectors_for(int64_t rows) {
  return rows == 1 ? kMostVectors : rows == 2 ? 4 : kTileVectors;
}

// Indexed by rows, then by vectors, where 0 stands for a narrow tile.
template <class T, int... i>
constexpr auto strip_kernels(std::integer_sequence<int, i...>) {
  constexpr int n = kMostVectors + 1;
  return std::array{
      &multiply_strip<T, i / n + 1, std::clamp(i % n, 1, vectors_for(i / n + 1)), i % n == 0>...};
}

template <class T>
void run_strip(const Strip<T>& strip, int64_t rows) {
  constexpr int kLanes = Vec<T>::kLanes, n = kMostVectors + 1;
  static constexpr auto kKernels =
      strip_kernels<T>(std::make_integer_sequence<int, kTileRows * n>());
  const uint64_t columns = strip.tile_columns;
  kKernels[(rows - 1) * n + (columns < kLanes ? 0 : (columns + kLanes - 1) / kLanes)](strip);
}

template <class T>
bool stores_directly(const MatrixRef<T>& c, const MatrixRef<const T>& addend) {
  return c.column_stride == 1 && (addend.column_stride == 0 || addend.column_stride == 1);
}

// For the column strides that the microkernel does not take.
template <class T>
[[gnu::noinline]] void run_strip_buffered(const Strip<T>& strip, int64_t rows) {
  constexpr int kStride = kMostVectors * Vec<T>::kLanes;
  alignas(kAlignment) T sums[kTileRows * kStride];
  const int64_t columns = strip.tile_columns;
  Strip<T> one{strip.k, 1, columns, strip.a, strip.b, {}, {sums, kStride, 1}, strip.alpha, 0};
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
  bool a_in_strips = false;  // As `pack_strips` leaves it.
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

// A tile's panel is `depth` rows of `whole` elements. One more puts panels in different cache sets.
int64_t panel_size(int64_t depth, int64_t whole) { return (depth + 1) * whole; }

template <class T>
void pack_panels(const MatrixRef<const T>& b, int64_t depth, const Columns& cut, int64_t whole,
                 T* packed) {
  constexpr int kLanes = Vec<T>::kLanes;
  int64_t tile = 0;
  if (b.column_stride == 1) {
    // Row by row across all panels, so that memory is read in order.
    tile = cut.whole_tiles;
    for (int64_t i = 0; i < depth; ++i) {
      const T* row = from(b, i, 0).data;
      for (int64_t t = 0; t < tile; ++t) {
        for (int64_t j = 0; j < whole; j += kCacheLine<T>)
          __builtin_prefetch(row + 4 * b.row_stride + j);
        T* out = packed + t * panel_size(depth, whole) + i * whole;
        for (int64_t j = 0; j < whole; j += 2 * kLanes, row += 2 * kLanes) {
          Vec<T>::load(row).store(out + j);
          Vec<T>::load(row + kLanes).store(out + j + kLanes);
        }
      }
    }
  }
  for (int64_t j = tile * whole; tile < cut.whole_tiles + 2; ++tile) {
    const int64_t columns = tile < cut.whole_tiles ? whole : cut.rest[tile - cut.whole_tiles];
    if (!columns) break;
    pack(from(b, 0, j), depth, columns, packed + tile * panel_size(depth, whole), whole);
    j += columns;
  }
}

// Reads b in place if `packed_b` is null.
template <class T>
void multiply_blocks(const Gemm<T>& p, const Blocking& blocking, T* packed_b) {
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
      const bool direct = stores_directly(p.c, addend);
      MatrixRef<const T> b = from(p.b, l, j);
      b.batch_stride = whole;
      if (packed_b) {
        pack_panels(b, strip.k, cut, whole, packed_b);
        b = {packed_b, whole, 1, panel_size(strip.k, whole)};
      }
      for (int64_t i = 0, rows; i < p.m; i += rows) {
        rows = next_rows(p.m - i);
        strip.a = from(p.a, i, l);
        if (blocking.a_in_strips) strip.a = {strip.a.data, 1, rows};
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
          strip.b.data += packed_b ? tiles * b.batch_stride : tiles * tile_columns;
        };
        run(cut.whole_tiles, whole);
        for (const int64_t rest : cut.rest) run(1, rest);
      }
    }
  }
}

// The depth of equal blocks that cover k.
template <class T>
int64_t block_depth(int64_t k) {
  constexpr int64_t kMost = kBlockDepthBytes / sizeof(T);
  return k <= kMost ? k : (k - 1) / ((k - 1) / kMost + 1) + 1;
}

// Whether a block whose steps along k are `stride` apart is worth packing.
template <class T>
bool scattered(int64_t depth, int64_t stride) {
  return depth * std::abs(stride) * int64_t{sizeof(T)} > kGemmInPlaceBytes;
}

template <class T>
[[gnu::noinline]] void multiply_with_a_in_place(const Gemm<T>& p, bool a_in_strips = false) {
  constexpr int64_t kLanes = Vec<T>::kLanes, kSize = sizeof(T);
  const int64_t whole = vectors_for(p.m) * kLanes, depth = block_depth<T>(p.k);
  const int64_t room = (p.m >= kTallRows ? kTallBlockBytes : kBlockBytes) / kSize;
  const int64_t columns = p.n * depth <= room ? p.n : room / depth & -kGemmColumnUnit;
  const Blocking blocking{depth, columns, whole, a_in_strips};
  const int64_t size = panel_size(depth, (std::min(p.n, columns + kLanes) + whole - 1) & -whole);
  if (p.b.column_stride == 1 && !scattered<T>(depth, p.b.row_stride)) {
    multiply_blocks<T>(p, blocking, nullptr);
  } else if (size * kSize <= kStackBytes) {
    alignas(kAlignment) T packed[kStackBytes / kSize];
    multiply_blocks(p, blocking, packed);
  } else {
    multiply_blocks(p, blocking, Scratch<T>(size).data());
  }
}

// The strip that starts at row i goes to packed[i * stride], one column after the other. For a
// transposed matrix that is a plain copy, which reads a few whole lines of it at a time.
template <class T>
void pack_strips(const MatrixRef<const T> a, int64_t m, int64_t k, T* packed, int64_t stride) {
  for (int64_t l = 0; l < k; l += kStreamDepth) {
    const int64_t steps = std::min(kStreamDepth, k - l);
    for (int64_t i = 0, rows; i < m; i += rows) {
      rows = next_rows(m - i);
      const T* in = from(a, i, l).data;
      T* out = packed + i * stride + l * rows;
      for (int64_t step = 0; step < steps; ++step, in += a.column_stride, out += rows) {
        if (rows == kTileRows && a.row_stride == 1) {
          __builtin_prefetch(in + kStreamDepth * a.column_stride, 0, 2);
          __builtin_memcpy(out, in, kTileRows * sizeof(T));
        } else {
          for (int64_t r = 0; r < rows; ++r) out[r] = in[r * a.row_stride];
        }
      }
    }
  }
}

// Packs a one block at a time. Each block packs b anew, so a wide b gets tall ones.
template <class T>
[[gnu::noinline]] void multiply_with_a_packed(const Gemm<T>& p) {
  constexpr int64_t kBand = 4 * kGemmRowUnit;  // Whole strips, and whole cache lines.
  const int64_t depth = block_depth<T>(p.k), height = std::clamp<int64_t>(p.n / 16, 2, 32) * kBand;
  const int64_t stride = depth + kCacheLine<T>;  // A power of two would share few cache sets.
  const Scratch<T> packed(std::min(p.m, height) * stride);
  for (int64_t i = 0, rows; i < p.m; i += rows) {
    rows = next_piece(p.m - i, height, kTileRows, kTileRows);
    for (int64_t l = 0; l < p.k; l += depth) {
      const int64_t k = std::min(depth, p.k - l);
      pack_strips(from(p.a, i, l), rows, k, packed.data(), stride);
      const MatrixRef<T> c = from(p.c, i, 0);
      multiply_with_a_in_place<T>({rows,
                                   p.n,
                                   k,
                                   {packed.data(), stride, 1},
                                   from(p.b, l, 0),
                                   c,
                                   l ? as_addend(c) : from(p.addend, i, 0),
                                   p.alpha,
                                   l ? 1 : p.beta},
                                  true);
    }
  }
}

}  // namespace

template <class T>
void gemm_blocks(const Gemm<T>& p) {
  if (scattered<T>(block_depth<T>(p.k), p.a.column_stride)) return multiply_with_a_packed(p);
  // Blocking would take a tiny product longer than its arithmetic.
  const bool tiny =
      p.m <= 2 * kTileRows && p.n <= kTileVectors * Vec<T>::kLanes && p.k == block_depth<T>(p.k);
  if (!tiny || p.b.column_stride != 1 || !stores_directly(p.c, p.addend))
    return multiply_with_a_in_place(p);
  for (int64_t i = 0, rows; i < p.m; i += rows) {
    rows = next_rows(p.m - i);
    run_strip<T>({p.k, 1, p.n, from(p.a, i, 0), from(p.b, 0, 0), from(p.addend, i, 0),
                  from(p.c, i, 0), p.alpha, p.beta},
                 rows);
  }
}

template <class T>
void gemm_stream(const Gemm<T>& p) {
  const int64_t whole = vectors_for(p.m) * Vec<T>::kLanes;
  // Many rows of c no longer fit the first-level cache, so they are visited half as often.
  const int64_t depth =
      p.m > (kVectorBytes == 64 ? kTileRows : 8) ? 2 * kStreamDepth : kStreamDepth;
  multiply_blocks<T>(p, {depth, kStreamColumns, whole}, nullptr);
}

template <class T>
MatrixRef<const T> gemm_prepack(const MatrixRef<const T>& b, int64_t k, int64_t n, T* room) {
  constexpr int64_t whole = kTileVectors * Vec<T>::kLanes;
  // Narrow rows are as good as panels, and `pack` is quicker with them than with a sliver.
  if (const int64_t stride = (n + whole - 1) & -whole; stride <= kGemmColumnUnit && n % whole) {
    pack(b, k, n, room, stride);
    return {room, stride, 1, whole};
  }
  pack_panels(b, k, {n / whole, {n % whole, 0}}, whole, room);
  return {room, whole, 1, panel_size(k, whole)};
}

template <class T>
void gemm_prepacked(const Gemm<T>& p) {
  constexpr int64_t whole = kTileVectors * Vec<T>::kLanes;
  const int64_t tiles = p.n / whole, done = tiles * whole;
  Strip<T> wide{p.k, tiles, whole, {}, p.b, {}, {}, p.alpha, p.beta}, rest = wide;
  rest.tiles = 1, rest.tile_columns = p.n - done, rest.b.data += tiles * p.b.batch_stride;
  for (int64_t i = 0, rows; i < p.m; i += rows) {
    rows = next_rows(p.m - i);
    const auto run = [&](Strip<T>& strip, int64_t j) {
      strip.a = from(p.a, i, 0), strip.addend = from(p.addend, i, j), strip.c = from(p.c, i, j);
      run_strip(strip, rows);
    };
    if (tiles) run(wide, 0);
    if (done < p.n) run(rest, done);
  }
}

template MatrixRef<const float> gemm_prepack(const MatrixRef<const float>&, int64_t, int64_t,
                                             float*);
template MatrixRef<const double> gemm_prepack(const MatrixRef<const double>&, int64_t, int64_t,
                                              double*);
template void gemm_prepacked(const Gemm<float>&);
template void gemm_prepacked(const Gemm<double>&);
template void gemm_blocks(const Gemm<float>&);
template void gemm_blocks(const Gemm<double>&);
template void gemm_stream(const Gemm<float>&);
template void gemm_stream(const Gemm<double>&);

}  // namespace opsmith::OPSMITH_ISA
