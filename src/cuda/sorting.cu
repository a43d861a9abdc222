// A merge sort of items: a key that has the order of the values, then the element's index. No two
// are equal, so the sort is stable. Tiles are sorted in shared memory, and longer lines are merged
// from them. Every run keeps only as many items as are wanted, which is what makes top-k cheap.
#include "kernels/sorting.h"

#include <bit>

#include "cuda/launch.h"
#include "cuda/offsets.h"

namespace opsmith::cuda {
namespace {

constexpr int kItems = 8, kTile = kThreads * kItems;

// For keys and indices of at most 32 bits.
struct NarrowItem {
  static __device__ NarrowItem of(uint64_t key, uint64_t index) { return {key << 32 | index}; }
  __device__ uint64_t key() const { return bits >> 32; }
  __device__ int64_t index() const { return uint32_t(bits); }
  __device__ bool operator<(NarrowItem other) const { return bits < other.bits; }

  uint64_t bits;
};

struct alignas(16) WideItem {
  static __device__ WideItem of(uint64_t key, uint64_t index) { return {key, index}; }
  __device__ uint64_t key() const { return high; }
  __device__ int64_t index() const { return low; }
  __device__ bool operator<(WideItem other) const {
    return high < other.high || (high == other.high && low < other.low);
  }

  uint64_t high, low;
};

// It sorts after every element.
template <class Item>
__device__ inline Item padding() {
  return Item::of(~uint64_t{0}, ~uint64_t{0});
}

// Calls `body` with a value of the unsigned type of that size.
template <class Body>
__device__ __forceinline__ void with_bits(int item_size, const Body& body) {
  item_size == 4   ? body(uint32_t{})
  : item_size == 8 ? body(uint64_t{})
  : item_size == 2 ? body(uint16_t{})
                   : body(uint8_t{});
}

// The tensor to sort. All NaNs get the highest key of their width, and both zeros get the same key.
struct Elements {
  Elements(const Tensor& self, Split shape, bool descending)
      : data(self.bytes()), size(shape.size), inner(shape.inner), item_size(self.item_size()) {
    const DType dtype = self.dtype();
    const int fraction_bits = item_size == 8            ? 52
                              : item_size == 4          ? 23
                              : dtype == DType::Float16 ? 10
                                                        : 7;
    ones = ~uint64_t{0} >> (64 - 8 * item_size);
    sign = dtype == DType::UInt8 || dtype == DType::Bool ? 0 : ones / 2 + 1;
    infinity = self.is_floating() ? sign - (uint64_t{1} << fraction_bits) : 0;
    flip = descending ? ones : 0;
  }

  // Where a line starts, in a tensor like this one whose lines have `length` elements.
  __device__ int64_t start(int64_t line, int64_t length) const {
    const int64_t column = inner(line).remainder;
    return (line - column) * length + column;
  }
  template <class Bits>
  __device__ Bits at(int64_t start, int64_t index) const {
    return static_cast<const Bits*>(data)[start + index * inner.divisor()];
  }
  __device__ uint64_t key(uint64_t bits) const {
    if (!infinity) return bits ^ sign ^ flip;
    const uint64_t magnitude = bits & ~sign;
    return (magnitude > infinity ? ones : bits & sign ? sign - magnitude : sign + magnitude) ^ flip;
  }

  const void* data;
  int64_t size;
  Divider inner;
  int item_size;
  uint64_t ones, sign, infinity, flip;
};

// The values and indices of the elements from place `first` on, `count` for each line.
struct Results {
  __device__ void write(const Elements& elements, int64_t line, int64_t place,
                        int64_t index) const {
    const int64_t to = elements.start(line, count) + (place - first) * elements.inner.divisor();
    const int64_t from = elements.start(line, elements.size);
    indices[to] = index;
    with_bits(elements.item_size, [&]<class Bits>(Bits) {
      static_cast<Bits*>(values)[to] = elements.at<Bits>(from, index);
    });
  }

  void* values;
  int64_t *indices, first, count;
};

// One launch's work. Without a `source` it reads the elements, and without a `target` it writes the
// results.
template <class Item>
struct Stage {
  __device__ void write(int64_t line, int64_t place, Item item) const {
    if (target) {
      target[line * target_size + place] = item;
    } else if (place >= results.first) {
      results.write(elements, line, place, item.index());
    }
  }

