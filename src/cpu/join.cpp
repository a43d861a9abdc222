#include "ops/join.h"
#include "core/parallel.h"
#include "cpu/short_copy.h"
#include "op/cat.h"
#include "ops/copy_kernels.h"

namespace opsmith {

void cat_cpu(const Tensor& out, TensorList tensors, int64_t dim) {
  dim = wrap_dim(dim, out.dim());
  const auto [outer, size, inner] = split_at(out.sizes(), dim);
  const int64_t item = out.item_size();
  // A few narrow columns are copied faster one by one than row by row.
  bool packed = outer < 64 || size * inner >= std::min<int64_t>(2 * tensors.size(), 16);
  for (const Tensor& tensor : tensors)
    packed &= tensor.is_contiguous() && tensor.dtype() == out.dtype();
  if (!packed) {
    int64_t start = 0;
    for (const Tensor& tensor : tensors) {
      if (tensor.numel() == 0) continue;
      copy_cpu(out.alias({tensor.sizes(), out.strides(), start}), tensor);
      start += tensor.size(dim) * inner;
    }
    return;
  }
  // Each thread writes one stretch of the result in order, however the inputs fall across it.
  const int64_t row_length = size * inner;
  parallel_for(
      out.numel(), 2 * kGrain, [&, outer = outer, item, row_length](int64_t begin, int64_t end) {
        struct Part {
          const char* data;
          int64_t length;
        };
        SmallVector<Part, 8> parts;
        for (const Tensor& tensor : tensors)
          parts.push_back({tensor.bytes(), tensor.numel() / outer});
        char* const target = out.bytes();
        for (int64_t row = begin / row_length, place = row * row_length; place < end; ++row) {
          if (place >= begin && place + row_length <= end) {
            for (const Part& part : parts) {
              short_copy(target + place * item, part.data + row * part.length * item,
                         part.length * item);
              place += part.length;
            }
            continue;
          }
          for (const Part& part : parts) {
            const int64_t first = std::max(place, begin), last = std::min(place + part.length, end);
            if (first < last)
              __builtin_memcpy(target + first * item,
                               part.data + (row * part.length + first - place) * item,
                               (last - first) * item);
            place += part.length;
          }
        }
      });
}

}  // namespace opsmith
