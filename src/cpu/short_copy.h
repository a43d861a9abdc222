// A copy that is inlined, for loops over rows so short that a call would cost more than they do.
#pragma once

#include "core/dtype.h"

namespace opsmith {

// The runs must not overlap.
OPSMITH_INLINE void short_copy(void* target, const void* source, int64_t bytes) {
  char* to = static_cast<char*>(target);
  const char* from = static_cast<const char*>(source);
  const auto both_ends = [&](int64_t size) __attribute__((always_inline)) {
    __builtin_memcpy(to, from, size);
    __builtin_memcpy(to + bytes - size, from + bytes - size, size);
  };
  if (bytes < 16) {
    if (bytes >= 8) return both_ends(8);
    if (bytes >= 4) return both_ends(4);
  } else if (bytes <= 64) {
    return bytes <= 32 ? both_ends(16) : both_ends(32);
  }
  asm("" : "+r"(bytes));  // If GCC knows a bound it picks `rep movs`, which is slow to start.
  __builtin_memcpy(to, from, bytes);
}

}  // namespace opsmith
