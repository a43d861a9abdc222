// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/representation.h"

#include "capi/boundary.h"
#include "op/_nextafter.h"
#include "op/copysign.h"
#include "op/frexp.h"
#include "op/ldexp.h"
#include "op/nextafter.h"
#include "op/signbit.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_signbit(tensor* out, tensor self) {
  return guard("signbit", out, [&] { give(out, opsmith::signbit(borrow(self, "self"))); });
}
int atg_signbit_out(tensor* out, tensor destination, tensor self) {
  return guard("signbit", out, [&] { give(out, opsmith::signbit_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_copysign_tensor(tensor* out, tensor self, tensor other) {
  return guard("copysign", out, [&] { give(out, opsmith::copysign(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_copysign_tensor_(tensor* out, tensor self, tensor other) {
  return guard("copysign_", out, [&] { give(out, opsmith::copysign_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_copysign_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("copysign", out, [&] { give(out, opsmith::copysign_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_frexp_tensor(tensor* out, tensor self) {
  return guard("frexp", out, [&] { give(out, opsmith::frexp(borrow(self, "self"))); });
}
int atg_frexp_tensor_out(tensor* out, const tensor* destination, tensor self) {
  return guard("frexp", out, [&] { give(out, opsmith::frexp_out(borrow_all<2>(destination), borrow(self, "self"))); });
}

int atg_ldexp_tensor(tensor* out, tensor self, tensor other) {
  return guard("ldexp", out, [&] { give(out, opsmith::ldexp(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ldexp_tensor_(tensor* out, tensor self, tensor other) {
  return guard("ldexp_", out, [&] { give(out, opsmith::ldexp_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_ldexp_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("ldexp", out, [&] { give(out, opsmith::ldexp_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_nextafter(tensor* out, tensor self, tensor other) {
  return guard("nextafter", out, [&] { give(out, opsmith::nextafter(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_nextafter_(tensor* out, tensor self, tensor other) {
  return guard("nextafter_", out, [&] { give(out, opsmith::nextafter_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_nextafter_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("nextafter", out, [&] { give(out, opsmith::nextafter_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg__nextafter(tensor* out, tensor self, tensor other, int64_t sign, int64_t infinity) {
  return guard("_nextafter", out, [&] { give(out, opsmith::_nextafter(borrow(self, "self"), borrow(other, "other"), sign, infinity)); });
}
