#include "cpu/gemm_panels.h"

#include "core/allocator.h"
#include "core/parallel.h"
#include "cpu/epilogue.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_pack.h"

namespace opsmith::OPSMITH_ISA {
namespace {

using V = Vec<float>;

constexpr int64_t kMostDepth = 512;
// A block of a leaves room in the second-level cache for two panels and for c.
constexpr int64_t kBlockBytes = (kVectorBytes == 64 ? 384 : 192) * 1024;
// How far ahead a lone tile, which waits on memory anyway, fetches within its own panels.
constexpr int64_t kLookahead = 1024 / sizeof(float);
// In multiply-adds: what makes a thread worthwhile, and above what its share is cut again.
constexpr double kCostPerThread = 1 << 18, kCostPerTask = 1 << 22;
constexpr int64_t kPanelRowBytes = kPanelColumns * sizeof(float);

// A few rows take several panels at once, for enough sums in flight and enough streams from memory.
constexpr int panels_for(int64_t rows) { return rows == 1 ? 4 : rows <= kTileRows ? 2 : 1; }
constexpr int kWideRows = 2;  // Of a tile of several panels; more would spill registers.

struct Tile {
  int64_t depth, a_stride, panel_stride;
  const float *a, *b, *bias;
  MatrixRef<const float> addend;
  MatrixRef<float> c;
  const char* ahead;  // What to prefetch, which moves on by `ahead_step` bytes per step.
  int64_t ahead_step;
};

// Keeps GCC from deriving one row's address from another's at every step.
OPSMITH_INLINE const float* opaque(const float* row) {
  asm("" : "+r"(row));
  return row;
}

template <int rows, int panels>
void multiply_tile(const Tile& tile) {
  constexpr int vectors = panels * kTileVectors;
  V sums[rows][vectors];
  const auto each = [&](const auto& visit) __attribute__((always_inline)) {
#pragma GCC unroll 32
    for (int i = 0; i < rows * vectors; ++i)
      visit(sums[i / vectors][i % vectors], i / vectors, i % vectors * V::kLanes);
  };
  each([&](V& sum, int r, int j) {
    sum = 0;
    if (j % kCacheLine<float> == 0) __builtin_prefetch(tile.c.data + r * tile.c.row_stride + j);
  });
  const float *a[rows], *b = tile.b;
#pragma GCC unroll 8
  for (int r = 0; r < rows; ++r) a[r] = opaque(tile.a + r * tile.a_stride + tile.depth);
  const char* ahead = tile.ahead;
#pragma GCC unroll 2
  for (int64_t l = -tile.depth; l; ++l, b += kPanelColumns, ahead += tile.ahead_step) {
    V b_row[vectors];
#pragma GCC unroll 16
    for (int v = 0; v < vectors; ++v) {
      const int64_t at = v / kTileVectors * tile.panel_stride, j = v % kTileVectors * V::kLanes;
      b_row[v] = V::load(b + at + j);
      // Tall tiles are many, so each has less than a line to fetch per step; more would clog L1.
      if (rows > kWideRows ? v == 0 : j % kCacheLine<float> == 0)
        __builtin_prefetch(ahead + (at + j) * sizeof(float), 0, 2);
      if (kVectorBytes == 64 && rows > kWideRows) __builtin_prefetch(b + 4 * kPanelColumns + j);
    }
    each([&](V& sum, int r, int j) { sum += V(a[r][l]) * b_row[j / V::kLanes]; });
  }
  if (const float* bias = tile.bias) each([&](V& sum, int, int j) { sum += V::load(bias + j); });
  if (const auto addend = tile.addend; addend.data)
    each([&](V& sum, int r, int j) { sum += V::load(addend.data + r * addend.row_stride + j); });
  each([c = tile.c](V& sum, int r, int j) { sum.store(c.data + r * c.row_stride + j); });
}

template <int... r>
void run_tile(const Tile& tile, int64_t rows, int64_t panels, std::integer_sequence<int, r...>) {
  static constexpr void (*kKernels[][3])(const Tile&) = {
      {multiply_tile<r + 1, 1>, multiply_tile<r + 1, (r < kWideRows ? 2 : 1)>,
       multiply_tile<r + 1, (r == 0 ? 4 : 1)>}...};
  kKernels[rows - 1][panels / 2](tile);
}

// The size of equal blocks, of at most `most`, that cover `size`.
int64_t even_block(int64_t size, int64_t most) { return ceil_div(size, ceil_div(size, most)); }

// Covers a block of rows with tiles.
struct Tiling {
  explicit Tiling(const PanelProduct& product)
      : p(product),
        tiles(ceil_div(p.m, p.m <= kTileRows ? kWideRows : kTileRows)),
        least_rows(p.m / tiles),
        taller_tiles(p.m % tiles),
        ahead_step(ceil_div(kPanelRowBytes, tiles)) {}

