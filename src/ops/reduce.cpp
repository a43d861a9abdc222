#include "ops/reduce.h"

#include "ops/transfer.h"

namespace opsmith {

void check_has_elements(IntList sizes, uint64_t mask) {
  for (int64_t d = 0; d < sizes.size(); ++d) {
    if (sizes[d] > 0 || !(mask >> d & 1)) continue;
    OPSMITH_CHECK(~mask, "cannot reduce an empty tensor of shape ", sizes,
                  "; specify a dim of non-zero size");
    OPSMITH_FAIL(Index, "expected reduction dim ", d, " to have non-zero size, got shape ", sizes);
  }
}

Tensor reduce(const ReductionOp& op, const Tensor& self, OptionalIntList dims, bool keepdim,
              std::optional<DType> dtype) {
  const bool literal = op.domain == Domain::Logical && dims.has_value();
  const uint64_t mask = literal ? dim_mask(dims, self.dim()) : reduced_mask(dims, self.dim());
  if (!op.has_identity) check_has_elements(self.sizes(), mask);
  const DType common = admit(
      op.domain,
      dtype.value_or(op.widens_integers && !self.is_floating() ? DType::Int64 : self.dtype()));
  // PyTorch's `all` and `any` keep uint8.
  const bool keeps_bytes = op.domain == Domain::Logical && self.dtype() == DType::UInt8;
  Tensor out = Tensor::allocate(reduced_sizes(self.sizes(), mask, keepdim),
                                keeps_bytes ? DType::UInt8 : common, self.device());
  if (auto* kernel = op.kernels.on(self.device()); kernel && out.numel() > 0) {
    // A sum of bools, counted in bytes, would wrap to false.
    const bool counts = op.widens_integers && common == DType::Bool;
    const Compute compute = counts ? kInt64 : compute_for(op.domain, common);
    if (dtype && common != self.dtype() && common != dtype_of(compute)) {
      kernel({op, out, packed_copy(self, common), mask, compute});
    } else {
      kernel({op, out, self, mask, compute});
    }
  }
  return out;
}

}  // namespace opsmith
