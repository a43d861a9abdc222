// Reductions by a functor: dims, dtypes and the result's shape, decided once for every device.
#pragma once

#include "ops/call.h"
#include "ops/domain.h"

namespace opsmith {

struct ReductionLoop {
  // *result = the reduction of `count` contiguous elements.
  void (*fold)(void* result, const void* data, int64_t count);
  // totals[j] takes in element j of each row; with `first` it starts from the identity.
  void (*fold_rows)(void* totals, const char* rows, int64_t row_step_bytes, int64_t row_count,
                    int64_t width, bool first);
  // totals[j] takes in others[j], which is itself a total.
  void (*merge)(void* totals, const void* others, int64_t width);
};

struct ReductionOp;

// `out` is contiguous, with an element for each index of the dims that are not in `mask`.
struct ReductionTask {
  const ReductionOp& op;
  const Tensor &out, &input;
  uint64_t mask;
  Compute compute;
};

void reduction_cpu(const ReductionTask& task);

struct ReductionOp {
  Op op;
  Domain domain;
  bool widens_integers;  // Integers and bools give int64.
  bool has_identity;     // It may reduce over nothing.
  LoopTable<ReductionLoop> table;
  KernelSlots<void(const ReductionTask&)> kernels = {reduction_cpu};
};

// Empty `dims` are all dims, except in a logical op, as in PyTorch. With a `dtype`, the input is
// taken as converted to it.
Tensor reduce(const ReductionOp& op, const Tensor& self, OptionalIntList dims, bool keepdim,
              std::optional<DType> dtype);

// Fails if a reduction without an identity, such as a maximum, has nothing to choose from.
void check_has_elements(IntList sizes, uint64_t mask);

}  // namespace opsmith
