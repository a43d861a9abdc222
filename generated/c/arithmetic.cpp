// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/arithmetic.h"

#include "capi/boundary.h"
#include "op/_pow.h"
#include "op/abs.h"
#include "op/add.h"
#include "op/addcdiv.h"
#include "op/addcmul.h"
#include "op/div.h"
#include "op/float_power.h"
#include "op/lerp.h"
#include "op/maximum.h"
#include "op/minimum.h"
#include "op/mul.h"
#include "op/neg.h"
#include "op/positive.h"
#include "op/pow.h"
#include "op/reciprocal.h"
#include "op/rsub.h"
#include "op/sign.h"
#include "op/square.h"
#include "op/sub.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_add_tensor(tensor* out, tensor self, tensor other, at_number alpha) {
  return guard("add", out, [&] { give(out, opsmith::add(borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}
int atg_add_tensor_(tensor* out, tensor self, tensor other, at_number alpha) {
  return guard("add_", out, [&] { give(out, opsmith::add_(borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}
int atg_add_tensor_out(tensor* out, tensor destination, tensor self, tensor other, at_number alpha) {
  return guard("add", out, [&] { give(out, opsmith::add_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}

int atg_sub_tensor(tensor* out, tensor self, tensor other, at_number alpha) {
  return guard("sub", out, [&] { give(out, opsmith::sub(borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}
int atg_sub_tensor_(tensor* out, tensor self, tensor other, at_number alpha) {
  return guard("sub_", out, [&] { give(out, opsmith::sub_(borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}
int atg_sub_tensor_out(tensor* out, tensor destination, tensor self, tensor other, at_number alpha) {
  return guard("sub", out, [&] { give(out, opsmith::sub_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}

int atg_rsub_tensor(tensor* out, tensor self, tensor other, at_number alpha) {
  return guard("rsub", out, [&] { give(out, opsmith::rsub(borrow(self, "self"), borrow(other, "other"), scalar_from(alpha))); });
}

int atg_mul_tensor(tensor* out, tensor self, tensor other) {
  return guard("mul", out, [&] { give(out, opsmith::mul(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_mul_tensor_(tensor* out, tensor self, tensor other) {
  return guard("mul_", out, [&] { give(out, opsmith::mul_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_mul_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("mul", out, [&] { give(out, opsmith::mul_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_div_tensor(tensor* out, tensor self, tensor other) {
  return guard("div", out, [&] { give(out, opsmith::div(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_div_tensor_(tensor* out, tensor self, tensor other) {
  return guard("div_", out, [&] { give(out, opsmith::div_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_div_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("div", out, [&] { give(out, opsmith::div_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_div_tensor_mode(tensor* out, tensor self, tensor other, const char* rounding_mode) {
  return guard("div", out, [&] { give(out, opsmith::div(borrow(self, "self"), borrow(other, "other"), optional_text(rounding_mode))); });
}
int atg_div_tensor_mode_(tensor* out, tensor self, tensor other, const char* rounding_mode) {
  return guard("div_", out, [&] { give(out, opsmith::div_(borrow(self, "self"), borrow(other, "other"), optional_text(rounding_mode))); });
}
int atg_div_tensor_mode_out(tensor* out, tensor destination, tensor self, tensor other, const char* rounding_mode) {
  return guard("div", out, [&] { give(out, opsmith::div_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), optional_text(rounding_mode))); });
}

int atg_addcmul(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcmul", out, [&] { give(out, opsmith::addcmul(borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}
int atg_addcmul_(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcmul_", out, [&] { give(out, opsmith::addcmul_(borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}
int atg_addcmul_out(tensor* out, tensor destination, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcmul", out, [&] { give(out, opsmith::addcmul_out(borrow(destination, "out"), borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}

int atg_addcdiv(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcdiv", out, [&] { give(out, opsmith::addcdiv(borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}
int atg_addcdiv_(tensor* out, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcdiv_", out, [&] { give(out, opsmith::addcdiv_(borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}
int atg_addcdiv_out(tensor* out, tensor destination, tensor self, tensor tensor1, tensor tensor2, at_number value) {
  return guard("addcdiv", out, [&] { give(out, opsmith::addcdiv_out(borrow(destination, "out"), borrow(self, "self"), borrow(tensor1, "tensor1"), borrow(tensor2, "tensor2"), scalar_from(value))); });
}

int atg_lerp_tensor(tensor* out, tensor self, tensor end, tensor weight) {
  return guard("lerp", out, [&] { give(out, opsmith::lerp(borrow(self, "self"), borrow(end, "end"), borrow(weight, "weight"))); });
}
int atg_lerp_tensor_(tensor* out, tensor self, tensor end, tensor weight) {
  return guard("lerp_", out, [&] { give(out, opsmith::lerp_(borrow(self, "self"), borrow(end, "end"), borrow(weight, "weight"))); });
}
int atg_lerp_tensor_out(tensor* out, tensor destination, tensor self, tensor end, tensor weight) {
  return guard("lerp", out, [&] { give(out, opsmith::lerp_out(borrow(destination, "out"), borrow(self, "self"), borrow(end, "end"), borrow(weight, "weight"))); });
}

int atg_positive(tensor* out, tensor self) {
  return guard("positive", out, [&] { give(out, opsmith::positive(borrow(self, "self"))); });
}

int atg_neg(tensor* out, tensor self) {
  return guard("neg", out, [&] { give(out, opsmith::neg(borrow(self, "self"))); });
}
int atg_neg_(tensor* out, tensor self) {
  return guard("neg_", out, [&] { give(out, opsmith::neg_(borrow(self, "self"))); });
}
int atg_neg_out(tensor* out, tensor destination, tensor self) {
  return guard("neg", out, [&] { give(out, opsmith::neg_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_abs(tensor* out, tensor self) {
  return guard("abs", out, [&] { give(out, opsmith::abs(borrow(self, "self"))); });
}
int atg_abs_(tensor* out, tensor self) {
  return guard("abs_", out, [&] { give(out, opsmith::abs_(borrow(self, "self"))); });
}
int atg_abs_out(tensor* out, tensor destination, tensor self) {
  return guard("abs", out, [&] { give(out, opsmith::abs_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_sign(tensor* out, tensor self) {
  return guard("sign", out, [&] { give(out, opsmith::sign(borrow(self, "self"))); });
}
int atg_sign_(tensor* out, tensor self) {
  return guard("sign_", out, [&] { give(out, opsmith::sign_(borrow(self, "self"))); });
}
int atg_sign_out(tensor* out, tensor destination, tensor self) {
  return guard("sign", out, [&] { give(out, opsmith::sign_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_reciprocal(tensor* out, tensor self) {
  return guard("reciprocal", out, [&] { give(out, opsmith::reciprocal(borrow(self, "self"))); });
}
int atg_reciprocal_(tensor* out, tensor self) {
  return guard("reciprocal_", out, [&] { give(out, opsmith::reciprocal_(borrow(self, "self"))); });
}
int atg_reciprocal_out(tensor* out, tensor destination, tensor self) {
  return guard("reciprocal", out, [&] { give(out, opsmith::reciprocal_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_pow_tensor_tensor(tensor* out, tensor self, tensor exponent) {
  return guard("pow", out, [&] { give(out, opsmith::pow(borrow(self, "self"), borrow(exponent, "exponent"))); });
}
int atg_pow_tensor_tensor_(tensor* out, tensor self, tensor exponent) {
  return guard("pow_", out, [&] { give(out, opsmith::pow_(borrow(self, "self"), borrow(exponent, "exponent"))); });
}
int atg_pow_tensor_tensor_out(tensor* out, tensor destination, tensor self, tensor exponent) {
  return guard("pow", out, [&] { give(out, opsmith::pow_out(borrow(destination, "out"), borrow(self, "self"), borrow(exponent, "exponent"))); });
}

int atg__pow(tensor* out, tensor self, tensor exponent) {
  return guard("_pow", out, [&] { give(out, opsmith::_pow(borrow(self, "self"), borrow(exponent, "exponent"))); });
}

int atg_float_power_tensor_tensor(tensor* out, tensor self, tensor exponent) {
  return guard("float_power", out, [&] { give(out, opsmith::float_power(borrow(self, "self"), borrow(exponent, "exponent"))); });
}
int atg_float_power_tensor_tensor_(tensor* out, tensor self, tensor exponent) {
  return guard("float_power_", out, [&] { give(out, opsmith::float_power_(borrow(self, "self"), borrow(exponent, "exponent"))); });
}
int atg_float_power_tensor_tensor_out(tensor* out, tensor destination, tensor self, tensor exponent) {
  return guard("float_power", out, [&] { give(out, opsmith::float_power_out(borrow(destination, "out"), borrow(self, "self"), borrow(exponent, "exponent"))); });
}

int atg_square(tensor* out, tensor self) {
  return guard("square", out, [&] { give(out, opsmith::square(borrow(self, "self"))); });
}
int atg_square_(tensor* out, tensor self) {
  return guard("square_", out, [&] { give(out, opsmith::square_(borrow(self, "self"))); });
}
int atg_square_out(tensor* out, tensor destination, tensor self) {
  return guard("square", out, [&] { give(out, opsmith::square_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_maximum(tensor* out, tensor self, tensor other) {
  return guard("maximum", out, [&] { give(out, opsmith::maximum(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_maximum_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("maximum", out, [&] { give(out, opsmith::maximum_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_minimum(tensor* out, tensor self, tensor other) {
  return guard("minimum", out, [&] { give(out, opsmith::minimum(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_minimum_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("minimum", out, [&] { give(out, opsmith::minimum_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}
