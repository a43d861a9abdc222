// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/division.h"

#include "capi/boundary.h"
#include "op/_trunc_divide.h"
#include "op/floor_divide.h"
#include "op/fmod.h"
#include "op/gcd.h"
#include "op/lcm.h"
#include "op/remainder.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_floor_divide(tensor* out, tensor self, tensor other) {
  return guard("floor_divide", out, [&] { give(out, opsmith::floor_divide(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_floor_divide_(tensor* out, tensor self, tensor other) {
  return guard("floor_divide_", out, [&] { give(out, opsmith::floor_divide_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_floor_divide_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("floor_divide", out, [&] { give(out, opsmith::floor_divide_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg__trunc_divide(tensor* out, tensor self, tensor other) {
  return guard("_trunc_divide", out, [&] { give(out, opsmith::_trunc_divide(borrow(self, "self"), borrow(other, "other"))); });
}

int atg_remainder_tensor(tensor* out, tensor self, tensor other) {
  return guard("remainder", out, [&] { give(out, opsmith::remainder(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_remainder_tensor_(tensor* out, tensor self, tensor other) {
  return guard("remainder_", out, [&] { give(out, opsmith::remainder_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_remainder_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("remainder", out, [&] { give(out, opsmith::remainder_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_fmod_tensor(tensor* out, tensor self, tensor other) {
  return guard("fmod", out, [&] { give(out, opsmith::fmod(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_fmod_tensor_(tensor* out, tensor self, tensor other) {
  return guard("fmod_", out, [&] { give(out, opsmith::fmod_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_fmod_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("fmod", out, [&] { give(out, opsmith::fmod_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_gcd(tensor* out, tensor self, tensor other) {
  return guard("gcd", out, [&] { give(out, opsmith::gcd(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_gcd_(tensor* out, tensor self, tensor other) {
  return guard("gcd_", out, [&] { give(out, opsmith::gcd_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_gcd_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("gcd", out, [&] { give(out, opsmith::gcd_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_lcm(tensor* out, tensor self, tensor other) {
  return guard("lcm", out, [&] { give(out, opsmith::lcm(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_lcm_(tensor* out, tensor self, tensor other) {
  return guard("lcm_", out, [&] { give(out, opsmith::lcm_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_lcm_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("lcm", out, [&] { give(out, opsmith::lcm_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}