  // Steps [l, l + depth) for the columns from j, which are packed at `b`. Meanwhile it fetches as
  // much from `next`.
  void multiply(int64_t j, int64_t columns, int64_t l, int64_t depth, const float* b,
                const float* next) const {
    Tile tile;
    tile.depth = depth, tile.a_stride = p.a.row_stride, tile.panel_stride = p.k * kPanelColumns;
    tile.b = b;
    tile.bias = p.bias && !l ? p.bias + j : nullptr;
    tile.ahead = reinterpret_cast<const char*>(next), tile.ahead_step = ahead_step;
    for (int64_t t = 0, i = 0, rows; t < tiles; ++t, i += rows) {
      rows = least_rows + (t < taller_tiles);
      tile.a = from(p.a, i, l).data;
      tile.c = from(p.c, i, j);
      tile.addend = l ? as_addend(tile.c) : from(p.residual, i, j);
      run_tile(tile, rows, columns / kPanelColumns, std::make_integer_sequence<int, kTileRows>());
      tile.ahead += ahead_step * depth;
      if (l + depth == p.k && p.activation != kIdentity)
        activate(tile.c.data, rows, columns, p.c.row_stride, p.activation, p.low, p.high);
    }
  }

  const PanelProduct& p;
  int64_t tiles, least_rows, taller_tiles, ahead_step;
};

// Steps [l, l + depth) of a product of whole panels, whose rows fit the cache.
void multiply_block(const PanelProduct& p, int64_t l, int64_t depth) {
  const Tiling tiling(p);
  const int64_t most_columns = panels_for(p.m) * kPanelColumns;
  for (int64_t j = 0, columns; j < p.n; j += columns) {
    columns = j + most_columns <= p.n ? most_columns : kPanelColumns;
    const float* b = p.panels + j * p.k + l * kPanelColumns;
    tiling.multiply(j, columns, l, depth, b, b + (tiling.tiles == 1 ? kLookahead : columns * p.k));
  }
}

// Columns start at a panel.
PanelProduct piece(PanelProduct p, int64_t row, int64_t m, int64_t column, int64_t n) {
  p.m = m, p.n = n;
  p.a = from(p.a, row, 0), p.c = from(p.c, row, column), p.residual = from(p.residual, row, column);
  p.panels += column * p.k;
  if (p.bias) p.bias += column;
  return p;
}

// For the narrow panel, and for an empty sum.
void multiply_rest(const PanelProduct& p) {
  const Gemm<float> product{
      p.m, p.n, p.k, p.a, {p.panels, p.n, 1}, p.c, {p.bias, 0, p.bias != nullptr}};
  p.k ? gemm_blocks(product) : gemm(product);
  for (int64_t i = 0; i < p.m && p.residual.data; ++i)
    for (int64_t j = 0; j < p.n; ++j) from(p.c, i, 0).data[j] += from(p.residual, i, 0).data[j];
  activate(p.c.data, p.m, p.n, p.c.row_stride, p.activation, p.low, p.high);
}

void multiply_alone(const PanelProduct& p) {
  if (p.k == 0) return multiply_rest(p);
  const int64_t whole = p.n & -kPanelColumns, depth = even_block(p.k, kMostDepth);
  const int64_t height =
      kTileRows *
      even_block(ceil_div(p.m, kTileRows),
                 std::min<int64_t>(kBlockBytes / sizeof(float) / kTileRows / depth, 32));
  for (int64_t i = 0; i < p.m; i += height) {
    const int64_t rows = std::min(height, p.m - i);
    for (int64_t l = 0; l < p.k; l += depth)
      multiply_block(piece(p, i, rows, 0, whole), l, std::min(depth, p.k - l));
    if (whole < p.n) multiply_rest(piece(p, i, rows, whole, p.n - whole));
  }
}

}  // namespace

void pack_panels(const MatrixRef<const float>& b, int64_t k, int64_t n, float* panels) {
  parallel_for(
      ceil_div(n, kPanelColumns), grain_for(k * kPanelColumns), [&](int64_t begin, int64_t end) {
        for (int64_t j = begin * kPanelColumns; j < end * kPanelColumns; j += kPanelColumns) {
          const int64_t columns = std::min(kPanelColumns, n - j);
          pack(from(b, 0, j), k, columns, panels + j * k, columns);
        }
      });
}

void gemm_panels(const Gemm<float>& g) {
  constexpr int64_t kSteps = kSegment<float>;
  PanelProduct p{g.m, g.n & -kPanelColumns, g.k, g.a, nullptr, g.c, g.addend.data};
  const Tiling tiling(p);
  const int64_t depth = even_block(p.k, kMostDepth);
  const Scratch<float> panel(depth * kPanelColumns);
  for (int64_t j = 0, k = p.k; j < p.n; j += kPanelColumns) {
    for (int64_t l = 0; l < k; l += depth) {
      const int64_t steps = std::min(depth, k - l);
      for (int lane = 0; lane < kPanelColumns; lane += V::kLanes) {
        const float* source = g.b.data + (j + lane) * k + l;
        float* packed = &panel[lane];
        for (int64_t next = 0; next < steps; next += kSteps) {
          const int64_t at = std::min(next, steps - kSteps);
          pack_transposed(source + at, k, packed + at * kPanelColumns, kPanelColumns);
        }
      }
      tiling.multiply(j, kPanelColumns, l, steps, panel.data(),
                      g.b.data + (j + kPanelColumns) * k + l * kPanelColumns);
    }
  }
  if (p.n < g.n)
    gemm_blocks<float>(
        {g.m, g.n - p.n, g.k, g.a, from(g.b, 0, p.n), from(g.c, 0, p.n), from(g.addend, 0, p.n)});
}

// Every element gets the same arithmetic whichever tile it falls in, so any cut will do.
void multiply_panels(const PanelProduct& p) {
  if (p.m == 0 || p.n == 0) return;
  // Reading the weights takes as long as multiplying them by several rows.
  const double cost = std::max<double>(p.m, 6) * p.n * (p.k + 8);
  if (cost < 2 * kCostPerThread) return multiply_alone(p);
  const int64_t threads = std::min<double>(num_threads(), cost / kCostPerThread);
  const int64_t tasks =
      threads == 1 ? 1 : threads * int64_t(std::clamp(cost / threads / kCostPerTask, 1.0, 4.0));
  // Cuts between columns share out the weights, so rows are cut only while many are left.
  const int64_t unit = panels_for(p.m) * kPanelColumns, units = ceil_div(p.n, unit);
  const int64_t strips = ceil_div(p.m, kTileRows);
  int64_t down = 1, across = tasks;
  for (int64_t parts = 2; parts <= std::min(tasks, strips); ++parts) {
    if (tasks % parts == 0 && (p.m / parts >= 96 || units < 4 * across))
      down = parts, across = tasks / parts;
  }
  across = std::min(across, units);
  parallel_tasks(down * across, [&](int64_t task) {
    const auto row = [&](int64_t part) { return std::min(p.m, strips * part / down * kTileRows); };
    const auto column = [&](int64_t part) { return std::min(p.n, units * part / across * unit); };
    const int64_t i = task / across, j = task % across;
    multiply_alone(piece(p, row(i), row(i + 1) - row(i), column(j), column(j + 1) - column(j)));
  });
}

}  // namespace opsmith::OPSMITH_ISA
