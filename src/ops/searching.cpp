#include "op/_distinct.h"
#include "op/_row_order.h"
#include "op/_runs.h"
#include "op/_searchsorted.h"
#include "op/_unique2.h"
#include "op/any.h"
#include "op/bucketize.h"
#include "op/cat.h"
#include "op/clamp_max.h"
#include "op/cumsum.h"
#include "op/diff.h"
#include "op/empty_like.h"
#include "op/full.h"
#include "op/full_like.h"
#include "op/gather.h"
#include "op/histc.h"
#include "op/index_select.h"
#include "op/isin.h"
#include "op/masked_select.h"
#include "op/movedim.h"
#include "op/narrow.h"
#include "op/nonzero.h"
#include "op/ones.h"
#include "op/reshape.h"
#include "op/scatter.h"
#include "op/searchsorted.h"
#include "op/sort.h"
#include "op/sum.h"
#include "op/unique_consecutive.h"
#include "op/unique_dim.h"
#include "op/zeros.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

Tensor flat(const Tensor& self) { return reshape(self, {self.numel()}); }

// Promoted, to a dtype that the search is compiled for. A number never wraps to a narrow integer.
Tensors<2> comparable(const Tensor& a, const Tensor& b) {
  DType dtype = result_type({a, b});
  if (!is_floating(dtype) && (a.dtype() != DType::Int32 || b.dtype() != DType::Int32))
    dtype = DType::Int64;
  return {cast(a, dtype), cast(b, dtype)};
}

// Each slice along the first dim as a row.
Tensor as_rows(const Tensor& self) {
  return reshape(self, {self.size(0), product(self.sizes().from(1))});
}

// Merges runs of equal slices along the first dim. Slice i came from place order[i], if given.
Tensors<3> merge_runs(const Tensor& self, const Tensor& order, bool wants_inverse,
                      bool wants_counts) {
  const int64_t length = self.size(0);
  const Options integers{DType::Int64, self.device()};
  Tensors<3> results{self, zeros({0}, integers), zeros({0}, integers)};
  Tensor opens = ones({length > 0}, {DType::Bool, self.device()});
  if (length > 1) {
    const Tensor differs = narrow(self, 0, 1, length - 1) != narrow(self, 0, 0, length - 1);
    opens = cat({opens, self.dim() == 1 ? differs : any(as_rows(differs), {1})});
  }
  const Tensor starts = wants_counts || self.dim() > 1 ? flat(nonzero(opens)) : Tensor();
  results[0] = starts.defined() ? index_select(self, 0, starts) : masked_select(self, opens);
  if (wants_inverse) {
    const Tensor runs = cumsum(opens, 0) - 1;
    results[1] = order.defined() ? scatter_(empty_like(runs), 0, order, runs) : runs;
  }
  if (wants_counts) results[2] = diff(starts, 1, 0, Tensor(), full({1}, length, integers));
  return results;
}

Tensors<3> merge_slices(const Tensor& self, int64_t dim, bool sorts, bool wants_inverse,
                        bool wants_counts) {
  OPSMITH_CHECK_AS(Index, self.dim() > 0, "got dim ", dim, " for a tensor with no dims");
  const Tensor slices = movedim(self, dim, 0);
  const Tensor order = sorts ? _row_order(as_rows(slices)) : Tensor();
  Tensors<3> results = merge_runs(sorts ? index_select(slices, 0, order) : slices, order,
                                  wants_inverse, wants_counts);
  results[0] = movedim(results[0], 0, dim);
  return results;
}

Tensors<3> merge_elements(const Tensor& self, bool sorts, bool wants_inverse, bool wants_counts) {
  const auto [elements, order] = sorts ? sort(flat(self)) : Tensors<2>{flat(self)};
  Tensors<3> results = merge_runs(elements, order, wants_inverse, wants_counts);
  if (wants_inverse) results[1] = reshape(results[1], self.sizes());
  return results;
}

TensorVector asked_for(const Tensors<3>& results, bool wants_inverse, bool wants_counts) {
  TensorVector kept{results[0]};
  if (wants_inverse) kept.push_back(results[1]);
  if (wants_counts) kept.push_back(results[2]);
  return kept;
}

}  // namespace

TensorSpec _searchsorted_shape(const Tensor& sorted_sequence, const Tensor& self, bool) {
  const int64_t batch = sorted_sequence.dim() - 1;
  OPSMITH_CHECK(batch == 0 || (batch > 0 && self.dim() == batch + 1 &&
                               self.sizes().first(batch) == sorted_sequence.sizes().first(batch)),
                "the sorted sequence must be a vector, or match the input in all dims but the "
                "last, got shapes ",
                sorted_sequence.sizes(), " and ", self.sizes());
  same_dtype({sorted_sequence, self});
  return {self.sizes(), DType::Int64};
}

