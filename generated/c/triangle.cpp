// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/triangle.h"

#include "capi/boundary.h"
#include "op/tril.h"
#include "op/triu.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_tril(tensor* out, tensor self, int64_t diagonal) {
  return guard("tril", out, [&] { give(out, opsmith::tril(borrow(self, "self"), diagonal)); });
}
int atg_tril_(tensor* out, tensor self, int64_t diagonal) {
  return guard("tril_", out, [&] { give(out, opsmith::tril_(borrow(self, "self"), diagonal)); });
}
int atg_tril_out(tensor* out, tensor destination, tensor self, int64_t diagonal) {
  return guard("tril", out, [&] { give(out, opsmith::tril_out(borrow(destination, "out"), borrow(self, "self"), diagonal)); });
}

int atg_triu(tensor* out, tensor self, int64_t diagonal) {
  return guard("triu", out, [&] { give(out, opsmith::triu(borrow(self, "self"), diagonal)); });
}
int atg_triu_(tensor* out, tensor self, int64_t diagonal) {
  return guard("triu_", out, [&] { give(out, opsmith::triu_(borrow(self, "self"), diagonal)); });
}
int atg_triu_out(tensor* out, tensor destination, tensor self, int64_t diagonal) {
  return guard("triu", out, [&] { give(out, opsmith::triu_out(borrow(destination, "out"), borrow(self, "self"), diagonal)); });
}
