// Max pooling. As in PyTorch, the index is that of the first maximum, or of the last NaN. A window
// that lies wholly in the padding gives the lowest value and the index -1.
#include "core/parallel.h"
#include "cpu/window_lanes.h"
#include "op/_max_pool.h"
#include "ops/math.h"

namespace opsmith::OPSMITH_ISA {

namespace {

// The source rows under one row of the result, as offsets in their plane.
struct Rows {
  const int64_t *first, *last;
  const int64_t* begin() const { return first; }
  const int64_t* end() const { return last; }
};

template <class T>
void plain_row(T* y, int64_t* indices, const T* plane, Rows rows, const Window* windows,
               const PoolAxis& width) {
  for (int64_t o = 0, step = width.dilation; o < width.output; ++o) {
    const Window window = windows[o];
    T best = math::lowest<T>();
    int64_t where = rows.first != rows.last && window.count ? *rows.first + window.begin : -1;
    for (const int64_t row : rows)
      for (int64_t k = 0, i = row + window.begin; k < window.count; ++k, i += step)
        if (!(plane[i] <= best) && (best == best || plane[i] != plane[i]))
          best = plane[i], where = i;
    y[o] = best;
    if (indices) indices[o] = where;
  }
}

template <class T, bool with_indices>
void vector_row(T* y, const T* y_end, int64_t* indices, const T* plane, Rows rows,
                const WindowLanes<T>* blocks, const PoolAxis& width) {
  using V = Vec<T>;
  using Ints = typename WindowLanes<T>::Ints;
  const int64_t outputs = width.output, step = width.dilation;
  for (int64_t o = 0; o < outputs; o += V::kLanes) {
    const WindowLanes<T>& lanes = *blocks++;
    V best = math::lowest<T>();
    Ints where = *rows.first + lanes.base;
    for (const int64_t row : rows) {
      for (int64_t k = 0, i = row + lanes.base; k < lanes.widest; ++k, i += step) {
        const V value = lanes.pick(plane + i);
        const auto better = (value > best || value != value) && lanes.counts > k;
        best = blend(better, value, best);
        if constexpr (with_indices) where = blend(better, Ints(i), where);
      }
    }
    store_before(y_end, y + o, best);
    if constexpr (with_indices) {
      const auto wide =
          __builtin_convertvector((where + lanes.offsets).lanes, Native<int64_t, V::kLanes>);
      if (y_end - (y + o) >= V::kLanes) {
        __builtin_memcpy(indices + o, &wide, sizeof wide);
      } else {
        for (int64_t i = 0; i < y_end - (y + o); ++i) indices[o + i] = wide[i];
      }
    }
  }
}

template <class T>
void max_pool(const Tensors<2>& out, const Tensor& self, const std::array<PoolAxis, 3>& axes) {
  constexpr int64_t lanes = Vec<T>::kLanes;
  const PoolAxis &depth = axes[0], &height = axes[1], &width = axes[2];
  const int64_t plane_size = depth.input * height.input * width.input;
  const Scratch<Window> table(depth.output + height.output + width.output);
  Window* windows[3] = {&table[0], &table[depth.output], &table[depth.output + height.output]};
  int64_t widest[3] = {};
  bool vectors = std::is_floating_point_v<T> && plane_size <= INT32_MAX && width.output > 2;
  for (int d = 0; d < 3; ++d) {
    for (int64_t o = 0; o < axes[d].output; ++o) {
      const int64_t count = (windows[d][o] = axes[d].window(o)).count;
      if (count > widest[d]) widest[d] = count;
      vectors &= count > 0;
    }
  }
  const Scratch<WindowLanes<T>> blocks(vectors ? (width.output + lanes - 1) / lanes : 0);
  int64_t reach = 0;  // How far from a row's start the vectors read.
  for (int64_t o = 0; vectors && o < width.output; o += lanes) {
    const auto& block = *new (&blocks[o / lanes]) WindowLanes<T>(windows[2] + o, width.output - o);
    const int64_t end = block.base + (block.widest - 1) * width.dilation +
                        (block.span > 2 * lanes ? block.span : 2 * lanes);
    if (end > reach) reach = end;
  }
  const int64_t most_rows = widest[0] * widest[1], total = self.numel();
  const int64_t grain = grain_for(most_rows * widest[2] * width.output);
  parallel_for(out[0].numel() / width.output, grain, [&](int64_t begin, int64_t end) {
    const Scratch<int64_t> offsets(most_rows);
    const T* x = self.data<T>();
    T *y = out[0].data<T>() + begin * width.output, *y_end = out[0].data<T>() + end * width.output;
    int64_t* indices = out[1].defined() ? out[1].data<int64_t>() + begin * width.output : nullptr;
    for (RowCounter at(begin, depth.output, height.output); y < y_end; at.advance()) {
      const Window deep = windows[0][at.d], high = windows[1][at.h];
      int64_t* next = offsets.data();
      for (int64_t i = 0, d = deep.begin; i < deep.count; ++i, d += depth.dilation)
        for (int64_t j = 0, h = high.begin; j < high.count; ++j, h += height.dilation)
          *next++ = (d * height.input + h) * width.input;
      const Rows rows{offsets.data(), next};
      const int64_t start = at.plane * plane_size;
      if (!vectors || start + next[-1] + reach > total) {
        plain_row(y, indices, x + start, rows, windows[2], width);
      } else if constexpr (std::is_floating_point_v<T>) {
        indices ? vector_row<T, true>(y, y_end, indices, x + start, rows, blocks.data(), width)
                : vector_row<T, false>(y, y_end, indices, x + start, rows, blocks.data(), width);
      }
      y += width.output;
      if (indices) indices += width.output;
    }
  });
}

}  // namespace

void _max_pool_cpu(const Tensors<2>& out, const Tensor& self, IntList output_size, IntList window,
                   bool) {
  const auto axes = pool_axes(self.sizes().last(output_size.size()), output_size, window);
  dispatch<float, double, int64_t>(self.dtype(), [&]<class T>() { max_pool<T>(out, self, axes); });
}

}  // namespace opsmith::OPSMITH_ISA
