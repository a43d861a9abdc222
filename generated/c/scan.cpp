// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/scan.h"

#include "capi/boundary.h"
#include "op/_cumprod.h"
#include "op/_cumsum.h"
#include "op/_recurrence.h"
#include "op/cumprod.h"
#include "op/cumsum.h"
#include "op/logcumsumexp.h"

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
