#include "core/parallel.h"
#include "cpu/convert.h"
#include "cpu/scatter.h"
#include "op/_argmax_rows.h"
#include "op/_assign_bags.h"
#include "op/_dot_rows.h"
#include "op/_sum_rows.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

// The rows of a matrix of any strides and floating dtype, as runs of T. Each thread needs its own.
template <class T>
class RowReader {
 public:
  explicit RowReader(const Tensor& matrix)
      : data_(matrix.bytes()),
        width_(matrix.size(1)),
        row_bytes_(matrix.stride(0) * matrix.item_size()),
        step_bytes_(matrix.stride(1) * matrix.item_size()),
        convert_(matrix.dtype() == kDTypeOf<T> && step_bytes_ == sizeof(T)
                     ? nullptr
                     : converter(kDTypeOf<T>, matrix.dtype())),
        buffer_(convert_ ? width_ : 0) {}

  // Valid until the next call.
  const T* operator[](int64_t row) const {
    const char* start = data_ + row * row_bytes_;
    if (!convert_) return reinterpret_cast<const T*>(start);
    convert_(reinterpret_cast<char*>(buffer_.data()), sizeof(T), start, step_bytes_, width_);
    return buffer_.data();
  }

  // Rows come from anywhere, so the hardware cannot foresee their starts.
  void prefetch(int64_t row) const {
    for (int64_t line = 0; line < 4 && line * 64 < width_ * step_bytes_; ++line)
      __builtin_prefetch(data_ + row * row_bytes_ + line * 64);
  }

 private:
  const char* data_;
  int64_t width_, row_bytes_, step_bytes_;
  Converter convert_;
  Scratch<T> buffer_;
};

// A checked copy of row numbers, among which -1 stands for none.
class RowList {
 public:
  RowList(const Tensor& rows, int64_t limit)
      : rows_(packed_copy(rows, DType::Int64)), data_(rows_.data<int64_t>()) {
    for (int64_t i = 0, n = size(); i < n; ++i)
      if (data_[i] < -1 || data_[i] >= limit)
        index_out_of_bounds(ErrorKind::Index, data_[i], 0, limit);
  }
  int64_t size() const { return rows_.numel(); }
  int64_t operator[](int64_t i) const { return data_[i]; }

 private:
  Tensor rows_;
  const int64_t* data_;
};

// Calls start(begin, end) for a range of the result's rows, then visit(i, row) for each pair whose
// place is among them, in order. Every range reads the whole list, so there is one to a thread.
template <class T, class Start, class Visit>
void for_pairs(const Tensor& source, const RowList& picks, const RowList& places, int64_t rows,
               const Start& start, const Visit& visit) {
  const int64_t count = picks.size(), row_work = source.size(1) * (count / rows + 1);
  const int64_t grain = std::max(grain_for(row_work), rows / num_threads());
  parallel_for(rows, grain, [&](int64_t begin, int64_t end) {
    const RowReader<T> reader(source);
    const auto is_own = [&](int64_t i) {
      return places[i] >= begin && places[i] < end && picks[i] >= 0;
    };
    start(begin, end);
    for (int64_t i = 0; i < count; ++i) {
      if (i + 8 < count && is_own(i + 8)) reader.prefetch(picks[i + 8]);
      if (is_own(i)) visit(i, reader[picks[i]]);
    }
  });
}

// The most pairs that have one place.
int64_t largest_group(const RowList& places, int64_t rows) {
  const Scratch<int64_t> counts(rows + 1);
  std::fill_n(counts.data(), rows + 1, 0);
  int64_t largest = 0;
  for (int64_t i = 0; i < places.size(); ++i) largest = std::max(largest, ++counts[places[i] + 1]);
  return largest;
}

}  // namespace

void _assign_bags_cpu(const Tensors<2>& out, const Tensor& indices, const Tensor& offsets,
                      bool include_last_offset, int64_t num_weights, int64_t padding_idx) {
  const Tensor checked = checked_indices(indices, 0, num_weights, {ErrorKind::Runtime});
  const Tensor bounds = packed_copy(offsets, DType::Int64);
  const int64_t *rows = checked.data<int64_t>(), *starts = bounds.data<int64_t>();
  const int64_t count = indices.numel(), bag_count = out[1].numel();
  int64_t *bags = out[0].data<int64_t>(), *sizes = out[1].data<int64_t>(), next = 0;
  OPSMITH_CHECK(bounds.numel() == 0 || starts[0] == 0, "the first offset must be 0, got ",
                starts[0]);
  for (int64_t bag = 0; bag < bag_count; ++bag) {
    const int64_t end = bag + 1 < bag_count || include_last_offset ? starts[bag + 1] : count;
    OPSMITH_CHECK(end >= next && end <= count, "offsets must not decrease or pass the ", count,
                  " indices, got ", end, " after ", next);
    int64_t size = 0;
    for (; next < end; ++next) {
      bags[next] = rows[next] == padding_idx ? -1 : bag;
      size += rows[next] != padding_idx;
    }
    sizes[bag] = size;
  }
  std::fill(bags + next, bags + count, -1);
}

