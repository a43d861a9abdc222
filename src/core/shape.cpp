#include "core/shape.h"

#include <cstdlib>

namespace opsmith {

void dim_out_of_range(int64_t dim, int64_t rank) {
  if (rank == 0)
    OPSMITH_FAIL(Index, "dimension ", dim, " was asked of a tensor with no dimensions");
  OPSMITH_FAIL(Index, "dimension out of range (expected to be in range of [", -rank, ", ", rank - 1,
               "], but got ", dim, ")");
}

uint64_t dim_mask(IntList dims, int64_t rank) {
  uint64_t mask = 0;
  for (const int64_t dim : dims) {
    const uint64_t bit = uint64_t{1} << wrap_dim(dim, rank);
    OPSMITH_CHECK(!(mask & bit), "dim ", wrap_dim(dim, rank), " appears more than once in ", dims);
    mask |= bit;
  }
  return mask;
}

uint64_t reduced_mask(IntList dims, int64_t rank) {
  return dims.empty() ? ~uint64_t{0} : dim_mask(dims, rank);
}

Dims reduced_sizes(IntList sizes, uint64_t mask, bool keepdim) {
  Dims result;
  for (int64_t d = 0; d < sizes.size(); ++d)
    if (!(mask >> d & 1) || keepdim) result.push_back(mask >> d & 1 ? 1 : sizes[d]);
  return result;
}

int64_t checked_add(int64_t a, int64_t b) {
  int64_t sum;
  OPSMITH_CHECK(!__builtin_add_overflow(a, b, &sum), "size ", a, " + ", b, " overflows");
  return sum;
}

int64_t checked_mul(int64_t a, int64_t b) {
  int64_t result;
  OPSMITH_CHECK(!__builtin_mul_overflow(a, b, &result), "size ", a, " * ", b, " overflows");
  return result;
}

[[gnu::noinline]] int64_t checked_numel(IntList sizes) {
  OPSMITH_CHECK(sizes.size() <= kMostDims, "a tensor has at most ", kMostDims, " dimensions, got ",
                sizes.size());
  // Zeros are left out of the check, since strides multiply the other sizes all the same.
  int64_t nonzero = 1;
  bool empty = false;
  for (const int64_t size : sizes) {
    OPSMITH_CHECK(size >= 0, "negative dimension ", size, " in shape ", sizes);
    empty |= size == 0;
    OPSMITH_CHECK(!__builtin_mul_overflow(nonzero, size ? size : 1, &nonzero),
                  "the number of elements of shape ", sizes, " overflows");
  }
  return empty ? 0 : nonzero;
}

Dims contiguous_strides(IntList sizes) {
  Dims strides(sizes.size(), 1);
  for (int64_t d = sizes.size() - 1; d > 0; --d)
    strides[d - 1] = strides[d] * (sizes[d] ? sizes[d] : 1);
  return strides;
}

Dims stride_order(IntList strides) {
  Dims order;
  for (int64_t d = strides.size() - 1; d >= 0; --d) {
    int64_t place = order.size();
    while (place > 0 && std::abs(strides[order[place - 1]]) > std::abs(strides[d])) --place;
    order.insert(place, d);
  }
  return order;
}

Dims dense_strides(IntList sizes, IntList order) {
  Dims strides(sizes.size());
  int64_t stride = 1;
  for (const int64_t d : order) {
    strides[d] = stride;
    stride *= sizes[d] ? sizes[d] : 1;
  }
  return strides;
}

Dims broadcast_sizes(IntList a, IntList b) {
  const IntList longer = a.size() >= b.size() ? a : b, shorter = a.size() >= b.size() ? b : a;
  Dims result(longer);
  for (int64_t i = 0, d = longer.size() - shorter.size(); i < shorter.size(); ++i, ++d) {
    OPSMITH_CHECK(result[d] == shorter[i] || result[d] == 1 || shorter[i] == 1, "shapes ", a,
                  " and ", b, " do not broadcast: their sizes differ at dimension ", d);
    if (result[d] == 1) result[d] = shorter[i];
  }
  return result;
}

bool broadcasts_to(IntList sizes, IntList target) {
  if (sizes.size() > target.size()) return false;
  for (int64_t d = 0; d < sizes.size(); ++d)
    if (sizes[d] != 1 && sizes[d] != target.last(sizes.size())[d]) return false;
  return true;
}

Dims broadcast_strides(IntList sizes, IntList strides, int64_t rank) {
  Dims result(rank, 0);
  for (int64_t d = 0; d < sizes.size(); ++d)
    if (sizes[d] != 1) result[rank - sizes.size() + d] = strides[d];
  return result;
}

Extent extent(IntList sizes, IntList strides) {
  Extent result;
  for (int64_t d = 0; d < sizes.size(); ++d) {
    int64_t& end = strides[d] < 0 ? result.lowest : result.highest;
    end = checked_add(end, checked_mul(sizes[d] - 1, strides[d]));
  }
  return result;
}

bool may_overlap_itself(IntList sizes, IntList strides) {
  int64_t reach = 0;
  for (const int64_t d : stride_order(strides)) {
    if (sizes[d] <= 1) continue;
    if (std::abs(strides[d]) <= reach) return true;
    reach += (sizes[d] - 1) * std::abs(strides[d]);
  }
  return false;
}

Split split_at(IntList sizes, int64_t dim) {
  dim = wrap_dim(dim, sizes.size());
  if (sizes.empty()) return {1, 1, 1};
  return {product(sizes.first(dim)), sizes[dim], product(sizes.from(dim + 1))};
}

}  // namespace opsmith
