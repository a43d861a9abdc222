// C++ operators and casts for composites and gradients. They are out of line so that this header,
// which most files include, does not change with the schema.
#pragma once

#include "core/tensor.h"

namespace opsmith {

Tensor operator+(const Operand& a, const Operand& b);
Tensor operator-(const Operand& a, const Operand& b);
Tensor operator*(const Operand& a, const Operand& b);
Tensor operator/(const Operand& a, const Operand& b);
Tensor operator==(const Tensor& a, const Operand& b);
Tensor operator!=(const Tensor& a, const Operand& b);
Tensor operator<(const Tensor& a, const Operand& b);
Tensor operator<=(const Tensor& a, const Operand& b);
Tensor operator>(const Tensor& a, const Operand& b);
Tensor operator>=(const Tensor& a, const Operand& b);
Tensor operator&(const Tensor& a, const Tensor& b);
Tensor operator|(const Tensor& a, const Tensor& b);
Tensor operator-(const Tensor& a);
Tensor operator~(const Tensor& a);

// These return the tensor itself when there is nothing to do, and pass an undefined one through.
Tensor cast(const Tensor& tensor, DType dtype);
// Float32 in place of a half type, so that a composite rounds once, at its end.
Tensor widen(const Tensor& tensor);
Tensor scaled(const Tensor& tensor, const Scalar& factor);

}  // namespace opsmith
