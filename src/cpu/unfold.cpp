// Whole matrices of patches, for `unfold` and `fold`.
#include <algorithm>

#include "core/parallel.h"
#include "cpu/patches.h"
#include "op/col2im.h"
#include "op/im2col.h"
#include "ops/convolution.h"

namespace opsmith {
namespace {

// Clears each channel of the target, then calls visit(pixels, step, entries, count) for each run of
// its matrix's entries that lies inside the image.
template <class T, class Visit>
void for_each_run(const Tensor& image, const Tensor& matrix, bool to_image, IntList kernel,
                  IntList dilation, IntList padding, IntList stride, const Visit& visit) {
  const IntList sizes = image.sizes().last(2);
  const Slides slides(sizes, count_patches(sizes, kernel, stride, padding, dilation), kernel,
                      stride, padding, dilation);
  const Slide height = slides[1], width = slides[2];
  const int64_t plane = product(sizes), columns = matrix.size(-1), size = product(kernel) * columns;
  parallel_for(matrix.numel() / size, grain_for(size), [&](int64_t begin, int64_t end) {
    for (int64_t channel = begin; channel < end; ++channel) {
      T *pixels = image.data<T>() + channel * plane, *row = matrix.data<T>() + channel * size;
      if (to_image) std::fill_n(pixels, plane, T(0));
      for (int64_t i = 0; i < height.taps; ++i) {
        const auto ys = height.inside(i, 0, height.positions);
        for (int64_t j = 0; j < width.taps; ++j, row += columns) {
          const auto xs = width.inside(j, 0, width.positions);
          const int64_t count = xs.end - xs.begin;
          if (!to_image && count * (ys.end - ys.begin) < columns) std::fill_n(row, columns, T(0));
          for (int64_t y = ys.begin; y < ys.end && count; ++y)
            visit(pixels + height.element(i, y) * width.source + width.element(j, xs.begin),
                  width.stride, row + y * width.positions + xs.begin, count);
        }
      }
    }
  });
}

}  // namespace

void im2col_cpu(const Tensor& out, const Tensor& self, IntList kernel_size, IntList dilation,
                IntList padding, IntList stride) {
  dispatch_size(out.dtype(), [&]<class T>() {
    for_each_run<T>(self, out, false, kernel_size, dilation, padding, stride,
                    [](const T* pixels, int64_t step, T* __restrict entries, int64_t count) {
                      for (int64_t x = 0; x < count; ++x) entries[x] = pixels[x * step];
                    });
  });
}

void col2im_cpu(const Tensor& out, const Tensor& self, IntList, IntList kernel_size,
                IntList dilation, IntList padding, IntList stride) {
  dispatch<float, double, bool>(out.dtype(), [&]<class T>() {
    for_each_run<T>(out, self, true, kernel_size, dilation, padding, stride,
                    [](T* __restrict pixels, int64_t step, const T* entries, int64_t count) {
                      for (int64_t x = 0; x < count; ++x) pixels[x * step] += entries[x];
                    });
  });
}

}  // namespace opsmith
