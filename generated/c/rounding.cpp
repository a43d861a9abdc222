// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/rounding.h"

#include "capi/boundary.h"
#include "op/_round_scaled.h"
#include "op/ceil.h"
#include "op/floor.h"
#include "op/frac.h"
#include "op/round.h"
#include "op/trunc.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_floor(tensor* out, tensor self) {
  return guard("floor", out, [&] { give(out, opsmith::floor(borrow(self, "self"))); });
}
int atg_floor_(tensor* out, tensor self) {
  return guard("floor_", out, [&] { give(out, opsmith::floor_(borrow(self, "self"))); });
}
int atg_floor_out(tensor* out, tensor destination, tensor self) {
  return guard("floor", out, [&] { give(out, opsmith::floor_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_ceil(tensor* out, tensor self) {
  return guard("ceil", out, [&] { give(out, opsmith::ceil(borrow(self, "self"))); });
}
int atg_ceil_(tensor* out, tensor self) {
  return guard("ceil_", out, [&] { give(out, opsmith::ceil_(borrow(self, "self"))); });
}
int atg_ceil_out(tensor* out, tensor destination, tensor self) {
  return guard("ceil", out, [&] { give(out, opsmith::ceil_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_trunc(tensor* out, tensor self) {
  return guard("trunc", out, [&] { give(out, opsmith::trunc(borrow(self, "self"))); });
}
int atg_trunc_(tensor* out, tensor self) {
  return guard("trunc_", out, [&] { give(out, opsmith::trunc_(borrow(self, "self"))); });
}
int atg_trunc_out(tensor* out, tensor destination, tensor self) {
  return guard("trunc", out, [&] { give(out, opsmith::trunc_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_round(tensor* out, tensor self) {
  return guard("round", out, [&] { give(out, opsmith::round(borrow(self, "self"))); });
}
int atg_round_(tensor* out, tensor self) {
  return guard("round_", out, [&] { give(out, opsmith::round_(borrow(self, "self"))); });
}
int atg_round_out(tensor* out, tensor destination, tensor self) {
  return guard("round", out, [&] { give(out, opsmith::round_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_round_decimals(tensor* out, tensor self, int64_t decimals) {
  return guard("round", out, [&] { give(out, opsmith::round(borrow(self, "self"), decimals)); });
}
int atg_round_decimals_(tensor* out, tensor self, int64_t decimals) {
  return guard("round_", out, [&] { give(out, opsmith::round_(borrow(self, "self"), decimals)); });
}
int atg_round_decimals_out(tensor* out, tensor destination, tensor self, int64_t decimals) {
  return guard("round", out, [&] { give(out, opsmith::round_out(borrow(destination, "out"), borrow(self, "self"), decimals)); });
}

int atg__round_scaled(tensor* out, tensor self, double scale, int coarse) {
  return guard("_round_scaled", out, [&] { give(out, opsmith::_round_scaled(borrow(self, "self"), scale, coarse != 0)); });
}

int atg_frac(tensor* out, tensor self) {
  return guard("frac", out, [&] { give(out, opsmith::frac(borrow(self, "self"))); });
}
int atg_frac_(tensor* out, tensor self) {
  return guard("frac_", out, [&] { give(out, opsmith::frac_(borrow(self, "self"))); });
}
int atg_frac_out(tensor* out, tensor destination, tensor self) {
  return guard("frac", out, [&] { give(out, opsmith::frac_out(borrow(destination, "out"), borrow(self, "self"))); });
}
