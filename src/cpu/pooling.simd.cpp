// Max pooling, and averages of pixels. As in PyTorch, the index is that of the first maximum, or of
// the last NaN. A window that lies wholly in the padding gives the lowest value and the index -1.
#include "cpu/pooling.h"

#include "core/parallel.h"
#include "cpu/widened.h"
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

// The windows along a row, a vector of them at a time. Between the borders each block is the one
// before it moved along, so only the first of those is kept.
template <class T>
struct Blocks {
  static constexpr int64_t kLanes = Vec<T>::kLanes;
  int64_t count, model = 0, repeats;
  Scratch<WindowLanes<T>> kept;
  bool none_empty = true;

  explicit Blocks(const PoolAxis& axis)
      : count(ceil_div(axis.output, kLanes)), repeats(find_repeats(axis)), kept(count - repeats) {
    for (int64_t k = 0; k < count - repeats; ++k) {
      const int64_t first = (k > model ? k + repeats : k) * kLanes;
      Window windows[kLanes];
      for (int64_t i = 0; i < kLanes && first + i < axis.output; ++i)
        none_empty &= (windows[i] = axis.window(first + i)).count > 0;
      new (&kept[k]) WindowLanes<T>(windows, axis.output - first);
    }
  }

  int64_t find_repeats(const PoolAxis& axis) {
    if (!axis.kernel) return 0;
    const int64_t room = axis.input - (axis.kernel - 1) * axis.dilation + axis.padding;
    const int64_t inside = room > 0 ? (room - 1) / axis.stride + 1 : 0;
    model = (axis.padding + axis.stride * kLanes - 1) / (axis.stride * kLanes);
    const int64_t after = (inside < axis.output ? inside : axis.output) / kLanes - model - 1;
    return after > 0 ? after : 0;
  }
};

