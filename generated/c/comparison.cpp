// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/comparison.h"

#include "capi/boundary.h"
#include "op/_isclose.h"
#include "op/allclose.h"
#include "op/eq.h"
#include "op/equal.h"
#include "op/ge.h"
#include "op/gt.h"
#include "op/isclose.h"
#include "op/isfinite.h"
#include "op/isinf.h"
#include "op/isnan.h"
#include "op/isneginf.h"
#include "op/isposinf.h"
#include "op/le.h"
#include "op/lt.h"
#include "op/masked_fill.h"
#include "op/ne.h"
#include "op/where.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_eq_tensor(tensor* out, tensor self, tensor other) {
  return guard("eq", out, [&] { give(out, opsmith::eq(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_eq_tensor_(tensor* out, tensor self, tensor other) {
  return guard("eq_", out, [&] { give(out, opsmith::eq_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_eq_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("eq", out, [&] { give(out, opsmith::eq_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_ne_tensor(tensor* out, tensor self, tensor other) {
  return guard("ne", out, [&] { give(out, opsmith::ne(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ne_tensor_(tensor* out, tensor self, tensor other) {
  return guard("ne_", out, [&] { give(out, opsmith::ne_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ne_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("ne", out, [&] { give(out, opsmith::ne_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_lt_tensor(tensor* out, tensor self, tensor other) {
  return guard("lt", out, [&] { give(out, opsmith::lt(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_lt_tensor_(tensor* out, tensor self, tensor other) {
  return guard("lt_", out, [&] { give(out, opsmith::lt_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_lt_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("lt", out, [&] { give(out, opsmith::lt_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_le_tensor(tensor* out, tensor self, tensor other) {
  return guard("le", out, [&] { give(out, opsmith::le(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_le_tensor_(tensor* out, tensor self, tensor other) {
  return guard("le_", out, [&] { give(out, opsmith::le_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_le_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("le", out, [&] { give(out, opsmith::le_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_gt_tensor(tensor* out, tensor self, tensor other) {
  return guard("gt", out, [&] { give(out, opsmith::gt(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_gt_tensor_(tensor* out, tensor self, tensor other) {
  return guard("gt_", out, [&] { give(out, opsmith::gt_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_gt_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("gt", out, [&] { give(out, opsmith::gt_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_ge_tensor(tensor* out, tensor self, tensor other) {
  return guard("ge", out, [&] { give(out, opsmith::ge(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ge_tensor_(tensor* out, tensor self, tensor other) {
  return guard("ge_", out, [&] { give(out, opsmith::ge_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ge_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("ge", out, [&] { give(out, opsmith::ge_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_isnan(tensor* out, tensor self) {
  return guard("isnan", out, [&] { give(out, opsmith::isnan(borrow(self, "self"))); });
}

int atg_isinf(tensor* out, tensor self) {
  return guard("isinf", out, [&] { give(out, opsmith::isinf(borrow(self, "self"))); });
}

int atg_isposinf(tensor* out, tensor self) {
  return guard("isposinf", out, [&] { give(out, opsmith::isposinf(borrow(self, "self"))); });
}
int atg_isposinf_out(tensor* out, tensor destination, tensor self) {
  return guard("isposinf", out, [&] { give(out, opsmith::isposinf_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_isneginf(tensor* out, tensor self) {
  return guard("isneginf", out, [&] { give(out, opsmith::isneginf(borrow(self, "self"))); });
}
int atg_isneginf_out(tensor* out, tensor destination, tensor self) {
  return guard("isneginf", out, [&] { give(out, opsmith::isneginf_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_isfinite(tensor* out, tensor self) {
  return guard("isfinite", out, [&] { give(out, opsmith::isfinite(borrow(self, "self"))); });
}

int atg_isclose(tensor* out, tensor self, tensor other, double rtol, double atol, int equal_nan) {
  return guard("isclose", out, [&] { give(out, opsmith::isclose(borrow(self, "self"), borrow(other, "other"), rtol, atol, equal_nan != 0)); });
}

int atg__isclose(tensor* out, tensor self, tensor other, double rtol, double atol, int equal_nan) {
  return guard("_isclose", out, [&] { give(out, opsmith::_isclose(borrow(self, "self"), borrow(other, "other"), rtol, atol, equal_nan != 0)); });
}

int atg_allclose(int* out, tensor self, tensor other, double rtol, double atol, int equal_nan) {
  return guard("allclose", out, [&] { give(out, opsmith::allclose(borrow(self, "self"), borrow(other, "other"), rtol, atol, equal_nan != 0)); });
}

int atg_equal(int* out, tensor self, tensor other) {
  return guard("equal", out, [&] { give(out, opsmith::equal(borrow(self, "self"), borrow(other, "other"))); });
}

int atg_where_self(tensor* out, tensor condition, tensor self, tensor other) {
  return guard("where", out, [&] { give(out, opsmith::where(borrow(condition, "condition"), borrow(self, "self"), borrow(other, "other"))); });
}
int atg_where_self_out(tensor* out, tensor destination, tensor condition, tensor self, tensor other) {
  return guard("where", out, [&] { give(out, opsmith::where_out(borrow(destination, "out"), borrow(condition, "condition"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_where(tensor** out, int64_t* out_len, tensor condition) {
  return guard("where", out, [&] { give(out, out_len, opsmith::where(borrow(condition, "condition"))); });
}

int atg_masked_fill_tensor(tensor* out, tensor self, tensor mask, tensor value) {
  return guard("masked_fill", out, [&] { give(out, opsmith::masked_fill(borrow(self, "self"), borrow(mask, "mask"), borrow(value, "value"))); });
}
int atg_masked_fill_tensor_(tensor* out, tensor self, tensor mask, tensor value) {
  return guard("masked_fill_", out, [&] { give(out, opsmith::masked_fill_(borrow(self, "self"), borrow(mask, "mask"), borrow(value, "value"))); });
}
