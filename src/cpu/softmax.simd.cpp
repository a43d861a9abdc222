// Softmax and its gradient. A line is the elements along the dim. A long line is worked on as a
// row. Short or strided ones are interleaved into a tile, a line per lane, which the same code
// handles by not folding the lanes.
#include "cpu/softmax.h"
#include "core/allocator.h"
#include "core/parallel.h"
#include "cpu/vec_math.h"
#include "cpu/widened.h"
#include "op/_softmax_along.h"
#include "op/_softmax_along_backward.h"
#include "ops/math.h"

namespace opsmith::OPSMITH_ISA {
namespace {

// One row or tile. `out` may be `x`.
template <class T>
struct Lines {
  using V = Vec<T>;
  static constexpr int64_t kLanes = V::kLanes;

  T* out;
  const T *x, *y;
  int64_t count;
  bool is_row, logarithm;

  static OPSMITH_INLINE V load(const T* data, int64_t n, T rest = 0) {
    return n == kLanes ? V::load(data) : V::load(data, n, rest);
  }
  static OPSMITH_INLINE void store(V value, T* data, int64_t n) {
    n == kLanes ? value.store(data) : value.store(data, n);
  }
  // Calls step(offset, lanes).
  template <class Step>
  static OPSMITH_INLINE void sweep(int64_t begin, int64_t end, const Step& step) {
    for (; begin + kLanes <= end; begin += kLanes) step(begin, kLanes);
    if (begin < end) step(begin, end - begin);
  }
  // Pairwise, so that the error does not grow with the length.
  template <class Term>
  static V lane_sums(int64_t begin, int64_t end, const Term term) {
    if (end - begin > 128 * kLanes) {
      const int64_t middle = begin + (end - begin) / (2 * kLanes) * kLanes;
      return lane_sums(begin, middle, term) + lane_sums(middle, end, term);
    }
    V total = 0;
    sweep(begin, end,
          [&](int64_t i, int64_t n) __attribute__((always_inline)) { total += term(i, n); });
    return total;
  }
  template <class Term>
  OPSMITH_INLINE V sum(const Term& term) const {
    const V totals = lane_sums(0, count, term);
    return is_row ? V(sum_lanes(totals)) : totals;
  }

  // It may pass over a NaN, which reaches the sum anyway.
  OPSMITH_INLINE V largest() const {
    const auto larger = [](V a, V b) { return vec_detail::at_least(a, b); };
    V top = -math::kInfinity, other = top;
    int64_t i = 0;
    for (; i + 2 * kLanes <= count; i += 2 * kLanes)
      top = larger(top, V::load(x + i)), other = larger(other, V::load(x + i + kLanes));
    sweep(i, count,
          [&](int64_t j, int64_t n) { top = larger(top, load(x + j, n, -math::kInfinity)); });
    top = larger(top, other);
    return is_row ? V(fold_lanes(top, larger)) : top;
  }

  static void forward(const Lines& lines) {
    const auto [out, x, y, count, is_row, logarithm] = lines;
    const V top = lines.largest();
    const V total = lines.sum([top, x = x, out = out, keep = !logarithm](int64_t i, int64_t n)
                                  __attribute__((always_inline)) {
                                    const V power = exp(load(x + i, n, -math::kInfinity) - top);
                                    if (keep) store(power, out + i, n);
                                    return power;
                                  });
    // Adding `top` to the logarithm first would round the small term away.
    const T* from = logarithm ? x : out;
    const V shift = logarithm ? top : V(0), offset = logarithm ? log(total) : V(0);
    const V factor = logarithm ? V(1) : V(1) / total;
    sweep(0, count, [&, out = out](int64_t i, int64_t n) {
      store((load(from + i, n) - shift) * factor - offset, out + i, n);
    });
  }

  // `x` is the incoming gradient and `y` the result of forward.
  static void backward(const Lines& lines) {
    T* out = lines.out;
    const T *x = lines.x, *y = lines.y;
    if (lines.logarithm) {
      const V total = lines.sum([=](int64_t i, int64_t n) { return load(x + i, n); });
      sweep(0, lines.count, [=](int64_t i, int64_t n) __attribute__((always_inline)) {
        store(load(x + i, n) - exp(load(y + i, n)) * total, out + i, n);
      });
    } else {
      const V total =
          lines.sum([=](int64_t i, int64_t n) { return load(x + i, n) * load(y + i, n); });
      sweep(0, lines.count, [=](int64_t i, int64_t n) {
        store(load(y + i, n) * (load(x + i, n) - total), out + i, n);
      });
    }
  }
};

// Runs `work` on every line. `y` may be null.
template <class T>
class LineWalk {
 public:
  using Work = void (*)(const Lines<T>&);

  static void run(Work work, T* out, const T* x, const T* y, Split split, bool logarithm) {
    const LineWalk walk{work, out, x, y, split.size, split.inner, logarithm};
    const int64_t lines = split.outer * split.inner;
    const bool as_rows = split.size >= 3 * kLanes && split.inner < kLanes / 2;
    const int64_t group = as_rows ? 1 : kTiles * kLanes;
    parallel_for(ceil_div(lines, group), grain_for(4 * group * split.size),
                 [&](int64_t begin, int64_t end) {
                   as_rows ? walk.rows(begin, end)
                           : walk.tiles(begin * group, end * group < lines ? end * group : lines);
                 });
  }

