#include "cpu/scatter.h"

#include "core/parallel.h"
#include "cpu/cursor.h"
#include "cpu/short_copy.h"
#include "op/gather.h"
#include "op/index_add.h"
#include "op/index_copy.h"
#include "op/index_fill.h"
#include "op/index_select.h"
#include "op/scatter.h"
#include "op/scatter_add.h"
#include "op/scatter_reduce.h"
#include "ops/math.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

// One loop over the index's shape, with the steps, in elements, of the three tensors: the one whose
// elements are picked, the index, and the partner that has an element for each index.
struct Axis {
  int64_t size = 1, picked = 0, index = 0, partner = 0;
};

// The two innermost loops, and where they start.
struct Tile {
  char* picked;
  const int64_t* index;
  char* partner;
  Axis row, rows;
  int64_t dim, dim_size, dim_stride;
  ErrorKind kind;
};

constexpr int64_t kBandRows = 128;

using TileLoop = void (*)(const Tile&);

// clang-format off
struct Read { void operator()(auto picked, auto& partner) const { partner = picked; } };
struct Write { void operator()(auto& picked, auto value) const { picked = value; } };
struct Add { void operator()(auto& picked, auto value) const { picked += value; } };
struct Multiply { void operator()(auto& picked, auto value) const { picked *= value; } };
// clang-format on

template <class Picked, class Partner, class Visit, bool kChecks = false>
void visit_tile(const Tile& tile) {
  const Axis row = tile.row, rows = tile.rows;
  const int64_t size = tile.dim_size, stride = tile.dim_stride;
  const auto checked = [&](int64_t index) {
    if (kChecks && static_cast<uint64_t>(index) >= static_cast<uint64_t>(size)) [[unlikely]]
      index_out_of_bounds(tile.kind, index, tile.dim, size);
    return index;
  };
  const auto offset = [&](int64_t index) { return checked(index) * stride; };
  auto* picked = reinterpret_cast<Picked*>(tile.picked);
  auto* partner = reinterpret_cast<Partner*>(tile.partner);
  const int64_t* index = tile.index;
  // Short rows are read a column at a time, from a band that stays in the cache.
  if (std::is_same_v<Visit, Read> && row.size < 8 && row.index != 0 && rows.size >= 16) {
    for (int64_t top = 0; top < rows.size; top += kBandRows) {
      for (int64_t i = 0, bottom = std::min(top + kBandRows, rows.size); i < row.size; ++i)
        for (int64_t r = top; r < bottom; ++r)
          Visit()(picked[offset(index[r * rows.index + i * row.index]) + r * rows.picked +
                         i * row.picked],
                  partner[r * rows.partner + i * row.partner]);
    }
    return;
  }
  for (int64_t r = 0; r < rows.size; ++r) {
    if (row.index == 0 && row.picked == 1 && row.partner == 1) {
      Picked* __restrict run = picked + offset(*index);
      if constexpr (std::is_same_v<Visit, Read>) {
        short_copy(partner, run, row.size * sizeof(Picked));
      } else {
        for (int64_t i = 0; i < row.size; ++i) Visit()(run[i], partner[i]);
      }
    } else if (row.index == 0 && row.picked == 1 && row.partner == 0) {
      Picked* __restrict run = picked + offset(*index);
      for (int64_t i = 0; i < row.size; ++i) Visit()(run[i], *partner);
    } else if (row.index == 1 && row.picked == 0 && row.partner == 1 && stride == 1) {
      int64_t i = 0;
      for (; i + 16 <= row.size; i += 16) {
        __builtin_prefetch(picked + rows.picked + i);  // The hardware sees no order in a row.
#pragma GCC unroll 4
        for (int64_t j = i; j < i + 16; ++j) Visit()(picked[checked(index[j])], partner[j]);
      }
      for (; i < row.size; ++i) Visit()(picked[checked(index[i])], partner[i]);
    } else {
      for (int64_t i = 0; i < row.size; ++i)
        Visit()(picked[offset(index[i * row.index]) + i * row.picked], partner[i * row.partner]);
    }
    picked += rows.picked, index += rows.index, partner += rows.partner;
  }
}

// Two steps, so that the unpredictable one is a maximum instruction and not a branch.
template <bool kLargest>
struct KeepExtreme {
  void operator()(auto& picked, auto value) const {
    picked = (kLargest ? value > picked : value < picked) ? value : picked;
    if (math::is_nan(value)) [[unlikely]]
      picked = value;
  }
};

int64_t stride_of(const Tensor& tensor, int64_t d) { return tensor.dim() ? tensor.stride(d) : 0; }

