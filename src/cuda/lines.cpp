#include "cuda/lines.h"

#include <algorithm>
#include <bit>

namespace opsmith::cuda {
namespace {

constexpr int kSectorBytes = 32;  // The least that memory moves.

}  // namespace

Lines::Lines(Split shape, int64_t item_size, std::initializer_list<const void*> addresses,
             Splitting splitting)
    : count(shape.outer * shape.inner), size(shape.size), inner(shape.inner) {
  const int items = held_count(item_size), pack = 16 / item_size;
  const int64_t needed = ceil_div(size, items);
  packed = shape.inner == 1 && size % pack == 0;
  for (const void* address : addresses) packed &= is_pack_aligned(address, item_size, pack);
  interleaved = shape.inner > 1 || needed > kWarp;
  if (shape.inner > 1) {  // Neighbouring threads take neighbouring lines.
    const int side_by_side =
        power_of_two_above(shape.inner, splitting == kWhole ? kSectorBytes / item_size : kWarp);
    lanes = power_of_two_above(needed, kMostLanes / side_by_side);
    teams = std::max(side_by_side, kThreads / lanes);
  } else if (interleaved) {
    lanes = std::min<int64_t>(ceil_div(needed, kWarp) * kWarp, kMostLanes), teams = 1;
  } else {
    const int64_t for_a_sector = packed ? std::min<int64_t>(size / pack, kSectorBytes / 16)
                                        : std::min(size / 4, kSectorBytes / item_size);
    lanes = power_of_two_above(std::max(needed, for_a_sector), kWarp);
    teams = kThreads / 2 / lanes;
  }
  low_bits = std::countr_zero<unsigned>(interleaved ? teams : lanes);
  groups = ceil_div(count, teams);
  stretch = lanes * items;
  const int64_t stretches = ceil_div(size, stretch);
  splits = splitting == kByStretch ? stretches : 1;
  if (splitting == kToFillGpu && stretches >= 4)
    splits = std::clamp<int64_t>(processor_count() * 4 / groups.divisor(), 1, stretches);
  span = ceil_div(stretches, splits) * stretch;
  splits = ceil_div(size, span);
}

}  // namespace opsmith::cuda
