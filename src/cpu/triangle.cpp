#include <algorithm>

#include "core/parallel.h"
#include "op/tril.h"
#include "op/tril_indices.h"
#include "op/triu.h"
#include "op/triu_indices.h"

namespace opsmith {

namespace {

void copy_triangle(const Tensor& out, const Tensor& self, int64_t diagonal, bool lower) {
  const int64_t rows = out.size(-2), columns = out.size(-1), item = out.item_size();
  const int64_t shift = std::clamp(diagonal, -rows, columns) + lower, row_bytes = columns * item;
  parallel_for(out.numel() / columns, 2 * grain_for(columns), [&](int64_t begin, int64_t end) {
    char* to = out.bytes() + begin * row_bytes;
    const char* from = self.bytes() + begin * row_bytes;
    for (int64_t i = begin % rows; begin < end; ++begin, to += row_bytes, from += row_bytes) {
      const int64_t left = std::clamp<int64_t>(i + shift, 0, columns) * item,
                    right = row_bytes - left;
      if (lower) {
        __builtin_memcpy(to, from, left);
        __builtin_memset(to + left, 0, right);
      } else {
        __builtin_memset(to, 0, left);
        __builtin_memcpy(to + left, from + left, right);
      }
      if (++i == rows) i = 0;
    }
  });
}

// Only rows that hold an index are visited, so the time follows the result's size.
void list_triangle(const Tensor& out, int64_t rows, int64_t columns, int64_t offset, bool lower) {
  offset = std::clamp(offset, -rows, columns);
  dispatch<int64_t, int32_t>(out.dtype(), [&]<class T>() {
    T* next = out.data<T>();
    const int64_t count = out.size(1);
    for (int64_t i = lower && offset < 0 ? -offset : 0, done = 0; done < count; ++i) {
      const int64_t first = lower ? 0 : std::max<int64_t>(i + offset, 0);
      const int64_t length = lower ? std::min(i + offset, columns - 1) + 1 : columns - first;
      for (int64_t j = 0; j < length; ++j) next[done + j] = i;
      for (int64_t j = 0; j < length; ++j) next[count + done + j] = first + j;
      done += length;
    }
  });
}

}  // namespace

void tril_cpu(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, true);
}
void triu_cpu(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, false);
}

void tril_indices_cpu(const Tensor& out, int64_t row, int64_t col, int64_t offset, const Options&) {
  list_triangle(out, row, col, offset, true);
}
void triu_indices_cpu(const Tensor& out, int64_t row, int64_t col, int64_t offset, const Options&) {
  list_triangle(out, row, col, offset, false);
}

}  // namespace opsmith
