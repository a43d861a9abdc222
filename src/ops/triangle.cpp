// Triangles and diagonals of matrices.
#include "op/tril.h"
#include "op/triu.h"

namespace opsmith {

TensorSpec tril_shape(const Tensor& self, int64_t) {
  OPSMITH_CHECK(self.dim() >= 2, "expected at least 2 dimensions, got shape ", self.sizes());
  return {self.sizes(), self.dtype()};
}
TensorSpec triu_shape(const Tensor& self, int64_t diagonal) { return tril_shape(self, diagonal); }

}  // namespace opsmith
