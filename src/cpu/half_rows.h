// Contiguous rows between float32 and the half types, which every op on those goes through.
#pragma once

#include "core/half.h"
#include "core/isa.h"

namespace opsmith {

OPSMITH_PER_ISA(void narrow_to_half(Half* to, const float* from, int64_t count))
OPSMITH_PER_ISA(void widen_half(float* to, const Half* from, int64_t count))
OPSMITH_PER_ISA(void narrow_to_bfloat16(BFloat16* to, const float* from, int64_t count))

}  // namespace opsmith
