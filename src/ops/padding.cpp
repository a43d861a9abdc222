#include "ops/padding.h"
#include "op/_pad.h"
#include "op/_pad_backward.h"
#include "op/constant_pad_nd.h"
#include "op/narrow.h"
#include "op/pad.h"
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

// Every element of the result must have one of the input to copy.
void check_sources(IntList sizes, IntList pad, int64_t mode) {
  OPSMITH_CHECK(mode >= kReflect && mode <= kCircular, "unknown mode ", mode);
  OPSMITH_CHECK(!pad.empty() && pad.size() <= 6, "expected 2, 4 or 6 widths, got ", pad);
  for (int64_t i = 0; i < pad.size(); ++i) {
    const int64_t size = sizes[sizes.size() - 1 - i / 2];
    checked_add(size, checked_mul(pad[i], -2));  // So that the kernels' indices cannot overflow.
    OPSMITH_CHECK(size > 0 || (mode == kCircular && pad[i] == 0),
                  "cannot pad an empty dimension of shape ", sizes);
    OPSMITH_CHECK(mode != kReflect || pad[i] < size, "to reflect, pad ", pad,
                  " must be less than the padded sizes of shape ", sizes);
    OPSMITH_CHECK(mode != kCircular || pad[i] <= size, "pad ", pad, " wraps around shape ", sizes,
                  " more than once");
    OPSMITH_CHECK(mode != kCircular || pad[i] >= 0, "negative width in ", pad);
  }
}

// What is cropped takes no part in the wrapping.
Tensor pad_circularly(const Tensor& self, IntList pad) {
  Tensor kept = self;
  Dims widths(pad);
  for (int64_t i = 0; i < pad.size(); ++i) {
    if (pad[i] >= 0) continue;
    const int64_t dim = -1 - i / 2, length = kept.size(dim) + pad[i];
    OPSMITH_CHECK(length >= 0, "pad ", pad, " crops more than shape ", self.sizes(), " has");
    kept = narrow(kept, dim, i % 2 ? 0 : -pad[i], length);
    widths[i] = 0;
  }
  return _pad(kept, widths, kCircular);
}

}  // namespace

Dims negated(IntList widths) {
  Dims result(widths);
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

Tensor pad_composite(const Tensor& self, IntList pad, std::string_view mode,
                     std::optional<double> value) {
  if (mode == "constant") return constant_pad_nd(self, pad, value.value_or(0));
  const Dims sizes = padded_sizes(self.sizes(), pad);
  OPSMITH_CHECK(value.value_or(0) == 0, "mode '", mode, "' takes no value, got ", *value);
  OPSMITH_CHECK_AS(NotImplemented, mode == "reflect" || mode == "replicate" || mode == "circular",
                   "mode must be 'constant', 'reflect', 'replicate' or 'circular', got '", mode,
                   "'");
  const int64_t count = pad.size() / 2, leading = self.dim() - count;
  OPSMITH_CHECK_AS(NotImplemented, count >= 1 && count <= 3 && (leading == 1 || leading == 2),
                   "mode '", mode, "' pads 1 to 3 dimensions that follow 1 or 2 others, got pad ",
                   pad, " for shape ", self.sizes());
  if (mode == "circular") return pad_circularly(self, pad);
  OPSMITH_CHECK(checked_numel(IntList(sizes).from(leading - 1)) > 0,
                "only the batch may be empty, but shape ", self.sizes(), " with pad ", pad,
                " gives ", sizes);
  return _pad(self, pad, mode == "reflect" ? kReflect : kReplicate);
}

TensorSpec _pad_shape(const Tensor& self, IntList pad, int64_t mode) {
  Dims sizes = padded_sizes(self.sizes(), pad);
  check_sources(self.sizes(), pad, mode);
  return {std::move(sizes), self.dtype()};
}

TensorSpec _pad_backward_shape(const Tensor& grad_output, IntList pad, int64_t mode) {
  Dims sizes = padded_sizes(grad_output.sizes(), negated(pad));
  check_sources(sizes, pad, mode);
  return {std::move(sizes), grad_output.dtype()};
}

}  // namespace opsmith
