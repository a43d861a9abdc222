// The vector loop of the embedding ops.
#pragma once

#include <cstdint>

#include "core/isa.h"

namespace opsmith {

// Rows `picks[0]` to `picks[count - 1]` of a table, each with a scale unless `scales` is null.
template <class T>
struct PickedRows {
  const T* table;
  int64_t row_stride, width;
  const int64_t* picks;
  const T* scales;
  int64_t count;
};

// Adds them to `total`, in order.
OPSMITH_PER_ISA(template <class T> void add_rows(T* total, const PickedRows<T>& rows))

}  // namespace opsmith
