#include "ops/padding.h"
#include "op/constant_pad_nd.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

Dims padded_sizes(IntList sizes, IntList pad) {
  OPSMITH_CHECK(pad.size() % 2 == 0 && pad.size() <= 2 * sizes.size(),
                "pad must hold two widths for each of the last dimensions of shape ", sizes,
                ", got ", pad);
  Dims result(sizes);
  for (int64_t i = 0; i < pad.size(); i += 2) {
    int64_t& size = result[sizes.size() - 1 - i / 2];
    size = checked_add(checked_add(size, pad[i]), pad[i + 1]);
    OPSMITH_CHECK(size >= 0, "pad ", pad, " crops more than shape ", sizes, " has");
  }
  return result;
}

}  // namespace

Dims negated(IntList pad) {
  Dims result(pad);
  for (int64_t& width : result) width = -width;
  return result;
}

Tensor constant_pad_nd_composite(const Tensor& self, IntList pad, const Scalar& value) {
  Tensor result = Tensor::allocate(padded_sizes(self.sizes(), pad), self.dtype(), self.device());
  value.check_fits(self.dtype());
  Geometry kept = self.geometry();
  int64_t place = 0;
  for (int64_t i = 0, d = self.dim() - 1; i < pad.size(); i += 2, --d) {
    const int64_t before = std::min<int64_t>(pad[i], 0), after = std::min<int64_t>(pad[i + 1], 0);
    kept.sizes[d] = checked_add(self.size(d) + before, after);
    OPSMITH_CHECK(kept.sizes[d] >= 0, "pad ", pad, " crops more than shape ", self.sizes(), " has");
    kept.offset -= before * self.stride(d);
    place += (pad[i] - before) * result.stride(d);
  }
  if (product(kept.sizes) < result.numel()) transfer(result, value);
  transfer(result.alias({kept.sizes, result.strides(), place}), self.alias(kept));
  return result;
}

}  // namespace opsmith
