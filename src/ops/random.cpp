#include "op/_uniform.h"
#include "op/uniform_.h"

namespace opsmith {

void _uniform_check(const Tensor& self, double from, double to, Generator*) {
  if (!self.is_floating()) unsupported(self.dtype());
  OPSMITH_CHECK(from <= to && __builtin_isfinite(to - from),
                "expected a finite range with from <= to, got ", from, " and ", to);
  for (const double bound : {from, to}) Scalar(bound).check_fits(self.dtype());
}

Tensor uniform__composite(const Tensor& self, double from, double to, Generator* generator) {
  return _uniform_(self, from, to, generator);
}

}  // namespace opsmith
