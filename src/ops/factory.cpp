#include "op/_progression.h"
#include "op/arange.h"
#include "op/empty.h"
#include "op/empty_like.h"
#include "op/empty_strided.h"
#include "op/eye.h"
#include "op/full.h"
#include "op/full_like.h"
#include "op/linspace.h"
#include "op/logspace.h"
#include "op/new_empty.h"
#include "op/new_empty_strided.h"
#include "op/new_full.h"
#include "op/new_ones.h"
#include "op/new_zeros.h"
#include "op/ones.h"
#include "op/ones_like.h"
#include "op/scalar_tensor.h"
#include "op/zeros.h"
#include "op/zeros_like.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

Tensor filled(Tensor tensor, const Scalar& value) {
  transfer(tensor, value);
  return tensor;
}

Options inherited(const Options& options, const Tensor& from) {
  return {options.dtype.value_or(from.dtype()), options.device.value_or(from.device())};
}

}  // namespace

Tensor empty_composite(IntList size, const Options& options,
                       std::optional<MemoryFormat> memory_format) {
  Tensor result = Tensor::allocate(size, options.dtype.value_or(default_dtype()),
                                   options.device.value_or(Device()));
  if (memory_format) result.impl()->set_geometry({size, strides_like(result, *memory_format)});
  return result;
}

Tensor full_composite(IntList size, const Scalar& fill_value, const Options& options) {
  const DType dtype = options.dtype.value_or(fill_value.tensor_dtype());
  fill_value.check_fits(dtype);
  return filled(empty_composite(size, {dtype, options.device}, {}), fill_value);
}

Tensor zeros_composite(IntList size, const Options& options) {
  return filled(empty_composite(size, options, {}), 0);
}
Tensor ones_composite(IntList size, const Options& options) {
  return filled(empty_composite(size, options, {}), 1);
}

Tensor empty_like_composite(const Tensor& self, const Options& options,
                            std::optional<MemoryFormat> memory_format) {
  const DType dtype = options.dtype.value_or(self.dtype());
  const Device device = options.device.value_or(self.device());
  if (self.is_contiguous() && memory_format <= MemoryFormat::Preserve)
    return Tensor::allocate(self.sizes(), dtype, device);
  return Tensor::allocate(self.sizes(),
                          strides_like(self, memory_format.value_or(MemoryFormat::Preserve)), dtype,
                          device);
}

Tensor full_like_composite(const Tensor& self, const Scalar& fill_value, const Options& options,
                           std::optional<MemoryFormat> memory_format) {
  fill_value.check_fits(options.dtype.value_or(self.dtype()));
  return filled(empty_like_composite(self, options, memory_format), fill_value);
}

Tensor zeros_like_composite(const Tensor& self, const Options& options,
                            std::optional<MemoryFormat> memory_format) {
  return filled(empty_like_composite(self, options, memory_format), 0);
}

Tensor ones_like_composite(const Tensor& self, const Options& options,
                           std::optional<MemoryFormat> memory_format) {
  return filled(empty_like_composite(self, options, memory_format), 1);
}

Tensor arange_composite(const Scalar& end, const Options& options) {
  return arange(0, end, 1, options);
}

Tensor arange_composite(const Scalar& start, const Scalar& end, const Scalar& step,
                        const Options& options) {
  const bool floating = start.is_floating() || end.is_floating() || step.is_floating();
  const DType dtype = options.dtype.value_or(floating ? default_dtype() : DType::Int64);
  if (dtype == DType::Bool) unsupported(dtype);
  const double span = end.to_double() - start.to_double();
  OPSMITH_CHECK(step.to_double() != 0, "step must not be zero");
  OPSMITH_CHECK(span / step.to_double() >= 0 && span / step.to_double() < 0x1p62, "cannot go from ",
                start, " to ", end, " in steps of ", step);
  if (floating && dtype == DType::Int64) {  // PyTorch truncates the bounds for this dtype alone.
    for (const Scalar& number : {start, end, step}) number.check_fits(dtype);
    return arange(start.to_int(), end.to_int(), step.to_int(), {dtype, options.device});
  }
  if (floating)
    return _progression(__builtin_ceil(span / step.to_double()), start, step,
                        {dtype, options.device});
  // Exact, where a double would round the bounds.
  const __int128 distance = static_cast<__int128>(end.to_int()) - start.to_int();
  return _progression((distance + step.to_int() - (step.to_int() > 0 ? 1 : -1)) / step.to_int(),
                      start, step, {dtype, options.device});
}

TensorSpec _progression_shape(int64_t length, const Scalar& start, const Scalar& step,
                              const Options& options) {
  return {{length},
          options.dtype.value_or(start.is_floating() || step.is_floating() ? default_dtype()
                                                                           : DType::Int64)};
}

Tensor eye_composite(int64_t n, const Options& options) { return eye_composite(n, n, options); }

Tensor eye_composite(int64_t n, int64_t m, const Options& options) {
  Tensor result = zeros_composite({n, m}, options);
  transfer(result.alias({{std::min(n, m)}, {m + 1}}), 1);
  return result;
}

TensorSpec linspace_shape(const Scalar& start, const Scalar& end, int64_t steps,
                          const Options& options) {
  OPSMITH_CHECK(steps >= 0, "steps must not be negative, got ", steps);
  const DType dtype = options.dtype.value_or(default_dtype());
  if (dtype == DType::Bool && steps > 1) unsupported(dtype);
  if (steps > 0) start.check_fits(dtype);
  if (steps > 1) end.check_fits(dtype);
  return {{steps}, dtype};
}

TensorSpec logspace_shape(const Scalar& start, const Scalar& end, int64_t steps, double,
                          const Options& options) {
  return linspace_shape(start, end, steps, options);
}

Tensor scalar_tensor_composite(const Scalar& s, const Options& options) {
  return full_composite({}, s, {options.dtype.value_or(default_dtype()), options.device});
}

Tensor empty_strided_composite(IntList size, IntList stride, const Options& options) {
  return Tensor::allocate(size, stride, options.dtype.value_or(default_dtype()),
                          options.device.value_or(Device()));
}

Tensor new_empty_composite(const Tensor& self, IntList size, const Options& options) {
  return empty_composite(size, inherited(options, self), {});
}
Tensor new_empty_strided_composite(const Tensor& self, IntList size, IntList stride,
                                   const Options& options) {
  return empty_strided_composite(size, stride, inherited(options, self));
}
Tensor new_full_composite(const Tensor& self, IntList size, const Scalar& fill_value,
                          const Options& options) {
  return full_composite(size, fill_value, inherited(options, self));
}
Tensor new_zeros_composite(const Tensor& self, IntList size, const Options& options) {
  return zeros_composite(size, inherited(options, self));
}
Tensor new_ones_composite(const Tensor& self, IntList size, const Options& options) {
  return ones_composite(size, inherited(options, self));
}

}  // namespace opsmith
