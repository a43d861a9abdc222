#include "cuda/reduce_plan.h"

#include <algorithm>

#include "cuda/launch.h"
#include "ops/transfer.h"

namespace opsmith::cuda {
namespace {

constexpr int64_t kWorthAThread = 16;  // Elements; below that, merging costs more than it saves.

}  // namespace

ReduceShare::ReduceShare(int64_t results, int64_t length, bool across, bool may_split)
    : results(results), length(length), across(across) {
  lanes = power_of_two_above(length / kWorthAThread,
                             kThreads / (across ? power_of_two_above(results, kWarp) : 1));
  if (!across) lanes = std::max(lanes, power_of_two_above(length / kReducePack, kWarp));
  groups = ceil_div(results, kThreads / lanes);
  if (const int64_t most = length / (lanes * kWorthAThread); may_split && most > 1)
    splits = std::clamp<int64_t>(processor_count() * 8 / groups, 1, most);
  span = ceil_div(ceil_div(length, splits), kReducePack) * kReducePack;
}

ReducePlan plan_reduction(const Tensor& input, uint64_t mask, bool in_order) {
  Dims kept_dims, reduced_dims;
  for (int64_t d = input.dim() - 1; d >= 0; --d)
    (mask >> d & 1 ? reduced_dims : kept_dims).push_back(d);
  if (!in_order)
    std::sort(reduced_dims.begin(), reduced_dims.end(), [&](int64_t a, int64_t b) {
      return std::abs(input.stride(a)) < std::abs(input.stride(b));
    });
  const Walk kept(input.sizes(), {input.strides()}, kept_dims),
      reduced(input.sizes(), {input.strides()}, reduced_dims);
  if (kept.rank() > kMostRank || reduced.rank() > kMostRank) {
    Geometry gathered{{}, {}, input.storage_offset()};  // The reduced dims last, where they merge.
    for (const bool wanted : {false, true})
      for (int64_t d = 0; d < input.dim(); ++d)
        if ((mask >> d & 1) == wanted)
          gathered.sizes.push_back(input.size(d)), gathered.strides.push_back(input.stride(d));
    return plan_reduction(packed_copy(input.alias(gathered), input.dtype()),
                          kept_dims.size() < 64 ? ~uint64_t{0} << kept_dims.size() : 0, in_order);
  }
  const int64_t results = product(kept.sizes), length = product(reduced.sizes);
  const bool across = results > 1 && (length == 1 || std::abs(kept.strides[0][0]) <
                                                         std::abs(reduced.strides[0][0]));
  bool packed = !across && reduced.rank() == 1 && reduced.strides[0][0] == 1 &&
                is_pack_aligned(input.bytes(), input.item_size(), kReducePack);
  for (const int64_t stride : kept.strides[0]) packed &= results == 1 || stride % kReducePack == 0;
  return {input, {results, length, across, true}, {kept, reduced, packed}};
}

}  // namespace opsmith::cuda