// Runs `loop` over the index's shape. When it `writes` to the picked tensor, one thread takes all
// of `dim`, so repeated indices meet in order.
void walk(const Tensor& picked, int64_t dim, const Tensor& index, const Tensor& partner,
          TileLoop loop, bool writes, ErrorKind kind = ErrorKind::Runtime) {
  SmallVector<Axis, 6> axes;  // Fastest first.
  int64_t dim_axis = -1;
  for (int64_t d = index.dim() - 1; d >= 0; --d) {
    const Axis axis{index.size(d), d == dim ? 0 : stride_of(picked, d), index.stride(d),
                    stride_of(partner, d)};
    if (axis.size == 1) continue;
    if (d == dim) dim_axis = axes.size();
    if (Axis* last = d != dim && axes.size() > dim_axis + 1 ? &axes.back() : nullptr;
        last && axis.picked == last->size * last->picked &&
        axis.index == last->size * last->index && axis.partner == last->size * last->partner) {
      last->size *= axis.size;
    } else {
      axes.push_back(axis);
    }
  }
  while (axes.size() < 2) axes.push_back({});
  // A tile of a few elements would cost more than they do, so a long axis takes a short one's
  // place.
  for (int64_t i = 2; !writes && i < axes.size() && axes[0].size * axes[1].size < 32; ++i)
    if (axes[i].size >= 16) std::swap(axes[1], axes[i]);

  const int64_t picked_bytes = picked.item_size(), partner_bytes = partner.item_size();
  const auto move = [&](Tile& tile, const Axis& axis, int64_t count) {
    tile.picked += count * axis.picked * picked_bytes;
    tile.index += count * axis.index;
    tile.partner += count * axis.partner * partner_bytes;
  };
  // Threads share the slowest axis that is long enough, or else the longest.
  int64_t shared = dim_axis == 0 ? 1 : 0;
  for (int64_t i = 0; i < axes.size(); ++i)
    if ((i != dim_axis || !writes) && axes[i].size >= std::min<int64_t>(axes[shared].size, 64))
      shared = i;
  const int64_t grain = grain_for(2 * (index.numel() / axes[shared].size));
  const HostUnlock unlock(index.numel() > kGrain);
  // Short pieces of a row would have the threads fight over cache lines.
  parallel_for(axes[shared].size, shared ? grain : std::max<int64_t>(grain, 128),
               [&](int64_t begin, int64_t end) {
                 auto own = axes;
                 own[shared].size = end - begin;
                 Tile tile{picked.bytes(),
                           index.data<int64_t>(),
                           partner.bytes(),
                           own[0],
                           own[1],
                           dim,
                           picked.dim() ? picked.size(dim) : 1,
                           stride_of(picked, dim),
                           kind};
                 move(tile, own[shared], begin);
                 Dims position(own.size(), 0);
                 for (int64_t i = 0; i < own.size();) {
                   loop(tile);
                   for (i = 2; i < own.size(); ++i) {
                     move(tile, own[i], 1);
                     if (++position[i] < own[i].size) break;
                     move(tile, own[i], -std::exchange(position[i], 0));
                   }
                 }
               });
}

// Without the repeats that strides of 0 make.
Tensor distinct(const Tensor& tensor) {
  if (tensor.is_contiguous()) return tensor;
  Geometry geometry = tensor.geometry();
  for (int64_t d = 0; d < tensor.dim(); ++d)
    if (geometry.strides[d] == 0) geometry.sizes[d] = std::min<int64_t>(geometry.sizes[d], 1);
  return tensor.alias(geometry);
}

Tensor constant(const Scalar& value, DType dtype) {
  const Tensor tensor = Tensor::allocate({}, dtype);
  value.store(tensor.bytes(), dtype);
  return tensor;
}

TileLoop combining_loop(DType total, DType term, Combine combine) {
  if (total != term) return visit_tile<double, float, Add>;
  TileLoop loop = nullptr;
  dispatch<float, double, int64_t>(total, [&]<class T>() {
    loop = combine == Combine::Product    ? visit_tile<T, T, Multiply>
           : combine == Combine::Largest  ? visit_tile<T, T, KeepExtreme<true>>
           : combine == Combine::Smallest ? visit_tile<T, T, KeepExtreme<false>>
                                          : visit_tile<T, T, Add>;
  });
  return loop;
}

void divide_by_counts(const Tensor& totals, const Tensor& counts, bool include_self) {
  dispatch<float, double, int64_t>(totals.dtype(), [&]<class T>() {
    parallel_for(totals.numel(), kGrain, [&](int64_t begin, int64_t end) {
      T* total = totals.data<T>();
      const int64_t* count = counts.data<int64_t>();
      for (int64_t i = begin; i < end; ++i) total[i] = mean_of(total[i], count[i] + include_self);
    });
  });
}

// Narrow dtypes are combined in a wide copy of `out`, and so round or wrap once.
void reduce_elements(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src,
                     Combine combine, bool include_self) {
  const DType term = out.is_floating() ? widened(out.dtype()) : DType::Int64;
  const bool mean = combine == Combine::Mean, adds = mean || combine == Combine::Sum;
  const bool long_sum = adds && term == DType::Float32 && index.dim() &&
                        sums_in_double(index.size(dim), out.dim() ? out.size(dim) : 1);
  const DType total = long_sum ? DType::Float64 : term;
  const bool direct = total == out.dtype() && (out.is_contiguous() || !mean);
  const Tensor totals = direct ? out : packed_copy(out, total);
  if (!include_self)
    scatter_elements(totals, dim, index, constant(identity_of(combine, total), total),
                     Combine::Replace);
  walk(totals, dim, index, converted(src, term), combining_loop(total, term, combine), true);
  if (mean) {
    const Tensor counts = Tensor::allocate(out.sizes(), DType::Int64);
    transfer(counts, Scalar(0));
    scatter_elements(counts, dim, index, constant(1, DType::Int64), Combine::Sum);
    divide_by_counts(totals, counts, include_self);
  }
  if (!direct) transfer(out, totals);
}