  Elements elements;
  Results results;
  int64_t lines, keep;
  const Item* source;
  int64_t source_size;  // Items for each line.
  Item* target;
  int64_t target_size;
};

// The gaps spread threads' runs over the banks of shared memory.
template <class Item>
struct Tile {
  __device__ Item& operator[](unsigned index) { return items[index + index / kItems]; }

  Item items[kTile + kThreads];
};

// Items `skipped` and onwards of the merge of the runs [a, a_end) and [b, b_end).
template <class Item>
__device__ __forceinline__ void merge_runs(Item (&merged)[kItems], Tile<Item>& tile, int a,
                                           int a_end, int b, int b_end, int skipped) {
  int low = max(0, skipped - (b_end - b)), high = min(skipped, a_end - a);
  while (low < high) {
    const int middle = (low + high) >> 1;
    tile[a + middle] < tile[b + skipped - 1 - middle] ? low = middle + 1 : high = middle;
  }
  a += low, b += skipped - low;
  const auto head = [&](int at, int end) { return at < end ? tile[at] : padding<Item>(); };
  Item left = head(a, a_end), right = head(b, b_end);
#pragma unroll
  for (int k = 0; k < kItems; ++k) {
    const bool takes_left = left < right;
    merged[k] = takes_left ? left : right;
    a += takes_left, b += !takes_left;
    const Item next = head(takes_left ? a : b, takes_left ? a_end : b_end);
    left = takes_left ? next : left, right = takes_left ? right : next;
  }
}

// Batcher's odd-even merge sort.
template <class Item>
__device__ __forceinline__ void sort_in_registers(Item (&items)[kItems]) {
  const auto order = [&](int i, int j) {
    const Item a = items[i], b = items[j];
    items[i] = b < a ? b : a, items[j] = b < a ? a : b;
  };
  static_assert(kItems == 8);
  order(0, 1), order(2, 3), order(4, 5), order(6, 7);
  order(0, 2), order(1, 3), order(4, 6), order(5, 7), order(1, 2), order(5, 6);
  order(0, 4), order(1, 5), order(2, 6), order(3, 7), order(2, 4), order(3, 5);
  order(1, 2), order(3, 4), order(5, 6);
}

// Sorts pieces of 2^piece_bits items: whole lines, several to a tile, or the `pieces` tiles of a
// longer line. The sorted pieces of a line go `spacing` apart.
template <class Item>
__global__ void __launch_bounds__(kThreads)
    sort_tiles_kernel(const __grid_constant__ Stage<Item> stage, int64_t tiles, int piece_bits,
                      const Divider pieces, int64_t spacing) {
  auto& tile = shared<Tile<Item>>();
  const int thread = threadIdx.x, piece_size = 1 << piece_bits;
  const int keep = min(stage.keep, int64_t{piece_size});
  const int keep_bits = 32 - __clz(max(keep, +kItems) - 1);
  for (const int64_t block : each_block(tiles)) {
    const int64_t piece = pieces(block).remainder, begin = piece * kTile;
    const int64_t first_line = pieces(block).quotient * (kTile >> piece_bits);
    const int length = min(stage.source_size - begin, int64_t{piece_size});
    // Slots past the end load the last item again, so that no branch keeps the loads apart.
    const auto each_slot = [&](const auto& body) {
#pragma unroll
      for (int k = 0; k < kItems; ++k) {
        const int slot = k * kThreads + thread, place = slot & (piece_size - 1);
        const int64_t line = first_line + (slot >> piece_bits);
        body(k, min(line, stage.lines - 1), begin + min(place, length - 1), place < length);
      }
    };
    Item items[kItems];
    if (stage.source) {
      each_slot([&](int k, int64_t line, int64_t place, bool) {
        items[k] = stage.source[line * stage.source_size + place];
      });
    } else {
      const Elements& x = stage.elements;
      uint64_t bits[kItems];
      with_bits(x.item_size, [&]<class Bits>(Bits) {
        each_slot([&](int k, int64_t line, int64_t place, bool) {
          bits[k] = x.at<Bits>(x.start(line, x.size), place);
        });
      });
      each_slot(
          [&](int k, int64_t, int64_t place, bool) { items[k] = Item::of(x.key(bits[k]), place); });
    }
    each_slot([&](int k, int64_t, int64_t, bool exists) {
      tile[k * kThreads + thread] = exists ? items[k] : padding<Item>();
    });
    __syncthreads();
#pragma unroll
    for (int k = 0; k < kItems; ++k) items[k] = tile[thread * kItems + k];
    sort_in_registers(items);
#pragma unroll
    for (int k = 0; k < kItems; ++k) tile[thread * kItems + k] = items[k];
    __syncthreads();
    for (int run = kItems, run_bits = 3; run < piece_size; run *= 2, ++run_bits) {
      // Once runs are longer than `keep`, fewer and fewer threads are needed, and whole warps rest.
      const int wanted_bits = min(run_bits + 1, keep_bits), kept = min(run, 1 << keep_bits);
      const int pair = thread * kItems >> wanted_bits, a = pair * 2 * run;
      const int skipped = thread * kItems - (pair << wanted_bits);
      if (a < kTile) merge_runs(items, tile, a, a + kept, a + run, a + run + kept, skipped);
      __syncthreads();
#pragma unroll
      for (int k = 0; k < kItems; ++k)
        if (a < kTile) tile[a + skipped + k] = items[k];
      __syncthreads();
    }
#pragma unroll 2
    for (int i = thread; i < kTile; i += kThreads) {
      const int64_t line = first_line + (i >> piece_bits);
      const int place = i & (piece_size - 1);
      if (line < stage.lines && place < min(keep, length))
        stage.write(line, piece * spacing + place, tile[i]);
    }
    __syncthreads();
  }
}

// How many of the first `count` items of a merge come from `a`. A warp probes 32 places at a time.
template <class Item>
__device__ inline int64_t taken_from_first(const Item* a, int64_t a_size, const Item* b,
                                           int64_t b_size, int64_t count) {
  int64_t low = max(count - b_size, int64_t{0}), high = min(count, a_size);
  while (low < high) {
    const int64_t step = ceil_div(high - low, kWarp), probe = low + threadIdx.x % kWarp * step;
    const int below =
        __popc(__ballot_sync(kFullWarp, probe < high && a[probe] < b[count - 1 - probe]));
    high = min(high, low + below * step);
    if (below) low += (below - 1) * step + 1;
  }
  return low;
}

// Merges pairs of neighbouring runs, which start `run` apart. A block makes one tile of a pair.
template <class Item>
__global__ void __launch_bounds__(kThreads)
    merge_kernel(const __grid_constant__ Stage<Item> stage, int64_t run, const Divider pairs,
                 const Divider tiles) {
  auto& tile = shared<Tile<Item>>();
  auto& bounds = shared<int64_t[2]>();
  const int thread = threadIdx.x, warp = thread / kWarp;
  for (const int64_t block : each_block(stage.lines * pairs.divisor() * tiles.divisor())) {
    const Divider::Result within = tiles(block), pair = pairs(within.quotient);
    const int64_t line = pair.quotient, start = pair.remainder * 2 * run;
    const int64_t left = stage.source_size - start, longest = min(run, stage.keep);
    const int64_t a_size = min(left, longest), b_size = min(max(left - run, int64_t{0}), longest);
    const int64_t begin = within.remainder * kTile;
    const int64_t end = min(begin + kTile, min(a_size + b_size, stage.keep));
    if (begin >= end) continue;
    const Item *a = stage.source + line * stage.source_size + start, *b = a + min(run, left);
    if (warp < 2) {
      const int64_t taken = taken_from_first(a, a_size, b, b_size, warp ? end : begin);
      if (thread % kWarp == 0) bounds[warp] = taken;
    }
    __syncthreads();
    a += bounds[0], b += begin - bounds[0];
    const int count = end - begin, from_a = bounds[1] - bounds[0];
    Item items[kItems];
#pragma unroll
    for (int k = 0; k < kItems; ++k) {
      const int i = k * kThreads + thread;
      items[k] = i < count ? *(i < from_a ? a + i : b + (i - from_a)) : padding<Item>();
    }
#pragma unroll
    for (int k = 0; k < kItems; ++k) tile[k * kThreads + thread] = items[k];
    __syncthreads();
    merge_runs(items, tile, 0, from_a, from_a, kTile, thread * kItems);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < kItems; ++k) tile[thread * kItems + k] = items[k];
    __syncthreads();
#pragma unroll 2
    for (int i = thread; i < count; i += kThreads) stage.write(line, start + begin + i, tile[i]);
    __syncthreads();
  }
}

// The first NaN sorts just after the numbers.
template <class Item>
__global__ void median_kernel(const Results results, const Elements elements, const Item* sorted,
                              int64_t lines, bool skips_nan) {
  for (const int64_t line : each_thread(lines)) {
    const Item* items = sorted + line * elements.size;
    int64_t numbers = elements.infinity ? 0 : elements.size;
    for (int64_t high = elements.size; numbers < high;) {
      const int64_t middle = (numbers + high) >> 1;
      items[middle].key() < elements.ones ? numbers = middle + 1 : high = middle;
    }
    const bool gives_nan = numbers == 0 || (numbers < elements.size && !skips_nan);
    results.write(elements, line, 0, items[gives_nan ? numbers : (numbers - 1) / 2].index());
  }
}

// Finds the first `keep` items of each line. They go to `sorted` if it is given, else to `results`.
template <class Item>
void sort_lines(const Elements& elements, const Results& results, Item* sorted, int64_t lines,
                int64_t keep, Device device) {
  Stage<Item> stage{elements, results, lines, keep, nullptr, 0, nullptr, elements.size};
  Tensor source, target;
  // What the last launch wrote is the source of the next, whose lines have `size` items.
  const auto advance = [&](int64_t size, bool is_last) {
    source = std::move(target);
    target =
        is_last ? Tensor() : Tensor::allocate({lines, size, sizeof(Item)}, DType::UInt8, device);
    stage.source = stage.target, stage.source_size = stage.target_size;
    stage.target = is_last ? sorted : target.data<Item>(), stage.target_size = size;
  };
  // If few are kept, those of all tiles become a shorter line, which is sorted in the same way.
  const bool gathers = keep <= kTile / 4;
  int64_t pieces;
  do {
    const int64_t size = stage.target_size, spacing = gathers ? keep : kTile;
    pieces = ceil_div(size, kTile);
    advance((pieces - 1) * spacing + min(size - (pieces - 1) * kTile, spacing), pieces == 1);
    const int piece_bits =
        std::bit_width(uint64_t(min(max(size, int64_t{kItems}), int64_t{kTile}) - 1));
    const int64_t tiles = ceil_div(lines, kTile >> piece_bits) * pieces;
    launch(sort_tiles_kernel<Item>, {tiles}, stage, tiles, piece_bits, pieces, spacing);
  } while (gathers && pieces > 1);
  for (int64_t run = kTile; !gathers && run < elements.size; run *= 2) {
    const int64_t pairs = ceil_div(elements.size, 2 * run),
                  tiles = ceil_div(min(2 * run, keep), kTile);
    advance(elements.size, pairs == 1);
    launch(merge_kernel<Item>, {lines * pairs * tiles}, stage, run, pairs, tiles);
  }
}

// Calls `[&]<class Item>() { ... }`.
template <class Body>
void dispatch_item(const Elements& elements, const Body& body) {
  elements.item_size <= 4 && elements.size <= UINT32_MAX ? body.template operator()<NarrowItem>()
                                                         : body.template operator()<WideItem>();
}

void pick_median(const Tensors<2>& out, const Tensor& self, int64_t dim, bool skips_nan) {
  const Elements elements(self, split_at(self.sizes(), dim), false);
  const Results results{out[0].bytes(), out[1].data<int64_t>(), 0, 1};
  const int64_t lines = out[0].numel();
  dispatch_item(elements, [&]<class Item>() {
    const Tensor sorted =
        Tensor::allocate({self.numel(), sizeof(Item)}, DType::UInt8, self.device());
    sort_lines(elements, results, sorted.data<Item>(), lines, elements.size, self.device());
    launch(median_kernel<Item>, cover(lines), results, elements, sorted.data<Item>(), lines,
           skips_nan);
  });
}

}  // namespace

void _ranked_cuda(const Tensors<2>& out, const Tensor& self, int64_t dim, int64_t first,
                  int64_t count, bool descending) {
  const Split shape = split_at(self.sizes(), dim);
  const Elements elements(self, shape, descending);
  dispatch_item(elements, [&]<class Item>() {
    sort_lines<Item>(elements, {out[0].bytes(), out[1].data<int64_t>(), first, count}, nullptr,
                     shape.outer * shape.inner, first + count, self.device());
  });
}

void median_cuda(const Tensors<2>& out, const Tensor& self, int64_t dim, bool) {
  pick_median(out, self, dim, false);
}

void nanmedian_cuda(const Tensors<2>& out, const Tensor& self, int64_t dim, bool) {
  pick_median(out, self, dim, true);
}

}  // namespace opsmith::cuda