Tensor searchsorted_composite(const Tensor& sorted_sequence, const Operand& self, bool out_int32,
                              bool right, std::optional<std::string_view> side,
                              const Tensor& sorter) {
  OPSMITH_CHECK(!right || side != "left", "side is 'left' but right is true");
  OPSMITH_CHECK(!sorter.defined() || sorter.sizes() == sorted_sequence.sizes(),
                "sorter must have the sequence's shape ", sorted_sequence.sizes(), ", got ",
                sorter.sizes());
  const auto [sequence, values] =
      comparable(sorter.defined() ? gather(sorted_sequence, -1, sorter) : sorted_sequence, self);
  const Tensor places = _searchsorted(sequence, values, right || side == "right");
  OPSMITH_CHECK(!out_int32 || sequence.size(-1) <= INT32_MAX, "int32 cannot index ",
                sequence.size(-1), " elements");
  return out_int32 ? cast(places, DType::Int32) : places;
}

Tensor bucketize_composite(const Operand& self, const Tensor& boundaries, bool out_int32,
                           bool right) {
  OPSMITH_CHECK(boundaries.dim() == 1, "boundaries must be a vector, got shape ",
                boundaries.sizes());
  return searchsorted(boundaries, self, out_int32, right);
}

Tensor isin_composite(const Operand& elements, const Operand& test_elements, bool, bool invert) {
  if (test_elements.numel() == 0) return full_like(elements, invert, {DType::Bool});
  const auto [values, tests] = comparable(elements, test_elements);
  if (tests.dim() == 0) return invert ? values != tests : values == tests;
  const Tensor sorted = sort(flat(tests))[0];
  const Tensor places = clamp_max_(_searchsorted(sorted, values, false), sorted.numel() - 1);
  const Tensor nearest = reshape(index_select(sorted, 0, flat(places)), values.sizes());
  return invert ? values != nearest : values == nearest;
}

TensorSpec histc_shape(const Tensor& self, int64_t bins, const Scalar& min, const Scalar& max) {
  if (!self.is_floating()) unsupported(self.dtype());
  OPSMITH_CHECK(bins > 0, "bins must be positive, got ", bins);
  OPSMITH_CHECK(min.to_double() <= max.to_double(), "min ", min, " must not exceed max ", max);
  return {{bins}, self.dtype()};
}

// The results are in order whether or not `sorted` asks for it.
Tensors<3> _unique2_composite(const Tensor& self, bool, bool return_inverse, bool return_counts) {
  if (self.dtype() == DType::Bool && !return_inverse) {  // Counting is enough.
    const Tensor trues = flat(sum(self)), counts = cat({self.numel() - trues, trues});
    const Tensor present = flat(nonzero(counts)), none = zeros({0}, counts.options());
    return {cast(present, DType::Bool), none,
            return_counts ? index_select(counts, 0, present) : none};
  }
  return merge_elements(self, true, return_inverse, return_counts);
}

Tensors<3> unique_dim_composite(const Tensor& self, int64_t dim, bool, bool return_inverse,
                                bool return_counts) {
  return merge_slices(self, dim, true, return_inverse, return_counts);
}

Tensors<3> unique_consecutive_composite(const Tensor& self, bool return_inverse, bool return_counts,
                                        std::optional<int64_t> dim) {
  return dim ? merge_slices(self, *dim, false, return_inverse, return_counts)
             : merge_elements(self, false, return_inverse, return_counts);
}

Tensor _distinct_composite(const Tensor& self, bool sorted, std::optional<int64_t> dim) {
  return _distinct_composite(self, sorted, false, false, dim)[0];
}
TensorVector _distinct_composite(const Tensor& self, bool sorted, bool return_inverse,
                                 bool return_counts, std::optional<int64_t> dim) {
  return asked_for(dim ? unique_dim(self, *dim, sorted, return_inverse, return_counts)
                       : _unique2(self, sorted, return_inverse, return_counts),
                   return_inverse, return_counts);
}

Tensor _runs_composite(const Tensor& self, std::optional<int64_t> dim) {
  return unique_consecutive(self, false, false, dim)[0];
}
TensorVector _runs_composite(const Tensor& self, bool return_inverse, bool return_counts,
                             std::optional<int64_t> dim) {
  return asked_for(unique_consecutive(self, return_inverse, return_counts, dim), return_inverse,
                   return_counts);
}

}  // namespace opsmith