void _sum_rows_cpu(const Tensor& out, const Tensor& source, const Tensor& picks,
                   const Tensor& places, const Tensor& scales, int64_t rows) {
  const RowList from(picks, source.size(0)), to(places, rows);
  constexpr int64_t kLongSum = 1 << 14;  // Beyond this a float32 sum starts to lose digits.
  const bool long_sum = to.size() > kLongSum && largest_group(to, rows) > kLongSum;
  const DType dtype = long_sum ? DType::Float64 : widened(out.dtype());
  const Tensor totals = dtype == out.dtype() ? out : Tensor::allocate(out.sizes(), dtype);
  const Tensor factors = scales.defined() ? packed_copy(scales, dtype) : Tensor();
  const int64_t width = out.size(1);
  dispatch_float(dtype, [&]<class T>() {
    T *const data = totals.data<T>(), *const factor =
                                          factors.defined() ? factors.data<T>() : nullptr;
    for_pairs<T>(
        source, from, to, rows,
        [=](int64_t begin, int64_t end) { std::fill(data + begin * width, data + end * width, 0); },
        [=, &to](int64_t i, const T* __restrict row) {
          T* __restrict total = data + to[i] * width;
          const T scale = factor ? factor[i] : 1;
#pragma GCC unroll 4
          for (int64_t j = 0; j < width; ++j) total[j] += scale * row[j];
        });
  });
  transfer(out, totals);
}

void _dot_rows_cpu(const Tensor& out, const Tensor& left, const Tensor& left_rows,
                   const Tensor& right, const Tensor& right_rows) {
  const RowList first(left_rows, left.size(0)), second(right_rows, right.size(0));
  const Tensor dots = Tensor::allocate(out.sizes(), DType::Float64);
  const int64_t width = left.size(1);
  dispatch_float(widened(left.dtype()), [&]<class T>() {
    parallel_for(first.size(), grain_for(width), [&](int64_t begin, int64_t end) {
      const RowReader<T> lefts(left), rights(right);
      for (int64_t i = begin; i < end; ++i) {
        double sums[4] = {};
        if (first[i] >= 0 && second[i] >= 0) {
          const T *a = lefts[first[i]], *b = rights[second[i]];
          int64_t j = 0;
          for (; j + 4 <= width; j += 4)
            for (int lane = 0; lane < 4; ++lane) sums[lane] += a[j + lane] * b[j + lane];
          for (; j < width; ++j) sums[0] += a[j] * b[j];
        }
        dots.data<double>()[i] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
      }
    });
  });
  transfer(out, dots);
}

void _argmax_rows_cpu(const Tensor& out, const Tensor& source, const Tensor& picks,
                      const Tensor& places, int64_t rows) {
  const RowList from(picks, source.size(0)), to(places, rows);
  const int64_t width = out.size(1);
  const Scratch<bool> started(rows);
  int64_t* const winners = out.data<int64_t>();
  dispatch_float(widened(source.dtype()), [&]<class T>() {
    const Scratch<T> largest(out.numel());
    for_pairs<T>(
        source, from, to, rows,
        [&](int64_t begin, int64_t end) {
          std::fill(winners + begin * width, winners + end * width, 0);
          std::fill(&started[begin], &started[end], false);
        },
        [&, width](int64_t i, const T* __restrict row) {
          T* __restrict best = &largest[to[i] * width];
          int64_t* __restrict winner = winners + to[i] * width, pick = from[i];
          if (!std::exchange(started[to[i]], true))
            return std::copy(row, row + width, best), void(std::fill_n(winner, width, pick));
          for (int64_t j = 0; j < width; ++j) {  // The first of equals wins, and so does a NaN.
            const bool wins = (row[j] > best[j]) | (row[j] != row[j]);
            winner[j] += (pick - winner[j]) & -int64_t{wins};
            best[j] = wins ? row[j] : best[j];
          }
        });
  });
}

}  // namespace opsmith
