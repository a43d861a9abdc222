#include "core/parallel.h"
#include "op/tril.h"
#include "op/triu.h"

namespace opsmith {

namespace {

int64_t within(int64_t value, int64_t low, int64_t high) {
  return std::min(std::max(value, low), high);
}

void copy_triangle(const Tensor& out, const Tensor& self, int64_t diagonal, bool lower) {
  const int64_t rows = out.size(-2), columns = out.size(-1), item = out.item_size();
  const int64_t shift = within(diagonal, -rows, columns) + lower, row_bytes = columns * item;
  parallel_for(out.numel() / columns, 2 * grain_for(columns), [&](int64_t begin, int64_t end) {
    char* to = out.bytes() + begin * row_bytes;
    const char* from = self.bytes() + begin * row_bytes;
    for (int64_t i = begin % rows; begin < end; ++begin, to += row_bytes, from += row_bytes) {
      const int64_t left = within(i + shift, 0, columns) * item, right = row_bytes - left;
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

}  // namespace

void tril_cpu(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, true);
}
void triu_cpu(const Tensor& out, const Tensor& self, int64_t diagonal) {
  copy_triangle(out, self, diagonal, false);
}

}  // namespace opsmith
