// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/extremes.h"

#include "capi/boundary.h"
#include "op/_extreme.h"
#include "op/aminmax.h"
#include "op/argmax.h"
#include "op/argmin.h"
#include "op/max.h"
#include "op/min.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_argmax(tensor* out, tensor self, at_number dim, int keepdim) {
  return guard("argmax", out, [&] { give(out, opsmith::argmax(borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}
int atg_argmax_out(tensor* out, tensor destination, tensor self, at_number dim, int keepdim) {
  return guard("argmax", out, [&] { give(out, opsmith::argmax_out(borrow(destination, "out"), borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}

int atg_max(tensor* out, tensor self) {
  return guard("max", out, [&] { give(out, opsmith::max(borrow(self, "self"))); });
}
int atg_max_out(tensor* out, tensor destination, tensor self) {
  return guard("max", out, [&] { give(out, opsmith::max_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_max_other(tensor* out, tensor self, tensor other) {
  return guard("max", out, [&] { give(out, opsmith::max(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_max_other_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("max", out, [&] { give(out, opsmith::max_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_max_dim(tensor* out, tensor self, int64_t dim, int keepdim) {
  return guard("max", out, [&] { give(out, opsmith::max(borrow(self, "self"), dim, keepdim != 0)); });
}
int atg_max_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim) {
  return guard("max", out, [&] { give(out, opsmith::max_out(borrow_all<2>(destination), borrow(self, "self"), dim, keepdim != 0)); });
}

int atg_argmin(tensor* out, tensor self, at_number dim, int keepdim) {
  return guard("argmin", out, [&] { give(out, opsmith::argmin(borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}
int atg_argmin_out(tensor* out, tensor destination, tensor self, at_number dim, int keepdim) {
  return guard("argmin", out, [&] { give(out, opsmith::argmin_out(borrow(destination, "out"), borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}

int atg_min(tensor* out, tensor self) {
  return guard("min", out, [&] { give(out, opsmith::min(borrow(self, "self"))); });
}
int atg_min_out(tensor* out, tensor destination, tensor self) {
  return guard("min", out, [&] { give(out, opsmith::min_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_min_other(tensor* out, tensor self, tensor other) {
  return guard("min", out, [&] { give(out, opsmith::min(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_min_other_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("min", out, [&] { give(out, opsmith::min_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_min_dim(tensor* out, tensor self, int64_t dim, int keepdim) {
  return guard("min", out, [&] { give(out, opsmith::min(borrow(self, "self"), dim, keepdim != 0)); });
}
int atg_min_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim) {
  return guard("min", out, [&] { give(out, opsmith::min_out(borrow_all<2>(destination), borrow(self, "self"), dim, keepdim != 0)); });
}

int atg_aminmax(tensor* out, tensor self, at_number dim, int keepdim) {
  return guard("aminmax", out, [&] { give(out, opsmith::aminmax(borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}
int atg_aminmax_out(tensor* out, const tensor* destination, tensor self, at_number dim, int keepdim) {
  return guard("aminmax", out, [&] { give(out, opsmith::aminmax_out(borrow_all<2>(destination), borrow(self, "self"), optional_number<int64_t>(dim), keepdim != 0)); });
}

int atg__extreme(tensor* out, tensor self, int64_t dim, int keepdim, int largest) {
  return guard("_extreme", out, [&] { give(out, opsmith::_extreme(borrow(self, "self"), dim, keepdim != 0, largest != 0)); });
}
