#include "cpu/half_rows.h"

namespace opsmith::OPSMITH_ISA {

#ifdef __F16C__
using Floats = float __attribute__((vector_size(32), aligned(4)));
using Halves = short __attribute__((vector_size(16), aligned(2)));
#endif

void narrow_to_half(Half* to, const float* from, int64_t count) {
  int64_t i = 0;
#ifdef __F16C__
  for (; i + 8 <= count; i += 8)  // Mode 0 rounds to nearest even.
    *reinterpret_cast<Halves*>(to + i) =
        __builtin_ia32_vcvtps2ph256(*reinterpret_cast<const Floats*>(from + i), 0);
#endif
  for (; i < count; ++i) to[i] = from[i];
}

void widen_half(float* to, const Half* from, int64_t count) {
  int64_t i = 0;
#ifdef __F16C__
  for (; i + 8 <= count; i += 8)
    *reinterpret_cast<Floats*>(to + i) =
        __builtin_ia32_vcvtph2ps256(*reinterpret_cast<const Halves*>(from + i));
#endif
  for (; i < count; ++i) to[i] = from[i];
}

void narrow_to_bfloat16(BFloat16* to, const float* from, int64_t count) {
  for (int64_t i = 0; i < count; ++i) to[i] = from[i];
}

}  // namespace opsmith::OPSMITH_ISA
