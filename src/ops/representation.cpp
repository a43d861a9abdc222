#include "op/_nextafter.h"
#include "op/frexp.h"
#include "op/nextafter.h"
#include "ops/math.h"
#include "ops/operators.h"

namespace opsmith {
namespace {

// The same memory as another dtype of the same size.
Tensor reinterpreted(const Tensor& tensor, DType dtype) {
  return Tensor::over(tensor.impl()->storage, tensor.geometry(), dtype, tensor.device());
}

int64_t bits_of(const Scalar& value, DType dtype, DType integer) {
  int64_t element;
  value.store(&element, dtype);
  return Scalar::load(&element, integer).to_int();
}

}  // namespace

TensorSpecs<2> frexp_shape(const Tensor& self) {
  OPSMITH_CHECK(self.is_floating(), "expected a floating dtype, got ", self.dtype());
  return {{{self.sizes(), self.dtype()}, {self.sizes(), DType::Int32}}};
}

Tensor nextafter_composite(const Tensor& self, const Tensor& other) {
  const DType dtype = result_type({self, other});
  if (!is_floating(dtype)) unsupported(dtype);
  const DType integer = is_half(dtype)            ? DType::Int16
                        : dtype == DType::Float32 ? DType::Int32
                                                  : DType::Int64;
  const Tensor bits = _nextafter(
      reinterpreted(cast(self, dtype), integer), reinterpreted(cast(other, dtype), integer),
      bits_of(-0.0, dtype, integer), bits_of(math::kInfinity, dtype, integer));
  return reinterpreted(bits, dtype);
}

}  // namespace opsmith
