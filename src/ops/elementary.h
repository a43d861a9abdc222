// Functors of the elementary functions.
#pragma once

#include "ops/math.h"

namespace opsmith::math {

template <class V>
struct Exp {
  OPSMITH_INLINE V operator()(V x) const { return exp(x); }
};

template <class V>
struct Expm1 {
  OPSMITH_INLINE V operator()(V x) const { return expm1(x); }
};

template <class V>
struct Log {
  OPSMITH_INLINE V operator()(V x) const { return log(x); }
};

template <class V>
struct Log1p {
  OPSMITH_INLINE V operator()(V x) const { return log1p(x); }
};

template <class V>
struct Sqrt {
  OPSMITH_INLINE V operator()(V x) const { return sqrt(x); }
};

template <class V>
struct Sin {
  OPSMITH_INLINE V operator()(V x) const { return sin(x); }
};

template <class V>
struct Cos {
  OPSMITH_INLINE V operator()(V x) const { return cos(x); }
};

template <class V>
struct Erf {
  OPSMITH_INLINE V operator()(V x) const { return erf(x); }
};

template <class V>
struct Rsqrt {
  OPSMITH_INLINE V operator()(V x) const { return V(1) / sqrt(x); }
};

}  // namespace opsmith::math
