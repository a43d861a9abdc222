// What the random ops and their kernels agree on.
#pragma once

#include <cstdint>

namespace opsmith {

// What `_draw` draws from, with the meaning of its parameters `a` and `b`.
enum Distribution : int64_t {
  kUniform,      // From a up to b.
  kNormal,       // Mean a, standard deviation b.
  kLogNormal,    // The same, of the logarithm.
  kExponential,  // Mean a.
  kCauchy,       // Median a, scale b.
  kGeometric,    // 1 / log(1 - p) is a, and b is the most that the dtype holds.
  kBernoulli,    // Probability a.
};

}  // namespace opsmith
