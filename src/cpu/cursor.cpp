#include "cpu/cursor.h"

#include <cstring>

namespace opsmith {
namespace {

// A call per row would cost more than its elements, so such rows are copied a column at a time.
constexpr int64_t kShortRow = 8, kShortRowsAtOnce = 256;

// How many of the next `count` elements' rows can be taken together, if they are short or the same.
// The last is left out, so that only the next axis moves.
int64_t rows_at_once(const auto& row, const auto& outer, int64_t count) {
  if (row.index != 0 || outer.empty() || count <= 2 * row.size) return 0;
  if (row.size >= kShortRow && outer[0].step_bytes != 0) return 0;
  const int64_t rows =
      std::min({count / row.size, outer[0].size - outer[0].index, kShortRowsAtOnce}) - 1;
  return rows > row.size || outer[0].step_bytes == 0 ? rows : 0;
}

// Fills `total` bytes with copies of their first `bytes`.
void repeat_bytes(char* data, int64_t bytes, int64_t total) {
  for (; bytes < total; bytes *= 2) std::memcpy(data + bytes, data, std::min(bytes, total - bytes));
}

// Rows of at least a vector and at most this are moved without a call for each.
constexpr int64_t kVector = 16, kLongestVectorRow = 512;

// Each row is a run or, if it `repeats`, copies of one element. Its ragged end steps back.
template <class T>
void read_rows(char* to, const char* from, int64_t rows, int64_t bytes, int64_t step,
               bool repeats) {
  typedef T Vector __attribute__((vector_size(kVector), aligned(1)));
  const auto each_vector = [&](auto value_at) {
    for (const int64_t last = bytes - kVector; rows > 0; --rows, to += bytes, from += step) {
      for (int64_t i = 0; i < last; i += kVector) *reinterpret_cast<Vector*>(to + i) = value_at(i);
      *reinterpret_cast<Vector*>(to + last) = value_at(last);
    }
  };
  if (repeats)
    return each_vector([&](int64_t) { return Vector{} + *reinterpret_cast<const T*>(from); });
  each_vector([&](int64_t i) { return *reinterpret_cast<const Vector*>(from + i); });
}

// The same for rows with gaps between their elements.
constexpr int64_t kLongestGappedRow = 32;

template <class T>
[[gnu::optimize("no-tree-vectorize")]] void read_gapped_rows(T* to, const char* from, int64_t rows,
                                                             int64_t length, int64_t row_step,
                                                             int64_t step) {
  for (; rows > 0; --rows, to += length, from += row_step) {
    __builtin_prefetch(from + 32 * row_step), __builtin_prefetch(from + 32 * row_step + kAlignment);
#pragma GCC unroll 4
    for (int64_t i = 0; i < length; ++i) to[i] = *reinterpret_cast<const T*>(from + i * step);
  }
}

}  // namespace

Cursor::Cursor(char* data, DType dtype, IntList sizes, IntList strides)
    : origin_(data), pointer_(data), dtype_(dtype), row_{1, item_size(dtype), 0} {
  for (int64_t d = sizes.size() - 1; d >= 0; --d) add_slower(sizes[d], strides[d]);
}

Cursor::Cursor(const Tensor& tensor, IntList sizes, IntList order)
    : Cursor(tensor.bytes(), tensor.dtype(), {}, {}) {
  const IntList own_sizes = tensor.sizes(), own_strides = tensor.strides();
  for (const int64_t d : order) {
    const int64_t own = d - (sizes.size() - own_sizes.size());
    add_slower(sizes[d], own >= 0 && own_sizes[own] != 1 ? own_strides[own] : 0);
  }
}

void Cursor::add_slower(int64_t size, int64_t stride) {
  if (size == 1) return;
  const Axis axis{size, stride * item_size(dtype_), 0};
  Axis& last = outer_.empty() ? row_ : outer_.back();
  if (last.size == 1) {
    last = axis;
  } else if (axis.step_bytes == last.size * last.step_bytes) {
    last.size *= size;
  } else {
    outer_.push_back(axis);
  }
}

void Cursor::seek(int64_t index) {
  pointer_ = origin_;
  const auto place = [&](Axis& axis) {
    const int64_t carry = index < axis.size ? 0 : index / axis.size;
    axis.index = index - carry * axis.size;
    pointer_ += axis.index * axis.step_bytes;
    index = carry;
  };
  place(row_);
  for (Axis& axis : outer_) place(axis);
}

void Cursor::read(void* buffer, DType as, int64_t count) {
  const Converter convert = converter(as, dtype_);
  const int64_t size = item_size(as), row_bytes = row_.size * size;
  const bool gapped = row_.step_bytes != 0 && row_.step_bytes != size;
  const bool by_rows = as == dtype_ && !outer_.empty() &&
                       (outer_[0].step_bytes != 0 || outer_[0].size < 16) &&
                       (gapped ? row_.size >= 4 && row_.size <= kLongestGappedRow
                               : row_bytes >= kVector && row_bytes <= kLongestVectorRow);
  for (char* next = static_cast<char*>(buffer); count > 0;) {
    if (by_rows && row_.index == 0 && count >= row_.size) {
      const int64_t rows = std::min(count / row_.size, outer_[0].size - outer_[0].index),
                    step = outer_[0].step_bytes;
      dispatch_size(as, [&]<class T>() {
        gapped ? read_gapped_rows(reinterpret_cast<T*>(next), pointer_, rows, row_.size, step,
                                  row_.step_bytes)
               : read_rows<T>(next, pointer_, rows, row_bytes, step, row_.step_bytes == 0);
      });
      next += rows * row_bytes, count -= rows * row_.size;
      pointer_ += (rows - 1) * step, outer_[0].index += rows - 1;
      advance(row_.size);
      continue;
    }
    if (const int64_t rows = rows_at_once(row_, outer_, count)) {
      const int64_t step = outer_[0].step_bytes;
      if (step == 0) {
        convert(next, size, pointer_, row_.step_bytes, row_.size);
        repeat_bytes(next, row_bytes, rows * row_bytes);
      }
      for (int64_t j = 0; step != 0 && j < row_.size; ++j)
        convert(next + j * size, row_bytes, pointer_ + j * row_.step_bytes, step, rows);
      next += rows * row_bytes, count -= rows * row_.size;
      pointer_ += rows * step, outer_[0].index += rows;
    }
    const int64_t run = std::min(count, left_in_row());
    convert(next, size, pointer_, row_.step_bytes, run);
    next += run * size;
    count -= run;
    advance(run);
  }
}

void Cursor::write(const void* buffer, DType from, int64_t count) {
  const Converter convert = converter(dtype_, from);
  for (const char* next = static_cast<const char*>(buffer); count > 0;) {
    if (const int64_t rows = rows_at_once(row_, outer_, count)) {
      const int64_t size = item_size(from), row_bytes = row_.size * size,
                    step = outer_[0].step_bytes;
      for (int64_t j = 0; j < row_.size; ++j)
        convert(pointer_ + j * row_.step_bytes, step, next + j * size, row_bytes, rows);
      next += rows * row_bytes, count -= rows * row_.size;
      pointer_ += rows * step, outer_[0].index += rows;
    }
    const int64_t run = std::min(count, left_in_row());
    convert(pointer_, row_.step_bytes, next, item_size(from), run);
    next += run * item_size(from);
    count -= run;
    advance(run);
  }
}

}  // namespace opsmith
