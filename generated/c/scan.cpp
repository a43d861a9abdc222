// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/scan.h"

#include "capi/boundary.h"
#include "op/_cumprod.h"
#include "op/_cumsum.h"
#include "op/_recurrence.h"
#include "op/_running_extreme.h"
#include "op/cummax.h"
#include "op/cummin.h"
#include "op/cumprod.h"
#include "op/cumsum.h"
#include "op/cumulative_trapezoid.h"
#include "op/diff.h"
#include "op/logcumsumexp.h"
#include "op/trapezoid.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_cumsum(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("cumsum", out, [&] { give(out, opsmith::cumsum(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_cumsum_(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("cumsum_", out, [&] { give(out, opsmith::cumsum_(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_cumsum_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype) {
  return guard("cumsum", out, [&] { give(out, opsmith::cumsum_out(borrow(destination, "out"), borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}

int atg_cumprod(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("cumprod", out, [&] { give(out, opsmith::cumprod(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_cumprod_(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("cumprod_", out, [&] { give(out, opsmith::cumprod_(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_cumprod_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype) {
  return guard("cumprod", out, [&] { give(out, opsmith::cumprod_out(borrow(destination, "out"), borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}

int atg_logcumsumexp(tensor* out, tensor self, int64_t dim) {
  return guard("logcumsumexp", out, [&] { give(out, opsmith::logcumsumexp(borrow(self, "self"), dim)); });
}
int atg_logcumsumexp_out(tensor* out, tensor destination, tensor self, int64_t dim) {
  return guard("logcumsumexp", out, [&] { give(out, opsmith::logcumsumexp_out(borrow(destination, "out"), borrow(self, "self"), dim)); });
}

int atg__cumsum(tensor* out, tensor self, int64_t dim, int reverse) {
  return guard("_cumsum", out, [&] { give(out, opsmith::_cumsum(borrow(self, "self"), dim, reverse != 0)); });
}

int atg__cumprod(tensor* out, tensor self, int64_t dim, int reverse) {
  return guard("_cumprod", out, [&] { give(out, opsmith::_cumprod(borrow(self, "self"), dim, reverse != 0)); });
}

int atg__recurrence(tensor* out, tensor self, tensor factors, int64_t dim, int reverse) {
  return guard("_recurrence", out, [&] { give(out, opsmith::_recurrence(borrow(self, "self"), borrow(factors, "factors"), dim, reverse != 0)); });
}

int atg_cummax(tensor* out, tensor self, int64_t dim) {
  return guard("cummax", out, [&] { give(out, opsmith::cummax(borrow(self, "self"), dim)); });
}
int atg_cummax_out(tensor* out, const tensor* destination, tensor self, int64_t dim) {
  return guard("cummax", out, [&] { give(out, opsmith::cummax_out(borrow_all<2>(destination), borrow(self, "self"), dim)); });
}

int atg_cummin(tensor* out, tensor self, int64_t dim) {
  return guard("cummin", out, [&] { give(out, opsmith::cummin(borrow(self, "self"), dim)); });
}
int atg_cummin_out(tensor* out, const tensor* destination, tensor self, int64_t dim) {
  return guard("cummin", out, [&] { give(out, opsmith::cummin_out(borrow_all<2>(destination), borrow(self, "self"), dim)); });
}

int atg__running_extreme(tensor* out, tensor self, int64_t dim, int largest) {
  return guard("_running_extreme", out, [&] { give(out, opsmith::_running_extreme(borrow(self, "self"), dim, largest != 0)); });
}

int atg_diff(tensor* out, tensor self, int64_t n, int64_t dim, tensor prepend, tensor append) {
  return guard("diff", out, [&] { give(out, opsmith::diff(borrow(self, "self"), n, dim, borrow_optional(prepend), borrow_optional(append))); });
}
int atg_diff_out(tensor* out, tensor destination, tensor self, int64_t n, int64_t dim, tensor prepend, tensor append) {
  return guard("diff", out, [&] { give(out, opsmith::diff_out(borrow(destination, "out"), borrow(self, "self"), n, dim, borrow_optional(prepend), borrow_optional(append))); });
}

int atg_trapezoid_x(tensor* out, tensor y, tensor x, int64_t dim) {
  return guard("trapezoid", out, [&] { give(out, opsmith::trapezoid(borrow(y, "y"), borrow(x, "x"), dim)); });
}

int atg_trapezoid_dx(tensor* out, tensor y, at_number dx, int64_t dim) {
  return guard("trapezoid", out, [&] { give(out, opsmith::trapezoid(borrow(y, "y"), scalar_from(dx), dim)); });
}

int atg_cumulative_trapezoid_x(tensor* out, tensor y, tensor x, int64_t dim) {
  return guard("cumulative_trapezoid", out, [&] { give(out, opsmith::cumulative_trapezoid(borrow(y, "y"), borrow(x, "x"), dim)); });
}

int atg_cumulative_trapezoid_dx(tensor* out, tensor y, at_number dx, int64_t dim) {
  return guard("cumulative_trapezoid", out, [&] { give(out, opsmith::cumulative_trapezoid(borrow(y, "y"), scalar_from(dx), dim)); });
}
