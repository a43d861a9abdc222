// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/indexing.h"

#include "capi/boundary.h"
#include "op/_index.h"
#include "op/_index_put.h"
#include "op/index.h"
#include "op/index_put.h"
#include "op/index_put_.h"
#include "op/nonzero.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_index_tensor(tensor* out, tensor self, const tensor* indices, int64_t indices_len) {
  return guard("index", out, [&] { give(out, opsmith::index(borrow(self, "self"), borrow_optional_list(indices, indices_len))); });
}

int atg__index(tensor* out, tensor self, const tensor* indices, int64_t indices_len) {
  return guard("_index", out, [&] { give(out, opsmith::_index(borrow(self, "self"), borrow_optional_list(indices, indices_len))); });
}

int atg_index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("index_put", out, [&] { give(out, opsmith::index_put(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg_index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("index_put_", out, [&] { give(out, opsmith::index_put_(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg__index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("_index_put", out, [&] { give(out, opsmith::_index_put(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}
int atg__index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("_index_put_", out, [&] { give(out, opsmith::_index_put_(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg_nonzero(tensor* out, tensor self) {
  return guard("nonzero", out, [&] { give(out, opsmith::nonzero(borrow(self, "self"))); });
}
int atg_nonzero_out(tensor* out, tensor destination, tensor self) {
  return guard("nonzero", out, [&] { give(out, opsmith::nonzero_out(borrow(destination, "out"), borrow(self, "self"))); });
}
