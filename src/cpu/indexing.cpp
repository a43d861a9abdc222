#include "ops/indexing.h"
#include "core/parallel.h"
#include "cpu/cursor.h"
#include "op/_index.h"
#include "op/_index_put.h"
#include "op/nonzero.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

// Walks self[indices] in row-major order beside a `partner` of that shape, a run at a time. The
// offsets that the indices pick are worked out, and checked, before anything is written.
class IndexWalk {
 public:
  IndexWalk(const Tensor& self, TensorList indices, const Tensor& partner)
      : layout_(self, indices), picks_(product(layout_.picked)), offsets_(picks_) {
    if (count() == 0) return;
    std::fill_n(offsets_.data(), picks_, 0);
    for (int64_t d = 0; d < indices.size(); ++d)
      if (indices[d].defined())
        add_offsets(indices[d], d, self.size(d), self.stride(d) * self.item_size());
    Dims sizes, strides;
    for (const int64_t d : layout_.kept) {
      sizes.push_back(self.size(d));
      strides.push_back(self.stride(d));
    }
    const int64_t split = layout_.position;
    outer_ = Cursor(self.bytes(), self.dtype(), IntList(sizes).first(split),
                    IntList(strides).first(split));
    inner_ =
        Cursor(nullptr, self.dtype(), IntList(sizes).from(split), IntList(strides).from(split));
    inner_count_ = product(IntList(sizes).from(split));
    partner_ = Cursor(partner.bytes(), partner.dtype(), layout_.sizes,
                      broadcast_strides(partner.sizes(), partner.strides(), layout_.sizes.size()));
  }

  int64_t count() const { return product(layout_.sizes); }

  // visit(picked, its step, partner, its step, length), with steps in bytes.
  template <class Visit>
  void run(int64_t begin, int64_t end, const Visit& visit) const {
    if (begin == end) return;
    Cursor outer = outer_, inner = inner_, partner = partner_;
    int64_t pick = begin / inner_count_ % picks_, within = begin % inner_count_;
    outer.seek(begin / inner_count_ / picks_);
    inner.seek(within);
    partner.seek(begin);
    for (int64_t length; begin < end; begin += length) {
      if (inner_count_ == 1) {
        length = std::min(std::min(end - begin, picks_ - pick), partner.left_in_row());
        char *const base = outer.pointer(), *const other = partner.pointer();
        const int64_t *offsets = &offsets_[pick], step = partner.step_bytes();
        for (int64_t i = 0; i < length; ++i) visit(base + offsets[i], 0, other + i * step, 0, 1);
        pick += length;
      } else {
        length = std::min(std::min(end - begin, inner.left_in_row()), partner.left_in_row());
        visit(outer.pointer() + offsets_[pick] + reinterpret_cast<intptr_t>(inner.pointer()),
              inner.step_bytes(), partner.pointer(), partner.step_bytes(), length);
        inner.advance(length);
        if ((within += length) == inner_count_) within = 0, ++pick;
      }
      partner.advance(length);
      if (pick == picks_) pick = 0, outer.advance();
    }
  }

 private:
  void add_offsets(const Tensor& index, int64_t dim, int64_t size, int64_t step_bytes) {
    Cursor cursor(index.bytes(), index.dtype(), layout_.picked,
                  broadcast_strides(index.sizes(), index.strides(), layout_.picked.size()));
    for (int64_t done = 0, length; done < picks_; done += length, cursor.advance(length)) {
      length = cursor.left_in_row();
      const int64_t *values = &cursor.at<int64_t>(), step = cursor.step_bytes() / 8;
      int64_t* offsets = &offsets_[done];
      for (int64_t i = 0; i < length; ++i) {
        const int64_t value = values[i * step];
        OPSMITH_CHECK_AS(Index, value >= -size && value < size, "index ", values[i * step],
                         " is out of bounds for dimension ", dim, " with size ", size);
        offsets[i] += (value < 0 ? value + size : value) * step_bytes;
      }
    }
  }

  IndexLayout layout_;
  int64_t picks_, inner_count_ = 1;
  Scratch<int64_t> offsets_;
  Cursor outer_, inner_, partner_;
};

template <class T>
OPSMITH_INLINE void copy_run(char* to, int64_t to_step, const char* from, int64_t from_step,
                             int64_t length) {
  if (to_step == sizeof(T) && from_step == sizeof(T))
    return void(__builtin_memcpy(to, from, length * sizeof(T)));
  for (; length > 0; --length, to += to_step, from += from_step)
    *reinterpret_cast<T*>(to) = *reinterpret_cast<const T*>(from);
}

}  // namespace

void _index_cpu(const Tensor& out, const Tensor& self, TensorList indices) {
  const IndexWalk walk(self, indices, out);
  dispatch_size(out.dtype(), [&]<class T>() {
    parallel_for(walk.count(), kGrain, [&](int64_t begin, int64_t end) {
      walk.run(
          begin, end,
          [](char* picked, int64_t picked_step, char* result, int64_t result_step, int64_t length) {
            copy_run<T>(result, result_step, picked, picked_step, length);
          });
    });
  });
}

// On one thread: indices may repeat, and then the last value wins or the sum keeps its order.
void _index_put_cpu(const Tensor& out, TensorList indices, const Tensor& values, bool accumulate) {
  const IndexWalk walk(out, indices, values);
  const HostUnlock unlock(walk.count() > kGrain);
  if (!accumulate) {
    return dispatch_size(out.dtype(), [&]<class T>() {
      walk.run(0, walk.count(),
               [](char* to, int64_t to_step, char* from, int64_t from_step, int64_t length) {
                 copy_run<T>(to, to_step, from, from_step, length);
               });
    });
  }
  dispatch_all(out.dtype(), [&]<class T>() {
    walk.run(0, walk.count(),
             [](char* to, int64_t to_step, char* from, int64_t from_step, int64_t length) {
               for (; length > 0; --length, to += to_step, from += from_step)
                 *reinterpret_cast<T*>(to) =
                     static_cast<T>(*reinterpret_cast<T*>(to) + *reinterpret_cast<T*>(from));
             });
  });
}

Tensor nonzero_cpu(const Tensor& self) {
  // A copy, so that another thread's writes cannot change the count between the two passes.
  const Tensor flags = packed_copy(self, DType::Bool);
  const uint8_t* flag = flags.data<uint8_t>();
  const int64_t count = self.numel(), rank = self.dim();
  int64_t found = 0;
  for (int64_t i = 0; i < count; ++i) found += flag[i] != 0;
  Tensor out = Tensor::allocate({found, rank}, DType::Int64);
  if (out.numel() == 0) return out;
  const int64_t width = self.size(-1);
  int64_t* next = out.data<int64_t>();
  Dims row(rank - 1, 0);
  Scratch<int64_t> columns(std::min(width, found) + 1);
  for (int64_t start = 0; start < count; start += width) {
    int64_t hits = 0;  // Without a branch, as masks are often unpredictable.
    for (int64_t j = 0; j < width; ++j) columns[hits] = j, hits += flag[start + j] != 0;
    for (int64_t hit = 0; hit < hits; ++hit) {
      for (const int64_t index : row) *next++ = index;
      *next++ = columns[hit];
    }
    for (int64_t d = rank - 2; d >= 0 && ++row[d] == self.size(d); --d) row[d] = 0;
  }
  return out;
}

}  // namespace opsmith