template <class T>
void plain_row(T* y, int64_t* indices, const T* plane, Rows rows, const PoolAxis& width,
               int64_t first) {
  for (int64_t o = first, step = width.dilation; o < width.output; ++o) {
    const Window window = width.window(o);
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

// Stops where it would read beyond `readable` elements, and returns how many outputs it made.
template <class T, bool with_indices>
int64_t vector_row(T* y, const T* y_end, int64_t* indices, const T* plane, int64_t readable,
                   Rows rows, const Blocks<T>& blocks, const PoolAxis& width) {
  using V = Vec<T>;
  using Ints = typename WindowLanes<T>::Ints;
  const int64_t outputs = width.output, step = width.dilation, jump = width.stride * V::kLanes;
  const WindowLanes<T>*block = blocks.kept.data(), *model = block + blocks.model;
  readable -= rows.last[-1] + 2 * V::kLanes;
  for (int64_t o = 0, moved = 0, repeats = blocks.repeats; o < outputs; o += V::kLanes) {
    const WindowLanes<T>& lanes = *block;
    const int64_t base = lanes.base + moved;
    if (base + lanes.widest * step + lanes.span > readable) return o;
    if (block == model && repeats-- > 0) {
      moved += jump;
    } else {
      ++block, moved = 0;
    }
    V best = math::lowest<T>();
    Ints where = *rows.first + base;
    for (const int64_t row : rows) {
      for (int64_t k = 0, i = row + base; k < lanes.widest; ++k, i += step) {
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
  return outputs;
}

// For a width that is not pooled, such as the channels of a channels-last image. The last vector
// steps back over outputs that are already done.
template <class T, bool with_indices>
void unpooled_row(T* y, int64_t* indices, const T* plane, Rows rows, int64_t width) {
  using V = Vec<T>;
  using Ints = typename WindowLanes<T>::Ints;
  for (int64_t next = 0; next < width; next += V::kLanes) {
    const int64_t o = next < width - V::kLanes ? next : width - V::kLanes;
    V best = V::load(plane + *rows.first + o);
    Ints where = *rows.first;
    for (const int64_t row : Rows{rows.first + 1, rows.last}) {
      const V value = V::load(plane + row + o);
      const auto better = value > best || value != value;
      best = blend(better, value, best);
      if constexpr (with_indices) where = blend(better, Ints(row), where);
    }
    best.store(y + o);
    if constexpr (with_indices) {
      const auto wide =
          __builtin_convertvector((where + Ints::iota() + o).lanes, Native<int64_t, V::kLanes>);
      __builtin_memcpy(indices + o, &wide, sizeof wide);
    }
  }
}

template <class T>
void max_pool(const Tensors<2>& out, const Tensor& self, const std::array<PoolAxis, 3>& axes) {
  const PoolAxis &depth = axes[0], &height = axes[1], &width = axes[2];
  const int64_t plane_size = depth.input * height.input * width.input;
  const Scratch<Window> table(depth.output + height.output);
  Window* windows[2] = {&table[0], &table[depth.output]};
  int64_t widest[2] = {};
  const Blocks<T> blocks(width);
  bool vectors = plane_size <= INT32_MAX && width.output > 1 && blocks.none_empty;
  for (int d = 0; d < 2; ++d) {
    for (int64_t o = 0; o < axes[d].output; ++o) {
      const int64_t count = (windows[d][o] = axes[d].window(o)).count;
      if (count > widest[d]) widest[d] = count;
      vectors &= count > 0;
    }
  }
  const bool unpooled = is_unpooled(width) && width.output >= Vec<T>::kLanes;
  const int64_t most_rows = widest[0] * widest[1], total = self.numel();
  const int64_t grain = grain_for(most_rows * (width.input + width.kernel * width.output));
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
      int64_t done = 0;
      if constexpr (std::is_floating_point_v<T>) {
        const auto fast = indices ? vector_row<T, true> : vector_row<T, false>;
        const auto across = indices ? unpooled_row<T, true> : unpooled_row<T, false>;
        if (vectors && unpooled) {
          across(y, indices, x + start, rows, done = width.output);
        } else if (vectors) {
          done = fast(y, y_end, indices, x + start, total - start, rows, blocks, width);
        }
      }
      if (done < width.output) plain_row(y, indices, x + start, rows, width, done);
      y += width.output;
      if (indices) indices += width.output;
    }
  });
}

// One pixel of the result, for `vectors` of channels. A `narrow` one has less than a vector.
template <int vectors, bool transposed, bool narrow = false>
OPSMITH_INLINE void average_pixel(float* y, const float* y_end, const float* image,
                                  int64_t channels, const AverageAxis& rows, int64_t row,
                                  const AverageAxis& columns, int64_t column) {
  using V = Vec<float>;
  const Window high = rows.windows[row], wide = columns.windows[column];
  V sums[vectors];
  for (V& sum : sums) sum = 0;
  for (int64_t i = high.begin; i < high.begin + high.count; ++i) {
    const float* x = image + (i * columns.sources + wide.begin) * channels;
    for (int64_t j = wide.begin; j < wide.begin + wide.count; ++j, x += channels) {
      const float share = transposed ? 1 / (rows.divisors[i] * columns.divisors[j]) : 1;
#pragma GCC unroll 4
      for (int v = 0; v < vectors; ++v)
        sums[v] += (narrow ? V::load(x, channels) : V::load(x + v * V::kLanes)) * share;
    }
  }
#pragma GCC unroll 4
  for (int v = 0; v < vectors; ++v) {
    const V mean = transposed ? sums[v] : sums[v] / (rows.divisors[row] * columns.divisors[column]);
    narrow ? store_before(y_end, y, mean) : mean.store(y + v * V::kLanes);
  }
}

template <bool transposed>
void average_rows(const Tensor& out, const Tensor& self, const AverageAxis& rows,
                  const AverageAxis& columns) {
  constexpr int64_t kLanes = Vec<float>::kLanes;
  const int64_t channels = out.size(-1), length = columns.outputs * channels;
  const int64_t count = out.numel() / length,
                image_size = rows.sources * columns.sources * channels;
  parallel_for(count, grain_for(self.numel() / count + length), [&](int64_t begin, int64_t end) {
    float *y = out.data<float>() + begin * length, *y_end = out.data<float>() + end * length;
    for (RowCounter at(begin, 1, rows.outputs); y < y_end; at.advance()) {
      const float* image = self.data<float>() + at.plane * image_size;
      for (int64_t w = 0; w < columns.outputs; ++w, y += channels) {
        if (channels < kLanes) {
          average_pixel<1, transposed, true>(y, y_end, image, channels, rows, at.h, columns, w);
          continue;
        }
        int64_t c = 0;
        for (; c + 4 * kLanes <= channels; c += 4 * kLanes)
          average_pixel<4, transposed>(y + c, y_end, image + c, channels, rows, at.h, columns, w);
        for (; c < channels; c += kLanes) {
          const int64_t o = c < channels - kLanes ? c : channels - kLanes;
          average_pixel<1, transposed>(y + o, y_end, image + o, channels, rows, at.h, columns, w);
        }
      }
    }
  });
}

}  // namespace

void average_pixels(const Tensor& out, const Tensor& self, const AverageAxis& rows,
                    const AverageAxis& columns, bool transposed) {
  (transposed ? average_rows<true> : average_rows<false>)(out, self, rows, columns);
}

void _max_pool_cpu(const Tensors<2>& out, const Tensor& self, IntList output_size, IntList window,
                   bool) {
  const auto axes = pool_axes(self.sizes().last(output_size.size()), output_size, window);
  in_float32(out[0], [&](const Tensor& wide) {
    dispatch<float, double, int64_t>(
        wide.dtype(), [&]<class T>() { max_pool<T>({wide, out[1]}, wide_input(self), axes); });
  });
}

}  // namespace opsmith::OPSMITH_ISA
