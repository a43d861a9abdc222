#include "ops/operators.h"

#include "op/_to_copy.h"
#include "op/add.h"
#include "op/bitwise_and.h"
#include "op/bitwise_not.h"
#include "op/bitwise_or.h"
#include "op/div.h"
#include "op/eq.h"
#include "op/ge.h"
#include "op/gt.h"
#include "op/le.h"
#include "op/lt.h"
#include "op/mul.h"
#include "op/ne.h"
#include "op/neg.h"
#include "op/sub.h"

namespace opsmith {

Tensor operator+(const Operand& a, const Operand& b) { return add(a, b, 1); }
Tensor operator-(const Operand& a, const Operand& b) { return sub(a, b, 1); }
Tensor operator*(const Operand& a, const Operand& b) { return mul(a, b); }
Tensor operator/(const Operand& a, const Operand& b) { return div(a, b); }
Tensor operator==(const Tensor& a, const Operand& b) { return eq(a, b); }
Tensor operator!=(const Tensor& a, const Operand& b) { return ne(a, b); }
Tensor operator<(const Tensor& a, const Operand& b) { return lt(a, b); }
Tensor operator<=(const Tensor& a, const Operand& b) { return le(a, b); }
Tensor operator>(const Tensor& a, const Operand& b) { return gt(a, b); }
Tensor operator>=(const Tensor& a, const Operand& b) { return ge(a, b); }
Tensor operator&(const Tensor& a, const Tensor& b) { return bitwise_and(a, b); }
Tensor operator|(const Tensor& a, const Tensor& b) { return bitwise_or(a, b); }
Tensor operator-(const Tensor& a) { return neg(a); }
Tensor operator~(const Tensor& a) { return bitwise_not(a); }

Tensor cast(const Tensor& tensor, DType dtype) {
  return !tensor.defined() || tensor.dtype() == dtype ? tensor : _to_copy(tensor, {dtype});
}

Tensor widen(const Tensor& tensor) {
  return tensor.defined() ? cast(tensor, widened(tensor.dtype())) : tensor;
}

Tensor scaled(const Tensor& tensor, const Scalar& factor) {
  return !tensor.defined() || factor.to_double() == 1 ? tensor : mul(tensor, factor);
}

}  // namespace opsmith
