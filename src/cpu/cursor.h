// A position among strided elements, moving in row-major order. It lets a kernel written for
// contiguous runs of one type serve any strides and dtype.
#pragma once

#include "core/tensor.h"
#include "cpu/convert.h"

namespace opsmith {

class Cursor {
 public:
  Cursor() = default;
  // Dims that continue one another are merged, so a row is as long as it can be. No size may be 0.
  Cursor(char* data, DType dtype, IntList sizes, IntList strides);
  explicit Cursor(const Tensor& tensor)
      : Cursor(tensor.bytes(), tensor.dtype(), tensor.sizes(), tensor.strides()) {}
  // `tensor` broadcast to `sizes`, with the dims in `order` (fastest first) and no others.
  Cursor(const Tensor& tensor, IntList sizes, IntList order);

  char* pointer() const { return pointer_; }
  template <class T>
  T& at() const {
    return *reinterpret_cast<T*>(pointer_);
  }
  DType dtype() const { return dtype_; }
  int64_t step_bytes() const { return row_.step_bytes; }
  int64_t row_length() const { return row_.size; }
  int64_t left_in_row() const { return row_.size - row_.index; }
  bool is_one_row() const { return outer_.empty(); }
  // Whether the next `count` elements lie side by side as `dtype`.
  bool is_direct(DType dtype, int64_t count) const {
    return dtype == dtype_ && row_.step_bytes == item_size(dtype) && count <= left_in_row();
  }

  // From the start of a piece of `length`, which divides a row: how many such lie at even steps.
  struct Pieces {
    int64_t count, step_bytes;
  };
  Pieces pieces_of(int64_t length) const {
    if (length < row_.size || outer_.empty())
      return {left_in_row() / length, length * row_.step_bytes};
    return {outer_[0].size - outer_[0].index, outer_[0].step_bytes};
  }

  void seek(int64_t index);
  // Keeps its indices, and moves the memory under them.
  void shift(int64_t bytes) { origin_ += bytes, pointer_ += bytes; }
  // At most left_in_row(). From the last element it wraps to the first.
  void advance(int64_t count = 1) {
    pointer_ += count * row_.step_bytes;
    if ((row_.index += count) == row_.size) next_row();
  }

  // These move on by `count` elements, over any number of rows.
  void read(void* buffer, DType as, int64_t count);
  void write(const void* buffer, DType from, int64_t count);
  // The elements themselves if they are direct, else a copy in `buffer`.
  const void* view(void* buffer, DType as, int64_t count) {
    if (!is_direct(as, count)) return read(buffer, as, count), buffer;
    const void* direct = pointer_;
    advance(count);
    return direct;
  }

 private:
  struct Axis {
    int64_t size, step_bytes, index;
  };

  void add_slower(int64_t size, int64_t stride);
  void next_row() {
    pointer_ -= row_.size * row_.step_bytes;
    row_.index = 0;
    for (Axis& axis : outer_) {
      pointer_ += axis.step_bytes;
      if (++axis.index < axis.size) return;
      pointer_ -= axis.size * axis.step_bytes;
      axis.index = 0;
    }
  }

  char *origin_, *pointer_;
  DType dtype_;
  Axis row_;
  SmallVector<Axis, 4> outer_;  // Fastest first.
};

}  // namespace opsmith
