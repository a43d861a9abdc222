// Arithmetic on sizes, strides and dims.
#pragma once

#include <optional>

#include "core/error.h"
#include "core/small_vector.h"

namespace opsmith {

inline constexpr int64_t kMostDims = 64;

constexpr int64_t ceil_div(int64_t count, int64_t size) { return (count + size - 1) / size; }
constexpr int64_t round_up(int64_t count, int64_t size) { return ceil_div(count, size) * size; }

// The schema's `int[]?`. When absent it reads as empty.
class OptionalIntList : public IntList {
 public:
  OptionalIntList(std::nullopt_t = std::nullopt) {}
  OptionalIntList(const std::initializer_list<int64_t>& items) : IntList(items), present_(true) {}
  OptionalIntList(IntList items) : IntList(items), present_(true) {}
  OptionalIntList(const Dims& items) : IntList(items), present_(true) {}
  bool has_value() const { return present_; }

 private:
  bool present_ = false;
};

// Where a tensor's elements lie in its storage. All three count elements.
struct Geometry {
  Dims sizes, strides;
  int64_t offset = 0;
};

[[noreturn]] void dim_out_of_range(int64_t dim, int64_t rank);

// Counts a negative dim from the end. A 0-dim tensor takes the dims of a 1-dim one.
inline int64_t wrap_dim(int64_t dim, int64_t rank) {
  const int64_t bound = rank ? rank : 1;
  if (dim < -bound || dim >= bound) dim_out_of_range(dim, bound);
  return dim < 0 ? dim + bound : dim;
}

// A bit per dim listed; a repeated dim is an error.
uint64_t dim_mask(IntList dims, int64_t rank);
// The same, except that no dims at all means every dim.
uint64_t reduced_mask(IntList dims, int64_t rank);
Dims reduced_sizes(IntList sizes, uint64_t mask, bool keepdim);

int64_t checked_add(int64_t a, int64_t b);
int64_t checked_mul(int64_t a, int64_t b);
// The product of sizes that may come from the user: none is negative, and it does not overflow.
int64_t checked_numel(IntList sizes);

inline int64_t product(IntList sizes) {
  int64_t result = 1;
  for (const int64_t size : sizes) result *= size;
  return result;
}

Dims contiguous_strides(IntList sizes);
// Dims from the smallest stride to the largest; among equals, the later dim first.
Dims stride_order(IntList strides);
// Strides without gaps that put dims in `order`, fastest first.
Dims dense_strides(IntList sizes, IntList order);

Dims broadcast_sizes(IntList a, IntList b);
bool broadcasts_to(IntList sizes, IntList target);
// Strides that read a tensor as if expanded to `rank` dims: 0 wherever its size is 1 or missing.
Dims broadcast_strides(IntList sizes, IntList strides, int64_t rank);

// The offsets of the lowest and highest element from the first one, for a non-empty tensor.
struct Extent {
  int64_t lowest = 0, highest = 0;
};
Extent extent(IntList sizes, IntList strides);

// False only if every element surely has an address of its own.
bool may_overlap_itself(IntList sizes, IntList strides);

// A shape seen as [outer, size, inner] around one dim, as kernels along a dim walk it.
struct Split {
  int64_t outer, size, inner;
};
Split split_at(IntList sizes, int64_t dim);

}  // namespace opsmith
