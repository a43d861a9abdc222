// Every dtype is sorted as unsigned keys that have the order of its values.
#include "cpu/radix.h"
#include "op/_ranked.h"
#include "op/_row_order.h"
#include "op/median.h"
#include "op/mode.h"
#include "op/nanmedian.h"

namespace opsmith {
namespace {

using radix::Item;

// All NaNs get the highest key of their width, and both zeros get the same key.
template <class Key>
void load(Item<Key>* items, const Tensor& self, int64_t offset, int64_t step, int64_t count,
          bool descending) {
  const DType dtype = self.dtype();
  dispatch_size(dtype, [&]<class T>() {
    using Bits = std::make_unsigned_t<T>;
    constexpr Bits sign = Bits(1) << (8 * sizeof(T) - 1), ones = Bits(-1);
    const Bits *x = self.data<Bits>() + offset, flip = descending ? ones : 0;
    if (!is_floating(dtype)) {
      const Bits change = dtype == DType::UInt8 || dtype == DType::Bool ? flip : flip ^ sign;
      for (int64_t i = 0; i < count; ++i) items[i] = {Key(x[i * step] ^ change), Key(i)};
    } else if constexpr (sizeof(T) > 1) {
      const int fraction_bits = sizeof(T) == 8            ? 52
                                : sizeof(T) == 4          ? 23
                                : dtype == DType::Float16 ? 10
                                                          : 7;
      const Bits infinity = sign - (Bits(1) << fraction_bits);
      for (int64_t i = 0; i < count; ++i) {
        const Bits magnitude = x[i * step] & ~sign, negative = x[i * step] & sign ? ones : 0;
        const Bits key = sign + ((magnitude ^ negative) - negative);
        items[i] = {Key((magnitude > infinity ? ones : key) ^ flip), Key(i)};
      }
    }
  });
}

// One line's items, and room to sort them.
template <class Key>
struct Line {
  Item<Key>*items, *spare;
  int64_t size;
  const Tensor& source;

  bool is_nan(Item<Key> item) const {
    return source.is_floating() && item.key == ~uint64_t{0} >> (64 - 8 * source.item_size());
  }
  const Item<Key>* ranked(int64_t first, int64_t count) const {
    return radix::select(items, spare, size, first, count);
  }
};

// Writes the values and indices of the `count` items that choose(line) points to, for each line.
template <class Key>
void pick_as(const Tensors<2>& out, const Tensor& self, Split shape, int64_t count, bool descending,
             FunctionRef<const Item<Key>*(const Line<Key>&)> choose) {
  const int64_t size = shape.size, step = shape.inner;
  const HostUnlock unlock(self.numel() >= kGrain / 8);
  parallel_for(shape.outer * step, grain_for(8 * size), [&](int64_t begin, int64_t end) {
    const Scratch<Item<Key>> items(size), spare(size);
    for (int64_t slab = begin / step, column = begin % step; begin < end; ++begin) {
      const int64_t from = slab * size * step + column, to = slab * count * step + column;
      load(items.data(), self, from, step, size, descending);
      const Item<Key>* chosen = choose({items.data(), spare.data(), size, self});
      dispatch_size(self.dtype(), [&]<class T>() {
        const T* x = self.data<T>() + from;
        T* values = out[0].data<T>() + to;
        int64_t* indices = out[1].data<int64_t>() + to;
        for (int64_t i = 0, n = count, s = step; i < n; ++i) {
          const int64_t index = chosen[i].index;
          values[i * s] = x[index * s], indices[i * s] = index;
        }
      });
      if (++column == step) column = 0, ++slab;
    }
  });
}

template <class Choose>
void pick(const Tensors<2>& out, const Tensor& self, int64_t dim, int64_t count, bool descending,
          const Choose& choose) {
  const Split shape = split_at(self.sizes(), dim);
  if (self.item_size() <= 4 && shape.size <= UINT32_MAX) {
    pick_as<uint32_t>(out, self, shape, count, descending, choose);
  } else {
    pick_as<uint64_t>(out, self, shape, count, descending, choose);
  }
}

void pick_median(const Tensors<2>& out, const Tensor& self, int64_t dim, bool skips_nan) {
  pick(out, self, dim, 1, false, [=](const auto& line) {
    int64_t numbers = line.size;
    if (line.source.is_floating())
      for (int64_t i = 0; i < line.size; ++i) numbers -= line.is_nan(line.items[i]);
    // The first NaN sorts just after the numbers.
    const bool gives_nan = numbers == 0 || (numbers < line.size && !skips_nan);
    return line.ranked(gives_nan ? numbers : (numbers - 1) / 2, 1);
  });
}

}  // namespace

void _ranked_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, int64_t first,
                 int64_t count, bool descending) {
  pick(out, self, dim, count, descending,
       [=](const auto& line) { return line.ranked(first, count); });
}

void median_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool) {
  pick_median(out, self, dim, false);
}

void nanmedian_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool) {
  pick_median(out, self, dim, true);
}

void mode_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool) {
  pick(out, self, dim, 1, false, [](const auto& line) {
    const auto *sorted = line.ranked(0, line.size), *best = sorted;
    for (int64_t i = 1, run = 1, longest = 1; i < line.size && !line.is_nan(sorted[i]); ++i) {
      run = sorted[i].key == sorted[i - 1].key ? run + 1 : 1;
      if (run > longest) longest = run, best = sorted + i;
    }
    return best;
  });
}

// Sorts by the first column, then each run of ties by the next, and so on.
void _row_order_cpu(const Tensor& out, const Tensor& self) {
  const int64_t rows = self.size(0), width = self.size(1);
  const HostUnlock unlock(self.numel() >= kGrain / 8);
  const Scratch<Item<uint64_t>> keys(self.numel()), items(rows), spare(rows);
  load(keys.data(), self, 0, 1, self.numel(), false);
  for (int64_t i = 0; i < rows; ++i) items[i].index = i;
  struct Run {
    int64_t begin, end, column;
  };
  std::vector<Run> pending(width > 0, {0, rows, 0});
  while (!pending.empty()) {
    const auto [begin, end, column] = pending.back();
    pending.pop_back();
    for (int64_t i = begin; i < end; ++i) items[i].key = keys[items[i].index * width + column].key;
    radix::sort(&items[begin], spare.data(), end - begin);
    for (int64_t start = begin, i = begin + 1; i <= end && column + 1 < width; ++i) {
      if (i < end && items[i].key == items[start].key) continue;
      if (i - start > 1) pending.push_back({start, i, column + 1});
      start = i;
    }
  }
  for (int64_t i = 0; i < rows; ++i) out.data<int64_t>()[i] = items[i].index;
}

}  // namespace opsmith