  Work work;
  T* out;
  const T *x, *y;
  int64_t size, inner;
  bool logarithm;

 private:
  static constexpr int64_t kLanes = Vec<T>::kLanes;
  // Tiles are packed several at a time so that a strided read uses whole cache lines.
  static constexpr int64_t kTiles = 128 / kVectorBytes;

  int64_t start(int64_t line) const {
    return inner == 1 ? line * size : line / inner * size * inner + line % inner;
  }
  OPSMITH_INLINE void copy_line(T* to, int64_t to_step, const T* from, int64_t from_step) const {
#pragma GCC unroll 2
    for (int64_t i = 0; i < size; ++i) to[i * to_step] = from[i * from_step];
  }

  void rows(int64_t begin, int64_t end) const {
    const Scratch<T> scratch(inner == 1 ? 0 : 2 * size);
    for (int64_t line = begin; line < end; ++line) {
      const int64_t at = start(line);
      if (inner == 1) {
        work({out + at, x + at, y ? y + at : y, size, true, logarithm});
        continue;
      }
      T *first = scratch.data(), *second = first + size;
      copy_line(first, 1, x + at, inner);
      if (y) copy_line(second, 1, y + at, inner);
      work({first, first, second, size, true, logarithm});
      copy_line(out + at, inner, first, 1);
    }
  }

  // Moves `count` lines between a tensor and consecutive tiles.
  template <bool packing, class Data>
  void move(T* tiles, Data* data, int64_t line, int64_t count) const {
    const int64_t area = size * kLanes;
    if (packing && count % kLanes)
      __builtin_memset(tiles + count / kLanes * area, 0, area * sizeof(T));
    if (inner > 1 && line % inner + count <= inner) {
      data += start(line);
      for (int64_t i = 0; i < size; ++i, data += inner, tiles += kLanes) {
        Lines<T>::sweep(0, count, [=](int64_t j, int64_t n) {
          // There may be more rows than the hardware follows.
          __builtin_prefetch(data + j + 2 * kTiles * kLanes, !packing, 2);
          if constexpr (packing) {
            Lines<T>::load(data + j, n).store(tiles + j / kLanes * area);
          } else {
            Lines<T>::store(Vec<T>::load(tiles + j / kLanes * area), data + j, n);
          }
        });
      }
      return;
    }
    data += start(line);
    for (int64_t j = 0, column = inner == 1 ? 0 : line % inner; j < count; ++j, ++data) {
      T* lane = tiles + j / kLanes * area + j % kLanes;
      if constexpr (packing) {
        copy_line(lane, kLanes, data, inner);
      } else {
        copy_line(data, inner, lane, kLanes);
      }
      if (++column == inner) column = 0, data += (size - 1) * inner;
    }
  }

  void tiles(int64_t begin, int64_t end) const {
    const int64_t area = size * kLanes, needed = ceil_div(end - begin, kLanes);
    const int64_t room = (needed < kTiles ? needed : kTiles) * area;
    const Scratch<T> scratch((y ? 2 : 1) * room);
    T *first = scratch.data(), *second = y ? first + room : first;
    for (int64_t line = begin; line < end; line += kTiles * kLanes) {
      const int64_t count = end - line < kTiles * kLanes ? end - line : kTiles * kLanes;
      move<true>(first, x, line, count);
      if (y) move<true>(second, y, line, count);
      for (int64_t at = 0; at < count * size; at += area)
        work({first + at, first + at, second + at, area, false, logarithm});
      move<false>(first, out, line, count);
    }
  }
};

}  // namespace

void softmax_lines(void* out, const void* scores, DType dtype, Split split, bool logarithm) {
  dispatch_float(dtype, [&]<class T>() {
    LineWalk<T>::run(Lines<T>::forward, static_cast<T*>(out), static_cast<const T*>(scores),
                     nullptr, split, logarithm);
  });
}

void _softmax_along_cpu(const Tensor& out, const Tensor& self, int64_t dim, bool logarithm) {
  if (is_half(out.dtype())) return run_widened(_softmax_along_cpu, out, self, dim, logarithm);
  softmax_lines(out.bytes(), self.bytes(), out.dtype(),
                split_at(out.sizes(), wrap_dim(dim, out.dim())), logarithm);
}

void _softmax_along_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& output,
                                 int64_t dim, bool logarithm) {
  if (is_half(out.dtype()))
    return run_widened(_softmax_along_backward_cpu, out, grad_output, output, dim, logarithm);
  dispatch_float(out.dtype(), [&]<class T>() {
    LineWalk<T>::run(Lines<T>::backward, out.data<T>(), grad_output.data<T>(), output.data<T>(),
                     split_at(out.sizes(), wrap_dim(dim, out.dim())), logarithm);
  });
}

}  // namespace opsmith::OPSMITH_ISA
