// The checks that every write to an existing tensor goes through.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// Refuses read-only memory and expanded dims, then counts the write.
void begin_write(const Tensor& target);

// False only if they surely share no memory. It compares addresses, since two storages may wrap one
// NumPy array. An input that may overlap the target is copied first, which gives NumPy's answer.
bool may_overlap(const Tensor& a, const Tensor& b);

// Whether an elementwise loop would read `input` after having written over it.
bool clobbers(const Tensor& target, const Tensor& input);

}  // namespace opsmith