Tensor checked_for(const Tensor& out, int64_t& dim, const Tensor& index, Bounds bounds) {
  dim = wrap_dim(dim, out.dim());
  return checked_indices(index, dim, out.dim() ? out.size(dim) : 1, bounds);
}

void scatter_checked(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src,
                     Combine combine) {
  const Tensor checked = checked_for(out, dim, index, {ErrorKind::Runtime});
  scatter_elements(out, dim, checked, src, combine);
}

// A 0-dim `source` goes to every place.
void scatter_slices(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& source,
                    Combine combine, bool wraps = false) {
  const Tensor checked = checked_for(out, dim, index, {ErrorKind::Index, wraps});
  Dims sizes = out.dim() ? Dims(out.sizes()) : Dims{1};
  sizes[dim] = index.numel();
  scatter_elements(out, dim, spread_along(checked, dim, sizes), source, combine);
}

}  // namespace

Tensor converted(const Tensor& tensor, DType dtype) {
  if (tensor.dtype() == dtype) return tensor;
  return repeated(packed_copy(distinct(tensor), dtype), tensor.sizes());
}

Tensor checked_indices(const Tensor& index, int64_t dim, int64_t size, Bounds bounds) {
  if (index.numel() == 0) return index;
  const Tensor wide = converted(index, DType::Int64), own = distinct(wide);
  int64_t signs = 0;  // Negative if any index is outside [0, size). SSE2 cannot compare int64.
  Cursor cursor(own);
  for (int64_t left = own.numel(), length; left > 0; left -= length, cursor.advance(length)) {
    length = cursor.left_in_row();
    const int64_t *values = &cursor.at<int64_t>(), step = cursor.step_bytes() / 8;
    for (int64_t i = 0; i < length; ++i) signs |= values[i * step] | (size - 1 - values[i * step]);
  }
  if (signs >= 0) return wide;
  const Tensor wrapped = packed_copy(own, DType::Int64);
  for (int64_t *value = wrapped.data<int64_t>(), *end = value + own.numel(); value < end; ++value) {
    if (*value >= size || *value < (bounds.wraps ? -size : 0))
      index_out_of_bounds(bounds.kind, *value, dim, size);
    *value += *value >> 63 & size;
  }
  return repeated(wrapped, index.sizes());
}

void gather_elements(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index,
                     ErrorKind kind) {
  dispatch_size(out.dtype(), [&]<class T>() {
    walk(self, dim, index, out, visit_tile<T, T, Read, true>, false, kind);
  });
}

void scatter_elements(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src,
                      Combine combine) {
  if (index.numel() == 0) return;
  if (combine != Combine::Replace) return reduce_elements(out, dim, index, src, combine, true);
  dispatch_size(out.dtype(),
                [&]<class T>() { walk(out, dim, index, src, visit_tile<T, T, Write>, true); });
}

void gather_cpu(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index, bool) {
  gather_elements(out, self, wrap_dim(dim, self.dim()), converted(index, DType::Int64),
                  ErrorKind::Runtime);
}

void scatter_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src) {
  scatter_checked(out, dim, index, src, Combine::Replace);
}

void scatter_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Scalar& value) {
  scatter_checked(out, dim, index, constant(value, out.dtype()), Combine::Replace);
}

void scatter_add_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src) {
  scatter_checked(out, dim, index, src, Combine::Sum);
}

void scatter_reduce_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src,
                        std::string_view reduce, bool include_self) {
  if (index.numel() == 0) return;
  const Tensor checked = checked_for(out, dim, index, {ErrorKind::Runtime});
  reduce_elements(out, dim, checked, src, combine_named(reduce), include_self);
}

void index_select_cpu(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index) {
  dim = wrap_dim(dim, self.dim());
  gather_elements(out, self, dim, spread_along(converted(index, DType::Int64), dim, out.sizes()),
                  ErrorKind::Index);
}

void index_add_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& source,
                   const Scalar& alpha) {
  if (alpha.to_double() == 1) return scatter_slices(out, dim, index, source, Combine::Sum);
  const Tensor terms = widen(source.alias());
  scatter_slices(out, dim, index, terms * constant(alpha, terms.dtype()), Combine::Sum);
}

void index_copy_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& source) {
  scatter_slices(out, dim, index, source, Combine::Replace);
}

void index_fill_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& value) {
  value.item().check_fits(out.dtype());
  index_fill_cpu(out, dim, index, value.item());
}

void index_fill_cpu(const Tensor& out, int64_t dim, const Tensor& index, const Scalar& value) {
  scatter_slices(out, dim, index, constant(value, out.dtype()), Combine::Replace, true);
}

}  // namespace opsmith
